"""What `balance`, `compare` and `suggest` have to say, with its tables and charts."""

from dataclasses import replace

from reports.findings.common import Findings
from reports.findings.verdicts import Assessment
from reports.sections import context, scorecards
from reports.sections import evidence as around
from reports.sections.document import CommandLine, Grid, Presentation, Recommendation, Section
from reports.studies.assessment.answer import Points, answer, caveats, main_point
from reports.studies.assessment.charts import figures, largest_effects
from reports.studies.assessment.headline import changed_to, names_of, opening, question, standing_of, topic
from reports.tables.evidence import tables_of
from reports.words import rules
from reports.words.digits import with_unit
from reports.words.language import capital, joined, listed, say, sentence
from reports.words.phrases import assignments, where
from simulator.values import tidy

_MOST_ROWS = 4  # of figures in a short answer


def section(found: Assessment) -> Section:
    evidence, verdict = found.evidence, found.verdict
    present, subject = evidence.present.name, verdict.subject
    setup = evidence.setup(present)
    names = names_of(found)
    spoken_of = [name for name in names if not found.swept or name in (present, subject)]
    points = Points.of(found, subject)
    the_map = _map(found)
    sizes = [size for players in evidence.sizes for size in evidence.sizes_played(players)]
    effort = joined(
        say("search.effort", n=found.search.tried) if found.search else "", around.effort(evidence)
    )
    setups = {opening(found, name): evidence.setup(name) for name in spoken_of} if subject else setup
    is_untrained = found.origin.provisional and any(map(evidence.is_rough, spoken_of))
    return Section(
        question=question(found),
        answer=answer(found),
        warnings=[
            *([say("not-yet-trained")] if is_untrained else []),
            *around.warnings(evidence, {name: names[name] if subject else "" for name in spoken_of}),
        ],
        scene=context.scene(setup, sizes, "scene" if found.origin.study == "balance" else "scene.from"),
        setting=_setting(found, effort),
        changes=[] if found.swept or not subject else _what_changes(found, subject),
        views=[the_map, *_scorecards(found, spoken_of)],
        brief=[the_map, _chief_figures(found, subject, points)],
        figures=figures(found, points),
        notes=_notes(found),
        hints=[*_hints(found), *around.hints(evidence)],
        scorecard=scorecards.map_of_misses(
            evidence, present, sentence("map.of-misses", name=rules.game(setup))
        ),
        only_for=setup if found.swept or found.search or (not subject and rules.unprinted(setup)) else None,
        terms=around.meanings(evidence),
        players=around.who_plays(evidence),
        method=around.method(found.origin, evidence, setups, effort),
    )


def _map(found: Assessment, subject: str | None = None) -> Grid:
    """A check-up has no change to show, so its map shows what the groups miss."""
    evidence, names = found.evidence, names_of(found)
    present = evidence.present.name
    if (subject := subject or found.verdict.subject) is None:
        return scorecards.map_of_misses(evidence, present, say("map.misses"))
    title = say("map", name=opening(found, subject), first=names[present])
    return scorecards.map_of_changes(evidence, subject, title)


def _chief_figures(found: Assessment, subject: str | None, points: Points) -> Grid:
    changed = [*points.gains, *points.costs]
    told = {point.figure.metric for point in changed}
    unchanged = [fault for fault in points.faults if fault.figure.metric not in told]
    chief = list(
        dict.fromkeys(
            [*points.gains[:1], *points.costs[:1], *points.faults[:1], *points.costs, *changed, *unchanged]
        )
    )
    headings = names_of(found, short=True)
    columns = {name: headings[name] for name in (found.evidence.present.name, subject) if name}
    return scorecards.chief_figures(found.evidence, chief[:_MOST_ROWS], columns, say("chief-figures"))


def _scorecards(found: Assessment, spoken_of: list[str]) -> list[Grid]:
    """A page has room for the usual table size only."""
    evidence, headings = found.evidence, names_of(found, short=True)
    columns = {name: headings[name] for name in spoken_of}
    grids = []
    for players in sorted(evidence.sizes, key=lambda players: players != evidence.usual_size):
        grid = scorecards.scorecard(evidence, players, columns, say("scorecard", n=_tables(found, players)))
        grids.append(replace(grid, on_page=players == evidence.usual_size))
    if found.swept:
        return [*grids, _every_value(found)]
    title = say("other-metrics", n=_tables(found, evidence.usual_size))
    others = scorecards.scorecard(evidence, evidence.usual_size, columns, title, with_targets=False)
    return [*grids, replace(others, on_page=False)]


