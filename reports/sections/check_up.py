"""The charts and tables of a check-up."""

from collections.abc import Sequence

from reports.findings.balance import Balance
from reports.findings.trials import Play, PlayFigures, Status, TrialFigures
from reports.sections import charts, scorecards
from reports.sections.document import Bars, Chart, Exhibit, Figure, Grid, Lines
from reports.tables.table import Tables
from reports.words.check_up import GOALS, by_goal, card_on_trial, worth_metric
from reports.words.phrases import capital, card_name
from reports.words.targets import Voice, by_metric, reading
from simulator.stats.estimates import Estimate

_DEAL = {"card": "Card", "dealt_0": "None", "dealt_1": "One", "dealt_2": "Two", "dealt_3": "Three or more"}
_GOALS = {"wins": "Strong, for the race", "titles": "Strong, for the title"}


def _tables(found: Balance) -> dict[str, PlayFigures]:
    now = found.trial(found.setup.players)
    strong = {_GOALS[goal]: figures for goal, figures in by_goal(found).items()}
    return (strong if found.other_goal else {"Strong players": now.strong}) | {"Casual players": now.casual}


def exhibits(found: Balance, tables: Tables) -> list[Exhibit | Grid]:
    voice, players, columns = Voice(found.terms), found.setup.players, _tables(found)

    def listing(title: str, metrics: list[str], on_page: bool) -> Grid:
        rows = [
            [voice.name(it), *(scorecards.score(voice, it, each) for each in columns.values())]
            for it in metrics
        ]
        return Grid(title, ["", *columns], rows, on_page=on_page)

    if card := card_on_trial(found):
        shown = [f"{card.lower()}_played", "turns_each", "pitted_at_flag", "negative_seasons"]
        return [listing("How each table plays", shown, True)]
    grids = [scorecards.of_tables(voice, f"Scorecard, with {players} players", columns)]
    if len(found.sizes) > 1:
        grids.append(scorecards.by_size(voice, "The game", [found.trial(size) for size in found.sizes]))
    others = [name for name in found.terms.glossary if name not in found.terms.bands]
    return [
        *grids,
        listing("The other metrics", others, False),
        Exhibit("Races that strong players win, by the copies they are dealt", tables["deal"], _DEAL, False),
    ]


def figures(found: Balance) -> list[Figure]:
    voice, now = Voice(found.terms), found.trial(found.setup.players)
    if card := card_on_trial(found):
        return [_card_figure(found, card)]
    tables = {f"{play} players": now.under(play) for play in Play}
    others = [found.trial(size) for size in found.sizes if size != found.setup.players]
    drawn = [faults_figure(voice, now, others), charts.portrait(voice, tables, "strong players")]
    return [*drawn, *_sizes_figure(found)] if len(found.sizes) > 1 else drawn


def faults_figure(voice: Voice, trial: TrialFigures, other_sizes: Sequence[TrialFigures] = ()) -> Figure:
    """The worst faults."""
    missed = by_metric(check for check in voice.having(trial, Status.MISSED) if trial.figure(check))
    tables = {f"{play} players": trial.under(play) for play in Play}
    drawn: list[Chart] = []
    for metric in charts.distinct(list(missed)):
        title = capital(voice.states(metric, trial, missed.get(metric, [Play.STRONG])[:1]))
        if charts.has_its_own(metric):
            drawn.append(charts.own(metric, title, tables))
        elif other_sizes:
            drawn.append(_along_sizes(voice, metric, [trial, *other_sizes]))
        else:
            series = charts.by_play(voice, metric, [trial])
            drawn.append(Bars(title, *charts.axis(voice, metric), [""], series, band=voice.band(metric)))
    return Figure("answer", "", drawn)


def _along_sizes(voice: Voice, metric: str, trials: Sequence[TrialFigures]) -> Chart:
    """Its title is about the table where the figure is furthest from its target."""
    trials = sorted(trials, key=lambda trial: trial.setup.players)
    cases = [(trial, play) for trial in trials for play in charts.plays_of(voice, metric)]
    worst, play = max(cases, key=lambda it: voice.miss(metric, it[0].under(it[1]).metrics[metric]))
    title = f"With {worst.setup.players} players, {voice.states(metric, worst, [play])}"
    sizes, series = [trial.setup.players for trial in trials], charts.by_play(voice, metric, trials)
    return Lines(title, *charts.axis(voice, metric), "players", sizes, series, band=voice.band(metric))


def _sizes_figure(found: Balance) -> list[Figure]:
    voice, trials = Voice(found.terms), [found.trial(size) for size in found.sizes]
    moving = [name for name in found.terms.bands if not charts.is_flat(charts.by_play(voice, name, trials))]
    drawn = [_along_sizes(voice, metric, trials) for metric in moving]
    return [Figure("table_sizes", "", drawn, on_page=False)] if drawn else []


def _card_figure(found: Balance, card: str) -> Figure:
    """For each goal, a strong player who never plays the card beside one who does."""
    voice, players, drawn = Voice(found.terms), found.setup.players, list[Chart]()
    for goal, table in by_goal(found).items():
        metric, won = worth_metric(card, goal), "titles won" if goal == "titles" else "races won"
        worth = table.metrics.get(metric)
        if worth is None or worth.low is None or worth.high is None:
            continue
        fair = 1 / players
        without = Estimate(fair - worth.value, fair - worth.high, fair - worth.low)
        title = capital(voice.says(metric, reading(metric, table, GOALS[goal])))
        labels = [f"never plays {card_name(card)}", "plays it"]
        drawn.append(Bars(title, won, "%", labels, {"": [without, Estimate(fair, fair, fair)]}))
    caption = "What one strong player loses by never playing the card, among strong rivals who do play it."
    return Figure("answer", caption, drawn) if drawn else faults_figure(voice, found.trial(players))
