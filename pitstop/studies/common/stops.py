"""The rule sets that a sweep stops at."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

from pitstop.studies.common.box import box_size, dropped_kinds, filled
from pitstop.studies.common.sweeps import rank, values_around
from reports.findings.declared import axis_of
from reports.words.phrases import typed
from simulator.rules import Rules, Unplayable


@dataclass(frozen=True)
class Stop:
    """A point of the sweep, before it is played."""

    values: Mapping[str, Any]
    offset: float  # steps from the present value
    rules: Rules | None
    fault: str | None = None  # why there are no rules
    drops: tuple[str, ...] = ()  # the counts that it takes to 0
    barred: bool = False  # the designer did not ask for that

    @cached_property
    def label(self) -> str:
        return " / ".join(typed(value) for value in self.values.values())

    @cached_property
    def game(self) -> str:
        """The same for points that put the same cards in play."""
        return json.dumps(self.rules and self.rules.as_played())


def stops_of(
    base: Rules, names: Sequence[str], chosen: Mapping[str, Sequence[Any]], fill: str | None
) -> list[Stop]:
    axes = []
    for name in names:
        now = base.as_dict()[name]
        given = chosen.get(name) or values_around(base, name, coarse=len(names) > 1, in_pairs=bool(fill))
        values = list(dict.fromkeys([*(now if value == "auto" else value for value in given), now]))
        if axis_of(name, base).ordered:
            values.sort(key=rank)
        axes.append([(value, place - values.index(now)) for place, value in enumerate(values)])
    stops = []
    for cell in product(*axes):
        settings = {name: value for name, (value, _) in zip(names, cell, strict=True)}
        offset = cell[0][1] if len(cell) == 1 else sum(abs(away) for _, away in cell)
        try:
            rules = base.changed(**settings)
            rules = filled(rules, box_size(base), fill) if fill else rules
            drops = tuple(dropped_kinds(rules, base))
            stops.append(Stop(settings, offset, rules, None, drops, barred=not {*drops} <= chosen.keys()))
        except Unplayable as error:
            stops.append(Stop(settings, offset, None, str(error)))
    return stops
