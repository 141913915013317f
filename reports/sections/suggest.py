"""Proposed rule changes, and what they cost."""

from reports.sections import trials
from reports.sections.document import Cell, Figure, Measured, Section, Table
from reports.sections.trials import PLAYS, label, stated
from reports.sections.words import INTERVALS, Data, assignments, counted, listed, method, setting_lines
from simulator.stats.metrics import METRICS


def section(data: Data) -> Section:
    proposals = dict(zip("ABC", data["proposals"], strict=False))
    sets = {"as it stands": data["present"], **proposals}
    effort = f"{counted(data['tried'], 'rule set')} screened; proposals confirmed on fresh deals."
    limits = f"At most {counted(data['changes'], 'change')} among: {', '.join(data['allow'])}."
    limits += f" The box is held at {data['present']['box']} cards." if data["hold_box"] else ""
    seats = trials.seats_chart({name: each["strong"] for name, each in sets.items()})
    return Section(
        question="Which rule changes would meet the targets?",
        answer=_answer(data),
        warnings=trials.warnings(
            data,
            {
                f"of {name}" if name in proposals else "as the rules stand": each
                for name, each in sets.items()
            },
        ),
        setting=setting_lines(data, effort),
        tables=[
            _proposals(data, proposals),
            *(trials.targets_table(data, sets, play) for play in PLAYS),
            _levers(data),
            *trials.all_figures(list(sets.items())),
        ],
        figures=[trials.targets_figure(data, sets), Figure("seats", "The seats under strong play.", [seats])],
        notes=[
            f"{limits} The search is broad but not exhaustive.",
            trials.OPINIONS,
            trials.players_note(data, list(sets.values())),
            INTERVALS,
        ],
        method=method(data, f"{effort} {trials.effort(data, list(sets.values()))}", trials.entrants(sets)),
    )


def _unmet(data: Data, trial: Data, play: str) -> str:
    return listed(
        f"{label(name, trial, play)} ({stated(data, trial, play, name)}"
        f"{', too close to call' * (status == 'unclear')})"
        for name, status in trial[play]["targets"].items()
        if status != "holds"
    )


def _costs(data: Data, proposal: Data) -> str:
    """Its largest effects on what no target watches."""
    by_card = [name for name in METRICS if name.endswith("_played")]
    names = trials.biggest_changes(proposal, "strong", [*trials.bands(data), *by_card])[:3]
    return listed(trials.shift(data, data["present"], proposal, "strong", name) for name in names)


def _answer(data: Data) -> str:
    total, now = len(data["targets"]), data["present"]
    if now["met"] == total:
        return "Nothing needs to change: under strong play the rules already meet every target."
    if "missed" not in now["strong"]["targets"].values():
        return f"No target is clearly missed. More races (--games) may settle {_unmet(data, now, 'strong')}."
    best = data["proposals"][0] if data["proposals"] else None
    if best is None or best["met"] <= now["met"]:
        missed = _unmet(data, now, "strong")
        return f"Nothing that was tried meets the targets, or more of them than now. Not met: {missed}."
    changes = assignments(best["changes"])
    if best["met"] == total:
        text = f"The fewest changes found that meet every target under strong play: {changes}."
    else:
        text = (
            f"Nothing that was tried meets all the targets. The best, {changes}, "
            f"meets {best['met']} of {total} "
            f"under strong play (now {now['met']}), and leaves {_unmet(data, best, 'strong')}."
        )
    text += f" It also takes {costs}." if (costs := _costs(data, best)) else ""
    casual = _unmet(data, best, "casual")
    return f"{text} Casual play would not meet {casual}." if casual else text


def _proposals(data: Data, proposals: dict[str, Data]) -> Table:
    rows = [
        [
            name,
            assignments(each["changes"]),
            each["met"],
            each["box"],
            _unmet(data, each, "strong"),
            _costs(data, each),
        ]
        for name, each in proposals.items()
    ]
    columns = {"proposal": " ", "changes": "Changes", "targets_met": "Met", "box": "Box"}
    columns |= {"missed": "Still missed", "costs": "Side effects"}
    return Table("proposals", "Proposals, under strong play", columns, rows, shown=bool(rows))


def _levers(data: Data) -> Table:
    rows: list[list[Cell]] = []
    for name, levers in data["levers"].items():
        unit = METRICS[name].unit
        rows += [
            [
                label(name),
                assignments(each["changes"]),
                Measured(each["figure"], unit),
                Measured(each["change"], unit, True),
                "yes" if each["meets"] else "no",
            ]
            for each in levers
        ] or [[label(name), "no single change helps", None, None, "no"]]
    columns = {
        "target": "Missed target",
        "changes": "One change",
        "figure": "Gives",
        "change": "Change",
        "meets": "Meets it",
    }
    return Table(
        "levers",
        "What moves each missed target most (short runs, no retuning)",
        columns,
        rows,
        shown=bool(rows),
    )
