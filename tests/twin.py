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
LARGEST_HAND = 14
MOST_STRIKES = 32  # in a turn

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


class BrokenRule(Exception):
    """Something that the rules do not allow."""


def insist(allowed, rule):
    if not allowed:
        raise BrokenRule(rule)


def in_order(cards):
    return sorted(cards, key=CARD_ORDER.index)


def rules_of(variants=(), **settings):
    """`variants` are plain Python objects with any of the hooks, and `cards`: (copies, play) by name."""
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

    rules.variants = variants
    rules.ways = {name: play for variant in variants for name, (_, play) in variant.cards.items()}
    rules.answers = {name: variant.to for variant in variants for name in variant.cards}
    rules.order = [*CARD_ORDER, *rules.ways]

    copies = list(rules.lap_copies) if isinstance(rules.lap_copies, list) else [rules.lap_copies]
    box = {START: rules.starts, **dict(zip(LAPS[: rules.laps], copies + copies[-1:] * 10, strict=False))}
    box |= {name: copies for variant in variants for name, (copies, _) in variant.cards.items()}
    box |= {FINISH: rules.finishes, WILD: rules.wilds, PITSTOP: rules.pitstops, EXIT: rules.exits}
    rules.cards = [card for card, copies in box.items() for _ in range(math.ceil(copies * rules.decks / 2))]

    sizes = list(rules.opening_hands) or [rules.hand_size]
    rules.dealt = (sizes + sizes[-1:] * rules.players)[: rules.players]
    return rules


def playable(rules):
    cards = rules.cards
    can_start = START in cards or rules.free_start
    can_lap = cards.count(WILD) >= sum(lap not in cards for lap in LAPS[: rules.laps])
    widened = any(hasattr(variant, "stands_for") for variant in rules.variants)
    return (widened or (can_start and can_lap and FINISH in cards)) and len(cards) > sum(rules.dealt)


class Shuffled:
    """Luck that comes from a random.Random."""

    def __init__(self, rng):
        self.rng = rng

    def shuffle(self, stock):
        self.rng.shuffle(stock)

    def top_card(self, stock, refilling=False):
        return stock.pop()

    def lot(self, seats):
        return self.rng.choice(seats)

    def picked(self, hand):
        return self.rng.choice(hand)


class Recorded:
    """The luck of a replay, so long as it is possible."""

    def __init__(self, replay):
        self.winner = replay["winner"]
        self.to_come = [card for hand in replay["hands"] for card in hand] + [replay["upcard"]]
        self.refills, self.picks = [], []
        for turn in replay["turns"]:
            draws = [effect for effect in turn["effects"] if effect["operation"] == "draw"]
            self.to_come += [effect["card"] for effect in draws if effect["before_draw"]]
            self.to_come += [turn["drew"]] * (turn["source"] == "stock")
            self.to_come += [effect["card"] for effect in draws if not effect["before_draw"]]
            self.refills += turn["refill"]
            self.picks += [it["card"] for it in turn["effects"] if it["operation"] in ("steal", "lose_card")]

    def picked(self, hand):
        insist(self.picks and self.picks[0] in hand, "a card that is lost comes from its holder's hand")
        return self.picks.pop(0)

    def shuffle(self, stock):
        """The order is already in the record."""

    def top_card(self, stock, refilling=False):
        cards = self.refills if refilling else self.to_come
        insist(cards, "a card is due from the stock, and the replay has none")
        card = cards.pop(0)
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
    track: list = field(default_factory=list)
    beside: list = field(default_factory=list)  # PITSTOPs, EXITs and new cards that lie in front of them
    pitted: bool = False
    turns_in_pit: int = 0
    extra_turns: int = 0
    to_miss: int = 0
    scored: int = 0
    discarded: list = field(default_factory=list)  # on their latest turn


@dataclass
class Move:
    laid: list = field(default_factory=list)
    pitted: list = field(default_factory=list)
    discarded: list = field(default_factory=list)
    played: str | None = None
    played_on: int | None = None


