"""The built-in variants. Each is written as a designer's own would be, and its docstring is its rule."""

from simulator.cards import FINISH, PITSTOP, START, WILD
from simulator.knobs import knob
from simulator.strategy.hooks import Hooks, Play, Table, variant
from simulator.strategy.view import PublicView
from simulator.variants import card

_COPIES = 4


@variant
class turbo(Hooks):
    """Lay a TURBO beside a run, and take another turn straight after this one."""

    TURBO = card(_COPIES, play="with_run")

    def after(self, table: Table, play: Play) -> None:
        if play.card == self.TURBO:
            table.go_again()


@variant
class shield(Hooks):
    """Lay a SHIELD in front of you: it cancels the next PITSTOP played on you, and is then discarded."""

    SHIELD = card(_COPIES, play="alone")

    def after(self, table: Table, play: Play) -> None:
        if play.card == PITSTOP and table.in_front(play.seat, self.SHIELD):
            table.free(play.seat)
            table.discard(play.seat, self.SHIELD)


@variant
class oil_slick(Hooks):
    """Play an OIL SLICK on a rival who has laid a lap: they discard their last {laps:lap|# laps}."""

    OIL_SLICK = card(_COPIES, play="on_rival")
    laps = knob(1, 1, 4, "Laps that it costs.")

    def allows(self, view: PublicView, play: Play) -> bool:
        return play.card != self.OIL_SLICK or view.laps_done(play.seat) > 0

    def after(self, table: Table, play: Play) -> None:
        if play.card == self.OIL_SLICK:
            for _ in range(self.laps):
                table.lose_lap(play.seat)


@variant
class slipstream(Hooks):
    """A SLIPSTREAM stands for any numbered lap, as long as {rivals:a rival is|# rivals are} ahead of you."""

    SLIPSTREAM = card(_COPIES, play="on_track")
    rivals = knob(1, 1, 5, "Rivals who must be ahead.")

    def stands_for(self, view: PublicView, card: int, due: int) -> bool:
        return card == self.SLIPSTREAM and START < due < FINISH and view.ahead(view.seat) >= self.rivals


@variant
class swap(Hooks):
    """Play a SWAP on a rival: take {cards:a card|# cards} from their hand at random, face up."""

    SWAP = card(_COPIES, play="on_rival")
    cards = knob(1, 1, 4, "Cards that it takes.")

    def after(self, table: Table, play: Play) -> None:
        if play.card == self.SWAP:
            for _ in range(self.cards):
                table.steal(play.seat)


@variant
class red_flag(Hooks):
    """Play a RED FLAG: every rival who has started and not finished goes to the pit."""

    RED_FLAG = card(2, play="alone")

    def after(self, table: Table, play: Play) -> None:
        if play.card == self.RED_FLAG:
            for places in range(1, table.rules.players):
                table.pit(table.rival(places))


@variant
class short_stops(Hooks):
    """After {turns:one|#} of your turns in the pit, you leave it as the next begins, with no EXIT PIT."""

    turns = knob(2, 1, 9, "Turns after which a pitted player is free.")

    def before(self, table: Table) -> None:
        if table.turns_in_pit(table.seat) >= self.turns:
            table.free(table.seat)


@variant
class last_draws_two(Hooks):
    """If you begin a turn alone in last place, first draw {extra:a card|# cards} more from the stock."""

    extra = knob(1, 1, 4, "Extra cards for the last player.")

    def before(self, table: Table) -> None:
        if table.ahead(table.seat) == table.rules.players - 1:
            for _ in range(self.extra):
                table.draw(table.seat)


@variant
class two_laps(Hooks):
    """You may lay at most {most:one numbered lap|# numbered laps} in a turn."""

    most = knob(2, 1, 8, "The most laps in one turn.")

    def allows(self, view: PublicView, play: Play) -> bool:
        return play.laps <= self.most


@variant
class one_wild(Hooks):
    """You may lay at most {most:one WILD|# WILDs} in a turn."""

    most = knob(1, 1, 4, "The most WILDs in one turn.")

    def allows(self, view: PublicView, play: Play) -> bool:
        return play.count(WILD) <= self.most


@variant
class wild_start(Hooks):
    """A WILD may also be laid as START."""

    def stands_for(self, view: PublicView, card: int, due: int) -> bool:
        return card == WILD and due == START


@variant
class leaders_burden(Hooks):
    """If you are alone in the lead, you refill your hand to {fewer:one card|# cards} fewer."""

    fewer = knob(1, 1, 4, "Cards fewer for the leader.")

    def hand_size(self, view: PublicView, usual: int) -> int:
        return usual - self.fewer if view.behind(view.seat) == view.rules.players - 1 else usual


@variant
class podium(Hooks):
    """The first four places on the track score {first}, {second}, {third} and {fourth}, pitted or not.

    Players who are level share the better place. Later places score nothing, and no usual scoring applies.
    """

    first = knob(10, 0, 25, "Points for first place.")
    second = knob(6, 0, 25, "Points for second place.")
    third = knob(4, 0, 25, "Points for third place.")
    fourth = knob(3, 0, 25, "Points for fourth place.")

    def points(self, view: PublicView, seat: int, usual: int) -> int:
        return (self.first, self.second, self.third, self.fourth, 0, 0)[view.ahead(seat)]


@variant
class pit_the_leader(Hooks):
    """You may pit only a rival who is in {places:the lead|the first # places}, ties included."""

    places = knob(1, 1, 5, "The leading places that may be pitted.")

    def allows(self, view: PublicView, play: Play) -> bool:
        return play.card != PITSTOP or view.ahead(play.seat) < self.places


_ALL = (
    turbo, shield, oil_slick, slipstream, swap, red_flag, short_stops, last_draws_two, two_laps, one_wild,
    wild_start, leaders_burden, podium, pit_the_leader,
)  # fmt: skip
BUILT_IN_VARIANTS = {each.__name__: each for each in _ALL}
