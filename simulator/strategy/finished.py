"""What a metric is written against: a race that is over, and its turns. Seats and turns count from 1."""

import numpy as np

from simulator.cards import KINDS, MOST_NEW_KINDS, NO_CARD
from simulator.compiler.expose import allocates, expose, unwrap
from simulator.compiler.jit import allocating, inlined, wide
from simulator.compiler.records import record_type
from simulator.kernel import bits, log
from simulator.kernel.log import TURN
from simulator.kernel.state import FROM_PILE, NO_DRAW, VARIED_RACE, Race, Turn
from simulator.strategy.cards import checked, whole
from simulator.strategy.view import PublicView
from simulator.values import folded

# Compiled code cannot call `folded`, so it looks up what that makes of each letter of European alphabets.
_FOLDED = np.array([ord((folded(chr(code)) or "_")[0]) for code in range(0x530)])


@inlined
def _place(players: int, seat: int) -> int:
    if not 1 <= seat <= players:
        raise IndexError("there is no such seat: seats run from 1 to race.players")
    return whole(seat) - 1


@inlined
def _in_race(race: Race, seat: int) -> int:
    return _place(race.rules.players, seat)


@inlined
def _in_turn(turn: Turn, seat: int) -> int:
    return _place(turn.players, seat)


@allocating
def as_number(name: str) -> int:
    """A record holds no text, so it holds this digest of a name, which is never 0."""
    number = 0
    for letter in name:
        code = ord(letter)
        number = (number * 1009 + (_FOLDED[code] if code < len(_FOLDED) else code)) % (2**50 - 27)
    return number + 1


@allocating
def _new_card(race: Race, name: str) -> int:
    wanted = as_number(name)
    for place in range(MOST_NEW_KINDS):
        if race.card_names[place] == wanted:
            return KINDS + place
    return NO_CARD


class PlayedTurn:
    """One turn, and the position that it led to."""

    __slots__ = ("_inner",)

    @property
    def seat(self) -> int:
        """Whose turn it was."""
        return unwrap(self).seat + 1

    @property
    def drew(self) -> int:
        """The card that was drawn, or -1 if there was none to draw."""
        told = unwrap(self).told
        return NO_CARD if told.source == NO_DRAW else told.drew

    @property
    def took_discard(self) -> bool:
        """Whether that card came from the discard pile."""
        return unwrap(self).told.source == FROM_PILE

    @property
    def could_start(self) -> bool:
        """Whether the mover had yet to start, and after the draw held a card that could be laid as START."""
        return unwrap(self).told.could_start != 0

    @property
    def run_length(self) -> int:
        """The track cards that were laid."""
        return bits.height(unwrap(self).told.run)

    def played(self, card: int) -> int:
        """The copies of a card that were laid or played on a rival, or took effect out of turn."""
        return bits.total(log.played_in(unwrap(self), checked(card)))

    def discarded(self, card: int) -> int:
        """The copies of a card that were discarded."""
        turn = unwrap(self)
        return log.copies_in(turn.order, turn.marks, checked(card))

    @property
    def discards(self) -> int:
        """How many cards were discarded."""
        return bits.height(unwrap(self).order)

    def held(self, card: int) -> int:
        """The copies of a card in the mover's hand, once it was refilled."""
        turn = unwrap(self)
        return bits.count_of_any(turn.hand, turn.new_hand, checked(card))

    def times_pitted(self, seat: int) -> int:
        """How often a seat was sent to the pit in this turn, and no variant let it out at once."""
        return bits.count_for(unwrap(self).told.pittings, _in_turn(unwrap(self), seat))

    def pitted(self, seat: int) -> bool:
        """Whether a seat was in the pit afterwards."""
        return bits.includes(unwrap(self).pitted, _in_turn(unwrap(self), seat)) != 0

    def progress(self, seat: int) -> int:
        """The length of a seat's track afterwards: 1 after START, and the laps plus 2 after FINISH."""
        return wide(unwrap(self).progress[_in_turn(unwrap(self), seat)])

    def ahead(self, seat: int) -> int:
        """How many rivals then had a longer track than a seat."""
        turn, rivals = unwrap(self), 0
        own = turn.progress[_in_turn(turn, seat)]
        for other in range(turn.players):
            rivals += turn.progress[other] > own
        return rivals

    @property
    def leader(self) -> int:
        """The seat that then had the longest track, or 0 if several were level."""
        return log.sole_leader(unwrap(self)) + 1


