"""Two more trials that a variant may call for: with blanks for its cards, and with play for the title."""

from collections.abc import Sequence
from dataclasses import replace

from pitstop.lab.trials.design import TrialDesign
from pitstop.lab.trials.trial import Trial, play_trials
from pitstop.plugins.variants import changes_points
from reports.findings.trials import PlayLevel
from simulator.execution.runner import Runner


def play_for_targets(runner: Runner, trial: Trial, without: str = "") -> Trial:
    """One look, at only the line-ups that the targets need."""
    trial = replace(trial, styles={}, growth={}, parts={})
    play_trials(runner, [trial], [name for name in trial.measures.needed if name != without])
    return trial


def add_blanks(design: TrialDesign, runner: Runner, trials: Sequence[Trial]) -> None:
    """Any card thins the deck. What blanks would do as well is not to a new card's credit."""
    if trials := [trial for trial in trials if trial.rules.acting_cards()]:
        arms = [(it.rules.with_blanks_for(it.rules.acting_cards()), None) for it in trials]
        for trial, blanks in zip(trials, design.trials(runner, arms), strict=True):
            trial.blanks = play_for_targets(runner, blanks)


def add_title_play(design: TrialDesign, runner: Runner, trials: Sequence[Trial]) -> None:
    """If any of them has a variant that changes points, for which one who races to win cares nothing."""
    is_called_for = any(changes_points(each) for trial in trials for each in trial.rules.variants)
    if is_called_for and design.has_both_goals and design.by == "wins":
        arms = [(trial.rules, None) for trial in trials]
        for trial, for_titles in zip(trials, design.trials(runner, arms, by="titles"), strict=True):
            trial.for_titles = play_for_targets(runner, for_titles, without=PlayLevel.CASUAL)
