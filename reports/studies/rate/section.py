"""A verdict on each card in play."""

from dataclasses import replace

from reports.sections import context, trials
from reports.sections.document import Dots, Figure, Grid, Presentation, Section
from reports.studies.rate.answer import answer, by_worth, verdict_name
from reports.studies.rate.findings import CardVerdict, Ground, Ratings, make_tables
from reports.tables.tidy import Tables
from reports.words.digits import share, with_interval
from reports.words.language import capital, listed, say, sentence
from reports.words.phrases import card_name
from simulator.values import key_of

_FIGURES = ("worth", "later", "points", "use", "choice")


def section(found: Ratings, tables: Tables) -> Section:
    terms, setup, grid = found.terms, found.trial.setup, _grid(found)
    races = trials.races_between(*(pick(each.games for each in found.cards) for pick in (min, max)))
    effort, names = say("rating.effort", races=races), [card_name(each.card) for each in found.new_cards]
    meanings = {say(f"rated-{each}"): say(f"rated-{each}.meaning") for each in _FIGURES}
    narrow = replace(
        grid, headings=grid.headings[:5], rows=[row[:5] for row in grid.rows], title=say("rating.in-short")
    )
    return Section(
        question=say("rating", cards=listed(names), n=len(names)),
        answer=answer(found),
        warnings=trials.warnings(terms, [("", found.trial)]),
        scene=context.scene(setup),
        setting=context.setting_lines(setup, effort),
        views=[grid],
        brief=[narrow],
        figures=[Figure("worth", say("rating.caption", n=found.early_draws), _charts(found))],
        notes=[" ".join(f"{name}: {meaning}" for name, meaning in meanings.items())],
        hints=[*_hints(found), trials.players_line(terms, [found.trial]), say("intervals")],
        only_for=setup,
        terms=meanings | trials.meanings(terms),
        players=trials.who_plays(terms, [found.trial]),
        method=trials.method(found.origin, terms, setup, effort, [found.trial]),
    )


PRESENTATION = Presentation(Ratings, make_tables, section)


def _grid(found: Ratings) -> Grid:
    rows = [
        [
            sentence("rated-card", card=card_name(each.card), new=bool(each.play)),
            verdict_name(each.verdict),
            with_interval(each.worth, "%", signed=True),
            with_interval(each.worth_later, "%", signed=True),
            with_interval(each.lead, signed=True),
            share(each.use) if each.use else "",
            with_interval(each.choice, "%", signed=True) if each.choice else "",
        ]
        for each in by_worth(found.cards)
    ]
    headings = [say("column.card"), say("column.verdict"), *(say(f"rated-{each}") for each in _FIGURES)]
    return Grid(say("rating.table"), headings, rows, labels=2)


def _chart(found: Ratings, ground: Ground) -> Dots:
    cards, limits = by_worth(found.cards), found.thresholds
    series = {
        name: [each.judged_by(ground) if bool(each.play) == is_new else None for each in cards]
        for name, is_new in ((say("legend.printed"), False), (say("legend.new"), True))
        if found.new_cards or not is_new
    }
    best = max(cards, key=lambda each: each.judged_by(ground).value)
    labels, scale = (
        [capital(card_name(each.card)) for each in cards],
        "points" if ground.is_in_points else "wins",
    )
    title = sentence(
        f"rating.most-{scale}", card=card_name(best.card), later=ground in (Ground.LATER, Ground.POINTS_LATER)
    )
    least, unit = (limits.least_points, "") if ground.is_in_points else (limits.least_wins, "in 100")
    return Dots(
        title, say(f"axis.more-{scale}"), unit, labels, series, None, (-least, least), say("legend.blank")
    )


def _charts(found: Ratings) -> list[Dots]:
    second = next((each.ground for each in found.new_cards if each.ground.is_in_points), Ground.LATER)
    return [_chart(found, Ground.WINS), _chart(found, second)]


def _hints(found: Ratings) -> list[str]:
    grounds = {each.ground for each in found.cards}
    hints = {Ground.NOT_LEARNT: "hint.lessons", Ground.NOT_PRACTISED: "hint.practice"}
    told = [say(hint) for ground, hint in hints.items() if ground in grounds]
    if any(each.possible for each in found.cards):
        told.append(say("hint.close-call", flag="--most-games"))
    to_try = [each for each in found.new_cards if each.verdict is not CardVerdict.UNSETTLED]
    if settings := [name for each in to_try for name in (key_of(each.card), *each.numbers)]:
        told.append(say("hint.balance", keys=listed(settings, "or")))
    return told
