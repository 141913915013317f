"""Which scores a race can have."""

from collections.abc import Mapping
from typing import NamedTuple

from pitstop.plugins.variants import changes_points
from reports.words.language import listed
from simulator.rules import MOST_PLAYERS, Rules
from simulator.variants import MOST_POINTS

Scores = Mapping[str, int]


class Fault(NamedTuple):
    """Something wrong in a row. Rows with the same fix are told together."""

    what: str
    fix: str
    kind: str = "row"  # for the page, which words some kinds itself


class Scoring:
    def __init__(self, rules: Rules) -> None:
        laps = range(rules.laps + 1)
        self.win = rules.win_points
        self._losing = {*laps, *(lap * rules.pit_keeps_laps - rules.pit_penalty for lap in laps)}
        self.usual = {*self._losing, self.win}
        self.is_open = any(map(changes_points, rules.variants))  # Then any score may be the winner's.

    def allows(self, score: float | None) -> bool:
        if score is None or score != int(score):
            return False
        return abs(score) <= MOST_POINTS if self.is_open else score in self.usual

    def fault_of(self, scores: Scores) -> Fault | None:
        if not 2 <= len(scores) <= MOST_PLAYERS:
            return Fault(
                f"A race has 2 to {MOST_PLAYERS} players, and this has {len(scores)}.",
                "Leave a cell empty for a player who sat out, and for no other reason.",
                "players",
            )
        if not self.is_open:
            return self.usual_fault_of(scores)
        beyond = [name for name, score in scores.items() if not self.allows(score)]
        return (
            Fault(f"{beyond[0]} has more points than any race can give.", "Correct it.") if beyond else None
        )

    def usual_fault_of(self, scores: Scores) -> Fault | None:
        """Judge a race as if no variant changed its points."""
        for name, score in scores.items():
            if score not in self.usual:
                given = ", ".join(map(str, sorted(self.usual)))
                return Fault(
                    f"{name} scores {score}, and these rules give only {given}.",
                    "Correct it, or give the rules that were played, such as --edition english. "
                    "If that column is not a player's, call it notes.",
                    "score",
                )
        winners = [name for name, score in scores.items() if score == self.win]
        if not winners:
            return Fault(
                f"There is no winner: nobody has {self.win} points.",
                "Correct it, or take the race out.",
                "winner",
            )
        if len(winners) > 1 and self.win not in self._losing:
            return Fault(
                f"{listed(winners)} have {self.win} points, but a race has one winner.",
                "Correct it. If one of those columns is not a player's, call it notes.",
                "winner",
            )
        return None
