"""The groups that a box is sold to: so many players, who play in a certain way."""

from dataclasses import dataclass
from enum import StrEnum


class Play(StrEnum):
    """A way of playing."""

    CASUAL = "casual"
    STRONG = "strong"  # they try to win each race, and ignore the standings
    SEASON = "season"  # strong players who play for the title
    GENTLER = "gentler"  # casual players who attack less
    MEANER = "meaner"  # and more

    @property
    def is_strong(self) -> bool:
        return self in (Play.STRONG, Play.SEASON)


STYLES = (Play.GENTLER, Play.MEANER)  # never judged: they show whether an answer hangs on the casual player
USUAL_SIZE = 4


@dataclass(frozen=True)
class Group:
    players: int
    play: Play
