"""Sweeps one or two settings, or none, and judges the rules against the targets."""

import functools
from collections.abc import Sequence

from pitstop.lab.assessing import assess, races_for
from pitstop.lab.candidates.box import refuse_uneven
from pitstop.lab.candidates.sweeps import candidates_of, read_sweeps, settings_named
from pitstop.lab.trials.design import Design
from pitstop.lab.trials.players import table_sizes
from pitstop.options.request import Plan, Request
from reports.findings.declared import axis_of
from reports.findings.verdicts import Assessment
from simulator.errors import PitstopError, for_option
from simulator.execution.runner import Runner
from simulator.rules import Rules

MOST_RULE_SETS = 1000  # counted at every table size


def balance(request: Request) -> Plan:
    """Judge a setting: `balance("wilds", values=[0, 4, 8], targets={"turns_each": (3, 6)})`."""
    present = table_sizes(request, lambda players: Rules.of(**request.settings, players=players))
    usual = next(iter(present.values()))
    names = _swept(request, usual)
    with for_option("values"):
        values = read_sweeps(usual, names, request["values"])
    candidates = candidates_of(present, names, values, _fill(request, usual, names))
    with for_option("values"):
        if (count := len(candidates) * len(present)) > MOST_RULE_SETS:
            raise PitstopError(
                f"That makes {count} rule sets, and the most is {MOST_RULE_SETS}: give fewer values or sizes."
            )
    design = Design.read(request, present, [rules for it in candidates for rules in it.rules.values()])

    def carry_out(runner: Runner) -> Assessment:
        sum_up = functools.partial(
            Assessment,
            origin=design.origin(request, list(present.values())),
            swept=tuple(axis_of(name, usual) for name in names),
        )
        return assess(runner, design.fitted(request, runner), candidates, sum_up, is_sweep=True)

    return Plan(races_for(design, candidates, is_sweep=True), carry_out)


def _swept(request: Request, rules: Rules) -> list[str]:
    with for_option("settings"):
        names = settings_named(rules, request["settings"])
        if len(names) > 2:
            raise PitstopError(f"Sweep one or two settings: choose from {', '.join(names)}.")
        if len(set(names)) < len(names):
            raise PitstopError(f"{names[0]} is named twice: a grid takes two different settings.")
    return names


def _fill(request: Request, base: Rules, swept: Sequence[str]) -> str | None:
    """The count that makes up for the others, if the box is held."""
    if request["hold_box"] and not {*base.box_counts(), "laps"} & {*swept}:
        request.reject_unused("hold_box", "no count of cards is swept")
    if not request["hold_box"]:
        if "fill" in request.given:
            request.reject_unused("fill", "the box is not held")
        return None
    with for_option("hold_box"):
        refuse_uneven(base)
    with for_option("fill"):
        fill = settings_named(base, [request["fill"]])[0]
        if fill not in (free := [name for name in base.box_counts() if name not in swept]):
            raise PitstopError(f"{fill} cannot make up the box here: set fill to one of {', '.join(free)}.")
    return fill
