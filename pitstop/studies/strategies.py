"""The strategies and their knobs."""

from pitstop.plugins.roster import Contender
from pitstop.studies.common.request import Data, Plan, Request, entrant_data, rules_data
from simulator.rules import Rules
from strategies.presets import BUILT_IN


def prepare(request: Request) -> Plan:
    rules = Rules.of(**request.settings)
    listed = [_describe(request.roster.find(name), rules) for name in request["names"] or BUILT_IN]
    return Plan(0, lambda runner: {**rules_data(rules), "strategies": listed})


def _describe(contender: Contender, rules: Rules) -> Data:
    knobs = {
        name: {
            "default": knob.default,
            "low": knob.low,
            "high": knob.high,
            "tuned": knob.tunable,
            "help": knob.help,
        }
        for name, knob in contender.code.knobs.items()
    }
    about = {"about": contender.preset.description, "family": contender.code.name, "knobs": knobs}
    return entrant_data(contender.entrant(rules)) | about
