"""A beam search over sets of rule changes, on short runs.

Every candidate gets a rough trial at the usual table. Only the best get a closer one, at the extremes too.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from pitstop.lab.candidates.steps import Changes, Limits, changed
from pitstop.lab.trials.changes import is_sure
from pitstop.lab.trials.design import TrialDesign
from pitstop.lab.trials.trial import Trial, play_trials
from pitstop.options.targets import Target
from pitstop.plugins.strategies import NamedStrategy
from reports.findings.trials import Audience, Check, PlayLevel, Status
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.estimates import Estimate

_BEAM = 3  # candidates of each size that the search builds on, at least
_SHORTLISTED = 8  # for a place among those
_MOST_STEPS = 40  # further changes tried on each of those
_OTHERS_WEIGHT = 0.3  # the audience decides, but a game that the other table would hate is no remedy
_DISTANCE_WEIGHT = 0.1  # of two candidates that do about as well, the milder is better
_STEP = 0.5  # what any miss costs, besides its width: meeting a target beats edging towards two

Strongs = Sequence[NamedStrategy]  # a strong player for each table size, the headline's first


@dataclass(frozen=True)
class Candidate:
    changes: Changes
    trials: Sequence[Trial]  # one for each table size that it was tried at, the headline's first
    misses: Mapping[Check, Sequence[float]]  # what they cost, at each of those
    audience: Audience
    distance: float  # from the present rules

    @property
    def strongs(self) -> Strongs:
        return [trial.strong for trial in self.trials]

    def _short_of(self, plays: Collection[PlayLevel]) -> float:
        return sum(sum(each) for check, each in self.misses.items() if check.play in plays) / len(self.trials)

    @property
    def shortfall(self) -> float:
        return self._short_of(self.audience.plays)

    @property
    def rank(self) -> tuple[bool, float]:
        others = self._short_of({*PlayLevel} - {*self.audience.plays})
        return self.shortfall > 0, self.shortfall + _OTHERS_WEIGHT * others + _DISTANCE_WEIGHT * self.distance


class Search:
    """A learner is too slow to try hundreds of candidates, so a quick `surrogate` may play in its place."""

    def __init__(
        self, design: TrialDesign, bases: Sequence[Rules], limits: Limits, surrogate: NamedStrategy | None
    ) -> None:
        """`bases` are the present rules at each table size, the headline's first."""
        self._design, self._bases, self._limits, self._surrogate = design, bases, limits, surrogate
        self.steps = limits.first_steps(max(bases, key=lambda rules: rules.players))
        games = design.effort.games
        self._rough, self._close = (
            max(games // part, min(games, least)) for part, least in ((16, 3000), (4, 10_000))
        )
        # A target that both kinds of play share counts once among the audience's.
        self._goals = design.goals(Audience.BOTH)
        if design.audience is not Audience.BOTH:
            self._goals = design.goals(Audience.STRONG) | design.goals(Audience.CASUAL)
        self._share = 1.0  # of those races, where the present rules drag on
        self._bias: dict[tuple[int, Check], float] = {}  # the strong player's figure less the surrogate's
        self._opinions: dict[str, Trial] = {}  # the strong player's trials, by game
        self._seen: dict[str, set[str]] = {}  # games, by the stage of the search

    @property
    def tried(self) -> int:
        return len(set().union(*self._seen.values()))

    def races(self) -> int:
        """About how many races the search takes."""
        rounds, steps = self._limits.most, len(self.steps)
        rough = 2 * steps + _BEAM * ((rounds - 1) * min(steps, _MOST_STEPS) + rounds * min(steps, 10))
        close = (1 + rounds * min(_SHORTLISTED + 3 * _BEAM, 2 * steps)) * len(self._bases)
        adapting = self._design.adapting(self._bases[:1]) * (
            3 if self._surrogate else rounds * len(self._bases)
        )
        return (rough * self._rough + close * self._close) * len(self._design.measures.needed) + adapting

    def present(self, runner: Runner) -> Candidate:
        """The rules as they stand. Where a surrogate plays them otherwise, its figures are shifted."""
        strongs = (
            [self._surrogate] * len(self._bases) if self._surrogate else self._adapted(runner, self._bases)
        )
        [pilot] = self._design.piloted(runner, [(self._bases[0], strongs[0], None)], self._close)
        self._share = pilot.games / self._close
        [now] = self._try(runner, [({}, strongs)], "close", self._close)
        if self._surrogate:
            for real, stood_in in zip(self._real_trials(runner, self._bases), now.trials, strict=True):
                for check, target in self._goals.items():
                    theirs, ours = (each.measure(check.metric, check.play) for each in (real, stood_in))
                    if theirs and ours and is_sure(target, ours, theirs):
                        self._bias[real.rules.players, check] = theirs.value - ours.value
        return self._candidate({}, now.trials)

    def explore(self, runner: Runner, now: Candidate) -> tuple[list[Candidate], list[Candidate]]:
        """The single steps, and the best candidates of each size up to the first that meets every target."""
        wanted = [(step, now.strongs[:1]) for step in self.steps]
        singles = ranked(self._try(runner, wanted, "rough", min(2 * self._rough, self._close)))
        # A step that does harm alone may be just what another needs, so every setting keeps its best.
        best_of = {frozenset(candidate.changes): candidate for candidate in reversed(singles)}
        kept = sorted(singles, key=lambda candidate: best_of[frozenset(candidate.changes)] is not candidate)
        steps = [candidate.changes for candidate in kept[:_MOST_STEPS]]
        found, best = list(singles), list[Candidate]()
        for size in range(1, self._limits.most + 1):
            wanted = [(it.changes, [*it.strongs, *now.strongs[1:]]) for it in _shortlisted(found, size)]
            beam = self._refined(runner, _best(self._try(runner, wanted, "close", self._close), _BEAM))
            best += beam
            if beam and not beam[0].shortfall and not self.judged(runner, beam[:1])[0].shortfall:
                break
            grown = [(self._limits.joined(it.changes, step), it.strongs[:1]) for it in beam for step in steps]
            found += self._try(runner, [each for each in grown if len(each[0]) > size], "rough", self._rough)
            larger = range(size + 1, self._limits.most + 1)  # the rest are let go, as their tallies are bulky
            found = [candidate for each in larger for candidate in _shortlisted(found, each)]
        return singles, best

    def judged(self, runner: Runner, candidates: Sequence[Candidate]) -> list[Candidate]:
        """With the strong player in the surrogate's place at the usual table."""
        if not self._surrogate:
            return list(candidates)
        trials = self._real_trials(runner, [candidate.trials[0].rules for candidate in candidates])
        return [
            self._candidate(it.changes, [real, *it.trials[1:]])
            for it, real in zip(candidates, trials, strict=True)
        ]

    def _real_trials(self, runner: Runner, rule_sets: Sequence[Rules]) -> list[Trial]:
        new = [rules for rules in rule_sets if _game(rules) not in self._opinions]
        players = self._design.adapted_briefly(runner, new)
        arms = [(rules, strong, "judge") for rules, strong in zip(new, players, strict=True)]
        trials = self._design.piloted(runner, arms, self._close)
        play_trials(runner, trials, self._design.measures.needed)
        self._opinions |= {_game(trial.rules): trial for trial in trials}
        return [self._opinions[_game(rules)] for rules in rule_sets]

    def _adapted(self, runner: Runner, rule_sets: Sequence[Rules]) -> Strongs:
        return (
            [self._surrogate] * len(rule_sets)
            if self._surrogate
            else self._design.adapted_briefly(runner, rule_sets)
        )

    def _refined(self, runner: Runner, candidates: Sequence[Candidate]) -> list[Candidate]:
        """With players who have adapted to each candidate, try other values of its settings, on new deals."""
        refined = []
        for candidate in candidates:
            strongs = self._adapted(runner, [trial.rules for trial in candidate.trials])
            wanted = [(each, strongs[:1]) for each in self._limits.neighbours(candidate.changes)]
            others = ranked(self._try(runner, wanted, "near", self._rough))[:2]
            wanted = [(each.changes, strongs) for each in (candidate, *others)]
            refined += ranked(self._try(runner, wanted, "refine", self._close))[:1]
        return ranked(refined)

    def _try(
        self, runner: Runner, wanted: Sequence[tuple[Changes, Strongs]], stage: str, games: int
    ) -> list[Candidate]:
        """Each set of changes that is new to this stage and makes a game, at the sizes that have players."""
        seen, tried = self._seen.setdefault(stage, set()), []
        for changes, strongs in (each for each in wanted if self._limits.admit(each[0])):
            rule_sets = [rules for base in self._bases if (rules := changed(base, changes))]
            if len(rule_sets) == len(self._bases) and (game := _game(rule_sets[0])) not in seen:
                seen.add(game)
                tried.append((changes, [(*table, stage) for table in zip(rule_sets, strongs, strict=False)]))
        trials = [self._design.trial(*arm, int(games * self._share)) for _, arms in tried for arm in arms]
        play_trials(runner, trials, self._design.measures.needed)
        played = iter(trials)
        candidates = [self._candidate(changes, [next(played) for _ in arms]) for changes, arms in tried]
        return [
            candidate
            for candidate in candidates
            if not candidate.changes or not any(each.broken for each in candidate.trials)
        ]

    def _candidate(self, changes: Changes, trials: Sequence[Trial]) -> Candidate:
        def cost(trial: Trial, check: Check) -> float:
            bias = (
                self._bias.get((trial.rules.players, check), 0.0) if trial.strong is self._surrogate else 0.0
            )
            return _cost(self._goals[check], trial.measure(check.metric, check.play), bias)

        misses = {check: [cost(trial, check) for trial in trials] for check in self._goals}
        return Candidate(changes, trials, misses, self._design.audience, self._limits.distance(changes))


def ranked(candidates: Sequence[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: candidate.rank)


def _game(rules: Rules) -> str:
    return json.dumps(rules.as_played())


def _shortlisted(candidates: Sequence[Candidate], size: int) -> list[Candidate]:
    return _best([candidate for candidate in candidates if len(candidate.changes) == size], _SHORTLISTED)


def _best(candidates: Sequence[Candidate], count: int) -> list[Candidate]:
    """The best few, no two on the same settings; and for a target that they all miss, the best to meet it."""
    varied: dict[frozenset[str], Candidate] = {}
    for candidate in ranked(candidates):
        varied.setdefault(frozenset(candidate.changes), candidate)
    best = list(varied.values())[:count]

    def meets(candidate: Candidate, check: Check) -> bool:
        return max(candidate.misses[check]) < _STEP / 2

    for check in best[0].misses if best else ():
        if check.play in best[0].audience.plays and not any(meets(candidate, check) for candidate in best):
            best += [candidate for candidate in ranked(candidates) if meets(candidate, check)][:1]
    return best


def _cost(target: Target, figure: Estimate | None, bias: float) -> float:
    """A miss counts by the share of its interval that is outside, so the search avoids the edge of a band."""
    if figure is None:
        return 0.0 if target.status(None) is Status.HOLDS else _STEP + 1
    value, low, high = ((figure.value if end is None else end) + bias for end in figure)
    if low == high or not figure.value:  # what was never seen is not held against a short run
        outside = float(target.miss(value) > 0)
    else:
        inside = min(high, high if target.high is None else target.high)
        inside -= max(low, low if target.low is None else target.low)
        outside = 1 - max(inside, 0) / (high - low)
    return _STEP * outside + min(target.miss(value), 1.0)
