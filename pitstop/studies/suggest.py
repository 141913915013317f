"""The fewest rule changes that meet the targets: searched for, then confirmed on fresh deals."""

import functools
from collections.abc import Mapping, Sequence

from pitstop.lab.assessing import assess, races_for
from pitstop.lab.candidates.box import refuse_uneven
from pitstop.lab.candidates.search import BeamSearch, races_to_search
from pitstop.lab.candidates.steps import Limits
from pitstop.lab.candidates.sweeps import candidate_with, settings_named
from pitstop.lab.trials.design import Design
from pitstop.lab.trials.players import table_sizes
from pitstop.lab.verdicts.verdict import NEARLY_ALL_THE_GAIN
from pitstop.options.request import Plan, Request
from pitstop.plugins.variants import implied_by
from reports.findings.verdicts import Assessment, Search
from simulator.errors import PitstopError, for_option
from simulator.execution.runner import Runner
from simulator.rules import SETTINGS, Rules


def suggest(request: Request) -> Plan:
    """Search for the fewest changes that meet the targets: `suggest(hold_box=True)`."""
    present = table_sizes(request, lambda players: Rules.of(**request.settings, players=players))
    design = Design.read(request, present, list(present.values()))
    limits = _limits(request, present)
    with for_option("allow"):
        if not limits.first_steps():
            raise PitstopError("No change is possible: allow more settings (two counts, to hold the box).")

    def carry_out(runner: Runner) -> Assessment:
        fitted = design.fitted(request, runner)
        search = BeamSearch(fitted, limits, runner)
        candidates = [candidate_with(present, changes, len(changes)) for changes in ({}, *search.proposals())]
        searched = Search(
            allow=tuple(limits.allowed),
            most_changes=limits.most,
            may_drop=tuple(limits.may_drop),
            hold_box=limits.hold_box,
            tried=search.tried,
        )
        origin = design.origin(request, list(present.values()))
        sum_up = functools.partial(Assessment, origin=origin, search=searched)
        return assess(runner, fitted, candidates, sum_up, enough=NEARLY_ALL_THE_GAIN)

    to_judge = [candidate_with(present, changes) for changes in ({}, *limits.first_steps()[:2])]
    return Plan(races_to_search(design, limits) + races_for(design, to_judge), carry_out)


def _limits(request: Request, present: Mapping[int, Rules]) -> Limits:
    base = next(iter(present.values()))
    with for_option("allow"):
        allowed = _allowed(base, request["allow"])
    with for_option("may_drop"):
        may_drop = _droppable(base, request["may_drop"])
    if may_drop and not {*may_drop} & {*allowed}:
        request.reject_unused("may_drop", f"allow does not let {may_drop[0]} change")
    if request["hold_box"]:
        with for_option("hold_box"):
            refuse_uneven(base)
    return Limits(present, allowed, request["changes"], request["hold_box"], may_drop)


def _droppable(base: Rules, names: Sequence[str] | None) -> list[str]:
    found = settings_named(base, names or ())
    if others := [name for name in found if name not in base.box_counts()]:
        raise PitstopError(f"{others[0]} is no kind of card: choose from {', '.join(base.box_counts())}.")
    return found


def _allowed(base: Rules, names: Sequence[str] | None) -> list[str]:
    if not names:
        return [name for name, each in SETTINGS.items() if each.searched]
    if absent := implied_by(names, base.variants):
        raise PitstopError(f"{absent[0].name} is not among these rules: add --variant {absent[0].name}.")
    return list(dict.fromkeys(settings_named(base, names)))
