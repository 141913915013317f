"""One race, turn by turn."""

from reports.sections.document import Cell, Section, Table
from reports.sections.words import Data, counted, listed, setting_lines
from simulator.cards import NAMES


def section(data: Data) -> Section:
    seats = [
        [seat, name, " ".join(hand), before, data["points"] and data["points"][seat - 1]]
        for seat, (name, hand, before) in enumerate(
            zip(data["strategies"], data["hands"], data["standings"], strict=True), 1
        )
    ]
    columns = {
        "seat": "Seat",
        "strategy": "Strategy",
        "hand": "Dealt",
        "before": "Season so far",
        "points": "Points",
    }
    fault = data["fault"]
    return Section(
        question=f"Race {data['game']:,}",
        answer=_answer(data),
        setting=setting_lines(data, "A * marks a draw from the discard pile."),
        tables=[Table("seats", f"The deal ({data['upcard']} is turned up)", columns, seats), _turns(data)],
        notes=[f"Seat {fault['seat']} then held: {' '.join(fault['hand'])}"] if fault else [],
    )


def _answer(data: Data) -> str:
    turns, winner = counted(len(data["turns"]), "turn"), data["winner"]
    if data["fault"]:
        return f"Seat {data['fault']['seat']} stops the race after {turns}."
    if winner is None:
        return f"Nobody has won after {turns}."
    dead_heat = sum("FINISH" in turn["laid"] for turn in data["turns"]) > 1
    wins = "wins a dead heat by lot" if dead_heat else "wins"
    return f"Seat {winner} ({data['strategies'][winner - 1]}) {wins} after {turns}."


def _turns(data: Data) -> Table:
    hands = [list(hand) for hand in data["hands"]]
    track = ["-", "START", *(f"lap {lap}" for lap in range(1, data["rules"]["laps"] + 1)), "FINISH"]
    progress = [int(data["rules"]["free_start"])] * len(hands)
    pitted: set[int] = set()
    rows: list[list[Cell]] = []
    for number, turn in enumerate(data["turns"], 1):
        seat = turn["seat"]
        hand = hands[seat - 1]
        hand += [turn["drew"]] if turn["drew"] else []
        for card in turn["laid"] + turn["discarded"] + ["PITSTOP"] * len(turn["pitted"]):
            hand.remove(card)
        hand += turn["refill"]
        progress[seat - 1] += sum(card != "EXIT" for card in turn["laid"])
        pitted = (pitted | set(turn["pitted"])) - ({seat} if turn["laid"] else set())
        drew = (turn["drew"] or "-") + "*" * (turn["source"] == "discard")
        where = track[progress[seat - 1]] + ", in pit" * (seat in pitted)
        rows.append(
            [
                number,
                seat,
                drew,
                _action(turn),
                where,
                " ".join(turn["refill"]),
                " ".join(sorted(hand, key=NAMES.index)),
            ]
        )
    headings = ("Turn", "Seat", "Draws", "Action", "Track", "Refill", "Hand")
    return Table("turns", "The race", {heading.lower(): heading for heading in headings}, rows)


def _action(turn: Data) -> str:
    parts = {
        "pits seat": listed(map(str, turn["pitted"])),
        "lays": " ".join(turn["laid"]),
        "discards": " ".join(turn["discarded"]),
    }
    return ", ".join(f"{verb} {what}" for verb, what in parts.items() if what) or "passes"