def _tables(found: Assessment, players: int) -> str:
    return listed(map(str, found.evidence.sizes_played(players)), "or")


def _every_value(found: Assessment) -> Grid:
    evidence, headings = found.evidence, names_of(found, short=True)
    rows = []
    for standing in sorted(found.verdict.standings, key=lambda it: evidence.rule_set(it.rule_set).distance):
        name = standing.rule_set
        closed = with_unit(str(round(100 * standing.share)), "%")
        rough = say("every-value.rough") if evidence.is_rough(name) else ""
        rows.append([headings[name], say(f"reach-name.{standing.reach.name.lower()}"), closed, rough])
    columns = [capital(topic(found, form="noun")), say("every-value.reach"), say("every-value.gap"), ""]
    return Grid(say("every-value"), columns, rows, on_page=False)


def _setting(found: Assessment, effort: str) -> list[str]:
    evidence = found.evidence
    if found.origin.study != "compare":
        return context.setting_lines(evidence.setup(evidence.present.name), effort)
    setups = {name: evidence.setup(name) for name in names_of(found)}
    lines = [f"{name}: {context.rules_line(it)} {context.cards_line(it)}" for name, it in setups.items()]
    return [*lines, *context.wordings(setups.values()), effort]


def _what_changes(found: Assessment, subject: str) -> list[Grid]:
    evidence, headings = found.evidence, names_of(found, short=True)
    present = evidence.present.name
    others = [subject] if found.search else list(headings)[1:]
    return [
        grid
        for other in others
        for grid in scorecards.before_and_after(
            evidence.setup(present),
            evidence.setup(other),
            [headings[present], headings[other]],
            headings[other] * (len(others) > 1),
        )
    ]


def _notes(found: Assessment) -> list[str]:
    """The values of a sweep that could never be advised."""
    evidence = found.evidence
    reasons = {
        "no-game": [it.name for it in evidence.alternatives if it.fault],
        "not-advised": [it.name for it in evidence.alternatives if it.barred],
    }
    return [
        sentence(reason, where=where(listed((changed_to(found, name) for name in names), "or")))
        for reason, names in reasons.items()
        if names
    ]


def _hints(found: Assessment) -> list[str]:
    evidence, verdict = found.evidence, found.verdict
    told: list[str] = list(dict.fromkeys(it.fault for it in evidence.alternatives if it.fault))
    if found.search:
        for name, heading in list(names_of(found, short=True).items())[1:]:
            line = f"{heading}: {assignments(evidence.rule_set(name).settings)}"
            told.append(CommandLine(line) if name == verdict.advised else line)
        told.append(say("search.allowed", n=found.search.most_changes, keys=", ".join(found.search.allow)))
    elif found.origin.study == "balance" and Points.of(found, verdict.subject).faults:
        told.append(say("hint.suggest"))
    return told


def recommendation(found: Findings, name: str) -> Recommendation | None:
    """Of the rule set of that name, if these findings are of a `compare` that sets it against another."""
    if not isinstance(found, Assessment) or found.origin.study != "compare":
        return None
    evidence = found.evidence
    subject = next((it.name for it in evidence.alternatives if tidy(it.name) == tidy(name)), None)
    if subject is None:
        return None
    before, after = evidence.setup(evidence.present.name), evidence.setup(subject)
    points = Points.of(found, subject)
    why = joined(
        standing_of(found, subject),
        *(say("main.better", what=gain.gist) for gain in points.gains[:1]),
        main_point("worse", points.costs[0]) if points.costs else say("no-cost"),
        *(joined(main_point("remains", fault), fault.groups) for fault in points.faults[:1]),
    )
    return Recommendation(
        after,
        say("recommend", name=names_of(found)[subject]),
        [*rules.box_steps(before, after), *(row.after for row in rules.rule_changes(before, after))],
        largest_effects(found, points),
        _map(found, subject),
        why,
        caveats(found, subject),
    )


PRESENTATION = Presentation(
    Assessment, lambda found: tables_of(found.evidence, found.verdict, found.swept), section
)
