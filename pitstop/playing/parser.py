"""Reads what a person types as a move. Whether the move is legal is for the referee to say."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from pitstop.lab.training.judge import in_words
from reports.words.phrases import listed
from simulator.cards import FINISH, KINDS, NO_CARD, PITSTOP, START
from simulator.compiler.expose import unwrap
from simulator.errors import PitstopError
from simulator.kernel import bits, runs
from simulator.rules import Rules
from simulator.strategy.moves import DRAW, TAKE, Move
from simulator.strategy.view import View
from simulator.values import folded, tidy

HELP = """\
First draw:  s          from the stock
             t          take the top discard
Then act:    l          lay your longest run
             l s 1 w    lay these cards, here START 1 WILD
             d 7 8 f    discard these; the last one ends on top
             d          discard the track cards that you cannot use
             p 3        pit seat 3; p alone, if there is one target
             p 3 l      pit and lay, where the rules allow both
             l oil on 2 play a variant's card, on a rival if it needs one
At any time: h a hint,  u undo,  v view the pile and the rules,  q quit
A card goes by its first letters."""

_DRAWS = {
    **dict.fromkeys(("s", "d", "stock", "draw", "draw from the stock"), DRAW),
    **dict.fromkeys(("t", "take", "take the top discard"), TAKE),
}
_VERBS = {
    **dict.fromkeys(("l", "lay", "play"), "lay"),
    **dict.fromkeys(("d", "discard"), "discard"),
    **dict.fromkeys(("p", "pit"), "pit"),
    "on": "on",
}
# A lone letter is otherwise a card, as in "d p": discard a PITSTOP.
_LETTERS_AFTER = {"": "ldp", "lay": "p", "pit": "lp", "on": "lp", "discard": ""}
_FILLERS = ("seat", "seats", "and", "lap")


@dataclass(frozen=True)
class MoveParser:
    """Of the player who has this view."""

    view: View
    rules: Rules

    def draw(self, line: str) -> Move:
        text, names = tidy(line), self.rules.card_names()
        if self.view.pile_size and folded(text) == folded(f"take {names[self.view.pile()]}"):
            return TAKE
        if text not in _DRAWS:
            raise PitstopError("Draw first: s for the stock, or t to take the top discard.")
        return _DRAWS[text]

    def action(self, line: str) -> Move:
        text = " ".join(map(folded, line.split()))
        for name in sorted(map(folded, self.rules.card_names()), key=len, reverse=True):
            text = re.sub(rf"\b{re.escape(name.replace('_', ' '))}(?!\w)", name, text)  # as one word
        clauses = _clauses(
            text, [folded(name) for card, name in enumerate(self.rules.card_names()) if self.view.holds(card)]
        )
        laid = [self._card(word) for word in clauses.get("lay", ())]
        thrown = [self._card(word) for word in clauses.get("discard", ())]
        self._check_held(laid + thrown)
        if "lay" in clauses and not any(map(self._is_for_the_track, laid)):
            beside_a_run = all(self.rules.new_cards()[card].play == "with_run" for card in laid)
            laid += self._run() if beside_a_run else []
        move = functools.reduce(Move.lay, laid, Move())
        if "discard" in clauses:
            if not (thrown := thrown or self._useless()):
                raise PitstopError("None of your track cards is useless: name the cards to discard.")
            move = move.discard(thrown)
        for seat in self._seats(clauses["pit"], self._targets(), "pit") if "pit" in clauses else ():
            move = move.pit(seat)
        if any(card >= KINDS and self.rules.new_cards()[card].play == "on_rival" for card in laid):
            rivals = [self.view.rival(places) for places in range(1, self.rules.players)]
            first, *more = self._seats(clauses.get("on", []), rivals, "on")
            if more:
                raise PitstopError("That card is played on one rival.")
            return move.on(first)
        if "on" in clauses:
            raise PitstopError("No card there is played on a rival. To pit one, type p and the seat.")
        return move

    def in_words(self, move: Move) -> str:
        race = unwrap(self.view)
        return in_words(move, self.rules, race.progress[race.seat])

    def shortcuts(self) -> dict[str, str]:
        """What a few keys would do now."""
        names, found = self.rules.card_names(), {}
        if run := self._longest_run():
            found["l"] = self.in_words(functools.reduce(Move.lay, run, Move()))
        for card, kind in self.rules.new_cards().items():
            if kind.play != "on_track" and any(move.plays(card) for move in self._plays):
                on = " on SEAT" if kind.play == "on_rival" else ""
                found[f"l {names[card].lower()}{on}"] = (
                    "lay it with the run" if kind.play == "with_run" else "play it"
                )
        found |= {f"p {seat}": f"pit seat {seat}" for seat in self._targets()}
        if useless := self._useless():
            found["d"] = " ".join(["discard", *(names[card] for card in useless)])
        return found | {"d CARDS": "discard others" if useless else "discard"}

    @functools.cached_property
    def _plays(self) -> list[Move]:
        return [move for move in self.view.moves() if move.top == NO_CARD]

    def _longest_run(self) -> list[int]:
        """Of the longest that are legal, the one with the fewest stand-ins."""
        plays = (unwrap(move)[1] for move in self._plays)
        found = [bits.cards_of(play.laid, play.new_laid) for play in plays if not play.pits]
        race = unwrap(self.view)
        due = {runs.due_at(race, place) for place in range(race.progress[race.seat], self.rules.laps + 2)}
        only_runs = (cards for cards in found if all(map(self._is_for_the_track, cards)))
        return max(only_runs, key=lambda cards: (len(cards), len(due & set(cards))), default=[])

    def _targets(self) -> list[int]:
        return [seat for seat in range(1, self.rules.players + 1) if self.view.is_legal(Move().pit(seat))]

    def _run(self) -> list[int]:
        if run := self._longest_run():
            return run
        if self.view.pitted(self.view.seat):
            raise PitstopError("You have no run: from the pit, one opens with EXIT.")
        due = self.rules.card_names()[self.view.needs(self.view.seat)[0]]
        raise PitstopError(f"You have no run that you may lay: your next card is {due}.")

    def _is_for_the_track(self, card: int) -> bool:
        return card < KINDS or self.rules.new_cards()[card].play == "on_track"

    def _useless(self) -> list[int]:
        hand = self.view.hand
        spare = (hand - self.view.useful(hand)).between(START, FINISH)
        return list(spare.first(self.view.rules.discard_limit))

    def _card(self, word: str) -> int:
        names = [folded(name) for name in self.rules.card_names()]
        if word in names:
            return names.index(word)
        cards = [card for card, name in enumerate(names) if name.startswith(word) and not name.isdigit()]
        cards = [card for card in cards if self.view.holds(card)] or cards[:1]
        if not cards:
            raise PitstopError(f"There is no card '{word[:30]}'. Put a space between cards, as in: d 7 8 f")
        if len(cards) > 1:
            choices = listed((self.rules.card_names()[card] for card in cards), "or")
            raise PitstopError(f"'{word}' could be {choices}: type more of it.")
        return cards[0]

    def _check_held(self, cards: Sequence[int]) -> None:
        for card in cards:
            if cards.count(card) > (held := self.view.holds(card)):
                raise PitstopError(
                    f"You hold {f'only {held} of' if held else 'no'} {self.rules.card_names()[card]}."
                )

    def _seats(self, words: Sequence[str], possible: Sequence[int], verb: str) -> list[int]:
        """With no words, the one that is possible."""
        if verb == "pit" and not self.view.holds(PITSTOP):
            raise PitstopError("You hold no PITSTOP.")
        if not words and len(possible) != 1:
            which = f"Say which seat, as in: {verb} {possible[0]}" if possible else "You may pit nobody now."
            raise PitstopError(which)
        for word in words:
            if word not in map(str, range(1, self.rules.players + 1)):
                raise PitstopError(f"There is no seat '{word[:30]}': they go from 1 to {self.rules.players}.")
        return list(map(int, words)) or list(possible)


def _clauses(text: str, held: Sequence[str]) -> dict[str, list[str]]:
    """The words that follow each verb. After the first, the name of a card in the hand is no verb."""
    clauses: dict[str, list[str]] = {}
    verb = ""
    for word in re.findall(r"[^\s,;]+", text):
        if verb in ("lay", "discard") and word in held:
            clauses[verb].append(word)
        elif word in _VERBS and (len(word) > 1 or word in _LETTERS_AFTER[verb]):
            verb = _VERBS[word]
            clauses.setdefault(verb, [])
        elif not verb:
            break
        elif word not in _FILLERS:
            clauses[verb].append(word)
    if not clauses:
        raise PitstopError("Begin with l to lay, d to discard or p to pit. ? shows examples.")
    return clauses
