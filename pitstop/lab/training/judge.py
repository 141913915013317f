"""The player whose values a review goes by, and its judgements as findings."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pitstop.lab.training.essentials import goal_of
from pitstop.lab.training.strong import Need, at_hand, races_to_train, trained
from pitstop.options.request import Request
from pitstop.plugins.strategies import NamedStrategy
from reports.findings.common import Judge, Mistake, TurnReview
from reports.words.turns import track_cards
from simulator.cards import EXIT, NAMES
from simulator.compiler.expose import unwrap
from simulator.compiler.records import RecordView
from simulator.errors import PitstopError, for_option
from simulator.execution.batch import Entrant, Learnt
from simulator.execution.runner import Runner
from simulator.kernel import bits
from simulator.kernel.state import Action
from simulator.rules import Rules
from simulator.strategy.moves import Move, acting
from simulator.turns import Turn
from strategies.learner.coach import WIN
from strategies.learner.flaws import Flaw


@dataclass(frozen=True)
class JudgePlan:
    """Who is to judge, and whether it must first train for these rules."""

    player: NamedStrategy
    rules: Rules
    as_it_is: bool

    @classmethod
    def read(cls, request: Request, rules: Rules) -> "JudgePlan":
        with for_option("judge"):
            player = request.resolver.find(request["judge"] or "master")
            if not player.learns or goal_of(player, rules) == "titles":
                raise PitstopError(
                    f"{player.label} has no chance of winning a race to judge by: give master, or weights "
                    "from `pitstop train --by wins`."
                )
        # Training would take hours with a variant that runs as ordinary Python.
        as_it_is = bool(request["judge"]) or rules.interpreted
        if rules.interpreted:
            request.given.setdefault("judge", "master")  # so that the result says what it has not learnt
        return cls(player, rules, as_it_is)

    @property
    def races(self) -> int:
        """About how long its training will take, as a number of races."""
        return 0 if self.as_it_is else races_to_train([Need(self.player, self.rules)])

    def ready(self, runner: Runner) -> tuple[Entrant, Judge]:
        need = Need(self.player, self.rules)
        [strong] = [at_hand(self.player, self.rules)] if self.as_it_is else trained(runner, [need])
        lessons = strong.learning.lessons if strong.learning else 0
        return strong.strategy.entrant(self.rules), Judge(self.player.label, lessons, strong.learning)


def weights_of(judge: Entrant) -> Learnt:
    assert judge.network
    return judge.network


def in_words(move: Move, rules: Rules, track: int) -> str:
    """The move of a player who has laid so many track cards."""
    aimed = sum(bits.kind_set(card) for card, kind in rules.new_cards().items() if kind.play == "on_rival")
    text = str(move._in_race(rules.card_names(), aimed))
    action = unwrap(move)[1]
    cards = bits.cards_of(action.laid, action.new_laid)
    laid = [rules.card_names()[card] for card in cards if not bits.includes(aimed, card)]
    return re.sub(r"(?:^|(?<=, ))lay [^,]+", lambda _: " ".join(["lay", *_as_laid(laid, rules, track)]), text)


def _as_laid(cards: list[str], rules: Rules, track: int) -> list[str]:
    """A move lists its cards in card order, but people read a run from its EXIT, with WILDs in the gaps."""
    beside = [rules.card_names()[card] for card, kind in rules.new_cards().items() if kind.play != "on_track"]
    first, last = [NAMES[EXIT]] * (NAMES[EXIT] in cards), [card for card in cards if card in beside]
    run = Counter(cards) - Counter(first + last)
    due = track_cards(rules.laps)[track : track + run.total()]
    stand_ins = reversed([*(run - Counter(due)).elements()])  # a variant's before a WILD
    return [*first, *(card if card in run else next(stand_ins) for card in due), *stand_ins, *last]


def judgements_of(records: Any, turns: Sequence[Turn], rules: Rules) -> tuple[TurnReview, ...]:
    return tuple(
        _judgement(RecordView(record), turn, rules) for record, turn in zip(records, turns, strict=True)
    )


def _track_before(turn: Turn) -> int:
    """The mover's track cards when it came to act."""
    late = (each for each in turn.effects if each.seat == turn.seat and not each.before_draw)
    lost = sum(each.operation == "lose_lap" for each in late)
    return turn.track + lost - len(turn.laid) + (NAMES[EXIT] in turn.laid)


def _judgement(record: RecordView, turn: Turn, rules: Rules) -> TurnReview:
    names, mistakes = rules.card_names(), []
    hand = [names[card] for card in bits.cards_of(record.hand, record.new_hand)]
    if record.draw_cost and turn.drew:
        offered, before = names[record.offered], hand.copy()
        before.remove(turn.drew)
        better = "draw from the stock" if turn.source == "discard" else f"take {offered}"
        habit = Flaw(record.draw_flaw).name.lower()
        mistakes.append(Mistake(habit, record.draw_cost / WIN, tuple(before), better, offered))
    if record.cost:
        better = in_words(acting(Action(*record.better)), rules, _track_before(turn))
        mistakes.append(Mistake(Flaw(record.flaw).name.lower(), record.cost / WIN, tuple(hand), better))
    return TurnReview(record.chance, tuple(hand), tuple(mistakes))
