"""Pitstop in plain Python, in card names: slow, obvious, and sharing nothing with the product.

It is a second reading of the rules, for the kernel to be checked and timed against. Seats count from 1.
"""

import math
import random
from collections import Counter
from dataclasses import dataclass, field
from types import SimpleNamespace

START, FINISH, WILD, PITSTOP, EXIT = "START", "FINISH", "WILD", "PITSTOP", "EXIT"
LAPS = [str(lap) for lap in range(1, 11)]
CARD_ORDER = [START, *LAPS, FINISH, WILD, PITSTOP, EXIT]
FIRST_TO_GO = [FINISH, *reversed(LAPS), PITSTOP, EXIT, WILD, START]

PRINTED = {
    "players": 4,
    "edition": "spanish",
    "starts": 10,
    "laps": 8,
    "lap_copies": 8,
    "finishes": 8,
    "wilds": 8,
    "pitstops": 8,
    "exits": 10,
    "decks": "auto",
    "hand_size": 7,
    "pit_penalty": 10,
    "season_length": 10,
    "dealer": "draw",
    "max_turns": 1000,
    "finish_round": False,
    "opening_hands": (),
    "free_start": False,
}
EDITIONS = {
    "spanish": {"combine_plays": False, "discard_limit": "any", "pit_keeps_laps": False},
    "english": {"combine_plays": True, "discard_limit": 1, "pit_keeps_laps": True},
}


class Foul(Exception):
    """Something that the rules do not allow."""


def insist(allowed, rule):
    if not allowed:
        raise Foul(rule)


def in_order(cards):
    return sorted(cards, key=CARD_ORDER.index)


def rules_of(**settings):
    chosen = PRINTED | settings
    following = EDITIONS[chosen["edition"]] | {"win_points": chosen["laps"] + 1}
    if unknown := set(settings) - set(PRINTED) - set(following):
        raise TypeError(f"no such setting: {', '.join(sorted(unknown))}")
    rules = SimpleNamespace(**(following | chosen))
    if rules.decks == "auto":
        rules.decks = 1 if rules.players == 2 else 2
    if rules.discard_limit == "any":
        rules.discard_limit = None
    rules.track = [START, *LAPS[: rules.laps], FINISH]

    box = {START: rules.starts, **dict.fromkeys(LAPS[: rules.laps], rules.lap_copies)}
    box |= {FINISH: rules.finishes, WILD: rules.wilds, PITSTOP: rules.pitstops, EXIT: rules.exits}
    rules.cards = [card for card, copies in box.items() for _ in range(math.ceil(copies * rules.decks / 2))]

    sizes = list(rules.opening_hands) or [rules.hand_size]
    rules.dealt = (sizes + sizes[-1:] * rules.players)[: rules.players]
    return rules


def playable(rules):
    cards = rules.cards
    can_start = START in cards or rules.free_start
    can_lap = "1" in cards or cards.count(WILD) >= rules.laps
    return can_start and can_lap and FINISH in cards and len(cards) > sum(rules.dealt)


class Shuffled:
    """Luck that comes from a random.Random."""

    def __init__(self, dice):
        self.dice = dice

    def shuffle(self, stock):
        self.dice.shuffle(stock)

    def top_card(self, stock):
        return stock.pop()

    def lot(self, seats):
        return self.dice.choice(seats)


class Recorded:
    """The luck of a replay, so long as it is possible."""

    def __init__(self, replay):
        self.winner = replay["winner"]
        self.to_come = [card for hand in replay["hands"] for card in hand] + [replay["upcard"]]
        for turn in replay["turns"]:
            self.to_come += [turn["drew"]] * (turn["source"] == "stock") + turn["refill"]

    def shuffle(self, stock):
        """The order is already in the record."""

    def top_card(self, stock):
        insist(self.to_come, "a card is due from the stock, and the replay has none")
        card = self.to_come.pop(0)
        insist(card in stock, f"there is no {card} in the stock")
        stock.remove(card)
        return card

    def lot(self, seats):
        insist(self.winner in seats, "the winner is one of those who laid FINISH")
        return self.winner


