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


def gaps(view: View, hand: Cards) -> int:
    """The track cards that a hand lacks, once its WILDs have stood in."""
    return max(to_go(view, view.seat) - len(view.useful(hand).between(START, WILD)), 0)


@strategy
class planner:
    """Keeps what it will soon need, throws the rest to draw afresh, and weighs each run against that."""

    horizon = knob(5, 1, 11, "Track cards ahead that it keeps.")
    home_straight = knob(8, 1, 12, "Keeps every lap that it needs with at most this many cards to go.")
    finish_gaps = knob(3, 0, 12, "Keeps FINISH when it lacks at most this many cards.")
    room = knob(1, 1, 6, "Cards that it always throws, if need be its furthest laps.")
    start_room = knob(4, 1, 8, "The same, while it is looking for START.")
    eagerness = knob(
        -2.0, -6.0, 6.0, "Races when the run's worth, plus this, is at least the discard's size."
    )
    run_worth = knob(1.35, 0.0, 3.0, "The worth of each card in a run.")
    thrift = knob(1.35, 0.0, 3.0, "Added to a run's worth for each useful card that a discard would lose.")
    gap_eagerness = knob(0.1, -1.0, 1.0, "Added to a run's worth for each card that it lacks.")
    wild_price = knob(0.5, 0.0, 12.0, "Cards that a WILD must add to a run, itself included, to be spent.")
    last_wild_price = knob(1.5, 0.0, 12.0, "The same for its last WILD, while it would still lack a lap.")
    cash_in = knob(0, 0, 11, "Lays all it can, for the points, once a rival has this few cards to go.")
    pitstops = knob(0, 0, 4, "PITSTOPs that it keeps.")
    pit_within = knob(0, 0, 11, "Pits rivals with at most this many cards to go.")
    pit_behind = knob(2, 0, 11, "Spares rivals who trail the leading rival by more than this.")
    pit_gaps = knob(3, 0, 12, "Where a pit takes the whole turn, pits only if it lacks this many cards.")
    exits = knob(0, 0, 2, "EXIT PITs that it keeps.")
    wary_exits = knob(1, 0, 2, "EXIT PITs that it keeps once it has been pitted this season.")
    guards = knob(True, help="Tops the discard pile with what the next player needs least.")
    patience = knob(
        15, 1, 1000, "Rounds after which it lets cards go at random, to end a deadlock.", tune=False
    )
    slips = knob(0.0, 0.0, 1.0, "Its chance of a blunder at each decision.", tune=False)
    uses_wilds = knob(True, help="Plays WILDs at all.", tune=False)

    def _stalled(self: Any, view: View) -> bool:
        return view.turn > self.patience * view.rules.players

    def _slips(self: Any) -> bool:
        return self.slips > 0 and self.chance(self.slips)

    def keep(self: Any, view: View, hand: Cards) -> Cards:
        needs, useful = view.needs(view.seat), view.useful(hand)
        wilds = hand.only(WILD).first(len(needs.between(1, MOST_LAPS)) * self.uses_wilds)
        furthest = needs[0] + (MOST_LAPS if len(needs) <= self.home_straight else self.horizon - 1)
        exits = max(self.wary_exits if self.memory[BEEN_PITTED] else self.exits, view.pitted(view.seat))
        others = wilds + hand.only(FINISH).first(gaps(view, hand) <= self.finish_gaps)
        others += hand.only(EXIT).first(exits) + hand.only(PITSTOP).first(self.pitstops)
        room = self.start_room if (START in needs) & (START not in hand) else self.room
        slots = min(view.rules.hand_size + 1 - room - len(others), len(needs) - 1 - len(wilds))
        return others + useful.between(START, min(furthest, MOST_LAPS)).first(max(slots, not others))

    def take(self: Any, view: View) -> bool:
        if view.pitted(view.seat):
            self.memory[BEEN_PITTED] = 1
        card, hand = view.pile(), view.hand
        if self._slips():
            return False
        if self._stalled(view):
            return len(view.run(hand + card)) > len(view.run(hand))
        return self.keep(view, hand + card).count(card) > hand.count(card)

    def _thrifty_run(self: Any, view: View, longest: Cards) -> Cards:
        """The run that gains most, once its WILDs are paid for."""
        hand, cards = view.hand, longest - longest.only(WILD)
        lacks_a_lap = gaps(view, hand) > (FINISH not in hand)
        best = view.run(cards)
        best_gain, price = float(len(best)), 0.0
        for wilds in range(1, longest.count(WILD) + 1):
            cards += WILD
            price += self.last_wild_price if (wilds == hand.count(WILD)) & lacks_a_lap else self.wild_price
            run = view.run(cards)
            if len(run) - price >= best_gain:
                best, best_gain = run, len(run) - price
        return best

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
        # Either way the hand is refilled, so the choice is mostly one of how many cards to see.
        kept = self.keep(view, hand)
        lost = len((view.useful(hand) - kept).between(START, FINISH))
        worth = self.run_worth * len(run) + self.thrift * lost + self.gap_eagerness * gaps(view, hand)
        throws = min(len(hand) - len(kept), view.rules.discard_limit)
        return run if (worth + self.eagerness >= throws) | (EXIT in run) else Cards()

    def pit(self: Any, view: View, seat: int) -> bool:
        theirs = to_go(view, seat)
        if theirs > self.pit_within or self._slips():
            return False
        if theirs - to_go(view, view.leader()) > self.pit_behind:
            return False
        return view.rules.combine_plays or gaps(view, view.hand) >= self.pit_gaps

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
