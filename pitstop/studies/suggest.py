"""The fewest rule changes that meet the targets: searched for, then confirmed on fresh deals."""

import math
from collections import Counter
from collections.abc import Sequence

from pitstop.lab.candidates.box import refuse_uneven
from pitstop.lab.candidates.search import Candidate, Search, ranked
from pitstop.lab.candidates.steps import Limits
from pitstop.lab.candidates.sweeps import settings_named
from pitstop.lab.figures import setup_of
from pitstop.lab.trials.changes import is_sure
from pitstop.lab.trials.design import TrialDesign, table_sizes
from pitstop.lab.trials.new_cards import add_blanks, add_title_play
from pitstop.lab.trials.summing_up import side_by_side
from pitstop.lab.trials.trial import Trial
from pitstop.options import shared
from pitstop.options.kinds import SettingName
from pitstop.options.request import Plan, Request, study
from pitstop.options.targets import Target
from pitstop.plugins.variants import implied_by
from reports.findings.trials import Audience, Check, PlayLevel, Status
from reports.studies.suggest.findings import Lever, Proposal, Suggestion
from simulator.errors import PitstopError, for_option
from simulator.execution.runner import Runner
from simulator.rules import SETTINGS, Rules
from simulator.stats.estimates import RISK, difference
from simulator.values import Integer, ListOf, Option

_PROPOSALS = 3  # and one fewer where each must be confirmed at several table sizes
_FINALISTS = 6  # that the strong player tries, where a surrogate has searched for it
_MOST_LESSONS = 200_000  # most of what there is to learn; there may be thirty players to train
_WORTH_A_CHANGE = 0.1  # of a candidate's shortfall
_LEVERS = 4  # for each missed target


@study(
    Option("allow", None, ListOf(SettingName(), 100), "Change only these settings."),
    shared.HOLD_BOX,
    Option("changes", 5, Integer(1, 8), "The most settings to change."),
    Option(
        "may_drop", None, ListOf(SettingName(), 100), "Kinds of card that may leave the box, such as starts."
    ),
    shared.SIZES,
    *shared.of_trials(30_000, 120_000),
)
def suggest(request: Request) -> Plan:
    """Search for the fewest changes that meet the targets: `suggest(hold_box=True)`."""
    sizes = table_sizes(request)
    bases = [Rules.of(**request.settings, players=players) for players in sizes]
    base, design = bases[0], TrialDesign(request, bases, _MOST_LESSONS)
    limits = _limits(request, base)
    surrogate = request.resolver.find("expert") if design.strong.learns else None
    # The search tries the usual table and the two extremes. Proposals are confirmed at every size.
    searched = [rules for rules in bases if rules.players in (sizes[0], min(sizes), max(sizes))]
    search = Search(design, searched, limits, surrogate)
    with for_option("allow"):
        if not search.steps:
            raise PitstopError("No change is possible: allow more settings (two counts, to hold the box).")
    wanted = _PROPOSALS - (len(sizes) > 1)

    def carry_out(runner: Runner) -> Suggestion:
        design.fit_casual(runner)
        now = search.present(runner)
        singles, best = search.explore(runner, now) if now.shortfall else ([], [])
        judged_now, *finalists = search.judged(runner, [now, *_shortlist(now, best, _FINALISTS)])
        changes = [{}, *(candidate.changes for candidate in _shortlist(judged_now, finalists, wanted))]
        trials = design.trials(
            runner, [(rules.changed(**each), "confirm") for rules in bases for each in changes]
        )
        terms = design.terms(design.play(runner, trials, lambda: _in_doubt(design, trials, len(changes))))
        at_the_usual_table = trials[: len(changes)]
        if any(name not in SETTINGS for each in changes for name in each):
            add_blanks(design, runner, at_the_usual_table)
        add_title_play(design, runner, at_the_usual_table)
        as_it_is, *proposals = (
            Proposal(
                changes=each,
                box=base.changed(**each).box_size(),
                met=len(usual.strong.having(Status.HOLDS)),
                trial=usual,
                other_sizes=tuple(others),
            )
            for each, (usual, *others) in zip(
                changes, side_by_side(design, trials, len(changes)), strict=True
            )
        )
        checks, everyone = terms.checks(), terms.checks(Audience.BOTH)
        proposals.sort(
            key=lambda it: (_stalls(it), -it.holding(checks), len(it.changes), -it.holding(everyone))
        )
        missed: dict[str, Check] = {}  # under the kind of play that misses it more surely
        for check in sorted(checks, key=lambda check: as_it_is.trial.status(check) is not Status.MISSED):
            if as_it_is.trial.status(check) is not Status.HOLDS:
                missed.setdefault(check.metric, check)
        targets = (each for each in design.targets if each.metric in missed)
        return Suggestion(
            origin=request.origin(bases, design.adapting_options),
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
            screened_by=surrogate.label if surrogate else None,
        )

    return Plan(search.races() + (wanted + 1) * design.races(bases), carry_out)


