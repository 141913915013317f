"""A ranking, and each strategy against each field."""

from dataclasses import replace

from reports.sections.context import (
    INTERVALS,
    default_play_notes,
    method,
    scene,
    setting_lines,
    stall_warnings,
)
from reports.sections.document import Dots, Figure, Heat, Presentation, Section, TableView
from reports.studies.tournament.findings import TABLE_NAMES, Tournament, make_tables
from reports.tables.tidy import Tables
from reports.words.answer import Answer
from reports.words.digits import fair_share, plain, sign_of, value_of
from reports.words.phrases import WON, counted, joined
from reports.words.players import described

_WIDEST_MATRIX = 8  # as a table; a larger one is left to the heat map and the CSV
_RANKING = {
    "rank": "#",
    "strategy": "Strategy",
    "win_rate": "Wins",
    "champion_rate": "Titles",
    "points": "Points a race",
    "lead": "Lead over the next",
}


def section(found: Tournament, tables: Tables) -> Section:
    names, fair = [each.player.label for each in found.ranking], 1 / found.setup.players
    won, answer = WON[found.by], _answer(found)
    line_ups = counted(found.line_ups, "mixed table")
    effort = f"{counted(found.games, 'race')} at each of {line_ups} and in each duel."
    duels_title = f"Share of {won} won by one player against a field"
    views = [TableView("Ranking at mixed tables", tables["ranking"], _RANKING)]
    if len(names) <= _WIDEST_MATRIX:
        fields = {f"against_{place}": f"v. {place}" for place in range(1, len(names) + 1)}
        views.append(TableView(duels_title, tables["matrix"], {"strategy": "One of", **fields}, False))
    scores, duels = list(map(found.score, found.ranking)), [each.against_field for each in found.ranking]
    notes = [f"{INTERVALS} The leads' intervals hold for all pairs at once."]
    if found.sampled:
        notes.append(
            "The mixed tables are a random draw from all that there are, and the intervals allow for it."
        )
    return Section(
        question=f"Which strategy wins most {won}?",
        answer=replace(answer, caveats=default_play_notes(each.player for each in found.ranking)),
        scene=scene(found.setup),
        warnings=stall_warnings(found.unfinished_rate),
        setting=setting_lines(found.origin, found.setup, effort),
        views=views,
        figures=[
            Figure(
                "ranking",
                "Each sits at as many tables as the others, in shuffled chairs. Whiskers are 95% intervals.",
                [Dots(answer.headline.rstrip("."), f"{won} won", "%", names, {"": scores}, fair)],
            ),
            Figure(
                "matrix",
                f"{duels_title}. A fair share is {fair:.0%}.",
                [
                    Heat(
                        _hardest_field(found), "%", "one player of", "against a field of", names, names, duels
                    )
                ],
            ),
        ],
        notes=notes,
        players=described(each.player for each in found.ranking),
        method=method(found.origin, {"Rules": found.setup}, effort, [each.player for each in found.ranking]),
    )


def _hardest_field(found: Tournament) -> str:
    def best_against(place: int) -> float:
        return max((it.value for each in found.ranking if (it := each.against_field[place])), default=0.0)

    place = min(range(len(found.ranking)), key=best_against)
    field, most = found.ranking[place].player.label, plain(best_against(place), "%", side=1)
    return f"Against a field of {field}, no other strategy wins more than {most}"


PRESENTATION = Presentation(Tournament, make_tables, TABLE_NAMES, section)


def _answer(found: Tournament) -> Answer:
    first, second, last = found.ranking[0], found.ranking[1], found.ranking[-1]
    leader, runner_up, won = first.player.label, second.player.label, WON[found.by]
    best, next_best, worst = (value_of(found.score(each), "%") for each in (first, second, last))
    if found.unfinished_rate and found.unfinished_rate.value == 1:
        return Answer("No race was finished, so no strategy leads.")
    if first.lead and first.lead.value == 0:
        return Answer("No strategy leads.", f"{leader} and {runner_up} are level, with {best} of {won}.")
    clear = sign_of(first.lead) > 0
    return Answer(
        f"{leader} is best." if clear else f"{leader} leads, but not clearly.",
        joined(
            f"It wins {best} of {won}, where {fair_share(found.setup.players)}.",
            f"Next is {runner_up}, with {next_best}{'' if clear else ': luck could explain so small a gap'}.",
            "" if last is second else f"Last is {last.player.label}, with {worst}.",
        ),
    )
