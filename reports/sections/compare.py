"""Rule sets side by side."""

from reports.sections import trials
from reports.sections.document import Cell, Measured, Section, Table
from reports.sections.trials import PLAYS, measured, shift
from reports.sections.words import INTERVALS, Data, cards_line, listed, method, rules_line
from simulator.stats.metrics import METRICS


def section(data: Data) -> Section:
    sets = {each["name"]: each for each in data["rule_sets"]}
    first, *others = sets
    effort = trials.effort(data, data["rule_sets"])
    rivals = others[0] if len(others) == 1 else f"{len(others)} other rule sets"
    portrait = trials.portrait(
        {name: each["strong"] for name, each in sets.items()}, "The rule sets under strong play."
    )
    return Section(
        question=f"How do {first} and {rivals} differ?",
        answer=_answer(data, sets),
        warnings=trials.warnings(data, {f"of {name}": each for name, each in sets.items()}),
        setting=[f"{name}: {rules_line(each['rules'])} {cards_line(each)}" for name, each in sets.items()]
        + [f"{effort} Seed {data['seed']}."],
        tables=[
            *(trials.targets_table(data, sets, play) for play in PLAYS),
            *(
                table
                for place, name in enumerate(others, 2)
                for table in _differences(sets[first], sets[name], place)
            ),
            *trials.all_figures(list(sets.items())),
        ],
        figures=[portrait, trials.targets_figure(data, sets)],
        notes=[
            trials.OPINIONS,
            trials.players_note(data, data["rule_sets"]),
            f"{INTERVALS} The changes' intervals hold for all of them at once.",
        ],
        method=method(
            data, effort, trials.entrants(sets), {f"Rules {name}": each for name, each in sets.items()}
        ),
    )


def _answer(data: Data, sets: dict[str, Data]) -> str:
    first, *others = sets.values()
    sentences = []
    for other in others:
        changed = trials.biggest_changes(other, "strong")
        # What the designer has set targets for comes first.
        changed.sort(key=lambda name: name not in trials.bands(data))
        moves = [
            shift(data, first, other, "strong", name) for name in changed[: 3 if len(others) == 1 else 2]
        ]
        doubtful = any(each["size"] == "unclear" and each["change"] for each in other["strong"]["changes"])
        nothing = (
            "shows no change that is sure to matter, though more races might"
            if doubtful
            else "changes nothing that matters"
        )
        sentences.append(f"{other['name']} {f'takes {listed(moves)}' if moves else nothing}")
    met = {play: listed(f"{_met(each, play)} for {name}" for name, each in sets.items()) for play in PLAYS}
    casual = (
        f"; under casual play, {met['casual']}" if met["casual"] != met["strong"] and len(sets) == 2 else ""
    )
    return (
        f"Against {first['name']}, under strong play, {'; '.join(sentences)}. "
        f"Targets met, of {len(data['targets'])}: {met['strong']}{casual}."
    )


def _met(trial: Data, play: str) -> str:
    statuses = list(trial[play]["targets"].values())
    sure, doubtful = statuses.count("holds"), statuses.count("unclear")
    if not doubtful:
        return str(sure)
    return f"{sure} {'or' if doubtful == 1 else 'to'} {sure + doubtful}"


def _differences(first: Data, other: Data, place: int) -> list[Table]:
    rows = []
    for strong, casual in zip(*(other[play]["changes"] for play in PLAYS), strict=True):
        name = strong["metric"]
        row: list[Cell] = [
            METRICS[name].label,
            measured(first, "strong", name),
            measured(other, "strong", name),
        ]
        for effect in (strong, casual):
            row += [Measured(effect["change"], METRICS[name].unit, signed=True), effect["size"]]
        rows.append(row)
    columns = {
        "metric": "Metric",
        "first": first["name"],
        "other": other["name"],
        "change": "Change",
        "size": "Size",
    }
    columns |= {"casual_change": "Change, casual play", "casual_size": "Size"}
    name = "differences" if place == 2 else f"differences_{place}"
    title = f"What changes enough to matter from {first['name']} to {other['name']}, under strong play"
    main = [row for row in rows if "matters" in (row[4], row[6])]
    return [
        Table(f"main_{name}", title, columns, main, shown=bool(main)),
        Table(name, "", columns, rows, shown=False),
    ]
