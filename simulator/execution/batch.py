"""A batch of races: who plays, by which rules, on which seed, and for how long."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from simulator.rules import SETTINGS, Rules
from simulator.stats.declaring import Declaration
from simulator.values import command_line

if TYPE_CHECKING:
    from simulator.compiler.freeze import Frozen

# Stands in stored results' keys for the engine and the built-ins. It goes up whenever any of them plays or
# counts differently, which tests/test_behaviour.py notices.
BEHAVIOUR = 2
UNSTORED = "-unstored"  # a store keeps no file that has this in its name


class Learnt(Protocol):
    """What a player has learnt."""

    @property
    def digest(self) -> str: ...

    def network(self) -> Any:
        """A record of the weights, as compiled code reads them."""


class Routine(NamedTuple):
    """A fixed way to treat some cards, for a player who has learnt everything else.

    It collects so many copies of each, and then plays them. With 0, it plays every one at the first chance.
    """

    cards: tuple[int, ...]
    copies: int = 0


class ExtraCard(NamedTuple):
    """A card beyond the box, for the first entrant of each race under variants."""

    card: int
    within: int = 0  # it is one of their first so many draws; 0 for the opening hand


@dataclass(frozen=True)
class Entrant:
    """A strategy with every knob set."""

    label: str  # what outputs call it
    spec: str  # what `--strategies` calls it
    strategy: "Frozen"
    parameters: dict[str, Any]
    interpreted: bool = False  # run as ordinary Python, for debugging
    built_in: bool = False
    forbidden_card: int | None = None  # a kind of card that it is forbidden to play
    network: Learnt | None = None
    practised: bool = False  # that network is neither the shipped one nor a file's
    by_habit: bool = False  # it meets variants, and leaves them to the default play
    routine: Routine | None = None

    def identity(self) -> tuple[Any, ...]:
        code = self.strategy.name if self.built_in else self.strategy.digest
        facts = code, self.parameters, self.forbidden_card, self.network and self.network.digest
        return (*facts, self.routine) if self.routine else facts


@dataclass(frozen=True)
class OwnMetric:
    """A user's metric."""

    declaration: Declaration
    spec: str  # what `--metric` calls it
    code: "Frozen"
    interpreted: bool = False

    def identity(self) -> tuple[Any, ...]:
        return self.declaration.name, self.code.digest, self.declaration.unit == "%"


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
    metrics: tuple[OwnMetric, ...] = ()  # counted with the detail
    sought: str | None = None  # the key of the detail whose value each race's row is to hold
    extra: ExtraCard | None = None

    def key(self) -> str:
        """A digest of all that decides the tally."""
        line_up = [entrant.identity() for entrant in self.entrants]
        facts = [BEHAVIOUR, self.rules.as_played(), line_up, self.seed, self.games, self.first]
        facts += [each.identity() for each in self.metrics if self.detailed]
        facts += [self.extra] if self.extra else []
        return key_for([*facts, self.detailed], self.rules, self.entrants, self.metrics)

    def replay_command(self, race_number: int) -> str:
        """The command that shows one of these races, counted from 0."""
        words = ["pitstop", "replay", "--seed", str(self.seed), "--game", str(race_number + 1)]
        words += ["--strategies", ",".join(entrant.spec for entrant in self.entrants)]
        for name, value in self.rules.given.items():
            words += SETTINGS[name].as_flag(value) if name != "players" else []
        for variant in self.rules.variants:
            words += ["--variant", variant.spec]
        return command_line(words)


def key_for(
    facts: object, rules: Rules, entrants: Iterable[Entrant], metrics: Iterable[OwnMetric] = ()
) -> str:
    """Where a plug-in's edits cannot be seen, it is a key that no other run has, and is marked UNSTORED."""
    codes = [each.strategy for each in entrants]
    codes += [each.code for each in rules.variants] + [each.code for each in metrics]
    unseen = "".join(code.code_digest for code in codes if code.opaque)
    digest = sha256((json.dumps(facts, sort_keys=True) + unseen).encode()).hexdigest()[:32]
    return digest + UNSTORED if unseen else digest


def seed_for(seed: int, *purpose: object) -> int:
    """A seed of its own for one arm of a study, so that the arms' errors are independent."""
    return int(sha256(json.dumps([seed, purpose], sort_keys=True).encode()).hexdigest()[:13], 16)
