"""A strategy's habits, as master sees them. Costs and gains are shares of a win."""

from dataclasses import dataclass, field

from reports.findings.common import INLINE, Findings, Player, Setup
from simulator.stats.estimates import Estimate
from simulator.turns import Names, Turn


@dataclass(frozen=True)
class Judge:
    label: str
    lessons: int  # of practice at these rules, just before


@dataclass(frozen=True)
class Mistake:
    habit: str  # a key of `reports.words.habits.HABITS`
    cost: float
    hand: Names  # when it was made
    better: str
    offered: str | None = None  # the top discard, if the mistake was the draw


@dataclass(frozen=True)
class Judgement:
    """Of one turn."""

    chance: float  # the mover's, of winning, once its move is made
    hand: Names  # after the draw
    mistakes: tuple[Mistake, ...]


@dataclass(frozen=True)
class Example:
    game: int
    number: int  # of the turn
    track: int  # the mover's cards laid before it
    in_pit: bool
    turn: Turn
    mistake: Mistake
    command: str  # that shows the race


@dataclass(frozen=True)
class Habit:
    name: str
    times: Estimate | None  # in a race
    cost: Estimate | None  # in a race, by the judge's estimate
    gain: Estimate | None  # of win rate from mending it, if that was checked by play
    example: Example


@dataclass(frozen=True, kw_only=True)
class Review(Findings):
    setup: Setup = field(metadata=INLINE)
    player: Player
    against: tuple[Player, ...]
    judge: Judge
    games: int
    win_rate: Estimate | None
    turns: Estimate | None  # its own, in a race
    unfinished_rate: Estimate | None
    habits: tuple[Habit, ...]  # those that were checked first, by their gain; and then by their cost
