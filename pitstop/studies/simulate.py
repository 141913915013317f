"""Many races at one table."""

from contextlib import nullcontext
from typing import Any

from pitstop.studies.common.request import Data, Plan, Request, entrant_data, rules_data
from simulator.execution.batch import Batch
from simulator.execution.runner import Runner
from simulator.files import prepare_file
from simulator.stats import metrics
from simulator.stats.estimates import RISK, quantiles
from simulator.stats.tally import Tally


def prepare(request: Request) -> Plan:
    rules, entrants = request.roster.line_up(request["strategies"], request.settings)
    batch, records = Batch(rules, entrants, request["seed"], request["games"]), request["records"]
    if records:
        prepare_file(records, (".parquet", ".csv"))

    def carry_out(runner: Runner) -> Data:
        sink: Any = nullcontext()
        if records:
            from pitstop.studies.common.records import recording

            sink = recording(records, rules)
        before, played_before = runner.seconds, runner.races_played
        with sink as rows:
            [tally] = runner.play([batch], rows)
        seconds, played = runner.seconds - before, runner.races_played - played_before
        timing = {"seconds": seconds, "games_per_second": played / seconds if played else None}
        return _figures(batch, tally) | {"timing": timing}

    return Plan(batch.games, carry_out)


def _figures(batch: Batch, tally: Tally) -> Data:
    rules = batch.rules
    lengths = quantiles("turns", tally.lengths)
    each = {
        name.replace("turns", "turns_each"): at and at.times(1 / rules.players)
        for name, at in lengths.items()
    }
    counted = {name: metrics.METRICS[name].formula(tally, rules, RISK) for name in metrics.ALWAYS_COUNTED}
    entrants = [
        entrant_data(entrant)
        | {
            "win_rate": metrics.entrant_score(tally, place, "wins"),
            "points": metrics.entrant_score(tally, place, "points"),
            "champion_rate": metrics.entrant_score(tally, place, "titles"),
            "season_score": metrics.season_score(tally, place),
            **quantiles("season_score", tally.totals[place]),
            "season_scores": dict(sorted(tally.totals[place].items())),
        }
        for place, entrant in enumerate(batch.entrants)
    ]
    return {
        "games": batch.games,
        "seasons": tally["seasons"],
        **rules_data(rules),
        "entrants": entrants,
        "seats": metrics.seat_figures(tally, rules),
        "metrics": counted | lengths | each,
        "lengths": dict(sorted(tally.lengths.items())),
    }
