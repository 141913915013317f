"""The strategies and their knobs."""

from pitstop.plugins.roster import Contender
from pitstop.studies.common.figures import player_of, setup_of
from pitstop.studies.common.request import Plan, Request
from reports.findings.strategies import Description, KnobRange, StrategyList
from simulator.rules import Rules
from strategies.presets import BUILT_IN


def prepare(request: Request) -> Plan:
    rules = Rules.of(**request.settings)
    listed = tuple(_describe(request.roster.find(name), rules) for name in request["names"] or BUILT_IN)
    return Plan(
        0, lambda runner: StrategyList(origin=request.origin(), setup=setup_of(rules), strategies=listed)
    )


def _describe(contender: Contender, rules: Rules) -> Description:
    return Description(
        player=player_of(contender.entrant(rules)),
        about=contender.preset.description,
        family=contender.code.name,
        knobs={
            name: KnobRange(knob.default, knob.low, knob.high, knob.tunable, knob.help)
            for name, knob in contender.code.knobs.items()
        },
    )
