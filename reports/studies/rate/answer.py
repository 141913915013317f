"""The verdicts in words: what each card does for its holder, which rule decided, and what to try next."""

import re
from collections.abc import Sequence

from reports.studies.rate.findings import CardRating, CardVerdict, Ground, Ratings
from reports.words.answer import Answer, Paragraph, paragraph
from reports.words.digits import plain, share, sign_of
from reports.words.learning import unsettled_first
from reports.words.phrases import capital, card_name, joined, listed, spelt
from reports.words.targets import SentenceWriter, default_play_caveats
from reports.words.thinning import beyond_blanks
from simulator.stats.estimates import Estimate

_IS = {
    CardVerdict.TOO_STRONG: ("is too strong", "are too strong"),
    CardVerdict.HARMFUL: ("harms its holder", "harm their holders"),
    CardVerdict.DUD: ("is a dud", "are duds"),
    CardVerdict.UNSETTLED: ("is unsettled", "are unsettled"),
    CardVerdict.FAIR: ("is fair", "are fair"),
}
_MOST_EFFECTS = 3  # that are told; the table has all
_SELDOM = 0.5  # of the chances to play a card


def answer(found: Ratings) -> Answer:
    subjects = found.new_cards or found.cards
    caveats = default_play_caveats([found.trial]) if any(each.blanks for each in subjects) else []
    if len(subjects) == 1:
        [card] = subjects
        why = joined(_worth(found, card), _ground(found, card))
        more = [
            Paragraph(lead, joined(*sentences))
            for lead, sentences in (
                ("In play.", _in_play(found, card)),
                ("For the game.", _effect(found, card)),
                ("What to try next.", [_advice(found, card)]),
            )
            if any(sentences)
        ]
    elif found.new_cards:
        why = joined(_together(found), "Each is rated with the others in play, against a blank.")
        more = [_on_a_new_card(found, each) for each in subjects]
    else:
        return unsettled_first(_of_printed_cards(found, caveats), found.trial.learnings)
    return unsettled_first(Answer(headline(subjects), why, more, caveats), found.trial.learnings)


def by_worth(cards: Sequence[CardRating]) -> list[CardRating]:
    return sorted(cards, key=lambda each: -each.worth.value)


def headline(cards: Sequence[CardRating]) -> str:
    clauses = [
        f"{listed(names)} {verbs[len(names) > 1]}"
        for verdict, verbs in _IS.items()
        if (names := [card_name(each.card) for each in cards if each.verdict is verdict])
    ]
    return f"{capital('; '.join(clauses))}."


def _in_100(figure: float) -> str:
    return plain(abs(figure), "%").rstrip("%")


def _wins(figure: Estimate) -> str:
    count = _in_100(figure.value)
    return f"{count} {'win' if count == '1' else 'wins'} in 100 races"


def _points(number: float) -> str:
    count = plain(abs(number))
    return f"{count} {'point' if count == '1' else 'points'}"


def _on_a_new_card(found: Ratings, card: CardRating) -> Paragraph:
    points = [joined(*_in_play(found, card)), joined(*_effect(found, card)), _advice(found, card)]
    return Paragraph(
        headline([card]), joined(_worth(found, card), _ground(found, card)), [*filter(None, points)]
    )


def _of_printed_cards(found: Ratings, caveats: list[str]) -> Answer:
    cards = by_worth(found.cards)
    why = f"Against a blank in the opening hand it adds {_wins(cards[0].worth)}. {headline(cards)}"
    if any(each.verdict is CardVerdict.DUD for each in cards):
        why += " A dud is no help in the opening hand, and the game may need it all the same."
    grounds = [
        f"{capital(card_name(each.card))}: {_ground(found, each)}"
        for each in cards
        if each.ground not in (Ground.WINS, Ground.WINS_AND_POINTS, Ground.NOT_LEARNT)
    ]
    effects = [told for each in cards for told in _effect(found, each)[:1]]
    more = [*paragraph("On the verdicts.", grounds), *paragraph("For the game.", effects)]
    return Answer(f"{capital(card_name(cards[0].card))} is the best card to be dealt.", why, more, caveats)


def _worth(found: Ratings, card: CardRating) -> str:
    if card.ground is Ground.NOT_LEARNT or not card.win_rate:
        return ""
    with_it, with_a_blank = card.win_rate.value, max(card.win_rate.value - card.worth.value, 0)
    more = int(plain(with_it, "%") == plain(with_a_blank, "%") and bool(sign_of(card.worth)))
    better, usual = (plain(each, "%", more=more) for each in (with_it, with_a_blank))
    if card.play == "when_drawn":
        early = f"among their first {found.early_draws} draws"
        return f"A strong player with one {early} wins {better} of races, and {usual} without it."
    return f"A strong player with one in the opening hand wins {better} of races, and {usual} with a blank."


