"""Many races of one line-up."""

from contextlib import ExitStack
from dataclasses import replace

from pitstop.lab.figures import player_of, simulation
from pitstop.lab.measures import metrics_asked
from pitstop.options.request import Plan, Request
from reports.studies.simulate.findings import Simulation, Timing
from simulator.errors import for_option
from simulator.execution.batch import Batch
from simulator.execution.runner import Runner
from simulator.stats.metrics import ALWAYS_COUNTED


def simulate(request: Request) -> Plan:
    """Play many races: `simulate(["expert", "blocker"], games=1e6, wilds=6, seed=7)`."""
    rules, entrants = request.resolver.line_up(request["strategies"], request.settings)
    metrics, own = metrics_asked(request, [rules])
    detail = request["detail"]
    names = [*ALWAYS_COUNTED, *(each.declaration.name for each in own)]
    if detail:
        names = [name for name, each in metrics.items() if each.line_up == "equals"]
    shown = [metrics[name] for name in names]
    batch = Batch(
        rules, entrants, request["seed"], request["games"], detailed=detail or bool(own), metrics=own
    )
    for option in ("records", "turns"):
        if request[option]:
            with for_option(option):
                request.paths.writes(request.naming(option), request[option], (".parquet", ".csv"))

    def carry_out(runner: Runner) -> Simulation:
        before, played_before = runner.seconds, runner.races_played
        with ExitStack() as files:
            rows = turns = None
            if request["records"] or request["turns"]:  # pyarrow is slow to import
                from pitstop.lab.records.rows import recording, recording_turns

                if request["records"]:
                    rows = files.enter_context(recording(request.paths, request["records"], rules))
                if request["turns"]:
                    turns = files.enter_context(recording_turns(request.paths, request["turns"], rules))
            [tally] = runner.play([batch], rows, turns)
        seconds, played = runner.seconds - before, runner.races_played - played_before
        if rules.variants and tally["full_hands"] and not detail:  # so that the answer warns of it
            shown.append(metrics["full_hands"])
        found = simulation(
            request.origin([rules]), rules, list(map(player_of, entrants)), tally, shown, detail
        )
        return replace(found, timing=Timing(seconds, played / seconds if played else None))

    return Plan(batch.games, carry_out)
