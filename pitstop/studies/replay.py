"""One race of a run."""

from pitstop.studies.common.figures import setup_of
from pitstop.studies.common.request import Plan, Request
from reports.findings.replay import Race
from simulator.errors import PitstopError
from simulator.execution.batch import Batch
from simulator.execution.replay import replay
from simulator.execution.runner import Runner


def prepare(request: Request) -> Plan:
    game, games = request["game"], request["games"]
    if request["seed"] is None:
        raise PitstopError("A replay needs the seed that the run printed: add --seed.")
    if games is not None and game > games:
        raise PitstopError(f"A run of {games} races has no race {game}: lower --game, or leave out --games.")
    rules, entrants = request.roster.line_up(request["strategies"], request.settings)

    def carry_out(runner: Runner) -> Race:
        race = replay(Batch(rules, entrants, request["seed"], game), game - 1, runner.watcher.compiling)
        return Race(origin=request.origin(), game=game, setup=setup_of(rules), **vars(race))

    return Plan(0, carry_out)
