"""Rule sets against the targets, with ticks; and what changes in the box and in the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from reports.findings.common import Setup
from reports.findings.trials import PlayFigures, PlayLevel, Status, TrialFigures
from reports.sections.document import Grid, Score
from reports.words import rules
from reports.words.digits import with_interval
from reports.words.phrases import table_sizes
from reports.words.targets import SentenceWriter

_LABELS = ("Target", "You want")


def score(writer: SentenceWriter, metric: str, figures: PlayFigures | None) -> Score | str:
    if figures is None:
        return ""
    figure, status = figures.metrics[metric], figures.targets.get(metric)
    if figure is None:
        return Score("n/a", None if status is Status.UNMEASURED else status)
    in_full = with_interval(figure, writer.terms.glossary[metric].unit)
    if writer.wording(metric).in_hundred:
        in_full = in_full.replace("%", "")
    return Score(writer.number(metric, figure.value), status, in_full)


def _rows(writer: SentenceWriter, tables: Sequence[PlayFigures | None]) -> list[list[Score | str]]:
    return [
        [writer.name(metric), writer.target(metric), *(score(writer, metric, each) for each in tables)]
        for metric in writer.terms.bands
    ]


def of_tables(writer: SentenceWriter, title: str, tables: Mapping[str, PlayFigures]) -> Grid:
    return Grid(title, [*_LABELS, *tables], _rows(writer, list(tables.values())), len(_LABELS))


def of_one(writer: SentenceWriter, title: str, trial: TrialFigures) -> Grid:
    return of_tables(writer, title, {f"{play.title()} players": trial.under(play) for play in PlayLevel})


def side_by_side(
    writer: SentenceWriter,
    title: str,
    trials: Sequence[tuple[str, TrialFigures | None]],
    on_page: bool = True,
) -> Grid:
    """A column for each, under strong play and then under casual play."""
    tables = [trial.under(play) if trial else None for play in PlayLevel for _, trial in trials]
    headings = [*_LABELS, *(name for _ in PlayLevel for name, _ in trials)]
    groups = [(f"{play.title()} players", len(trials)) for play in PlayLevel]
    return Grid(title, headings, _rows(writer, tables), len(_LABELS), groups, on_page)


def by_size(writer: SentenceWriter, name: str, trials: Sequence[TrialFigures]) -> Grid:
    """Of one rule set, at one table size or at several. The printed game goes by that name alone."""
    setup = trials[0].setup
    if not rules.unprinted(setup):
        name = f"The printed game ({str(setup.rules['edition']).title()} edition)"
    if len(trials) == 1:
        return of_one(writer, f"{name}, with {trials[0].setup.players} players", trials[0])
    columns = [(str(each.setup.players), each) for each in sorted(trials, key=lambda it: it.setup.players)]
    grid = side_by_side(writer, f"{name}, with {table_sizes(it.setup.players for it in trials)}", columns)
    return replace(grid, groups=[(f"Number of {who.lower()}", span) for who, span in grid.groups])


def before_and_after(before: Setup, after: Setup, headings: Sequence[str], name: str = "") -> list[Grid]:
    """The box is shown whole, if anything in it changes."""
    whose, grids = f": {name}" if name else "", []
    if rules.box_changes(before, after):
        rows = [list(row) for row in rules.box_changes(before, after, unchanged=True)]
        rows.append(["In all", *(str(rules.box_size(each)) for each in (before, after))])
        changes = [[*row, f"{int(row[2]) - int(row[1]):+}" if row[1] != row[2] else ""] for row in rows]
        # A card to a column makes a table three lines high.
        names, *figures = zip(*changes, strict=True)
        lines = [[label, *cells] for label, cells in zip([*headings, "Change"], figures, strict=True)]
        grids.append(Grid(f"What changes in the box{whose}", ["Cards", *names], lines))
    if changed := rules.rule_changes(before, after):
        grids.append(Grid(f"What changes in the rules{whose}", ["Rule", *headings], changed))
    return grids
