"""Tables, charts and wording for the studies that put rule sets on trial."""

from collections.abc import Mapping, Sequence

from reports.sections.digits import band_text, brief
from reports.sections.document import Band, Cell, Chart, Dots, Figure, Lines, Measured, Spread, Table
from reports.sections.words import Data, counted, stall_warnings
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import METRICS

PLAYS = ("strong", "casual")
OPINIONS = "The targets are opinions, not facts: set your own with --target, or in the experiments file."
SIZES = {"matters": "matters", "small": "too small to matter", "unclear": "unclear"}


def bands(data: Data) -> dict[str, Band]:
    return {target["metric"]: (target["low"], target["high"]) for target in data["targets"]}


def wanted(data: Data, metric: str) -> str:
    return band_text(bands(data)[metric], METRICS[metric].unit)


def measured(trial: Data, play: str, metric: str, remark: str = "") -> Measured:
    figure = trial[play]["metrics"][metric] if play in trial else None
    if metric == "races_to_tell" and figure is None:
        remark = f"not reached, {remark}".strip(", ")
    return Measured(figure, METRICS[metric].unit, remark=remark)


def stated(data: Data, trial: Data, play: str, metric: str) -> str:
    cell = measured(trial, play, metric)
    if cell.estimate is None:
        return cell.remark or "n/a"
    return brief(cell.estimate.value, cell.unit, bands(data).get(metric, (None, None)))


def shift(data: Data, before: Data, after: Data, play: str, metric: str) -> str:
    """`turns each from 3.6 to 4.2`."""
    first, last = (stated(data, trial, play, metric) for trial in (before, after))
    return f"{METRICS[metric].label} from {first} to {last}"


def label(metric: str, trial: Data | None = None, play: str = "strong") -> str:
    """A metric's name in a sentence. With a trial, the rarest card is named."""
    if metric == "least_played" and trial:
        rates = {card: trial[play]["metrics"][f"{card.lower()}_played"] for card in trial[play]["cards"]}
        return f"races with {min(rates, key=lambda card: rates[card].value)} laid"
    return METRICS[metric].label


def series(metric: str, trials: Sequence[Data]) -> dict[str, list[Estimate | None]]:
    """A metric along some trials: under each kind of play, if it depends on that."""
    plays = PLAYS if METRICS[metric].line_up == "equals" else PLAYS[:1]
    return {play: [measured(trial, play, metric).estimate for trial in trials] for play in plays}


def axis(metric: str) -> str:
    return {"%": "share", "x": "times"}.get(METRICS[metric].unit, METRICS[metric].unit)


def effort(data: Data, trials: Sequence[Data]) -> str:
    games = sorted({trial["games"] for trial in trials})
    races = counted(games[0], "race") if len(games) == 1 else f"{games[0]:,} to {games[-1]:,} races"
    return f"{races} for each rule set and line-up."


def players_note(data: Data, trials: Sequence[Data]) -> str:
    retuned = sum(trial["retuned"] for trial in trials)
    caveat = ", where its style may differ as well" if retuned else ""
    retuning = (
        f"Retuning changed its knobs for {retuned} of {len(trials)} rule sets{caveat}."
        if data["retune"]
        else "It was not retuned."
    )
    return (
        f"Casual play is a table of {data['casual']}, and strong play a table of {data['strong']}. "
        f"{retuning} Reward for skill sets one {data['strong']} against {data['casual']} players."
    )


def warnings(data: Data, trials: Mapping[str, Data]) -> list[str]:
    """`trials` are by where they are, such as "at 4 players"."""
    found = []
    for where, trial in trials.items():
        for play in PLAYS:
            found += stall_warnings(trial[play]["metrics"]["unfinished_rate"], f" {where} under {play} play")
    if not data.get("precision_reached", True):
        found.append("The precision asked for was not reached: raise --games.")
    return found


def entrants(trials: Mapping[str, Data]) -> list[Data]:
    """The players of the first trial, and the strong ones that differ elsewhere, by the knobs that differ."""
    first = next(iter(trials.values()))
    found = [first[play] for play in PLAYS]
    for name, trial in trials.items():
        knobs = trial["strong"]["parameters"]
        if changed := {
            knob: value for knob, value in knobs.items() if value != first["strong"]["parameters"][knob]
        }:
            found.append({"strategy": f"{trial['strong']['strategy']} at {name}", "parameters": changed})
    return found


