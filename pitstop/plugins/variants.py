"""Turns what a user calls a variant into one."""

import functools
import inspect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

from pitstop.plugins.cards_file import cards_in_file, cards_written_out, check_answerable
from pitstop.plugins.idle_cards import operations_of
from pitstop.plugins.specs import Files, Spec, source_of
from simulator.compiler.freeze import freeze
from simulator.errors import PitstopError, did_you_mean
from simulator.rules import settings_of
from simulator.strategy.hooks import Hooks
from simulator.values import folded, key_of
from simulator.variants import Variant
from strategies.variants import BUILT_IN_VARIANTS


def find_variants(given: Any, files: Files, debug: bool) -> list[Variant]:
    """One, as a rule; but a file with no name after it gives all that it holds."""
    if isinstance(given, Variant):
        return [given]
    if isinstance(given, Mapping):
        return cards_written_out(given.get("cards", given))
    if not isinstance(given, str | PathLike):
        return [_from_object(given, debug)]
    spec = Spec.read(str(given), "variant")
    if spec.file is None:
        found = cards_written_out(spec.name) if spec.name.startswith("{") else [built_in_variant(spec.name)]
    elif not spec.file.lower().endswith(".py"):
        found = _named(cards_in_file(files.to_read(spec.file)), spec)
    else:
        classes = files.find(spec.file, spec.name, Hooks, "variant")
        found = [_variant(cls, f"{files.path(spec.file)}:{name}", debug) for name, cls in classes.items()]
    if spec.knobs and len(found) > 1:
        raise PitstopError(f"{spec.file} has several variants: name the one that the knobs are for.")
    return [each.with_knobs(spec.knobs_among(each.knobs, each.name)) for each in found]


def _named(cards: list[Variant], spec: Spec) -> list[Variant]:
    if not (found := [each for each in cards if not spec.name or folded(spec.name) == folded(each.name)]):
        hint = did_you_mean(spec.name, (each.name for each in cards))
        raise PitstopError(f"{spec.file} has no card '{spec.name}'. {hint}")
    return found


@functools.cache
def built_in_variant(name: str) -> Variant:
    if (key := key_of(name)) not in BUILT_IN_VARIANTS:
        hint = did_you_mean(key, BUILT_IN_VARIANTS)
        raise PitstopError(
            f"There is no variant '{name}'. {hint} Your own is named as cards.yaml:NAME or file.py:name."
        )
    return replace(_variant(BUILT_IN_VARIANTS[key], key, False), identity=key)


@functools.cache
def built_in_names() -> dict[str, Variant]:
    """The built-ins, by their own names and by those of their settings."""
    variants = map(built_in_variant, BUILT_IN_VARIANTS)
    return {name: each for each in variants for name in (each.name, *each.settings())}


def check_answers(variants: Sequence[Variant]) -> None:
    """A card in braces is read on its own, so only now is it known what else there is to answer."""
    ways = {name: card.play for each in variants for name, card in each.cards.items()}
    for variant in (each for each in variants if each.source.startswith("{")):
        for name in variant.cards[variant.name].to:
            check_answerable(name, ways)


def implied_by(names: Iterable[str], variants: Sequence[Variant]) -> tuple[Variant, ...]:
    """The built-ins that some names belong to, as `turbo=6` says without more that turbo is played."""
    taken = {*settings_of(variants), *(key_of(each.name) for each in variants)}
    owners = (built_in_names()[name] for name in names if name not in taken and name in built_in_names())
    return tuple(each for each in dict.fromkeys(owners) if each.name not in taken)


def _from_object(given: Any, debug: bool) -> Variant:
    cls = given if inspect.isclass(given) else type(given)
    if not issubclass(cls, Hooks) or "knobs" not in vars(cls):
        raise PitstopError(f"{cls.__name__} is not a variant: put @pitstop.variant above its class.")
    return _variant(cls, source_of(cls), debug).with_knobs({} if given is cls else given.given)


def _variant(cls: type[Hooks], source: str, debug: bool) -> Variant:
    code, wording = freeze(cls, Hooks), " ".join((cls.__doc__ or "").split())
    found = Variant(cls.__name__, source, wording, code, code.digest, interpreted=debug, is_class=True)
    for name in (name for card in found.cards.values() for name in card.to):
        check_answerable(name, {key: card.play for key, card in found.cards.items()})
    return found


def changes_points(variant: Variant) -> bool:
    """Return whether it changes how a race is scored. A card that is kept to the flag can do nothing else."""
    is_kept = any(card.play == "kept" for card in variant.cards.values())
    return is_kept or "points" in variant.code.members or "score" in operations_of(variant)
