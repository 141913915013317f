"""Better knobs for one strategy, confirmed on deals that the search never saw."""

from dataclasses import replace
from typing import Any

from pitstop.lab.figures import player_of, setup_of
from pitstop.lab.training.pool import Pool
from pitstop.lab.training.tuning import Arena, prune, search, tunable
from pitstop.options.request import Plan, Request
from pitstop.plugins.strategies import NamedStrategy
from reports.studies.improvement import Tuning
from simulator.errors import PitstopError, did_you_mean, for_option
from simulator.execution.batch import seed_for
from simulator.execution.runner import Runner
from simulator.values import key_of

SELF_PLAY_ROUNDS = 3
_NOT_WORTH_A_KNOB = 0.001  # of win rate


def tune(request: Request) -> Plan:
    """Find better knobs: `tune(careful, against=["expert", "self"])`. Each item of `against` is a line-up."""
    start = request.strategy("strategy")
    with for_option("knobs" if request["knobs"] else "strategy"):
        names = _knob_names(start, request["knobs"])
    pool = Pool.read(request, request["against"] or ((("self",),) if request["rounds"] else (("expert",),)))
    rules, self_play, tables = pool.rules, pool.has_self_play, len(pool.named)
    with for_option("rounds"):
        if request["rounds"] and not self_play:
            raise PitstopError("Rounds are for self-play: add --against self, or leave out --rounds.")
    rounds = request["rounds"] or (SELF_PLAY_ROUNDS if self_play else 1)
    games, seed, check_games = request["games"], request["seed"], max(request["games"] // 40, 1000)

    def carry_out(runner: Runner) -> Tuning:
        tuned = start
        for round_ in range(rounds):
            arena = Arena(runner, rules, pool.line_ups(tuned), request["by"])
            tuned = search(
                arena,
                tuned,
                names,
                games * 7 // 8 // rounds,
                seed_for(seed, round_),
                0.15 / (1 + round_) ** 0.5,
            )
        slack = _NOT_WORTH_A_KNOB * (rules.win_points if request["by"] == "points" else 1)
        tuned = prune(arena, tuned, start, games // 8 // len(names), seed_for(seed, "pare"), slack)
        tuned = replace(tuned, label=f"tuned {start.label}")
        # Both meet the same rivals: where those are "self", the strategy as it came.
        arena = Arena(runner, rules, pool.line_ups(start), request["by"])
        checks = [replace(arena, line_ups=[line_up]) for line_up in arena.line_ups] if tables > 1 else []
        return Tuning(
            origin=request.origin([rules]),
            setup=setup_of(rules),
            by=request["by"],
            games=games,
            check_games=check_games,
            rounds=rounds,
            knobs=tuple(names),
            start=player_of(start.entrant(rules)),
            tuned=player_of(tuned.entrant(rules)),
            overall=arena.check(tuned, start, check_games, seed_for(seed, "check")),
            by_line_up=tuple(
                each.check(tuned, start, check_games // tables, seed_for(seed, "check", place))
                for place, each in enumerate(checks)
            ),
        )

    return Plan(games + 2 * check_games * min(tables, 2), carry_out)


def _knob_names(player: NamedStrategy, wanted: Any) -> list[str]:
    known = {key_of(name): name for name in player.code.knobs}
    for name in wanted or ():
        if key_of(name) not in known:
            raise PitstopError(f"{player.label} has no knob '{name}'. {did_you_mean(name, known)}")
    names = list(dict.fromkeys(known[key_of(name)] for name in wanted)) if wanted else tunable(player)
    if not names:
        raise PitstopError(
            f"{player.label} has no knobs to tune. Try planner, or declare some with pitstop.knob."
        )
    return names
