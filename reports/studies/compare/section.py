"""Rule sets side by side."""

from dataclasses import replace

from reports.findings.common import Findings
from reports.findings.trials import Check, PlayLevel, Size
from reports.sections import charts, context, scorecards, trials
from reports.sections.document import Figure, Grid, Presentation, Recommendation, Section, TableView
from reports.studies.compare.answer import ahead_of_the_rest, answer, judged, names, question
from reports.studies.compare.findings import Comparison, differences_name, make_tables
from reports.tables.tidy import Tables, TidyTable
from reports.words import rules
from reports.words.answer import Answer
from reports.words.changes import changes_between, left_elsewhere
from reports.words.language import joined, say, sentence
from reports.words.learning import unsettled_first
from reports.words.phrases import heading_for, where, whom
from reports.words.targets import SentenceWriter, default_play_caveats
from simulator.values import tidy


def section(found: Comparison, tables: Tables) -> Section:
    terms, sets, first, writer = found.terms, found.trials, found.rule_sets[0], SentenceWriter(found.terms)
    played = [trial for each in found.at_every_size.values() for trial in each]
    effort, title = trials.effort(played), scorecards.titled(first.trial.setup.players)
    columns = list(zip(names(found, as_headings=True), sets.values(), strict=True))
    at_every_size = list(zip(names(found), found.at_every_size.values(), strict=True))
    by_size = [scorecards.by_size(writer, *each) for each in at_every_size]
    slips = [it for other in found.rule_sets[1:] for it in changes_between(terms, first, other)[0].slips]
    return Section(
        question=question(found),
        answer=unsettled_first(answer(found), trials.learnings(played)),
        warnings=trials.warnings(terms, trials.located(at_every_size)),
        scene=context.scene(first.trial.setup, (it.setup.players for it in played), "scene.from"),
        setting=[
            *(
                f"{name}: {context.rules_line(it.setup)} {context.cards_line(it.setup)}"
                for name, it in sets.items()
            ),
            *context.wordings(each.setup for each in sets.values()),
            effort,
        ],
        changes=_changes(found),
        views=[
            scorecards.side_by_side(writer, title, columns),
            *(by_size[1:] if first.other_sizes else []),
            *(replace(by_size[0], on_page=False) for _ in first.other_sizes[:1]),
            *_differences(found, tables),
        ],
        brief=[scorecards.in_short(writer, title, columns, slips)],
        figures=_figures(found),
        hints=trials.hints(terms, played),
        scorecard=by_size[0],
        terms=trials.meanings(terms),
        players=trials.who_plays(terms, played),
        method=trials.method(found.origin, terms, {name: it.setup for name, it in columns}, effort, played),
    )


def recommendation(found: Findings, name: str) -> Recommendation | None:
    """Of the rule set of that name, if these findings set it against another."""
    if not isinstance(found, Comparison) or tidy(name) not in (tried := [*map(tidy, found.trials)])[1:]:
        return None
    place = tried.index(tidy(name), 1)
    writer, called, headings = SentenceWriter(found.terms), names(found), names(found, as_headings=True)
    usual, *elsewhere = changes = changes_between(found.terms, found.rule_sets[0], found.rule_sets[place])
    before, after = usual.before, usual.after
    new_rules = [row.after for row in rules.rule_changes(before.setup, after.setup)]
    lengths = [Check("minutes", play) for play in PlayLevel if "minutes" in found.terms.glossary]
    columns = [(headings[0], before), (headings[place], after)]
    meets = sentence("meets", where=where(players=after.setup.players), targets=writer.targets_met(after))
    verdict = unsettled_first(Answer(judged(changes, called[place], called[0])), after.learnings).headline
    return Recommendation(
        after.setup,
        say("recommend", name=called[place]),
        [*rules.box_steps(before.setup, after.setup), *new_rules],
        scorecards.in_short(
            writer, say("recommend.effect", n=after.setup.players), columns, [*usual.slips, *lengths]
        ),
        joined(verdict, meets, left_elsewhere(usual, elsewhere)),
        [
            *writer.style_caveats(before, say("where.under", name=called[0])),
            *writer.style_caveats(after, say("where.under", name=called[place])),
            *default_play_caveats([after]),
        ],
    )


def _changes(found: Comparison) -> list[Grid]:
    (first, *others), headings, grids = found.rule_sets, names(found, as_headings=True), []
    for heading, other in zip(headings[1:], others, strict=True):
        whose = heading if len(others) > 1 else ""
        grids += scorecards.before_and_after(
            first.trial.setup, other.trial.setup, [headings[0], heading], whose
        )
    return grids


def _differences(found: Comparison, tables: Tables) -> list[TableView]:
    """What no target watches."""
    writer, (first, *others), views = SentenceWriter(found.terms), names(found, as_headings=True), []
    for place, other in enumerate(others, 2):
        rows = [
            {**row, "metric": writer.name(str(row["metric_id"]))}
            | {
                "casual_change": row["casual_change"]
                if row["casual_size"] is not Size.SMALL
                else say("small")
            }
            for row in tables[f"main_{differences_name(place)}"].rows
            if row["metric_id"] not in found.terms.bands
        ]
        headings = {
            "metric": heading_for(PlayLevel.STRONG),
            "first": first,
            "other": other,
            "change": say("column.change"),
        }
        headings["casual_change"] = say("column.casual-change")
        views.append(TableView(say("other-changes"), TidyTable("", rows), headings, False))
    return views


def _figures(found: Comparison) -> list[Figure]:
    writer, headings, sets = (
        SentenceWriter(found.terms),
        names(found, as_headings=True),
        list(found.trials.values()),
    )
    ahead = ahead_of_the_rest(found)
    best = max(range(1, len(sets)), key=lambda place: (place in ahead, writer.met(sets[place])))
    change = changes_between(found.terms, found.rule_sets[0], found.rule_sets[best])[0]
    strong = {heading: each.strong for heading, each in zip(headings, sets, strict=True)}
    return [
        trials.change_figure(change, headings, sets, headings[best]),
        charts.portrait(writer, strong, whom(PlayLevel.STRONG), against_first=True),
    ]


PRESENTATION = Presentation(Comparison, make_tables, section)
