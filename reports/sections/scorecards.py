"""Rule sets against the targets, with ticks; and what changes in the box and in the rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from reports.findings.common import Setup
from reports.findings.trials import Audience, Check, PlayFigures, PlayLevel, Status, TrialFigures
from reports.sections.document import Grid, Score
from reports.words import rules
from reports.words.digits import with_interval
from reports.words.language import capital, listed, say
from reports.words.metrics import least_played
from reports.words.phrases import card_name, heading_for, quoted, table_sizes
from reports.words.targets import SentenceWriter

Columns = Sequence[tuple[str, TrialFigures]]  # each with its heading


def score(writer: SentenceWriter, metric: str, figures: PlayFigures | None) -> Score | str:
    if figures is None:
        return ""
    figure, status = figures.metrics[metric], figures.targets.get(metric)
    if figure is None:
        return Score(say("no-figure"), None if status is Status.UNMEASURED else status)
    unit = writer.terms.glossary[metric].unit
    in_full = with_interval(figure.times(100)) if writer.gain_in(metric) else with_interval(figure, unit)
    return Score(writer.number(metric, figure.value), status, in_full)


def _name(writer: SentenceWriter, metric: str, tables: Iterable[PlayFigures | None]) -> str:
    """The least played card is named."""
    cards = (least_played(each) for each in tables if each and metric == "least_played")
    names = listed(map(card_name, dict.fromkeys(filter(None, cards))), "or")
    return f"{writer.name(metric)} ({names})" if names else writer.name(metric)


def _never_happens(metric: str, tables: Sequence[PlayFigures | None]) -> bool:
    figures = ((each.metrics[metric], each.targets[metric]) for each in tables if each)
    return all(figure and not figure.value and status is Status.HOLDS for figure, status in figures)


def _scorecard(
    writer: SentenceWriter, title: str, tables: Sequence[tuple[str, PlayFigures | None]], casual: int
) -> Grid:
    """The last so many tables are `casual` ones. A figure that they share with the rest is given once."""
    (headings, figures), rows = zip(*tables, strict=True), []
    unseen = [metric for metric in writer.terms.bands if _never_happens(metric, figures)]
    unseen = unseen if len(unseen) < len(writer.terms.bands) else []
    for metric in (each for each in writer.terms.bands if each not in unseen):
        shown = figures if writer.terms.glossary[metric].by_play else [*figures[:-casual], *[None] * casual]
        cells = (score(writer, metric, each) for each in shown)
        rows.append([_name(writer, metric, figures), writer.target(metric), *cells])
    foot = unseen and say("never-seen", names=listed(quoted(writer.name(each)) for each in unseen))
    return Grid(title, ["", say("column.target"), *headings], rows, 2, foot=foot or "")


def of_tables(writer: SentenceWriter, title: str, tables: Mapping[str, PlayFigures]) -> Grid:
    """The casual one comes last."""
    return _scorecard(writer, title, list(tables.items()), 1)


def of_one(writer: SentenceWriter, title: str, trial: TrialFigures) -> Grid:
    return of_tables(writer, title, {heading_for(play): trial.under(play) for play in PlayLevel})


def side_by_side(writer: SentenceWriter, title: str, trials: Columns, on_page: bool = True) -> Grid:
    """A column for each, under strong play and then under casual play."""
    tables = [(name, trial.under(play)) for play in PlayLevel for name, trial in trials]
    groups = [(heading_for(play), len(trials)) for play in PlayLevel]
    return replace(_scorecard(writer, title, tables, len(trials)), groups=groups, on_page=on_page)


def in_short(writer: SentenceWriter, title: str, trials: Columns, also: Sequence[Check] = ()) -> Grid:
    """A row only where some rule set falls short, and for the checks that are `also` wanted."""
    every = writer.terms.checks(Audience.BOTH)
    unmet = [
        it for it in every if it in also or any(each.status(it) is not Status.HOLDS for _, each in trials)
    ]
    checks, rows = unmet or writer.terms.checks()[:: len(writer.terms.audience.plays)], []
    for check in [*checks, *(each for each in also if each not in every)]:
        metric, play = check.metric, check.play
        tables = [trial.under(play) for _, trial in trials]
        who = say(f"players-{play}.cell") if writer.terms.glossary[metric].by_play else ""
        target = writer.target(metric) if metric in writer.terms.bands else ""
        rows.append(
            [_name(writer, metric, tables), who, target, *(score(writer, metric, it) for it in tables)]
        )
    headings = ["", say("column.players"), say("column.target"), *(name for name, _ in trials)]
    return Grid(title, headings, rows, 3, foot=say("rest-is-met") if len(checks) < len(every) else "")


def titled(players: int) -> str:
    return say("scorecard", sizes=str(players))


def by_size(writer: SentenceWriter, name: str, trials: Sequence[TrialFigures]) -> Grid:
    """Of one rule set, at one table size or at several. The printed game goes by that name alone."""
    setup = trials[0].setup
    name = name if rules.unprinted(setup) else rules.game(setup)
    title = capital(say("scorecard.of", name=name, sizes=table_sizes(it.setup.players for it in trials)))
    if len(trials) == 1:
        return of_one(writer, title, trials[0])
    columns = [(str(each.setup.players), each) for each in sorted(trials, key=lambda it: it.setup.players)]
    groups = [(say(f"players-{play}.number"), len(trials)) for play in PlayLevel]
    return replace(side_by_side(writer, title, columns), groups=groups)


def before_and_after(before: Setup, after: Setup, headings: Sequence[str], name: str = "") -> list[Grid]:
    """The box is shown whole, if anything in it changes."""
    whose, grids = f": {name}" if name else "", []
    if rules.box(before) != rules.box(after):
        whole = (say("column.in-all"), rules.box_size(before), rules.box_size(after))
        # A card to a column makes a table three lines high.
        cards, old, new = zip(*rules.box_changes(before, after), whole, strict=True)
        changes = [f"{now - was:+}" if now != was else "" for was, now in zip(old, new, strict=True)]
        lines = [
            [headings[0], *map(str, old)],
            [headings[1], *map(str, new)],
            [say("column.change"), *changes],
        ]
        grids.append(Grid(say("box-changes") + whose, [say("column.cards"), *cards], lines))
    if changed := rules.rule_changes(before, after):
        grids.append(Grid(say("rule-changes") + whose, [say("column.rule"), *headings], changed))
    return grids
