"""One race of a run: by its number, or found by what happened in it."""

import secrets

from pitstop.options.catalog import STUDIES
from pitstop.studies.common.extremes import Wanted
from pitstop.studies.common.figures import setup_of
from pitstop.studies.common.judge import Candidate, judgements_of, weights_of
from pitstop.studies.common.request import Plan, Request
from reports.findings.replay import Race
from simulator.errors import PitstopError
from simulator.execution.batch import Batch
from simulator.execution.replay import Replaying
from simulator.execution.runner import Runner
from strategies.coaching import Judging


def prepare(request: Request) -> Plan:
    _check(request)
    rules, entrants = request.roster.line_up(request["strategies"], request.settings)
    games = request["games"] or STUDIES["simulate"].options["games"].default
    batch = Batch(rules, entrants, request["seed"], games)
    wanted = Wanted.read(request, rules) if request["find"] else None
    candidate = Candidate.read(request, rules) if request["review"] else None

    def carry_out(runner: Runner) -> Race:
        number, search = wanted.search(runner, batch) if wanted else (request["game"] - 1, None)
        if candidate:
            [(race, records)] = runner.run([Judging(batch, number, weights_of(candidate.ready(runner)))])
            judgements = judgements_of(records, race.turns, rules)
        else:
            [race], judgements = runner.run([Replaying(batch, number)]), ()
        return Race(
            origin=request.origin(),
            game=number + 1,
            setup=setup_of(rules),
            search=search,
            judge=candidate.about if candidate else None,
            judgements=judgements,
            **vars(race),
        )

    return Plan(games if wanted else 0, carry_out)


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
    if request["judge"] and not request["review"]:
        raise PitstopError("--judge has no effect without --review: add that, or leave it out.")
