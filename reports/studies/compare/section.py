"""Rule sets side by side."""

import re
from collections.abc import Sequence
from enum import Enum

from reports.findings.trials import PlayLevel, Size
from reports.sections import charts, scorecards, trials
from reports.sections.context import cards_line, rules_line, wordings
from reports.sections.document import Figure, Grid, Presentation, Section, TableView
from reports.studies.compare.findings import (
    TABLE_NAMES,
    Comparison,
    NamedTrial,
    differences_name,
    make_tables,
)
from reports.tables.tidy import Tables, TidyTable
from reports.words import rules
from reports.words.answer import Answer, Paragraph
from reports.words.changes import Change, at_other_sizes, changes_between, left_elsewhere, score
from reports.words.learning import unsettled_first
from reports.words.phrases import capital, joined, listed, spelt, table_sizes, told_apart
from reports.words.targets import SentenceWriter, default_play_caveats, whom
from reports.words.thinning import parts_of_changes, with_blanks


def section(found: Comparison, tables: Tables) -> Section:
    terms, sets, first = found.terms, found.trials, found.rule_sets[0]
    played = [trial for each in found.at_every_size.values() for trial in each]
    effort, sizes = trials.effort(played), {trial.setup.players for trial in played}
    places = {
        f"of {name}{f' at {trial.setup.players} players' if first.other_sizes else ''}": trial
        for name, each in zip(names(found), found.at_every_size.values(), strict=True)
        for trial in each
    }
    setups = {f"Rules of {name}": each.setup for name, each in sets.items()}
    return Section(
        question=question(found),
        answer=unsettled_first(answer(found), trials.learnings(played)),
        warnings=trials.warnings(terms, places),
        scene=f"{table_sizes(sizes)}. Each change is from {rules.game(first.trial.setup)}.",
        setting=[
            *(f"{name}: {rules_line(each.setup)} {cards_line(each.setup)}" for name, each in sets.items()),
            *wordings(each.setup for each in sets.values()),
            f"{effort} Seed {found.origin.seed}.",
        ],
        changes=_changes(found),
        views=[*_grids(found), *_differences(found, tables)],
        figures=_figures(found),
        hints=trials.hints(terms, played),
        scorecard=scorecards.by_size(
            SentenceWriter(terms), capital(names(found)[0]), found.at_every_size[first.name]
        ),
        terms=trials.meanings(terms),
        players=trials.who_plays(terms, played),
        method=trials.method(found.origin, terms, setups, effort, played),
    )


def _changes(found: Comparison) -> list[Grid]:
    (first, *others), headings, grids = found.rule_sets, _headings(found), []
    for heading, other in zip(headings[1:], others, strict=True):
        whose = heading if len(others) > 1 else ""
        grids += scorecards.before_and_after(
            first.trial.setup, other.trial.setup, [headings[0], heading], whose
        )
    return grids


def _grids(found: Comparison) -> list[Grid]:
    writer, first, headings = SentenceWriter(found.terms), found.rule_sets[0], _headings(found)
    size = f", with {first.trial.setup.players} players" if first.other_sizes else ""
    columns = list(zip(headings, found.trials.values(), strict=True))
    grids = [scorecards.side_by_side(writer, f"Scorecard{size}", columns)]
    if first.other_sizes:
        named = zip(names(found), found.at_every_size.values(), strict=True)
        grids += [scorecards.by_size(writer, capital(name), each) for name, each in named]
    return grids


def _differences(found: Comparison, tables: Tables) -> list[TableView]:
    """What no target watches."""
    writer, (first, *others), views = SentenceWriter(found.terms), _headings(found), []
    for place, other in enumerate(others, 2):
        rows = [
            {**row, "metric": writer.name(str(row["metric_id"]))}
            | {"casual_change": row["casual_change"] if row["casual_size"] is not Size.SMALL else "small"}
            for row in tables[f"main_{differences_name(place)}"].rows
            if row["metric_id"] not in found.terms.bands
        ]
        headings = {"metric": "Strong players", "first": first, "other": other, "change": "Change"}
        headings["casual_change"] = "Change for casual ones"
        views.append(
            TableView("Other changes that players would notice", TidyTable("", rows), headings, False)
        )
    return views