@dataclass
class Play:
    card: str | None  # None for a run
    seat: int
    cards: list
    laps: int = 0
    player: Player | None = None  # if the card is not the mover's own choice
    answers: "Play | None" = None
    cancelled: bool = False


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
        self.mover = self.players[0]
        self.turns = 0
        self.reshuffles = 0
        self.round_is_complete = False
        self.direction = 1
        self.effects, self.missed, self.has_drawn = [], [], False
        self.waiting, self.strikes = [], 0  # drawn cards that have yet to strike; and this turn's in all

    def finishers(self):
        return [player.seat for player in self.players if not player.needs]

    def over(self):
        if self.turns >= self.rules.max_turns:
            return True
        return bool(self.finishers()) and (self.round_is_complete or not self.rules.finish_round)

    def hooks(self, name):
        return [getattr(variant, name) for variant in self.rules.variants if hasattr(variant, name)]

    def allowed(self, play):
        return all(allows(self, play) for allows in self.hooks("allows"))

    def rivals(self, player):
        """In the order in which they play."""
        return (self.players[player.seat :] + self.players[: player.seat - 1])[:: self.direction]

    def can_be_pitted(self, player):
        return START not in player.needs and player.needs and not player.pitted

    def targets(self, player):
        rivals = [rival for rival in self.rivals(player) if self.can_be_pitted(rival)]
        return [rival for rival in rivals if self.allowed(Play(PITSTOP, rival.seat, [PITSTOP]))]

    def fits(self, card, due):
        if card == due or (card == WILD and due in LAPS):
            return True
        on_track = self.rules.ways.get(card, "on_track") == "on_track"
        return on_track and any(stands_for(self, card, due) for stands_for in self.hooks("stands_for"))

    def from_stock(self, refilling=False):
        if not self.stock and len(self.pile) > 1:
            self.stock, self.pile = self.pile[:-1], self.pile[-1:]
            self.luck.shuffle(self.stock)
            self.reshuffles += 1
        return self.luck.top_card(self.stock, refilling) if self.stock else None

    def draw(self, player, wants_discard):
        card, source = None if wants_discard else self.from_stock(), "stock"
        struck = False
        while self.would_strike(card):
            self.note("draw", player, card)
            player.beside.append(card)
            self.strikes += 1
            self.take_effect("strike", player, card)
            self.strike()
            card, struck = self.from_stock(), True
        self.has_drawn = True
        if card is None:
            if struck or not self.pile:
                return None, None
            card, source = self.pile.pop(), "discard"
        player.hand.append(card)
        return card, source

    def would_strike(self, card):
        return self.rules.ways.get(card) == "when_drawn" and self.strikes < MOST_STRIKES

    def receive(self, player, card):
        """From the stock."""
        if self.would_strike(card):
            player.beside.append(card)
            self.waiting.append((player, card))
            self.strikes += 1
        else:
            player.hand.append(card)

    def strike(self):
        while self.waiting:
            player, card = self.waiting.pop(0)
            self.take_effect("strike", player, card)
            self.extra_draw(player)

    def take_effect(self, how, player, card):
        self.note(how, player, card)
        if self.allowed(play := Play(card, player.seat, [card], player=player)):
            self.after(play)

    def after(self, play):
        for after in self.hooks("after"):
            after(self, play)

    def invite_answers(self, play):
        """An answer may be answered in its turn, and takes effect only after that."""
        player = play.player or self.mover
        aimed_at = [each for each in self.rivals(player) if each.seat == play.seat]
        for rival in aimed_at or [each for each in self.rivals(player) if each.needs]:
            for card, to in self.rules.answers.items():
                answer = Play(card, player.seat, [card], player=rival, answers=play)
                if card in rival.hand and play.card in to and self.allowed(answer):
                    rival.hand.remove(card)
                    rival.beside.append(card)
                    self.note("answer", rival, card)
                    self.invite_answers(answer)
                    if not answer.cancelled:
                        self.after(answer)
                    return

    def judge(self, player, move):
        """The plays of a legal move, in the order in which they take effect."""
        rules, way = self.rules, self.rules.ways.get(move.played)
        spent = move.laid + [PITSTOP] * len(move.pitted) + move.discarded + [move.played] * bool(way)
        actions = bool(move.laid) + bool(move.pitted) + (way in ("alone", "on_rival"))
        insist(spent or not player.hand, "a player who holds a card must act")
        insist(not move.discarded or spent == move.discarded, "a discard is the whole turn")
        insist(rules.combine_plays or actions <= 1, "one action a turn")
        insist(not rules.discard_limit or len(move.discarded) <= rules.discard_limit, "too many discards")
        insist(not Counter(spent) - Counter(player.hand), "only cards in the hand")

        for seat in move.pitted:
            insist(seat in [rival.seat for rival in self.targets(player)], f"seat {seat} cannot be pitted")
        plays = [Play(PITSTOP, seat, [PITSTOP]) for seat in move.pitted]
        if way:
            seats = (
                [each.seat for each in self.rivals(player) if each.needs]
                if way == "on_rival"
                else [player.seat]
            )
            insist(way in ("with_run", "alone", "on_rival"), f"{move.played} is not played so")
            insist(move.played_on in seats, f"{move.played} cannot lie there")
            insist(way != "with_run" or move.laid, f"{move.played} goes with a run")
            plays.append(Play(move.played, move.played_on, [move.played]))
        if move.laid:
            insist(not player.pitted or move.laid[0] == EXIT, "EXIT comes first")
            cards = move.laid[player.pitted :]
            insist(len(cards) <= len(player.needs), "nothing follows FINISH")
            for card, due in zip(cards, player.needs, strict=False):
                insist(self.fits(card, due), f"{card} is laid where {due} is due")
            plays.append(
                Play(None, player.seat, move.laid, sum(due in LAPS for due in player.needs[: len(cards)]))
            )
        insist(all(map(self.allowed, plays)), "a variant forbids it")
        return plays

    def act(self, player, move):
        plays = self.judge(player, move)
        for card in move.discarded + [card for play in plays for card in play.cards]:
            player.hand.remove(card)
        self.pile += move.discarded
        player.discarded = move.discarded
        for play in plays:
            if play.card:
                self.players[play.seat - 1].beside.append(play.card)
        if move.laid:
            player.beside += move.laid[: player.pitted]
            for card in move.laid[player.pitted :]:
                player.track.append(card)
                player.needs.pop(0)
            player.pitted = False
        player.turns_in_pit = player.turns_in_pit + 1 if player.pitted else 0
        for play in (each for each in plays if each.card):
            self.invite_answers(play)
        standing = [play for play in plays if not play.cancelled]
        for play in standing:
            self.players[play.seat - 1].pitted |= play.card == PITSTOP
        for play in standing:
            self.after(play)
        self.strike()

    def refill(self, player):
        size, drawn = self.rules.hand_size, []
        for hand_size in self.hooks("hand_size"):
            size = max(hand_size(self, size), 0)
        for _ in range(min(size, LARGEST_HAND) - len(player.hand) if player.needs else 0):
            if card := self.from_stock(refilling=True):
                self.receive(player, card)
                drawn.append(card)
        self.strike()
        return drawn

    def begin_turn(self):
        self.effects, self.has_drawn, self.strikes = [], False, 0
        self.note_missed()
        for before in self.hooks("before"):
            before(self)
        self.strike()

    def note_missed(self):
        for player in sorted(self.missed, key=lambda each: each.seat):
            self.note("miss", player)
        self.missed = []

    def pass_on(self):
        """Once anyone has finished, the race ends when play comes round to seat 1."""
        while True:
            self.mover = self.rivals(self.mover)[0]
            self.round_is_complete = self.mover.seat == 1 and bool(self.finishers())
            if self.round_is_complete or (self.mover.needs and not self.mover.to_miss):
                return
            if self.mover.needs:
                self.mover.to_miss -= 1
                self.missed.append(self.mover)

    def wave_the_flag(self):
        self.note_missed()
        kept = [
            (player, card)
            for player in self.players
            for card in sorted(player.hand, key=self.rules.order.index)
            if self.rules.ways.get(card) == "kept"
        ]
        for player, card in kept:
            self.take_effect("hold", player, card)
        self.strike()

    def take_turn(self, strategy):
        """The next player's go, told as a replay tells it."""
        player = self.mover
        self.begin_turn()
        drew, source = self.draw(player, bool(self.pile) and strategy.takes(self, player))
        move = strategy.move(self, player)
        self.act(player, move)
        refill = self.refill(player)
        self.turns += 1
        if player.extra_turns and player.needs:
            player.extra_turns -= 1
        elif not self.over():
            self.pass_on()
        if self.over():
            self.mover = player
            self.wave_the_flag()
        return {"seat": player.seat, "drew": drew, "source": source, **vars(move), "refill": refill}

    def position(self, player):
        """As a replay tells it after that player's turn."""
        return {
            "hand": sorted(player.hand, key=self.rules.order.index),
            "track": self.progress(player),
            "in_pit": player.pitted,
            "tracks": [self.progress(each) for each in self.players],
            "seats_in_pit": [each.seat for each in self.players if each.pitted],
        }

    def every_card(self):
        held = [card for player in self.players for card in player.hand + player.track + player.beside]
        return Counter(self.stock + self.pile + held)

    def progress(self, player):
        return len(self.rules.track) - len(player.needs)

    def laps_done(self, player):
        return self.rules.laps - sum(card in LAPS for card in player.needs)

    def ahead(self, player):
        return sum(len(rival.needs) < len(player.needs) for rival in self.players)

    def behind(self, player):
        return sum(len(rival.needs) > len(player.needs) for rival in self.players)

    def result(self):
        """The winning seat, if there is one, and everybody's points."""
        winner = self.winner = self.luck.lot(self.finishers()) if self.finishers() else None
        points = [self.points(player, winner) for player in self.players]
        for hook in self.hooks("points"):
            points = [hook(self, player, usual) for player, usual in zip(self.players, points, strict=True)]
        points = [usual + player.scored for player, usual in zip(self.players, points, strict=True)]
        return winner, [max(-200, min(each, 200)) for each in points]

    def points(self, player, winner):
        if player.seat == winner:
            return self.rules.win_points
        if player.pitted:
            return (self.laps_done(player) if self.rules.pit_keeps_laps else 0) - self.rules.pit_penalty
        return self.laps_done(player)

    # What a variant may do.

    def note(self, operation, player, card=None, amount=None, other=None):
        told = {"operation": operation, "seat": player.seat, "card": card, "before_draw": not self.has_drawn}
        self.effects.append(told | {"amount": amount, "other_seat": other and other.seat})

    def go_again(self, player):
        if player.needs and player.extra_turns < 100:
            player.extra_turns += 1
            self.note("go_again" if player is self.mover else "extra_turn", player)

    def skip(self, player, turns):
        if player.needs and (turns := min(turns, 100 - player.to_miss)):
            player.to_miss += turns
            self.note("skip", player, amount=turns)

    def reverse(self):
        if len(self.players) > 2:
            self.direction *= -1
            self.note("reverse", self.mover)

    def score(self, player, points):
        if points:
            player.scored += points
            self.note("score", player, amount=points)

    def pit(self, player):
        if self.can_be_pitted(player):
            player.pitted = True
            self.note("pit", player)

    def free(self, player):
        if player.pitted:
            player.pitted, player.turns_in_pit = False, 0
            self.note("free", player)

    def lose_lap(self, player):
        if player.needs and self.laps_done(player):
            player.needs.insert(0, LAPS[self.laps_done(player) - 1])
            self.pile.append(player.track.pop())
            self.note("lose_lap", player, self.pile[-1])

    def steal(self, victim, thief=None):
        thief = thief or self.mover
        if victim is not thief and victim.hand and len(thief.hand) < LARGEST_HAND:
            card = self.luck.picked(victim.hand)
            victim.hand.remove(card)
            thief.hand.append(card)
            self.note("steal", victim, card, other=None if thief is self.mover else thief)

    def lose_card(self, player):
        if player.hand:
            self.pile.append(self.luck.picked(player.hand))
            player.hand.remove(self.pile[-1])
            self.note("lose_card", player, self.pile[-1])

    def swap_hands(self, player, other):
        if player is not other:
            player.hand, other.hand = other.hand, player.hand
            self.note("swap_hands", player, other=other)

    def extra_draw(self, player):
        if len(player.hand) < LARGEST_HAND and (card := self.from_stock()):
            self.note("draw", player, card)
            self.receive(player, card)

    def discard(self, player, card):
        if card in player.beside:
            player.beside.remove(card)
            self.pile.append(card)
            self.note("discard", player, card)

    def cancel(self, play):
        if not play.cancelled:
            play.cancelled, owner = True, play.player or self.players[play.seat - 1]
            owner.beside.remove(play.card)
            self.pile.append(play.card)
            self.note("cancel", owner, play.card)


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
        return Move(
            self.turn["laid"],
            self.turn["pitted"],
            self.turn["discarded"],
            self.turn["played"],
            self.turn["played_on"],
        )


