"""One race of a run, turn by turn, as the kernel played it."""

from dataclasses import replace
from typing import Any

from simulator.cards import EXIT, FINISH, NAMES, START, WILD
from simulator.compiler.functions import Announce
from simulator.errors import StrategyError
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk
from simulator.kernel import bits
from simulator.kernel.state import FROM_PILE, FROM_STOCK, NOBODY, Turn

_SOURCES = {FROM_STOCK: "stock", FROM_PILE: "discard"}


def replay(batch: Batch, race_number: int, announce: Announce = lambda: None) -> dict[str, Any]:
    """Race `race_number`, from 0. If a strategy stops it, it is told that far, with a `fault`."""
    # The season so far decides the dealer, the standings and what strategies remember.
    first = race_number - race_number % batch.rules.season_length
    chunk = Chunk(replace(batch, first=first, games=race_number - first + 1), log=True)
    chunk.compile(announce)
    fault = None
    try:
        chunk.play()
    except StrategyError as error:
        if chunk.season["race_number"] != race_number:
            raise
        fault = str(error)

    race, players = chunk.race, batch.rules.players
    track = [START, *range(1, batch.rules.laps + 1), FINISH]
    ahead = [track[batch.rules.free_start :] for _ in range(players)]
    log = chunk.ledger.log[: race["turn"] - bool(fault)]
    seated = chunk.season["seated"][:players].tolist()
    return {
        "entrants": [entrant + 1 for entrant in seated],
        "strategies": [batch.entrants[entrant].label for entrant in seated],
        "standings": race["standings"][:players].tolist(),
        "hands": [_names(bits.cards_of(hand)) for hand in race["opening"][:players].tolist()],
        "upcard": NAMES[race["upcard"]],
        "turns": [_tell(turn, place % players, ahead[place % players]) for place, turn in enumerate(log)],
        "winner": None if fault or race["winner"] == NOBODY else int(race["winner"]) + 1,
        "points": None if fault else race["points"][:players].tolist(),
        "fault": fault
        and {
            "message": fault,
            "seat": int(race["seat"]) + 1,
            "hand": _names(bits.cards_of(int(race["hands"][race["seat"]]))),
        },
    }


def _names(cards: list[int]) -> list[str]:
    return [NAMES[card] for card in cards]


def _tell(turn: Turn, seat: int, ahead: list[int]) -> dict[str, Any]:
    """A turn in card names. What it lays is taken off `ahead`, the track still to be laid."""
    cards = bits.cards_of(int(turn["laid"]))
    laid = [EXIT] * cards.count(EXIT)
    while len(laid) < len(cards):
        due = ahead.pop(0)
        laid.append(due if due in cards else WILD)
    source = _SOURCES.get(int(turn["source"]))
    pits = int(turn["pits"])
    return {
        "seat": seat + 1,
        "drew": NAMES[turn["drew"]] if source else None,
        "source": source,
        "laid": _names(laid),
        "pitted": [rival + 1 for rival in range(pits.bit_length()) if bits.includes(pits, rival)],
        "discarded": _names(bits.cards_in(int(turn["discards"]))),
        "refill": _names(bits.cards_in(int(turn["refill"]))),
    }
