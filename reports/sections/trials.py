"""What the studies that put rule sets on trial say around their answers."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from reports.findings.common import Origin, Setup
from reports.findings.learning import Learning
from reports.findings.trials import Conditions, PlayLevel, Status, TrialFigures
from reports.sections import charts, context
from reports.sections.context import INTERVALS, full_hand_warnings, stall_warnings
from reports.sections.document import Bars, Chart, Figure, Lines
from reports.words import players
from reports.words.changes import Change
from reports.words.digits import plain
from reports.words.learning import challenge_notes
from reports.words.metrics import meaning_of
from reports.words.phrases import capital, counted, joined, listed
from reports.words.targets import SentenceWriter, by_metric

OPINIONS = "The targets are opinions, not facts: set your own with --target, or in the experiments file."


def effort(trials: Collection[TrialFigures]) -> str:
    games = sorted({it.under(play).games or it.games for it in trials for play in PlayLevel})
    races = counted(games[0], "race") if len(games) == 1 else f"{games[0]:,} to {games[-1]:,} races"
    return f"{races} for each rule set and line-up."


def learnings(trials: Iterable[TrialFigures]) -> list[Learning]:
    return [each for trial in trials for each in trial.learnings]


def _adapting(terms: Conditions, trials: Collection[TrialFigures]) -> str:
    if terms.lessons == 0:
        return "Two strong players, trained apart, already knew each rule set."
    if terms.lessons:
        adapted = f"Two strong players adapted to each rule set that was new to them, for {terms.lessons:,} turns each."
        return joined(adapted, *challenge_notes(learnings(trials)))
    if not terms.retune:
        return "The strong player was not retuned."
    retuned = sum(trial.retuned for trial in trials)
    caveat = ", where its style may differ as well" if retuned else ""
    return f"Retuning changed the strong player's knobs for {retuned} of {len(trials)} rule sets{caveat}."


def players_line(terms: Conditions, trials: Collection[TrialFigures]) -> str:
    return f"Strong players: {terms.strong}. Casual players: {terms.casual}. {_adapting(terms, trials)}"


def hints(terms: Conditions, trials: Collection[TrialFigures]) -> list[str]:
    """The flags that go with what the answer said."""
    writer, found = SentenceWriter(terms), [f"{OPINIONS} Their keys, in order: {', '.join(terms.bands)}."]
    if any(not each.settled for each in learnings(trials)):
        found.append("For the strong players to learn more, raise --lessons.")
    elif any(writer.having(trial, Status.UNCLEAR) for trial in trials):
        found.append(f"To settle a close call, raise {'--most-games' if terms.most_games else '--games'}.")
    if terms.by == "wins" and writer.season_caveats():
        found.append("For strong players who mind the standings, add --by titles.")
    if terms.side_share < 1:
        found.append(f"A line-up that no target needs plays {terms.side_share:.0%} of the races.")
    return [*found, players_line(terms, trials), INTERVALS]


def warnings(terms: Conditions, trials: Mapping[str, TrialFigures]) -> list[str]:
    """`trials` are by where they are, such as "at 4 players"."""
    found = []
    for where, trial in trials.items():
        for play in PlayLevel:
            metrics, place = trial.under(play).metrics, f" {where} under {play} play"
            found += stall_warnings(metrics["unfinished_rate"], place) + full_hand_warnings(
                metrics, trial.setup, place
            )
    if not terms.precision_reached:
        found.append("The precision asked for was not reached: raise --games.")
    return found


def meanings(terms: Conditions) -> dict[str, str]:
    writer = SentenceWriter(terms)
    return {
        writer.name(metric): f"{meaning_of(metric, terms.glossary[metric])} ({metric})"
        for metric in terms.bands
    }


def who_plays(terms: Conditions, trials: Iterable[TrialFigures]) -> Mapping[str, str]:
    return players.of_trials(terms, any(trial.casual.styles for trial in trials))


def method(
    origin: Origin,
    terms: Conditions,
    setups: Mapping[str, Setup],
    sample: str,
    trials: Collection[TrialFigures],
) -> dict[str, str]:
    facts = context.method(origin, setups, sample, [])
    command = {"Command": facts.pop("Command")}
    return facts | {"Players": players_line(terms, trials), "Margins": _margins(terms, trials)} | command


def _margins(terms: Conditions, trials: Collection[TrialFigures]) -> str:
    widest = {}
    for metric in terms.bands:
        figures = (it for trial in trials for play in PlayLevel if (it := trial.under(play).metrics[metric]))
        ends = [abs(end - it.value) for it in figures for end in (it.low, it.high) if end is not None]
        if ends:
            widest[metric] = plain(max(ends), terms.glossary[metric].unit, side=1)
    return f"At most {listed(f'±{margin} for {metric}' for metric, margin in widest.items()) or 'n/a'}."


def change_figure(
    change: Change, headings: Sequence[str], trials: Sequence[TrialFigures], name: str
) -> Figure:
    """The chief gain and the chief cost of a change, which is called `name`, among all the rule sets."""
    writer, bad = change.writer, change.bad_news
    good = sorted(
        change.gains, key=lambda check: (check.metric != "seat_ratio", check.play is PlayLevel.CASUAL)
    )
    chief = [*good[:1], *bad[:1], *good, *bad, *change.differences([])]
    plays = {check.metric: check.play for check in reversed(chief)}
    drawn: list[Chart] = []
    if any(card not in change.before.strong.cards for card in change.after.strong.cards):
        tables = {f"{play} players": change.after.under(play) for play in PlayLevel}
        drawn.append(charts.cards(change.new_cards()[0].rstrip("."), tables))
    for metric in charts.distinct(list(by_metric(chief)))[: 2 - len(drawn)]:
        play = plays.get(metric, PlayLevel.STRONG)
        if metric in plays:
            title = f"{name}: {writer.moves(metric, change.before, change.after, [play])}"
        else:
            title = f"{name}: {writer.states(metric, change.after, [play])}"
        if charts.has_its_own(metric):
            tables = {heading: each.under(play) for heading, each in zip(headings, trials, strict=True)}
            drawn.append(charts.own(metric, capital(title), tables, against_first=True))
            continue
        series = charts.by_play(writer, metric, trials)
        turned = dict(zip(headings, zip(*series.values(), strict=True), strict=True))
        band = writer.terms.bands.get(metric)
        drawn.append(
            Bars(capital(title), *charts.axis(writer, metric), list(series), turned, None, band, True)
        )
    return Figure("answer", "", drawn)


def faults_figure(
    writer: SentenceWriter, trial: TrialFigures, other_sizes: Sequence[TrialFigures] = ()
) -> Figure:
    """The worst faults."""
    missed = by_metric(check for check in writer.having(trial, Status.MISSED) if trial.figure(check))
    tables = {f"{play} players": trial.under(play) for play in PlayLevel}
    drawn: list[Chart] = []
    for metric in charts.distinct(list(missed)):
        title = capital(writer.states(metric, trial, missed.get(metric, [PlayLevel.STRONG])[:1]))
        if charts.has_its_own(metric):
            drawn.append(charts.own(metric, title, tables))
        elif other_sizes:
            drawn.append(along_sizes(writer, metric, [trial, *other_sizes]))
        else:
            series = charts.by_play(writer, metric, [trial])
            drawn.append(Bars(title, *charts.axis(writer, metric), [""], series, band=writer.band(metric)))
    return Figure("answer", "", drawn)


def along_sizes(writer: SentenceWriter, metric: str, trials: Sequence[TrialFigures]) -> Chart:
    """Its title is about the table where the figure is furthest from its target."""
    trials = sorted(trials, key=lambda trial: trial.setup.players)
    cases = [(trial, play) for trial in trials for play in charts.plays_of(writer, metric)]
    worst, play = max(cases, key=lambda it: writer.miss(metric, it[0].under(it[1]).metrics[metric]))
    title = f"With {worst.setup.players} players, {writer.states(metric, worst, [play])}"
    sizes, series = [trial.setup.players for trial in trials], charts.by_play(writer, metric, trials)
    return Lines(title, *charts.axis(writer, metric), "players", sizes, series, band=writer.band(metric))
