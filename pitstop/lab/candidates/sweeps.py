"""Which values of a setting are worth trying, and the points of a sweep."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import Any

from pitstop.lab.candidates.box import dropped_kinds, filled, fits, shifted
from pitstop.lab.trials.trials import Candidate
from pitstop.options.kinds import SweepValues, Values
from pitstop.options.rule_sets import describe
from reports.findings.declared import axis_of
from reports.findings.evidence import RuleSet
from reports.words.phrases import counted
from simulator.errors import PitstopError
from simulator.rules import Rules, Unplayable, setting_named
from simulator.values import Choice, Integer, Real, Switch, key_of, rank


def settings_named(rules: Rules, names: Sequence[str]) -> list[str]:
    """A variant's name stands for all its settings, unless it is that of one of them."""
    by_variant, found = {key_of(each.name): each.settings() for each in rules.variants}, []
    for name in names:
        if name in rules.settings or name not in by_variant:
            found.append(setting_named(name, rules.variants).name)
        elif by_variant[name]:
            found += by_variant[name]
        else:
            raise PitstopError(
                f"The variant {name} has no card or knob to change. "
                "To judge it, set it beside the printed game with `pitstop compare`."
            )
    return found


def values_around(
    rules: Rules, name: str, coarse: bool = False, in_pairs: bool = False, reach: int = 4
) -> list[Any]:
    """The present value, and so many steps to either side: every other one if `coarse`.

    `in_pairs` moves counts of cards by even numbers, as two equal decks need.
    """
    kind, now = rules.settings[name].kind, rules.as_dict()[name]
    if isinstance(kind, Switch):
        return [False, True]
    if isinstance(kind, Choice):
        return list(kind.words)
    if name == "discard_limit":
        return sorted({now, 1, 2, 3, "any", *(() if coarse else (4, 5))}, key=rank)
    if isinstance(kind, Real):
        parts = 2 if coarse else 5
        spread = (float(f"{kind.low + (kind.high - kind.low) * n / parts:.3g}") for n in range(parts + 1))
        return sorted({now, *(min(max(value, kind.low), kind.high) for value in spread)})
    if not isinstance(kind, Integer):
        return list(dict.fromkeys([now, (), *_handicaps(rules)]))
    step = 1 if kind.high - min(kind.low, 0) <= 12 else max(int(abs(rank(now))) // 4, 1 if now else 2)
    step += step % 2 if in_pairs and name in rules.box_counts() and not coarse else 0
    steps = range(-reach, reach + 1, 2 if coarse and kind.high > 2 else 1)
    return [value for value in (shifted(now, step * n) for n in steps) if fits(value, kind)]


def _handicaps(rules: Rules) -> list[tuple[int, ...]]:
    """Opening hands that grow from seat to seat, gently or steeply, up to or around the hand size."""
    last = rules.players - 1
    spans = ((-1, 0), (-1, 1), (-2, 1), (0, 2), (-3, 1))
    sizes = (
        [rules.hand_size + low + round((high - low) * seat / last) for seat in range(last + 1)]
        for low, high in spans
    )
    return [tuple(hands) for hands in sizes if min(hands) >= 2 and max(hands) <= 12]


def read_sweeps(
    rules: Rules, names: Sequence[str], sweeps: Sequence[SweepValues]
) -> dict[str, tuple[Any, ...]]:
    """The user's values for each setting: given in the settings' order, or by name."""
    if len(names) == 1 and len(sweeps) > 1 and not any(sweep.setting for sweep in sweeps):
        sweeps = [SweepValues(None, tuple(value for sweep in sweeps for value in sweep.values))]
    if len(sweeps) > len(names):
        raise PitstopError(
            f"Values are given for {counted(len(sweeps), 'setting')}, and the study sweeps {len(names)}. "
            "Name each setting, as in: pitstop balance wilds --values 0,4,8"
        )
    chosen = {}
    for name, sweep in zip(names, sweeps, strict=False):
        setting = rules.settings[settings_named(rules, [sweep.setting or name])[0]]
        if setting.name not in names or setting.name in chosen:
            raise PitstopError(f"Give values once for each swept setting: {', '.join(names)}.")
        try:
            chosen[setting.name] = Values(setting.kind).read(sweep.values)
        except PitstopError as error:
            raise PitstopError(f"values of {setting.name}: {error}") from None
    return chosen


def candidates_of(
    present: Mapping[int, Rules], names: Sequence[str], given: Mapping[str, Sequence[Any]], fill: str | None
) -> list[Candidate]:
    """The present rules, and then the other points of a sweep in order. `present` is by table size."""
    usual = next(iter(present.values()))
    axes = []
    for name in names:
        at_each_size = {rules.as_dict()[name] for rules in present.values()}
        now = at_each_size.pop() if len(at_each_size) == 1 else "auto"  # as the decks are
        tried = given.get(name) or values_around(usual, name, coarse=len(names) > 1, in_pairs=bool(fill))
        values = list(dict.fromkeys([*(now if value == "auto" else value for value in tried), now]))
        if axis_of(name, usual).ordered:
            values.sort(key=rank)
            axes.append(list(zip(values, _distances(values, now), strict=True)))
        else:
            axes.append([(value, int(value != now)) for value in values])
    candidates = []
    for point in product(*axes):
        settings = {name: value for name, (value, _) in zip(names, point, strict=True)}
        distance = point[0][1] if len(point) == 1 else sum(abs(steps) for _, steps in point)
        candidate = candidate_with(present, settings, distance, fill)
        barred = not {*candidate.about.drops} <= given.keys()
        candidates.append(replace(candidate, about=replace(candidate.about, barred=barred)))
    return sorted(candidates, key=lambda candidate: candidate.about.distance != 0)


def _distances(values: Sequence[Any], now: Any) -> list[float]:
    """Say how far each value is from the present one, where the two nearest values are 1 apart."""
    if not all(type(value) in (int, float) for value in values):
        return [place - values.index(now) for place in range(len(values))]
    least = min((after - before for before, after in pairwise(values)), default=1)
    return [round((value - now) / least, 6) for value in values]


def candidate_with(
    present: Mapping[int, Rules],
    settings: Mapping[str, Any],
    distance: float = 0,
    fill: str | None = None,
    deals: object = None,
) -> Candidate:
    """The present rules with other settings, under a name that `compare` would take for the same game."""
    usual = next(iter(present.values()))
    about = RuleSet(name=_name(usual, settings), settings=settings, distance=distance)
    try:
        rules = {players: base.changed(**settings) for players, base in present.items()}
        rules = {players: filled(it, usual.box_size(), fill) if fill else it for players, it in rules.items()}
    except Unplayable as error:
        return Candidate(replace(about, fault=str(error)), {})
    played = rules[usual.players]
    # A held box, or fewer laps, may change a count that was not asked for.
    counts = {name: played.as_dict()[name] for name in played.box_counts() if name not in settings}
    made_up = {name: count for name, count in counts.items() if count != usual.as_dict()[name]}
    name = _name(usual, {**settings, **made_up})
    return Candidate(replace(about, name=name, drops=tuple(dropped_kinds(played, usual))), rules, deals)


def _name(present: Rules, settings: Mapping[str, Any]) -> str:
    given = {name: value for name, value in present.given.items() if name != "players"}
    variants = {"variants": present.variants} if present.variants else {}
    return describe({**variants, **given, **settings}) or "printed"
