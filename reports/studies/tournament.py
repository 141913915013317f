"""A ranking of strategies, and each one against each field."""

from dataclasses import dataclass, field, replace

from reports.findings.common import IF_SET, INLINE, Findings, Player, Setup, json_key
from reports.sections import context
from reports.sections.document import Dots, Figure, Grid, Heat, Presentation, Section, headed
from reports.tables.tidy import Measured, Row, TidyTable
from reports.words.answer import Answer
from reports.words.digits import fair_share, plain, sign_of, value_of
from reports.words.language import joined, say
from simulator.stats.estimates import Estimate

_WIDEST_MATRIX = 8  # as a table; a larger one is left to the heat map and the CSV


@dataclass(frozen=True, kw_only=True)
class Ranked:
    player: Player = field(metadata=INLINE)
    win_rate: Estimate | None
    champion_rate: Estimate | None
    points: Estimate | None
    lead: Estimate | None  # over the next in the ranking
    against_field: tuple[Estimate | None, ...]  # alone among each of the others, in ranking order


@dataclass(frozen=True, kw_only=True)
class Tournament(Findings):
    setup: Setup = field(metadata=INLINE)
    by: str  # "wins" or "titles"
    games: int  # at each mixed table
    duel_games: int | None = field(default=None, metadata=IF_SET)  # None is as many
    line_ups: int = field(metadata=json_key("tables"))  # the mixed ones
    sampled: bool = False  # there were too many to play them all
    ranking: tuple[Ranked, ...]
    unfinished_rate: Estimate | None

    def score(self, ranked: Ranked) -> Estimate | None:
        """The figure that the ranking goes by."""
        return ranked.win_rate if self.by == "wins" else ranked.champion_rate


def make_tables(found: Tournament) -> list[TidyTable]:
    ranking: list[Row] = [
        {
            "rank": place,
            "strategy": ranked.player.label,
            "win_rate": Measured(ranked.win_rate, "%"),
            "champion_rate": Measured(ranked.champion_rate, "%"),
            "points": Measured(ranked.points),
            "lead": Measured(ranked.lead, "%", signed=True) if ranked.lead else None,
        }
        for place, ranked in enumerate(found.ranking, 1)
    ]
    matrix: list[Row] = [
        {
            "strategy": f"{place}. {ranked.player.label}",
            **{
                f"against_{field}": Measured(score, "%") if score else None
                for field, score in enumerate(ranked.against_field, 1)
            },
            "rank": place,
        }
        for place, ranked in enumerate(found.ranking, 1)
    ]
    duels: list[Row] = [
        {"strategy": ranked.player.label, "field": field.player.label, "score": Measured(score, "%")}
        for ranked in found.ranking
        for field, score in zip(found.ranking, ranked.against_field, strict=True)
        if field is not ranked
    ]
    return [TidyTable("ranking", ranking), TidyTable("matrix", matrix), TidyTable("duels", duels)]


def section(found: Tournament) -> Section:
    players = [ranked.player for ranked in found.ranking]
    names = [player.label for player in players]
    answer = _answer(found)
    effort = say(
        "tournament.effort", n=found.games, tables=found.line_ups, duel=found.duel_games or found.games
    )
    ranking, matrix, _ = make_tables(found)
    headings = {"rank": "#"} | headed("strategy", "win_rate", "champion_rate", "points", "lead")
    views = [Grid.of(say("tournament.ranking"), ranking.rows, headings)]
    if len(names) <= _WIDEST_MATRIX:
        fields = {f"against_{place}": say("column.versus", n=place) for place in range(1, len(names) + 1)}
        views.append(
            Grid.of(say("duels", by=found.by), matrix.rows, headed(strategy="one-of") | fields, False)
        )
    scores = {"": list(map(found.score, found.ranking))}
    dots = Dots(answer.headline, say(f"axis.{found.by}"), "%", names, scores, 1 / found.setup.players)
    duels = [ranked.against_field for ranked in found.ranking]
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
        scores = (ranked.against_field[place] for ranked in found.ranking)
        return max((score.value for score in scores if score), default=0.0)

    place = min(range(len(found.ranking)), key=best_against)
    field, most = found.ranking[place].player.label, plain(best_against(place), "%", side=1)
    return say("duels.hardest", name=field, rate=most)


def _answer(found: Tournament) -> Answer:
    first, second, last = found.ranking[0], found.ranking[1], found.ranking[-1]
    leader, runner_up, by = first.player.label, second.player.label, found.by
    best, next_best, worst = (value_of(found.score(ranked), "%") for ranked in (first, second, last))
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


PRESENTATION = Presentation(Tournament, make_tables, section)
