"""Many races of one line-up, at one table size or at several."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Any

from pitstop.lab.figures import player_of, simulation
from pitstop.lab.measures import metrics_asked
from pitstop.options.request import Plan, Request
from reports.studies.simulate.findings import Simulation, Timing
from simulator.errors import PitstopError, for_option
from simulator.execution.batch import Batch
from simulator.execution.runner import Runner
from simulator.stats.metrics import ALWAYS_COUNTED, Metrics

# Each option that records rows, with the most races whose rows are kept in memory: a gigabyte or two.
_MOST_RACES_IN_MEMORY = {"records": 10_000_000, "turns": 300_000}


def simulate(request: Request) -> Plan:
    """Play many races: `simulate(["expert", "blocker"], games=1e6, wilds=6, seed=7)`."""
    tables = [{"players": players} for players in request["players"] or ()] or [{}]
    line_ups = [request.resolver.line_up(request["strategies"], request.settings | table) for table in tables]
    rule_sets = [rules for rules, _ in line_ups]
    metrics, own = metrics_asked(request, rule_sets)
    detailed = request["detail"] or bool(own)
    batches = [
        Batch(rules, entrants, request["seed"], request["games"], detailed=detailed, metrics=own)
        for rules, entrants in line_ups
    ]
    races = sum(batch.games for batch in batches)
    places = _places_for_rows(request, races)

    def carry_out(runner: Runner) -> Simulation:
        frames: dict[str, Any] = {}
        with ExitStack() as stack:
            sinks = {}
            for option, place in places.items():
                from pitstop.lab.records.rows import recording  # pyarrow is slow to import

                sinks[option] = stack.enter_context(
                    recording(option, rule_sets, place, request.paths, frames)
                )
            first, *others = [_play(request, runner, batch, metrics, sinks) for batch in batches]
        return replace(first, origin=request.origin(rule_sets), other_sizes=tuple(others), frames=frames)

    return Plan(races, carry_out)


def _places_for_rows(request: Request, races: int) -> dict[str, Any]:
    """Check where rows are to go, and return each place by its option: a path, or True for a DataFrame."""
    places = {option: request[option] for option in _MOST_RACES_IN_MEMORY if request[option]}
    for option, place in places.items():
        with for_option(option):
            if place is not True:
                request.paths.writes(request.naming(option), place, (".parquet", ".csv"))
            elif races > (most := _MOST_RACES_IN_MEMORY[option]):
                raise PitstopError(
                    f"{option}=True keeps the rows of at most {most:,} races in memory, and these are "
                    f"{races:,}. Lower games, or give a file, as in {option}='{option}.parquet'."
                )
    return places


def _play(
    request: Request, runner: Runner, batch: Batch, metrics: Metrics, sinks: Mapping[str, Callable[..., None]]
) -> Simulation:
    """Play the races of one table size."""
    rules = batch.rules
    detail = request["detail"]
    seconds_before = runner.seconds
    played_before = runner.races_played
    at_this_size = {option: partial(sink, rules) for option, sink in sinks.items()}
    [tally] = runner.play([batch], at_this_size.get("records"), at_this_size.get("turns"))
    seconds = runner.seconds - seconds_before
    played = runner.races_played - played_before

    names = [*ALWAYS_COUNTED, *(metric.declaration.name for metric in batch.metrics)]
    if detail:
        names = [name for name, metric in metrics.items() if metric.line_up == "equals"]
    elif rules.variants and tally["full_hands"]:  # so that the answer warns of it
        names.append("full_hands")
    players = list(map(player_of, batch.entrants))
    shown = [metrics[name] for name in names]
    found = simulation(request.origin([rules]), rules, players, tally, shown, detail)
    return replace(found, timing=Timing(seconds, played / seconds if played else None))
