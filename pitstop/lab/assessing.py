"""The one loop of `balance`, `compare` and `suggest`: play, judge, and go on wherever there is doubt."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pitstop.lab.training.strong import Need, races_to_train
from pitstop.lab.trials.design import Design
from pitstop.lab.trials.trial import Trial
from pitstop.lab.trials.trials import Candidate, Trials, needs_of
from pitstop.lab.verdicts.changes import with_changes
from pitstop.lab.verdicts.hinge import hinge_of
from pitstop.lab.verdicts.verdict import MOST_OF_THE_GAIN, decide, rests_on
from reports.findings.common import Findings
from reports.findings.evidence import Doubt, Evidence
from reports.findings.groups import STYLES, Group
from reports.findings.verdicts import Assessment, Verdict, VerdictKind
from simulator.execution.runner import Runner

_ROUGH_SHARE = 1 / 4  # of `games`: for a value that the answer does not speak of, or a metric with no target
_SHARE_ONCE_DECIDED = 1 / 8  # of `most_games`: for a doubt that cannot overturn the verdict

SumUp = Callable[..., Assessment]  # takes the evidence and the verdict, by keyword


def assess(
    runner: Runner,
    design: Design,
    candidates: Sequence[Candidate],
    sum_up: SumUp,
    is_sweep: bool = False,
    enough: float = MOST_OF_THE_GAIN,
) -> Assessment:
    """Judge some rule sets, of which the first is the present one.

    An answer speaks of only a few of a sweep's values, so only those get trained players and all their races.
    A smaller change is preferred if it gets `enough` of the greatest gain.
    """
    trials = Trials(design, runner)
    effort = design.effort
    by_name = {candidate.name: candidate for candidate in candidates}
    to_train = list(candidates[:1] if is_sweep and not design.players.lessons else candidates)

    def conclude(tried: Sequence[Candidate], in_full: bool) -> tuple[Evidence, Verdict]:
        evidence = with_changes(trials.evidence(tried, in_full))
        return evidence, decide(evidence, enough)

    def show_progress() -> None:
        if runner.watcher.wants_look():
            evidence, verdict = conclude(candidates, in_full=True)
            offer_look(runner, sum_up(evidence=evidence, verdict=verdict))
            likely = [*to_train, *(by_name[name] for name in rests_on(evidence, verdict))]
            runner.watcher.foresee(_races_ahead(trials, likely))

    is_uneven = is_sweep and effort.plays_on and not effort.precision
    trials.want(trials.of(candidates), int(effort.games * (_ROUGH_SHARE if is_uneven else 1)))
    trials.compile_for(trials.of(candidates))
    for players in design.sizes if runner.watcher.wants_look() else ():  # the usual table first
        at_this_size = [group for group in design.groups if group.players == players]
        trials.play_next(trials.of(candidates, at_this_size))
        show_progress()
    while True:
        trials.want(trials.of(to_train), effort.games)
        ready = [trial for trial in trials.of(to_train) if not trial.player.rough]
        if ready != trials.of(to_train) and runner.watcher.wants_look():  # training takes far longer
            trials.play(ready)
            show_progress()
        trials.train(trials.of(to_train))
        trials.play()
        evidence, verdict = conclude(candidates, in_full=False)
        untrained = [by_name[name] for name in rests_on(evidence, verdict) if by_name[name] not in to_train]
        races = _races_for_doubts(trials, by_name, verdict)
        # Races cost less than lessons, so they come first while the verdict is open.
        if races and (verdict.kind is VerdictKind.UNDECIDED or not untrained):
            for trial, line_up, count in races:
                trial.want(line_up, count)
        elif untrained:
            to_train += untrained
        else:
            break
        show_progress()
    named = (candidates[0].name, verdict.subject) if is_sweep else by_name
    blanks = _play_the_rest(trials, [candidate for candidate in candidates if candidate.name in named])
    evidence, verdict = conclude([*candidates, *blanks], in_full=True)
    evidence = replace(evidence, precision_reached=not any(_too_wide(trials, candidates)))
    hinge = hinge_of(evidence, verdict.advised, enough) if verdict.advised else None
    return sum_up(evidence=evidence, verdict=replace(verdict, hinge=hinge))


def races_for(design: Design, candidates: Sequence[Candidate], is_sweep: bool = False) -> int:
    """Estimate the work of `assess`, as a number of races."""
    effort = design.effort
    games = max(effort.games, int(2 / effort.precision**2) if effort.precision else 0)
    playable = [candidate for candidate in candidates if candidate.rules]
    in_full = playable[:3] if is_sweep else playable
    needs = [
        Need(design.players.strategies[group.play], it.rules[group.players], lessons=design.players.lessons)
        for it in in_full
        for group in design.groups
        if group.play.is_strong and design.players.train
    ]
    looks = (2 + 2 * effort.plays_on) * len(in_full) + 2 * _ROUGH_SHARE * (len(playable) - len(in_full))
    return int(looks * games * len(design.groups)) + races_to_train(needs)


def _races_ahead(trials: Trials, likely: Sequence[Candidate]) -> int:
    """Estimate the work that is left, if the answer comes to speak of these rule sets."""
    games = trials.design.effort.games
    rough = [trial for trial in trials.of(likely) if trial.player.rough]
    with_blanks = [trial for trial in rough if trial.rules.acting_cards()]  # whose players train as well
    due = sum(batch.games for trial in trials.of(likely) for *_, batch in trial.batches())
    to_play = 2 * len(rough + with_blanks) + len(trials.of(likely))
    return races_to_train(needs_of(rough + with_blanks)) + due + to_play * games


def offer_look(runner: Runner, found: Findings) -> None:
    """Hand what has been found so far to whoever waits for it."""
    runner.watcher.look(replace(found, origin=replace(found.origin, provisional=True)))


def _races_for_doubts(
    trials: Trials, candidates: dict[str, Candidate], verdict: Verdict
) -> list[tuple[Trial, str, int]]:
    """List each line-up whose figure is in doubt and that may play on, with twice its races."""
    effort = trials.design.effort
    if effort.precision:
        doubts = list(_too_wide(trials, list(candidates.values())))
    else:
        doubts = [(trials.trial(candidates[it.rule_set], it.group), it.metric) for it in verdict.questions]
    is_open = effort.precision or verdict.kind is VerdictKind.UNDECIDED
    most = effort.most_games if is_open else max(int(effort.most_games * _SHARE_ONCE_DECIDED), effort.games)
    return [
        (trial, line_up, min(2 * trial.wanted[line_up], most))
        for trial, metric in doubts
        if trial.figure(metric).doubt is Doubt.FEW_RACES and not trial.stalls
        if trial.wanted.get(line_up := trial.metrics[metric].line_up, most) < most
    ]


def _too_wide(trials: Trials, candidates: Sequence[Candidate]) -> Iterator[tuple[Trial, str]]:
    """The targets whose intervals are wider than the precision that was asked for."""
    if (precision := trials.design.effort.precision) is None:
        return
    for trial in trials.of(candidates):
        for name in () if trial.stalls else trial.targets:
            value, low, high = trial.figure(name).estimate or (0.0, 0.0, 0.0)
            most = precision * (1 if trial.metrics[name].unit == "%" else abs(value))
            if low is None or high is None or high - low > 2 * most:
                yield trial, name


def _play_the_rest(trials: Trials, spoken_of: Sequence[Candidate]) -> list[Candidate]:
    """Play what explains an answer and does not decide it. Returns the rule sets with blanks."""
    design = trials.design
    # These line-ups cost as much as the verdict itself, so only a check-up has them at every size.
    groups = [group for group in design.groups if len(spoken_of) == 1 or group.players == design.sizes[0]]
    for trial in trials.of(spoken_of, groups):
        for line_up in trial.line_ups(for_targets=False):
            trial.want(line_up, int(design.effort.games * _ROUGH_SHARE))
    styles = [
        Group(size, play) for play in STYLES if play in design.players.strategies for size in design.sizes
    ]
    trials.want(trials.of(spoken_of, styles), design.effort.games)
    present, *others = (candidate for candidate in spoken_of if candidate.rules)
    blanks = [_with_blanks(candidate, beside=present) for candidate in others]
    if not any(blanks):
        blanks = [_with_blanks(present, beside=others[0] if others else None)]
    to_play = [candidate for candidate in blanks if candidate]
    trials.train(trials.of(to_play))
    trials.want(trials.of(to_play), design.effort.games)
    trials.play()
    return to_play


def _with_blanks(candidate: Candidate, beside: Candidate | None) -> Candidate | None:
    """Put blanks in the place of its new cards, unless the rule set beside it has just the same ones."""
    players, rules = next(iter(candidate.rules.items()))
    known = beside.rules[players].cards_in_play() if beside else {}
    acting = [rules.card_names()[card] for card in rules.acting_cards()]
    differs = any(rules.cards_in_play()[card] != known.get(card) for card in acting)
    return candidate.with_blanks(acting) if differs else None
