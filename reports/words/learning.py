"""What an answer says of how well the strong players have learnt their variants."""

from collections.abc import Iterable
from dataclasses import replace

from reports.findings.learning import Challenger, Learning, Treatment
from reports.words.answer import Answer, Paragraph
from reports.words.digits import fair_share, plain, share
from reports.words.phrases import WON, card_name, joined, listed, spelt


def described(challenger: Challenger) -> str:
    cards = listed(map(card_name, challenger.cards))
    match challenger.treatment:
        case Treatment.AT_ONCE:
            return f"a player who plays {cards} at the first chance"
        case Treatment.NEVER:
            return f"a player who never plays {cards}"
        case Treatment.COLLECTED if challenger.copies > 1:
            return f"a player who collects {spelt(challenger.copies)} {cards} cards and then uses them"
        case Treatment.COLLECTED:
            return f"a player who collects {cards} and then uses {'them' if challenger.cards[1:] else 'it'}"
    return "plain expert"


def _wins(learning: Learning) -> str:
    return f"wins {share(learning.share)} of {WON[learning.by]}, where {fair_share(learning.players)}"


def _why_unsettled(learning: Learning) -> str:
    opening = f"After {learning.lessons:,} lessons"
    if learning.beaten or not (moving := learning.moving):
        return f"{opening}, {described(learning.challenger)} still {_wins(learning)}."
    before, after = (plain(each.value, moving.unit) for each in (moving.before, moving.after))
    return (
        f"{opening} the play was still changing: the last stage took {moving.label} from {before} to {after}."
    )


def unsettled_first(answer: Answer, learnings: Iterable[Learning | None]) -> Answer:
    """The same answer, behind a warning if any of these is unsettled."""
    unsettled = [each for each in learnings if each and not each.settled]
    if not unsettled:
        return answer
    worst = max(unsettled, key=lambda each: (each.beaten, each.share.value * each.players))
    variants = listed(dict.fromkeys(name for each in unsettled for name in each.variants))
    who = "strong players" if any(it.by == "wins" for it in unsettled) else "players who play for the title"
    why = joined(
        _why_unsettled(worst), "No verdict here rests on their play. To settle it, give more lessons."
    )
    rest = [Paragraph(answer.headline, answer.why)] if answer.headline or answer.why else []
    headline = f"Unsettled: the {who} have not learnt {variants}."
    return replace(answer, headline=headline, why=why, more=[*rest, *answer.more], gist=why)


def challenge_notes(learnings: Iterable[Learning | None]) -> list[str]:
    """How near the closest challenger came, to the players whose learning is settled."""
    settled = [each for each in learnings if each and each.settled]
    if not settled:
        return []
    nearest = max(settled, key=lambda each: (each.by == "wins", each.share.value * each.players))
    return [
        f"After up to {max(each.lessons for each in settled):,} lessons, no challenger with a fixed plan had "
        f"a clear edge. The best, {described(nearest.challenger)}, {_wins(nearest)}."
    ]
