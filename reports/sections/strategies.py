"""The strategies and their knobs."""

from reports.sections.document import Section, Table
from reports.sections.words import Data, assignments, rules_line
from simulator.values import show


def section(data: Data) -> Section:
    players = [
        [each["strategy"], each["about"], assignments(_differences(each))] for each in data["strategies"]
    ]
    # A knob that several families share, as planner and searcher do, is listed once.
    owners: dict[tuple[str, str], tuple[str, Data]] = {}
    for each in data["strategies"]:
        for name, knob in each["knobs"].items():
            owners.setdefault((name, repr(knob)), (each["family"], knob))
    knobs = [
        [family, name, show(knob["default"]), _range(knob), knob["help"]]
        for (name, _), (family, knob) in owners.items()
    ]
    columns = {"strategy": "Of", "knob": "Knob", "default": "Default", "range": "Range", "meaning": "Meaning"}
    return Section(
        question="Which strategies are there?",
        answer="Set any knob in brackets, as in planner(horizon=4). Name your own as file.py:name.",
        setting=[f"Knobs are shown for: {rules_line(data['rules'])}"],
        tables=[
            Table(
                "strategies",
                "Strategies",
                {"strategy": "Name", "about": "Plays", "knobs": "Knobs set"},
                players,
            ),
            Table("knobs", "Knobs", columns, knobs, shown=bool(knobs)),
        ],
    )


def _differences(strategy: Data) -> Data:
    return {
        name: value
        for name, value in strategy["parameters"].items()
        if value != strategy["knobs"][name]["default"]
    }


def _range(knob: Data) -> str:
    return "" if isinstance(knob["default"], bool) else f"{knob['low']} to {knob['high']}"
