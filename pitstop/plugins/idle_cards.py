"""Finds the new cards that can never be played, or can never do anything, under the rules in force.

A card is tried in every kind of position of up to three seats: its player, the next and the previous one.
What a variant in Python does is not known, so it is taken to do all that its code mentions.
"""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from simulator.cards import FINISH, PITSTOP, START
from simulator.compiler.sources import names_in
from simulator.data_cards import OPERATIONS, DataCard, Step
from simulator.errors import PitstopError, for_option
from simulator.rules import Rules
from simulator.values import folded
from simulator.variants import IN_A_MOVE, LARGEST_HAND, Variant

_ME, _NEXT = 0, 1
_STEP_OF_METHOD = {name: name for name in OPERATIONS} | {"lose_lap": "lose_laps", "lose_card": "discard"}


class Idle(NamedTuple):
    """Why a card is idle."""

    part: str  # of the card, that should change: "to", "as", "when" or "do"
    message: str  # the cause and the fix


def refuse_idle_cards(rule_sets: Iterable[Rules]) -> None:
    """Raise a PitstopError for a card that is idle in every one of these rule sets that holds it.

    A card that is idle in only some of them, as at one end of a sweep, is part of the question.
    """
    idle: dict[str, Idle] = {}
    useful: set[str] = set()
    for rules in rule_sets:
        held = {rules.card_names()[card] for card in rules.new_cards() if rules.in_play()[card]}
        if held - useful:
            found = idle_cards(rules)
            useful |= held - found.keys()
            idle = found | idle
    if names := [name for name in idle if name not in useful]:
        error = PitstopError(" ".join(idle[name].message for name in names))
        with for_option("variants"):
            raise error.of_kind(f"idle-{idle[names[0]].part}", name=names[0])


def idle_cards(rules: Rules) -> dict[str, Idle]:
    """Return the cause and the fix for each idle card, by its name. A blank is meant to do nothing."""
    cards = list(_cards_in_play(rules))
    # One card may make another playable, by being answered or by sending a player to the pit.
    game = _Game(rules, playable=())
    while (playable := tuple(card for card in cards if not game.why_unplayable(card))) != game.playable:
        game = _Game(rules, playable)

    idle = {}
    data_cards = {variant.name for variant in rules.variants if isinstance(variant.code, DataCard)}
    for card in cards:
        if cause := game.why_unplayable(card):
            verb = "take effect" if card.play in ("when_drawn", "kept") else "be played"
            idle[card.name] = Idle(cause.part, f"{card.name} can never {verb}: {cause.message}")
        elif card.name in data_cards and (reason := game.why_useless(card)):
            idle[card.name] = Idle("do", f"{card.name} can never do anything: {reason}")
    return idle | _idle_built_ins(rules, {card.name for card in cards})


def operations_of(variant: Variant) -> set[str]:
    """Return the steps that a variant may take. To set the size of a hand counts as a draw."""
    code = variant.code
    if isinstance(code, DataCard):
        return {step.operation for step in code.steps}
    mentioned = {name for function in code.helpers for name in names_in(function.__code__)}
    operations = {step for method, step in _STEP_OF_METHOD.items() if method in mentioned}
    return operations | {"draw"} if "hand_size" in code.members else operations


def _cards_in_play(rules: Rules) -> Iterator[DataCard]:
    """Yield each new card but the blanks. Of one in Python, only the way that it is played is known."""
    for variant in rules.variants:
        for name, kind in variant.cards.items():
            if not variant.parameters[name] or kind.play == "none":
                continue
            if isinstance(variant.code, DataCard):
                yield replace(variant.code, steps=tuple(variant.code.steps_with(variant.parameters)))
            else:
                yield DataCard(name, variant.parameters[name], kind.play, to=kind.to)


def _idle_built_ins(rules: Rules, in_play: set[str]) -> dict[str, Idle]:
    """Return the built-in cards that lack what their code needs."""
    built_in = {variant.identity: variant.parameters for variant in rules.variants}
    idle = {}
    if "shield" in built_in and not rules.pitstops:
        idle["SHIELD"] = "SHIELD can never do anything: no PITSTOP is in play. Raise pitstops."
    if "slipstream" in built_in and (rivals := built_in["slipstream"]["rivals"]) >= rules.players:
        idle["SLIPSTREAM"] = (
            f"SLIPSTREAM can never be played: it needs {rivals} rivals ahead, and there are only "
            f"{rules.players} players. Lower slipstream.rivals."
        )
    return {name: Idle("do", message) for name, message in idle.items() if name in in_play}


