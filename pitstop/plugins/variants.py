"""Makes a variant of a class, and knows the built-in ones."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pitstop.plugins.cards_file import check_answerable
from pitstop.plugins.idle_cards import operations_of
from simulator.compiler.freeze import freeze
from simulator.errors import PitstopError, did_you_mean
from simulator.rules import settings_of
from simulator.strategy.hooks import Hooks
from simulator.values import key_of
from simulator.variants import Variant
from strategies.variants import BUILT_IN_VARIANTS


@functools.cache
def built_in_variant(name: str) -> Variant:
    if (key := key_of(name)) not in BUILT_IN_VARIANTS:
        hint = did_you_mean(key, BUILT_IN_VARIANTS)
        raise PitstopError(
            f"There is no variant '{name}'. {hint} Your own is named as cards.yaml:NAME or file.py:name."
        )
    return replace(variant_of(BUILT_IN_VARIANTS[key], key, False), identity=key)


@functools.cache
def built_in_names() -> dict[str, Variant]:
    """The built-ins, by their own names and by those of their settings."""
    variants = map(built_in_variant, BUILT_IN_VARIANTS)
    return {name: variant for variant in variants for name in (variant.name, *variant.settings())}


def check_answers(variants: Sequence[Variant]) -> None:
    """A card in braces is read on its own, so only now is it known what else there is to answer."""
    ways = {name: card.play for variant in variants for name, card in variant.cards.items()}
    for variant in variants:
        for name in variant.cards[variant.name].to if variant.source.startswith("{") else ():
            check_answerable(name, ways)


def implied_by(names: Iterable[str], variants: Sequence[Variant]) -> tuple[Variant, ...]:
    """The built-ins that some names belong to, as `turbo=6` says without more that turbo is played."""
    taken = {*settings_of(variants), *(key_of(variant.name) for variant in variants)}
    owners = (built_in_names()[name] for name in names if name not in taken and name in built_in_names())
    return tuple(variant for variant in dict.fromkeys(owners) if variant.name not in taken)


def variant_of(cls: type[Hooks], source: str, debug: bool) -> Variant:
    code, wording = freeze(cls, Hooks), " ".join((cls.__doc__ or "").split())
    found = Variant(cls.__name__, source, wording, code, code.digest, interpreted=debug, is_class=True)
    for name in (name for card in found.cards.values() for name in card.to):
        check_answerable(name, {key: card.play for key, card in found.cards.items()})
    return found


def changes_points(variant: Variant) -> bool:
    """Return whether it changes how a race is scored. A card that is kept to the flag can do nothing else."""
    is_kept = any(card.play == "kept" for card in variant.cards.values())
    return is_kept or "points" in variant.code.members or "score" in operations_of(variant)