@dataclass
class Player:
    seat: int
    hand: list
    needs: list  # the track still to be laid, the next card first
    laid: list = field(default_factory=list)  # everything put on the table, PITSTOP and EXIT too
    pitted: bool = False


@dataclass
class Move:
    laid: list = field(default_factory=list)
    pitted: list = field(default_factory=list)
    discarded: list = field(default_factory=list)


class Race:
    def __init__(self, rules, luck):
        self.rules, self.luck = rules, luck
        self.stock = list(rules.cards)
        luck.shuffle(self.stock)
        self.players = [
            Player(seat, [luck.top_card(self.stock) for _ in range(size)], rules.track[rules.free_start :])
            for seat, size in enumerate(rules.dealt, 1)
        ]
        self.pile = [luck.top_card(self.stock)]
        self.turns = 0
        self.reshuffles = 0

    def finishers(self):
        return [player.seat for player in self.players if not player.needs]

    def over(self):
        if self.turns >= self.rules.max_turns:
            return True
        round_is_complete = self.turns % self.rules.players == 0
        return bool(self.finishers()) and (round_is_complete or not self.rules.finish_round)

    def targets(self, player):
        """Who may be pitted, in the order in which they play."""
        rivals = self.players[player.seat :] + self.players[: player.seat - 1]
        return [rival for rival in rivals if START not in rival.needs and rival.needs and not rival.pitted]

    def from_stock(self):
        if not self.stock and len(self.pile) > 1:
            self.stock, self.pile = self.pile[:-1], self.pile[-1:]
            self.luck.shuffle(self.stock)
            self.reshuffles += 1
        return self.luck.top_card(self.stock) if self.stock else None

    def draw(self, player, wants_discard):
        card, source = None if wants_discard else self.from_stock(), "stock"
        if card is None:
            if not self.pile:
                return None, None
            card, source = self.pile.pop(), "discard"
        player.hand.append(card)
        return card, source

    def act(self, player, move):
        rules = self.rules
        spent = move.laid + [PITSTOP] * len(move.pitted) + move.discarded
        insist(spent or not player.hand, "a player who holds a card must act")
        insist(not (move.discarded and (move.laid or move.pitted)), "a discard is the whole turn")
        insist(rules.combine_plays or not (move.laid and move.pitted), "race or pit, not both")
        insist(not rules.discard_limit or len(move.discarded) <= rules.discard_limit, "too many discards")
        for card in spent:
            insist(card in player.hand, f"no {card} in hand")
            player.hand.remove(card)

        for seat in move.pitted:
            insist(seat in [rival.seat for rival in self.targets(player)], f"seat {seat} cannot be pitted")
            self.players[seat - 1].pitted = True
            player.laid.append(PITSTOP)
        for card in move.laid:
            if player.pitted:
                insist(card == EXIT, "EXIT comes first")
                player.pitted = False
            else:
                insist(player.needs, "nothing follows FINISH")
                due = player.needs.pop(0)
                insist(card == due or (card == WILD and due in LAPS), f"{card} is laid where {due} is due")
            player.laid.append(card)
        self.pile += move.discarded

    def refill(self, player):
        drawn = []
        while player.needs and len(player.hand) < self.rules.hand_size and (card := self.from_stock()):
            player.hand.append(card)
            drawn.append(card)
        return drawn

    def take_turn(self, strategy):
        """The next player's go, told as a replay tells it."""
        player = self.players[self.turns % self.rules.players]
        drew, source = self.draw(player, bool(self.pile) and strategy.takes(self, player))
        move = strategy.move(self, player)
        self.act(player, move)
        refill = self.refill(player)
        self.turns += 1
        return {"seat": player.seat, "drew": drew, "source": source, **vars(move), "refill": refill}

    def every_card(self):
        held = [card for player in self.players for card in player.hand + player.laid]
        return Counter(self.stock + self.pile + held)

    def laps_done(self, player):
        return self.rules.laps - sum(card in LAPS for card in player.needs)

    def result(self):
        """The winning seat, if there is one, and everybody's points."""
        winner = self.luck.lot(self.finishers()) if self.finishers() else None
        return winner, [self.points(player, winner) for player in self.players]

    def points(self, player, winner):
        if player.seat == winner:
            return self.rules.win_points
        if player.pitted:
            return (self.laps_done(player) if self.rules.pit_keeps_laps else 0) - self.rules.pit_penalty
        return self.laps_done(player)


