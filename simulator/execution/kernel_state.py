"""Sets up the kernel's records for some rules and players, and finds whose fault an error was."""

import itertools
from collections.abc import Iterable
from typing import Any

import numpy as np

from simulator.cards import KINDS
from simulator.compiler.cache import Announce
from simulator.compiler.failures import what_was_raised
from simulator.compiler.records import Callback, address_of
from simulator.execution import build, debug
from simulator.execution.batch import Entrant
from simulator.kernel import bits, rng
from simulator.kernel.counters import SEASON
from simulator.kernel.hooks import VARIANT
from simulator.kernel.referee import IllegalMove
from simulator.kernel.state import AGENT, new_race
from simulator.rules import MOST_CARDS, Rules
from simulator.variants import HOOKS, Counter, NewCard


class KernelState:
    """Holds all that the records point to, so it must outlive them."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.race = rules, new_race(rules)
        self.box = np.zeros(MOST_CARDS, np.int8)
        cards = np.repeat(np.arange(len(rules.in_play())), rules.in_play())
        self.box[: len(cards)] = cards
        self._callbacks: list[Callback] = []
        self._networks: dict[str, Any] = {}
        self._variants = np.zeros(len(rules.variants), VARIANT)
        if rules.variants:
            self.race["rules"]["variants"] = address_of(self._variants)

    def season(self, seed: int) -> Any:
        """A record with the box and a seed's random keys."""
        season = np.zeros(1, SEASON)[0]
        for purpose in ("cards", "chairs", "dice"):
            season[f"{purpose}_key"] = rng.key_for(seed, purpose)
        season["box"] = self.box
        return season

    def attach_variants(self, announce: Announce) -> None:
        numbers = {NewCard: itertools.count(KINDS), Counter: itertools.count()}
        for place, variant in enumerate(self.rules.variants):
            knobs = {
                name: next(numbers[type(knob)])
                if isinstance(knob, NewCard | Counter)
                else variant.parameters[name]
                for name, knob in variant.code.knobs.items()
            }
            record = self._variants[place]
            _set_knobs(record, knobs.values())
            if variant.interpreted:
                record["answers"] = self._address(debug.python_hooks(variant.code, knobs))
            else:
                record["answers"] = build.hooks_address(variant.code, announce)
            for hook, name in enumerate(HOOKS):
                if name in variant.code.members:
                    self.race["rules"]["hooked"][hook] |= bits.kind_set(place)

    def agent_for(self, entrant: Entrant, announce: Announce) -> Any:
        agent = np.zeros(1, AGENT)[0]
        _set_knobs(agent, (entrant.parameters[name] for name in entrant.strategy.knobs))
        # Either build of a turn can play on either race, so a seat with a forbidden card slows no other.
        varied = bool(self.rules.variants) or entrant.forbidden_card is not None
        if entrant.interpreted:
            agent["takes_turn"] = self._address(debug.python_turn(entrant, varied))
        else:
            agent["takes_turn"] = build.turn_address(entrant.strategy, varied, announce)
        if entrant.forbidden_card is not None:
            agent["forbidden"] = bits.kind_set(entrant.forbidden_card)
        if entrant.network:
            if entrant.network.digest not in self._networks:
                self._networks[entrant.network.digest] = entrant.network.network()
            agent["network"] = address_of(self._networks[entrant.network.digest])
        return agent

    def _address(self, callback: Callback) -> int:
        self._callbacks.append(callback)
        return callback.address

    def blame(self, error: Exception, mover: Entrant | None) -> str | None:
        """Who raised an error, and what it was: a variant that was being asked, or else the mover."""
        asked = [
            each
            for each, running in zip(self.rules.variants, self._variants["asked"], strict=True)
            if running
        ]
        self._variants["asked"] = False
        if asked:
            return f"Variant {asked[0].name} {what_was_raised(asked[0].code, error)}."
        if mover is None:
            return None
        if isinstance(error, IllegalMove):
            return f"Strategy {mover.label} made an illegal move: {error}."
        return f"Strategy {mover.label} {what_was_raised(mover.strategy, error)}."


def _set_knobs(record: Any, values: Iterable[Any]) -> None:
    listed = list(values)
    record["knobs"][: len(listed)] = listed
    record["whole_knobs"] = record["knobs"]
