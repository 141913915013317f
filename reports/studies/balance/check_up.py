"""The answer, the charts and the tables of a check-up."""

from reports.findings.trials import Audience, PlayFigures, PlayLevel, Status
from reports.sections import charts, scorecards
from reports.sections.document import Bars, Chart, Figure, Grid, TableView
from reports.sections.trials import along_sizes, faults_figure
from reports.studies.balance.findings import Balance, Verdict
from reports.tables.tidy import Tables
from reports.words.answer import Answer, Paragraph, paragraph
from reports.words.phrases import capital, card_name, joined, listed, sentence
from reports.words.rules import unprinted
from reports.words.targets import (
    SentenceWriter,
    by_metric,
    default_play_caveats,
    for_a_summary,
    reading,
    whom,
)
from reports.words.thinning import thinning
from simulator.stats.estimates import Estimate
from simulator.values import key_of

GOALS = {"wins": "strong players who race to win", "titles": "strong players who play for the title"}
_IN_A_HUNDRED = {"wins": "wins in 100 races", "titles": "titles in 100 seasons"}

_DEAL = {"card": "Card", "dealt_0": "None", "dealt_1": "One", "dealt_2": "Two", "dealt_3": "Three or more"}
_GOALS = {"wins": "Strong, for the race", "titles": "Strong, for the title"}


def other_goal(found: Balance) -> str:
    return "wins" if found.terms.by == "titles" else "titles"


def by_goal(found: Balance) -> dict[str, PlayFigures]:
    """Strong play for races, and then for titles, as far as they were tried."""
    tried = {found.terms.by: found.trial(found.setup.players).strong, other_goal(found): found.other_goal}
    return {goal: figures for goal in GOALS if (figures := tried[goal])}


def card_on_trial(found: Balance) -> str | None:
    """A check-up whose only targets are what one card is worth asks whether to play that card."""
    cards = {found.terms.glossary[metric].card for metric in found.terms.bands}
    floors = all(
        found.terms.glossary[name].aspect != "played" and high is None
        for name, (_, high) in found.terms.bands.items()
    )
    card = cards.pop() if len(cards) == 1 and floors and len(found.sizes) == 1 else None
    return card if not found.settings and card in found.trial(found.setup.players).strong.cards else None


def question(found: Balance) -> str:
    if card := card_on_trial(found):
        return f"Is {card_name(card)} worth playing?"
    return f"Is the {'game' if unprinted(found.setup) else 'printed game'} balanced?"


def answer(found: Balance) -> Answer:
    if card := card_on_trial(found):
        return _of_a_card(found, card)
    writer, ruling, now = SentenceWriter(found.terms), found.rulings[0], found.trial(found.setup.players)
    plays, missed = found.terms.audience.plays, writer.having(now, Status.MISSED)
    faults, doubts = writer.faults(now, missed), writer.doubts(now)
    where = f"With {now.setup.players} players it" if len(found.sizes) > 1 else "It"
    why = ""
    if faults:
        met = writer.met(now)
        reach = listed([f"meets {'only ' * bool(met)}{writer.of_the_targets(met)}", *writer.unmet(now)])
        headline = f"No. {where} {reach}."
        why = f"A target counts as met only if it holds for both {whom(plays)}." if len(plays) > 1 else ""
    elif ruling.verdict is Verdict.NEEDS_WORK:
        headline = "No. It misses no target, but its races stall."
    elif doubts:
        headline = "Undecided. No target is surely missed, but not all are surely met."
    else:
        headline = f"Yes. {where} meets {writer.of_the_targets(len(found.terms.targets))}."
        why = f"That goes for {whom(plays)}{' alike' * (len(plays) - 1)}."
    beyond = [
        it
        for it in writer.having(now, Status.MISSED, Audience.BOTH)
        if it not in missed and found.terms.glossary[it.metric].by_play
    ]
    gist = [
        sentence(writer.states(metric, now, on[:1]))
        for metric, on in for_a_summary(missed, "seat_ratio").items()
    ]
    return Answer(
        headline,
        why,
        [
            *paragraph("What is wrong.", faults),
            *paragraph("Too close to call.", doubts),
            *paragraph("Outside your audience.", writer.faults(now, beyond)),
            *thinning(writer, now),
            *_other_sizes(found),
            *_other_goal(found),
        ],
        [
            *writer.style_caveats(now),
            *default_play_caveats([now]),
            *writer.season_caveats(found.other_goal is not None),
        ],
        gist=joined(*gist) or joined(*doubts[:1]) or why,
    )


