"""The fewest rule changes that meet the targets: searched for, then confirmed on fresh deals."""

from collections.abc import Sequence

from pitstop.options.targets import HOLDS
from pitstop.studies.common.ideas import Idea, Search, box_size, single_steps, two_equal_decks
from pitstop.studies.common.request import Data, Plan, Request, rules_data
from pitstop.studies.common.trial import Bench
from pitstop.studies.compare import side_by_side
from simulator.errors import PitstopError, blaming
from simulator.execution.runner import Runner
from simulator.rules import SETTINGS, Rules
from simulator.stats.estimates import RISK, difference
from simulator.stats.metrics import METRICS

# Left alone unless asked for: they pick a whole edition, or only shift what is measured.
_NOT_BY_DEFAULT = ("players", "edition", "decks", "max_turns", "season_length", "dealer", "win_points")
_PROPOSALS = 3
_LEVERS = 4  # for each missed target


def prepare(request: Request) -> Plan:
    bench, base = Bench(request), Rules.of(**request.settings)
    most, hold_box = request["changes"], request["hold_box"]
    allowed = request["allow"] or [name for name in SETTINGS if name not in _NOT_BY_DEFAULT]
    with blaming("hold_box"):
        if hold_box and not two_equal_decks(base, box_size(base)):
            raise PitstopError("This box does not split into two equal decks: make every count even.")
    steps = [step for step in single_steps(base, allowed, hold_box) if len(step) <= most]
    with blaming("allow"):
        if not steps:
            raise PitstopError("No change is possible: allow more settings (two counts, to hold the box).")
    search = Search(bench, base, steps, most, hold_box)

    def carry_out(runner: Runner) -> Data:
        present = bench.trial(runner, base, "confirm")
        [now] = search.screen(runner, [({}, present.strong)])
        singles, best = search.explore(runner, now) if now.shortfall("strong") else ([], [])
        ideas = _shortlist([idea for idea in best if idea.shortfall("strong") < now.shortfall("strong")])
        trials = [present, *(bench.trial(runner, idea.trial.rules, "confirm") for idea in ideas)]
        bench.play(runner, trials)
        as_it_is, *confirmed = side_by_side(bench, trials)
        proposals = [
            {"changes": idea.changes, "box": box_size(idea.trial.rules), "met": _met(data, "strong"), **data}
            for idea, data in zip(ideas, confirmed, strict=True)
        ]
        proposals.sort(key=lambda each: (-each["met"], len(each["changes"]), -_met(each, "casual")))
        missed = [name for name, status in as_it_is["strong"]["targets"].items() if status != HOLDS]
        return {
            **rules_data(base),
            **bench.data(),
            "hold_box": hold_box,
            "changes": most,
            "allow": list(allowed),
            "tried": len(search.seen),
            "present": {"box": box_size(base), "met": _met(as_it_is, "strong"), **as_it_is},
            "levers": {name: _levers(name, now, singles) for name in missed},
            "proposals": proposals,
        }

    return Plan(
        search.races() + (_PROPOSALS + 1) * bench.races([base]) + _PROPOSALS * bench.retuning, carry_out
    )


def _met(trial: Data, play: str) -> int:
    return sum(status == HOLDS for status in trial[play]["targets"].values())


def _shortlist(ideas: Sequence[Idea]) -> list[Idea]:
    """The two best, and the best that takes fewer changes. None carries a change that earns nothing."""

    def padded(idea: Idea) -> bool:
        plainer = (other for other in ideas if other.changes.items() < idea.changes.items())
        return any(other.shortfall("strong") < idea.shortfall("strong") + 0.1 for other in plainer)

    ranked = sorted((idea for idea in ideas if not padded(idea)), key=lambda idea: idea.rank)
    top = ranked[: _PROPOSALS - 1]
    smaller = [idea for idea in ranked if len(idea.changes) < min(len(each.changes) for each in top)]
    return top + (smaller or ranked[len(top) :])[:1]


def _levers(name: str, now: Idea, singles: Sequence[Idea]) -> list[Data]:
    """The single changes that bring a metric nearest its band: one for each setting, and none by luck."""
    best: dict[frozenset[str], Data] = {}
    for idea in sorted(singles, key=lambda idea: (idea.misses["strong"][name], idea.rank)):
        change = difference(
            *(each.trial.measure(name, "strong", RISK / len(singles)) for each in (idea, now))
        )
        miss = idea.misses["strong"][name]
        if not change or change.low is None or change.high is None or change.low * change.high <= 0:
            continue
        if abs(change.value) >= METRICS[name].matters and miss < now.misses["strong"][name]:
            lever = {"changes": idea.changes, "figure": idea.trial.measure(name, "strong"), "change": change}
            best.setdefault(frozenset(idea.changes), lever | {"meets": not miss})
    return list(best.values())[:_LEVERS]
