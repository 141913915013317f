"""A verdict, its targets, and what the setting moves."""

from reports.sections import trials, verdict
from reports.sections.document import Cell, Chart, Figure, Heat, Lines, Measured, Section, Table
from reports.sections.trials import PLAYS, axis, bands, measured, wanted
from reports.sections.verdict import points_of, present, stretches
from reports.sections.words import INTERVALS, Data, changes_from_print, listed, method, setting_lines
from simulator.stats.metrics import METRICS

_TARGETS_ACROSS = 8  # as many as fit a page; the DataFrame has them all


def section(data: Data) -> Section:
    players, played = data["rules"]["players"], [point for point in data["points"] if not point["fault"]]
    now, sizes = present(data, players), sorted({point["players"] for point in played})
    tables, figures = [_targets(data)], []
    if len(sizes) > 1:
        tables.append(_sizes(data))
    if data["settings"]:
        tables += [*_effects(data), _sweep(data)]
        figures.append(_sweep_figure(data) if len(data["settings"]) == 1 else _grid_figure(data))
    else:
        tables += [_check_up(now), _luck(now)]
        figures.append(
            _sizes_figure(data, sizes) if len(sizes) > 1 else trials.targets_figure(data, {"now": now})
        )
        caption = f"The game at {players} players, under strong and casual play. Whiskers are 95% intervals."
        figures.append(trials.portrait({play: now[play] for play in PLAYS}, caption))
    by_name = {
        f"{verdict.named(data, each)} for {each['players']}".removeprefix(" for ") + " players": each
        for each in [now, *played]
    }
    return Section(
        question=verdict.question(data),
        answer=verdict.answer(data),
        warnings=trials.warnings(data, {f"at {size} players": present(data, size) for size in sizes}),
        setting=setting_lines(data, trials.effort(data, played)),
        tables=[*tables, *trials.all_figures([(point["value"], point) for point in played])],
        figures=figures,
        notes=[trials.OPINIONS, trials.players_note(data, played), INTERVALS],
        method=method(data, trials.effort(data, played), trials.entrants(by_name)),
    )


def _targets(data: Data) -> Table:
    findings, players = data["findings"][: len(PLAYS)], data["rules"]["players"]
    now, rows = present(data, players), []
    for metric in (target["metric"] for target in findings[0]["targets"]):
        row: list[Cell] = [METRICS[metric].label, wanted(data, metric)]
        for finding in findings:
            [target] = (each for each in finding["targets"] if each["metric"] == metric)
            row += [measured(now, finding["play"], metric, target["status"]), target["status"]]
            row += [stretches(data, players, target["holds_at"])] if data["settings"] else []
        rows.append(row)
    columns = {"target": "Target", "wanted": "Wanted"}
    for play in PLAYS:
        columns |= {play: f"{play.title()} play", f"{play}_status": ""}
        columns |= {f"{play}_holds_at": "Holds at"} if data["settings"] else {}
    return Table("targets", f"The targets at {players} players, worst miss first", columns, rows)


def _sizes(data: Data) -> Table:
    rows = [
        [
            finding["players"],
            finding["play"],
            finding["verdict"] + (f": try {finding['best']['value']}" if finding["best"] else ""),
            ", ".join(
                f"{METRICS[metric].label} {trials.stated(data, now, finding['play'], metric)}"
                for metric in verdict.missed_in(finding)
            ),
        ]
        for finding in sorted(data["findings"], key=lambda finding: finding["players"])
        for now in [present(data, finding["players"])]
    ]
    columns = {
        "players": "Players",
        "play": "Play",
        "verdict": "Verdict",
        "missed": "Targets missed as it stands",
    }
    return Table("verdicts", "By table size", columns, rows)


def _effects(data: Data) -> list[Table]:
    if not (effects := data["effects"]):
        return []
    points = points_of(data, data["rules"]["players"])
    first, last = points[effects["from"]], points[effects["to"]]

    def row(effect: Data) -> list[Cell]:
        name = effect["metric"]
        change = Measured(effect["change"], METRICS[name].unit, signed=True)
        ends = (measured(point, "strong", name) for point in (first, last))
        return [METRICS[name].label, *ends, change, trials.SIZES[effect["size"]]]

    columns = {"metric": "Metric", "first": f"At {first['value']}", "last": f"At {last['value']}"}
    columns |= {"change": "Change", "size": "Size"}
    worth_showing = [
        each for each in effects["changes"] if each["size"] == "matters" or each["metric"] in bands(data)
    ]
    worth_showing.sort(key=lambda each: each["size"] != "matters")
    title = f"Effects of {listed(data['settings'])} under strong play (those left out are small or unclear)"
    return [
        Table("main_effects", title, columns, [row(each) for each in worth_showing]),
        Table("effects", "", columns, [row(each) for each in effects["changes"]], shown=False),
    ]


