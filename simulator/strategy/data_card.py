"""The one variant that plays every data card, by reading its steps. It does what any variant may."""

from typing import Any

from simulator.cards import WILD
from simulator.compiler.expose import unwrap
from simulator.compiler.jit import inlined
from simulator.data_cards import CONDITIONS, OPERATIONS, WHO
from simulator.kernel import bits
from simulator.strategy.hooks import Hooks, Play, Table, variant
from simulator.strategy.view import PublicView, View
from simulator.variants import card

DRAW, DISCARD, STEAL, PIT, FREE, LOSE_LAPS, GO_AGAIN, SKIP, REVERSE, SWAP_HANDS, SCORE, CANCEL = range(
    len(OPERATIONS)
)
ME, TARGET, NEXT, PREVIOUS, LEADER, RIVALS, ALL = range(len(WHO))
BEHIND, LAST, LEADING, PITTED, STARTED, NOT_STARTED, TARGET_AHEAD = map(bits.kind_set, range(len(CONDITIONS)))
_ROOM_TO_RACE = 2  # cards of a hand that are not given over to kept ones


@inlined
def _holds(conditions: int, view: PublicView, me: int, target: int) -> bool:
    if not conditions:
        return True
    met = BEHIND if view.ahead(me) else LEADING
    met |= LAST * (view.behind(me) == 0) | PITTED * view.pitted(me)
    met |= STARTED if view.started(me) else NOT_STARTED
    met |= TARGET_AHEAD * (view.ahead(target) < view.ahead(me))
    return not bits.other_than(conditions, met)


@inlined
def _seats(who: int, view: PublicView, me: int, target: int) -> int:
    """The set of those that a step befalls, by their seats from 1."""
    if who <= NEXT:
        return bits.seat_set(me if who == ME else target if who == TARGET else view.next_seat(me))
    seats = bits.NOTHING
    for seat in range(1, view.rules.players + 1):
        if who == PREVIOUS:
            is_one = view.next_seat(seat) == me
        else:
            is_one = who == ALL or (seat != me and (who == RIVALS or not view.ahead(seat)))
        if is_one:
            seats |= bits.seat_set(seat)
    return seats


@inlined
def _do(table: Table, operation: int, number: int, me: int, seat: int) -> None:
    if operation == SKIP:
        table.skip(seat, number)
    elif operation == SCORE:
        table.score(seat, number)
    else:
        for _ in range(number):
            _do_once(table, operation, me, seat)


@inlined
def _do_once(table: Table, operation: int, me: int, seat: int) -> None:
    if operation == DRAW:
        table.draw(seat)
    elif operation == DISCARD:
        table.lose_card(seat)
    elif operation == STEAL:
        table.steal(seat, me)
    elif operation == PIT:
        table.pit(seat)
    elif operation == FREE:
        table.free(seat)
    elif operation == LOSE_LAPS:
        table.lose_lap(seat)
    elif operation == GO_AGAIN:
        table.go_again(seat)
    elif operation == REVERSE:
        table.reverse()
    elif operation == SWAP_HANDS:
        table.swap_hands(seat, me)
    else:
        table.cancel()


@inlined
def _would_tell(view: View, operation: int, seat: int) -> bool:
    """Whether a step would change anything for a seat, and for the better if it is a reverse or a swap."""
    if operation == SWAP_HANDS:
        race = unwrap(view)
        return not view.holds(WILD) and not bits.new_of_kinds(race.new_hands[race.seat], race.rules.kept)
    if operation == FREE:
        return view.pitted(seat)
    if operation == REVERSE:
        return view.ahead(view.rival(1)) <= view.ahead(view.rival(view.rules.players - 1))
    if seat == view.seat:  # whose run may yet come first
        return True
    if operation == PIT:
        return view.started(seat) and not view.pitted(seat)
    return operation != LOSE_LAPS or view.laps_done(seat) > 0


@inlined
def _prospect(data: Any, view: View, target: int) -> tuple[bool, int]:
    """Return whether any of a card's steps would change something now, and what those steps are worth."""
    changes_anything = False
    gain = 0
    for place in range(data.step_count):
        step = data.steps[place]
        seats = _seats(step[1], view, view.seat, target)
        while seats and not _would_tell(view, step[0], bits.first_of(seats)):
            seats = bits.but_first(seats)
        if seats:
            changes_anything = True
            gain += step[3]
    return changes_anything, gain


@inlined
def _data(rule: Any) -> Any:
    return unwrap(rule).card


@variant
class data_card(Hooks):
    CARD = card(0, play="none")

    def stands_for(self, view: PublicView, card: int, due: int) -> bool:
        if card != self.CARD or not bits.includes(_data(self).stands_for, due):
            return False
        return _holds(_data(self).when, view, view.seat, view.seat)

    def allows(self, view: PublicView, play: Play) -> bool:
        return play.card != self.CARD or _holds(_data(self).when, view, play.player, play.seat)

    def after(self, table: Table, play: Play) -> None:
        data, me = _data(self), play.player
        for _ in range(play.count(self.CARD)):  # a run may hold several
            # Whom the card befalls is settled first, as a step may change the lead or the direction of play.
            befallen = bits.NOTHING  # a spread, with a set of seats for each word of WHO
            for place in range(data.step_count):
                who = data.steps[place][1]
                befallen |= _seats(who, table, me, play.seat) * bits.one_for(who)
            for place in range(data.step_count):
                step = data.steps[place]
                seats = bits.count_for(befallen, step[1])
                seat = me
                while seats:  # in order of play
                    if bits.includes(seats, seat):
                        seats -= bits.seat_set(seat)
                        _do(table, step[0], step[2], me, seat)
                    seat = table.next_seat(seat)

    def worth_playing(self, view: View, play: Play) -> bool:
        if play.card != self.CARD:
            return True
        changes_anything, gain = _prospect(_data(self), view, play.seat)
        return changes_anything and gain >= 0

    def copies_to_keep(self, view: View, card: int, usual: int) -> int:
        data = _data(self)
        if card != self.CARD or not data.is_worth_keeping:
            return usual * (card != self.CARD)
        if data.stands_for:
            return bits.headcount(data.stands_for & bits.kinds_in(unwrap(view.needs(view.seat))))
        if not data.is_kept:
            return 1
        # It takes up room in the hand, so it is held only while it would pay if the race ended now.
        if not _holds(data.when, view, view.seat, view.seat) or _prospect(data, view, view.seat)[1] <= 0:
            return 0
        return max(view.rules.hand_size - _ROOM_TO_RACE, 1) if data.copies_add_up else 1
