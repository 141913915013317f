"""The verdicts in words: what each card does for its holder, which rule decided, and what to try next."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from reports.sections.evidence import score_sheet
from reports.studies.rate.findings import CardRating, CardVerdict, Ground, Ratings, RatingsAtSize
from reports.words.answer import Answer, Paragraph, paragraph
from reports.words.changes import costs_of, gains_of, names_in, other_effects_of
from reports.words.digits import digits, exact, gain, plain, share, sign_of
from reports.words.groups import at_a_table, groups_named
from reports.words.language import joined, listed, say, sentence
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
    setup = found.evidence.setup(found.evidence.present.name)
    kinds = [setting.knob for variant in setup.variants for setting in variant.settings if setting.play]
    absent = [card_name(card) for card in kinds if not setup.cards_in_play[card]]
    caveats = [say("rating.absent", cards=listed(absent, "or"))] if absent else []
    told = _verdicts(found)
    sheet = score_sheet(found.evidence)
    return replace(told, why=joined(sheet, told.why), gist=joined(sheet, told.in_brief), caveats=caveats)


def _verdicts(found: Ratings) -> Answer:
    if all(card.ground is Ground.STALLS for size in found.by_size for card in size.cards):
        return Answer(say("rating.stalls"), say("rating.make-them-finish"))
    if not found.new_cards:
        return _of_printed_cards(found)
    if len(found.new_cards) > 1:
        more = [_on_a_new_card(found, card) for card in found.new_cards]
        return Answer(_headline(found.new_cards), joined(_together(found), say("rating.each")), more)
    [card] = found.new_cards
    advice = _advice(found, card)
    others = [
        _why(found, size, card.card) for size in found.by_size if size is not found.deciding_size(card.card)
    ]
    more = [
        *paragraph(say("rating.other-sizes"), others),
        *paragraph(say("lead-in-play"), _in_play(found, card), as_list=False),
        *paragraph(say("lead-for-the-game"), _effects(found, card), as_list=False),
        *paragraph(say("lead-try-next"), [advice] if advice else []),
    ]
    why = _why(found, found.deciding_size(card.card), card.card)
    return Answer(_at_each_size(found, card), why, more, gist=joined(why, _cost(found, card), advice))


def by_worth(cards: Sequence[CardRating]) -> list[CardRating]:
    return sorted(cards, key=lambda card: -card.worth.value)


def verdict_name(verdict: CardVerdict, form: str = "card-verdict-name") -> str:
    return say(f"{form}.{verdict.name.lower()}")


def _at_sizes(verdict: CardVerdict, sizes: Iterable[int], cards: int = 1) -> str:
    """`is fair at tables of two and four`."""
    tables = listed(say("size", n=players) for players in sorted(sizes))
    return say("rated.at", verdict=say(f"card-verdict.{verdict.name.lower()}", n=cards), sizes=tables)


def _headline(cards: Sequence[CardRating]) -> str:
    """Give the verdicts for the box, with one sentence for the cards that have the same."""
    alike: dict[tuple[CardVerdict, tuple[int, ...]], list[str]] = {}
    for card in sorted(cards, key=lambda card: (_WORST_FIRST.index(card.verdict), -len(card.holds_for))):
        alike.setdefault((card.verdict, card.holds_for), []).append(card_name(card.card))
    return joined(
        *(
            sentence("rated", cards=listed(names), verdict=_at_sizes(verdict, sizes, len(names)))
            for (verdict, sizes), names in alike.items()
        )
    )


def _at_each_size(found: Ratings, card: CardRating) -> str:
    """Give one card's verdict for the box, and then those of the sizes that differ."""
    sizes: dict[CardVerdict, list[int]] = {card.verdict: []}
    for size in found.by_size:
        sizes.setdefault(size.card(card.card).verdict, []).append(size.players)
    first, *others = (_at_sizes(verdict, players) for verdict, players in sizes.items())
    message = "rated.but" if others else "rated"
    return sentence(message, cards=card_name(card.card), verdict=first, others=listed(others))


