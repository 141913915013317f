"""What a variant is written against: the hooks, the table that they act on, and a play."""

import inspect
from typing import Any, ClassVar

from simulator.cards import KINDS
from simulator.compiler.expose import expose, unwrap
from simulator.compiler.functions import natively
from simulator.compiler.jit import guarded, inlined, wide
from simulator.compiler.records import record_type
from simulator.errors import PitstopError
from simulator.kernel import bits, effects, hooks
from simulator.kernel.hooks import QUESTION, Question
from simulator.kernel.state import VARIED_RACE, Race
from simulator.knobs import Knob
from simulator.strategy.cards import checked, whole
from simulator.strategy.player import built_on, check_methods
from simulator.strategy.view import PublicView, View, as_view, checked_counter, place_of
from simulator.variants import HOOKS, MOST_POINTS, MOST_SCORED

_go_again, _pit, _free = natively(effects.go_again), natively(effects.pit), natively(effects.free)
_lose_lap, _steal, _draw = natively(effects.lose_lap), natively(effects.steal), natively(effects.draw)
_discard, _add, _skip = natively(effects.discard), natively(effects.add), natively(effects.skip)
_lose_card, _swap_hands = natively(effects.lose_card), natively(effects.swap_hands)
_reverse, _score, _cancel = natively(effects.reverse), natively(effects.score), natively(effects.cancel)


@inlined
def _place_or_mover(race: Race, seat: int) -> int:
    return place_of(race, seat) if seat else wide(race.seat)


class Table(PublicView):
    """The view, and what a variant may do. Each does nothing where it cannot apply, and calls no hook."""

    __slots__ = ()

    def go_again(self, seat: int = 0) -> None:
        """The mover takes one more turn after this one; or a seat, after its next. Twice gives two."""
        _go_again(unwrap(self), _place_or_mover(unwrap(self), seat))

    def skip(self, seat: int, turns: int = 1) -> None:
        """A seat misses its next turn, or so many."""
        _skip(unwrap(self), place_of(unwrap(self), seat), whole(turns))

    def reverse(self) -> None:
        """Play goes round the other way. It changes nothing for two players."""
        _reverse(unwrap(self))

    def pit(self, seat: int) -> None:
        """Send a seat that has started, and has not finished, to the pit. It takes no card."""
        _pit(unwrap(self), place_of(unwrap(self), seat))

    def free(self, seat: int) -> None:
        """Let a seat out of the pit."""
        _free(unwrap(self), place_of(unwrap(self), seat))

    def lose_lap(self, seat: int) -> None:
        """The card of a seat's last lap goes to the discard pile, unless the seat has finished."""
        _lose_lap(unwrap(self), place_of(unwrap(self), seat))

    def steal(self, seat: int, thief: int = 0) -> None:
        """The mover, or another thief, takes a random card from a seat's hand, and shows it to all."""
        _steal(unwrap(self), place_of(unwrap(self), seat), _place_or_mover(unwrap(self), thief))

    def lose_card(self, seat: int) -> None:
        """A random card of a seat's hand goes to the discard pile."""
        _lose_card(unwrap(self), place_of(unwrap(self), seat))

    def swap_hands(self, seat: int, other: int = 0) -> None:
        """A seat changes hands with the mover, or with another seat."""
        _swap_hands(unwrap(self), place_of(unwrap(self), seat), _place_or_mover(unwrap(self), other))

    def draw(self, seat: int) -> None:
        """A seat draws a card from the stock."""
        _draw(unwrap(self), place_of(unwrap(self), seat))

    def discard(self, seat: int, card: int) -> None:
        """One copy of a card that lies before a seat, but not on its track, goes to the discard pile."""
        _discard(unwrap(self), place_of(unwrap(self), seat), checked(card))

    def score(self, seat: int, points: int) -> None:
        """Add from -100 to 100 points to a seat's score for this race."""
        if not -MOST_SCORED <= points <= MOST_SCORED:
            raise ValueError("table.score takes from -100 to 100 points")
        _score(unwrap(self), place_of(unwrap(self), seat), whole(points))

    def cancel(self) -> None:
        """For an answer: the card that it answers has no effect, and goes to the discard pile."""
        _cancel(unwrap(self))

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
        """Its target, which for an answer is the rival who is answered; or else its player."""
        return unwrap(self).seat + 1

    @property
    def player(self) -> int:
        """Whose card it is: the mover's, unless it is an answer, was drawn, or was kept to the flag."""
        return unwrap(self).player + 1

    @property
    def answers(self) -> int:
        """The card that it answers, or -1."""
        return unwrap(self).answered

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
        """When a play takes effect: any answers, then a move's PITSTOPs, its new card and its run."""

    def hand_size(self, view: PublicView, usual: int) -> int:
        """What the mover refills to. A smaller number forces no discard."""
        return usual

    def points(self, view: PublicView, seat: int, usual: int) -> int:
        """A seat's score, once the winner is known."""
        return usual

    def worth_playing(self, view: View, play: Play) -> bool:
        """Advice to the default play, which may look at its hand: whether to play a new card so."""
        return True

    def copies_to_keep(self, view: View, card: int, usual: int) -> int:
        """The same: how many copies of a new card to hold on to. `usual` is 1."""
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
        raise ValueError("allows and worth_playing must return True or False, also for other plays")
    return bool(answer)


@guarded
def _whole(number: Any) -> int:
    if number is None or number != int(number):
        raise ValueError("hand_size, points and copies_to_keep must return a whole number")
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
    elif hook == hooks.WORTH_PLAYING:
        question.answer = question.answer != 0 and _yes_or_no(
            rule.worth_playing(as_view(race), _as_play(question))
        )
    elif hook == hooks.COPIES_TO_KEEP:
        question.answer = max(_whole(rule.copies_to_keep(as_view(race), question.card, question.answer)), 0)
    elif hook == hooks.STANDS_FOR:
        question.answer |= question.cards & _stand_ins(rule, view, question.card, question.cards)
    elif hook == hooks.HAND_SIZE:
        question.answer = max(_whole(rule.hand_size(view, question.answer)), 0)
    else:
        question.answer = _whole(rule.points(view, question.seat + 1, question.answer))
        if not -MOST_POINTS <= question.answer <= MOST_POINTS:
            raise ValueError("points must return a number from -200 to 200")
