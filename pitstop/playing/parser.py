"""Reads what a person types as a move. Whether the move is legal is for the referee to say."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from pitstop.lab.training.judge import in_words
from reports import ENGLISH
from reports.words import turns
from reports.words.language import all_of, listed, say, speaking
from simulator.cards import FINISH, KINDS, NO_CARD, PITSTOP, START
from simulator.compiler.expose import unwrap
from simulator.errors import PitstopError
from simulator.kernel import bits, runs
from simulator.rules import Rules
from simulator.strategy.moves import DRAW, TAKE, Move
from simulator.strategy.view import View
from simulator.values import folded, tidy

# A lone letter is otherwise a card, as in "d p": discard a PITSTOP.
_LETTERS_AFTER = {
    "": ("lay", "discard", "pit"),
    "lay": ("pit",),
    "pit": ("lay", "pit"),
    "on": ("lay", "pit"),
    "discard": (),
}


def meaning_of(typed: str, among: str) -> str | None:
    """The attribute of a message that lists these words. The English ones are always understood."""
    with speaking(ENGLISH):
        english = all_of(among)
    listings = [*all_of(among).items(), *english.items()]
    return next((name for name, words in listings if folded(typed) in map(folded, words.split(", "))), None)


def _key(verb: str) -> str:
    return say(f"play-verb.{verb}").split(", ")[0]


def _refusal(message: str, **slots: object) -> PitstopError:
    return PitstopError(say(f"refusal.{message}", **slots))


@dataclass(frozen=True)
class MoveParser:
    """Of the player who has this view."""

    view: View
    rules: Rules

    def draw(self, line: str) -> Move:
        text, names = tidy(line), self.rules.card_names()
        if self.view.pile_size and folded(text) == folded(say("move.take", cards=names[self.view.pile()])):
            return TAKE
        if not (source := meaning_of(text, "play-draw")):
            raise _refusal("draw-first")
        return TAKE if source == "take" else DRAW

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
                raise _refusal("none-useless")
            move = move.discard(thrown)
        for seat in self._seats(clauses["pit"], self._targets(), "pit") if "pit" in clauses else ():
            move = move.pit(seat)
        if any(card >= KINDS and self.rules.new_cards()[card].play == "on_rival" for card in laid):
            rivals = [self.view.rival(places) for places in range(1, self.rules.players)]
            first, *more = self._seats(clauses.get("on", []), rivals, "on")
            if more:
                raise _refusal("one-rival")
            return move.on(first)
        if "on" in clauses:
            raise _refusal("no-target")
        return move

    def in_words(self, move: Move) -> str:
        race = unwrap(self.view)
        return turns.move(in_words(move, self.rules, race.progress[race.seat]))

    def shortcuts(self) -> dict[str, str]:
        """What a few keys would do now."""
        names, found = self.rules.card_names(), {}
        lay, discard, pit = map(_key, ("lay", "discard", "pit"))
        if run := self._longest_run():
            found[lay] = self.in_words(functools.reduce(Move.lay, run, Move()))
        for card, kind in self.rules.new_cards().items():
            if kind.play != "on_track" and any(move.plays(card) for move in self._plays):
                keys = say("shortcut.keys", card=names[card].lower(), aimed=kind.play == "on_rival")
                found[keys] = say("shortcut.play", with_run=kind.play == "with_run")
        found |= {f"{pit} {seat}": say("move.pit", seat=seat) for seat in self._targets()}
        if useless := self._useless():
            found[discard] = say("move.discard", cards=" ".join(names[card] for card in useless))
        return found | {say("shortcut.cards"): say("shortcut.discard", others=bool(useless))}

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
            raise _refusal("needs-exit")
        due = self.rules.card_names()[self.view.needs(self.view.seat)[0]]
        raise _refusal("no-run", card=due)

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
            raise _refusal("no-such-card", word=word[:30])
        if len(cards) > 1:
            choices = listed((self.rules.card_names()[card] for card in cards), "or")
            raise _refusal("ambiguous", word=word, cards=choices)
        return cards[0]

    def _check_held(self, cards: Sequence[int]) -> None:
        for card in cards:
            if cards.count(card) > (held := self.view.holds(card)):
                raise _refusal("not-held", n=int(held), card=self.rules.card_names()[card])

    def _seats(self, words: Sequence[str], possible: Sequence[int], verb: str) -> list[int]:
        """With no words, the one that is possible."""
        if verb == "pit" and not self.view.holds(PITSTOP):
            raise _refusal("not-held", n=0, card="PITSTOP")
        if not words and len(possible) != 1:
            raise (
                _refusal("which-seat", example=f"{_key(verb)} {possible[0]}")
                if possible
                else _refusal("nobody")
            )
        for word in words:
            if word not in map(str, range(1, self.rules.players + 1)):
                raise _refusal("no-such-seat", word=word[:30], n=self.rules.players)
        return list(map(int, words)) or list(possible)


def _clauses(text: str, held: Sequence[str]) -> dict[str, list[str]]:
    """The words that follow each verb. After the first, the name of a card in the hand is no verb."""
    clauses: dict[str, list[str]] = {}
    verb = ""
    for word in re.findall(r"[^\s,;]+", text):
        meaning = meaning_of(word, "play-verb")
        if verb in ("lay", "discard") and word in held:
            clauses[verb].append(word)
        elif meaning and meaning != "filler" and (len(word) > 1 or meaning in _LETTERS_AFTER[verb]):
            verb = meaning
            clauses.setdefault(verb, [])
        elif not verb:
            break
        elif meaning != "filler":
            clauses[verb].append(word)
    if not clauses:
        raise _refusal("no-verb")
    return clauses
