"""Rule sets side by side."""

from reports.findings.compare import Comparison, NamedTrial
from reports.findings.trials import Play, PlayFigures, Size, Status
from reports.sections import trials
from reports.sections.context import INTERVALS, cards_line, method, rules_line, wordings
from reports.sections.document import Exhibit, Presentation, Section
from reports.tables.compare import NAMES, differences_name, make_tables
from reports.tables.table import Tables
from reports.words.phrases import listed
from reports.words.trials import biggest_changes, shift

_CHANGES = {"change": "Change", "size": "Size", "casual_change": "Change, casual play", "casual_size": "Size"}


def section(found: Comparison, tables: Tables) -> Section:
    terms, sets = found.terms, found.trials
    first, *others = sets
    effort = trials.effort(sets.values())
    rivals = others[0] if len(others) == 1 else f"{len(others)} other rule sets"
    differences = [
        Exhibit(
            f"What changes enough to matter from {first} to {other}, under strong play",
            tables[f"main_{differences_name(place)}"],
            {"metric": "Metric", "first": first, "other": other, **_CHANGES},
        )
        for place, other in enumerate(others, 2)
    ]
    strong = {name: each.strong for name, each in sets.items()}
    return Section(
        question=f"How do {first} and {rivals} differ?",
        answer=trials.with_season_caveat(_answer(found), found.terms),
        warnings=trials.warnings(terms, {f"of {name}": each for name, each in sets.items()}),
        setting=[
            *(f"{name}: {rules_line(each.setup)} {cards_line(each.setup)}" for name, each in sets.items()),
            *wordings(each.setup for each in sets.values()),
            f"{effort} Seed {found.origin.seed}.",
        ],
        exhibits=[*trials.targets_exhibits(tables, sets), *differences],
        figures=[
            trials.portrait(strong, "The rule sets under strong play."),
            trials.targets_figure(terms, sets),
        ],
        notes=[
            *trials.habits(sets.values()),
            trials.OPINIONS,
            trials.players_note(terms, sets.values()),
            f"{INTERVALS} The changes' intervals hold for all of them at once.",
        ],
        method=method(
            found.origin,
            {f"Rules {name}": each.setup for name, each in sets.items()},
            effort,
            trials.players(sets),
        ),
    )


def _answer(found: Comparison) -> str:
    first, *others = found.rule_sets
    sentences = "; ".join(f"{other.name} {_difference(found, other)}" for other in others)
    strong, casual = (
        listed(f"{_met(each.trial.under(play))} for {each.name}" for each in found.rule_sets) for play in Play
    )
    aside = f"; under casual play, {casual}" if casual != strong and len(others) == 1 else ""
    return (
        f"Against {first.name}, under strong play, {sentences}. "
        f"Targets met, of {len(found.terms.targets)}: {strong}{aside}."
    )


def _difference(found: Comparison, other: NamedTrial) -> str:
    terms, before, after = found.terms, found.rule_sets[0].trial.strong, other.trial.strong
    # What the designer has set targets for comes first.
    changed = sorted(biggest_changes(terms, after), key=lambda name: name not in terms.bands)
    if changed:
        most = 3 if len(found.rule_sets) == 2 else 2
        return f"takes {listed(shift(terms, before, after, name) for name in changed[:most])}"
    if any(each.size is Size.UNCLEAR and each.change for each in after.changes):
        return "shows no change that is sure to matter, though more races might"
    return "changes nothing that matters"


def _met(figures: PlayFigures) -> str:
    sure, doubtful = len(figures.having(Status.HOLDS)), len(figures.having(Status.UNCLEAR))
    if not doubtful:
        return str(sure)
    return f"{sure} {'or' if doubtful == 1 else 'to'} {sure + doubtful}"


PRESENTATION = Presentation(Comparison, make_tables, NAMES, section)
