"""How the referee asks the variants in play. Each is compiled on its own, and reached by its address."""

from typing import Any, TypeAlias

from simulator.cards import FINISH, NO_CARD, START
from simulator.compiler.jit import index, inlined
from simulator.compiler.records import at_address, call_at, on_stack
from simulator.data_cards import MOST_STEPS
from simulator.kernel import bits
from simulator.kernel.records import WORD, record
from simulator.kernel.state import KNOBS, Race
from simulator.variants import HOOKS

BEFORE, STANDS_FOR, ALLOWS, AFTER, HAND_SIZE, POINTS, WORTH_PLAYING, COPIES_TO_KEEP = range(len(HOOKS))

VARIANT = record(
    answers=WORD,  # the address of its compiled hooks
    asked=WORD,  # set while it runs, so that a fault can be laid at its door
    **KNOBS,
    card=record(  # if it is a data card
        when=WORD,  # a set of conditions
        stands_for=WORD,  # a set of kinds
        is_kept=WORD,
        is_worth_keeping=WORD,
        copies_add_up=WORD,  # a second copy does more than the first alone
        step_count=WORD,
        steps=(WORD, (MOST_STEPS, 4)),  # the operation, who it befalls, its number and its worth
    ),
)
# A question for one hook, and the answer so far. All but the last two are the play, if it is about one.
QUESTION = record(
    **dict.fromkeys(("player", "card", "seat", "laps", "cards", "new", "answered", "hook", "answer"), WORD)
)
Question: TypeAlias = Any

_variant_at, _new_question = at_address(VARIANT), on_stack(QUESTION)


@inlined
def _ask_all(race: Race, variants: int, question: Question) -> None:
    while variants:
        variant = _variant_at(race.rules.variants, bits.first_of(variants))
        variant.asked = True
        call_at(variant.answers, (race, variant, question))
        variant.asked = False
        variants = bits.but_first(variants)


@inlined
def anyone_heeds(race: Race, hook: int, card: int) -> int:
    """The set of variants to ask about a card, or with NO_CARD about a run or a seat."""
    return race.rules.hooked[hook] & race.rules.heeded[index(card + 1)]


@inlined
def ask(
    race: Race, hook: int, usual: int, player: int, card: int, seat: int, laps: int, cards: int, new: int
) -> int:
    variants = anyone_heeds(race, hook, card)
    if not variants:
        return usual
    question = _new_question()
    question.player, question.answered = player, race.answered - 1
    question.hook, question.answer, question.card, question.seat = hook, usual, card, seat
    question.laps, question.cards, question.new = laps, cards, new
    _ask_all(race, variants, question)
    return question.answer


@inlined
def about_seat(race: Race, hook: int, seat: int, usual: int) -> int:
    return ask(race, hook, usual, race.seat, NO_CARD, seat, 0, bits.NOTHING, bits.NOTHING)


@inlined
def about_card(race: Race, hook: int, player: int, card: int, seat: int) -> int:
    """Ask of a PITSTOP or a new card. Returns whether all say yes, or the copies to keep: 1, as a rule."""
    cards, new = bits.one_of_any(card)
    return ask(race, hook, 1, player, card, seat, 0, cards, new)


@inlined
def about_run(race: Race, hook: int, cards: int, new: int, before: int, after: int) -> int:
    """The same for a run that takes the mover's progress from `before` to `after`."""
    laps = max(min(after, race.rules.laps + 1) - max(before, START + 1), 0)
    return ask(race, hook, 1, race.seat, NO_CARD, race.seat, laps, cards, new)


@inlined
def stand_ins(race: Race, kinds: int, progress: int) -> int:
    """Those of a set of kinds that some variant lets stand for the card that is due at this progress."""
    due, kinds = progress if progress <= race.rules.laps else FINISH, kinds & race.rules.stand_ins
    if not kinds:
        return bits.NOTHING
    return ask(race, STANDS_FOR, bits.NOTHING, race.seat, due, race.seat, 0, kinds, bits.NOTHING)
