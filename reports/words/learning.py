"""What an answer says of how well the strong players have learnt their rules."""

from collections.abc import Iterable

from reports.findings.common import About
from reports.findings.learning import Challenger, Learning, Treatment
from reports.words.answer import Answer, Paragraph
from reports.words.digits import fair_share, plain, share
from reports.words.language import joined, listed, say, sentence
from reports.words.metrics import wording_of
from reports.words.phrases import card_name


def described(challenger: Challenger) -> str:
    cards = listed(map(card_name, challenger.cards))
    if challenger.treatment is Treatment.COLLECTED and challenger.copies > 1:
        return say("challenger.copies", cards=cards, n=challenger.copies)
    return say(f"challenger.{challenger.treatment.name.lower()}", cards=cards)


def _wins(message: str, learning: Learning) -> str:
    slots = {"player": described(learning.challenger), "rate": share(learning.share), "by": learning.by}
    return joined(sentence(message, lessons=learning.lessons, **slots), fair_share(learning.players))


def why_unsettled(learning: Learning) -> str:
    """Say in a sentence or two which challenger still wins, or else which figure was still moving."""
    if learning.beaten or not (moving := learning.moving):
        return _wins("unsettled.beaten", learning)
    before, after = (plain(each.value, moving.unit) for each in (moving.before, moving.after))
    about = About(
        label=moving.label,
        unit=moving.unit,
        matters=moving.matters,
        meaning="",
        card=moving.card,
        aspect=moving.aspect,
        own=moving.own,
    )
    message, slots = wording_of(moving.metric, about)
    name = say(message, **slots)
    return say("unsettled.moving", lessons=learning.lessons, name=name, before=before, after=after)


def unsettled_first(answer: Answer, learnings: Iterable[Learning | None]) -> Answer:
    """The same answer, behind a warning if any of these is unsettled."""
    unsettled = [each for each in learnings if each and not each.settled]
    if not unsettled:
        return answer
    worst = max(unsettled, key=lambda each: (each.beaten, each.share.value * each.players))
    variants = listed(dict.fromkeys(name for each in unsettled for name in each.variants))
    by = "wins" if any(learning.by == "wins" for learning in unsettled) else "titles"
    headline = say("unsettled", variants=variants or say("unsettled.these-rules"), by=by)
    why = joined(why_unsettled(worst), say("unsettled.advice"))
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