def all_figures(trials: Sequence[tuple[str, Data]]) -> list[Table]:
    """Everything measured, for DataFrames and CSV."""
    plays = [
        ([name, trial["rules"]["players"], play], trial[play]) for name, trial in trials for play in PLAYS
    ]
    metrics = [
        [*key, name, Measured(figure)] for key, play in plays for name, figure in play["metrics"].items()
    ]
    seats = [
        [*key, seat, Measured(each["win_rate"]), Measured(each["over_fair_share"])]
        for key, play in plays
        for seat, each in enumerate(play["seats"], 1)
    ]
    luck = [
        [*key, card, dealt, Measured(figure)]
        for key, play in plays
        for card, each in play["cards"].items()
        for dealt, figure in enumerate(each["win_rate_by_dealt"])
    ]
    scores = [
        [*key, score, seasons] for key, play in plays for score, seasons in play["season_scores"].items()
    ]

    def table(name: str, columns: Sequence[str], rows: Sequence[Sequence[Cell]]) -> Table:
        return Table(
            name, "", dict.fromkeys(("rule_set", "players", "play", *columns), ""), rows, shown=False
        )

    return [
        table("metrics", ("metric", "value"), metrics),
        table("seats", ("seat", "win_rate", "over_fair_share"), seats),
        table("luck", ("card", "dealt", "win_rate"), luck),
        table("season_scores", ("score", "seasons"), scores),
    ]


def seats_chart(series: Mapping[str, Data]) -> Chart:
    most = max(len(play["seats"]) for play in series.values())
    shares = {
        name: [seat["over_fair_share"] for seat in play["seats"]] + [None] * (most - len(play["seats"]))
        for name, play in series.items()
    }
    seats = [str(seat) for seat in range(1, most + 1)]
    return Lines("How each seat fares", "wins over a fair share", "x", "seat", seats, shares, fair=1.0)


def portrait(series: Mapping[str, Data], caption: str) -> Figure:
    """What the game feels like: seats, the luck of the deal, race lengths and season scores."""
    card = next(iter(next(iter(series.values()))["cards"]))
    luck = {
        name: play["cards"][card]["win_rate_by_dealt"]
        for name, play in series.items()
        if card in play["cards"]
    }
    lengths, scores = (
        {name: play[key] for name, play in series.items()} for key in ("lengths", "season_scores")
    )
    charts = [
        seats_chart(series),
        Lines(
            "The luck of the deal",
            "races won",
            "%",
            f"{card} cards in the opening hand",
            ["0", "1", "2", "3+"],
            luck,
        ),
        Spread("How long a race lasts", "turns, everybody's counted", "finished races", lengths),
        Spread("How seasons end", "points in a season", "seasons", scores),
    ]
    return Figure("portrait", caption, charts)


def targets_figure(data: Data, trials: Mapping[str, Data]) -> Figure:
    charts = [
        Dots(
            METRICS[metric].label.capitalize(),
            axis(metric),
            METRICS[metric].unit,
            list(trials),
            series(metric, list(trials.values())),
            band=band,
        )
        for metric, band in bands(data).items()
    ]
    return Figure(
        "targets",
        "Each rule set against the target bands, under both kinds of play, with 95% intervals.",
        charts,
    )


def targets_table(data: Data, trials: Mapping[str, Data], play: str) -> Table:
    rows = [
        [
            METRICS[metric].label,
            wanted(data, metric),
            *(measured(trial, play, metric, trial[play]["targets"][metric]) for trial in trials.values()),
            *(trial[play]["targets"][metric] for trial in trials.values()),
        ]
        for metric in bands(data)
    ]
    columns = {"target": "Target", "wanted": "Wanted"}
    columns |= {f"set_{place}": name for place, name in enumerate(trials, 1)}
    columns |= {f"set_{place}_status": "" for place in range(1, len(trials) + 1)}
    return Table(f"targets_{play}", f"The targets under {play} play", columns, rows)


def biggest_changes(trial: Data, play: str, leaving_out: Sequence[str] = ()) -> list[str]:
    """The metrics whose change matters, the largest for its size first."""
    changes = {each["metric"]: each["change"] for each in trial[play]["changes"] if each["size"] == "matters"}
    names = [name for name in changes if name not in (*leaving_out, "turns")]
    return sorted(names, key=lambda name: -abs(changes[name].value) / METRICS[name].matters)
