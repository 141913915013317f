"""Cards to cut out, a rule sheet and a score sheet, for any rules."""

from pitstop.lab.figures import setup_of
from pitstop.lab.trials.players import table_sizes
from pitstop.options.request import Plan, Request
from pitstop.plugins.idle_cards import operations_of, refuse_idle_cards
from reports.findings.declared import rule_of
from reports.studies.kit.findings import Kit, is_in_play
from simulator.rules import Rules


def kit(request: Request) -> Plan:
    """What to take to the table: `kit(wilds=4, variants="cards.yaml").to_pdf("kit.pdf")`."""
    by_size = table_sizes(request, lambda players: Rules.of(**request.settings, players=players))
    refuse_idle_cards(by_size.values())
    rules = next(iter(by_size.values()))
    in_play = [variant for variant in rules.variants if is_in_play(rule_of(variant))]
    found = Kit(
        origin=request.origin(),
        setup=setup_of(rules),
        printed=setup_of(Rules.of(edition=rules.edition, players=rules.players)),
        decks_by_players={players: by_size[players].decks for players in sorted(by_size)},
        whole_box=request["all"],
        paper=request["paper"],
        operations=tuple(sorted({step for variant in in_play for step in operations_of(variant)})),
    )
    return Plan(0, lambda runner: found)