def _figures(found: Comparison) -> list[Figure]:
    writer, headings, sets = SentenceWriter(found.terms), _headings(found), list(found.trials.values())
    ahead = _ahead(found)
    best = max(range(1, len(sets)), key=lambda place: (place in ahead, writer.met(sets[place])))
    change = changes_between(found.terms, found.rule_sets[0], found.rule_sets[best])[0]
    strong = {heading: each.strong for heading, each in zip(headings, sets, strict=True)}
    return [
        trials.change_figure(change, headings, sets, headings[best]),
        charts.portrait(writer, strong, "strong players", against_first=True),
    ]


PRESENTATION = Presentation(Comparison, make_tables, TABLE_NAMES, section)


def names(found: Comparison) -> list[str]:
    """Each rule set as a sentence calls it. One that was named by its settings is described instead."""
    sizes = {each.trial.setup.players for each in found.rule_sets}
    return told_apart([_name(each, len(sizes) > 1) for each in found.rule_sets])


def _headings(found: Comparison) -> list[str]:
    """The same, without the words that a column can do without."""
    return [capital(re.sub(r"^the (game (?=with))?| (game|edition)$", "", name)) for name in names(found)]


def _name(rule_set: NamedTrial, with_size: bool) -> str:
    name, setup = re.sub(r" \(\d\)$", "", rule_set.name), rule_set.trial.setup
    keys = {*setup.rules, *(variant.name for variant in setup.variants)}
    if rules.is_edition(name):
        return f"the {name.title()} edition"
    if name.lower() != "printed" and "=" not in name and not set(re.split(r"[,\s]+", name)) <= keys:
        return name
    changes = listed([*rules.unprinted(setup), *([f"{setup.players} players"] if with_size else [])])
    if setup.rules["edition"] != "spanish":
        return f"the {str(setup.rules['edition']).title()} edition{changes and f' with {changes}'}"
    return f"the game with {changes}" if changes else "the printed game"


def question(found: Comparison) -> str:
    first, *others = names(found)
    if len(others) == 1:
        return f"How does {others[0]} differ from {first}?"
    return f"How do {spelt(len(others))} other rule sets differ from {first}?"


def answer(found: Comparison) -> Answer:
    writer, (first, *others) = SentenceWriter(found.terms), names(found)
    caveats = [*default_play_caveats(found.trials.values()), *writer.season_caveats()]
    if len(others) > 1:
        return _of_many(found, caveats)
    [other], (usual, *elsewhere) = (
        others,
        changes_between(found.terms, found.rule_sets[0], found.rule_sets[1]),
    )
    box = rules.box_sentence(usual.before.setup, usual.after.setup)
    resized = rules.box_size(usual.before.setup) != rules.box_size(usual.after.setup)
    at = f"With {usual.after.setup.players} players it" if elsewhere else "It"
    reach = f"{at} meets {writer.of_the_targets(writer.met(usual.after))}."
    blanks = with_blanks(writer, usual.after)
    why = joined(score(usual, first, bool(elsewhere)), box)
    return Answer(
        f"{capital(other)} {_judged([usual, *elsewhere], first)}.",
        why,
        [*usual.paragraphs(), *at_other_sizes(usual, elsewhere)],
        [*writer.style_caveats(usual.after, f"in {other}, "), *caveats],
        gist=joined(
            reach if usual.shifts.mends else "",
            *_new_rules(usual),
            usual.gist(),
            blanks,
            left_elsewhere(usual, elsewhere),
            box if resized or rules.dropped(usual.before.setup, usual.after.setup) else "",
        )
        or why,
    )


def _new_rules(change: Change) -> list[str]:
    old = {variant.rule for variant in change.before.setup.variants}
    new = [
        f"The new rule: “{it.rule}”" for it in change.after.setup.variants if it.rule and it.rule not in old
    ]
    return [*new[:1], *change.new_cards()[:1]]


class _Standing(Enum):
    """Of a rule set against the first, as a sentence goes on from its name."""

    BETTER = "is better than {}"
    AT_A_PRICE = "is better than {}, at a price"
    MIXED = "is better in some ways, and worse in others"
    WORSE = "fixes nothing, and is worse than {}"
    STALLS = "does not work: its races stall"
    UNSETTLED = "cannot yet be judged against {}"
    DIFFERENT = "plays differently from {}, but is no better or worse by the targets"
    UNSURE = "shows no sure difference from {}, though more races might find one"
    ALIKE = "plays just like {}"