def _limits(request: Request, base: Rules) -> Limits:
    with for_option("allow"):
        allowed = _allowed(base, request["allow"])
    with for_option("may_drop"):
        may_drop = _droppable(base, request["may_drop"])
    if may_drop and not {*may_drop} & {*allowed}:
        request.reject_unused("may_drop", f"allow does not let {may_drop[0]} change")
    if request["hold_box"]:
        with for_option("hold_box"):
            refuse_uneven(base)
    return Limits(base, allowed, request["changes"], request["hold_box"], may_drop)


def _droppable(base: Rules, names: Sequence[str] | None) -> list[str]:
    found = settings_named(base, names or ())
    if others := [name for name in found if name not in base.box_counts()]:
        raise PitstopError(f"{others[0]} is no kind of card: choose from {', '.join(base.box_counts())}.")
    return found


def _allowed(base: Rules, names: Sequence[str] | None) -> list[str]:
    if not names:
        return [name for name, each in SETTINGS.items() if each.searched]
    if absent := implied_by(names, base.variants):
        raise PitstopError(f"{absent[0].name} is not among these rules: add --variant {absent[0].name}.")
    return list(dict.fromkeys(settings_named(base, names)))


def _stalls(proposal: Proposal) -> bool:
    return any(each.under(play).stalls for each in proposal.trials for play in PlayLevel)


def _shortlist(now: Candidate, candidates: Sequence[Candidate], count: int) -> list[Candidate]:
    """The best, a third of them with fewer changes than the rest. None has a change that earns nothing."""

    def padded(candidate: Candidate) -> bool:
        plainer = (other for other in (now, *candidates) if other.changes.items() < candidate.changes.items())
        worth = _WORTH_A_CHANGE / len(candidate.trials)
        return any(other.shortfall < candidate.shortfall + worth for other in plainer)

    best = ranked(
        [candidate for candidate in candidates if not padded(candidate) and not candidate.trials[0].broken]
    )
    top = best[: count - math.ceil(count / 3)]
    rest = sorted(
        best[len(top) :], key=lambda candidate: len(candidate.changes) >= min(len(it.changes) for it in top)
    )
    return (top + rest)[:count]


def _in_doubt(design: TrialDesign, trials: Sequence[Trial], rule_sets: int) -> list[tuple[Trial, Check]]:
    """The unclear targets of the rule sets that may yet prove to meet the most."""
    groups = [trials[place::rule_sets] for place in range(rule_sets)]
    counts = [
        Counter(each for it in group for each in design.statuses(it, len(trials)).values())
        for group in groups
    ]
    to_beat = max(count[Status.HOLDS] for count in counts)
    leader = next(count for count in counts if count[Status.HOLDS] == to_beat)
    return [
        doubt
        for group, count in zip(groups, counts, strict=True)
        if count is leader or count[Status.HOLDS] + count[Status.UNCLEAR] > to_beat
        for doubt in design.unclear(group, len(trials))
    ]


def _levers(target: Target, check: Check, now: Candidate, singles: Sequence[Candidate]) -> tuple[Lever, ...]:
    """The single changes that bring a metric nearest its band: one for each setting, and none by luck."""
    best: dict[frozenset[str], Lever] = {}
    name, play = check.metric, check.play
    for candidate in sorted(singles, key=lambda candidate: (candidate.misses[check][0], candidate.rank)):
        after, before = (each.trials[0].measure(name, play, RISK / len(singles)) for each in (candidate, now))
        change, miss = difference(after, before), candidate.misses[check][0]
        if change and is_sure(target, before, after) and miss < now.misses[check][0]:
            figure = candidate.trials[0].measure(name, play)
            meets = not miss and target.status(figure) is Status.HOLDS
            lever = Lever(changes=candidate.changes, figure=figure, change=change, meets=meets, play=play)
            best.setdefault(frozenset(candidate.changes), lever)
    return tuple(best.values())[:_LEVERS]
