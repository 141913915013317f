"""A player learnt by play, saved for `--strategies` and measured on deals that it never saw."""

from dataclasses import replace
from pathlib import Path

from pitstop.lab.figures import setup_of
from pitstop.lab.training.adapting import BUDGET, NEW_PLAY_PACE, Practice, routines_for, settle
from pitstop.lab.training.learning import train_all
from pitstop.lab.training.pool import Pool
from pitstop.lab.training.tuning import Arena
from pitstop.options import shared
from pitstop.options.kinds import Place, Repeated, StrategyName
from pitstop.options.request import Plan, Request, study
from pitstop.plugins.strategies import NamedStrategy
from reports.studies.train.findings import CurvePoint, Lessons
from simulator.errors import PitstopError, for_option
from simulator.execution.batch import seed_for
from simulator.execution.runner import Runner
from simulator.values import Integer, Option, key_of
from strategies.learner.training import LESSONS_A_RACE, Training
from strategies.learner.weights import SUFFIX, Weights

_POINTS = 8  # on the learning curve
_CURVE_SHARE = 5  # each point gets this many times fewer races than the final check
_FIRST_PACE, _FURTHER_PACE = 1.0, 0.4


@study(
    Option(
        "against",
        None,
        Repeated(shared.RIVALS),
        "Rivals at one table; one name fills it. Repeat it for a pool. Left out, it is self.",
    ),
    Option("by", "wins", shared.GOALS, "Play for race wins or for season titles."),
    Option("lessons", 1_000_000, Integer(1000, 10**10), "Turns to learn from. Takes 1e6, 1M, 250k."),
    Option("start", "master", StrategyName(), "The weights to start from: master, a file of them, or none."),
    Option("save", None, Place(), "The .npz file for the weights. Left out, it is named after the training."),
    shared.games(100_000, "Races to check it on, at each table.", 1000),
    shared.SEED,
    first="against",
)
def train(request: Request) -> Plan:
    """Learn a player: `train(careful, save="answer.npz")` shows how far `careful` can be exploited."""
    by, lessons, games, seed = request["by"], request["lessons"], request["games"], request["seed"]
    pool = Pool.read(request, request["against"] or (("self",),))
    rules, master = pool.rules, request.resolver.find("master").with_knobs(titles=by == "titles")
    with for_option("start"):
        start = _start(request)
    first = replace(master.untrained(rules), network=start.entrant(rules).network if start else None)
    training = Training(
        rules,
        first,
        tuple(
            tuple(rival.entrant(rules) if rival else None for rival in rivals)
            for rivals in pool.line_ups(None)
        ),
        lessons,
        NEW_PLAY_PACE if rules.has_new_play else _FURTHER_PACE if start else _FIRST_PACE,
        seed_for(seed, "train"),
        routines_for(rules),
    )
    path = request["save"] or request.resolver.folder / Path(f"trained-{training.key()[:8]}{SUFFIX}")
    start_file = Path(start.name) if start and start.file else None
    with for_option("save"):
        request.paths.writes(request.naming("save"), path, (SUFFIX,), updates=start_file)
    origin = request.origin([rules], adapting=["start"])  # now, as it may be saved over its start
    marks = [lessons * point // _POINTS for point in range(1, _POINTS + 1)]

    def save(player: NamedStrategy) -> str:
        assert player.weights
        content = player.weights.noting(command=origin.command).to_bytes()
        request.paths.save_at_once(path, content, keep_old=_holds_other_than(player.weights, path))
        return player.weights.digest

    def carry_out(runner: Runner) -> Lessons:
        [snapshots] = train_all(runner, [training], _POINTS)
        stages = {mark: replace(master, weights=each) for mark, each in zip(marks, snapshots, strict=True)}
        practice = Practice(rules, (stages[lessons],), seed, games, lessons, (stages[marks[-3]],))
        try:
            # A player that is trained to beat given rivals need not hold its own against others.
            if rules.has_new_play and not any(map(any, pool.named)):
                settle(runner, [practice], lessons if "lessons" in request.given else BUDGET * lessons)
        finally:  # an interruption keeps what has been learnt so far
            [trained] = practice.players
            digest = save(trained)
        stages[practice.lessons] = trained
        # Against itself a player always wins a fair share, so there it meets the one that it set out from.
        before = start or request.resolver.find("expert")
        line_ups = list(
            {tuple(each.spec for each in rivals): rivals for rivals in pool.line_ups(before)}.values()
        )
        arena = Arena(runner, rules, line_ups, by)
        checks = [
            replace(arena, line_ups=[rivals]).check(trained, before, games, seed_for(seed, "check", place))
            for place, rivals in enumerate(line_ups)
        ]
        curve = ({0: start} if start else {}) | stages
        scores = arena.scores(list(curve.values()), games // _CURVE_SHARE, seed_for(seed, "curve"))
        return Lessons(
            origin=origin,
            setup=setup_of(rules),
            by=by,
            lessons=practice.lessons,
            games=games,
            file=str(path),
            digest=digest,
            start=start.label if start else None,
            compared_with=before.label,
            pool=tuple(
                tuple(each.label if each else "self" for each in rivals) for rivals in pool.line_ups(None)
            ),
            curve=tuple(map(CurvePoint, curve, scores)),
            checks=tuple(checks),
            learning=practice.learning,
        )

    races = 2 * len(pool.line_ups(None)) * games + (_POINTS + 1) * games // _CURVE_SHARE
    return Plan(lessons // LESSONS_A_RACE + races, carry_out)


def _holds_other_than(weights: Weights, path: Path) -> bool:
    try:
        return Weights.read(path).digest != weights.digest
    except PitstopError:
        return path.exists()


def _start(request: Request) -> NamedStrategy | None:
    given = request["start"]
    if isinstance(given, str) and key_of(given) == "none":
        return None
    found = request.resolver.find(given)
    if not found.learns:
        raise PitstopError(
            f"{found.label} has no weights to start from: give master, a file of weights, or none."
        )
    if found.weights is None and "titles" not in found.knobs and request["by"] == "titles":
        return request.resolver.find("master(titles=true)")
    return found
