"""One race of a run: by its number, or found by what happened in it."""

import secrets

from pitstop.options.catalog import STUDIES
from pitstop.studies.common.extremes import Criterion
from pitstop.studies.common.figures import setup_of
from pitstop.studies.common.judge import JudgePlan, judgements_of, weights_of
from pitstop.studies.common.request import Plan, Request
from reports.findings.replay import Race
from simulator.errors import PitstopError
from simulator.execution.batch import Batch
from simulator.execution.replay import Replaying
from simulator.execution.runner import Runner
from strategies.coaching import Judging

_ONLY_WITH = {
    "judge": ("--judge", "review"),
    "metrics": ("--metric", "find"),
    "turn_seconds": ("--turn-seconds", "find"),
}


def prepare(request: Request) -> Plan:
    _check(request)
    rules, entrants = request.roster.line_up(request["strategies"], request.settings)
    games = request["games"] or STUDIES["simulate"].options["games"].default
    batch = Batch(rules, entrants, request["seed"], games)
    criterion = Criterion.read(request, rules) if request["find"] else None
    judge = JudgePlan.read(request, rules) if request["review"] else None

    def carry_out(runner: Runner) -> Race:
        number, extreme = criterion.find(runner, batch) if criterion else (request["game"] - 1, None)
        if judge:
            [(race, records)] = runner.run([Judging(batch, number, weights_of(judge.ready(runner)))])
            judgements = judgements_of(records, race.turns, rules)
        else:
            [race], judgements = runner.run([Replaying(batch, number)]), ()
        return Race(
            origin=request.origin(),
            game=number + 1,
            setup=setup_of(rules),
            extreme=extreme,
            judge=judge.about if judge else None,
            judgements=judgements,
            **vars(race),
        )

    return Plan(games if criterion else 0, carry_out)


def _check(request: Request) -> None:
    game, games = request["game"], request["games"]
    if request["find"]:
        if "game" in request.given:
            raise PitstopError("--game and --find each pick the race: leave one of them out.")
        request.given.setdefault("seed", secrets.randbelow(10**9))
    if request["seed"] is None:
        raise PitstopError("A replay needs the seed that the run printed: add --seed.")
    if games is not None and game > games:
        raise PitstopError(f"A run of {games} races has no race {game}: lower --game, or leave out --games.")
    for option, (flag, needs) in _ONLY_WITH.items():
        if option in request.given and not request[needs]:
            raise PitstopError(f"{flag} has no effect without --{needs}: add that, or leave it out.")
