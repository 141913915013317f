"""Whether a cheap player with a fixed plan can beat a table of strong players, who might be blind to it."""

import math
from dataclasses import dataclass, replace
from itertools import combinations

from pitstop.plugins.resolver import Resolver
from pitstop.plugins.strategies import NamedStrategy
from reports.findings.learning import Challenger, Treatment
from simulator.execution.batch import Batch, Entrant, Routine
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.estimates import RISK, Estimate
from simulator.stats.metrics import entrant_score
from simulator.stats.tally import Tally
from simulator.variants import BY_CHOICE
from strategies.learner.layout import MOST_SEEN

FIRST_RACES, MOST_RACES = 2000, 32_000  # of a challenger; they double while it might have an edge
_EDGE = {"wins": 0.01, "titles": 0.04}  # over a fair share, that beats the table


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

    def shares(self, player: NamedStrategy) -> dict[Challenger, Estimate]:
        """Find what each challenger wins at this player's table, best first. All intervals hold at once."""
        going = challengers(self.rules)
        risk = RISK / len(going)
        tallies: dict[Challenger, Tally] = {}
        played = 0
        wanted = FIRST_RACES
        while going:
            for rival, tally in zip(going, self._play(player, going, played, wanted), strict=True):
                tallies[rival] = tallies[rival] + tally if played else tally
            played = tallies[going[0]]["races"]
            wanted = 2 * played
            going = [rival for rival in going if wanted <= self.races and self._is_open(tallies[rival])]
        shares = [(rival, self._share(tally, risk)) for rival, tally in tallies.items()]
        return dict(sorted(shares, key=lambda pair: (not self.is_beaten_by(pair[1]), -pair[1].value)))

    def is_beaten_by(self, share: Estimate) -> bool:
        return share.value > self._bar and (share.low or 0) > 1 / self.rules.players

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

    def _play(self, player: NamedStrategy, rivals: list[Challenger], done: int, until: int) -> list[Tally]:
        # Short seasons give narrower intervals, and are all one to players who race to win.
        rules = self.rules if self.by == "titles" else self.rules.changed(season_length=1)
        games = max(math.ceil(until / rules.season_length), 2) * rules.season_length - done
        others = [player.entrant(rules)] * (rules.players - 1)
        line_ups = [(seated(rival, player, self.rules), *others) for rival in rivals]
        return self.runner.play([Batch(rules, line_up, self.seed, games, done) for line_up in line_ups])