def _ground(found: Ratings, card: CardRating) -> str:
    """The rule that decided, with the figures that it was given."""
    limits = found.thresholds
    least = f"{_wins(Estimate(limits.least_wins, None, None))}, or {_points(limits.least_points)} a race"
    match card.ground:
        case Ground.DECIDES:
            return f"That all but decides the race, as any share over {plain(limits.decisive, '%')} does."
        case Ground.WINS_AND_POINTS:
            return f"In wins and in points it is within the least that counts: {least}."
        case Ground.TOO_NEAR:
            return (
                f"It adds {_between(card.worth, 100)} wins in 100 races, and {_between(card.lead, 1)} points a "
                f"race, so it could be {listed(map(_as_a_choice, card.possible), 'or')}."
            )
        case Ground.NOT_LEARNT:
            return "The strong players have not learnt these rules, so their figures could be far out."
        case Ground.NOT_PRACTISED:
            return "These players get nothing from it, but they have not practised it, and may miss its use."
        case Ground.WINS:
            best = found.card(found.best_printed)
            amount, for_best = _wins(card.worth), _in_100(best.worth.value)
        case Ground.POINTS:
            best = found.card(found.best_printed_for_points)
            amount, for_best = f"{_points(card.lead.value)} a race against the rivals", plain(best.lead.value)
    if card.verdict is CardVerdict.HARMFUL:
        return f"It costs {amount}, and the least that counts is {least}."
    opening = "Points decide the verdict: it adds" if card.ground is Ground.POINTS else "So it adds"
    side = "more than" if card.verdict is CardVerdict.TOO_STRONG else "within"
    if not card.play:
        return f"{opening} {amount}."
    limit = f"{limits.far_more:g} times the {for_best} of {card_name(best.card)}, the best printed card"
    return f"{opening} {amount}, {side} {limit}."


def _between(figure: Estimate, scale: int) -> str:
    if figure.low is None or figure.high is None:
        return f"about {plain(figure.value * scale)}"
    return f"{plain(figure.low * scale, side=-1)} to {plain(figure.high * scale, side=1)}"


def _as_a_choice(verdict: CardVerdict) -> str:
    return "a dud" if verdict is CardVerdict.DUD else verdict


def _in_play(found: Ratings, card: CardRating) -> list[str]:
    if card.ground is Ground.NOT_LEARNT or card.play in ("none", "kept", "when_drawn"):
        return []
    if not card.use:
        return ["Its holder never had a chance to play it."]
    told, least = (
        [f"A holder who can play it does so in {share(card.use)} of races."],
        found.thresholds.least_wins,
    )
    if card.choice and sign_of(card.choice) > 0 and card.choice.value > least:
        told.append(f"Timing matters: playing it at the first chance costs {_wins(card.choice)}.")
    elif sign_of(card.choice, least) < 0:
        told.append("It asks for no decision: playing it at the first chance costs next to nothing.")
    return told


def _effect(found: Ratings, card: CardRating) -> list[str]:
    if not card.blanks or card.ground is Ground.NOT_LEARNT:
        return []
    if found.trial.strong.stalls or found.trial.casual.stalls:
        return (
            [f"With {card_name(card.card)} and not blanks, races stall."]
            if not (card.blanks.strong.stalls or card.blanks.casual.stalls)
            else []
        )
    if card.blanks.strong.stalls or card.blanks.casual.stalls:
        return [f"With blanks in the place of {card_name(card.card)}, races would stall."]
    return beyond_blanks(SentenceWriter(found.terms), found.trial, card.blanks)[:_MOST_EFFECTS]


def _together(found: Ratings) -> str:
    names = [card_name(each.card) for each in found.new_cards if found.pays_only_together(each)]
    if len(names) > 1:
        return (
            f"{listed(names)} pay only together: with blanks for the other new cards, each is worth nothing."
        )
    return f"{names[0]} pays only together with another new card: alone it is worth nothing." if names else ""


def _advice(found: Ratings, card: CardRating) -> str:
    fewer = f"fewer copies than {spelt(card.copies)}" if card.copies > 1 else ""
    match card.verdict:
        case CardVerdict.TOO_STRONG:
            limit = "a limit on when it may be played" if card.use else ""
            ways = [
                *_numbers(found, card, lower=True),
                limit,
                fewer and f"{fewer}, so that it comes up less often",
            ]
            return f"Try {listed(filter(None, ways), 'or') or 'a weaker effect'}."
        case CardVerdict.DUD if card.play != "none":
            ways = _numbers(found, card, lower=False) or ["a stronger effect"]
            if card.play in ("alone", "on_rival") and card.use and card.use.value < _SELDOM:
                ways.append("letting it be played along with a run, so that it costs no turn")
            return f"Try {listed(ways, 'or')}."
        case CardVerdict.DUD:
            return (
                "It only thins the deck. If that is not the point, give it something to do, or take it out."
            )
        case CardVerdict.HARMFUL:
            return f"If that is not the point, try {listed(filter(None, ['a milder blow', fewer]), 'or')}."
        case CardVerdict.FAIR:
            return "Keep it, and try more or fewer copies to see which number suits the targets."
    if card.ground is Ground.TOO_NEAR:
        return "More races may settle it. A card so near a threshold may as well be judged at the table."
    return "Rate it with players who practise it." if card.ground is Ground.NOT_PRACTISED else ""


def _numbers(found: Ratings, card: CardRating, lower: bool) -> list[str]:
    """Only of a data card is it known which way a number works."""
    own = (it.settings for it in found.trial.setup.variants if card.card in (s.knob for s in it.settings))
    knobs = [each for each in next(own, ()) if not each.play]
    if not card.numbers:
        return [f"another value for “{each.knob}” than {each.value:g}" for each in knobs]
    steps = [
        f"“{re.sub(r'_[0-9]+$', '', each.knob).replace('_', ' ')} {each.value}”"
        for each in knobs
        if each.name in card.numbers and not (lower and abs(each.value) <= 1)
    ]
    return [f"a {'lower' if lower else 'higher'} number than {listed(steps, 'or')}"] if steps else []
