"""`View`: all that a player may know, and nothing else. Seats count from 1."""

from typing import Any

from numba import from_dtype, int64

from simulator.cards import EXIT, WILD
from simulator.compiler.expose import expose, unwrap
from simulator.compiler.jit import inlined
from simulator.kernel import bits, referee
from simulator.kernel.state import PLAIN_SETTINGS, RACE, RULES, Race
from simulator.rules import DEALERS, SETTINGS
from simulator.strategy.cards import Cards, as_cards, checked, hand_in
from simulator.values import Switch


def _setting(name: str) -> property:
    if name == "dealer":
        return property(lambda self: DEALERS[unwrap(self).dealer])
    if isinstance(SETTINGS[name].kind, Switch):
        return property(lambda self: unwrap(self)[name] != 0)
    return property(lambda self: unwrap(self)[name])


_members = {"__slots__": ("_inner",), **{name: _setting(name) for name in PLAIN_SETTINGS}}
_as_rules: Any = expose(type("Rules", (), _members), from_dtype(RULES))


@inlined
def _place(race: Race, seat: int) -> int:
    if not 1 <= seat <= race.rules.players:
        raise IndexError("there is no such seat: seats run from 1 to view.rules.players")
    return seat - 1


@inlined
def _needs(race: Race, place: int) -> int:
    return race.rules.needs[race.progress[place]]


class View:
    """The table as the player to move sees it."""

    __slots__ = ("_inner",)

    @property
    def hand(self) -> Cards:
        """Your cards."""
        return as_cards(unwrap(self).hands[unwrap(self).seat])

    @property
    def seat(self) -> int:
        """Your seat; seat 1 goes first."""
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
    def rules(self) -> Any:
        """The settings as played, such as `rules.laps`. A `discard_limit` of any reads as 15."""
        return _as_rules(unwrap(self).rules)

    @property
    def stock_size(self) -> int:
        """Cards in the stock."""
        return unwrap(self).stock_size

    @property
    def pile_size(self) -> int:
        """Cards in the discard pile."""
        return int64(unwrap(self).pile_size)

    def pile(self, depth: int = 0) -> int:
        """The top discard, or the one so many below it."""
        race = unwrap(self)
        if not 0 <= depth < race.pile_size:
            raise IndexError("the discard pile is not that deep")
        return int64(race.pile[race.pile_size - 1 - depth])

    def rival(self, places: int) -> int:
        """The seat so many places to your left; `rival(1)` plays next."""
        race = unwrap(self)
        if not 1 <= places < race.rules.players:
            raise IndexError("there is no such rival: places run from 1 to view.rules.players - 1")
        seat = race.seat + 1 + places
        return seat if seat <= race.rules.players else seat - race.rules.players

    def leader(self) -> int:
        """The seat of the rival who is furthest ahead; among equals, the one who plays soonest."""
        race = unwrap(self)
        return referee.furthest_ahead(race, bits.seat_set(race.rules.players) - 1) + 1

    def needs(self, seat: int) -> Cards:
        """The track cards that a seat has yet to lay, one of each, the next one first."""
        return as_cards(_needs(unwrap(self), _place(unwrap(self), seat)))

    def track(self, seat: int) -> Cards:
        """The track cards that a seat has laid, WILDs included."""
        return as_cards(unwrap(self).tracks[_place(unwrap(self), seat)])

    def laps_done(self, seat: int) -> int:
        """The last lap that a seat has laid; 0 for START or nothing."""
        return referee.laps_done(unwrap(self), _place(unwrap(self), seat))

    def started(self, seat: int) -> bool:
        """Whether a seat has laid START."""
        return bits.includes(unwrap(self).started, _place(unwrap(self), seat)) != 0

    def pitted(self, seat: int) -> bool:
        """Whether a seat is in the pit."""
        return bits.includes(unwrap(self).pitted, _place(unwrap(self), seat)) != 0

    def cards_held(self, seat: int) -> int:
        """The size of a seat's hand."""
        return bits.size(unwrap(self).hands[_place(unwrap(self), seat)])

    def known_cards(self, seat: int) -> Cards:
        """The cards that a seat took from the discard pile and has not shown since."""
        return as_cards(unwrap(self).taken[_place(unwrap(self), seat)])

    def season_points(self, seat: int) -> int:
        """A seat's total from the season's earlier races."""
        return unwrap(self).standings[_place(unwrap(self), seat)]

    def dealt(self, seat: int) -> int:
        """The size of a seat's opening hand."""
        return unwrap(self).rules.dealt[_place(unwrap(self), seat)]

    def in_play(self, card: int) -> int:
        """The copies of a card in this race, wherever they are."""
        return unwrap(self).rules.in_play[checked(card)]

    def laid(self, card: int) -> int:
        """The copies of a card on the table."""
        return referee.on_table(unwrap(self), checked(card))

    def unseen(self, card: int) -> int:
        """The copies of a card that are in the stock or hidden in rivals' hands."""
        race = unwrap(self)
        seen = referee.on_table(race, checked(card))
        for depth in range(race.pile_size):
            seen += race.pile[depth] == card
        for place in range(race.rules.players):
            seen += bits.count(race.hands[place] if place == race.seat else race.taken[place], card)
        return race.rules.in_play[card] - seen

    def useful(self, hand: Cards) -> Cards:
        """Of these cards: one of each that you still need, one EXIT, and the WILDs while a lap is left."""
        return as_cards(bits.useful(hand_in(hand), _needs(unwrap(self), unwrap(self).seat)))

    def run(self, hand: Cards) -> Cards:
        """The longest run that you could lay from these cards, EXIT included, real cards before WILDs."""
        race, cards = unwrap(self), hand_in(hand)
        needs, pitted = _needs(race, race.seat), bits.includes(race.pitted, race.seat)
        if not cards & bits.openers(needs, pitted):
            return as_cards(bits.NOTHING)
        return as_cards(bits.longest_run(cards, needs, bits.count(cards, WILD)) + pitted * bits.one(EXIT))


as_view = expose(View, from_dtype(RACE))
