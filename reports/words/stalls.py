"""Why a race was given up, in a few sentences."""

from collections.abc import Iterable, Sequence

from reports.words.phrases import listed
from simulator.turns import Blockage, Turn

_LULL = 10  # rounds without a change on the table, after which a race is no longer just slow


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
