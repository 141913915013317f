"""`planner`: one family of strong heuristics. Its knobs make the expert and the characters."""

from simulator.cards import EXIT, FINISH, MOST_LAPS, PITSTOP, START, WILD
from simulator.knobs import knob
from simulator.strategy.cards import Cards
from simulator.strategy.player import Strategy, strategy
from simulator.strategy.view import View

BEEN_PITTED = 0  # a slot of memory

# Where the luck of the cards decides a test, `&` and `|` stand for `and` and `or`: the processor
# would guess a branch wrongly half of the time.


def to_go(view: View, seat: int) -> int:
    return len(view.needs(seat))


def gaps(view: View, hand: Cards) -> int:
    """The track cards that a hand lacks, once its WILDs have stood in."""
    return max(to_go(view, view.seat) - len(view.useful(hand).between(START, WILD)), 0)


@strategy
class planner(Strategy):
    """Keeps what it will soon need, throws the rest to draw afresh, and weighs each run against that."""

    # Holding back
    horizon = knob(5, 1, 11, "Track cards ahead that it keeps.")
    home_straight = knob(8, 1, 12, "Keeps every lap that it needs with at most this many cards to go.")
    finish_gaps = knob(5, 0, 12, "Keeps FINISH when it lacks at most this many cards.")
    room = knob(1, 1, 6, "Cards that it always throws, if need be its furthest laps.")
    start_room = knob(3, 1, 8, "The same, while it is looking for START.")
    # Race or discard
    eagerness = knob(-2.5, -6.0, 6.0, "Races when a run's worth, plus this, is at least the discard's size.")
    run_worth = knob(1.5, 0.0, 3.0, "The worth of each card in a run.")
    thrift = knob(1.25, 0.0, 3.0, "Added to a run's worth for each useful card that a discard would lose.")
    gap_eagerness = knob(0.1, -1.0, 1.0, "Added to a run's worth for each card that it lacks.")
    cash_in = knob(0, 0, 11, "Lays all it can, for the points, once a rival has this few cards to go.")
    # WILDs
    wild_price = knob(0.5, 0.0, 6.0, "Cards that a WILD must add to a run, itself included, to be spent.")
    last_wild_price = knob(1.5, 0.0, 6.0, "The same for its last WILD, while it would still lack a lap.")
    wilds_within = knob(
        12,
        0,
        12,
        "Cards to go from which it spends WILDs short of a win; at 0 it never plays one.",
        tune=False,
    )
    # The pit
    pitstops = knob(0, 0, 3, "PITSTOPs that it keeps.")
    pit_within = knob(0, 0, 11, "Pits rivals with at most this many cards to go.")
    pit_behind = knob(2, 0, 11, "Spares rivals who trail the leading rival by more than this.")
    pit_over = knob(3, 0, 8, "Where a pit takes the whole turn, the largest discard that it gives up.")
    pit_runs = knob(1, 0, 8, "The same for a run: the longest that it puts off.")
    exits = knob(0, 0, 2, "EXIT PITs that it keeps.")
    wary_exits = knob(1, 0, 2, "EXIT PITs that it keeps once it has been pitted this season.")
    # Manners
    guards = knob(True, help="Tops the discard pile with what the next player needs least.", tune=False)
    patience = knob(
        15, 1, 1000, "Rounds after which it lets cards go at random, to end a deadlock.", tune=False
    )
    slips = knob(0.0, 0.0, 1.0, "Its chance of a blunder at each decision.", tune=False)

    @property
    def pits(self) -> bool:
        return self.pit_within > 0

    def keep(self, view: View, hand: Cards) -> Cards:
        needs = view.needs(view.seat)
        wilds = hand.only(WILD, len(needs.between(1, MOST_LAPS)) if self.wilds_within else 0)
        exits = max(self.wary_exits if self.memory[BEEN_PITTED] else self.exits, view.pitted(view.seat))
        finish = hand.only(FINISH, gaps(view, hand) <= self.finish_gaps)
        others = wilds + finish + hand.only(EXIT, exits) + hand.only(PITSTOP, self.pitstops)

        furthest = needs[0] + (MOST_LAPS if len(needs) <= self.home_straight else self.horizon - 1)
        room = self.start_room if (START in needs) & (START not in hand) else self.room
        slots = min(view.rules.hand_size + 1 - room - len(others), len(needs) - 1 - len(wilds))
        return others + view.useful(hand).between(START, min(furthest, MOST_LAPS)).first(
            max(slots, not others)
        )

    def take(self, view: View) -> bool:
        self.memory[BEEN_PITTED] = max(self.memory[BEEN_PITTED], view.pitted(view.seat))
        card, hand = view.pile(), view.hand
        if self._blunders():
            return False
        if self._stalled(view):
            return len(view.run(hand + card)) > len(view.run(hand))
        return self.keep(view, hand + card).count(card) > hand.count(card)

    def race(self, view: View) -> Cards:
        hand = view.hand
        run = view.run(hand if self.wilds_within else hand - hand.only(WILD))
        if (not run) | (FINISH in run) | self._stalled(view):
            return run
        if self._blunders():
            return Cards()
        if self.cash_in and to_go(view, view.leader()) <= self.cash_in:
            return run
        if WILD in run:
            run = self._thrifty_run(view, run)
        # Either way the hand is refilled, so the choice is mostly one of how many new cards to see.
        kept = self.keep(view, hand)
        lost = len(view.useful(hand).between(START, FINISH)) - len(kept.between(START, FINISH))
        worth = self.run_worth * len(run) + self.thrift * lost + self.gap_eagerness * gaps(view, hand)
        throws = min(len(hand) - len(kept), view.rules.discard_limit)
        return run if (worth + self.eagerness >= throws) | (EXIT in run) else Cards()

    def pit(self, view: View, seat: int) -> bool:
        theirs = to_go(view, seat)
        if theirs > self.pit_within or theirs - to_go(view, view.leader()) > self.pit_behind:
            return False
        hand = view.hand
        throws = min(len(hand) - len(self.keep(view, hand)), view.rules.discard_limit)
        affordable = (throws <= self.pit_over) & (len(view.run(hand)) <= self.pit_runs)
        return (view.rules.combine_plays | affordable) and not self._blunders()

    def discard(self, view: View) -> tuple[Cards, int]:
        hand, limit = view.hand, view.rules.discard_limit
        if self._blunders() or self._stalled(view):
            return Cards(), hand[self.roll(len(hand))]
        dead = hand - self.keep(view, hand)
        if not dead:
            return Cards(), (hand.between(START, FINISH) or hand)[-1]
        if limit < len(dead):  # not all can go, so those that could yet be of use stay
            worthless = dead - (view.useful(hand) - (hand - dead))
            dead = worthless if len(worthless) >= limit else dead
        top = self._safest(view, dead) if self.guards else dead[self.roll(len(dead))]
        return (dead - top).first(limit - 1), top

    def _thrifty_run(self, view: View, longest: Cards) -> Cards:
        """The run that gains most, once its WILDs are paid for."""
        hand, cards = view.hand, longest - longest.only(WILD)
        lacks_a_lap = gaps(view, hand) > (FINISH not in hand)
        best = view.run(cards)
        best_gain, price = float(len(best)), 0.0
        for wilds in range(1, longest.count(WILD) * (to_go(view, view.seat) <= self.wilds_within) + 1):
            price += self.last_wild_price if (wilds == hand.count(WILD)) & lacks_a_lap else self.wild_price
            run = view.run(cards + longest.only(WILD, wilds))
            best = run if len(run) - price >= best_gain else best
            best_gain = max(best_gain, len(run) - price)
        return best

    def _safest(self, view: View, cards: Cards) -> int:
        """The card that the next player is least likely to want."""
        rival = view.rival(1)
        due, track = (view.needs(rival) + FINISH)[0], cards.between(START, FINISH)
        passed, held = track.between(START, due - 1), track & view.known_cards(rival)
        pitstop = cards.only(PITSTOP, not self.memory[BEEN_PITTED])
        far_off, spare_exit = cards.between(due + 3, MOST_LAPS), cards.only(EXIT, not view.pitted(rival))
        return (passed or held or pitstop or far_off or spare_exit or track or cards)[-1]

    def _stalled(self, view: View) -> bool:
        return view.turn > self.patience * view.rules.players

    def _blunders(self) -> bool:
        return self.slips > 0 and self.chance(self.slips)