_as_turn = expose(PlayedTurn, record_type(TURN))


class FinishedRace:
    """A race that was won, or was given up after `max_turns`. Nothing is hidden."""

    __slots__ = ("_inner",)

    @property
    def players(self) -> int:
        """The number of seats."""
        return unwrap(self).rules.players

    @property
    def winner(self) -> int:
        """The winning seat, or 0 if nobody finished."""
        return unwrap(self).winner + 1

    @property
    def turns(self) -> int:
        """The number of turns, everybody's counted."""
        return unwrap(self).turn

    def turn(self, number: int) -> PlayedTurn:
        """One of those turns."""
        if not 1 <= number <= unwrap(self).turn:
            raise IndexError("there is no such turn: turns run from 1 to race.turns")
        return _as_turn(log.entry(unwrap(self).log, whole(number) - 1))

    def turns_of(self, seat: int) -> int:
        """The turns that a seat took."""
        race, turns = unwrap(self), 0
        place = _in_race(race, seat)
        for number in range(race.turn):
            turns += log.entry(race.log, number).seat == place
        return turns

    def times_pitted(self, seat: int) -> int:
        """How often a seat was sent to the pit, and no variant let it out in the same turn."""
        race, times = unwrap(self), 0
        place = _in_race(race, seat)
        for number in range(race.turn):
            times += bits.count_for(log.entry(race.log, number).told.pittings, place)
        return times

    @allocates
    def has_card(self, name: str) -> bool:
        """Whether a variant in play declares a card of this name, such as "TURBO"."""
        return _new_card(unwrap(self), name) != NO_CARD

    @allocates
    def card(self, name: str) -> int:
        """That card, for the methods that take one. The printed ones are `pitstop.WILD`, lap 3 and so on."""
        card = _new_card(unwrap(self), name)
        if card == NO_CARD:
            raise ValueError(
                "no variant in play has a card of that name: check its spelling and capitals, or ask "
                "race.has_card(name) first"
            )
        return card

    def played(self, seat: int, card: int) -> int:
        """The copies of a card that a seat laid or played on rivals, whatever became of them."""
        race, copies = unwrap(self), 0
        place, kind = _in_race(race, seat), checked(card)
        for number in range(race.turn):
            copies += bits.count_for(log.played_in(log.entry(race.log, number), kind), place)
        return copies

    def opened_with(self, seat: int, card: int) -> int:
        """The copies of a card in a seat's opening hand."""
        race = unwrap(self)
        place = _in_race(race, seat)
        return bits.count_of_any(race.opening[place], race.new_opening[place], checked(card))

    def held(self, seat: int, card: int) -> int:
        """The copies of a card that were left in a seat's hand."""
        race = unwrap(self)
        place = _in_race(race, seat)
        return bits.count_of_any(race.hands[place], race.new_hands[place], checked(card))

    def progress(self, seat: int) -> int:
        """The length of a seat's track: 1 after START, and the laps plus 2 after FINISH."""
        return wide(unwrap(self).progress[_in_race(unwrap(self), seat)])

    def laps_on(self, seat: int, card: int) -> int:
        """The laps of a seat's track that this card covers."""
        return log.laps_on(unwrap(self), _in_race(unwrap(self), seat), checked(card))

    def points(self, seat: int) -> int:
        """What a seat scored."""
        return unwrap(self).points[_in_race(unwrap(self), seat)]

    # As the table stood at the end.
    rules, race_number, season_points = PublicView.rules, PublicView.race_number, PublicView.season_points
    started, finished, pitted = PublicView.started, PublicView.finished, PublicView.pitted
    laps_done, ahead, behind = PublicView.laps_done, PublicView.ahead, PublicView.behind
    in_play, in_front, cards_held = PublicView.in_play, PublicView.in_front, PublicView.cards_held


as_finished = expose(FinishedRace, record_type(VARIED_RACE))
