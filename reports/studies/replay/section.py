"""One race, turn by turn."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from reports.findings.common import Mistake
from reports.sections.context import method, setting_lines
from reports.sections.document import Figure, Lines, Presentation, Section, TableView
from reports.studies.replay.findings import TABLE_NAMES, Extreme, Race, make_tables
from reports.tables.tidy import Tables, TidyTable
from reports.words.answer import Answer
from reports.words.digits import brief
from reports.words.habits import BETTER, BLUNDER, HABITS, MISTAKE, chance_of, judge_note, mark
from reports.words.phrases import counted, joined, listed
from simulator.stats.estimates import Estimate
from simulator.turns import Blockage, Turn

_SEATS = {
    "seat": "Seat",
    "strategy": "Strategy",
    "hand": "Dealt",
    "before": "Season so far",
    "points": "Points",
}
_TURNS = {name: name.title() for name in ("turn", "seat", "draws", "action", "track", "refill", "hand")}
_REVIEWED = {name: name.title() for name in ("turn", "seat", "draws", "holding", "action", "track", "chance")}

_LULL = 10  # rounds without a change on the table, after which a race is no longer just slow
_REVIEWED |= {"better": BETTER}
_IDLE_ROUNDS_SHOWN = 5
_MARKS = (
    "The chance of winning is the mover's, once the move is made, from what the mover can see. A move marked "
    f"? gives away at least one race in {1 / MISTAKE:.0f}, and ?? one in {1 / BLUNDER:.0f}."
)


def section(found: Race, tables: Tables) -> Section:
    turns, notes = tables["turns"], []
    if found.fault:
        notes.append(f"Seat {found.fault.seat} then held: {' '.join(found.fault.hand)}")
    shown = last_change(found.turns) + _IDLE_ROUNDS_SHOWN * found.setup.players
    if worst := _costliest(found):
        shown = max(shown, worst[0] + 1)
    if found.blockages and shown < len(found.turns):
        turns = replace(turns, rows=turns.rows[:shown])
        notes.append(
            f"Nothing is played in the turns after {shown:,} either. The CSV and JSON have them all."
        )
    if found.judge:
        turns = _marked(turns)
        notes += [_MARKS, judge_note(found.judge)]
    return Section(
        question=f"Race {found.game:,}",
        answer=Answer(_answer(found), joined(_how_found(found.extreme), _worst_mistake(found))),
        setting=setting_lines(found.origin, found.setup, "A * marks a draw from the discard pile."),
        views=[
            TableView(f"The deal ({found.upcard} is turned up)", tables["seats"], _SEATS),
            TableView("The race", turns, _REVIEWED if found.judge else _TURNS),
        ],
        figures=[_figure(found, len(turns.rows))] if found.turns else [],
        notes=notes,
        method=method(found.origin, {"Rules": found.setup}, f"Race {found.game:,}.", []),
    )


def _marked(turns: TidyTable) -> TidyTable:
    rows = []
    for row in turns.rows:
        assert isinstance(row["chance"], float)
        rows.append({**row, "chance": f"{chance_of(row['chance'])} {row['mark']}".strip()})
    return replace(turns, rows=rows)


def _answer(found: Race) -> str:
    turns = counted(len(found.turns), "turn")
    if found.fault:
        culprit = "A variant" if found.fault.message.startswith("Variant ") else f"Seat {found.fault.seat}"
        return f"{culprit} stops the race after {turns}."
    if found.winner is None:
        why = why_stalled(found.blockages, found.turns) if found.blockages else ""
        return f"Nobody has won after {turns}. {why}".strip()
    wins = "wins a dead heat by lot" if found.dead_heat else "wins"
    return f"Seat {found.winner} ({found.strategies[found.winner - 1]}) {wins} after {turns}."


def _how_found(extreme: Extreme | None) -> str:
    if extreme is None:
        return ""
    races, most = counted(extreme.games, "race"), extreme.end == "most"
    if extreme.metric == "turns":
        return f"Of {races}, none that finished was {'longer' if most else 'shorter'}."
    if most and extreme.metric == "unfinished_rate":
        return "It is the first unfinished race of the run."
    figure = brief(extreme.value, extreme.unit)
    if extreme.unit == "%" and extreme.value == most:
        return f'It is the first race of the run whose figure for "{extreme.label}" is {figure}.'
    return f'Of {races}, none has a {"higher" if most else "lower"} figure for "{extreme.label}": {figure}.'


def _costliest(found: Race) -> tuple[int, Mistake] | None:
    """With the place of its turn."""
    mistakes = ((place, each) for place, turn in enumerate(found.judgements) for each in turn.mistakes)
    worst = max(mistakes, key=lambda pair: pair[1].cost, default=None)
    return worst if worst and mark(worst[1].cost) else None


def _worst_mistake(found: Race) -> str:
    if not found.judge:
        return ""
    if not (worst := _costliest(found)):
        return f"{found.judge.label} sees no mistake."
    place, mistake = worst
    return (
        f"The costliest mistake is on turn {place + 1}, where seat {found.turns[place].seat} "
        f"{HABITS[mistake.habit].does}. By the estimate of {found.judge.label}, "
        f"that gives away {100 * mistake.cost:.0f} races in 100."
    )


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
        return Lines(title, axis, unit, "each seat's own turns", [each + 1 for each in rounds], series)

    track = chart("How far each seat has come", "cards laid", "cards", [turn.track for turn in found.turns])
    if not found.judge:
        return Figure("race", "The cards on each seat's track, from START to FINISH.", [track])
    chances = chart(
        "Each seat's chance of winning",
        "chance, after its move",
        "%",
        [each.chance for each in found.judgements],
    )
    if worst := _costliest(found):
        seat = found.turns[worst[0]].seat
        earlier = sum(turn.seat == seat for turn in found.turns[: worst[0]])
        chances = replace(
            chances,
            marked=(earlier, f"costliest mistake (seat {seat}, turn {worst[0] + 1})"),
        )
    return Figure("race", "Each seat's chance as it knew it, and how far it had come.", [chances, track])


PRESENTATION = Presentation(Race, make_tables, TABLE_NAMES, section)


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
        return "It had not stalled: max_turns cut it short while it could still be won."
    stock_is_used = any(turn.source == "stock" or turn.refill for turn in lull[len(lull) // 2 :])
    opening = f"Nothing is played after turn {last_change(turns):,}." if last_change(turns) else ""
    return " ".join([opening, *(_reason(group, stock_is_used) for group in groups.values())]).strip()


def _seats(seats: Iterable[int]) -> str:
    numbers = list(map(str, seats))
    return f"seat {numbers[0]}" if len(numbers) == 1 else f"seats {listed(numbers)}"


def _reason(group: Sequence[Blockage], stock_is_used: bool) -> str:
    first, who = group[0], _seats(each.seat for each in group).capitalize()
    card = f"lap {first.card}" if first.card.isdigit() else first.card
    needs, holds = ("needs", "holds") if len(group) == 1 else ("need", "hold")
    match first.cause:
        case "absent":
            return f"{who} {needs} {card}, and there is none in play."
        case "laid":
            return f"{who} {needs} {card}, and every one has been laid."
        case "held":
            return f"{who} {needs} {card}, and every one that is left is held by {_seats(first.holders)}."
        case "unplayed":
            return f"{who} {holds} {card}, the next card to lay, but will not or may not lay it."
    if stock_is_used:
        return f"{who} {needs} {card}, which goes round the stock and the pile without being kept."
    return f"{who} {needs} {card}, which lies buried, as the players only pass the top discard round."
