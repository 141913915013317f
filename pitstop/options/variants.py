"""Variants among the settings. What they add is read only once the resolver has found them."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from typing import Any

from simulator.rules import SETTINGS
from simulator.values import Option, items_of, key_of, legible, refusal, split, tidy
from simulator.variants import Variant


@dataclass(frozen=True)
class Variants:
    """Variants, as text or as objects. `none` gives none."""

    expects = "variants, such as turbo, short_stops(turns=3), cards.yaml:NITRO or mine.py:boost"

    def read(self, raw: Any) -> tuple[Any, ...]:
        given: list[Any] = []
        for item in items_of(raw):
            if isinstance(item, str) and all(split(item)):
                given += [legible(spec) for spec in split(item) if tidy(spec) != "none"]
            elif inspect.isclass(item) or isinstance(item, Mapping | PathLike) or hasattr(item, "knobs"):
                given.append(item)
            else:
                raise refusal(item, self)
        return tuple(given)


VARIANTS = Option(
    "variants",
    (),
    Variants(),
    'A new card or rule, such as cards.yaml:NITRO, mine.py:boost or "short_stops(turns=3)". May be repeated.',
    metavar="SPEC",
    singular="variant",
)
RULE_OPTIONS = SETTINGS | {VARIANTS.name: VARIANTS}


def rule_key(name: object) -> str:
    return VARIANTS.name if key_of(name) == "variant" else key_of(name)


def cards_among_variants(raw: Mapping[str, Any]) -> dict[str, Any]:
    """Move a `cards` keyword, which holds what a file's `cards:` block does, into `variants`."""
    settings = dict(raw)
    if isinstance(settings.get("cards"), Mapping):
        named = [settings.pop(name) for name in raw if rule_key(name) == "variants"] + [settings.pop("cards")]
        settings["variants"] = [item for given in named if given is not None for item in items_of(given)]
    return settings


def read_rules(raw: Mapping[str, Any]) -> dict[str, Any]:
    """Read a rule set's settings. One that the printed game lacks may be a variant's, and is left unread."""
    named = {rule_key(name): value for name, value in cards_among_variants(raw).items() if value is not None}
    return {
        name: RULE_OPTIONS[name].read(value) if name in RULE_OPTIONS else value
        for name, value in named.items()
    }


def layered(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """Put settings on top of others. Variants add up, unless the upper ones are `none`."""
    settings = {**base, **over}
    if base.get("variants") and over.get("variants"):
        replaced = {variant.name for variant in over["variants"]}
        knobs_below = {variant.source: dict(variant.given) for variant in base["variants"]}
        kept = [variant for variant in base["variants"] if variant.name not in replaced]
        added = [
            variant.with_knobs(knobs_below.get(variant.source, {}) | dict(variant.given))
            for variant in over["variants"]
        ]
        settings["variants"] = (*kept, *added)
    return settings


def label_of(variant: Any) -> str:
    if isinstance(variant, Variant):
        return variant.label
    if isinstance(variant, str | PathLike):
        return str(variant)
    if isinstance(variant, Mapping):
        return ",".join(variant.get("cards", variant))
    return variant.__name__ if inspect.isclass(variant) else type(variant).__name__


def is_built_in(name: str) -> bool:
    """Tell whether a name is a built-in variant, or a setting of one. Finding out imports numba."""
    from pitstop.plugins.variants import built_in_names

    return name in built_in_names()