def _other_sizes(found: Balance) -> list[Paragraph]:
    """Each fault at the table size where it is worst, if that is news."""
    if len(found.sizes) == 1:
        return []
    writer, usual = SentenceWriter(found.terms), found.setup.players
    missed = {size: by_metric(writer.having(found.trial(size), Status.MISSED)) for size in found.sizes}
    points = []
    for metric in found.terms.bands:
        misses = {
            size: max(
                writer.miss(metric, found.trial(size).under(play).metrics[metric]) for play in each[metric]
            )
            for size, each in missed.items()
            if metric in each
        }
        if misses and (worst := max(misses, key=misses.__getitem__)) != usual:
            trial, plays, opening = found.trial(worst), missed[worst][metric], f"with {worst} players, "
            if usual not in misses:
                points.append(writer.fault(metric, trial, plays, opening))
            elif misses[worst] > 1.5 * misses[usual]:
                play = max(plays, key=lambda play: writer.miss(metric, trial.under(play).metrics[metric]))
                points.append(sentence(opening + writer.states(metric, trial, [play])))
    return [
        Paragraph("At other tables.", writer.by_size([found.trial(size) for size in found.sizes]), points)
    ]


def _other_goal(found: Balance) -> list[Paragraph]:
    """The targets that come out otherwise when strong players play for something else."""
    if (other := found.other_goal) is None:
        return []
    writer, own, who = (
        SentenceWriter(found.terms),
        found.trial(found.setup.players).strong,
        GOALS[other_goal(found)],
    )
    points = []
    uses = [f"{key_of(it.knob)}_played" for each in found.setup.variants for it in each.settings if it.play]
    targets = (name for name in found.terms.bands if found.terms.glossary[name].by_play)
    for metric in dict.fromkeys([*uses, *targets]):
        changed = metric in uses or Status.MISSED in (own.targets[metric], other.targets[metric])
        if changed and writer.surely_moves(metric, own.metrics[metric], other.metrics[metric]):
            before, after = (reading(metric, figures, "strong players") for figures in (own, other))
            points.append(sentence(writer.moved(metric, [before], [after])))
    lead = f"When {who.replace(' who', '')}."
    aim = (
        "the season, and not each race" if other_goal(found) == "titles" else "each race, and not the season"
    )
    was, met = (len(figures.having(Status.HOLDS)) for figures in (own, other))
    change = "as before" if met == was else f"{'up' if met > was else 'down'} from {was}"
    reach = f"For strong players alone, the game then meets {writer.of_the_targets(met)}, {change}."
    return [Paragraph(lead, f"They try to win {aim}. {reach}", points)]


def worth_metric(card: str, goal: str) -> str:
    return f"{key_of(card)}_title_worth" if goal == "titles" else f"{key_of(card)}_worth"


def _worth_playing(
    writer: SentenceWriter, metric: str, figures: PlayFigures, least: float
) -> tuple[str, str]:
    """The verdict, and its reason."""
    _, low, high = figures.metrics[metric] or (None, None, None)
    bar = f"{writer.number(metric, least)} in 100"
    if low is None or high is None:
        return "undecided", "The races are too few to be sure."
    if low >= least:
        return "yes", f"That is above the {bar} that it takes to matter."
    if high < least:
        return "barely" if low > 0 else "no", f"That is below the {bar} that it takes to matter."
    worst = "nothing" if low <= 0 else f"less than the {bar} that it takes to matter"
    return "undecided", f"The races are too few to rule out that it gains {worst}."


