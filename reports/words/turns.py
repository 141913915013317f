"""A turn in table talk: a list of what was done, as a record of a game has it."""

import re
from collections.abc import Iterable

from reports.words.language import listed, say
from simulator.turns import Effect, Turn

# The parts of a move, as `str(Move)` and stored reviews note them.
_NOTATION = {
    "draw": "draw from the stock",
    "take-top": "take the top discard",
    "take": "take (?P<cards>.+)",
    "pit": r"pit seat (?P<seat>\d)",
    "play": r"play (?P<cards>.+) on seat (?P<seat>\d)",
    "lay": "lay (?P<cards>.+)",
    "discard": "discard (?P<cards>.+)",
    "pass": "pass",
}


def track_cards(laps: int) -> list[str]:
    return ["START", *(str(lap + 1) for lap in range(laps)), "FINISH"]


def place(track: int, laps: int, in_pit: bool = False) -> str:
    """Where a player stands who has laid so many track cards."""
    reached = say("lap", n=track - 1) if 1 < track < laps + 2 else ["-", *track_cards(laps)][track]
    return say("in-pit", place=reached) if in_pit else reached


def move(notation: str) -> str:
    """One that could be made: `lay START 1, pit seat 3`."""
    parts = []
    for part in notation.split(", "):
        forms = ((name, re.fullmatch(form, part)) for name, form in _NOTATION.items())
        parts.append(next((say(f"move.{name}", **it.groupdict()) for name, it in forms if it), part))
    return ", ".join(parts)


def action(turn: Turn) -> str:
    """One that was made: `pits seat 3, lays START 1`."""
    parts: list[object] = [
        turn.pitted and say("did.pit", seats=listed(map(str, turn.pitted))),
        turn.laid and say("did.lay", cards=" ".join(turn.laid)),
        turn.played
        and say("did.play", card=turn.played, seat=turn.played_on, aimed=turn.played_on != turn.seat),
        turn.discarded and say("did.discard", cards=" ".join(turn.discarded)),
    ]
    done = ", ".join(str(each) for each in parts if each) or say("did.pass")
    early = effects(each for each in turn.effects if each.before_draw)
    late = effects(each for each in turn.effects if not each.before_draw)
    return "; ".join(
        filter(None, [early and say("did.first", effects=early), ": ".join(filter(None, [done, late]))])
    )


def effects(told: Iterable[Effect]) -> str:
    return ", ".join(map(_effect, told))


def _effect(effect: Effect) -> str:
    name = "steal-out-of-turn" if effect.operation == "steal" and effect.other_seat else effect.operation
    # `draws 2` would read as two cards.
    is_a_lap = effect.card and effect.card.isdigit() and effect.operation != "lose_lap"
    card = say("lap", n=effect.card) if is_a_lap else effect.card
    return say(f"effect.{name}", seat=effect.seat, other=effect.other_seat, card=card, n=effect.amount)
