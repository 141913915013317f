"""The one loop of `balance`, `compare` and `suggest`: play, judge, and go on wherever there is doubt."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pitstop.lab.training.strong import Need, races_to_train
from pitstop.lab.trials.design import Design
from pitstop.lab.trials.trial import Trial
from pitstop.lab.trials.trials import Candidate, Trials, needs_of
from pitstop.lab.verdicts.changes import with_changes
from pitstop.lab.verdicts.hinge import hinge_of
from pitstop.lab.verdicts.verdict import MOST_OF_THE_GAIN, decide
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
    """The first candidate is the present rules.

    An answer speaks of only a few of a sweep's values, so only those get trained players and all their races.
    `enough` is the share of the greatest gain for which a smaller change is preferred.
    """
    trials = Trials(design, runner)
    effort = design.effort
    by_name = {candidate.name: candidate for candidate in candidates}

    def judged(tried: Sequence[Candidate], in_full: bool) -> tuple[Evidence, Verdict]:
        evidence = with_changes(trials.evidence(tried, in_full))
        return evidence, decide(evidence, enough)

    def look() -> None:
        if runner.watcher.wants_look():
            evidence, verdict = judged(candidates, in_full=True)
            offer_look(runner, sum_up(evidence=evidence, verdict=verdict))
            likely = [*spoken_of, *(by_name[name] for name in _rests_on(verdict, by_name))]
            runner.watcher.foresee(_races_ahead(trials, likely))

    spoken_of = list(candidates[:1] if is_sweep and not design.players.lessons else candidates)
    is_uneven = is_sweep and effort.plays_on and not effort.precision
    trials.want(trials.of(candidates), int(effort.games * (_ROUGH_SHARE if is_uneven else 1)))
    trials.compile_for(trials.of(candidates))
    for players in design.sizes if runner.watcher.wants_look() else ():  # the usual table first
        trials.play_next(trials.of(candidates, (it for it in design.groups if it.players == players)))
        look()
    while True:
        trials.train(trials.of(spoken_of))
        trials.want(trials.of(spoken_of), effort.games)
        trials.play()
        _, verdict = judged(candidates, in_full=False)
        rests_on = [by_name[name] for name in _rests_on(verdict, by_name) if by_name[name] not in spoken_of]
        # Races cost less than lessons, so they come first while the verdict is open.
        may_race = verdict.kind is VerdictKind.UNDECIDED or not rests_on
        if not (may_race and _want_more(trials, by_name, verdict)):
            if not rests_on:
                break
            spoken_of += rests_on
        look()
    spoken_of = [it for it in candidates if not is_sweep or it.name in (candidates[0].name, verdict.subject)]
    blanks = _play_the_rest(trials, spoken_of)
    evidence, verdict = judged([*candidates, *blanks], in_full=True)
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


def _rests_on(verdict: Verdict, candidates: dict[str, Candidate]) -> list[str]:
    """The rule set that the answer is about, and the best one, by which its gain is measured."""
    helpful = (
        it.rule_set for it in verdict.standings if it.helps and not candidates[it.rule_set].about.barred
    )
    return list(dict.fromkeys(filter(None, [verdict.subject, next(helpful, None)])))


def _want_more(trials: Trials, candidates: dict[str, Candidate], verdict: Verdict) -> bool:
    """Double the races behind each figure in doubt. False if none of them may have more."""
    effort = trials.design.effort
    if effort.precision:
        doubts = list(_too_wide(trials, list(candidates.values())))
    else:
        doubts = [(trials.trial(candidates[it.rule_set], it.group), it.metric) for it in verdict.questions]
    is_open = effort.precision or verdict.kind is VerdictKind.UNDECIDED
    most = effort.most_games if is_open else max(int(effort.most_games * _SHARE_ONCE_DECIDED), effort.games)
    wanted = [
        (trial, line_up, min(2 * trial.wanted[line_up], most))
        for trial, metric in doubts
        if trial.figure(metric).doubt is Doubt.FEW_RACES and not trial.stalls
        if trial.wanted.get(line_up := trial.metrics[metric].line_up, most) < most
    ]
    for trial, line_up, races in wanted:
        trial.want(line_up, races)
    return bool(wanted)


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
    for trial in trials.of(spoken_of):
        for line_up in trial.line_ups(for_targets=False):
            trial.want(line_up, int(design.effort.games * _ROUGH_SHARE))
    styles = [
        Group(size, play) for play in STYLES if play in design.players.strategies for size in design.sizes
    ]
    trials.want(trials.of(spoken_of, styles), design.effort.games)
    present, *others = (candidate for candidate in spoken_of if candidate.rules)
    known = present.rules[design.sizes[0]].cards_in_play() if others else {}
    blanks = []
    for candidate in others or [present]:
        rules = candidate.rules[design.sizes[0]]
        acting = [rules.card_names()[card] for card in rules.acting_cards()]
        if any(rules.cards_in_play()[card] != known.get(card) for card in acting):
            blanks.append(candidate.with_blanks(acting))
    trials.train(trials.of(blanks))
    trials.want(trials.of(blanks), design.effort.games)
    trials.play()
    return blanks
