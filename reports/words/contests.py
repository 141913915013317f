"""The answers of the studies that set strategies against each other. A strategy's name keeps its case."""

from reports.findings.simulate import Simulation
from reports.findings.tournament import Tournament
from reports.findings.train import Lessons
from reports.findings.tune import Check, Tuning
from reports.words.answer import Answer
from reports.words.digits import plain, share, value_of
from reports.words.phrases import joined, ordinal, rivals
from simulator.stats.estimates import Estimate

WON = {"wins": "races", "titles": "titles"}


def _fair(players: int) -> str:
    return f"a fair share is {plain(1 / players, '%')}"


def _sign(change: Estimate | None, beyond: float = 0.0) -> int:
    """Whether the whole interval is above a figure (1) or below it (-1)."""
    if change is None or change.low is None or change.high is None:
        return 0
    return (change.low > beyond) - (change.high < beyond)


def winner(found: Simulation) -> str:
    best = max(found.entrants, key=lambda each: each.win_rate.value)
    others = [each.win_rate for each in found.entrants if each.player.label != best.player.label]
    if not others:
        return f"Everyone plays as {best.player.label}, so only seats and cards decide"
    if all(rival.high is not None and _sign(best.win_rate, rival.high) > 0 for rival in others):
        return f"{best.player.label} wins most, {value_of(best.win_rate, '%')} of races"
    return "No strategy clearly wins most"


def seats(found: Simulation) -> str:
    """The best seat and the worst, wherever they are."""
    rates = {place: seat.win_rate for place, seat in enumerate(found.seats, 1) if seat.win_rate}
    best, worst = (end(rates, key=lambda place: rates[place].value) for end in (max, min))
    ratio = found.metrics["seat_ratio"]
    # A seat that never won leaves no ratio.
    if (_sign(ratio, 1.0) if ratio else _sign(rates[best], rates[worst].high or 1.0)) <= 0:
        return "No seat clearly wins more than another"
    first, last = (ordinal(place, len(rates)) for place in (best, worst))
    return f"The {first} player wins {share(rates[best])} of races, and the {last} {share(rates[worst])}"


def simulation(found: Simulation) -> Answer:
    if (turns := found.metrics["turns_each"]) is None:
        return Answer("No race was finished.")
    length = f"A race lasts {plain(turns.value)} turns each"
    if minutes := found.metrics.get("minutes"):  # results of 1.0.0 have none
        seconds = found.glossary["minutes"].matters * 60
        length += f": {plain(minutes.value)} minutes, at {seconds:g} seconds a turn"
    lots = found.metrics["dead_heat_rate"]
    by_lot = f"{share(lots)} of races are dead heats, decided by lot." if lots and lots.value else ""
    return Answer(f"{winner(found)}.", joined(f"{seats(found)}.", f"{length}.", by_lot))


def tournament(found: Tournament) -> Answer:
    first, second, last = found.ranking[0], found.ranking[1], found.ranking[-1]
    leader, runner_up, won = first.player.label, second.player.label, WON[found.by]
    best, next_best, worst = (value_of(found.score(each), "%") for each in (first, second, last))
    if found.unfinished_rate and found.unfinished_rate.value == 1:
        return Answer("No race was finished, so no strategy leads.")
    if first.lead and first.lead.value == 0:
        return Answer("No strategy leads.", f"{leader} and {runner_up} are level, with {best} of {won}.")
    clear = _sign(first.lead) > 0
    return Answer(
        f"{leader} is best." if clear else f"{leader} leads, but not clearly.",
        joined(
            f"It wins {best} of {won}, where {_fair(found.setup.players)}.",
            f"Next is {runner_up}, with {next_best}{'' if clear else ': luck could explain so small a gap'}.",
            "" if last is second else f"Last is {last.player.label}, with {worst}.",
        ),
    )


def tuning(found: Tuning) -> Answer:
    check, unit = found.overall, "" if found.by == "points" else "%"
    if check.unfinished_rate and check.unfinished_rate.value == 1:
        return Answer("No race was finished, so there was nothing to tune by.")

    def gets(score: Estimate) -> str:
        return (
            f"wins {value_of(score, unit)} of {WON[found.by]}"
            if unit
            else f"scores {value_of(score)} points a race"
        )

    where, before = f"On fresh deals against {rivals(check.against)}", value_of(check.before, unit)
    if found.tuned.parameters == found.start.parameters:
        return Answer("No better knobs were found.", f"{where}, {found.start.label} {gets(check.before)}.")
    headline, was = {
        1: ("Yes. The tuned knobs do better.", f", up from {before}."),
        0: ("Tuning made no clear difference.", f", against {before} before. Luck could explain the gap."),
        -1: ("No. The tuned knobs do worse, so keep the old ones.", f", down from {before}."),
    }[_sign(check.gain)]
    return Answer(headline, f"{where}, the tuned player {gets(check.after)}{was}")


def training(found: Lessons) -> Answer:
    fair = 1 / found.setup.players
    edges = [_sign(check.after, fair) for check in found.checks]

    def beaten(edge: int) -> str:
        checks = (check for check, each in zip(found.checks, edges, strict=True) if each == edge)
        return rivals(line_up for check in checks for line_up in check.against)

    if 1 in edges:
        headline = f"The trained player beats {beaten(1)}."
    elif 0 in edges:
        headline = f"The trained player has no clear edge over {beaten(0)}."
    else:
        headline = f"The trained player has found no way to beat {beaten(-1)}."

    def told(check: Check) -> str:
        score = f"Against {rivals(check.against)} it wins {value_of(check.after, '%')} of {WON[found.by]}"
        return f"{score}, where {_fair(found.setup.players)}."

    return Answer(headline, joined(*map(told, found.checks)))
