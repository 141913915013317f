"""A ranking, and each strategy against each field."""

from reports.sections.document import Dots, Figure, Heat, Measured, Section, Table
from reports.sections.words import INTERVALS, Data, counted, method, setting_lines, stall_warnings, value_of

_WIDEST_MATRIX = 8  # as a table; a larger one is left to the heat map and the CSV


def section(data: Data) -> Section:
    ranking, fair = data["ranking"], 1 / data["rules"]["players"]
    names = [each["strategy"] for each in ranking]
    score, won = ("win_rate", "races") if data["by"] == "wins" else ("champion_rate", "titles")
    tables = counted(data["tables"], "mixed table")
    effort = f"{counted(data['games'], 'race')} at each of {tables} and in each duel."
    first, second = ranking[:2]
    clear = first["lead"] and first["lead"].low is not None and first["lead"].low > 0
    answer = (
        f"{first['strategy']} {'is best' if clear else 'leads'}, with {value_of(first[score], '%')} "
        f"of {won} where a fair share is {fair:.0%}, {'clearly' if clear else 'but not clearly'} "
        f"ahead of {second['strategy']} ({value_of(second[score], '%')})."
    )
    if len(ranking) > 2:
        answer += f" {names[-1]} comes last, with {value_of(ranking[-1][score], '%')}."
    rows = [
        [
            place,
            each["strategy"],
            *(
                Measured(each[name], unit)
                for name, unit in (("win_rate", "%"), ("champion_rate", "%"), ("points", ""))
            ),
            each["lead"] and Measured(each["lead"], "%", signed=True),
        ]
        for place, each in enumerate(ranking, 1)
    ]
    columns = {"rank": "#", "strategy": "Strategy", "win_rate": "Wins", "champion_rate": "Titles"}
    columns |= {"points": "Points a race", "lead": "Lead over the next"}
    matrix = [
        [f"{place}. {each['strategy']}", *(cell and Measured(cell, "%") for cell in each["against_field"])]
        for place, each in enumerate(ranking, 1)
    ]
    fields = {
        "strategy": "One of",
        **{f"against_{place}": f"v. {place}" for place in range(1, len(names) + 1)},
    }
    title = f"Share of {won} won by one player against a field"
    duels = [each["against_field"] for each in ranking]
    return Section(
        question=f"Which strategy wins most {won}?",
        answer=answer,
        warnings=stall_warnings(data["unfinished_rate"]),
        setting=setting_lines(data, effort),
        tables=[
            Table("ranking", "Ranking at mixed tables", columns, rows),
            Table("matrix", title, fields, matrix, shown=len(names) <= _WIDEST_MATRIX),
        ],
        figures=[
            Figure(
                "ranking",
                "Each sits at as many tables as the others, in shuffled chairs. Whiskers are 95% intervals.",
                [
                    Dots(
                        "Ranking at mixed tables",
                        f"{won} won",
                        "%",
                        names,
                        {"": [e[score] for e in ranking]},
                        fair,
                    )
                ],
            ),
            Figure(
                "matrix",
                f"One of a row's strategy, at a table of the column's. A fair share is {fair:.0%}.",
                [Heat(title, "%", "one player of", "against a field of", names, names, duels)],
            ),
        ],
        notes=[f"{INTERVALS} The leads' intervals hold for all pairs at once."],
        method=method(data, effort, ranking),
    )
