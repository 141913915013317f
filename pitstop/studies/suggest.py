"""The fewest rule changes that meet the targets: searched for, then confirmed on fresh deals."""

import math
from collections import Counter
from collections.abc import Sequence

from pitstop.options.targets import Target
from pitstop.plugins.variants import implied_by
from pitstop.studies.common.bench import Bench, table_sizes
from pitstop.studies.common.box import box_size, refuse_uneven
from pitstop.studies.common.figures import setup_of
from pitstop.studies.common.ideas import Idea, Search, ranked
from pitstop.studies.common.request import Plan, Request
from pitstop.studies.common.shifts import is_sure
from pitstop.studies.common.steps import Limits
from pitstop.studies.common.summing_up import side_by_side
from pitstop.studies.common.sweeps import settings_named
from pitstop.studies.common.trial import Trial
from reports.findings.suggest import Lever, Proposal, Suggestion
from reports.findings.trials import Audience, Check, Play, Status
from simulator.errors import PitstopError, blaming
from simulator.execution.runner import Runner
from simulator.rules import SETTINGS, Rules
from simulator.stats.estimates import RISK, difference

# Left alone unless asked for: they pick a whole edition, or only shift what is measured.
_NOT_BY_DEFAULT = ("players", "edition", "decks", "max_turns", "season_length", "dealer", "win_points")
_PROPOSALS = 3  # and one fewer where each must be confirmed at several table sizes
_FINALISTS = 6  # that the strong player tries, where a scout has searched for it
_MOST_LESSONS = 200_000  # most of what there is to learn; there may be thirty players to train
_WORTH_A_CHANGE = 0.1  # of an idea's shortfall
_LEVERS = 4  # for each missed target


def prepare(request: Request) -> Plan:
    sizes = table_sizes(request)
    bases = [Rules.of(**request.settings, players=players) for players in sizes]
    base, bench = bases[0], Bench(request, bases, _MOST_LESSONS)
    limits = _limits(request, base)
    scout = request.roster.find("expert") if bench.strong.learns else None
    # The search tries the usual table and the two extremes. Proposals are confirmed at every size.
    searched = [rules for rules in bases if rules.players in (sizes[0], min(sizes), max(sizes))]
    search = Search(bench, searched, limits, scout)
    with blaming("allow"):
        if not search.steps:
            raise PitstopError("No change is possible: allow more settings (two counts, to hold the box).")
    wanted = _PROPOSALS - (len(sizes) > 1)

    def carry_out(runner: Runner) -> Suggestion:
        now = search.present(runner)
        singles, best = search.explore(runner, now) if now.shortfall else ([], [])
        judged_now, *finalists = search.judged(runner, [now, *_shortlist(now, best, _FINALISTS)])
        changes = [{}, *(idea.changes for idea in _shortlist(judged_now, finalists, wanted))]
        trials = bench.trials(
            runner, [(rules.changed(**each), "confirm") for rules in bases for each in changes]
        )
        terms = bench.terms(bench.play(runner, trials, lambda: _in_doubt(bench, trials, len(changes))))
        as_it_is, *proposals = (
            Proposal(
                changes=each,
                box=box_size(base.changed(**each)),
                met=len(usual.strong.having(Status.HOLDS)),
                trial=usual,
                other_sizes=tuple(others),
            )
            for each, (usual, *others) in zip(changes, side_by_side(bench, trials, len(changes)), strict=True)
        )
        checks, everyone = terms.checks(), terms.checks(Audience.BOTH)
        proposals.sort(
            key=lambda it: (_stalls(it), -it.holding(checks), len(it.changes), -it.holding(everyone))
        )
        missed: dict[str, Check] = {}  # under the kind of play that misses it more surely
        for check in sorted(checks, key=lambda check: as_it_is.trial.status(check) is not Status.MISSED):
            if as_it_is.trial.status(check) is not Status.HOLDS:
                missed.setdefault(check.metric, check)
        targets = (each for each in bench.targets if each.metric in missed)
        return Suggestion(
            origin=request.origin(),
            setup=setup_of(base),
            terms=terms,
            hold_box=limits.hold_box,
            most_changes=limits.most,
            allow=tuple(limits.allowed),
            tried=search.tried,
            present=as_it_is,
            levers={each.metric: _levers(each, missed[each.metric], now, singles) for each in targets},
            proposals=tuple(proposals),
            may_drop=tuple(limits.may_drop),
            screened_by=scout.label if scout else None,
        )

    return Plan(search.races() + (wanted + 1) * bench.races(bases), carry_out)


def _limits(request: Request, base: Rules) -> Limits:
    with blaming("allow"):
        allowed = _allowed(base, request["allow"])
    with blaming("may_drop"):
        may_drop = _droppable(base, request["may_drop"])
    if may_drop and not {*may_drop} & {*allowed}:
        request.refuse_idle("may_drop", f"allow does not let {may_drop[0]} change")
    if request["hold_box"]:
        with blaming("hold_box"):
            refuse_uneven(base)
    return Limits(base, allowed, request["changes"], request["hold_box"], may_drop)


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


def _stalls(proposal: Proposal) -> bool:
    return any(each.under(play).stalls for each in (proposal.trial, *proposal.other_sizes) for play in Play)


def _shortlist(now: Idea, ideas: Sequence[Idea], count: int) -> list[Idea]:
    """The best, a third of them with fewer changes than the rest. None has a change that earns nothing."""

    def padded(idea: Idea) -> bool:
        plainer = (other for other in (now, *ideas) if other.changes.items() < idea.changes.items())
        worth = _WORTH_A_CHANGE / len(idea.trials)
        return any(other.shortfall < idea.shortfall + worth for other in plainer)

    best = ranked([idea for idea in ideas if not padded(idea) and not idea.trials[0].broken])
    top = best[: count - math.ceil(count / 3)]
    rest = sorted(best[len(top) :], key=lambda idea: len(idea.changes) >= min(len(it.changes) for it in top))
    return (top + rest)[:count]


def _in_doubt(bench: Bench, trials: Sequence[Trial], rule_sets: int) -> list[tuple[Trial, Check]]:
    """The unclear targets of the rule sets that may yet prove to meet the most."""
    groups = [trials[place::rule_sets] for place in range(rule_sets)]
    counts = [
        Counter(each for it in group for each in bench.statuses(it, len(trials)).values()) for group in groups
    ]
    to_beat = max(count[Status.HOLDS] for count in counts)
    leader = next(count for count in counts if count[Status.HOLDS] == to_beat)
    return [
        doubt
        for group, count in zip(groups, counts, strict=True)
        if count is leader or count[Status.HOLDS] + count[Status.UNCLEAR] > to_beat
        for doubt in bench.unclear(group, len(trials))
    ]


def _levers(target: Target, check: Check, now: Idea, singles: Sequence[Idea]) -> tuple[Lever, ...]:
    """The single changes that bring a metric nearest its band: one for each setting, and none by luck."""
    best: dict[frozenset[str], Lever] = {}
    name, play = check.metric, check.play
    for idea in sorted(singles, key=lambda idea: (idea.misses[check][0], idea.rank)):
        after, before = (each.trials[0].measure(name, play, RISK / len(singles)) for each in (idea, now))
        change, miss = difference(after, before), idea.misses[check][0]
        if change and is_sure(target, before, after) and miss < now.misses[check][0]:
            figure = idea.trials[0].measure(name, play)
            meets = not miss and target.status(figure) is Status.HOLDS
            lever = Lever(changes=idea.changes, figure=figure, change=change, meets=meets, play=play)
            best.setdefault(frozenset(idea.changes), lever)
    return tuple(best.values())[:_LEVERS]
