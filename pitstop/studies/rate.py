"""A verdict on each card in play: dud, fair, too strong or harmful."""

import copy
from dataclasses import replace

from pitstop.lab.rating.box import races_for, rate_cards
from pitstop.lab.trials.design import Design
from pitstop.lab.trials.players import table_sizes
from pitstop.lab.trials.trials import Candidate
from pitstop.options.request import Plan, Request
from reports.findings.evidence import RuleSet
from reports.findings.groups import Play
from reports.studies.rate.findings import Ratings
from simulator.execution.runner import Runner
from simulator.rules import Rules


def rate(request: Request) -> Plan:
    """Rate each card against a blank: `rate(variants="cards.yaml:NITRO")`."""
    by_size = table_sizes(request, lambda players: Rules.of(**request.settings, players=players))
    present = Candidate(RuleSet(name="present"), by_size)
    design = _design(request, by_size)

    def carry_out(runner: Runner) -> Ratings:
        origin = design.origin(request, list(by_size.values()))
        return rate_cards(runner, design.fitted(request, runner), present, origin)

    return Plan(races_for(design, present), carry_out)


def _design(request: Request, by_size: dict[int, Rules]) -> Design:
    """Strong players hold the cards, even if only casual ones are held to the targets."""
    if request["audience"] != "casual":
        return Design.read(request, by_size, list(by_size.values()))
    for_both = copy.copy(request)
    for_both.given = request.given | {"audience": "both"}
    design = _design(for_both, by_size)
    return replace(design, players=replace(design.players, judged=(Play.CASUAL,)))