def _standing(changes: Sequence[Change]) -> _Standing:
    if any(
        it.after.under(play).stalls > it.before.under(play).stalls for it in changes for play in PlayLevel
    ):
        return _Standing.STALLS
    if any(not it.settled for each in changes for it in (*each.before.learnings, *each.after.learnings)):
        return _Standing.UNSETTLED
    changes = [*changes, *(each.for_titles for each in changes if each.for_titles)]
    gains, costs = (any(getattr(each, kind) for each in changes) for kind in ("gains", "costs"))
    if gains and costs:
        fixed, broken = (sum(len(getattr(it.shifts, kind)) for it in changes) for kind in ("mends", "breaks"))
        return _Standing.AT_A_PRICE if fixed > 2 * broken + 1 else _Standing.MIXED
    if gains:
        return _Standing.AT_A_PRICE if any(each.slips for each in changes) else _Standing.BETTER
    if costs:
        return _Standing.WORSE
    sizes = {
        it.size
        for each in changes
        for play in PlayLevel
        for it in each.after.under(play).changes
        if it.change
    }
    if Size.MATTERS in sizes:
        return _Standing.DIFFERENT
    return _Standing.UNSURE if Size.UNCLEAR in sizes else _Standing.ALIKE


def _judged(changes: Sequence[Change], first: str) -> str:
    return _standing(changes).value.format(first)


def _ahead(found: Comparison) -> list[int]:
    """The places of the rule sets that do best: of those judged better than the first, or else it alone."""
    writer = SentenceWriter(found.terms)
    standings = {
        place: _standing(changes_between(found.terms, found.rule_sets[0], each))
        for place, each in enumerate(found.rule_sets[1:], 1)
    }
    met = {
        place: writer.met(found.rule_sets[place].trial)
        for place, standing in standings.items()
        if standing in (_Standing.BETTER, _Standing.AT_A_PRICE)
    }
    if met:
        return [place for place in met if met[place] == max(met.values())]
    return [0] if {*standings.values()} <= {_Standing.WORSE, _Standing.STALLS} else []


def _of_many(found: Comparison, caveats: Sequence[str]) -> Answer:
    writer, called, ahead = SentenceWriter(found.terms), names(found), _ahead(found)
    best = [called[place] for place in ahead]
    if best:
        verbs = "does best, and meets" if len(best) == 1 else "do best, and meet"
        reach = writer.of_the_targets(writer.met(found.rule_sets[ahead[0]].trial))
        headline = f"{capital(listed(best))} {verbs} {reach}."
    else:
        headline = f"No rule set is clearly better than {called[0]}."
    more, gist = [], ""
    for name, other in zip(called[1:], found.rule_sets[1:], strict=True):
        usual, *elsewhere = changes_between(found.terms, found.rule_sets[0], other)
        costs = usual.bad_news
        points = [
            *usual.new_cards(),
            *(f"Better: {it}" for it in usual.told(usual.gains, wants=False)),
            *(f"Worse: {it}" for it in usual.told(costs)),
            *(f"Worse with {it.after.setup.players} players: {told}" for it in elsewhere
              for told in it.told(check for check in it.costs if check not in costs)),
            *([] if usual.gains or costs else usual.told(usual.differences([]), wants=False)),
            *filter(None, [with_blanks(writer, usual.after)]),
            *parts_of_changes(writer, usual.before, usual.after, [*usual.gains, *costs]),
            *(f"For the title: {told}" for each in usual.title_play() for told in each.points),
        ]  # fmt: skip
        box = rules.box_sentence(usual.before.setup, usual.after.setup)
        more.append(Paragraph(f"{capital(name)} {_judged([usual, *elsewhere], called[0])}.", box, points))
        gist = gist or (usual.gist() if name in best[:1] else "")
    why = f"The targets are judged for {whom(writer.terms.audience.plays)}."
    return Answer(headline, why, more, caveats, gist=gist or why)
