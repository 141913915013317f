"""The verdicts in words: what each card does for its holder, which rule decided, and what to try next."""

from collections.abc import Sequence

from reports.findings.trials import Status
from reports.words.targets import SentenceWriter, by_metric, default_play_caveats
from reports.words.thinning import beyond_blanks

from reports.studies.rate.findings import CardRating, CardVerdict, Ground, Ratings
from reports.words.answer import Answer, Paragraph, paragraph
from reports.words.digits import digits, exact, gain, plain, share, sign_of
from reports.words.language import joined, listed, say, sentence
from reports.words.learning import unsettled_first
from reports.words.phrases import card_name, quoted
from simulator.stats.estimates import Estimate

_WORST_FIRST = (
    CardVerdict.TOO_STRONG,
    CardVerdict.HARMFUL,
    CardVerdict.DUD,
    CardVerdict.UNSETTLED,
    CardVerdict.FAIR,
)
_MOST_EFFECTS = 3  # that are told; the table has all
_SELDOM = 0.5  # of the chances to play a card


def answer(found: Ratings) -> Answer:
    return unsettled_first(_verdicts(found), found.trial.learnings)


def _verdicts(found: Ratings) -> Answer:
    cards = found.new_cards or found.cards
    caveats = default_play_caveats([found.trial]) if any(each.blanks for each in cards) else []
    if found.trial.strong.is_unsettled:
        return Answer(headline(cards), say("rating.far-out"))
    if found.trial.strong.stalls:
        return Answer(say("rating.stalls"), say("rating.make-them-finish"))
    if absent := [card_name(card) for card in _new_kinds(found) if not found.trial.setup.cards_in_play[card]]:
        caveats = [say("rating.absent", cards=listed(absent, "or")), *caveats]
    if not found.new_cards:
        return _of_printed_cards(found, caveats)
    if cards[1:]:
        why = joined(_together(found), say("rating.each"))
        return Answer(headline(cards), why, [_on_a_new_card(found, each) for each in cards], caveats)
    [card] = cards
    more = [
        *paragraph(say("lead-in-play"), _in_play(found, card), as_list=False),
        *paragraph(say("lead-for-the-game"), _effect(found, card), as_list=False),
        *paragraph(say("lead-try-next"), [*filter(None, [_advice(found, card)])]),
    ]
    why, cost = joined(_worth(found, card), _ground(found, card)), _cost(found, card)
    gist = joined(why, "" if card.verdict is CardVerdict.FAIR else cost, _advice(found, card))
    return Answer(headline(cards), why, more, caveats, gist)


def _new_kinds(found: Ratings) -> list[str]:
    return [each.knob for variant in found.trial.setup.variants for each in variant.settings if each.play]


def by_worth(cards: Sequence[CardRating]) -> list[CardRating]:
    return sorted(cards, key=lambda each: -each.worth.value)


def headline(cards: Sequence[CardRating]) -> str:
    return joined(
        *(
            sentence(f"card-verdict.{verdict.name.lower()}", cards=listed(names), n=len(names))
            for verdict in _WORST_FIRST
            if (names := [card_name(each.card) for each in cards if each.verdict is verdict])
        )
    )


def verdict_name(verdict: CardVerdict, form: str = "card-verdict-name") -> str:
    return say(f"{form}.{verdict.name.lower()}")


def _amount(ground: Ground, value: float) -> str:
    if not ground.is_in_points:
        return gain(value)
    return say("gain-points", n=(text := digits(value)), one=text == "1")


def _on_a_new_card(found: Ratings, card: CardRating) -> Paragraph:
    points = [joined(*_in_play(found, card)), joined(*_effect(found, card)), _advice(found, card)]
    return Paragraph(
        headline([card]), joined(_worth(found, card), _ground(found, card)), [*filter(None, points)]
    )


def _of_printed_cards(found: Ratings, caveats: list[str]) -> Answer:
    best, *_ = cards = by_worth(found.cards)
    why = say("rating.best-adds", n=gain(best.worth.value))
    grounds = [
        joined(headline([each]), _ground(found, each))
        for each in cards
        if (each.verdict, each.ground) != (CardVerdict.FAIR, Ground.WINS)
    ]
    effects = [told for each in cards for told in _effect(found, each)[:1]]
    more = [*paragraph(say("lead-for-holder"), grounds), *paragraph(say("lead-for-the-game"), effects)]
    if best.verdict is CardVerdict.UNSETTLED:
        return Answer(headline(cards), "", more, caveats)
    return Answer(
        sentence("rating.best", card=card_name(best.card)), joined(why, headline(cards)), more, caveats
    )


def _worth(found: Ratings, card: CardRating) -> str:
    assert card.win_rate  # races were played
    with_it, with_a_blank = card.win_rate.value, max(card.win_rate.value - card.worth.value, 0)
    more = int(plain(with_it, "%") == plain(with_a_blank, "%") and bool(sign_of(card.worth)))
    better, usual = (plain(each, "%", more=more) for each in (with_it, with_a_blank))
    if card.play == "when_drawn":
        return say("rating.drawn", draws=found.early_draws, rate=better, without=usual)
    return say("rating.dealt", rate=better, without=usual)