class _Position(NamedTuple):
    tracks: tuple[int, ...]  # the cards on each seat's track
    pitted: frozenset[int]
    target: int

    def meets(self, conditions: Iterable[str]) -> bool:
        mine = self.tracks[_ME]
        facts = {
            "behind": mine < max(self.tracks),
            "leading": mine == max(self.tracks),
            "last": mine == min(self.tracks),
            "pitted": _ME in self.pitted,
            "started": mine > 0,
            "not_started": mine == 0,
            "target_ahead": mine < self.tracks[self.target],
        }
        return all(facts[condition] for condition in conditions)

    def seats(self, who: str) -> Sequence[int]:
        everybody = range(len(self.tracks))
        leaders = [seat for seat in everybody[1:] if self.tracks[seat] == max(self.tracks)]
        single: dict[str, Sequence[int]] = {
            "me": [_ME],
            "target": [self.target],
            "next": [_NEXT],
            "previous": everybody[-1:],
        }
        return {**single, "leader": leaders, "rivals": everybody[1:], "all": everybody}[who]


@dataclass(frozen=True)
class _Game:
    """What can happen under some rules, given the new cards that are known to be playable."""

    rules: Rules
    playable: tuple[DataCard, ...]

    def why_unplayable(self, card: DataCard) -> Idle | None:
        if card.to and not self._answered_by(card):
            named = " and ".join(card.to)
            return Idle(
                "to",
                f"it answers only {named}, which nobody can play here. Put that in play, or change 'to'.",
            )
        if card.play == "on_track" and not card.stands_for:
            has_a_place = any("stands_for" in variant.code.members for variant in self.rules.variants)
            return (
                None
                if has_a_place
                else Idle("as", "nothing says where it goes on the track. Add a stands_for hook.")
            )
        if card.stands_for and not self._places_of(card):
            if card.stands_for == (START,):
                return Idle(
                    "as", "it stands only for START, which nobody lays under free_start. Change 'as'."
                )
            return Idle(
                "as",
                f"'as' names no card that is laid on a track of {self.rules.laps} laps. Change 'as' or laps.",
            )
        if any(self._chances(card, card.when)):
            return None
        subsets = (
            subset for size in range(len(card.when)) for subset in itertools.combinations(card.when, size + 1)
        )
        conditions = next(subset for subset in subsets if not any(self._chances(card, subset)))
        return Idle("when", f"{self._why_unmet(card, conditions)}. Change 'when'.")

    def why_useless(self, card: DataCard) -> str | None:
        is_answered = any(folded(card.name) in self._answered_by(answer) for answer in self.playable)
        if card.stands_for or is_answered:
            return None
        if not card.steps:
            return "it has no steps. Give it a line 'do:', or leave out 'play' to make it a blank."
        for chance in self._chances(card, card.when):
            for position in self._once_laid(card, chance):
                if self._outcome(card, card.steps, position) != self._outcome(card, (), position):
                    return None
        return f"{self._why_no_change(card)}. Change 'do'."

    def _why_unmet(self, card: DataCard, conditions: Sequence[str]) -> str:
        if conditions == ("pitted",) and not self._has_a_pit(card):
            return "it needs its player to be in the pit, and nothing sends anybody there"
        if conditions == ("not_started",) and self.rules.free_start:
            return "it needs its player not to have started, and under free_start everybody has"
        named = " and ".join(f"'{condition}'" for condition in conditions)
        unmet = f"{named} never hold together" if conditions[1:] else f"{named} never holds"
        if any(self._chances(replace(card, play="alone", to=(), stands_for=()), conditions)):
            moments = {
                "on_track": "for a player whose run can reach its place on the track",
                "in_answer": "for a player on whom a PITSTOP is played",
                "kept": "once somebody has won",
            }
            return f"{unmet} {moments[card.play]}"
        return unmet

    def _why_no_change(self, card: DataCard) -> str:
        operations = {step.operation for step in card.steps}
        if operations == {"reverse"} and self.rules.players == 2:
            return "reverse changes nothing for two players"
        if operations == {"free"} and not self._has_a_pit(card):
            return "it frees a player from the pit, and nothing sends anybody there"
        if card.play == "kept":
            return "it takes effect when the race has been won, and its steps then change nobody's points"
        if operations == {"free"} and card.play == "with_run":
            return "a run has already taken its player out of the pit"
        return "its steps change nothing at any moment when it may take effect"

    def _answered_by(self, answer: DataCard) -> set[str]:
        """Return the cards that it answers and that somebody can play."""
        playable = {folded(card.name) for card in self.playable}
        if self.rules.in_play()[PITSTOP]:
            playable.add("pitstop")
        return playable & set(map(folded, answer.to))

    def _operations(self, cards: Iterable[DataCard]) -> set[str]:
        """Return the steps of some cards, and of every variant in Python."""
        in_python = (variant for variant in self.rules.variants if not isinstance(variant.code, DataCard))
        return {step.operation for card in cards for step in card.steps}.union(*map(operations_of, in_python))

    def _has_a_pit(self, card: DataCard) -> bool:
        """Return whether anybody can be in the pit before this card takes effect."""
        earlier = (other for other in self.playable if other.play != "kept" or card.play == "kept")
        return self.rules.pitstops > 0 or "pit" in self._operations(earlier)

    def _answers_can_pit(self) -> bool:
        answers = [card for card in self.playable if card.play == "in_answer"]
        return bool(answers) and "pit" in self._operations(answers)

    def _places_of(self, card: DataCard) -> list[int]:
        """Return the places that it may fill, each as the number of cards that come before it on a track."""
        track = [START, *range(1, self.rules.laps + 1), FINISH]
        return [
            place for place in range(self.rules.free_start, len(track)) if track[place] in card.stands_for
        ]

    def _chances(self, card: DataCard, conditions: Sequence[str]) -> Iterator[_Position]:
        """Yield the positions in which a card may be played, or take effect, under these conditions."""
        rules = self.rules
        finished = rules.laps + 2
        places = self._places_of(card)
        hands_grow = self._operations(self.playable) & {"draw", "steal"}
        longest_run = 1 + (LARGEST_HAND if hands_grow else max(rules.hand_size, *rules.dealt()))
        answers_only_pitstops = self._answered_by(card) == {"pitstop"}
        may_be_pitted_first = self._answers_can_pit() and "pit" not in self._operations([card])
        for position in self._positions(places, self._has_a_pit(card)):
            mine = position.tracks[_ME]
            is_pitted = _ME in position.pitted
            if card.play == "kept" and finished not in position.tracks:
                continue
            if places and not any(mine <= place < mine + longest_run - is_pitted for place in places):
                continue
            if answers_only_pitstops and (mine == 0 or (is_pitted and not may_be_pitted_first)):
                continue
            if position.meets(conditions):
                yield position

    def _positions(self, places: Sequence[int], with_a_pit: bool) -> Iterator[_Position]:
        """Yield the positions in which each track is near the start, at one of some places, or finished."""
        seats = min(self.rules.players, 3)
        finished = self.rules.laps + 2
        lengths = sorted({*range(self.rules.free_start, 4), *places, finished})
        for tracks in itertools.product(lengths, repeat=seats):
            racing = [seat for seat in range(seats) if with_a_pit and 0 < tracks[seat] < finished]
            for count, target in itertools.product(range(len(racing) + 1), range(1, seats)):
                for pitted in itertools.combinations(racing, count):
                    yield _Position(tracks, frozenset(pitted), target)

    def _once_laid(self, card: DataCard, before: _Position) -> Iterator[_Position]:
        """Yield the positions in which its steps may be done. A run of the same move is down by then."""
        if card.play != "with_run" or self._answers_can_pit():
            yield before
        if card.play == "with_run" or (card.play in IN_A_MOVE and self.rules.combine_plays):
            mine, *rivals = before.tracks
            for track in {max(mine, 1), min(mine + 2, self.rules.laps + 1)}:
                yield before._replace(tracks=(track, *rivals), pitted=before.pitted - {_ME})

    def _outcome(self, card: DataCard, steps: Sequence[Step], position: _Position) -> object:
        """Return all that matters after some steps, in a form that can be compared."""
        rules = self.rules
        tracks = list(position.tracks)
        pitted = set(position.pitted)
        hands = list(range(len(tracks)))
        scores = [0] * len(tracks)
        others: Counter[str] = Counter()
        for step in steps:
            for seat in position.seats(step.who):
                is_racing = 0 < tracks[seat] < rules.laps + 2
                if step.operation == "pit":
                    pitted |= {seat} if is_racing else set()
                elif step.operation == "free":
                    pitted.discard(seat)
                elif step.operation == "lose_laps":
                    tracks[seat] = max(tracks[seat] - step.number, 1) if is_racing else tracks[seat]
                elif step.operation == "swap_hands":
                    hands[_ME], hands[seat] = hands[seat], hands[_ME]
                elif step.operation == "score":
                    scores[seat] += step.number
                else:
                    others[step.operation] += 1
        if card.play == "kept":
            for seat, track in enumerate(tracks):
                laps = max(track - 1, 0) if rules.pit_keeps_laps or seat not in pitted else 0
                scores[seat] += laps - rules.pit_penalty * (seat in pitted)
            return scores, others["draw"] > 0 and any(other.play == "when_drawn" for other in self.playable)
        if self._answered_by(card) == {"pitstop"} and not others["cancel"]:
            pitted.add(_ME)
        is_reversed = others.pop("reverse", 0) % 2 == 1 and rules.players > 2
        return tracks, pitted, hands, scores, is_reversed, others
