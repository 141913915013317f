"""A beam search over sets of rule changes.

It ranks them as a verdict does, by the misses of all the groups, but on few races and with untrained players.
So it only proposes: every proposal is then judged in full, on fresh deals.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from pitstop.lab.candidates.steps import Changes, Limits
from pitstop.lab.candidates.sweeps import candidate_with
from pitstop.lab.trials.design import Design
from pitstop.lab.trials.trials import Trials
from simulator.execution.runner import Runner

_BEAM = 2  # sets of each size that the search builds on
_SHORTLISTED = 6  # for a place among those
_MOST_STEPS = 20  # further changes that are tried on each of those
_SIDE_BY_SIDE = 8  # sets that are played at once; their tallies are bulky
_GLANCE, _CLOSER = 1 / 24, 1 / 4  # of a study's races
_WORTH_A_CHANGE = 0.05  # of the present rules' shortfall
_DISTANCE_WEIGHT = 0.01  # for each group: of two sets that do about as well, the milder is better


@dataclass(frozen=True)
class Scored:
    changes: Changes
    shortfall: float  # the sum of its misses, and a little more for a drastic change


class BeamSearch:
    def __init__(self, design: Design, limits: Limits, runner: Runner) -> None:
        self._design = design
        self._limits = limits
        self._runner = runner
        self._seen: dict[float, set[str]] = {}  # games, by their share of the races

    @property
    def tried(self) -> int:
        return len(set().union(*self._seen.values()))

    def proposals(self) -> list[Changes]:
        """The best set of changes, and the best that takes fewer. Each change in them earns its place."""
        [present] = self._scored([{}], _CLOSER, may_stall=True)
        worth = _WORTH_A_CHANGE * present.shortfall
        best = [present]
        found = self._scored(self._limits.first_steps(), _GLANCE) if present.shortfall else []
        # A step that does harm alone may be just what another needs, so every setting keeps its best.
        varied = _varied(found)
        steps = [it.changes for it in [*varied, *(it for it in found if it not in varied)][:_MOST_STEPS]]
        for size in range(1, self._limits.most + 1):
            shortlist = _varied([it for it in found if len(it.changes) == size])[:_SHORTLISTED]
            beam = self._refined(self._scored([it.changes for it in shortlist], _CLOSER)[:_BEAM])
            if beam and beam[0].shortfall < best[-1].shortfall - worth:
                best.append(beam[0])
            if best[-1].shortfall <= worth or size == self._limits.most or size > len(best[-1].changes) + 1:
                break
            grown = (self._limits.joined(it.changes, step) for it in beam for step in steps)
            found += self._scored([changes for changes in grown if len(changes) > size], _GLANCE)
        return [scored.changes for scored in reversed(best[1:])][:2]

    def _refined(self, beam: Sequence[Scored]) -> list[Scored]:
        """Try nearby values of the same settings."""
        refined = []
        for scored in beam:
            nearby = self._scored(self._limits.neighbours(scored.changes), _GLANCE)[:2]
            refined.append(_ranked([scored, *self._scored([it.changes for it in nearby], _CLOSER)])[0])
        return _ranked(refined)

    def _scored(self, sets: Sequence[Changes], share: float, may_stall: bool = False) -> list[Scored]:
        """The best first, of those that are allowed, are new at this share of the races, and do not stall."""
        seen = self._seen.setdefault(share, set())
        candidates = []
        for changes in filter(self._limits.admit, sets):
            candidate = candidate_with(self._limits.present, changes, deals=["search", share])
            game = json.dumps([rules.as_played() for rules in candidate.rules.values()])
            if candidate.rules and game not in seen:
                seen.add(game)
                candidates.append(candidate)
        scores = []
        for first in range(0, len(candidates), _SIDE_BY_SIDE):
            some = candidates[first : first + _SIDE_BY_SIDE]
            trials = Trials(self._design, self._runner)
            trials.want(trials.of(some), _races(self._design, share))
            trials.play()
            for candidate in some:
                played = trials.of([candidate])
                misses = sum(trial.figure(metric).miss for trial in played for metric in trial.targets)
                changes = dict(candidate.about.settings)
                drastic = _DISTANCE_WEIGHT * len(played) * self._limits.distance(changes)
                if may_stall or not any(trial.stalls for trial in played):
                    scores.append(Scored(changes, misses + drastic))
        return _ranked(scores)


def races_to_search(design: Design, limits: Limits) -> int:
    """Estimate the work of a search, as a number of races."""
    steps = len(limits.first_steps())
    glances = steps + limits.most * _BEAM * (min(steps, _MOST_STEPS) + min(steps, 8))
    closer = 1 + limits.most * min(_SHORTLISTED + 2 * _BEAM, steps)
    return 2 * len(design.groups) * (glances * _races(design, _GLANCE) + closer * _races(design, _CLOSER))


def _races(design: Design, share: float) -> int:
    """A search of few groups can afford more races for each."""
    return int(max(design.effort.games * share, min(design.effort.games, 4500 / len(design.groups))))


def _ranked(scores: Sequence[Scored]) -> list[Scored]:
    return sorted(scores, key=lambda scored: scored.shortfall)


def _varied(scores: Sequence[Scored]) -> list[Scored]:
    """The best first, and no two that change the same settings."""
    best: dict[frozenset[str], Scored] = {}
    for scored in _ranked(scores):
        best.setdefault(frozenset(scored.changes), scored)
    return list(best.values())