def _ground(found: Ratings, card: CardRating) -> str:
    """The rule that decided, with the figures that it was given."""
    limits, ground = found.thresholds, card.ground
    if ground in (Ground.NOT_LEARNT, Ground.NOT_PRACTISED):
        return say(f"ground.{ground.name.lower()}")
    if ground is Ground.WINS_AND_POINTS:
        return say(
            "ground.like-a-blank",
            wins=gain(limits.least_wins),
            points=_amount(Ground.POINTS, limits.least_points),
        )
    choices = listed((verdict_name(each, "card-could-be") for each in card.possible), "or")
    could_be = choices and say("ground.could-be", verdicts=choices)
    if ground is Ground.DECIDES:
        return joined(say("ground.decides", rate=plain(limits.decisive, "%")), could_be)
    moment = "drawn" if card.play == "when_drawn" else ground.name.lower()  # it is never in a hand
    figure, when = card.judged_by(ground), say(f"ground-when.{moment}")
    if card.possible:
        return joined(sentence("ground.adds", when=when, n=_between(ground, figure)), could_be)
    if card.verdict is CardVerdict.HARMFUL:
        return sentence("ground.costs", when=when, n=_amount(ground, abs(figure.value)))
    adds = sentence("ground.adds", when=when, n=_amount(ground, figure.value))
    if not card.play:
        return adds
    scale = Ground.WINS if ground is Ground.AT_ONCE else ground
    best = found.card(found.best_printed[scale])
    slots = {"card": card_name(best.card), "n": _amount(ground, best.judged_by(scale).value)}
    is_over = card.verdict is CardVerdict.TOO_STRONG
    return joined(adds, say("ground.against-best", times=exact(limits.far_more), over=is_over, **slots))


def _between(ground: Ground, figure: Estimate) -> str:
    if figure.low is None or figure.high is None:
        return say("about", n=_amount(ground, figure.value))
    scale = 1 if ground.is_in_points else 100
    ends = say("between", low=digits(scale * figure.low, side=-1), high=digits(scale * figure.high, side=1))
    return say("gain-points" if ground.is_in_points else "gain-wins", n=ends, one=False)


def _in_play(found: Ratings, card: CardRating) -> list[str]:
    if card.play in ("none", "kept", "when_drawn"):
        return []
    if not card.use:
        return [say("use.never")]
    told = [say("use", rate=share(card.use))]
    if not card.choice or card.ground.is_in_points:  # the choice is in wins
        return told
    least, amount = found.thresholds.least_wins, gain(abs(card.choice.value))
    if sign_of(card.choice) > 0 and card.choice.value > least:
        return [*told, say("use.timing", n=amount)]
    if sign_of(card.choice, -least) < 0:
        return [*told, say("use.too-late", n=amount)]
    return [*told, say("use.no-decision")] if sign_of(card.choice, least) < 0 else told


def _cost(found: Ratings, card: CardRating) -> str:
    """A card can be fair to its holder, and bad for the game."""
    writer, thinned = SentenceWriter(found.terms), found.trial.with_blanks(card.blanks)
    broken = by_metric(
        check for check in writer.having(found.trial, Status.MISSED) if thinned.status(check) is Status.HOLDS
    )
    names = listed(quoted(writer.name(metric)) for metric in broken)
    return say("rating.cost", n=len(broken), names=names) if broken else ""


def _effect(found: Ratings, card: CardRating) -> list[str]:
    if not card.blanks:
        return []
    name, blanks_stall = card_name(card.card), card.blanks.strong.stalls or card.blanks.casual.stalls
    if found.trial.casual.stalls:
        return [] if blanks_stall else [say("rating.casual-stalls", card=name)]
    if blanks_stall:
        return [say("blanks-stall", n=card.blanks.copies, cards=name)]
    return beyond_blanks(SentenceWriter(found.terms), found.trial, card.blanks)[:_MOST_EFFECTS]


def _together(found: Ratings) -> str:
    names = [card_name(each.card) for each in found.new_cards if found.pays_only_together(each)]
    return say("rating.together", cards=listed(names), n=len(names)) if names else ""


def _advice(found: Ratings, card: CardRating) -> str:
    fewer = [say("try.fewer", n=card.copies)] * (card.copies > 1)
    match card.verdict:
        case CardVerdict.TOO_STRONG:
            ways = [*_numbers(found, card, lower=True), *[say("try.limit")] * bool(card.use), *fewer]
            return say("try", ways=listed(ways or [say("try.weaker")], "or"))
        case CardVerdict.DUD if card.play != "none":
            ways = _numbers(found, card, lower=False) or [say("try.stronger")]
            if card.play in ("alone", "on_rival") and card.use and card.use.value < _SELDOM:
                ways.append(say("try.with-a-run"))
            return say("try", ways=listed(ways, "or"))
        case CardVerdict.DUD:
            return say("try.blank")
        case CardVerdict.HARMFUL:
            return say("try.unless-meant", ways=listed([say("try.milder"), *fewer], "or"))
        case CardVerdict.FAIR:
            return joined(cost, say("try.copies")) if (cost := _cost(found, card)) else say("try.keep")
    if card.possible:
        return say("try.more-races")
    return say("try.practice") if card.ground is Ground.NOT_PRACTISED else ""


def _numbers(found: Ratings, card: CardRating, lower: bool) -> list[str]:
    """Only of a data card is it known which way a number works."""
    own = (it.settings for it in found.trial.setup.variants if card.card in (s.knob for s in it.settings))
    knobs = [each for each in next(own, ()) if not each.play]
    if not card.numbers:
        return [say("try.another-value", knob=each.knob, n=exact(each.value)) for each in knobs]
    steps = [
        quoted(f"{each.knob.rstrip('_0123456789').replace('_', ' ')} {each.value}")
        for each in knobs
        if each.name in card.numbers and not (lower and abs(each.value) <= 1)
    ]
    return [say("try.number", lower=lower, steps=listed(steps, "or"))] if steps else []
