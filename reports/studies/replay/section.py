"""One race, turn by turn."""

from collections.abc import Sequence
from dataclasses import replace

from reports.findings.common import Mistake
from reports.sections.context import method, setting_lines
from reports.sections.document import Figure, Grid, Lines, Presentation, Section, headed
from reports.studies.replay.findings import Extreme, Race, make_tables
from reports.tables.tidy import Row
from reports.words.answer import Answer
from reports.words.digits import brief, gain
from reports.words.habits import BLUNDER, MISTAKE, chance_of, does, judge_note, mark
from reports.words.language import can_say, joined, listed, say, sentence
from simulator.stats.estimates import Estimate
from simulator.turns import Blockage, Turn

_LULL = 10  # rounds without a change on the table, after which a race is no longer just slow
_IDLE_ROUNDS_SHOWN = 5


def section(found: Race) -> Section:
    deal, turns = (table.rows for table in make_tables(found))
    notes = []
    if found.fault:
        notes.append(say("race.held", seat=found.fault.seat, cards=" ".join(found.fault.hand)))
    shown = last_change(found.turns) + _IDLE_ROUNDS_SHOWN * found.setup.players
    if worst := _costliest(found):
        shown = max(shown, worst[0] + 1)
    if found.blockages and shown < len(found.turns):
        turns = turns[:shown]
        notes.append(say("race.cut-short", n=shown))
    headings = headed("turn", "seat", "draws", "action", "track", "refill", "hand")
    if found.judge:
        turns = list(map(_marked, turns))
        headings = headed("turn", "seat", "draws", "holding", "action", "track", "chance", "better")
        notes += [
            say("race.marks", mistake=round(1 / MISTAKE), blunder=round(1 / BLUNDER)),
            judge_note(found.judge),
        ]
    seats = headed("seat", "strategy", hand="dealt", before="standing", points="scored")
    return Section(
        question=say("race", n=found.game),
        answer=Answer(_answer(found), joined(_how_found(found.extreme), _worst_mistake(found))),
        setting=setting_lines(found.setup, say("race.star")),
        views=[
            Grid.of(say("race.deal", card=found.upcard), deal, seats),
            Grid.of(say("race.turns"), turns, headings),
        ],
        figures=[_figure(found, len(turns))] if found.turns else [],
        notes=notes,
        method=method(found.origin, found.setup, say("race.sample", n=found.game)),
    )


def _marked(turn: Row) -> Row:
    assert isinstance(turn["chance"], float)
    return turn | {"chance": f"{chance_of(turn['chance'])} {turn['mark']}".strip()}


def _answer(found: Race) -> str:
    turns = len(found.turns)
    if found.fault:
        return say("race.fault", seat=found.fault.seat, n=turns)
    if found.winner is None:
        return joined(
            say("race.unfinished", n=turns),
            why_stalled(found.blockages, found.turns) if found.blockages else "",
        )
    name = found.strategies[found.winner - 1]
    return say("race.won", seat=found.winner, name=name, n=turns, by_lot=found.dead_heat)


def _how_found(extreme: Extreme | None) -> str:
    if extreme is None:
        return ""
    most = extreme.end == "most"
    if extreme.metric == "turns":
        return say("found.length", n=extreme.games, most=most)
    if most and extreme.metric == "unfinished_rate":
        return say("found.unfinished")
    is_ours = can_say(message := f"metric-{extreme.metric}") and extreme.metric != "minutes"
    slots = {"name": say(message) if is_ours else extreme.label, "figure": brief(extreme.value, extreme.unit)}
    if extreme.unit == "%" and extreme.value == most:
        return say("found.first", **slots)
    return say("found", n=extreme.games, most=most, **slots)


def _costliest(found: Race) -> tuple[int, Mistake] | None:
    """With the place of its turn."""
    mistakes = ((place, each) for place, turn in enumerate(found.judgements) for each in turn.mistakes)
    worst = max(mistakes, key=lambda pair: pair[1].cost, default=None)
    return worst if worst and mark(worst[1].cost) else None


def _worst_mistake(found: Race) -> str:
    if not found.judge:
        return ""
    if not (worst := _costliest(found)):
        return say("mistake.none", judge=found.judge.label)
    place, mistake = worst
    slots = {"turn": place + 1, "seat": found.turns[place].seat, "habit": does(mistake.habit)}
    return say("mistake", judge=found.judge.label, n=gain(mistake.cost), **slots)


def _figure(found: Race, shown: int) -> Figure:
    """Each seat's line goes by its own turns, so that it has no gaps."""
    own = {
        f"{seat}: {name}": [place for place, turn in enumerate(found.turns[:shown]) if turn.seat == seat]
        for seat, name in enumerate(found.strategies, 1)
    }
    rounds = range(max(map(len, own.values())))

    def chart(title: str, axis: str, unit: str, values: list[float]) -> Lines:
        series = {
            name: [
                Estimate(values[places[each]], None, None) if each < len(places) else None for each in rounds
            ]
            for name, places in own.items()
        }
        return Lines(title, axis, unit, say("axis.own-turns"), [each + 1 for each in rounds], series)

    track = chart(say("race.progress"), say("axis.laid"), "cards", [turn.track for turn in found.turns])
    if not found.judge:
        return Figure("race", say("race.caption"), [track])
    chances = chart(say("race.chances"), say("axis.chance"), "%", [each.chance for each in found.judgements])
    if worst := _costliest(found):
        seat = found.turns[worst[0]].seat
        earlier = sum(turn.seat == seat for turn in found.turns[: worst[0]])
        chances = replace(chances, marks={earlier: say("legend.mistake", seat=seat, turn=worst[0] + 1)})
    return Figure("race", say("race.judged-caption"), [chances, track])


PRESENTATION = Presentation(Race, make_tables, section)


def last_change(turns: Sequence[Turn]) -> int:
    """The number of the last turn in which anything was played, or 0."""
    changes = (number for number, turn in enumerate(turns, 1) if turn.laid or turn.pitted or turn.played)
    return max(changes, default=0)


def why_stalled(blockages: Sequence[Blockage], turns: Sequence[Turn]) -> str:
    groups: dict[tuple[str, str], list[Blockage]] = {}
    for each in blockages:
        groups.setdefault((each.card, each.cause), []).append(each)
    can_go_on = any(cause in ("unplayed", "undrawn") for _, cause in groups)
    lull = turns[last_change(turns) :]
    if can_go_on and len(lull) < _LULL * len(blockages):
        return say("stuck.cut-short")
    stock_is_used = any(turn.source == "stock" or turn.refill for turn in lull[len(lull) // 2 :])
    opening = say("stuck.since", n=last_change(turns)) if last_change(turns) else ""
    return joined(opening, *(_reason(group, stock_is_used) for group in groups.values()))


def _seats(seats: Sequence[int]) -> str:
    return say("seats", seats=listed(map(str, seats)), n=len(seats))


def _reason(group: Sequence[Blockage], stock_is_used: bool) -> str:
    first, who = group[0], _seats([each.seat for each in group])
    card = say("the-lap", n=first.card) if first.card.isdigit() else first.card
    cause = first.cause if first.cause != "undrawn" else "circling" if stock_is_used else "buried"
    return sentence(f"stuck.{cause}", who=who, card=card, n=len(group), holders=_seats(first.holders))
