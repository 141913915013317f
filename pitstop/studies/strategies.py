"""The strategies and their knobs."""

from pitstop.lab.figures import player_of, setup_of
from pitstop.options.request import Plan, Request
from pitstop.plugins.strategies import NamedStrategy
from reports.studies.strategies import Description, KnobRange, StrategyList
from simulator.rules import Rules
from strategies.presets import BUILT_IN


def strategies(request: Request) -> Plan:
    """The built-in strategies, or the named ones, with their knobs."""
    rules = Rules.of(**request.settings)
    listed = tuple(_describe(request.resolver.find(name), rules) for name in request["names"] or BUILT_IN)
    return Plan(
        0, lambda runner: StrategyList(origin=request.origin(), setup=setup_of(rules), strategies=listed)
    )


def _describe(player: NamedStrategy, rules: Rules) -> Description:
    return Description(
        player=player_of(player.entrant(rules)),
        about=player.preset.description,
        family=player.code.name,
        knobs={
            name: KnobRange(knob.default, knob.low, knob.high, knob.tunable, knob.help)
            for name, knob in player.code.knobs.items()
        },
    )
