"""Each habit that a review can find, in table talk, and what a review says of its judge."""

from typing import NamedTuple

from reports.findings.common import Judge, Mistake

MISTAKE, BLUNDER = 0.01, 0.05  # the least costs that a race's review marks with ? and with ??
BETTER = "Better (chance gained)"  # the heading over `better`


class Talk(NamedTuple):
    does: str
    tip: str


# fmt: off
HABITS = {
    "passes_wild": Talk("leaves a WILD on the pile", "Take a WILD when it is offered."),
    "passes_needed": Talk("passes over a card that it needs", "Take the top discard if your track needs it."),
    "passes_tool": Talk("passes over a PITSTOP or an EXIT", "Take a PITSTOP or an EXIT more often."),
    "passes_new": Talk("passes over a new card", "Take a variant's card more often."),
    "leaves_for_rival": Talk("leaves a card for a rival", "Take a card just to keep it from a rival."),
    "takes_too_early": Talk("takes a card too early", "Draw afresh rather than take a card for later."),
    "takes_tool": Talk("takes a PITSTOP or an EXIT needlessly", "Leave a PITSTOP or a spare EXIT lying."),
    "takes_new": Talk("takes a new card needlessly", "Leave a variant's card lying more often."),
    "takes_useless": Talk("takes a card that it has no use for", "Draw afresh if the top discard is no use."),
    "misses_win": Talk("misses a win", "When you can lay FINISH, lay it."),
    "plays_new": Talk("plays a new card too readily", "Keep a variant's card for a better moment."),
    "plays_poor_new": Talk("wastes a play on a new card", "Discard a variant's card, and do not play it."),
    "throws_playable_new": Talk("throws a playable new card", "Play a variant's card: do not throw it."),
    "aims_new_badly": Talk("aims a new card at the wrong rival", "Play a variant's card on another rival."),
    "holds_new": Talk("holds a new card back", "Play a variant's card sooner."),
    "pits_too_readily": Talk("pits too readily", "Pit less: it often costs you more than it slows them."),
    "spares_rival": Talk("spares a rival", "Play a PITSTOP on a rival who threatens to win."),
    "pits_wrong_rival": Talk("pits the wrong rival", "Pit the rival who is likeliest to win."),
    "leaves_pit_early": Talk("leaves the pit too soon", "Stay in the pit and discard, to build a run."),
    "stays_in_pit": Talk("stays in the pit too long", "Lay your EXIT sooner."),
    "spends_wilds": Talk("spends WILDs too soon", "Save a WILD for a longer run, or for the last gap."),
    "hoards_wilds": Talk("hoards WILDs", "Spend a WILD when it opens up a run."),
    "starts_early": Talk("lays START too soon", "Do not start yet: discard, to build a run first."),
    "races_early": Talk("races when it should wait", "Rather than lay a short run, discard and draw afresh."),
    "holds_back": Talk("holds a run back", "Lay the run that you hold."),
    "throws_wild": Talk("throws a WILD away", "Keep your WILDs."),
    "throws_needed": Talk("throws away a card that it needs", "Keep the cards that your track will need."),
    "throws_exit": Talk("throws an EXIT away", "Keep an EXIT in hand."),
    "throws_pitstop": Talk("throws a PITSTOP away", "Keep a PITSTOP for the end of the race."),
    "throws_new": Talk("throws a new card away", "Keep a variant's card more often."),
    "keeps_useless": Talk("keeps useless cards", "Discard all that you cannot use, to draw more."),
    "keeps_distant": Talk("clings to distant cards", "Let go of cards for much later, to draw more now."),
    "keeps_exit": Talk("clings to an EXIT", "Throw an EXIT while no PITSTOP threatens."),
    "keeps_pitstop": Talk("clings to a PITSTOP", "Throw a PITSTOP that is not worth a turn."),
    "keeps_new": Talk("clings to a new card", "Throw a variant's card that you will not play."),
    "feeds_rival": Talk("feeds the next player", "Top your discard with a card that they cannot use."),
    "other": Talk("makes other slips", ""),
}
# fmt: on


def mark(cost: float) -> str:
    return "??" if cost >= BLUNDER else "?" if cost >= MISTAKE else ""


def better(mistake: Mistake) -> str:
    return f"{mistake.better} (+{100 * mistake.cost:.{0 if mistake.cost >= MISTAKE else 1}f}%)"


def judge_note(judge: Judge) -> str:
    who = judge.label
    if judge.lessons:
        who += f", after {judge.lessons:,} turns of practice at these rules"
    if judge.learning and not judge.learning.settled:
        who += ", which was not enough to learn them"
    return (
        f"Chances and costs are estimates by {who}. It plays for the race and not for the season, expects "
        "rivals like itself, and is least sure of moves that it would never make."
    )


def chance_of(chance: float) -> str:
    """In whole points, as it is no surer than that; but only a certainty is 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