def _remark(point: Data, earlier: list[Data]) -> str:
    if point["fault"]:
        return point["fault"].partition(". ")[0].rstrip(".")
    stalling = [play for play in PLAYS if point[play]["stalls"]]
    twin = next((each for each in earlier if each.get("strong") is point["strong"]), None)
    remarks = ["now"] * point["present"] + ([f"same cards in play as {twin['value']}"] if twin else [])
    remarks += [f"stalls under {' and '.join(stalling)} play"] if stalling else []
    return "; ".join(remarks + ["retuned"] * point["retuned"])


def _sweep(data: Data) -> Table:
    sizes, rows = sorted({point["players"] for point in data["points"]}), []
    for players in sizes:
        points = list(points_of(data, players).values())
        for place, point in enumerate(points):
            figures = [None if point["fault"] else measured(point, "strong", name) for name in bands(data)]
            rows.append([players, point["value"], *figures, _remark(point, points[:place])])
    columns = {"players": "Players" * (len(sizes) > 1), "value": " / ".join(data["settings"])}
    for place, name in enumerate(bands(data)):
        columns[name] = METRICS[name].label.capitalize() if place < _TARGETS_ACROSS else ""
    where = f" at {sizes[0]} players" * (len(sizes) == 1)
    return Table("sweep", f"Value by value, under strong play{where}", columns | {"note": "Note"}, rows)


def _lines(
    data: Data, metric: str, along: str, points: dict[str, Data], marked: tuple[int, str] | None
) -> Chart:
    series = trials.series(metric, list(points.values()))
    about = METRICS[metric]
    return Lines(
        about.label.capitalize(),
        axis(metric),
        about.unit,
        along,
        list(points),
        series,
        marked,
        bands(data)[metric],
    )


def _sweep_figure(data: Data) -> Figure:
    [name], points = data["settings"], points_of(data, data["rules"]["players"])
    place = next(place for place, point in enumerate(points.values()) if point["present"])
    marked = place, "present" if name in changes_from_print(data["rules"]) else "printed"
    charts = [
        _lines(data, target["metric"], name, points, marked) for target in data["findings"][0]["targets"]
    ]
    caption = f"Each target as {name} changes, at {data['rules']['players']} players, with 95% intervals."
    return Figure("sweep", caption, charts)


def _sizes_figure(data: Data, sizes: list[int]) -> Figure:
    points = {str(players): present(data, players) for players in sizes}
    charts = [_lines(data, metric, "players", points, None) for metric in bands(data)]
    return Figure("table_sizes", "Each target at each table size, with 95% intervals.", charts)


def _grid_figure(data: Data) -> Figure:
    points, (down, across) = points_of(data, data["rules"]["players"]), data["settings"]
    rows, columns = (list(dict.fromkeys(value.split(" / ")[side] for value in points)) for side in (0, 1))
    row, column = present(data, data["rules"]["players"])["value"].split(" / ")
    marked = rows.index(row), columns.index(column)
    charts = []
    for metric, band in bands(data).items():
        values = [[measured(points[f"{a} / {b}"], "strong", metric).estimate for b in columns] for a in rows]
        about = METRICS[metric]
        charts.append(
            Heat(about.label.capitalize(), about.unit, down, across, rows, columns, values, band, marked)
        )
    return Figure(
        "grid",
        "Under strong play. A * is inside the target band; the framed cell is the present rule.",
        charts,
    )


def _check_up(now: Data) -> Table:
    rows = [
        [each.label, *(measured(now, play, name) for play in PLAYS), each.meaning]
        for name, each in METRICS.items()
    ]
    columns = {"metric": "Metric", **{play: f"{play.title()} play" for play in PLAYS}, "meaning": "Meaning"}
    return Table("check_up", f"All the metrics at {now['players']} players", columns, rows)


def _luck(now: Data) -> Table:
    rows = [
        [card.replace("lap", "lap 1"), *(Measured(rate, "%") for rate in each["win_rate_by_dealt"])]
        for card, each in now["strong"]["cards"].items()
    ]
    columns = {
        "card": "Card",
        "dealt_0": "None",
        "dealt_1": "One",
        "dealt_2": "Two",
        "dealt_3": "Three or more",
    }
    return Table("deal", "Win rate by the copies in the opening hand, under strong play", columns, rows)
