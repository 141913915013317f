"""Many races of one line-up."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

from pitstop.studies.common.figures import player_of, simulation
from pitstop.studies.common.measures import metrics_asked
from pitstop.studies.common.request import Plan, Request
from reports.findings.simulate import Simulation, Timing
from simulator.errors import blaming
from simulator.execution.batch import Batch
from simulator.execution.runner import RowSink, Runner
from simulator.stats.metrics import ALWAYS_COUNTED


def prepare(request: Request) -> Plan:
    rules, entrants = request.roster.line_up(request["strategies"], request.settings)
    metrics, own = metrics_asked(request, [rules])
    detail, records = request["detail"], request["records"]
    names = [*ALWAYS_COUNTED, *(each.declaration.name for each in own)]
    if detail:
        names = [name for name, each in metrics.items() if each.line_up == "equals"]
    shown = [metrics[name] for name in names]
    batch = Batch(
        rules, entrants, request["seed"], request["games"], detailed=detail or bool(own), metrics=own
    )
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
        found = simulation(request.origin(), rules, list(map(player_of, entrants)), tally, shown, detail)
        return replace(found, timing=Timing(seconds, played / seconds if played else None))

    return Plan(batch.games, carry_out)
