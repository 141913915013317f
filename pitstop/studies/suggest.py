"""The fewest rule changes that meet the targets: searched for, then confirmed on fresh deals."""

from collections.abc import Sequence

from pitstop.plugins.variants import implied_by
from pitstop.studies.common.bench import Bench, table_sizes
from pitstop.studies.common.box import box_size, refuse_uneven
from pitstop.studies.common.figures import setup_of
from pitstop.studies.common.ideas import Idea, Limits, Search, single_steps
from pitstop.studies.common.request import Plan, Request
from pitstop.studies.common.sweeps import settings_named
from reports.findings.suggest import Lever, Proposal, Suggestion
from reports.findings.trials import Audience, Check, Status
from simulator.errors import PitstopError, blaming
from simulator.execution.runner import Runner
from simulator.rules import SETTINGS, Rules
from simulator.stats.estimates import RISK, difference

# Left alone unless asked for: they pick a whole edition, or only shift what is measured.
_NOT_BY_DEFAULT = ("players", "edition", "decks", "max_turns", "season_length", "dealer", "win_points")
_PROPOSALS = 3
_LEVERS = 4  # for each missed target


def prepare(request: Request) -> Plan:
    bases = [Rules.of(**request.settings, players=players) for players in table_sizes(request)]
    base, bench = bases[0], Bench(request, bases)
    with blaming("allow"):
        allowed = _allowed(base, request["allow"])
    with blaming("may_drop"):
        limits = Limits(request["changes"], request["hold_box"], _droppable(base, request["may_drop"]))
    if limits.hold_box:
        with blaming("hold_box"):
            refuse_uneven(base)
    steps = [step for step in single_steps(base, allowed, limits.hold_box) if len(step) <= limits.most]
    with blaming("allow"):
        if not steps:
            raise PitstopError("No change is possible: allow more settings (two counts, to hold the box).")
    # The search tries the usual table and the two extremes. Proposals are confirmed at every size.
    sizes = [rules.players for rules in bases]
    searched = [rules for rules in bases if rules.players in (sizes[0], min(sizes), max(sizes))]
    search = Search(bench, searched, steps, limits)

    def carry_out(runner: Runner) -> Suggestion:
        # A learner screens the present rules as it does the single changes: as it came.
        strongs = [bench.strong] * len(searched)
        if not bench.strong.learns:
            strongs = [each.strong for each in bench.trials(runner, [(it, "confirm") for it in searched])]
        [now] = search.screen(runner, [({}, strongs)])
        singles, best = search.explore(runner, now) if now.shortfall else ([], [])
        ideas = _shortlist([idea for idea in best if idea.shortfall < now.shortfall])
        changes = [{}, *(idea.changes for idea in ideas)]
        trials = bench.trials(
            runner, [(rules.changed(**each), "confirm") for rules in bases for each in changes]
        )
        terms = bench.terms(bench.play(runner, trials))
        as_it_is, *proposals = (
            Proposal(
                changes=each,
                box=box_size(base.changed(**each)),
                met=len(usual.strong.having(Status.HOLDS)),
                trial=usual,
                other_sizes=tuple(others),
            )
            for each, (usual, *others) in zip(changes, bench.side_by_side(trials, len(changes)), strict=True)
        )
        everyone = terms.checks(Audience.BOTH)
        proposals.sort(
            key=lambda each: (-_met(each, terms.checks()), len(each.changes), -_met(each, everyone))
        )
        missed: dict[str, Check] = {}
        for check in terms.checks():
            if as_it_is.trial.status(check) is not Status.HOLDS:
                missed.setdefault(check.metric, check)
        return Suggestion(
            origin=request.origin(),
            setup=setup_of(base),
            terms=terms,
            hold_box=limits.hold_box,
            most_changes=limits.most,
            allow=tuple(allowed),
            tried=len(search.seen),
            present=as_it_is,
            levers={name: _levers(check, now, singles) for name, check in missed.items()},
            proposals=tuple(proposals),
            may_drop=tuple(limits.may_drop),
        )

    return Plan(
        search.races() + (_PROPOSALS + 1) * bench.races(bases) + _PROPOSALS * bench.adapting(bases), carry_out
    )


def _droppable(base: Rules, names: Sequence[str] | None) -> list[str]:
    found = settings_named(base, names or ())
    if others := [name for name in found if name not in base.box_counts()]:
        raise PitstopError(f"{others[0]} is no kind of card: choose from {', '.join(base.box_counts())}.")
    return found


def _allowed(base: Rules, names: Sequence[str] | None) -> list[str]:
    if not names:
        return [name for name in SETTINGS if name not in _NOT_BY_DEFAULT]
    if absent := implied_by(names, base.variants):
        raise PitstopError(f"{absent[0].name} is not among these rules: add --variant {absent[0].name}.")
    return list(dict.fromkeys(settings_named(base, names)))


def _met(proposal: Proposal, checks: Sequence[Check]) -> int:
    trials = (proposal.trial, *proposal.other_sizes)
    return sum(trial.status(check) is Status.HOLDS for trial in trials for check in checks)


def _shortlist(ideas: Sequence[Idea]) -> list[Idea]:
    """The two best, and the best that takes fewer changes. None carries a change that earns nothing."""

    def padded(idea: Idea) -> bool:
        plainer = (other for other in ideas if other.changes.items() < idea.changes.items())
        return any(other.shortfall < idea.shortfall + 0.1 for other in plainer)

    ranked = sorted((idea for idea in ideas if not padded(idea)), key=lambda idea: idea.rank)
    top = ranked[: _PROPOSALS - 1]
    smaller = [idea for idea in ranked if len(idea.changes) < min(len(each.changes) for each in top)]
    return top + (smaller or ranked[len(top) :])[:1]


def _levers(check: Check, now: Idea, singles: Sequence[Idea]) -> tuple[Lever, ...]:
    """The single changes that bring a metric nearest its band: one for each setting, and none by luck."""
    best: dict[frozenset[str], Lever] = {}
    name, play = check.metric, check.play
    matters = now.trials[0].measures.metrics[name].matters
    for idea in sorted(singles, key=lambda idea: (idea.misses[check][0], idea.rank)):
        change = difference(
            *(each.trials[0].measure(name, play, RISK / len(singles)) for each in (idea, now))
        )
        miss = idea.misses[check][0]
        if not change or change.low is None or change.high is None or change.low * change.high <= 0:
            continue
        if abs(change.value) >= matters and miss < now.misses[check][0]:
            figure = idea.trials[0].measure(name, play)
            lever = Lever(changes=idea.changes, figure=figure, change=change, meets=not miss, play=play)
            best.setdefault(frozenset(idea.changes), lever)
    return tuple(best.values())[:_LEVERS]