def _of_a_card(found: Balance, card: str) -> Answer:
    writer, now, played = (
        SentenceWriter(found.terms),
        found.trial(found.setup.players),
        f"{key_of(card)}_played",
    )
    verdicts, more, gains = [], [], []
    for goal, figures in by_goal(found).items():
        metric, aim = worth_metric(card, goal), "the season" if goal == "titles" else "the race"
        use = sentence(writer.says(played, reading(played, figures, GOALS[goal])))
        if (worth := figures.metrics.get(metric)) is None:
            more.append(Paragraph(f"For {aim}.", use))
            continue
        least = writer.band(metric)[0] or found.terms.glossary[metric].matters
        cost = sentence(writer.says(metric, reading(metric, figures, GOALS[goal])))
        verdict, reason = _worth_playing(writer, metric, figures, least)
        verdicts.append(f"For {aim}, {verdict}.")
        more.append(Paragraph(f"For {aim}.", joined(use, cost, reason)))
        gains.append(f"{writer.number(metric, worth.value)} {_IN_A_HUNDRED[goal]}")
    gist = [f"To a strong player it is worth {listed(gains)}."] if gains else []
    if len(goals := by_goal(found)) > 1:
        before, after = ([reading("negative_seasons", it, "strong players")] for it in goals.values())
        if writer.surely_moves("negative_seasons", before[0].figure, after[0].figure):
            price = sentence(
                f"when all play for the title, {writer.moved('negative_seasons', before, after)}"
            )
            more.append(Paragraph("What that does to the scores.", price))
            gist.append(price)
    more.append(Paragraph("At a casual table.", sentence(writer.states(played, now, [PlayLevel.CASUAL]))))
    headline = joined(*verdicts) or "It cannot be measured with these players."
    return Answer(headline, "", more, default_play_caveats([now]), gist=joined(*gist))


def _tables(found: Balance) -> dict[str, PlayFigures]:
    now = found.trial(found.setup.players)
    strong = {_GOALS[goal]: figures for goal, figures in by_goal(found).items()}
    return (strong if found.other_goal else {"Strong players": now.strong}) | {"Casual players": now.casual}


def views(found: Balance, tables: Tables) -> list[TableView | Grid]:
    writer, players, columns = SentenceWriter(found.terms), found.setup.players, _tables(found)

    def listing(title: str, metrics: list[str], on_page: bool) -> Grid:
        rows = [
            [writer.name(it), *(scorecards.score(writer, it, each) for each in columns.values())]
            for it in metrics
        ]
        return Grid(title, ["", *columns], rows, on_page=on_page)

    if card := card_on_trial(found):
        shown = [f"{key_of(card)}_played", "turns_each", "pitted_at_flag", "negative_seasons"]
        return [listing("How each table plays", shown, True)]
    grids = [scorecards.of_tables(writer, f"Scorecard, with {players} players", columns)]
    if len(found.sizes) > 1:
        grids.append(scorecards.by_size(writer, "The game", [found.trial(size) for size in found.sizes]))
    others = [name for name in found.terms.glossary if name not in found.terms.bands]
    return [
        *grids,
        listing("The other metrics", others, False),
        TableView(
            "Races that strong players win, by the copies they are dealt", tables["deal"], _DEAL, False
        ),
    ]


def figures(found: Balance) -> list[Figure]:
    writer, now = SentenceWriter(found.terms), found.trial(found.setup.players)
    if card := card_on_trial(found):
        return [_card_figure(found, card)]
    tables = {f"{play} players": now.under(play) for play in PlayLevel}
    others = [found.trial(size) for size in found.sizes if size != found.setup.players]
    drawn = [faults_figure(writer, now, others), charts.portrait(writer, tables, "strong players")]
    return [*drawn, *_sizes_figure(found)] if len(found.sizes) > 1 else drawn


def _sizes_figure(found: Balance) -> list[Figure]:
    writer, trials = SentenceWriter(found.terms), [found.trial(size) for size in found.sizes]
    moving = [name for name in found.terms.bands if not charts.is_flat(charts.by_play(writer, name, trials))]
    drawn = [along_sizes(writer, metric, trials) for metric in moving]
    return [Figure("table_sizes", "", drawn, on_page=False)] if drawn else []


def _card_figure(found: Balance, card: str) -> Figure:
    """For each goal, a strong player who never plays the card beside one who does."""
    writer, players, drawn = SentenceWriter(found.terms), found.setup.players, list[Chart]()
    for goal, table in by_goal(found).items():
        metric, won = worth_metric(card, goal), "titles won" if goal == "titles" else "races won"
        worth = table.metrics.get(metric)
        if worth is None or worth.low is None or worth.high is None:
            continue
        fair = 1 / players
        without = Estimate(fair - worth.value, fair - worth.high, fair - worth.low)
        title = capital(writer.says(metric, reading(metric, table, GOALS[goal])))
        labels = [f"never plays {card_name(card)}", "plays it"]
        drawn.append(Bars(title, won, "%", labels, {"": [without, Estimate(fair, fair, fair)]}))
    caption = "What one strong player loses by never playing the card, among strong rivals who do play it."
    return Figure("answer", caption, drawn) if drawn else faults_figure(writer, found.trial(players))
