"""`PublicView`, what everybody at the table knows, and `View`, all that a player may. Seats count from 1."""

from typing import Any

from simulator.compiler.expose import allocates, expose, unwrap, viewer_of
from simulator.compiler.jit import inlined, wide
from simulator.compiler.records import heap_copies, record_type
from simulator.kernel import bits, piles, position, referee, runs
from simulator.kernel.state import DRAWING, PLAIN_SETTINGS, RACE, VARIED_RACE, Race
from simulator.rules import SETTINGS
from simulator.strategy import steps
from simulator.strategy.cards import Cards, as_cards, checked, hand_in, whole
from simulator.strategy.moves import DRAW, TAKE, Move, acting, latest_move
from simulator.values import Choice, Switch
from simulator.variants import MOST_COUNTERS


def _setting(name: str) -> property:
    if isinstance(kind := SETTINGS[name].kind, Choice):
        words = kind.words
        return property(lambda self: words[unwrap(unwrap(self)).rules[name]])
    if isinstance(kind, Switch):
        return property(lambda self: unwrap(unwrap(self)).rules[name] != 0)
    return property(lambda self: unwrap(unwrap(self)).rules[name])


_members = {"__slots__": ("_inner",), **{name: _setting(name) for name in PLAIN_SETTINGS}}
_rules_in: Any = viewer_of(type("Rules", (), _members))


@inlined
def place_of(race: Race, seat: int) -> int:
    if not 1 <= seat <= race.rules.players:
        raise IndexError("there is no such seat: seats run from 1 to view.rules.players")
    return whole(seat) - 1


@inlined
def checked_counter(counter: int) -> int:
    if not 0 <= counter < MOST_COUNTERS:
        raise IndexError("there is no such counter: declare one with pitstop.counter()")
    return whole(counter)


@inlined
def needs_of(race: Race, place: int) -> int:
    return race.rules.needs[race.progress[place]]


@inlined
def _rivals_beyond(race: Race, place: int, direction: int) -> int:
    rivals = 0
    for other in range(race.rules.players):
        rivals += direction * (wide(race.progress[other]) - wide(race.progress[place])) > 0
    return rivals


class PublicView:
    """The table as a spectator sees it."""

    __slots__ = ("_inner",)

    @property
    def seat(self) -> int:
        """The seat to move, yours; seat 1 goes first."""
        return unwrap(self).seat + 1

    @property
    def turn(self) -> int:
        """The number of this turn in the race, from 1, counting everybody's turns."""
        return unwrap(self).turn

    @property
    def race_number(self) -> int:
        """The number of this race in the season, from 1."""
        return unwrap(self).races_run + 1

    @property
    @allocates
    def rules(self) -> Any:
        """The settings as played, such as `rules.laps`. A `discard_limit` of any reads as 15."""
        return _rules_in(self)

    @property
    def stock_size(self) -> int:
        """Cards in the stock."""
        return unwrap(self).stock_size

    @property
    def pile_size(self) -> int:
        """Cards in the discard pile."""
        return wide(unwrap(self).pile_size)

    def pile(self, depth: int = 0) -> int:
        """The top discard, or the one so many below it."""
        race = unwrap(self)
        if not 0 <= depth < race.pile_size:
            raise IndexError("the discard pile is not that deep")
        return wide(race.pile[race.pile_size - 1 - whole(depth)])

    def rival(self, places: int) -> int:
        """The seat so many places on from yours, in the direction of play; `rival(1)` is the next."""
        race = unwrap(self)
        if not 1 <= places < race.rules.players:
            raise IndexError("there is no such rival: places run from 1 to view.rules.players - 1")
        return position.seat_after(race, wide(race.seat), whole(places)) + 1

    def next_seat(self, seat: int) -> int:
        """The seat after this one in the direction of play, whether or not it must miss its turn."""
        return position.seat_after(unwrap(self), place_of(unwrap(self), seat), 1) + 1

    @property
    def direction(self) -> int:
        """1 while play passes to the left, and -1 while a variant has reversed it."""
        return -1 if unwrap(self).backwards else 1

    def turns_to_miss(self, seat: int) -> int:
        """The turns that a variant has made a seat miss, and that are still to come."""
        return bits.count_for(unwrap(self).to_miss, place_of(unwrap(self), seat))

    def scored(self, seat: int) -> int:
        """The points that a variant has given a seat so far in this race."""
        return wide(unwrap(self).scored[place_of(unwrap(self), seat)])

    def leader(self) -> int:
        """The seat of the rival who is furthest ahead; among equals, the one who plays soonest."""
        race = unwrap(self)
        return position.furthest_ahead(race, bits.seat_set(race.rules.players) - 1) + 1

    def needs(self, seat: int) -> Cards:
        """The track cards that a seat has yet to lay, one of each, the next one first."""
        return as_cards(needs_of(unwrap(self), place_of(unwrap(self), seat)))

    def track(self, seat: int) -> Cards:
        """The track cards that a seat has laid, WILDs included."""
        return as_cards(unwrap(self).tracks[place_of(unwrap(self), seat)])

    def laps_done(self, seat: int) -> int:
        """The last lap that a seat has laid; 0 for START or nothing."""
        return referee.laps_done(unwrap(self), place_of(unwrap(self), seat))

    def started(self, seat: int) -> bool:
        """Whether a seat has laid START."""
        return bits.includes(unwrap(self).started, place_of(unwrap(self), seat)) != 0

    def pitted(self, seat: int) -> bool:
        """Whether a seat is in the pit."""
        return bits.includes(unwrap(self).pitted, place_of(unwrap(self), seat)) != 0

    def cards_held(self, seat: int) -> int:
        """The size of a seat's hand."""
        return piles.cards_held(unwrap(self), place_of(unwrap(self), seat))

    def known_cards(self, seat: int) -> Cards:
        """The cards that a seat took from the discard pile and has not shown since."""
        return as_cards(unwrap(self).taken[place_of(unwrap(self), seat)])

    def season_points(self, seat: int) -> int:
        """A seat's total from the season's earlier races."""
        return unwrap(self).standings[place_of(unwrap(self), seat)]

    def dealt(self, seat: int) -> int:
        """The size of a seat's opening hand."""
        return unwrap(self).rules.dealt[place_of(unwrap(self), seat)]

    def in_play(self, card: int) -> int:
        """The copies of a card in this race, wherever they are."""
        return wide(unwrap(self).rules.in_play[checked(card)])

    def laid(self, card: int) -> int:
        """The copies of a card on the table."""
        return position.on_table(unwrap(self), checked(card))

    def finished(self, seat: int) -> bool:
        """Whether a seat has laid FINISH."""
        return bits.includes(unwrap(self).finished, place_of(unwrap(self), seat)) != 0

    @property
    def winner(self) -> int:
        """The winning seat once the race is over, and else 0."""
        return unwrap(self).winner + 1

    def ahead(self, seat: int) -> int:
        """How many rivals have laid more of the track than a seat."""
        return _rivals_beyond(unwrap(self), place_of(unwrap(self), seat), 1)

    def behind(self, seat: int) -> int:
        """How many have laid less."""
        return _rivals_beyond(unwrap(self), place_of(unwrap(self), seat), -1)

    def turns_in_pit(self, seat: int) -> int:
        """The turns that a seat has ended in the pit, in its present stay."""
        return wide(unwrap(self).turns_in_pit[place_of(unwrap(self), seat)])

    def in_front(self, seat: int, card: int) -> int:
        """The copies of a card that a seat has laid, or that were played on it, and that still lie there."""
        return position.in_front(unwrap(self), place_of(unwrap(self), seat), checked(card))

    def last_move(self, seat: int) -> Move:
        """What a seat did after its latest draw; `Move()` before its first turn."""
        return latest_move(unwrap(self), place_of(unwrap(self), seat))

    def last_took(self, seat: int) -> int:
        """The card that a seat took from the discard pile at its latest draw, or -1."""
        return wide(unwrap(self).last_took[place_of(unwrap(self), seat)]) - 1

    def counted(self, counter: int, seat: int) -> int:
        """Where a variant's counter stands for a seat."""
        return wide(unwrap(self).counters[checked_counter(counter)][place_of(unwrap(self), seat)])


