"""From trials that have been played to the figures that findings hold."""

from collections.abc import Sequence

from pitstop.lab.figures import cards_of, in_order, player_of, season_scores, seats_of, setup_of
from pitstop.lab.trials.changes import effects, shifts
from pitstop.lab.trials.design import TrialDesign
from pitstop.lab.trials.trial import Trial
from pitstop.options.targets import Target
from reports.findings.trials import (
    Audience,
    Blanks,
    Doubt,
    PlayFigures,
    PlayLevel,
    Status,
    Style,
    TrialFigures,
)
from simulator.stats.metrics import claims_in
from simulator.variants import STAND_IN_BLANK


def figures_of(design: TrialDesign, trial: Trial, among: int, against: Trial | None = None) -> TrialFigures:
    """All that one of so many trials measured, and how it differs from another."""
    goals, risk = design.goals(Audience.BOTH), design.status_risk(among)
    blanks, for_titles = trial.blanks, trial.for_titles
    return TrialFigures(
        setup=setup_of(trial.rules),
        games=trial.tally(PlayLevel.STRONG)["races"],
        retuned=trial.retuned,
        strong=_under(design, trial, PlayLevel.STRONG, among, against),
        casual=_under(design, trial, PlayLevel.CASUAL, among, against),
        box=trial.rules.box_size(),
        shifts=shifts(goals, against.figures(goals, risk), trial.figures(goals, risk)) if against else None,
        blanks=blanks_of(design, trial, blanks, among) if blanks else None,
        for_titles=_under(design, for_titles, PlayLevel.STRONG, among, None) if for_titles else None,
    )


def blanks_of(design: TrialDesign, trial: Trial, blanks: Trial, among: int) -> Blanks:
    before, after = trial.rules.cards_in_play(), blanks.rules.cards_in_play()
    return Blanks(
        cards=tuple(card for card in before if before[card] != after[card]),
        copies=after[STAND_IN_BLANK],
        strong=_under(design, blanks, PlayLevel.STRONG, among, None),
        casual=_under(design, blanks, PlayLevel.CASUAL, among, None),
    )


def side_by_side(design: TrialDesign, trials: Sequence[Trial], rule_sets: int) -> list[list[TrialFigures]]:
    """For each rule set, its figures at each table size. `trials` come table size by table size."""
    firsts = trials[::rule_sets]
    return [
        [
            figures_of(design, trial, len(trials), first if place else None)
            for trial, first in zip(trials[place::rule_sets], firsts, strict=True)
        ]
        for place in range(rule_sets)
    ]


def _under(
    design: TrialDesign, trial: Trial, play: PlayLevel, among: int, against: Trial | None
) -> PlayFigures:
    risk, status_risk, tally = design.effort.risk, design.status_risk(among), trial.tally(play)
    change_risk = risk / (max(among - 1, 1) * claims_in(design.metrics) * len(PlayLevel))
    judged = {target: trial.measure(target.metric, play, status_risk) for target in design.targets}

    def doubt(target: Target) -> Doubt:
        return Doubt(trial.cause_of_doubt(target, play), judged[target])

    def in_style(style: str) -> Style:
        return Style(
            {it.metric: trial.in_style(it.metric, style, risk) for it in judged},
            {it.metric: it.status(trial.in_style(it.metric, style, status_risk)) for it in judged},
        )

    return PlayFigures(
        player=player_of((trial.strong if play is PlayLevel.STRONG else trial.casual).entrant(trial.rules)),
        stalls=trial.stalls(play),
        metrics={name: trial.measure(name, play, risk) for name in design.metrics},
        seats=seats_of(tally, trial.rules, risk),
        cards=cards_of(tally, trial.rules, risk),
        seasons=season_scores(tally.totals),
        lengths=in_order(tally.lengths),
        targets={it.metric: it.status(figure) for it, figure in judged.items()},
        by_player={name: tuple(each) for name in design.metrics if (each := trial.by_player(name, play))},
        changes=effects(trial, against, play, change_risk) if against else (),
        games=tally["races"],
        doubts={it.metric: doubt(it) for it, figure in judged.items() if it.status(figure) is Status.UNCLEAR},
        styles={style: in_style(style) for style in trial.styles if play is PlayLevel.CASUAL},
        learning=trial.learning if play is PlayLevel.STRONG else None,
    )
