"""The answer, the charts and the tables of a check-up."""

from dataclasses import replace

from reports.findings.trials import Audience, PlayFigures, PlayLevel, Status
from reports.sections import charts, scorecards
from reports.sections.document import Dots, Figure, Grid, TableView, View
from reports.sections.trials import along_sizes, faults_figure
from reports.studies.balance.findings import Balance, Verdict
from reports.tables.tidy import Tables
from reports.words.answer import Answer, Paragraph, paragraph
from reports.words.digits import gain
from reports.words.language import joined, listed, say, sentence
from reports.words.phrases import card_name, heading_for, quoted, where, whom
from reports.words.rules import game, unprinted
from reports.words.targets import SentenceWriter, by_metric, default_play_caveats, for_a_summary, reading
from reports.words.thinning import thinning, with_blanks
from simulator.stats.estimates import Estimate
from simulator.values import key_of

_GOALS = ("wins", "titles")


def other_goal(found: Balance) -> str:
    return "wins" if found.terms.by == "titles" else "titles"


def by_goal(found: Balance) -> dict[str, PlayFigures]:
    """Strong play for races, and then for titles, as far as they were tried."""
    tried = {found.terms.by: found.trial(found.setup.players).strong, other_goal(found): found.other_goal}
    return {goal: figures for goal in _GOALS if (figures := tried[goal])}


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
        return say("card-question", card=card_name(card))
    return say("check-up", printed=not unprinted(found.setup))


