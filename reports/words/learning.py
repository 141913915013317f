"""What an answer says of how well the strong players have learnt their variants."""

from collections.abc import Iterable

from reports.findings.learning import Challenger, Learning, Treatment
from reports.words.answer import Answer, Paragraph
from reports.words.digits import fair_share, plain, share
from reports.words.language import joined, listed, say, sentence
from reports.words.phrases import card_name


def described(challenger: Challenger) -> str:
    cards = listed(map(card_name, challenger.cards))
    if challenger.treatment is Treatment.COLLECTED and challenger.copies > 1:
        return say("challenger.copies", cards=cards, n=challenger.copies)
    return say(f"challenger.{challenger.treatment.name.lower()}", cards=cards)


def _wins(message: str, learning: Learning) -> str:
    slots = {"player": described(learning.challenger), "rate": share(learning.share), "by": learning.by}
    return joined(sentence(message, lessons=learning.lessons, **slots), fair_share(learning.players))


def _why_unsettled(learning: Learning) -> str:
    if learning.beaten or not (moving := learning.moving):
        return _wins("unsettled.beaten", learning)
    before, after = (plain(each.value, moving.unit) for each in (moving.before, moving.after))
    name = say("metric-played", card=card_name(moving.card)) if moving.card else say("metric-turns_each")
    return say("unsettled.moving", lessons=learning.lessons, name=name, before=before, after=after)


def unsettled_first(answer: Answer, learnings: Iterable[Learning | None]) -> Answer:
    """The same answer, behind a warning if any of these is unsettled."""
    unsettled = [each for each in learnings if each and not each.settled]
    if not unsettled:
        return answer
    worst = max(unsettled, key=lambda each: (each.beaten, each.share.value * each.players))
    variants = listed(dict.fromkeys(name for each in unsettled for name in each.variants))
    headline = say(
        "unsettled", variants=variants, by="wins" if any(it.by == "wins" for it in unsettled) else "titles"
    )
    why = joined(_why_unsettled(worst), say("unsettled.advice"))
    rest = [Paragraph(answer.headline, answer.why)] if answer.headline or answer.why else []
    return Answer(headline, why, [*rest, *answer.more], answer.caveats)


def challenge_notes(learnings: Iterable[Learning | None]) -> list[str]:
    """How near the closest challenger came, to the players whose learning is settled."""
    settled = [each for each in learnings if each and each.settled]
    if not settled:
        return []
    nearest = max(settled, key=lambda each: (each.by == "wins", each.share.value * each.players))
    none = say("challenge", lessons=max(each.lessons for each in settled))
    return [joined(none, _wins("challenge.best", nearest))]
