"""A verdict on each card in play."""

from reports.sections import context, trials
from reports.sections.document import Dots, Figure, Grid, Presentation, Section
from reports.studies.rate.answer import answer, by_worth
from reports.studies.rate.findings import TABLE_NAMES, CardVerdict, Ground, Ratings, make_tables
from reports.tables.tidy import Tables
from reports.words.digits import share, with_interval
from reports.words.phrases import capital, card_name, counted, listed
from simulator.values import key_of

_TERMS = {
    "Worth": "What one copy in the opening hand adds to the share of races won, over a blank.",
    "Later": "The same, for a copy that comes among a player's first draws.",
    "Points": "What it adds to their points in a race, less what it adds to the average rival's.",
    "Use": "How often a holder who could have played it did.",
    "Choice": "The share of races that a holder loses by playing every copy at the first chance.",
}


def section(found: Ratings, tables: Tables) -> Section:
    terms, setup = found.terms, found.trial.setup
    fewest, most = (pick(each.games for each in found.cards) for pick in (min, max))
    effort = f"{f'{fewest:,} to ' if fewest < most else ''}{counted(most, 'race')} for each card."
    names = listed(card_name(each.card) for each in found.new_cards)
    return Section(
        question=f"How good {'are' if found.new_cards[1:] else 'is'} {names}?"
        if names
        else "What is each card worth?",
        answer=answer(found),
        warnings=trials.warnings(terms, {"of this game": found.trial}),
        scene=context.scene(setup),
        setting=context.setting_lines(found.origin, setup, effort),
        views=[_grid(found)],
        figures=[Figure("worth", _caption(found), _charts(found))],
        notes=[" ".join(f"{name}: {meaning}" for name, meaning in _TERMS.items())],
        hints=[*_hints(found), trials.players_line(terms, [found.trial]), context.INTERVALS],
        terms=_TERMS | trials.meanings(terms),
        players=trials.who_plays(terms, [found.trial]),
        method=trials.method(found.origin, terms, {"Rules": setup}, effort, [found.trial]),
    )


PRESENTATION = Presentation(Ratings, make_tables, TABLE_NAMES, section)


def _grid(found: Ratings) -> Grid:
    rows = [
        [
            capital(card_name(each.card)) + (" (new)" if each.play else ""),
            each.verdict,
            with_interval(each.worth, "%", signed=True),
            with_interval(each.worth_later, "%", signed=True),
            with_interval(each.lead, signed=True),
            share(each.use) if each.use else "",
            with_interval(each.choice, "%", signed=True) if each.choice else "",
        ]
        for each in by_worth(found.cards)
    ]
    return Grid("One copy, against a blank", ["Card", "Verdict", *_TERMS], rows, labels=2)


def _caption(found: Ratings) -> str:
    return (
        f"One copy against a blank: in the opening hand, or later, among the first {found.early_draws} draws."
    )


def _chart(found: Ratings, ground: Ground) -> Dots:
    cards, limits = by_worth(found.cards), found.thresholds
    series = {
        name: [each.judged_by(ground) if bool(each.play) == is_new else None for each in cards]
        for name, is_new in (("printed cards", False), ("new cards", True))
        if found.new_cards or not is_new
    }
    best = max(cards, key=lambda each: each.judged_by(ground).value)
    name, labels = card_name(best.card), [capital(card_name(each.card)) for each in cards]
    when = "Drawn later" if ground in (Ground.LATER, Ground.POINTS_LATER) else "In the opening hand"
    if ground.is_in_points:
        title, axis, unit = f"{when}, {name} adds most points", "points a race, against rivals", ""
    else:
        title, axis, unit = f"{when}, {name} adds most wins", "wins added in 100 races", "in 100"
    least = limits.least_points if ground.is_in_points else limits.least_wins
    return Dots(title, axis, unit, labels, series, band=(-least, least), band_name="like a blank")


def _charts(found: Ratings) -> list[Dots]:
    second = next((each.ground for each in found.new_cards if each.ground.is_in_points), Ground.LATER)
    return [_chart(found, Ground.WINS), _chart(found, second)]


def _hints(found: Ratings) -> list[str]:
    grounds = {each.ground for each in found.cards}
    hints = {
        Ground.NOT_LEARNT: "For the strong players to learn more, raise --lessons.",
        Ground.NOT_PRACTISED: "For players who practise new cards, leave out --strong and --no-retune.",
    }
    told = [hint for ground, hint in hints.items() if ground in grounds]
    if any(each.possible for each in found.cards):
        told.append("To settle a close call, raise --most-games.")
    to_try = [each for each in found.new_cards if each.verdict is not CardVerdict.UNSETTLED]
    if settings := [name for each in to_try for name in (key_of(each.card), *each.numbers)]:
        told.append(
            f"To try other values against the targets, give pitstop balance: {listed(settings, 'or')}."
        )
    return told
