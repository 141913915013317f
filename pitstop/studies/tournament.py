"""Every strategy against every other, at mixed tables and alone against a field."""

import math
from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise, permutations

from pitstop.lab.figures import player_of, setup_of
from pitstop.options.request import Plan, Request
from pitstop.options.studies import USUAL_ENTRANTS
from pitstop.plugins.strategies import NamedStrategy, rules_for
from reports.studies.tournament import Ranked, Tournament
from simulator.errors import PitstopError, for_option
from simulator.execution.batch import Batch, Entrant, seed_for
from simulator.execution.runner import Runner
from simulator.kernel.counters import TITLE
from simulator.rules import Rules
from simulator.stats import estimates, metrics
from simulator.stats.estimates import RISK, Estimate, Part, Ratio, Weights
from simulator.stats.tally import Tally

MOST_LINE_UPS = 500
_RACES_AT_FIRST = 2_000_000  # over all the tables, unless each would then get too few, or needlessly many
_FEWEST_AT_A_TABLE = 10_000
_MOST_AT_A_TABLE = 50_000
_LEVEL = 0.005  # a lead that is surely smaller is not worth more races
Chairs = tuple[int, ...]  # the strategy in each chair
Played = list[tuple[Chairs, Tally]]


def mixed_line_ups(strategies: int, players: int, seed: int) -> list[list[Chairs]]:
    """Groups of line-ups, in each of which every strategy sits equally often.

    If there are few enough, one group holds them all. Otherwise each is a random draw: the stretches of
    a shuffled ring. The kernel shuffles seats and neighbours.
    """
    rounds, extra = divmod(players, strategies)
    if math.comb(strategies, extra) <= MOST_LINE_UPS:
        everyone = tuple(range(strategies)) * rounds
        return [[everyone + chosen for chosen in combinations(range(strategies), extra)]]
    rings = [_shuffled(strategies, seed_for(seed, ring)) * 2 for ring in range(MOST_LINE_UPS // strategies)]
    return [[tuple(ring[first : first + players]) for first in range(strategies)] for ring in rings]


def _shuffled(count: int, seed: int) -> list[int]:
    """Shuffle by a hash, since Python does not promise `random`'s shuffles from version to version."""
    return sorted(range(count), key=lambda number: seed_for(seed, number))


def _name_in_seeds(strategy: NamedStrategy) -> str:
    """Name a strategy without its file, so that the figures do not depend on where that is."""
    if strategy.file:
        return replace(strategy, name=strategy.weights.digest if strategy.weights else "master").spec
    return strategy.spec if strategy.built_in else replace(strategy, name=strategy.code.name).spec


def _entrants(request: Request, rules: Rules) -> list[tuple[str, Entrant]]:
    """Each entrant with its name in seeds, sorted so that the order in which they came changes nothing."""
    strategies = [request.resolver.find(spec) for spec in request["strategies"]]
    labels = [strategy.label for strategy in strategies]
    if repeated := [label for label in labels if labels.count(label) > 1]:
        raise PitstopError(f"{repeated[0]} is entered twice: name each strategy once.")
    named = [(_name_in_seeds(strategy), strategy.entrant(rules)) for strategy in strategies]
    usual = {name: place for place, name in enumerate(USUAL_ENTRANTS)}
    return sorted(named, key=lambda pair: (usual.get(pair[0], len(usual)), pair[0], pair[1].label))


def tournament(request: Request) -> Plan:
    """Rank strategies: `tournament([careful, "expert", "sprinter"], by="titles")`."""
    rules = rules_for(None, request.settings)
    by, seed = request["by"], request["seed"]
    with for_option("strategies"):
        names, entrants = zip(*_entrants(request, rules), strict=True)
    groups = mixed_line_ups(len(entrants), rules.players, seed_for(seed, "line-ups"))
    duels = list(permutations(range(len(entrants)), 2))
    with for_option("games"):
        looks = _looks(request["games"], sum(map(len, groups)) + len(duels), rules.season_length)
    games = looks[0]
    lead_risk = RISK / math.comb(len(entrants), 2) / len(looks)
    met: Counter[tuple[str, ...]] = Counter()

    def batch_at(line_up: Chairs, duel: bool = False) -> Batch:
        seated = tuple(entrants[each] for each in line_up)
        specs = tuple(names[chair] for chair in line_up)
        if duel:
            return Batch(rules, seated, seed_for(seed, "field", specs), games)
        # The same strategies may meet again, also under other names, and then need deals of their own.
        met[specs] += 1
        return Batch(rules, seated, seed_for(seed, met[specs] - 1, specs), games)

    mixed = [batch_at(line_up) for group in groups for line_up in group]
    alone = [batch_at((one, *[field] * (rules.players - 1)), duel=True) for one, field in duels]

    def ranking_from(tallies: list[Tally], against: dict[tuple[int, int], Tally]) -> tuple[Ranked, ...]:
        in_turn = iter(tallies)
        played = [[(line_up, next(in_turn)) for line_up in group] for group in groups]
        scores = [
            {goal: _score(played, each, goal) for goal in metrics.SCORES} for each in range(len(entrants))
        ]
        values = [score.value if (score := each[by]) else 0.0 for each in scores]
        order = sorted(range(len(entrants)), key=lambda each: -values[each])
        return tuple(
            Ranked(
                player=player_of(entrants[each]),
                win_rate=scores[each]["wins"],
                champion_rate=scores[each]["titles"],
                points=scores[each]["points"],
                lead=None if behind is None else _lead(played, each, behind, by, lead_risk),
                against_field=tuple(
                    None if each == field else metrics.entrant_score(against[each, field], 0, by)
                    for field in order
                ),
            )
            for each, behind in zip(order, [*order[1:], None], strict=True)
        )

    def carry_out(runner: Runner) -> Tournament:
        first = runner.play(mixed + alone)
        tallies = first[: len(mixed)]
        against = dict(zip(duels, first[len(mixed) :], strict=True))
        ranking = ranking_from(tallies, against)
        for done, wanted in pairwise(looks):  # every mixed table, so that all still sit equally often
            if not any(_is_in_doubt(ranked.lead) for ranked in ranking):
                break
            runner.watcher.foresee(len(mixed) * (wanted - done))
            more = runner.play([replace(batch, first=done, games=wanted - done) for batch in mixed])
            tallies = [old + new for old, new in zip(tallies, more, strict=True)]
            ranking = ranking_from(tallies, against)
        return Tournament(
            origin=request.origin([rules]),
            setup=setup_of(rules),
            by=by,
            games=tallies[0]["races"],
            duel_games=games if tallies[0]["races"] > games else None,
            line_ups=len(mixed),
            sampled=len(groups) > 1,
            ranking=ranking,
            unfinished_rate=estimates.unfinished_rate([*tallies, *against.values()]),
        )

    return Plan((len(mixed) + len(alone)) * games, carry_out)


def _looks(games: int | None, tables: int, season: int) -> list[int]:
    """List the races at a table after each look. They double while the ranking is in doubt."""
    if games and games < 2 * season:
        raise PitstopError(f"A table needs two seasons: raise games to {2 * season} or more.")
    if games:
        return [games]
    races = min(max(_RACES_AT_FIRST // tables // 1000 * 1000, _FEWEST_AT_A_TABLE), _MOST_AT_A_TABLE)
    looks = [races // season * season]
    while 2 * looks[-1] <= _MOST_AT_A_TABLE:
        looks.append(2 * looks[-1])
    return looks


def _is_in_doubt(lead: Estimate | None) -> bool:
    return lead is not None and (lead.low or 0.0) <= 0 and (lead.high or 0.0) > _LEVEL


def _weights(line_up: Chairs, strategy: int, by: str) -> tuple[Weights, Weights]:
    counter, under = metrics.SCORES[by]
    chairs = [chair for chair, seated in enumerate(line_up) if seated == strategy]
    return {f"{counter}.{chair}": 1 for chair in chairs}, {name: n * len(chairs) for name, n in under.items()}


def _ratio(groups: list[list[Part]]) -> Ratio | None:
    return estimates.pooled_ratio(groups[0]) if len(groups) == 1 else estimates.clustered_ratio(groups)


def _best_possible(group: Played, strategy: int) -> float:
    """A strategy that fills two chairs can win only half of the races that it sits in."""
    chairs = [line_up.count(strategy) for line_up, _ in group if strategy in line_up]
    return len(chairs) / sum(chairs)


def _unit(by: str) -> int:
    return TITLE if by == "titles" else 1


def _score(played: list[Played], strategy: int, by: str) -> Estimate | None:
    figure = _ratio(
        [
            [(tally, *_weights(line_up, strategy, by)) for line_up, tally in group if strategy in line_up]
            for group in played
        ]
    )
    if by == "points":
        return estimates.mean(figure)
    return estimates.bounded(figure, 0, _best_possible(played[0], strategy), RISK, _unit(by))


def _lead(played: list[Played], ahead: int, behind: int, by: str, risk: float) -> Estimate | None:
    """Both sit equally often, so their difference is one ratio, and their shared tables are allowed for."""

    def part(line_up: Chairs, tally: Tally) -> Part:
        (gains, under), (losses, _) = _weights(line_up, ahead, by), _weights(line_up, behind, by)
        return tally, {**gains, **dict.fromkeys(losses, -1)}, under

    figure = _ratio([[part(*each) for each in group] for group in played])
    most = _best_possible(played[0], ahead)
    return estimates.bounded(figure, -most, most, risk, _unit(by))
