"""One race of a run: by its number, or found by what happened in it."""

import secrets

from pitstop.lab.figures import setup_of
from pitstop.lab.records.extremes import Criterion
from pitstop.lab.training.judge import JudgePlan, judgements_of, weights_of
from pitstop.lab.training.strong import Need, races_to_train, trained
from pitstop.options.request import Plan, Request
from pitstop.options.studies import STUDIES
from reports.studies.replay.findings import Race
from simulator.deals import arranged_box
from simulator.errors import PitstopError
from simulator.execution.batch import Batch
from simulator.execution.replay import Replaying
from simulator.execution.runner import Runner
from strategies.coaching import Judging

_ONLY_WITH = {"judge": "review", "metrics": "find", "turn_seconds": "find"}


def replay(request: Request) -> Plan:
    """One race of a run, turn by turn: `replay(seed=7, game=1234)`, `replay(find="longest")`."""
    _check(request)
    rules, entrants = request.resolver.line_up(request["strategies"], request.settings)
    games = request["games"] or STUDIES["simulate"].options["games"].default
    specs = (request["strategies"] or ()) if request["retune"] else ()
    needs = [Need(request.resolver.find(spec), rules) for spec in specs]
    criterion = Criterion.read(request, rules) if request["find"] else None
    judge = JudgePlan.read(request, rules) if request["review"] else None
    box = arranged_box(rules, request["hands"], request["stock"], request["seed"], 0)

    def carry_out(runner: Runner) -> Race:
        ready = tuple(player.strategy.entrant(rules) for player in trained(runner, needs))
        line_up = ready * (rules.players // len(ready)) if ready else entrants
        batch = Batch(rules, line_up, request["seed"], games)
        number, extreme = criterion.find(runner, batch) if criterion else (request["game"] - 1, None)
        if judge:
            entrant, about_judge = judge.ready(runner)
            [(race, records)] = runner.run([Judging(batch, number, weights_of(entrant), box)])
            judgements = judgements_of(records, race.turns, rules)
        else:
            [race], judgements = runner.run([Replaying(batch, number, box)]), ()
        return Race(
            origin=request.origin([rules], adapting=["strategies"] if needs else []),
            game=number + 1,
            setup=setup_of(rules),
            extreme=extreme,
            judge=about_judge if judge else None,
            judgements=judgements,
            **vars(race),
        )

    return Plan(races_to_train(needs) + (games if criterion else 0), carry_out)


def _check(request: Request) -> None:
    game, games = request["game"], request["games"]
    if request["hands"] or request["stock"]:
        if request["find"] or game > 1:
            raise PitstopError("A chosen deal is a race of its own: leave out --game and --find.")
        request.given.setdefault("seed", secrets.randbelow(10**9))
    if request["find"]:
        if "game" in request.given:
            raise PitstopError("--game and --find each pick the race: leave one of them out.")
        request.given.setdefault("seed", secrets.randbelow(10**9))
    if request["seed"] is None:
        raise PitstopError("A replay needs the seed that the run printed: add --seed.")
    if games is not None and game > games:
        raise PitstopError(f"A run of {games} races has no race {game}: lower --game, or leave out --games.")
    for option, needs in _ONLY_WITH.items():
        if option in request.given and not request[needs]:
            flag = request.study.options[option].item_flag
            raise PitstopError(f"{flag} has no effect without --{needs}: add that, or leave it out.")
