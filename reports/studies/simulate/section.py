"""One line-up's win rates, race lengths and season scores."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from reports.findings.common import CardUse
from reports.sections import charts, context
from reports.sections.document import Dots, Figure, Grid, Presentation, Section, headed
from reports.studies.simulate.findings import EntrantScores, Simulation, make_tables
from reports.tables.tidy import Measured, Row
from reports.words.answer import Answer, Paragraph
from reports.words.digits import exact, plain, share, sign_of, value_of
from reports.words.language import all_of, joined, listed, say
from reports.words.metrics import name_of
from reports.words.phrases import card_name, table_sizes, told_apart
from simulator.stats.metrics import ALWAYS_COUNTED


def section(found: Simulation) -> Section:
    return _of_several_sizes(found) if found.other_sizes else _of_one_size(found)


def _of_several_sizes(found: Simulation) -> Section:
    """Lead with a row for each table size, and follow it with all that each size would say alone."""
    sizes = found.by_size
    parts = {players: _of_one_size(size) for players, size in sizes.items()}

    def at(players: int, text: str) -> str:
        return say("simulation.at-size", n=players, text=text)

    def titled(players: int, grids: Sequence[Grid]) -> list[Grid]:
        return [replace(grid, title=at(players, grid.title)) for grid in grids]

    def once(lines: Iterable[Sequence[str]]) -> list[str]:
        return list(dict.fromkeys(chain.from_iterable(lines)))

    summary = _summary(sizes)
    answers = [
        Paragraph(at(players, part.answer.headline), part.answer.why) for players, part in parts.items()
    ]
    figures = [
        replace(
            figure,
            name=f"{figure.name}-{players}-players",
            charts=[replace(chart, title=at(players, chart.title)) for chart in figure.charts],
        )
        for players, part in parts.items()
        for figure in part.figures
    ]
    setups = {say("rule-players.with", n=players): size.setup for players, size in sizes.items()}
    entrants = [entrant.player for size in sizes.values() for entrant in size.entrants]
    return Section(
        question=say("simulation.several", sizes=table_sizes(sizes)),
        answer=Answer(
            _winner_at_every_size(sizes), more=answers, caveats=context.default_play_notes(entrants)
        ),
        scene=context.scene(found.setup, sizes),
        warnings=[at(players, warning) for players, part in parts.items() for warning in part.warnings],
        setting=once(part.setting for part in parts.values()),
        views=[summary, *(grid for players, part in parts.items() for grid in titled(players, part.views))],
        brief=[summary],
        figures=figures,
        notes=[say("intervals")],
        hints=once(part.hints for part in parts.values()),
        players=context.described(entrants),
        method=context.method(found.origin, setups, say("simulation.effort-each", n=found.games), entrants),
    )


def _summary(sizes: Mapping[int, Simulation]) -> Grid:
    rows: list[Row] = []
    for players, size in sizes.items():
        best = _clear_winner(size)
        rows.append(
            {
                "players": players,
                "best": f"{best.player.label}, {value_of(best.win_rate, '%')}" if best else None,
                "first": Measured(size.seats[0].win_rate, "%"),
                "last": Measured(size.seats[-1].win_rate, "%"),
                "turns": Measured(size.metrics["turns_each"]),
            }
        )
    headings = all_of("simulation-column")
    if not any(row["best"] for row in rows):
        del headings["best"]
    return Grid.of(say("simulation.sizes"), rows, headed("players") | headings)


def _winner_at_every_size(sizes: Mapping[int, Simulation]) -> str:
    labels = {entrant.player.label for size in sizes.values() for entrant in size.entrants}
    if len(labels) == 1:
        return say("winner.all-alike", name=labels.pop())
    winners = {best and best.player.label for best in map(_clear_winner, sizes.values())}
    if len(winners) == 1 and None not in winners:
        return say("winner.everywhere", name=winners.pop())
    return say("winner.not-everywhere")


def _of_one_size(found: Simulation) -> Section:
    effort = say("simulation.effort", n=found.games)
    players = [entrant.player for entrant in found.entrants]
    tables = {table.name: table for table in make_tables(found)}

    def view(name: str, headings: Mapping[str, str], label: str = "", on_page: bool = True) -> Grid:
        """`label` is a column that names each row's metric."""
        rows = tables[name].rows
        for row in rows if label else ():
            metric = str(row["metric_id"])
            row[label] = name_of(metric, found.glossary[metric])
        return Grid.of(say(f"simulation.{name}"), rows, headings, on_page)

    views = [
        view("entrants", headed("strategy", "win_rate", "points", "champion_rate", "season_score")),
        view("seats", headed("seat", "win_rate", "over_fair_share"), on_page=False),
        view("length", {"length": " "} | headed("mean", "p10", "median", "p90"), "length", False),
        view("rates", {name: name_of(name, found.glossary[name]) for name in tables["rates"].columns}),
    ]
    brief = views[:1]
    if found.cards or found.glossary.keys() - set(ALWAYS_COUNTED):  # they were asked for
        brief.append(view("metrics", headed("label", "value"), "label"))
        views.append(brief[-1])
    if "entrant_metrics" in tables:
        views.append(view("entrant_metrics", headed("label", "entrant", "strategy", "value"), "label"))
    if found.cards:
        dealt = headed("card", "laid") | {"0": say("column.dealt-none"), "1": "1", "2": "2", "3": "3+"}
        views.append(Grid.of(say("column.cards"), _card_use(found.cards), dealt))
    unfinished = found.metrics["unfinished_rate"]
    return Section(
        question=say("simulation", n=found.setup.players),
        answer=replace(_answer(found), caveats=[*context.default_play_notes(players), *_stored_notes(found)]),
        scene=context.scene(found.setup),
        warnings=context.stall_warnings(unfinished)
        + context.full_hand_warnings(found.metrics.get("full_hands") if found.setup.variants else None),
        setting=context.setting_lines(found.setup, effort),
        views=views,
        brief=brief,
        figures=_figures(found),
        notes=[say("intervals")],
        hints=context.stall_hints([unfinished]),
        players=context.described(players),
        method=context.method(
            found.origin, found.setup, joined(effort, say("simulation.seasons", n=found.seasons)), players
        ),
    )