def _on_a_new_card(found: Ratings, card: CardRating) -> Paragraph:
    points = [joined(*_in_play(found, card)), joined(*_effects(found, card)), _advice(found, card)]
    why = _why(found, found.deciding_size(card.card), card.card)
    return Paragraph(_at_each_size(found, card), why, [point for point in points if point])


def _of_printed_cards(found: Ratings) -> Answer:
    cards = by_worth(found.cards)
    grounds = [
        joined(_at_each_size(found, card), _why(found, found.deciding_size(card.card), card.card))
        for card in cards
        if card.ground is not Ground.WINS or card.verdict is not CardVerdict.FAIR
    ]
    effects = [joined(*told) for card in cards if (told := _effects(found, card, most=1))]
    more = [*paragraph(say("lead-for-holder"), grounds), *paragraph(say("lead-for-the-game"), effects)]
    best = cards[0]
    if found.by_size[0].card(best.card).verdict is CardVerdict.UNSETTLED:
        return Answer(_headline(cards), "", more)
    adds = sentence("rating.best-adds", where=at_a_table(found.by_size[0].players), n=gain(best.worth.value))
    return Answer(sentence("rating.best", card=card_name(best.card)), joined(adds, _headline(cards)), more)


def _why(found: Ratings, size: RatingsAtSize, name: str) -> str:
    """Say what a card is worth at one size, and which rule decided its verdict there."""
    card = size.card(name)
    where = at_a_table(size.players)
    if card.ground is Ground.STALLS:
        return sentence("ground.stalls", where=where)
    assert card.win_rate  # races were played
    with_it = card.win_rate.value
    with_a_blank = max(with_it - card.worth.value, 0)
    more = int(plain(with_it, "%") == plain(with_a_blank, "%") and bool(sign_of(card.worth)))
    worth = sentence(
        "rating.drawn" if card.play == "when_drawn" else "rating.dealt",
        where=where,
        draws=found.early_draws,
        rate=plain(with_it, "%", more=more),
        without=plain(with_a_blank, "%", more=more),
    )
    if card.ground in (Ground.NOT_LEARNT, Ground.NOT_TRAINED, Ground.NO_SEASON):
        return joined(worth, say(f"ground.{card.ground.name.lower()}"))
    choices = listed((verdict_name(verdict, "card-could-be") for verdict in card.possible), "or")
    return joined(worth, _ground(size, card), choices and say("ground.could-be", verdicts=choices))


def _ground(size: RatingsAtSize, card: CardRating) -> str:
    """Give the rule that decided, with the figures that it was given."""
    limits = size.thresholds
    ground = card.ground
    if ground is Ground.WINS_AND_POINTS:
        points = _amount(Ground.POINTS, limits.least_points)
        return say("ground.like-a-blank", wins=gain(limits.least_wins), points=points)
    if ground is Ground.DECIDES:
        return say("ground.decides", rate=plain(limits.decisive, "%"))
    figure = card.judged_by(ground)
    amount = _between(ground, figure) if card.possible else _amount(ground, abs(figure.value))
    if ground.is_a_loss:
        return say(f"ground.{ground.name.lower()}", n=amount)
    moment = "drawn" if card.play == "when_drawn" else ground.name.lower()  # it is never in a hand
    message = "ground.costs" if card.verdict is CardVerdict.HARMFUL else "ground.adds"
    told = sentence(message, when=say(f"ground-when.{moment}"), n=amount)
    if not card.play or card.verdict not in (CardVerdict.FAIR, CardVerdict.TOO_STRONG):
        return told
    scale = Ground.WINS if ground is Ground.AT_ONCE else ground
    best = size.card(size.best_printed[scale])
    against_best = say(
        "ground.against-best",
        times=exact(limits.far_more),
        over=card.verdict is CardVerdict.TOO_STRONG,
        card=card_name(best.card),
        n=_amount(ground, best.judged_by(scale).value),
    )
    return joined(told, against_best)


