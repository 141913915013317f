"""A strategy before and after tuning."""

import shlex

from reports.sections.digits import with_interval
from reports.sections.document import Dots, Figure, Measured, Section, Table
from reports.sections.words import INTERVALS, Data, counted, listed, method, setting_lines, value_of
from simulator.values import show

_GOALS = {"wins": ("%", "races won"), "titles": ("%", "titles won"), "points": ("", "points a race")}


def section(data: Data) -> Section:
    (unit, goal), start, tuned, gain = _GOALS[data["by"]], data["start"], data["tuned"], data["gain"]
    effort = f"Searched on {counted(data['games'], 'race')}, checked on {data['check_games']:,} fresh ones."
    sure = gain.low is not None and gain.low > 0
    answer = (
        f"{'Yes' if sure else 'Not clearly'}: on fresh deals against {_rivals(data)}, the tuned knobs give "
        f"{value_of(data['after'], unit)} {goal} and the old ones {value_of(data['before'], unit)}, "
        f"a change of {with_interval(gain, unit, signed=True)}."
    )
    checks = [data, *data["tables"]]
    names = [
        _rivals(check) if check is not data or len(checks) == 1 else "the whole pool" for check in checks
    ]
    rows = [
        [
            name,
            Measured(check["before"], unit),
            Measured(check["after"], unit),
            Measured(check["gain"], unit, True),
        ]
        for name, check in zip(names, checks, strict=True)
    ]
    knobs = [
        [name, show(start["parameters"][name]), show(tuned["parameters"][name])] for name in data["knobs"]
    ]
    series = {
        label: [check[key] for check in checks]
        for label, key in (("as it was", "before"), ("tuned", "after"))
    }
    fair = 1 / data["rules"]["players"] if unit else None
    columns = {"against": "Against", "before": "As it was", "after": "Tuned", "gain": "Change"}
    return Section(
        question=f"Can {start['strategy']} be tuned to do better?",
        answer=answer,
        setting=setting_lines(data, effort),
        tables=[
            Table("scores", f"{goal.capitalize()}, on fresh deals", columns, rows),
            Table("knobs", "Knobs", {"knob": "Knob", "before": "As it was", "after": "Tuned"}, knobs),
        ],
        figures=[
            Figure(
                "gain",
                "Scores on deals that the search never saw, with 95% intervals.",
                [Dots("Before and after tuning, by rivals", goal, unit, names, series, fair)],
            )
        ],
        notes=[INTERVALS, f"--strategies {shlex.quote(tuned['spec'])}"],
        method=method(data, effort, [start, tuned]),
    )


def _rivals(check: Data) -> str:
    tables = (table[0] if len(set(table)) == 1 else " + ".join(table) for table in check["against"])
    return listed(dict.fromkeys(tables))
