"""A position at the kernel's table, set up in card names and judged by the real referee.

Cards are written as "START 1 WILD 3", and seats count from 1. The kernel picks from the stock at
random, so a test that needs to know what comes next fills the stock with one kind of card.
"""

from simulator.cards import NAMES
from simulator.compiler.expose import unwrap
from simulator.kernel import bits
from simulator.kernel.state import ACTING, NOBODY, new_race
from simulator.rules import Rules
from simulator.strategy import steps
from simulator.strategy.moves import Move


def _cards(names):
    return [NAMES.index(name) for name in names.split()]


def _hand(names):
    return sum(bits.one(card) for card in _cards(names))


def _names(cards):
    return " ".join(NAMES[card] for card in cards)


def _seats(seats):
    return sum(bits.seat_set(seat - 1) for seat in seats)


def up_to(lap):
    """A track as far as this lap."""
    return " ".join(["START", *map(str, range(1, lap + 1))])


class Position:
    """`seat` is to move and holds `hand`. `tracks` go by seat, and a pile is written bottom first."""

    def __init__(
        self, hand="", *, seat=1, tracks=None, pitted=(), stock="8 " * 30, pile="7", luck=0, **settings
    ):
        self.rules = rules = Rules.of(**settings)
        self.race = race = new_race(rules)
        race["seat"], race["turn"], race["last_turn"] = seat - 1, seat, rules.max_turns
        race["shuffle"], race["pitted"] = luck, _seats(pitted)
        for owner, track in (tracks or {}).items():
            race["tracks"][owner - 1], race["progress"][owner - 1] = _hand(track), len(track.split())
            race["started"] |= _seats([owner])
        for name, cards in (("stock", _cards(stock)), ("pile", _cards(pile))):
            race[name][: len(cards)], race[f"{name}_size"] = cards, len(cards)
        self.holding(hand)

    def holding(self, hand):
        self.race["hands"][self.race["seat"]] = _hand(hand)
        return self

    def draw(self, source):
        steps.draw(self.race, ["stock", "pile"].index(source))
        return self

    def play(self, lay="", pit=(), discard=""):
        move = Move().lay(_cards(lay)).discard(_cards(discard))
        for seat in pit:
            move = move.pit(seat)
        self.race["phase"] = ACTING  # most tests leave the draw out
        steps.play(self.race, unwrap(move)[1])
        return self

    def goes_on(self):
        """Pass the turn to the left, unless the race is over."""
        return steps.next_turn(self.race)

    def result(self):
        """The winning seat, if there is one, and everybody's points."""
        steps.score(self.race)
        winner = int(self.race["winner"])
        return None if winner == NOBODY else winner + 1, self.race["points"][: self.rules.players].tolist()

    def track(self, seat):
        """In card order, so WILDs come last."""
        return _names(bits.cards_of(int(self.race["tracks"][seat - 1])))

    def laps(self, seat):
        return max(int(self.race["progress"][seat - 1]) - 1, 0)

    @property
    def seat(self):
        return int(self.race["seat"]) + 1

    @property
    def hand(self):
        return _names(bits.cards_of(int(self.race["hands"][self.race["seat"]])))

    @property
    def pitted(self):
        return [seat for seat in range(1, self.rules.players + 1) if self.race["pitted"] & _seats([seat])]

    @property
    def stock(self):
        return _names(sorted(self.race["stock"][: self.race["stock_size"]]))

    @property
    def pile(self):
        return _names(self.race["pile"][: self.race["pile_size"]])