def _amount(ground: Ground, value: float) -> str:
    if ground.is_in_points:
        return say("gain-points", n=digits(value), one=digits(value) == "1")
    return gain(value, ground.unit)


def _between(ground: Ground, figure: Estimate) -> str:
    if figure.low is None or figure.high is None:
        return say("about", n=_amount(ground, figure.value))
    scale = 1 if ground.is_in_points else 100
    ends = say("between", low=digits(scale * figure.low, side=-1), high=digits(scale * figure.high, side=1))
    return say(f"gain-{ground.unit}", n=ends, one=False)


def _in_play(found: Ratings, card: CardRating) -> list[str]:
    """Say how the card is used at the size that gave it its verdict."""
    card = found.deciding_size(card.card).card(card.card)
    if card.play in ("none", "kept", "when_drawn"):
        return []
    if not card.use:
        return [say("use.never")]
    told = [say("use", rate=share(card.use))]
    if not card.choice or card.ground.unit != "wins":  # the choice is in wins
        return told
    least = found.thresholds.least_wins
    amount = gain(abs(card.choice.value))
    if sign_of(card.choice) > 0 and card.choice.value > least:
        return [*told, say("use.timing", n=amount)]
    if sign_of(card.choice, -least) < 0:
        return [*told, say("use.too-late", n=amount)]
    return [*told, say("use.no-decision")] if sign_of(card.choice, least) < 0 else told


def _cost(found: Ratings, card: CardRating) -> str:
    """A card can be fair to its holder, and bad for the game."""
    costs = costs_of(found.evidence, found.changes_from_blanks(card.card))
    return say("rating.cost", n=len(costs), names=names_in(found.evidence, costs)) if costs else ""


def _effects(found: Ratings, card: CardRating, most: int = _MOST_EFFECTS) -> list[str]:
    """Say what the card does to the game that as many blanks would not, the worst first."""
    if not (changes := found.changes_from_blanks(card.card)):
        return []
    evidence = found.evidence
    name = card_name(card.card)
    if any(sample.stalls for sample in evidence.samples if sample.rule_set == changes[0].before):
        return [say("blanks.stall", cards=name)]
    points = [
        *costs_of(evidence, changes),
        *gains_of(evidence, changes),
        *other_effects_of(evidence, changes),
    ]
    groups = groups_named((change.group for change in changes), evidence.groups)
    if not points:
        return [say("rating.no-effect", card=name, groups=groups)]
    return [say("rating.against-blanks", card=name, groups=groups), *map(str, points[:most])]


def _together(found: Ratings) -> str:
    cards = (card.card for card in found.new_cards)
    names = [card_name(card) for card in cards if found.deciding_size(card).pays_only_together(card)]
    return say("rating.together", cards=listed(names), n=len(names)) if names else ""


def _advice(found: Ratings, card: CardRating) -> str:
    # At a table of two only half of the box is in play.
    copies = max(size.card(card.card).copies for size in found.by_size)
    fewer = [say("try.fewer", n=copies)] * (copies > 1)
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
            return say("try.copies" if _cost(found, card) else "try.keep")
    if card.ground is Ground.NOT_TRAINED:
        return say("try.training")
    return say("try.more-races") if card.is_a_close_call else ""


def _numbers(found: Ratings, card: CardRating, lower: bool) -> list[str]:
    """Only of a data card is it known which way a number works."""
    variants = found.evidence.setup(found.evidence.present.name).variants
    own = (variant for variant in variants if any(knob.knob == card.card for knob in variant.settings))
    knobs = [knob for variant in own for knob in variant.settings if not knob.play]
    if not card.numbers:
        return [say("try.another-value", knob=knob.knob, n=exact(knob.value)) for knob in knobs]
    steps = [
        quoted(f"{knob.knob.rstrip('_0123456789').replace('_', ' ')} {knob.value}")
        for knob in knobs
        if knob.name in card.numbers and not (lower and abs(knob.value) <= 1)
    ]
    return [say("try.number", lower=lower, steps=listed(steps, "or"))] if steps else []
