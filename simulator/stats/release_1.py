"""Reads the detail of release 1.0.0's tallies, which kept it among their counters."""

from dataclasses import replace

from simulator.kernel.counters import HOLDINGS, PARTS
from simulator.rules import Rules
from simulator.stats.tally import Sums, Tally, card_keys

_CARDS = ("WILD", "START", "lap", "FINISH", "PITSTOP", "EXIT")


def with_detail(tally: Tally, rules: Rules) -> Tally:
    if "cards_played.0" not in tally.names:
        return tally

    def sums(total: str, cases: str, each: int = 1, parts: int = PARTS) -> Sums:
        """`each` is the cases that one count stands for, and `parts` is what 1 of the total is worth."""
        over, under = tally.names.index(total), tally.names.index(cases)
        return Sums(
            tally[total] * parts,
            tally[cases] * each,
            tally.products[over, over] * parts**2,
            tally.products[over, under] * parts * each,
            tally.products[under, under] * each**2,
            min(tally.samples, tally[cases]),  # 1.0.0 did not count them
        )

    detail = {"wild_laps": sums("winners_wilds", "finished", parts=PARTS // rules.laps)}
    for name in ("short_races", "long_races", "lead_changes", "comebacks", "margin", "last_burst"):
        detail[name] = sums(name, "finished")
    for name in ("never_started", "turns_in_pit", "pitted_at_flag"):
        detail[name] = sums(name, "races", rules.players)
    for place, card in enumerate(_CARDS):
        holdings = range(place * HOLDINGS, (place + 1) * HOLDINGS)
        counted = [sums(f"races_with.{place}", "races"), sums(f"cards_played.{place}", "races")]
        counted += [sums(f"wins_holding.{each}", f"hands_holding.{each}") for each in holdings]
        detail |= dict(zip(card_keys(card), counted, strict=True))
    return replace(tally, detail=detail)
