"""A strategy before and after tuning."""

from dataclasses import replace

from reports.sections import context
from reports.sections.document import CommandLine, Dots, Figure, Presentation, Section, TableView, headed
from reports.studies.tune.findings import Tuning, make_tables, named_checks
from reports.tables.tidy import Tables
from reports.words.answer import Answer
from reports.words.digits import sign_of, value_of
from reports.words.language import capital, joined, say
from reports.words.phrases import rivals
from simulator.values import command_line


def section(found: Tuning, tables: Tables) -> Section:
    unit, goal, answer = "" if found.by == "points" else "%", say(f"axis.{found.by}"), _answer(found)
    effort = say("tuning.effort", n=found.games, races=found.check_games)
    names, checks = zip(*named_checks(found), strict=True)
    series = {
        say("column.untuned"): [it.before for it in checks],
        say("column.tuned"): [it.after for it in checks],
    }
    dots = Dots(answer.why or goal, goal, unit, names, series, 1 / found.setup.players if unit else None)
    both = headed(before="untuned", after="tuned")
    scores = TableView(
        say("fresh-deals", score=capital(goal)),
        tables["scores"],
        headed("against") | both | headed(gain="change"),
    )
    return Section(
        question=say("tuning", name=found.start.label),
        answer=replace(answer, caveats=context.default_play_notes([found.start])),
        scene=context.scene(found.setup),
        warnings=context.stalls_against(found.by_line_up or [found.overall]),
        setting=context.setting_lines(found.setup, effort),
        views=[scores, TableView(say("column.knobs"), tables["knobs"], headed("knob") | both, on_page=False)],
        brief=[scores],
        figures=[Figure("gain", say("tuning.caption"), [dots])],
        notes=[say("intervals")],
        hints=[CommandLine(command_line(["--strategies", found.tuned.spec]))],
        players=context.described([found.start]),
        method=context.method(found.origin, found.setup, effort, [found.start, found.tuned]),
    )


PRESENTATION = Presentation(Tuning, make_tables, section)


def _answer(found: Tuning) -> Answer:
    check, unit = found.overall, "" if found.by == "points" else "%"
    if check.unfinished_rate and check.unfinished_rate.value == 1:
        return Answer(say("tuning.none-finished"))
    before, after = (value_of(each, unit) for each in (check.before, check.after))
    slots = {"rivals": rivals(check.against), "by": found.by}
    if found.tuned.parameters == found.start.parameters:
        return Answer(
            say("tuning.no-better"), say("tuning.gets", name=found.start.label, n=before, was="", **slots)
        )
    edge = sign_of(check.gain)
    was = say("was", n=say("rate", n=before) if unit else before, up=check.after.value > check.before.value)
    told = say("tuning.gets", name=say("tuning.player"), n=after, was=f" {was}", **slots)
    return Answer(
        say("tuning.edge", edge=edge),
        joined(told, "" if edge else say("tuning.luck")),
        is_yes_or_no=edge != 0,
    )
