"""What the studies that put rule sets on trial say around their answers."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from reports.findings.common import Origin, Setup
from reports.findings.learning import Learning
from reports.findings.trials import Conditions, PlayLevel, Status, TrialFigures
from reports.sections import charts, context
from reports.sections.document import Bars, Chart, Figure, Lines
from reports.words.changes import Change
from reports.words.digits import plain
from reports.words.language import joined, listed, say
from reports.words.learning import challenge_notes
from reports.words.metrics import meaning_of
from reports.words.phrases import heading_for, where, whom
from reports.words.targets import SentenceWriter, by_metric


def effort(trials: Collection[TrialFigures]) -> str:
    games = sorted({it.under(play).games or it.games for it in trials for play in PlayLevel})
    return say("effort-trials", races=races_between(games[0], games[-1]))


def races_between(fewest: int, most: int) -> str:
    return say("races", n=most) if fewest == most else say("races.between", low=fewest, high=most)


def learnings(trials: Iterable[TrialFigures]) -> list[Learning]:
    return [each for trial in trials for each in trial.learnings]


def _adapting(terms: Conditions, trials: Collection[TrialFigures]) -> str:
    if terms.lessons is not None:
        return joined(say("adapted", n=terms.lessons), *challenge_notes(learnings(trials)))
    if not terms.retune:
        return say("retuned.never")
    return say("retuned", n=sum(trial.retuned for trial in trials), total=len(trials))


def players_line(terms: Conditions, trials: Collection[TrialFigures]) -> str:
    return joined(say("players-line", strong=terms.strong, casual=terms.casual), _adapting(terms, trials))


def hints(terms: Conditions, trials: Collection[TrialFigures]) -> list[str]:
    """The flags that go with what the answer said."""
    writer, found = SentenceWriter(terms), [say("hint.targets", keys=", ".join(terms.bands))]
    if any(not each.settled for each in learnings(trials)):
        found.append(say("hint.lessons"))
    elif any(writer.having(trial, Status.UNCLEAR) for trial in trials):
        found.append(say("hint.close-call", flag="--most-games" if terms.most_games else "--games"))
    if terms.by == "wins" and writer.season_caveats():
        found.append(say("hint.titles"))
    if terms.side_share < 1:
        found.append(say("hint.side-share", rate=plain(terms.side_share, "%")))
    found += context.stall_hints(
        it.under(play).metrics["unfinished_rate"] for it in trials for play in PlayLevel
    )
    return [*found, players_line(terms, trials), say("intervals")]


def warnings(terms: Conditions, trials: Iterable[tuple[str, TrialFigures]]) -> list[str]:
    """Each trial comes with a phrase that says where it is."""
    sheet = terms.playtests
    found = [say("playtests.misfit", file=sheet.file)] if sheet and not sheet.casual else []
    for at, trial in trials:
        for play in PlayLevel:
            metrics = trial.under(play).metrics
            found += context.stall_warnings(metrics["unfinished_rate"], at, whom(play))
            found += context.full_hand_warnings(metrics, trial.setup, at, whom(play))
    return found if terms.precision_reached else [*found, say("imprecise")]


def located(rule_sets: Iterable[tuple[str, Sequence[TrialFigures]]]) -> list[tuple[str, TrialFigures]]:
    """For `warnings`, from named rule sets at every table size."""
    return [
        (say("where.in", name=name, players=trial.setup.players), trial)
        for name, each in rule_sets
        for trial in each
    ]


def meanings(terms: Conditions) -> dict[str, str]:
    writer = SentenceWriter(terms)
    return {writer.name(metric): meaning_of(metric, terms.glossary[metric]) for metric in terms.bands}


def who_plays(terms: Conditions, trials: Iterable[TrialFigures]) -> Mapping[str, str]:
    """For a reader who has never met them."""
    more = {
        PlayLevel.STRONG: terms.lessons is not None and say("players-strong.pair"),
        PlayLevel.CASUAL: any(trial.casual.styles for trial in trials) and say("players-casual.styles"),
    }
    found, strong = {}, terms.strong.removesuffix("(titles=true)")
    for play, label, usual in zip(PlayLevel, (strong, terms.casual), ("master", "casual"), strict=True):
        heading = heading_for(play) if label == usual else f"{heading_for(play)} ({label})"
        found[heading] = joined(
            context.who_is(label) or say("some-strategy", name=label), say("in-every-seat"), more[play] or ""
        )
    return found


def method(
    origin: Origin,
    terms: Conditions,
    setups: Setup | Mapping[str, Setup],
    sample: str,
    trials: Collection[TrialFigures],
) -> dict[str, str]:
    more = {
        say("method.players"): players_line(terms, trials),
        say("method.margins"): _margins(terms, trials),
    }
    return context.method(origin, setups, sample) | more


def _margins(terms: Conditions, trials: Collection[TrialFigures]) -> str:
    widest = []
    for metric in terms.bands:
        figures = (it for trial in trials for play in PlayLevel if (it := trial.under(play).metrics[metric]))
        if ends := [abs(end - it.value) for it in figures for end in (it.low, it.high) if end is not None]:
            margin = plain(max(ends), terms.glossary[metric].unit, side=1)
            widest.append(say("margin", margin=margin, name=SentenceWriter(terms).name(metric)))
    return say("margins", margins=listed(widest) or say("no-figure"))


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
        tables = {heading_for(play): change.after.under(play) for play in PlayLevel}
        drawn.append(charts.cards(change.uses()[0], tables))
    for metric in charts.distinct(list(by_metric(chief)))[: 2 - len(drawn)]:
        play = plays.get(metric, PlayLevel.STRONG)
        if metric in plays:
            title = f"{name}: {writer.moves(metric, change.before, change.after, [play])}"
        else:
            title = f"{name}: {writer.states(metric, change.after, [play])}"
        if charts.has_its_own(metric):
            tables = {heading: each.under(play) for heading, each in zip(headings, trials, strict=True)}
            drawn.append(charts.own(metric, title, tables, against_first=True))
            continue
        series = charts.by_play(writer, metric, trials)
        turned = dict(zip(headings, zip(*series.values(), strict=True), strict=True))
        band = writer.terms.bands.get(metric)
        drawn.append(Bars(title, *charts.axis(writer, metric), list(series), turned, None, band, True))
    return Figure("answer", "", drawn)


def faults_figure(
    writer: SentenceWriter, trial: TrialFigures, other_sizes: Sequence[TrialFigures] = ()
) -> Figure:
    """The worst faults."""
    missed = by_metric(check for check in writer.having(trial, Status.MISSED) if trial.figure(check))
    tables = {heading_for(play): trial.under(play) for play in PlayLevel}
    drawn: list[Chart] = []
    for metric in charts.distinct(list(missed)):
        title = writer.states(metric, trial, missed.get(metric, [PlayLevel.STRONG])[:1])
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
    title = writer.states(metric, worst, [play], where(players=worst.setup.players))
    sizes, series = [trial.setup.players for trial in trials], charts.by_play(writer, metric, trials)
    return Lines(
        title, *charts.axis(writer, metric), say("axis.players"), sizes, series, band=writer.band(metric)
    )
