"""A player learnt by play, saved for `--strategies` and measured on deals that it never saw."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from pitstop.lab.figures import setup_of
from pitstop.lab.training.challenge import routines_for
from pitstop.lab.training.pool import Pool
from pitstop.lab.training.strong import Need, trained_further
from pitstop.lab.training.tuning import Arena
from pitstop.options.request import Plan, Request
from pitstop.plugins.strategies import NamedStrategy
from reports.studies.improvement import CurvePoint, Lessons
from simulator.errors import PitstopError, for_option
from simulator.execution.batch import key_for, seed_for
from simulator.execution.cache_store import CacheStore
from simulator.execution.runner import Runner
from simulator.values import key_of
from strategies.learner.training import LESSONS_A_RACE, Stage, Training
from strategies.learner.weights import SUFFIX, Weights

_POINTS = 8  # on the learning curve
_CURVE_SHARE = 5  # each point gets this many times fewer races than the final check
_LONGEST_STAGE = 1_000_000  # lessons. An interruption loses only the stage in hand
_BOLD_PACE = 1.0  # from nothing, and under variants, where exploring teaches little at a gentle pace
_GENTLE_PACE = 0.4


def train(request: Request) -> Plan:
    """Learn a player: `train(careful, save="answer.npz")` shows how far `careful` can be exploited."""
    by = request["by"]
    lessons = request["lessons"]
    games = request["games"]
    pool = Pool.read(request, request["against"] or (("self",),))
    rules = pool.rules
    master = request.resolver.find("master").with_knobs(titles=by == "titles")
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
        _GENTLE_PACE if start and not rules.has_new_play else _BOLD_PACE,
        0,
        routines_for(rules),
    )
    # A drawn seed is noted until the work is done, so that the same command goes on after an interruption.
    seed_note = key_for([training.key(), str(request["save"]), str(Path.cwd())], rules, []) + ".seed"
    if request.has_drawn_seed and (unfinished := CacheStore().read(seed_note, int)) is not None:
        request.given["seed"] = unfinished
    seed = request["seed"]
    training = replace(training, seed=seed_for(seed, "train"))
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
        if request.has_drawn_seed:
            CacheStore().write(seed_note, str(seed).encode())
        # A debugger must see the lessons, so then they are not taken from the cache.
        is_debugged = Stage(training, None, 0).interpreted
        keeper = runner if is_debugged else runner.with_store(CacheStore(runner.store))
        snapshots = _weights_at(marks, keeper, training)
        stages = {mark: replace(master, weights=each) for mark, each in zip(marks, snapshots, strict=True)}
        learning = None
        try:
            # A player that is trained to beat given rivals need not hold its own against others.
            if rules.has_new_play and not any(map(any, pool.named)):
                need = Need(master, rules, lessons=request.given.get("lessons"))
                strong = trained_further(runner, need, {mark: stages[mark] for mark in (marks[-3], lessons)})
                learning = strong.learning
                assert learning
                stages[learning.lessons] = _noted_as(strong.strategy, snapshots[-1])
        finally:  # an interruption keeps what has been learnt so far
            trained = stages[max(stages)]
            digest = save(trained)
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
        if request.has_drawn_seed:
            CacheStore().remove(seed_note)
        return Lessons(
            origin=origin,
            setup=setup_of(rules),
            by=by,
            lessons=max(stages),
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
            learning=learning,
        )

    races = 2 * len(pool.line_ups(None)) * games + (_POINTS + 1) * games // _CURVE_SHARE
    return Plan(lessons // LESSONS_A_RACE + races, carry_out)


def _weights_at(marks: Sequence[int], runner: Runner, training: Training) -> list[Weights]:
    """Train, from as far as the store has it, and return the weights after each count of lessons."""
    found = []
    progress = None
    for since, until in pairwise(sorted({*range(0, training.lessons, _LONGEST_STAGE), *marks})):
        with runner.watcher.training():
            [progress] = runner.kept_results([Stage(training, progress, until, since)])
        if until in marks:
            found.append(training.weights(progress))
    return found


def _noted_as(player: NamedStrategy, earlier: Weights) -> NamedStrategy:
    """Further stages leave out the rules that cannot matter to play, but a file tells of those as asked."""
    assert player.weights
    note = earlier.about | {"lessons": player.weights.about["lessons"]}
    return replace(player, weights=Weights.of(player.weights.network(), note))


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