def _card_use(cards: Mapping[str, CardUse]) -> list[Row]:
    rows: list[Row] = []
    for card, use in cards.items():
        luck: Row = {str(dealt): Measured(rate, "%") for dealt, rate in enumerate(use.win_rate_by_dealt)}
        rows.append({"card": card, "laid": Measured(use.laid), **luck})
    return rows


def _stored_notes(found: Simulation) -> list[str]:
    notes, players = [], [each.player for each in found.entrants]
    if practised := listed(dict.fromkeys(each.spec for each in players if each.practised)):
        notes.append(say("stored.trained", names=practised))
    for place, player in enumerate(players, 1):
        if player.forbidden:
            notes.append(say("stored.forbidden", n=place, card=card_name(player.forbidden)))
    if found.stored and found.stored.games > found.games:
        notes.append(say("stored.interrupted", n=found.stored.games))
    if found.stored and found.stored.first:
        notes.append(say("stored.carries-on", n=found.stored.first + 1))
    return notes


def _figures(found: Simulation) -> list[Figure]:
    players = found.setup.players
    names = told_apart([each.player.label for each in found.entrants])
    rates = {"": [each.win_rate for each in found.entrants]}
    winners = Dots(_winner(found), say("axis.wins"), "%", names, rates, 1 / players)
    figures = [Figure("winners", say("winner.caption"), [winners])]
    if turns := found.metrics["turns_each"]:
        scores = {name: each.seasons.counts for name, each in zip(names, found.entrants, strict=True)}
        overview = [
            charts.seats(_best_seat(found), {"": found.seats}),
            charts.rounds(say("race-length", turns=plain(turns.value)), {"": (found.lengths, players)}),
        ]
        figures += [
            Figure("overview", "", overview),
            Figure("seasons", "", [charts.seasons(_best_season(found, names), scores)], on_page=False),
        ]
    return figures


def _best_season(found: Simulation, names: Sequence[str]) -> str:
    means = {
        name: it.season_score.value for name, it in zip(names, found.entrants, strict=True) if it.season_score
    }
    if not means:
        return say("simulation.no-season")
    best = max(means, key=means.__getitem__)
    return say("simulation.best-season", name=best, points=plain(means[best]))


PRESENTATION = Presentation(Simulation, make_tables, section)


def _clear_winner(found: Simulation) -> EntrantScores | None:
    """Return the entrant who surely wins more than every other strategy, if there is another."""
    best = max(found.entrants, key=lambda entrant: entrant.win_rate.value)
    others = [entrant.win_rate for entrant in found.entrants if entrant.player.label != best.player.label]
    is_clear = all(rival.high is not None and sign_of(best.win_rate, rival.high) > 0 for rival in others)
    return best if others and is_clear else None


def _winner(found: Simulation) -> str:
    labels = {entrant.player.label for entrant in found.entrants}
    if len(labels) == 1:
        return say("winner.all-alike", name=labels.pop())
    if best := _clear_winner(found):
        return say("winner", name=best.player.label, rate=value_of(best.win_rate, "%"))
    return say("winner.unclear")


def _best_seat(found: Simulation) -> str:
    """The best seat and the worst, wherever they are."""
    rates = {place: seat.win_rate for place, seat in enumerate(found.seats, 1) if seat.win_rate}
    best, worst = (end(rates, key=lambda place: rates[place].value) for end in (max, min))
    ratio = found.metrics["seat_ratio"]
    # A seat that never won leaves no ratio.
    if (sign_of(ratio, 1.0) if ratio else sign_of(rates[best], rates[worst].high or 1.0)) <= 0:
        return say("best-seat.unclear")
    slots = {"best": best, "worst": worst, "first_and_last": (best, worst) == (1, len(rates))}
    return say("best-seat", most=share(rates[best]), least=share(rates[worst]), **slots)


def _answer(found: Simulation) -> Answer:
    if (turns := found.metrics["turns_each"]) is None:
        return Answer(say("simulation.none-finished"))
    told = [_best_seat(found), say("race-length", turns=plain(turns.value))]
    if minutes := found.metrics.get("minutes"):  # an older result may have none
        seconds = exact(found.glossary["minutes"].matters * 60)
        told.append(say("race-length.minutes", minutes=plain(minutes.value), seconds=seconds))
    if (lots := found.metrics["dead_heat_rate"]) and lots.value:
        told.append(say("dead-heats", rate=share(lots)))
    return Answer(_winner(found), joined(*told))
