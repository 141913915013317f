"""Every strategy against every other, at mixed tables and alone against a field."""

import math
import random
from itertools import combinations, permutations

from pitstop.studies.common.figures import player_of, setup_of
from pitstop.studies.common.request import Plan, Request
from reports.findings.tournament import Ranked, Tournament
from simulator.errors import PitstopError, blaming
from simulator.execution.batch import Batch, seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats import estimates, metrics
from simulator.stats.estimates import RISK, Estimate, Weights, pooled_ratio
from simulator.stats.tally import Tally

MOST_LINE_UPS = 250
Chairs = tuple[int, ...]  # the strategy in each chair


def mixed_line_ups(strategies: int, players: int) -> list[Chairs]:
    """Tables at which every strategy sits equally often. The kernel shuffles seats and neighbours."""
    rounds, extra = divmod(players, strategies)
    everyone = tuple(range(strategies)) * rounds
    if math.comb(strategies, extra) <= MOST_LINE_UPS:
        return [everyone + chosen for chosen in combinations(range(strategies), extra)]
    shuffler, line_ups = random.Random(0), []
    for _ in range(MOST_LINE_UPS // strategies):  # too many to play all, so: stretches of shuffled rings
        ring = shuffler.sample(range(strategies), strategies) * 2
        line_ups += [tuple(ring[first : first + players]) for first in range(strategies)]
    return line_ups


def prepare(request: Request) -> Plan:
    rules, by = Rules.of(**request.settings), request["by"]
    with blaming("strategies"):
        entrants = [request.roster.find(spec).entrant(rules) for spec in request["strategies"]]
        labels = [entrant.label for entrant in entrants]
        if repeated := [label for label in labels if labels.count(label) > 1]:
            raise PitstopError(f"{repeated[0]} is entered twice: name each strategy once.")
    with blaming("games"):
        if request["games"] < 2 * rules.season_length:
            raise PitstopError(
                f"A table needs two seasons: raise games to {2 * rules.season_length} or more."
            )
    mixed = mixed_line_ups(len(entrants), rules.players)
    duels = list(permutations(range(len(entrants)), 2))

    def batch_at(line_up: Chairs, purpose: object) -> Batch:
        seated = tuple(entrants[each] for each in line_up)
        return Batch(
            rules,
            seated,
            seed_for(request["seed"], purpose, [each.spec for each in seated]),
            request["games"],
        )

    batches = [batch_at(line_up, mixed[:place].count(line_up)) for place, line_up in enumerate(mixed)]
    batches += [batch_at((one, *[field] * (rules.players - 1)), "field") for one, field in duels]

    def carry_out(runner: Runner) -> Tournament:
        tallies = runner.play(batches)
        played = list(zip(mixed, tallies[: len(mixed)], strict=True))
        alone = dict(zip(duels, tallies[len(mixed) :], strict=True))
        order = sorted(range(len(entrants)), key=lambda each: -(_score(played, each, by) or (0,))[0])
        ranking = tuple(
            Ranked(
                player=player_of(entrants[each]),
                win_rate=_score(played, each, "wins"),
                champion_rate=_score(played, each, "titles"),
                points=_score(played, each, "points"),
                lead=_lead(played, each, behind, by, RISK / math.comb(len(order), 2)),
                against_field=tuple(
                    None if each == field else metrics.entrant_score(alone[each, field], 0, by)
                    for field in order
                ),
            )
            for each, behind in zip(order, [*order[1:], None], strict=True)
        )
        unfinished = pooled_ratio([(tally, {"races": 1, "finished": -1}, {"races": 1}) for tally in tallies])
        return Tournament(
            origin=request.origin(),
            setup=setup_of(rules),
            by=by,
            games=request["games"],
            line_ups=len(mixed),
            ranking=ranking,
            unfinished_rate=estimates.rate(unfinished),
        )

    return Plan(len(batches) * request["games"], carry_out)


def _weights(line_up: Chairs, strategy: int, by: str) -> tuple[Weights, Weights]:
    counter, under = metrics.SCORES[by]
    chairs = [chair for chair, seated in enumerate(line_up) if seated == strategy]
    return {f"{counter}.{chair}": 1 for chair in chairs}, {name: n * len(chairs) for name, n in under.items()}


def _score(played: list[tuple[Chairs, Tally]], strategy: int, by: str) -> Estimate | None:
    parts = [(tally, *_weights(line_up, strategy, by)) for line_up, tally in played if strategy in line_up]
    return metrics.score_interval(pooled_ratio(parts), by)


def _lead(
    played: list[tuple[Chairs, Tally]], ahead: int, behind: int | None, by: str, risk: float
) -> Estimate | None:
    """Both sit equally often, so their difference is one ratio, and their shared tables are allowed for."""
    if behind is None:
        return None
    parts = []
    for line_up, tally in played:
        (gains, under), (losses, _) = _weights(line_up, ahead, by), _weights(line_up, behind, by)
        parts.append((tally, {**gains, **dict.fromkeys(losses, -1)}, under))
    return estimates.mean(pooled_ratio(parts), risk)
