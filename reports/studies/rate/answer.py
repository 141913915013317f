"""The verdicts in words: what each card does for its holder, which rule decided, and what to try next."""

import re
from collections.abc import Sequence

from reports.findings.trials import Status
from reports.studies.rate.findings import CardRating, CardVerdict, Ground, Ratings
from reports.words.answer import Answer, Paragraph, paragraph
from reports.words.digits import plain, share, sign_of
from reports.words.learning import unsettled_first
from reports.words.phrases import capital, card_name, joined, listed, spelt
from reports.words.targets import SentenceWriter, by_metric, default_play_caveats
from reports.words.thinning import beyond_blanks
from simulator.stats.estimates import Estimate

_IS = {
    CardVerdict.TOO_STRONG: ("is too strong", "are too strong"),
    CardVerdict.HARMFUL: ("harms its holder", "harm their holders"),
    CardVerdict.DUD: ("is a dud", "are duds"),
    CardVerdict.UNSETTLED: ("is unsettled", "are unsettled"),
    CardVerdict.FAIR: ("is fair", "are fair"),
}
_OPENINGS = {
    Ground.WINS: "It",
    Ground.LATER: "Drawn later, it",
    Ground.AT_ONCE: "Played at the first chance, it",
    Ground.POINTS: "By the scores, it",
    Ground.POINTS_LATER: "Drawn later, it",
}
_MOST_EFFECTS = 3  # that are told; the table has all
_SELDOM = 0.5  # of the chances to play a card


def answer(found: Ratings) -> Answer:
    return unsettled_first(_verdicts(found), found.trial.learnings)


def _verdicts(found: Ratings) -> Answer:
    cards = found.new_cards or found.cards
    caveats = default_play_caveats([found.trial]) if any(each.blanks for each in cards) else []
    if found.trial.strong.is_unsettled:
        return Answer(headline(cards), "The figures below could be far out.")
    if found.trial.strong.stalls:
        return Answer("No card can be rated, as races stall.", "Change the rules so that races finish.")
    if absent := [card_name(card) for card in _new_kinds(found) if not found.trial.setup.cards_in_play[card]]:
        caveats = [f"No copy of {listed(absent, 'or')} is in play, so there is none to rate.", *caveats]
    if not found.new_cards:
        return _of_printed_cards(found, caveats)
    if cards[1:]:
        why = joined(_together(found), "Each is rated with the others in play, against a blank.")
        return Answer(headline(cards), why, [_on_a_new_card(found, each) for each in cards], caveats)
    [card] = cards
    more = [
        *paragraph("In play.", _in_play(found, card), as_list=False),
        *paragraph("For the game.", _effect(found, card), as_list=False),
        *paragraph("What to try next.", [*filter(None, [_advice(found, card)])]),
    ]
    why = joined(_worth(found, card), _ground(found, card))
    return Answer(headline(cards), why, more, caveats, gist=joined(why, _cost(found, card)))


def _new_kinds(found: Ratings) -> list[str]:
    return [each.knob for variant in found.trial.setup.variants for each in variant.settings if each.play]


def by_worth(cards: Sequence[CardRating]) -> list[CardRating]:
    return sorted(cards, key=lambda each: -each.worth.value)


def headline(cards: Sequence[CardRating]) -> str:
    clauses = [
        f"{listed(names)} {verbs[len(names) > 1]}"
        for verdict, verbs in _IS.items()
        if (names := [card_name(each.card) for each in cards if each.verdict is verdict])
    ]
    return f"{capital('; '.join(clauses))}."


def _number(ground: Ground, value: float, side: int = 0) -> str:
    return plain(value if ground.is_in_points else 100 * value, side=side)


def _unit(ground: Ground) -> str:
    return "points a race against the rivals" if ground.is_in_points else "wins in 100 races"


def _amount(ground: Ground, value: float) -> str:
    number = _number(ground, abs(value))
    return f"{number} {_unit(ground).replace('s ', ' ', int(number == '1'))}"


def _points(number: float) -> str:
    count = plain(abs(number))
    return f"{count} {'point' if count == '1' else 'points'}"


def _on_a_new_card(found: Ratings, card: CardRating) -> Paragraph:
    points = [joined(*_in_play(found, card)), joined(*_effect(found, card)), _advice(found, card)]
    return Paragraph(
        headline([card]), joined(_worth(found, card), _ground(found, card)), [*filter(None, points)]
    )


def _of_printed_cards(found: Ratings, caveats: list[str]) -> Answer:
    best, *_ = cards = by_worth(found.cards)
    why = f"Against a blank in the opening hand it adds {_amount(Ground.WINS, best.worth.value)}."
    grounds = [
        f"{headline([each])} {_ground(found, each)}"
        for each in cards
        if (each.verdict, each.ground) != (CardVerdict.FAIR, Ground.WINS)
    ]
    effects = [told for each in cards for told in _effect(found, each)[:1]]
    more = [*paragraph("For its holder.", grounds), *paragraph("For the game.", effects)]
    if best.verdict is CardVerdict.UNSETTLED:
        return Answer(headline(cards), "", more, caveats)
    title = f"{capital(card_name(best.card))} is the best card to be dealt."
    return Answer(title, joined(why, headline(cards)), more, caveats)


