"""What a variant is written against: the six hooks, the table that they act on, and a play."""

import inspect
from typing import Any, ClassVar

from simulator.cards import KINDS
from simulator.compiler.expose import expose, unwrap
from simulator.compiler.functions import natively
from simulator.compiler.jit import guarded
from simulator.compiler.records import record_type
from simulator.errors import PitstopError
from simulator.kernel import bits, effects, hooks
from simulator.kernel.hooks import QUESTION, Question
from simulator.kernel.state import VARIED_RACE, Race
from simulator.knobs import Knob
from simulator.strategy.cards import checked, whole
from simulator.strategy.player import built_on, check_methods
from simulator.strategy.view import PublicView, checked_counter, place_of
from simulator.variants import HOOKS, MOST_POINTS

_go_again, _pit, _free = natively(effects.go_again), natively(effects.pit), natively(effects.free)
_lose_lap, _steal, _draw = natively(effects.lose_lap), natively(effects.steal), natively(effects.draw)
_discard, _add = natively(effects.discard), natively(effects.add)


class Table(PublicView):
    """The view, and what a variant may do. Each does nothing where it cannot apply, and calls no hook."""

    __slots__ = ()

    def go_again(self) -> None:
        """The mover takes one more turn after this one. Twice gives two."""
        _go_again(unwrap(self))

    def pit(self, seat: int) -> None:
        """Send a seat that has started, and has not finished, to the pit. It takes no card."""
        _pit(unwrap(self), place_of(unwrap(self), seat))

    def free(self, seat: int) -> None:
        """Let a seat out of the pit."""
        _free(unwrap(self), place_of(unwrap(self), seat))

    def lose_lap(self, seat: int) -> None:
        """The card of a seat's last lap goes to the discard pile, unless the seat has finished."""
        _lose_lap(unwrap(self), place_of(unwrap(self), seat))

    def steal(self, seat: int) -> None:
        """The mover takes a random card from a seat's hand, and shows it to all."""
        _steal(unwrap(self), place_of(unwrap(self), seat))

    def draw(self, seat: int) -> None:
        """A seat draws a card from the stock."""
        _draw(unwrap(self), place_of(unwrap(self), seat))

    def discard(self, seat: int, card: int) -> None:
        """One copy of a card that lies before a seat, but not on its track, goes to the discard pile."""
        _discard(unwrap(self), place_of(unwrap(self), seat), checked(card))

    def add(self, counter: int, seat: int, amount: int = 1) -> None:
        """Add to one of the variant's counters, for a seat."""
        _add(unwrap(self), checked_counter(counter), place_of(unwrap(self), seat), whole(amount))


class Play:
    """One run, one PITSTOP or one new card."""

    __slots__ = ("_inner",)

    @property
    def card(self) -> int:
        """PITSTOP or the new card; for a run, -1."""
        return unwrap(self).card

    @property
    def seat(self) -> int:
        """Its target, or else the player."""
        return unwrap(self).seat + 1

    @property
    def laps(self) -> int:
        """The numbered laps that it lays."""
        return unwrap(self).laps

    def count(self, card: int) -> int:
        """The copies of a card in it."""
        return bits.count_of_any(unwrap(self).cards, unwrap(self).new, checked(card))


_as_view, _as_table = expose(PublicView, record_type(VARIED_RACE)), expose(Table, record_type(VARIED_RACE))
_as_play = expose(Play, record_type(QUESTION))


class Hooks:
    """A change to the rules. An instance has its knobs set: `short_stops(turns=3)`."""

    knobs: ClassVar[dict[str, Knob]] = {}

    def __init__(self, **parameters: Any) -> None:
        self.given = parameters

    def before(self, table: Table) -> None:
        """At the start of a turn, before the draw."""

    def stands_for(self, view: PublicView, card: int, due: int) -> bool:
        """Whether a card may be laid where START, a lap or FINISH is due. It only widens the rules."""
        return False

    def allows(self, view: PublicView, play: Play) -> bool:
        """Whether a play may be made. It only narrows the rules, and a discard is never asked about."""
        return True

    def after(self, table: Table, play: Play) -> None:
        """Once all the cards of a move are down, for each play: the PITSTOPs, the new card, the run."""

    def hand_size(self, view: PublicView, usual: int) -> int:
        """What the mover refills to. A smaller number forces no discard."""
        return usual

    def points(self, view: PublicView, seat: int, usual: int) -> int:
        """A seat's score, once the winner is known."""
        return usual


def variant(cls: type) -> type[Hooks]:
    """Make a variant of a class that has cards, knobs, counters and any of the hooks."""
    if not inspect.isclass(cls):
        raise PitstopError(f"@variant goes on a class, whose methods are among: {', '.join(HOOKS)}.")
    made = built_on(Hooks, cls)
    check_methods(cls, made, HOOKS, "hook", "use pitstop.knob for parameters, and pitstop.counter for notes")
    return made


@guarded
def _yes_or_no(answer: Any) -> bool:
    if answer is None:  # taken for a no, it would forbid all that the hook does not mention
        raise ValueError("allows must return True or False, also for plays that it does not care about")
    return bool(answer)


@guarded
def _whole(number: Any) -> int:
    if number is None or number != int(number):
        raise ValueError("hand_size and points must return a whole number")
    return int(number)


@guarded
def _stand_ins(rule: Hooks, view: PublicView, due: int, kinds: int) -> int:
    """Every printed kind is asked about, held or not: a loop of fixed length costs far less."""
    found, new = bits.NOTHING, kinds & bits.kinds_from(KINDS)
    for card in range(KINDS):
        found |= bits.kind_set(card) * bool(rule.stands_for(view, card, due))
    while new:
        found |= bits.kind_set(bits.first_of(new)) * bool(rule.stands_for(view, bits.first_of(new), due))
        new = bits.but_first(new)
    return found


@guarded
def answer(rule: Hooks, race: Race, question: Question) -> None:
    """Put the referee's question to one variant."""
    view, hook = _as_view(race), question.hook
    if hook == hooks.BEFORE:
        rule.before(_as_table(race))
    elif hook == hooks.AFTER:
        rule.after(_as_table(race), _as_play(question))
    elif hook == hooks.ALLOWS:
        question.answer = question.answer != 0 and _yes_or_no(rule.allows(view, _as_play(question)))
    elif hook == hooks.STANDS_FOR:
        question.answer |= question.cards & _stand_ins(rule, view, question.card, question.cards)
    elif hook == hooks.HAND_SIZE:
        question.answer = max(_whole(rule.hand_size(view, question.answer)), 0)
    else:
        question.answer = _whole(rule.points(view, question.seat + 1, question.answer))
        if not -MOST_POINTS <= question.answer <= MOST_POINTS:
            raise ValueError("points must return a number from -200 to 200")
