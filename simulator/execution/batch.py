"""A batch of races: who plays, by which rules, on which seed, and for how long."""

import json
import shlex
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from simulator.compiler.sources import engine_digest
from simulator.rules import SETTINGS, Rules

if TYPE_CHECKING:
    from simulator.compiler.freeze import Frozen


@dataclass(frozen=True)
class Entrant:
    """A strategy with every knob set."""

    label: str  # what outputs call it
    spec: str  # what `--strategies` calls it
    strategy: "Frozen"
    parameters: dict[str, Any]
    interpreted: bool = False  # run as ordinary Python, for debugging

    def identity(self) -> tuple[str, dict[str, Any]]:
        return self.strategy.digest, self.parameters


LineUp = tuple[Entrant, ...]  # who sits at the table: (expert, blocker, blocker)


@dataclass(frozen=True)
class Batch:
    """Races `first` to `first + games - 1` of a seed. Its tally depends on nothing else."""

    rules: Rules
    entrants: LineUp
    seed: int
    games: int
    first: int = 0  # the first race of a season
    detailed: bool = False

    def key(self) -> str:
        """A digest of all that decides the tally."""
        line_up = [entrant.identity() for entrant in self.entrants]
        facts = [engine_digest(), self.rules.as_played(), line_up, self.seed, self.games, self.first]
        return sha256(json.dumps([*facts, self.detailed], sort_keys=True).encode()).hexdigest()[:32]

    def replay_command(self, race_number: int) -> str:
        """The command that shows one of these races, counted from 0."""
        words = ["pitstop", "replay", "--seed", str(self.seed), "--game", str(race_number + 1)]
        words += ["--strategies", ",".join(entrant.spec for entrant in self.entrants)]
        for name, value in self.rules.given.items():
            words += SETTINGS[name].as_flag(value) if name != "players" else []
        return shlex.join(words)


def seed_for(seed: int, *purpose: object) -> int:
    """A seed of its own for one arm of a study, so that the arms' errors are independent."""
    return int(sha256(json.dumps([seed, purpose], sort_keys=True).encode()).hexdigest()[:13], 16)