def _worth(found: Ratings, card: CardRating) -> str:
    assert card.win_rate  # races were played
    with_it, with_a_blank = card.win_rate.value, max(card.win_rate.value - card.worth.value, 0)
    more = int(plain(with_it, "%") == plain(with_a_blank, "%") and bool(sign_of(card.worth)))
    better, usual = (plain(each, "%", more=more) for each in (with_it, with_a_blank))
    if card.play == "when_drawn":
        early = f"among their first {found.early_draws} draws"
        return f"A strong player with one {early} wins {better} of races, and {usual} without it."
    return f"A strong player with one in the opening hand wins {better} of races, and {usual} with a blank."


def _ground(found: Ratings, card: CardRating) -> str:
    """The rule that decided, with the figures that it was given."""
    limits, ground = found.thresholds, card.ground
    if ground is Ground.NOT_LEARNT:
        return "Those who play for the title have not learnt it, so it may be worth more than they show."
    if ground is Ground.NOT_PRACTISED:
        return "These players get nothing from it, but they have not practised it, and may miss its use."
    if ground is Ground.WINS_AND_POINTS:
        least = f"{_amount(Ground.WINS, limits.least_wins)} or {_points(limits.least_points)} a race"
        return f"Dealt or drawn later, it makes less difference than {least}."
    could_be = f"By all its figures, it could be {listed(map(_as_a_choice, card.possible), 'or')}"
    if ground is Ground.DECIDES:
        rule = f"A share over {plain(limits.decisive, '%')} all but decides the race"
        return f"{rule}. {could_be}." if card.possible else f"{rule}."
    figure, opening = card.judged_by(ground), _OPENINGS[ground]
    if card.possible:
        return f"{opening} adds {_between(ground, figure)}. {could_be}."
    if card.verdict is CardVerdict.HARMFUL:
        return f"{opening} costs {_amount(ground, figure.value)}."
    if not card.play:
        return f"{opening} adds {_amount(ground, figure.value)}."
    scale = Ground.WINS if ground is Ground.AT_ONCE else ground
    best = found.card(found.best_printed[scale])
    side = "more than" if card.verdict is CardVerdict.TOO_STRONG else "within"
    return (
        f"{opening} adds {_amount(ground, figure.value)}, {side} {limits.far_more:g} times the "
        f"{_number(ground, best.judged_by(scale).value)} of {card_name(best.card)}, the best printed card."
    )


def _between(ground: Ground, figure: Estimate) -> str:
    if figure.low is None or figure.high is None:
        return f"about {_amount(ground, figure.value)}"
    return f"{_number(ground, figure.low, -1)} to {_number(ground, figure.high, 1)} {_unit(ground)}"


def _as_a_choice(verdict: CardVerdict) -> str:
    return "a dud" if verdict is CardVerdict.DUD else verdict


def _in_play(found: Ratings, card: CardRating) -> list[str]:
    if card.play in ("none", "kept", "when_drawn"):
        return []
    if not card.use:
        return ["Its holder never had a chance to play it."]
    told = [f"A holder who can play it does so in {share(card.use)} of races."]
    if not card.choice or card.ground.is_in_points:  # the choice is in wins
        return told
    least, amount = found.thresholds.least_wins, _amount(Ground.WINS, card.choice.value)
    if sign_of(card.choice) > 0 and card.choice.value > least:
        return [*told, f"Timing matters: playing it at the first chance costs {amount}."]
    if sign_of(card.choice, -least) < 0:
        return [*told, f"The strong players hold it too long: playing it at the first chance gains {amount}."]
    if sign_of(card.choice, least) < 0:
        return [*told, "It asks for no decision: playing it at the first chance costs next to nothing."]
    return told


def _cost(found: Ratings, card: CardRating) -> str:
    """A card can be fair to its holder, and bad for the game."""
    writer, thinned = SentenceWriter(found.terms), found.trial.with_blanks(card.blanks)
    broken = by_metric(
        check for check in writer.having(found.trial, Status.MISSED) if thinned.status(check) is Status.HOLDS
    )
    names = listed(f"“{writer.name(metric)}”" for metric in broken)
    return (
        f"With it the game misses {spelt(len(broken), 'target')} that blanks meet: {names}." if broken else ""
    )


def _effect(found: Ratings, card: CardRating) -> list[str]:
    if not card.blanks:
        return []
    name, blanks_stall = card_name(card.card), card.blanks.strong.stalls or card.blanks.casual.stalls
    if found.trial.casual.stalls:
        return [] if blanks_stall else [f"With {name} and not blanks, casual players' races stall."]
    if blanks_stall:
        return [f"With blanks in the place of {name}, races would stall."]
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
        case CardVerdict.FAIR if cost := _cost(found, card):
            return f"{cost} Try more or fewer copies."
        case CardVerdict.FAIR:
            return "Keep it, and try more or fewer copies to see which number suits the targets."
    if card.possible:
        return "More races may settle it, unless it lies right on a threshold."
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
