"""Many races of one line-up."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

from pitstop.studies.common.figures import player_of, simulation
from pitstop.studies.common.request import Plan, Request
from reports.findings.simulate import Simulation, Timing
from simulator.errors import blaming
from simulator.execution.batch import Batch
from simulator.execution.runner import RowSink, Runner


def prepare(request: Request) -> Plan:
    rules, entrants = request.roster.line_up(request["strategies"], request.settings)
    batch, records = Batch(rules, entrants, request["seed"], request["games"]), request["records"]
    if records:
        with blaming("records"):
            request.paths.writes(request.naming("records"), records, (".parquet", ".csv"))

    def carry_out(runner: Runner) -> Simulation:
        sink: AbstractContextManager[RowSink | None] = nullcontext()
        if records:
            from pitstop.studies.common.records import recording

            sink = recording(records, rules)
        before, played_before = runner.seconds, runner.races_played
        with sink as rows:
            [tally] = runner.play([batch], rows)
        seconds, played = runner.seconds - before, runner.races_played - played_before
        found = simulation(request.origin(), rules, list(map(player_of, entrants)), tally)
        return replace(found, timing=Timing(seconds, played / seconds if played else None))

    return Plan(batch.games, carry_out)
