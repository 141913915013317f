"""Rule sets side by side."""

from reports.findings.compare import Comparison
from reports.findings.trials import Size
from reports.sections import charts, scorecards, trials
from reports.sections.context import cards_line, rules_line, wordings
from reports.sections.document import Exhibit, Figure, Grid, Presentation, Section
from reports.tables.compare import NAMES, differences_name, make_tables
from reports.tables.table import Table, Tables
from reports.words import compare, rules
from reports.words.phrases import capital, table_sizes
from reports.words.targets import Voice


def section(found: Comparison, tables: Tables) -> Section:
    terms, sets, first = found.terms, found.trials, found.rule_sets[0]
    played = [trial for each in found.at_every_size.values() for trial in each]
    effort, sizes = trials.effort(played), {trial.setup.players for trial in played}
    places = {
        f"of {name}{f' at {trial.setup.players} players' if first.other_sizes else ''}": trial
        for name, each in zip(compare.names(found), found.at_every_size.values(), strict=True)
        for trial in each
    }
    setups = {f"Rules of {name}": each.setup for name, each in sets.items()}
    return Section(
        question=compare.question(found),
        answer=compare.answer(found),
        warnings=trials.warnings(terms, places),
        scene=f"{table_sizes(sizes)}. Each change is from {rules.game(first.trial.setup)}.",
        setting=[
            *(f"{name}: {rules_line(each.setup)} {cards_line(each.setup)}" for name, each in sets.items()),
            *wordings(each.setup for each in sets.values()),
            f"{effort} Seed {found.origin.seed}.",
        ],
        changes=_changes(found),
        exhibits=[*_grids(found), *_differences(found, tables)],
        figures=_figures(found),
        hints=trials.hints(terms, played),
        scorecard=scorecards.by_size(
            Voice(terms), capital(compare.names(found)[0]), found.at_every_size[first.name]
        ),
        terms=trials.meanings(terms),
        players=trials.who_plays(terms, played),
        method=trials.method(found.origin, terms, setups, effort, played),
    )


def _changes(found: Comparison) -> list[Grid]:
    (first, *others), headings, grids = found.rule_sets, compare.headings(found), []
    for heading, other in zip(headings[1:], others, strict=True):
        whose = heading if len(others) > 1 else ""
        grids += scorecards.before_and_after(
            first.trial.setup, other.trial.setup, [headings[0], heading], whose
        )
    return grids


def _grids(found: Comparison) -> list[Grid]:
    voice, first, headings = Voice(found.terms), found.rule_sets[0], compare.headings(found)
    size = f", with {first.trial.setup.players} players" if first.other_sizes else ""
    columns = list(zip(headings, found.trials.values(), strict=True))
    grids = [scorecards.side_by_side(voice, f"Scorecard{size}", columns)]
    if first.other_sizes:
        named = zip(compare.names(found), found.at_every_size.values(), strict=True)
        grids += [scorecards.by_size(voice, capital(name), each) for name, each in named]
    return grids


def _differences(found: Comparison, tables: Tables) -> list[Exhibit]:
    """What no target watches."""
    voice, (first, *others), exhibits = Voice(found.terms), compare.headings(found), []
    for place, other in enumerate(others, 2):
        rows = [
            {**row, "metric": voice.name(str(row["metric_id"]))}
            | {"casual_change": row["casual_change"] if row["casual_size"] is not Size.SMALL else "small"}
            for row in tables[f"main_{differences_name(place)}"].rows
            if row["metric_id"] not in found.terms.bands
        ]
        headings = {"metric": "Strong players", "first": first, "other": other, "change": "Change"}
        headings["casual_change"] = "Change for casual ones"
        exhibits.append(Exhibit("Other changes that players would notice", Table("", rows), headings, False))
    return exhibits


def _figures(found: Comparison) -> list[Figure]:
    voice, headings, sets = Voice(found.terms), compare.headings(found), list(found.trials.values())
    best = max(range(1, len(sets)), key=lambda place: voice.met(sets[place]))
    change = compare.changes_of(found, found.rule_sets[best])[0]
    strong = {heading: each.strong for heading, each in zip(headings, sets, strict=True)}
    return [
        trials.change_figure(change, headings, sets, headings[best]),
        charts.portrait(voice, strong, "strong players", against_first=True),
    ]


PRESENTATION = Presentation(Comparison, make_tables, NAMES, section)
