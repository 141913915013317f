"""Cards to cut out, a rule sheet and a score sheet, for any rules."""

from pitstop.lab.figures import setup_of
from pitstop.options.request import Plan, Request
from pitstop.plugins.idle_cards import operations_of
from pitstop.plugins.strategies import rules_for
from reports.studies.kit.findings import Kit
from simulator.rules import Rules


def kit(request: Request) -> Plan:
    """What to take to the table: `kit(wilds=4, variants="cards.yaml").to_pdf("kit.pdf")`."""
    rules = rules_for(None, request.settings)
    found = Kit(
        origin=request.origin(),
        setup=setup_of(rules),
        printed=setup_of(Rules.of(edition=rules.edition, players=rules.players)),
        whole_box=request["all"],
        paper=request["paper"],
        operations=tuple(sorted({step for variant in rules.variants for step in operations_of(variant)})),
    )
    return Plan(0, lambda runner: found)
