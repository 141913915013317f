"""One race of a run."""

from pitstop.studies.common.request import Data, Plan, Request, rules_data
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

    def carry_out(runner: Runner) -> Data:
        race = replay(Batch(rules, entrants, request["seed"], game), game - 1, runner.watcher.compiling)
        return {"game": game, **rules_data(rules), **race}

    return Plan(0, carry_out)
