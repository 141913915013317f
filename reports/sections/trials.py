"""Notes, exhibits and charts for the studies that put rule sets on trial."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from reports.findings.common import About, Player
from reports.findings.trials import Play, PlayFigures, Terms, TrialFigures
from reports.sections.context import full_hand_warnings, habit_notes, stall_warnings
from reports.sections.document import Chart, Dots, Exhibit, Figure, Lines, Spread
from reports.tables.table import Tables
from reports.words.phrases import counted, listed
from reports.words.trials import stated
from simulator.stats.estimates import Estimate

_OF_THE_SEASON = ("negative_seasons", "tie_rate", "races_to_tell")
OPINIONS = "The targets are opinions, not facts: set your own with --target, or in the experiments file."


def series(
    terms: Terms, metric: str, trials: Sequence[TrialFigures | None]
) -> dict[str, list[Estimate | None]]:
    """A metric along some trials: under each kind of play, if it depends on that."""
    plays = list(Play) if terms.glossary[metric].by_play else [Play.STRONG]
    return {
        play.value: [trial.under(play).metrics[metric] if trial else None for trial in trials]
        for play in plays
    }


def axis(about: About) -> str:
    return {"%": "share", "x": "times"}.get(about.unit, about.unit)


def effort(trials: Collection[TrialFigures]) -> str:
    games = sorted({trial.games for trial in trials})
    races = counted(games[0], "race") if len(games) == 1 else f"{games[0]:,} to {games[-1]:,} races"
    return f"{races} for each rule set and line-up."


def players_note(terms: Terms, trials: Collection[TrialFigures]) -> str:
    retuned = sum(trial.retuned for trial in trials)
    caveat = ", where its style may differ as well" if retuned else ""
    retuning = (
        f"Retuning changed its knobs for {retuned} of {len(trials)} rule sets{caveat}."
        if terms.retune
        else "It was not retuned."
    )
    if terms.lessons:
        retuning = (
            f"For each rule set two such players adapted by self-play, for {terms.lessons:,} turns each. "
            "They share the races, and every interval takes in both of their figures."
        )
    return (
        f"Casual play is a table of {terms.casual}, and strong play a table of {terms.strong}. "
        f"{retuning} Reward for skill sets one {terms.strong} against {terms.casual} players."
        f"{_side_note(terms)}"
    )


def _side_note(terms: Terms) -> str:
    if terms.side_share == 1:
        return ""
    return (
        f" Line-ups that no target needs, such as those that shun a card, play {terms.side_share:.0%} "
        "of the races."
    )


def with_season_caveat(answer: str, terms: Terms, for_titles: PlayFigures | None = None) -> str:
    """A target for the season is not to be judged in silence on players who ignore it."""
    targeted = [name for name in _OF_THE_SEASON if name in terms.bands]
    if terms.by == "titles" or not targeted:
        return answer
    caveat = "These players race to win and ignore the standings"
    if for_titles:
        figures = (
            f"{terms.glossary[name].label} come to {stated(terms, for_titles, name)}" for name in targeted
        )
        return f"{answer} {caveat}; among strong players who play for the title, {listed(figures)}."
    labels = listed(terms.glossary[name].label for name in targeted)
    return f"{answer} {caveat}: to judge {labels} on players who mind them, add --by titles."


def habits(trials: Collection[TrialFigures]) -> list[str]:
    return habit_notes(trial.under(play).player for trial in trials for play in Play)


def warnings(terms: Terms, trials: Mapping[str, TrialFigures]) -> list[str]:
    """`trials` are by where they are, such as "at 4 players"."""
    found = []
    for where, trial in trials.items():
        for play in Play:
            found += stall_warnings(
                trial.under(play).metrics["unfinished_rate"], f" {where} under {play} play"
            )
            found += full_hand_warnings(trial.under(play).metrics, f" {where} under {play} play")
    if not terms.precision_reached:
        found.append("The precision asked for was not reached: raise --games.")
    return found


def players(trials: Mapping[str, TrialFigures]) -> list[Player]:
    """The players of the first trial, and the strong ones that differ elsewhere, by the knobs that differ."""
    first = next(iter(trials.values()))
    found, usual = [first.strong.player, first.casual.player], first.strong.player.parameters
    for name, trial in trials.items():
        strong = trial.strong.player
        if changed := {knob: value for knob, value in strong.parameters.items() if value != usual[knob]}:
            found.append(replace(strong, label=f"{strong.label} at {name}", parameters=changed))
    return found


def targets_exhibits(tables: Tables, names: Collection[str]) -> list[Exhibit]:
    headings = {"target": "Target", "wanted": "Wanted"}
    headings |= {f"set_{place}": name for place, name in enumerate(names, 1)}
    return [Exhibit(f"The targets under {play} play", tables[f"targets_{play}"], headings) for play in Play]


def seats_chart(plays: Mapping[str, PlayFigures]) -> Chart:
    seats = range(1, max(len(each.seats) for each in plays.values()) + 1)
    shares = {
        name: [each.seats[seat - 1].over_fair_share if seat <= len(each.seats) else None for seat in seats]
        for name, each in plays.items()
    }
    return Lines("How each seat fares", "wins over a fair share", "x", "seat", seats, shares, fair=1.0)


def portrait(plays: Mapping[str, PlayFigures], caption: str) -> Figure:
    """What the game feels like: seats, the luck of the deal, race lengths and season scores."""
    card = next(iter(next(iter(plays.values())).cards))
    luck = {name: each.cards[card].win_rate_by_dealt for name, each in plays.items() if card in each.cards}
    lengths = {name: each.lengths for name, each in plays.items()}
    scores = {name: each.seasons.counts for name, each in plays.items()}
    dealt = f"{card} cards in the opening hand"
    charts = [
        seats_chart(plays),
        Lines("The luck of the deal", "races won", "%", dealt, [0, 1, 2, "3+"], luck),
        Spread("How long a race lasts", "turns, everybody's counted", "finished races", lengths),
        Spread("How seasons end", "points in a season", "seasons", scores),
    ]
    return Figure("portrait", caption, charts)


def targets_figure(terms: Terms, trials: Mapping[str, TrialFigures]) -> Figure:
    charts = []
    for metric, band in terms.bands.items():
        about, figures = terms.glossary[metric], series(terms, metric, list(trials.values()))
        charts.append(
            Dots(about.label.capitalize(), axis(about), about.unit, list(trials), figures, band=band)
        )
    caption = "Each rule set against the target bands, under both kinds of play, with 95% intervals."
    return Figure("targets", caption, charts)
