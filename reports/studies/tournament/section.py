"""A ranking, and each strategy against each field."""

from dataclasses import replace

from reports.sections import context
from reports.sections.document import Dots, Figure, Heat, Presentation, Section, TableView, headed
from reports.studies.tournament.findings import Tournament, make_tables
from reports.tables.tidy import Tables
from reports.words.answer import Answer
from reports.words.digits import fair_share, plain, sign_of, value_of
from reports.words.language import joined, say

_WIDEST_MATRIX = 8  # as a table; a larger one is left to the heat map and the CSV


def section(found: Tournament, tables: Tables) -> Section:
    players, fair, answer = [each.player for each in found.ranking], 1 / found.setup.players, _answer(found)
    names, effort = (
        [each.label for each in players],
        say("tournament.effort", n=found.games, tables=found.line_ups),
    )
    ranking = {"rank": "#"} | headed("strategy", "win_rate", "champion_rate", "points", "lead")
    views = [TableView(say("tournament.ranking"), tables["ranking"], ranking)]
    if len(names) <= _WIDEST_MATRIX:
        fields = {f"against_{place}": say("column.versus", n=place) for place in range(1, len(names) + 1)}
        views.append(
            TableView(say("duels", by=found.by), tables["matrix"], headed(strategy="one-of") | fields, False)
        )
    scores, duels = list(map(found.score, found.ranking)), [each.against_field for each in found.ranking]
    dots = Dots(answer.headline, say(f"axis.{found.by}"), "%", names, {"": scores}, fair)
    heat = Heat(_hardest_field(found), "%", say("axis.one-of"), say("axis.field"), names, names, duels)
    return Section(
        question=say("tournament", by=found.by),
        answer=replace(answer, caveats=context.default_play_notes(players)),
        scene=context.scene(found.setup),
        warnings=context.stall_warnings(found.unfinished_rate),
        setting=context.setting_lines(found.setup, effort),
        views=views,
        brief=views[:1],
        figures=[
            Figure("ranking", say("tournament.caption"), [dots]),
            Figure(
                "matrix", joined(say("duels.caption", by=found.by), fair_share(found.setup.players)), [heat]
            ),
        ],
        notes=[
            joined(say("intervals"), say("tournament.leads")),
            *[say("tournament.sampled")] * found.sampled,
        ],
        hints=context.stall_hints([found.unfinished_rate]),
        players=context.described(players),
        method=context.method(found.origin, found.setup, effort, players),
    )


def _hardest_field(found: Tournament) -> str:
    def best_against(place: int) -> float:
        return max((it.value for each in found.ranking if (it := each.against_field[place])), default=0.0)

    place = min(range(len(found.ranking)), key=best_against)
    field, most = found.ranking[place].player.label, plain(best_against(place), "%", side=1)
    return say("duels.hardest", name=field, rate=most)


PRESENTATION = Presentation(Tournament, make_tables, section)


def _answer(found: Tournament) -> Answer:
    first, second, last = found.ranking[0], found.ranking[1], found.ranking[-1]
    leader, runner_up, by = first.player.label, second.player.label, found.by
    best, next_best, worst = (value_of(found.score(each), "%") for each in (first, second, last))
    if found.unfinished_rate and found.unfinished_rate.value == 1:
        return Answer(say("leader.none-finished"))
    if first.lead and first.lead.value == 0:
        return Answer(say("leader.none"), say("leader.level", name=leader, other=runner_up, rate=best, by=by))
    clear = sign_of(first.lead) > 0
    return Answer(
        say("leader", name=leader, clear=clear),
        joined(
            say("leader.wins", rate=best, by=by),
            fair_share(found.setup.players),
            say("leader.next", name=runner_up, rate=next_best, clear=clear),
            "" if last is second else say("leader.last", name=last.player.label, rate=worst),
        ),
    )
