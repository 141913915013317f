"""A turn as it is told: seats count from 1, and cards go by name."""

from dataclasses import dataclass, field

Names = tuple[str, ...]

_IF_SET = {"if_set": True}  # left out of JSON while it has its default
TURN_SECONDS = 20.0  # a guess at how long people take, unless the user says


@dataclass(frozen=True)
class Effect:
    """Something that a variant did."""

    operation: str  # one of the kernel's EFFECTS, such as lose_lap
    seat: int
    card: str | None
    before_draw: bool
    amount: int | None = field(default=None, metadata=_IF_SET)  # of turns to miss, or of points
    other_seat: int | None = field(default=None, metadata=_IF_SET)  # in a swap, or a steal out of turn


@dataclass(frozen=True, kw_only=True)
class Turn:
    seat: int
    drew: str | None
    source: str | None  # "stock" or "discard"
    laid: Names
    pitted: tuple[int, ...]
    discarded: Names
    refill: Names
    played: str | None = None  # a new card, off the track
    played_on: int | None = None  # the seat that it lies in front of
    effects: tuple[Effect, ...] = ()
    # The position that it led to.
    hand: Names
    track: int  # the mover's cards laid: 1 after START
    in_pit: bool
    tracks: tuple[int, ...] = ()  # everybody's
    seats_in_pit: tuple[int, ...] = ()


@dataclass(frozen=True)
class Blockage:
    """What stood between a seat and the flag, when a race was given up."""

    seat: int
    card: str  # the first that it cannot get; or else the next that it needs
    cause: str  # "absent", "laid" or "held" for the first; "unplayed" or "undrawn" for the other
    holders: tuple[int, ...] = ()  # the seats that hold it


@dataclass(frozen=True)
class Fault:
    """How a plug-in stopped the race."""

    message: str
    seat: int
    hand: Names