class View(PublicView):
    """The table as the player to move sees it."""

    __slots__ = ()

    def __copy__(self) -> "View":
        return self  # it never changes

    def __deepcopy__(self, memo: Any) -> "View":
        return self

    def __reduce__(self) -> Any:
        raise TypeError("A view leans on its game's compiled code, and cannot be pickled. Pickle the Game.")

    @property
    def hand(self) -> Cards:
        """Your cards of the printed kinds."""
        race = unwrap(self)
        return as_cards(runs.playable_if_varied(race, race.hands[race.seat]))

    def holds(self, card: int) -> int:
        """The copies of any card in your hand, a variant's included."""
        race = unwrap(self)
        return bits.count_of_any(race.hands[race.seat], race.new_hands[race.seat], checked(card))

    def unseen(self, card: int) -> int:
        """The copies of a card that are in the stock or hidden in rivals' hands."""
        return position.unseen(unwrap(self), checked(card))

    def useful(self, hand: Cards) -> Cards:
        """Of these cards: one of each that you still need, one EXIT, and the WILDs while a lap is left."""
        return as_cards(bits.useful(hand_in(hand), needs_of(unwrap(self), unwrap(self).seat)))

    def run(self, hand: Cards) -> Cards:
        """The longest run that you could lay from these cards, EXIT included, real cards before WILDs."""
        return as_cards(steps.longest_run(unwrap(self), hand_in(hand)))

    @allocates
    def moves(self) -> list[Move]:
        """Your legal moves: the draws, or after one every play and every discard with each card on top."""
        race = unwrap(self)
        if race.phase == DRAWING:
            return [DRAW, TAKE] if race.pile_size else [DRAW]
        return [acting(action) for action in steps.legal_actions(race)]

    def is_legal(self, move: Move) -> bool:
        """Whether you may make this move now."""
        source, action = unwrap(move)
        return not steps.broken_rule(unwrap(self), source, action)

    @allocates
    def after(self, move: Move) -> "View":
        """The view after a move, before any refill. A card from the stock or a rival's hand is a guess."""
        later = as_view(heap_copies(unwrap(self), 1))
        source, action = unwrap(move)
        steps.suppose(unwrap(later), source, action)
        return later


_RACES = [record_type(RACE), record_type(VARIED_RACE)]
as_view = expose(View, *_RACES, *(race[::1] for race in _RACES))
