"""The fewest rule changes that meet the targets: searched for, then confirmed on fresh deals."""

from collections.abc import Sequence

from pitstop.plugins.variants import implied_by
from pitstop.studies.common.bench import Bench
from pitstop.studies.common.figures import setup_of
from pitstop.studies.common.ideas import Idea, Search, box_size, single_steps, two_equal_decks
from pitstop.studies.common.request import Plan, Request
from pitstop.studies.common.sweeps import settings_named
from reports.findings.suggest import Lever, Proposal, Suggestion
from reports.findings.trials import Play, PlayFigures, Status
from simulator.errors import PitstopError, blaming
from simulator.execution.runner import Runner
from simulator.rules import SETTINGS, Rules
from simulator.stats.estimates import RISK, difference

# Left alone unless asked for: they pick a whole edition, or only shift what is measured.
_NOT_BY_DEFAULT = ("players", "edition", "decks", "max_turns", "season_length", "dealer", "win_points")
_PROPOSALS = 3
_LEVERS = 4  # for each missed target


def prepare(request: Request) -> Plan:
    base = Rules.of(**request.settings)
    bench = Bench(request, [base])
    most, hold_box = request["changes"], request["hold_box"]
    with blaming("allow"):
        allowed = _allowed(base, request["allow"])
    with blaming("hold_box"):
        if hold_box and not two_equal_decks(base, box_size(base)):
            raise PitstopError("This box does not split into two equal decks: make every count even.")
    steps = [step for step in single_steps(base, allowed, hold_box) if len(step) <= most]
    with blaming("allow"):
        if not steps:
            raise PitstopError("No change is possible: allow more settings (two counts, to hold the box).")
    search = Search(bench, base, steps, most, hold_box)

    def carry_out(runner: Runner) -> Suggestion:
        # A learner screens the present rules as it does the single changes: as it came.
        strong = bench.strong if bench.strong.learns else bench.trials(runner, [(base, "confirm")])[0].strong
        [now] = search.screen(runner, [({}, strong)])
        singles, best = search.explore(runner, now) if now.shortfall(Play.STRONG) else ([], [])
        ideas = _shortlist(
            [idea for idea in best if idea.shortfall(Play.STRONG) < now.shortfall(Play.STRONG)]
        )
        trials = bench.trials(
            runner, [(rules, "confirm") for rules in (base, *(idea.trial.rules for idea in ideas))]
        )
        precise = bench.play(runner, trials)
        changes = [{}, *(idea.changes for idea in ideas)]
        as_it_is, *proposals = (
            Proposal(changes=each, box=box_size(trial.rules), met=_met(figures.strong), trial=figures)
            for each, trial, figures in zip(changes, trials, bench.side_by_side(trials), strict=True)
        )
        proposals.sort(key=lambda each: (-each.met, len(each.changes), -_met(each.trial.casual)))
        missed = [name for name, status in as_it_is.trial.strong.targets.items() if status != Status.HOLDS]
        return Suggestion(
            origin=request.origin(),
            setup=setup_of(base),
            terms=bench.terms(precise),
            hold_box=hold_box,
            most_changes=most,
            allow=tuple(allowed),
            tried=len(search.seen),
            present=as_it_is,
            levers={name: _levers(name, now, singles) for name in missed},
            proposals=tuple(proposals),
        )

    return Plan(
        search.races() + (_PROPOSALS + 1) * bench.races([base]) + _PROPOSALS * bench.adapting([base]),
        carry_out,
    )


def _allowed(base: Rules, names: Sequence[str] | None) -> list[str]:
    if not names:
        return [name for name in SETTINGS if name not in _NOT_BY_DEFAULT]
    if absent := implied_by(names, base.variants):
        raise PitstopError(f"{absent[0].name} is not among these rules: add --variant {absent[0].name}.")
    return list(dict.fromkeys(settings_named(base, names)))


def _met(figures: PlayFigures) -> int:
    return len(figures.having(Status.HOLDS))


def _shortlist(ideas: Sequence[Idea]) -> list[Idea]:
    """The two best, and the best that takes fewer changes. None carries a change that earns nothing."""

    def padded(idea: Idea) -> bool:
        plainer = (other for other in ideas if other.changes.items() < idea.changes.items())
        return any(other.shortfall(Play.STRONG) < idea.shortfall(Play.STRONG) + 0.1 for other in plainer)

    ranked = sorted((idea for idea in ideas if not padded(idea)), key=lambda idea: idea.rank)
    top = ranked[: _PROPOSALS - 1]
    smaller = [idea for idea in ranked if len(idea.changes) < min(len(each.changes) for each in top)]
    return top + (smaller or ranked[len(top) :])[:1]


def _levers(name: str, now: Idea, singles: Sequence[Idea]) -> tuple[Lever, ...]:
    """The single changes that bring a metric nearest its band: one for each setting, and none by luck."""
    best: dict[frozenset[str], Lever] = {}
    matters = now.trial.measures.metrics[name].matters
    for idea in sorted(singles, key=lambda idea: (idea.misses[Play.STRONG][name], idea.rank)):
        change = difference(
            *(each.trial.measure(name, Play.STRONG, RISK / len(singles)) for each in (idea, now))
        )
        miss = idea.misses[Play.STRONG][name]
        if not change or change.low is None or change.high is None or change.low * change.high <= 0:
            continue
        if abs(change.value) >= matters and miss < now.misses[Play.STRONG][name]:
            figure = idea.trial.measure(name, Play.STRONG)
            lever = Lever(changes=idea.changes, figure=figure, change=change, meets=not miss)
            best.setdefault(frozenset(idea.changes), lever)
    return tuple(best.values())[:_LEVERS]
