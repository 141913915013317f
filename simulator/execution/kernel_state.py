"""Sets up the kernel's records for some rules and players, and finds whose fault an error was."""

import itertools
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from simulator.cards import ALL_KINDS, KINDS, NO_CARD
from simulator.compiler.cache import Announce
from simulator.compiler.failures import what_was_raised
from simulator.compiler.freeze import Frozen, freeze
from simulator.compiler.records import Callback, address_of
from simulator.data_cards import CONDITIONS, OPERATIONS, WHO, DataCard
from simulator.execution import build
from simulator.execution.batch import Entrant
from simulator.kernel import bits, rng
from simulator.kernel.counters import SEASON
from simulator.kernel.hooks import VARIANT
from simulator.kernel.referee import IllegalMove
from simulator.kernel.state import AGENT, new_race
from simulator.rules import MOST_CARDS, Rules
from simulator.strategy.data_card import data_card
from simulator.strategy.hooks import Hooks
from simulator.variants import HOOKS, Counter, NewCard, Variant

_DATA_CARD = freeze(data_card, Hooks)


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
        for key, purpose in (("cards_key", "cards"), ("chairs_key", "chairs"), ("strategies_key", "dice")):
            season[key] = rng.key_for(seed, purpose)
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
            if isinstance(variant.code, DataCard):
                _set_card(record["card"], variant)
            self._note_interests(place, variant, knobs)
            if variant.interpreted:
                record["answers"] = self._address(build.python_hooks(variant.code, knobs))
            else:
                record["answers"] = hooks_address(variant, announce)

    def _note_interests(self, place: int, variant: Variant, knobs: Mapping[str, Any]) -> None:
        """What the referee must ask a variant about. Code may care for any card, and data for only a few."""
        rules, code = self.race["rules"], variant.code
        heeded, stand_ins = list(range(NO_CARD, ALL_KINDS)), bits.kind_set(ALL_KINDS) - 1
        if isinstance(code, DataCard):
            runs = [NO_CARD] if code.stands_for and code.steps else []
            heeded, stand_ins = [knobs[code.name], *code.stands_for, *runs], bits.kind_set(knobs[code.name])
            rules["blanks"] |= bits.kind_set(knobs[code.name]) * (code.play == "none")
        rules["hooked"][[hook for hook, name in enumerate(HOOKS) if name in code.members]] |= bits.kind_set(
            place
        )
        rules["heeded"][[card + 1 for card in heeded]] |= bits.kind_set(place)
        rules["stand_ins"] |= stand_ins if "stands_for" in code.members else bits.NOTHING

    def agent_for(self, entrant: Entrant, announce: Announce) -> Any:
        agent = np.zeros(1, AGENT)[0]
        _set_knobs(agent, (entrant.parameters[name] for name in entrant.strategy.knobs))
        # Either build of a turn can play on either race, so a seat with a forbidden card slows no other.
        # master shuns one by itself, in either build.
        must_be_told = entrant.forbidden_card is not None and not (entrant.built_in and entrant.network)
        varied = bool(self.rules.variants or entrant.routine) or must_be_told
        if entrant.interpreted:
            agent["takes_turn"] = self._address(build.python_turn(entrant, varied))
        else:
            agent["takes_turn"] = build.turn_address(entrant.strategy, varied, announce)
        if entrant.forbidden_card is not None:
            agent["forbidden"] = bits.kind_set(entrant.forbidden_card)
        if entrant.routine:
            agent["routine_cards"] = sum(map(bits.kind_set, entrant.routine.cards))
            agent["routine_copies"] = entrant.routine.copies
        if entrant.network:
            if entrant.network.digest not in self._networks:
                self._networks[entrant.network.digest] = entrant.network.network()
            agent["network"] = address_of(self._networks[entrant.network.digest])
        return agent

    def _address(self, callback: Callback) -> int:
        self._callbacks.append(callback)
        return callback.address

    def explain(self, error: Exception, mover: Entrant | None) -> str | None:
        """Who raised an error, and what it was: a variant that was being asked, or else the mover."""
        asked = [
            each
            for each, running in zip(self.rules.variants, self._variants["asked"], strict=True)
            if running
        ]
        self._variants["asked"] = False
        if asked:
            return f"Variant {asked[0].name} {what_was_raised(_frozen(asked[0]), error)}."
        if mover is None:
            return None
        if isinstance(error, IllegalMove):
            return f"Strategy {mover.label} made an illegal move: {error}."
        return f"Strategy {mover.label} {what_was_raised(mover.strategy, error)}."


def hooks_address(variant: Variant, announce: Announce) -> int:
    """All data cards share one piece of compiled code."""
    return build.hooks_address(_frozen(variant), announce)


def _frozen(variant: Variant) -> Frozen:
    return _DATA_CARD if isinstance(variant.code, DataCard) else variant.code


def _set_card(record: Any, variant: Variant) -> None:
    card: DataCard = variant.code
    record["when"] = sum(bits.kind_set(CONDITIONS.index(each)) for each in card.when)
    record["stands_for"] = sum(map(bits.kind_set, card.stands_for))
    record["is_kept"] = card.play == "kept"
    record["is_worth_keeping"] = card.is_worth_keeping(variant.parameters)
    record["copies_add_up"] = any(step.operation in ("score", "lose_laps") for step in card.steps)
    record["step_count"] = len(card.steps)
    steps = card.steps_with(variant.parameters)
    for row, step in zip(record["steps"], steps, strict=False):
        row[:] = list(OPERATIONS).index(step.operation), WHO.index(step.who), step.number, card.worth_of(step)


def _set_knobs(record: Any, values: Iterable[Any]) -> None:
    listed = list(values)
    record["knobs"][: len(listed)] = listed
    record["whole_knobs"] = record["knobs"]
