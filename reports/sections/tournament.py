"""A ranking, and each strategy against each field."""

from reports.findings.tournament import Tournament
from reports.sections.context import INTERVALS, habit_notes, method, setting_lines, stall_warnings
from reports.sections.document import Dots, Exhibit, Figure, Heat, Presentation, Section
from reports.tables.table import Tables
from reports.tables.tournament import NAMES, make_tables
from reports.words.digits import value_of
from reports.words.phrases import counted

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
    won = "races" if found.by == "wins" else "titles"
    line_ups = counted(found.line_ups, "mixed table")
    effort = f"{counted(found.games, 'race')} at each of {line_ups} and in each duel."
    ranking_title, duels_title = (
        "Ranking at mixed tables",
        f"Share of {won} won by one player against a field",
    )
    exhibits = [Exhibit(ranking_title, tables["ranking"], _RANKING)]
    if len(names) <= _WIDEST_MATRIX:
        fields = {f"against_{place}": f"v. {place}" for place in range(1, len(names) + 1)}
        exhibits.append(Exhibit(duels_title, tables["matrix"], {"strategy": "One of", **fields}))
    scores, duels = list(map(found.score, found.ranking)), [each.against_field for each in found.ranking]
    notes = [f"{INTERVALS} The leads' intervals hold for all pairs at once."]
    if found.sampled:
        notes.append(
            "The mixed tables are a random draw from all that there are, and the intervals allow for it."
        )
    return Section(
        question=f"Which strategy wins most {won}?",
        answer=_answer(found, won),
        warnings=stall_warnings(found.unfinished_rate),
        setting=setting_lines(found.origin, found.setup, effort),
        exhibits=exhibits,
        figures=[
            Figure(
                "ranking",
                "Each sits at as many tables as the others, in shuffled chairs. Whiskers are 95% intervals.",
                [Dots(ranking_title, f"{won} won", "%", names, {"": scores}, fair)],
            ),
            Figure(
                "matrix",
                f"One of a row's strategy, at a table of the column's. A fair share is {fair:.0%}.",
                [Heat(duels_title, "%", "one player of", "against a field of", names, names, duels)],
            ),
        ],
        notes=[*habit_notes(each.player for each in found.ranking), *notes],
        method=method(found.origin, {"Rules": found.setup}, effort, [each.player for each in found.ranking]),
    )


def _answer(found: Tournament, won: str) -> str:
    first, second, last = found.ranking[0], found.ranking[1], found.ranking[-1]
    if found.unfinished_rate and found.unfinished_rate.value == 1:
        return "No race was finished, so no strategy leads."
    if first.lead and first.lead.value == 0:
        level = f"{first.player.label} and {second.player.label} are level"
        return f"No strategy leads: {level}, with {value_of(found.score(first), '%')} of {won}."
    clear = first.lead is not None and first.lead.low is not None and first.lead.low > 0
    answer = (
        f"{first.player.label} {'is best' if clear else 'leads'}, with {value_of(found.score(first), '%')} "
        f"of {won} where a fair share is {1 / found.setup.players:.0%}, "
        f"{'clearly' if clear else 'but not clearly'} "
        f"ahead of {second.player.label} ({value_of(found.score(second), '%')})."
    )
    if last is not second:
        answer += f" {last.player.label} comes last, with {value_of(found.score(last), '%')}."
    return answer


PRESENTATION = Presentation(Tournament, make_tables, NAMES, section)
