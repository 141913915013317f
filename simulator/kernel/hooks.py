"""How the referee asks the variants in play. Each is compiled on its own, and reached by its address."""

from typing import Any, TypeAlias

from simulator.cards import FINISH, NO_CARD, START
from simulator.compiler.jit import inlined
from simulator.compiler.records import at_address, call_at, on_stack
from simulator.kernel import bits
from simulator.kernel.records import WORD, record
from simulator.kernel.state import KNOBS, Race
from simulator.variants import HOOKS

BEFORE, STANDS_FOR, ALLOWS, AFTER, HAND_SIZE, POINTS = range(len(HOOKS))

VARIANT = record(
    answers=WORD,  # the address of its compiled hooks
    asked=WORD,  # set while it runs, so that a fault can be laid at its door
    **KNOBS,
)
# A question for one hook, and the answer so far. For ALLOWS and AFTER the first five are the play.
QUESTION = record(card=WORD, seat=WORD, laps=WORD, cards=WORD, new=WORD, hook=WORD, answer=WORD)
Question: TypeAlias = Any

_variant_at, _new_question = at_address(VARIANT), on_stack(QUESTION)


@inlined
def _ask_all(race: Race, question: Question) -> None:
    variants = race.rules.hooked[question.hook]
    while variants:
        variant = _variant_at(race.rules.variants, bits.first_of(variants))
        variant.asked = True
        call_at(variant.answers, (race, variant, question))
        variant.asked = False
        variants = bits.but_first(variants)


@inlined
def ask(race: Race, hook: int, usual: int, card: int, seat: int, laps: int, cards: int, new: int) -> int:
    if not race.rules.hooked[hook]:
        return usual
    question = _new_question()
    question.hook, question.answer, question.card, question.seat = hook, usual, card, seat
    question.laps, question.cards, question.new = laps, cards, new
    _ask_all(race, question)
    return question.answer


@inlined
def about_seat(race: Race, hook: int, seat: int, usual: int) -> int:
    return ask(race, hook, usual, NO_CARD, seat, 0, bits.NOTHING, bits.NOTHING)


@inlined
def about_card(race: Race, hook: int, card: int, seat: int) -> int:
    """Ask of the play of a PITSTOP or a new card. For ALLOWS, returns whether all allow it."""
    cards, new = bits.one_of_any(card)
    return ask(race, hook, 1, card, seat, 0, cards, new)


@inlined
def about_run(race: Race, hook: int, cards: int, new: int, before: int, after: int) -> int:
    """The same for a run that takes the mover's progress from `before` to `after`."""
    laps = max(min(after, race.rules.laps + 1) - max(before, START + 1), 0)
    return ask(race, hook, 1, NO_CARD, race.seat, laps, cards, new)


@inlined
def stand_ins(race: Race, kinds: int, progress: int) -> int:
    """Those of a set of kinds that some variant lets stand for the card that is due at this progress."""
    due = progress if progress <= race.rules.laps else FINISH
    return ask(race, STANDS_FOR, bits.NOTHING, due, race.seat, 0, kinds, bits.NOTHING)
