"""The rulings and limits that a rule sheet needs beside its new cards. It has only those that can apply."""

from reports.studies.kit.findings import Kit
from reports.words.language import say
from simulator.variants import (
    IN_A_MOVE,
    LARGEST_HAND,
    MOST_POINTS,
    MOST_SCORED,
    MOST_STRIKES,
    MOST_TURNS_OWED,
)


def rulings(found: Kit) -> list[str]:
    """Return the paragraphs that follow the new cards and rules."""
    setup = found.setup
    if not setup.variants:
        return []
    operations = set(found.operations)
    kinds = [setting for variant in setup.variants for setting in variant.settings if setting.play]
    ways = {kind.play for kind in kinds if kind.value}
    cards = [variant.card for variant in setup.variants if variant.card]
    whom = {who for card in cards for _, who, _ in card.steps}
    drawn_copies = sum(kind.value for kind in kinds if kind.play == "when_drawn")
    applies = {
        "general": True,
        "action": ways & {"alone", "on_rival"},
        "on_rival": "on_rival" in ways,
        "one-card": ways & set(IN_A_MOVE),
        "order": ways and operations,
        "in_answer": "in_answer" in ways,
        "when_drawn": "when_drawn" in ways,
        "most-strikes": drawn_copies > MOST_STRIKES or (drawn_copies and _has_unknown_code(found)),
        "kept": "kept" in ways,
        "steps": whom & {"leader", "rivals", "all"} or any(len(card.steps) > 1 for card in cards),
        "leader": "leader" in whom,
        "neighbours": whom & {"next", "previous"},
        "finished": operations & {"pit", "lose_laps", "skip", "go_again"},
        "lose_laps": "lose_laps" in operations,
        "largest-hand": operations & {"draw", "steal"},
        "turns": operations & {"skip", "go_again"},
        "most-turns": any(_may_exceed(found, step, MOST_TURNS_OWED) for step in ("skip", "go_again")),
        "reverse": "reverse" in operations and setup.players == 2,
        "last-round": setup.rules["finish_round"] and operations & {"reverse", "skip", "go_again"},
        "score": "score" in operations,
        "most-points": _may_exceed(found, "score", MOST_POINTS - MOST_SCORED),  # the rest is the usual score
    }
    slots = {
        "combined": setup.rules["combine_plays"],
        "answers": "in_answer" in ways,
        "hand": LARGEST_HAND,
        "strikes": MOST_STRIKES,
        "turns": MOST_TURNS_OWED,
        "points": MOST_POINTS,
    }
    return [say(f"sheet-ruling.{name}", **slots) for name, is_needed in applies.items() if is_needed]


def _has_unknown_code(found: Kit) -> bool:
    return any(not variant.card and not variant.is_built_in for variant in found.setup.variants)


def _may_exceed(found: Kit, operation: str, limit: int) -> bool:
    """Return whether the numbers of one kind of step could add up to more than a limit in a race."""
    if operation not in found.operations:
        return False
    total = 0
    for card in (variant.card for variant in found.setup.variants if variant.card):
        amount = sum(abs(number) for step, _, number in card.steps if step == operation)
        if amount and card.stands_for and "lose_laps" in found.operations:  # it may be laid again and again
            return True
        total += amount * found.setup.cards_in_play[card.name]
    return total > limit or _has_unknown_code(found)
