"""One race, turn by turn."""

from reports.findings.replay import Race
from reports.sections.context import setting_lines
from reports.sections.document import Exhibit, Presentation, Section
from reports.tables.replay import NAMES, make_tables
from reports.tables.table import Tables
from reports.words.phrases import counted

_SEATS = {
    "seat": "Seat",
    "strategy": "Strategy",
    "hand": "Dealt",
    "before": "Season so far",
    "points": "Points",
}
_TURNS = {name: name.title() for name in ("turn", "seat", "draws", "action", "track", "refill", "hand")}


def section(found: Race, tables: Tables) -> Section:
    fault = found.fault
    return Section(
        question=f"Race {found.game:,}",
        answer=_answer(found),
        setting=setting_lines(found.origin, found.setup, "A * marks a draw from the discard pile."),
        exhibits=[
            Exhibit(f"The deal ({found.upcard} is turned up)", tables["seats"], _SEATS),
            Exhibit("The race", tables["turns"], _TURNS),
        ],
        notes=[f"Seat {fault.seat} then held: {' '.join(fault.hand)}"] if fault else [],
    )


def _answer(found: Race) -> str:
    turns = counted(len(found.turns), "turn")
    if found.fault:
        culprit = "A variant" if found.fault.message.startswith("Variant ") else f"Seat {found.fault.seat}"
        return f"{culprit} stops the race after {turns}."
    if found.winner is None:
        return f"Nobody has won after {turns}."
    wins = "wins a dead heat by lot" if found.dead_heat else "wins"
    return f"Seat {found.winner} ({found.strategies[found.winner - 1]}) {wins} after {turns}."


PRESENTATION = Presentation(Race, make_tables, NAMES, section)
