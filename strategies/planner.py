"""`planner`: one family of strong heuristics. Its knobs make the expert and the characters."""

from typing import Any

from simulator.cards import EXIT, FINISH, MOST_LAPS, PITSTOP, START, WILD
from simulator.strategy.cards import Cards
from simulator.strategy.knobs import knob
from simulator.strategy.player import strategy
from simulator.strategy.view import View

BEEN_PITTED = 0  # a slot of memory


def to_go(view: View, seat: int) -> int:
    return len(view.needs(seat))


@strategy
class planner:
    """Keeps what it will soon need, throws the rest to draw afresh, and weighs each run against that."""

    horizon = knob(5, 1, 11, "Track cards ahead that it keeps.")
    reach = knob(0.5, 0.0, 2.0, "How much further it looks for each card that it could lay now.")
    finish_horizon = knob(12, 1, 12, "Keeps FINISH with at most this many cards to go.")
    room = knob(1, 0, 6, "Slots kept free for fresh cards, at the cost of its furthest laps.")
    take_horizon = knob(6, 1, 12, "Track cards ahead that it takes from the discard pile.")
    eagerness = knob(0.5, -4.0, 8.0, "Races when the run, plus this, is as long as the discard would be.")
    start_eagerness = knob(0.0, -4.0, 4.0, "Added to eagerness before START, which opens it to PITSTOPs.")
    late_eagerness = knob(0.0, -4.0, 4.0, "Added to eagerness with at most five cards to go.")
    wild_price = knob(0.5, 0.0, 4.0, "Cards that a WILD must add to a run, itself included, to be spent.")
    wild_tail = knob(0, 0, 11, "Ends a run on a WILD only if that leaves at most this many cards to go.")
    cash_in = knob(0, 0, 11, "Lays all it can, for the points, once a rival has this few cards to go.")
    pitstops = knob(0, 0, 4, "PITSTOPs that it keeps.")
    pit_within = knob(0, 0, 11, "Pits rivals with at most this many cards to go.")
    pit_behind = knob(2, -4, 11, "Spares rivals who trail the front of the field by more than this.")
    pit_over = knob(2, 0, 8, "Where a pit takes the turn, the most cards that it would rather not play.")
    exits = knob(0, 0, 2, "EXIT PITs that it keeps.")
    wary_exits = knob(1, 0, 2, "EXIT PITs that it keeps once it has been pitted this season.")
    guards = knob(True, help="Tops the discard pile with what the next player needs least.")
    patience = knob(15, 1, 1000, "Rounds after which it lets cards go at random, to end a deadlock.", tune=False)
    slips = knob(0.0, 0.0, 1.0, "Its chance of a blunder at each decision.", tune=False)
    uses_wilds = knob(True, help="Plays WILDs at all.", tune=False)

    def _stalled(self: Any, view: View) -> bool:
        return view.turn > self.patience * view.rules.players

    def _slips(self: Any) -> bool:
        return self.slips > 0 and self.chance(self.slips)

    def keep(self: Any, view: View, hand: Cards) -> Cards:
        seat = view.seat
        useful, needs = view.useful(hand), view.needs(seat)
        wilds = useful.only(WILD) if self.uses_wilds else Cards()
        furthest = needs[0] + self.horizon - 1 + int(self.reach * len(view.run(hand)))
        track = useful.between(START, min(furthest, MOST_LAPS))
        finish = useful.only(FINISH) if len(needs) <= self.finish_horizon else Cards()
        exits = self.wary_exits if self.memory[BEEN_PITTED] else self.exits
        spare = wilds + finish + hand.only(EXIT).first(max(exits, view.pitted(seat)))
        spare += hand.only(PITSTOP).first(self.pitstops)
        slots = view.rules.hand_size + 1 - self.room - len(spare)
        return spare + track.first(max(slots, 1))

    def take(self: Any, view: View) -> bool:
        if view.pitted(view.seat):
            self.memory[BEEN_PITTED] = 1
        card, hand = view.pile(), view.hand
        if self._slips():
            return False
        if self._stalled(view):
            return len(view.run(hand + card)) > len(view.run(hand))
        too_far = view.needs(view.seat)[0] + self.take_horizon <= card <= MOST_LAPS
        return (self.keep(view, hand + card).count(card) > hand.count(card)) & (not too_far)

    def _thrifty_run(self: Any, view: View, longest: Cards) -> Cards:
        """The run that gains most, once its WILDs are paid for."""
        best = view.run(longest - longest.only(WILD))
        gain = float(len(best))
        for wilds in range(1, longest.count(WILD) + 1):
            run = view.run(longest - longest.only(WILD).first(longest.count(WILD) - wilds))
            left = view.needs(view.seat).between(view.needs(view.seat)[0] + len(run) - run.count(EXIT), FINISH)
            ends_on_wild = view.needs(view.seat)[0] + len(run) - run.count(EXIT) - 1 not in run
            if len(run) - wilds * self.wild_price >= gain and (not ends_on_wild or len(left) <= self.wild_tail):
                best, gain = run, len(run) - wilds * self.wild_price
        return best

    def _throws(self: Any, view: View) -> int:
        return min(len(view.hand - self.keep(view, view.hand)), view.rules.discard_limit)

    def race(self: Any, view: View) -> Cards:
        hand = view.hand
        run = view.run(hand if self.uses_wilds else hand - hand.only(WILD))
        if not run or FINISH in run or self._stalled(view):
            return run
        if self._slips():
            return Cards()
        if self.cash_in and to_go(view, view.leader()) <= self.cash_in:
            return run
        if WILD in run:
            run = self._thrifty_run(view, run)
        eagerness = self.eagerness + self.start_eagerness * (START in run)
        eagerness += self.late_eagerness * (to_go(view, view.seat) <= 5)
        return run if EXIT in run or len(run) + eagerness >= self._throws(view) else Cards()

    def pit(self: Any, view: View, seat: int) -> bool:
        theirs = to_go(view, seat)
        if theirs > self.pit_within or self._slips():
            return False
        if theirs - min(to_go(view, view.leader()), to_go(view, view.seat)) > self.pit_behind:
            return False
        return view.rules.combine_plays or max(len(view.run(view.hand)), self._throws(view)) <= self.pit_over

    def _safest(self: Any, view: View, cards: Cards) -> int:
        """The card that the next player is least likely to want."""
        rival = view.rival(1)
        due = view.needs(rival)[0] if view.needs(rival) else FINISH
        useless = cards.between(START, due - 1) + (cards.between(START, FINISH) & view.known_cards(rival))
        if useless:
            return useless[0]
        if PITSTOP in cards and not self.memory[BEEN_PITTED]:
            return PITSTOP
        if cards.between(due + 3, MOST_LAPS):
            return cards.between(due + 3, MOST_LAPS)[-1]
        if EXIT in cards and not view.pitted(rival):
            return EXIT
        return cards.between(START, FINISH)[-1] if cards.between(START, FINISH) else cards[-1]

    def discard(self: Any, view: View) -> tuple[Cards, int]:
        hand = view.hand
        if self._slips() or self._stalled(view):
            return Cards(), hand[self.roll(len(hand))]
        dead = hand - self.keep(view, hand)
        if not dead:
            return Cards(), hand.between(START, FINISH)[-1] if hand.between(START, FINISH) else hand[-1]
        # With more dead cards than it may throw, those that could yet be of use stay.
        worthless = dead - view.useful(hand)
        choice = worthless if len(worthless) >= view.rules.discard_limit else dead
        top = self._safest(view, choice) if self.guards else choice[self.roll(len(choice))]
        return (choice - top).first(view.rules.discard_limit - 1), top
