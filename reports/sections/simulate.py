"""One table's win rates, race lengths and season scores."""

from reports.sections.document import Chart, Dots, Figure, Measured, Section, Spread, Table
from reports.sections.words import INTERVALS, Data, counted, method, setting_lines, stall_warnings, value_of
from simulator.stats.metrics import METRICS

_LENGTHS = {"": "mean", "_p10": "10th percentile", "_median": "median", "_p90": "90th percentile"}
_RATES = ("unfinished_rate", "dead_heat_rate", "tie_rate", "negative_seasons")


def section(data: Data) -> Section:
    effort = f"{counted(data['games'], 'race')}."
    return Section(
        question=f"Who wins at a table of {data['rules']['players']}, and how fast?",
        answer=_answer(data),
        warnings=stall_warnings(data["metrics"]["unfinished_rate"]),
        setting=setting_lines(data, effort),
        tables=[_entrants(data), _seats(data), _lengths(data), _rates(data), *_histograms(data)],
        figures=[_figure(data)],
        notes=[INTERVALS],
        method=method(data, f"{effort} {counted(data['seasons'], 'whole season')}.", data["entrants"]),
    )


def _answer(data: Data) -> str:
    metrics, seats = data["metrics"], data["seats"]
    if metrics["turns"] is None:
        return "No race was finished."
    best = max(data["entrants"], key=lambda entrant: entrant["win_rate"].value)
    rivals = [entrant["win_rate"] for entrant in data["entrants"] if entrant["strategy"] != best["strategy"]]
    lead = ""
    if rivals and best["win_rate"].low and all(best["win_rate"].low > rival.high for rival in rivals):
        lead = f"{best['strategy']} wins most, {value_of(best['win_rate'], '%')} of races. "
    elif rivals:
        lead = "No strategy clearly wins most. "
    return (
        f"{lead}Seat 1 wins {value_of(seats[0]['win_rate'], '%')} and seat {len(seats)} "
        f"{value_of(seats[-1]['win_rate'], '%')}. A race takes {value_of(metrics['turns_each'])} turns each."
    )


def _entrants(data: Data) -> Table:
    figures = {"win_rate": "%", "points": "", "champion_rate": "%", "season_score": ""}
    figures |= {f"season_score{suffix}": "" for suffix in _LENGTHS if suffix}
    headings = ["Wins", "Points a race", "Champion", "Season score", "", "", ""]  # fits 80 columns
    rows = [
        [place, entrant["strategy"], *(Measured(entrant[name], unit) for name, unit in figures.items())]
        for place, entrant in enumerate(data["entrants"], 1)
    ]
    columns = {"entrant": "", "strategy": "Strategy", **dict(zip(figures, headings, strict=True))}
    return Table("entrants", "By strategy", columns, rows)


def _seats(data: Data) -> Table:
    rows = [
        [place, Measured(seat["win_rate"], "%"), Measured(seat["over_fair_share"], "x")]
        for place, seat in enumerate(data["seats"], 1)
    ]
    return Table(
        "seats", "By seat", {"seat": "Seat", "win_rate": "Wins", "over_fair_share": "Of a fair share"}, rows
    )


def _lengths(data: Data) -> Table:
    rows = [
        [METRICS[name].label, *(Measured(data["metrics"][name + suffix]) for suffix in _LENGTHS)]
        for name in ("turns", "turns_each")
    ]
    columns = {
        "length": " ",
        **{suffix[1:] or "mean": label.capitalize() for suffix, label in _LENGTHS.items()},
    }
    return Table("length", "Length of finished races", columns, rows)


def _rates(data: Data) -> Table:
    names = [name for name in _RATES if name != "dead_heat_rate" or data["rules"]["finish_round"]]
    columns = {name: METRICS[name].label.capitalize() for name in names}
    return Table(
        "rates", "Races and seasons", columns, [[Measured(data["metrics"][name], "%") for name in names]]
    )


def _histograms(data: Data) -> list[Table]:
    scores = [
        [place, entrant["strategy"], score, seasons]
        for place, entrant in enumerate(data["entrants"], 1)
        for score, seasons in entrant["season_scores"].items()
    ]
    return [
        Table(
            "race_lengths",
            "",
            dict.fromkeys(("turns", "races"), ""),
            list(data["lengths"].items()),
            shown=False,
        ),
        Table(
            "season_scores",
            "",
            dict.fromkeys(("entrant", "strategy", "score", "seasons"), ""),
            scores,
            shown=False,
        ),
    ]


def _figure(data: Data) -> Figure:
    entrants, fair = data["entrants"], 1 / data["rules"]["players"]
    names = [entrant["strategy"] for entrant in entrants]
    names = [f"{name} ({place})" if names.count(name) > 1 else name for place, name in enumerate(names, 1)]
    seats = [f"seat {seat}" for seat in range(1, len(names) + 1)]
    scores = {name: entrant["season_scores"] for name, entrant in zip(names, entrants, strict=True)}
    charts: list[Chart] = [
        Dots(
            "Win rate by strategy",
            "races won",
            "%",
            names,
            {"": [each["win_rate"] for each in entrants]},
            fair,
        ),
        Dots(
            "Win rate by seat",
            "races won",
            "%",
            seats,
            {"": [seat["win_rate"] for seat in data["seats"]]},
            fair,
        ),
        Spread(
            "How long a race lasts", "turns, everybody's counted", "finished races", {"": data["lengths"]}
        ),
        Spread("How seasons end", "points in a season", "seasons", scores),
    ]
    return Figure("overview", "Win rates with 95% intervals, race lengths and season scores.", charts)
