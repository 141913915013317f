"""A strategy's costliest habits: by master's estimate, and then by play."""

import functools
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pitstop.lab.figures import player_of, setup_of
from pitstop.lab.training.judge import JudgePlan, judgements_of, weights_of
from pitstop.lab.training.pool import Pool
from pitstop.options.request import Plan, Request
from reports.studies.review import Example, Habit, Review
from simulator.execution.batch import Batch, Learnt, seed_for
from simulator.execution.runner import Runner
from simulator.execution.tasks import KeptTask
from simulator.stats import estimates
from simulator.stats.estimates import RISK, Estimate, ratio
from simulator.values import command_line
from strategies.coaching import Fixing, Judging, Notes, Watching
from strategies.learner.coach import WIN
from strategies.learner.flaws import Flaw

_RACES_A_TASK = 2000  # about a tenth of a second
_PER_RACE = {"races": 1}


def review(request: Request) -> Plan:
    """Name a strategy's costliest habits: `review(careful, players=2).habits`."""
    games, checks = request["games"], request["checks"]
    pool = Pool.read(request, [request["against"]])
    pupil = request.strategy("strategy")
    rules, [rivals] = pool.rules, pool.line_ups(pupil)
    batch = Batch(rules, tuple(each.entrant(rules) for each in (pupil, *rivals)), request["seed"], games)
    judge_plan = JudgePlan.read(request, rules)
    flags = ["--review", *(["--judge", judge_plan.player.spec] if request["judge"] else [])]

    def carry_out(runner: Runner) -> Review:
        entrant, about_judge = judge_plan.ready(runner)
        judge = weights_of(entrant)
        notes = _notes(runner, batch, lambda chunk: Watching(chunk, judge))
        seen = notes.tally
        flaws = sorted(notes.examples, key=lambda flaw: (-seen[f"cost.{flaw}"], flaw))
        gains = _gains(runner, batch, judge, [flaw for flaw in flaws if flaw != Flaw.OTHER.name][:checks])
        flaws.sort(key=lambda flaw: (flaw not in gains, -gains[flaw].value if flaw in gains else 0))
        habits = (
            Habit(
                name=flaw.lower(),
                times=estimates.mean(ratio(seen, {f"times.{flaw}": 1}, _PER_RACE)),
                cost=estimates.mean(ratio(seen, {f"cost.{flaw}": 1}, {"races": WIN})),
                gain=gains.get(flaw),
                example=replace(example, command=f"{example.command} {command_line(flags)}"),
            )
            for flaw, example in zip(flaws, _examples(runner, batch, judge, notes, flaws), strict=True)
        )
        return Review(
            origin=request.origin([rules]),
            setup=setup_of(rules),
            player=player_of(batch.entrants[0]),
            against=tuple(map(player_of, batch.entrants[1:])),
            judge=about_judge,
            games=games,
            win_rate=estimates.rate(ratio(seen, {"wins": 1}, _PER_RACE)),
            turns=estimates.mean(ratio(seen, {"turns": 1}, _PER_RACE)),
            unfinished_rate=estimates.unfinished_rate([seen]),
            habits=tuple(habits),
        )

    return Plan(judge_plan.races + games * (2 + checks if checks else 1), carry_out)


def _gains(runner: Runner, batch: Batch, judge: Learnt, flaws: Sequence[str]) -> dict[str, Estimate]:
    """On fresh deals, since the flaws were picked for how they looked on the first."""
    if not flaws:
        return {}
    fresh, fixed = replace(batch, seed=seed_for(batch.seed, "check")), [Flaw[flaw] for flaw in flaws]
    tally = _notes(runner, fresh, lambda chunk: Fixing(chunk, judge, fixed)).tally
    leads = {flaw: ratio(tally, {f"wins.{flaw}": 1, "wins": -1}, _PER_RACE) for flaw in flaws}
    return {flaw: gain for flaw, lead in leads.items() if (gain := estimates.mean(lead, RISK / len(flaws)))}


def _notes(runner: Runner, batch: Batch, task: Callable[[Batch], KeptTask[Notes]]) -> Notes:
    """Cut the batch into tasks, and add up their notes."""
    size = _RACES_A_TASK // batch.rules.season_length * batch.rules.season_length
    firsts = range(0, batch.games, size)
    tasks = [task(replace(batch, first=first, games=min(size, batch.games - first))) for first in firsts]
    return functools.reduce(operator.add, runner.kept_results(tasks))


def _examples(
    runner: Runner, batch: Batch, judge: Learnt, notes: Notes, flaws: Sequence[str]
) -> Iterator[Example]:
    places = [notes.examples[flaw][1:] for flaw in flaws]
    races = runner.run([Judging(batch, race, judge) for race, _ in places])
    for flaw, (race, number), (replay, records) in zip(flaws, places, races, strict=True):
        turn, last = replay.turns[number - 1], replay.turns[number - 2] if number > 1 else None
        [judgement] = judgements_of(records[number - 1 : number], [turn], batch.rules)
        yield Example(
            game=race + 1,
            number=number,
            track=last.tracks[turn.seat - 1] if last else int(batch.rules.free_start),
            in_pit=bool(last and turn.seat in last.seats_in_pit),
            turn=turn,
            mistake=next(each for each in judgement.mistakes if each.habit == flaw.lower()),
            command=batch.replay_command(race),
        )