def answer(found: Balance) -> Answer:
    if card := card_on_trial(found):
        return _of_a_card(found, card)
    writer, ruling, now = SentenceWriter(found.terms), found.rulings[0], found.trial(found.setup.players)
    plays, missed = found.terms.audience.plays, writer.having(now, Status.MISSED)
    faults, doubts = writer.faults(now, missed), writer.doubts(now)
    at = where(players=now.setup.players) if len(found.sizes) > 1 else ""
    meets = sentence("meets", where=at, targets=writer.targets_met(now))
    if faults:
        headline = joined(say("answer-no"), meets, writer.left_in_doubt(now))
    elif ruling.verdict is Verdict.NEEDS_WORK:
        headline = say("check-up.stalls")
    else:
        headline = say("check-up.undecided") if doubts else joined(say("answer-yes"), meets)
    why = say("judged-for", who=whom(*plays))
    beyond = [
        it
        for it in writer.having(now, Status.MISSED, Audience.BOTH)
        if it not in missed and found.terms.glossary[it.metric].by_play
    ]
    gist = [writer.states(it, now, on[:1]) for it, on in for_a_summary(missed, "seat_ratio").items()]
    return Answer(
        headline,
        why,
        [
            *paragraph(say("lead-wrong"), faults),
            *paragraph(say("lead-close-call"), doubts),
            *paragraph(say("lead-outside"), writer.faults(now, beyond)),
            *thinning(writer, now),
            *_other_sizes(found),
            *_other_goal(found),
        ],
        [
            *writer.style_caveats(now),
            *writer.caveats([now], found.other_goal is not None),
        ],
        gist=joined(joined(*gist) or joined(*doubts[:1]) or why, with_blanks(writer, now)),
        is_yes_or_no=bool(faults) or not doubts,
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
            trial, plays, at = found.trial(worst), missed[worst][metric], where(players=worst)
            if usual not in misses:
                points.append(writer.fault(metric, trial, plays, at))
            elif misses[worst] > 1.5 * misses[usual]:
                play = max(plays, key=lambda play: writer.miss(metric, trial.under(play).metrics[metric]))
                points.append(writer.states(metric, trial, [play], at))
    return [
        Paragraph(
            say("lead-other-tables"), writer.by_size([found.trial(size) for size in found.sizes]), points
        )
    ]


def _other_goal(found: Balance) -> list[Paragraph]:
    """The targets that come out otherwise when strong players play for something else."""
    if (other := found.other_goal) is None:
        return []
    writer, now = SentenceWriter(found.terms), found.trial(found.setup.players)
    own, who = now.strong, whom(PlayLevel.STRONG)
    points = []
    uses = [f"{key_of(it.knob)}_played" for each in found.setup.variants for it in each.settings if it.play]
    judged = (name for name in found.terms.bands if found.terms.glossary[name].by_play)
    for metric in dict.fromkeys([*uses, *judged]):
        changed = metric in uses or Status.MISSED in (own.targets[metric], other.targets[metric])
        if changed and writer.surely_moves(metric, own.metrics[metric], other.metrics[metric]):
            before, after = (reading(metric, figures, who) for figures in (own, other))
            points.append(writer.moved(metric, [before], [after]))
    goal, targets = other_goal(found), writer.targets_met(replace(now, strong=other))
    return [
        Paragraph(
            say(f"lead-when-{goal}"), joined(say(f"aim-{goal}"), say("meets.then", targets=targets)), points
        )
    ]


def rests_on(found: Balance) -> list[str]:
    """The faults that go away when strong players play for the title."""
    if found.terms.by == "titles" or not (other := found.other_goal) or card_on_trial(found):
        return []
    writer, own = SentenceWriter(found.terms), found.trial(found.setup.players).strong
    mended = [
        quoted(writer.name(it)) for it in own.having(Status.MISSED) if other.targets[it] is Status.HOLDS
    ]
    return [say("met-for-titles", game=game(found.setup), names=listed(mended))] if mended else []


def worth_metric(card: str, goal: str) -> str:
    return f"{key_of(card)}_title_worth" if goal == "titles" else f"{key_of(card)}_worth"


def _worth_playing(worth: Estimate, least: float) -> str:
    if worth.low is None or worth.high is None:
        return "undecided"
    if worth.low >= least:
        return "yes"
    return "undecided" if worth.high >= least else "barely" if worth.low > 0 else "no"


def _least_worth(found: Balance, metric: str) -> float:
    return SentenceWriter(found.terms).band(metric)[0] or found.terms.glossary[metric].matters


def _of_a_card(found: Balance, card: str) -> Answer:
    writer, now = SentenceWriter(found.terms), found.trial(found.setup.players)
    played, verdicts, more, gist = f"{key_of(card)}_played", [], [], []
    for goal, figures in by_goal(found).items():
        metric, who = worth_metric(card, goal), say(f"players-for-{goal}")
        told = [writer.says(played, reading(played, figures, who))]
        if worth := figures.metrics.get(metric):
            verdict = _worth_playing(worth, least := _least_worth(found, metric))
            verdicts.append(say(f"worth-for-{goal}", verdict=verdict))
            gist.append(writer.says(metric, reading(metric, figures, who)))
            told += [gist[-1], say("worth-against-target", verdict=verdict, n=gain(least, goal))]
        more.append(Paragraph(say(f"lead-for-{goal}"), joined(*told)))
    if len(goals := by_goal(found)) > 1:
        before, after = (
            [reading("negative_seasons", it, say("players-for-titles"))] for it in goals.values()
        )
        if writer.surely_moves("negative_seasons", before[0].figure, after[0].figure):
            gist.append(writer.moved("negative_seasons", before, after))
            more.append(Paragraph(say("lead-scores"), gist[-1]))
    more.append(Paragraph(say("lead-casual"), writer.states(played, now, [PlayLevel.CASUAL])))
    headline = joined(*verdicts) or say("card-question.unmeasured")
    return Answer(headline, "", more, default_play_caveats([now]), gist=joined(*gist))


def _tables(found: Balance) -> dict[str, PlayFigures]:
    now = found.trial(found.setup.players)
    strong = {say(f"players-for-{goal}.heading"): figures for goal, figures in by_goal(found).items()}
    strong = strong if found.other_goal else {heading_for(PlayLevel.STRONG): now.strong}
    return strong | {heading_for(PlayLevel.CASUAL): now.casual}


def _listing(found: Balance, title: str, metrics: list[str], on_page: bool) -> Grid:
    writer, columns = SentenceWriter(found.terms), _tables(found)
    rows = [
        [writer.name(it), *(scorecards.score(writer, it, each) for each in columns.values())]
        for it in metrics
    ]
    return Grid(title, ["", *columns], rows, on_page=on_page)


def in_short(found: Balance) -> Grid:
    if card := card_on_trial(found):
        shown = [f"{key_of(card)}_played", "turns_each", "pitted_at_flag", "negative_seasons"]
        return _listing(found, say("how-tables-play"), shown, True)
    return scorecards.of_tables(
        SentenceWriter(found.terms), scorecards.titled(found.setup.players), _tables(found)
    )


def views(found: Balance, tables: Tables) -> list[View]:
    shown: list[View] = [in_short(found)]
    if card_on_trial(found):
        return shown
    if len(found.sizes) > 1:
        trials = [found.trial(size) for size in found.sizes]
        shown.append(scorecards.by_size(SentenceWriter(found.terms), say("the-game"), trials))
    others = [name for name in found.terms.glossary if name not in found.terms.bands]
    dealt = {"card": say("column.card"), "dealt_0": "0", "dealt_1": "1", "dealt_2": "2", "dealt_3": "3+"}
    return [
        *shown,
        _listing(found, say("other-metrics"), others, False),
        TableView(say("wins-by-deal"), tables["deal"], dealt, False),
    ]


def figures(found: Balance) -> list[Figure]:
    writer, now = SentenceWriter(found.terms), found.trial(found.setup.players)
    if card := card_on_trial(found):
        return [_card_figure(found, card)]
    tables = {heading_for(play): now.under(play) for play in PlayLevel}
    others = [found.trial(size) for size in found.sizes if size != found.setup.players]
    drawn = [faults_figure(writer, now, others), charts.portrait(writer, tables, whom(PlayLevel.STRONG))]
    return [*drawn, *_sizes_figure(found)] if len(found.sizes) > 1 else drawn


def _sizes_figure(found: Balance) -> list[Figure]:
    writer, trials = SentenceWriter(found.terms), [found.trial(size) for size in found.sizes]
    moving = [name for name in found.terms.bands if not charts.is_flat(charts.by_play(writer, name, trials))]
    drawn = [along_sizes(writer, metric, trials) for metric in moving]
    return [Figure("table_sizes", "", drawn, on_page=False)] if drawn else []


def _card_figure(found: Balance, card: str) -> Figure:
    """For each goal, what the card gains, beside what it would have to."""
    writer, drawn = SentenceWriter(found.terms), []
    for goal, table in by_goal(found).items():
        if worth := table.metrics.get(metric := worth_metric(card, goal)):
            title, band = writer.says(metric, reading(metric, table, "")), (_least_worth(found, metric), None)
            axis = say(f"axis.more-{goal}")
            drawn.append(Dots(title, axis, "in 100", [card_name(card)], {"": [worth]}, band=band))
    return (
        Figure("answer", say("caption-worth"), drawn)
        if drawn
        else faults_figure(writer, found.trial(found.setup.players))
    )