def longest_run(player, hand):
    hand, run = list(hand), []
    if player.pitted:
        if EXIT not in hand:
            return []
        run.append(EXIT)
    for due in player.needs:
        card = WILD if due in LAPS and due not in hand else due
        if card not in hand:
            break
        hand.remove(card)
        run.append(card)
    return run


class Sprinter:
    def live(self, player, hand):
        cards = [card for card in [*player.needs, EXIT] if card in hand]
        if any(card in LAPS for card in player.needs):
            cards += [WILD] * hand.count(WILD)
        return cards

    def dead(self, player):
        cards = list(player.hand)
        for card in self.live(player, player.hand):
            cards.remove(card)
        return in_order(cards)

    def takes(self, race, player):
        with_it = player.hand + race.pile[-1:]
        is_live = len(self.live(player, with_it)) > len(self.live(player, player.hand))
        return is_live and bool(self.dead(player) or longest_run(player, with_it))

    def pits(self, race, player):
        return []

    def move(self, race, player):
        run, pits = longest_run(player, player.hand), self.pits(race, player)
        if run and pits and not race.rules.combine_plays:
            return Move(laid=run) if FINISH in run else Move(pitted=pits)
        if run or pits:
            return Move(laid=run, pitted=pits)
        dead = self.dead(player)[: race.rules.discard_limit]
        return Move(discarded=dead or sorted(player.hand, key=FIRST_TO_GO.index)[:1])


class Blocker(Sprinter):
    def live(self, player, hand):
        return super().live(player, hand) + [PITSTOP] * hand.count(PITSTOP)

    def pits(self, race, player):
        # The sort is stable, so among equals whoever plays soonest stays first.
        targets = sorted(race.targets(player), key=lambda rival: len(rival.needs))
        return sorted(rival.seat for rival in targets[: player.hand.count(PITSTOP)])


class Copycat:
    """Does whatever a replay's turn did, and leaves the rest to the referee."""

    def __init__(self, turn):
        self.turn = turn

    def takes(self, race, player):
        return self.turn["source"] == "discard"

    def move(self, race, player):
        return Move(self.turn["laid"], self.turn["pitted"], self.turn["discarded"])


STRATEGIES = {"sprinter": Sprinter(), "blocker": Blocker()}


def play_races(lineup: list[str], games: int, seed: int, **settings) -> int:
    """Play and score so many races, and return the turns that they took in all."""
    rules, dice = rules_of(**{"players": len(lineup), **settings}), random.Random(seed)
    insist(playable(rules) and rules.players == len(lineup), "these rules make no game for this line-up")
    chairs, turns, winner, first = [STRATEGIES[name] for name in lineup], 0, None, 0
    for game in range(games):
        new_season = game % rules.season_length == 0
        if new_season:
            dice.shuffle(chairs)
        if new_season or rules.dealer == "draw" or (rules.dealer == "winner" and winner is None):
            first = dice.randrange(rules.players)
        else:
            first = (first + (1 if rules.dealer == "rotate" else winner)) % rules.players
        seats = chairs[first:] + chairs[:first]
        race = Race(rules, Shuffled(dice))
        while not race.over():
            race.take_turn(seats[race.turns % rules.players])
        winner, _ = race.result()
        turns += race.turns
    return turns
