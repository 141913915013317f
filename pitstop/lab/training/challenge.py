"""Two tests of whether players have learnt their variants. Two trainings that agree may be blind alike.

Can a cheap player with a fixed plan beat them? And were their figures still moving when they stopped?
"""

import functools
import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from pitstop.plugins.resolver import Resolver
from pitstop.plugins.strategies import NamedStrategy
from reports.findings.learning import Challenger, Movement, Treatment
from simulator.execution.batch import Batch, Entrant, Routine, seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.estimates import RISK, Estimate, difference
from simulator.stats.metrics import entrant_score, metrics_for
from simulator.stats.tally import Tally
from simulator.values import key_of
from simulator.variants import BY_CHOICE
from strategies.learner.layout import MOST_SEEN

FIRST_RACES, MOST_RACES = 2000, 32_000  # of a challenger; they double while it might have an edge
_EDGE = {"wins": 0.01, "titles": 0.04}  # over a fair share, that beats the table
_LONGER_OR_SHORTER = 0.05  # of a race's turns
_MORE_OR_LESS_PLAYED = 0.15  # of all races

Players = Sequence[NamedStrategy]  # trained apart; each fills a table of its own


def challengers(rules: Rules) -> list[Challenger]:
    """They follow from how each card is played and how many there are, never from what it does."""
    names, in_play = rules.card_names(), rules.in_play()
    kinds = {card: kind for card, kind in rules.acting_cards().items() if kind.play != "when_drawn"}
    held = {names[card]: in_play[card] for card in kinds}
    chosen = [names[card] for card, kind in kinds.items() if kind.play in BY_CHOICE]
    groups = [*((card,) for card in chosen), *([tuple(chosen)] if len(chosen) > 1 else [])]
    sets = [*combinations(held, 2), *([tuple(held)] if len(held) > 2 else [])]
    return [
        Challenger(Treatment.BY_HABIT),
        *(Challenger(Treatment.NEVER, (card,)) for card in chosen),
        *(Challenger(Treatment.AT_ONCE, cards) for cards in groups),
        *(Challenger(Treatment.COLLECTED, cards, 1) for cards in sets),
        *(
            Challenger(Treatment.COLLECTED, (card,), copies)
            for card, count in held.items()
            for copies in range(1, min(max(count // 2, 2), count, MOST_SEEN) + 1)
        ),
    ]


def routine_of(challenger: Challenger, rules: Rules) -> Routine | None:
    if challenger.treatment not in (Treatment.AT_ONCE, Treatment.COLLECTED):
        return None
    return Routine(tuple(map(rules.card_names().index, challenger.cards)), challenger.copies)


def routines_for(rules: Rules) -> tuple[Routine, ...]:
    """A learner explores by playing as its challengers will."""
    return tuple(filter(None, (routine_of(challenger, rules) for challenger in challengers(rules))))


def seated(challenger: Challenger, player: NamedStrategy, rules: Rules) -> Entrant:
    if challenger.treatment is Treatment.BY_HABIT:
        return Resolver().find("expert").entrant(rules)
    if challenger.treatment is Treatment.NEVER:
        return replace(player.entrant(rules), forbidden_card=rules.card_names().index(challenger.cards[0]))
    return replace(player.entrant(rules), routine=routine_of(challenger, rules))


@dataclass(frozen=True)
class Challenge:
    runner: Runner
    rules: Rules
    by: str
    races: int  # at most, for each challenger
    seed: int

    def shares(self, players: Players) -> dict[Challenger, Estimate]:
        """What each challenger wins among them, the best first. The intervals hold all at once."""
        going, tallies = challengers(self.rules), dict[Challenger, Tally]()
        risk, played, wanted = RISK / len(going), 0, FIRST_RACES
        while going:
            firsts = [[seated(each, player, self.rules) for player in players] for each in going]
            for each, tally in zip(going, self._play(players, firsts, played, wanted), strict=True):
                tallies[each] = tallies[each] + tally if played else tally
            played, wanted = tallies[going[0]]["races"], 2 * tallies[going[0]]["races"]
            going = [each for each in going if wanted <= self.races and self._is_open(tallies[each])]
        shares = {each: self._share(tally, risk) for each, tally in tallies.items()}
        return dict(sorted(shares.items(), key=lambda it: (not self.is_beaten_by(it[1]), -it[1].value)))

    def is_beaten_by(self, share: Estimate) -> bool:
        return share.value > self._bar and (share.low or 0) > 1 / self.rules.players

    def movement(self, earlier: Players, players: Players) -> Movement | None:
        """The first figure that surely changed much between two stages of their training."""
        rules, metrics = self.rules, metrics_for([self.rules])
        tallies = [
            self._play(stage, [[each.entrant(rules) for each in stage]], 0, 2 * FIRST_RACES, True)[0]
            for stage in (earlier, players)
        ]
        played = (f"{key_of(rules.card_names()[card])}_played" for card in rules.acting_cards())
        for metric in (metrics[name] for name in ("turns_each", *played)):
            before, after = (metric.formula(tally, rules, RISK) for tally in tallies)
            if before and after and (change := difference(after, before)) and change.low and change.high:
                much = _MORE_OR_LESS_PLAYED if metric.card else _LONGER_OR_SHORTER * before.value
                if change.low > much or change.high < -much:
                    return Movement(metric.label, metric.unit, before, after, metric.card)
        return None

    @property
    def _bar(self) -> float:
        return 1 / self.rules.players + _EDGE[self.by]

    def _share(self, tally: Tally, risk: float) -> Estimate:
        share = entrant_score(tally, 0, self.by, risk)
        assert share is not None  # whole seasons were played
        return share

    def _is_open(self, tally: Tally) -> bool:
        _, low, high = self._share(tally, RISK)
        return (low or 0) <= self._bar <= (high or 1)

    def _play(
        self,
        players: Players,
        firsts: Sequence[Sequence[Entrant]],
        done: int,
        until: int,
        detailed: bool = False,
    ) -> list[Tally]:
        """For each row of `firsts`, one tally: of its entrants, each among copies of one of the players."""
        # Short seasons give narrower intervals, and are all one to players who race to win.
        rules = self.rules if self.by == "titles" else self.rules.changed(season_length=1)
        first = done // len(players)
        games = max(math.ceil(until / len(players) / rules.season_length), 2) * rules.season_length - first
        rivals = [(each.entrant(rules),) * (rules.players - 1) for each in players]
        batches = [
            Batch(rules, (entrant, *rivals[place]), seed_for(self.seed, place), games, first, detailed)
            for row in firsts
            for place, entrant in enumerate(row)
        ]
        tallies = iter(self.runner.play(batches))
        return [functools.reduce(operator.add, (next(tallies) for _ in players)) for _ in firsts]