STRATEGIES = {"sprinter": Sprinter(), "blocker": Blocker()}


def next_dealer(rule: str, winner: int | None, standings: list[int]) -> int | None:
    """The seat of the last race that deals the next, or None for a draw. The standings are by those seats."""
    leader = standings.index(max(standings)) + 1
    return {"draw": None, "rotate": 1, "winner": winner, "leader": leader}[rule]


def play_races(lineup: list[str], games: int, seed: int, **settings) -> int:
    """Play and score so many races, and return the turns that they took in all."""
    rules, rng = rules_of(**{"players": len(lineup), **settings}), random.Random(seed)
    insist(playable(rules) and rules.players == len(lineup), "these rules make no game for this line-up")
    seats, turns = [STRATEGIES[name] for name in lineup], 0
    for game in range(games):
        if game % rules.season_length == 0:
            rng.shuffle(seats)
            dealer, standings = None, [0] * rules.players
        dealer = dealer or rng.randint(1, rules.players)
        seats, standings = seats[dealer:] + seats[:dealer], standings[dealer:] + standings[:dealer]
        race = Race(rules, Shuffled(rng))
        while not race.over():
            race.take_turn(seats[race.mover.seat - 1])
        winner, points = race.result()
        standings = [before + scored for before, scored in zip(standings, points, strict=True)]
        dealer = next_dealer(rules.dealer, winner, standings)
        turns += race.turns
    return turns
