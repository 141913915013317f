"""A verdict on each card in play."""

from reports.sections import context, trials
from reports.sections.document import Dots, Figure, Grid, Presentation, Section
from reports.studies.rate.answer import answer, by_worth
from reports.studies.rate.findings import TABLE_NAMES, CardVerdict, Ground, Ratings, make_tables
from reports.tables.tidy import Tables
from reports.words.digits import plain, share, with_interval
from reports.words.phrases import capital, card_name, counted, listed
from simulator.values import key_of

_TERMS = {
    "Worth": "What one copy in the opening hand adds to the share of races won, over a blank.",
    "Points": "What it adds to their points in a race, less what it adds to the average rival's.",
    "Use": "How often a holder who could have played it did.",
    "Choice": "The share of races that a holder loses by playing it at the first chance.",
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
            with_interval(each.lead, signed=True),
            share(each.use) if each.use else "",
            with_interval(each.choice, "%", signed=True) if each.choice else "",
        ]
        for each in by_worth(found.cards)
    ]
    return Grid("One copy, against a blank", ["Card", "Verdict", *_TERMS], rows, labels=2)


def _caption(found: Ratings) -> str:
    who = "players who play for the title" if found.trial.for_titles else "the same players"
    return f"One copy in the opening hand, against a blank. Points are those of {who}."


def _charts(found: Ratings) -> list[Dots]:
    cards, limits = by_worth(found.cards), found.thresholds

    def chart(title: str, axis: str, unit: str, figure: str, least: float) -> Dots:
        series = {
            name: [getattr(each, figure) if bool(each.play) == is_new else None for each in cards]
            for name, is_new in (("printed cards", False), ("new cards", True))
            if found.new_cards or not is_new
        }
        labels = [capital(card_name(each.card)) for each in cards]
        return Dots(title, axis, unit, labels, series, band=(-least, least), band_name="like a blank")

    best, for_points = cards[0], max(cards, key=lambda each: each.lead.value)
    return [
        chart(
            f"{capital(card_name(best.card))} adds most wins: {plain(100 * best.worth.value)} in 100 races",
            "wins added in 100 races",
            "in 100",
            "worth",
            limits.least_wins,
        ),
        chart(
            f"{capital(card_name(for_points.card))} adds most points: {plain(for_points.lead.value)} a race",
            "points added against rivals",
            "",
            "lead",
            limits.least_points,
        ),
    ]


def _hints(found: Ratings) -> list[str]:
    grounds = {each.ground for each in found.cards}
    hints = {
        Ground.NOT_LEARNT: "For the strong players to learn more, raise --lessons.",
        Ground.TOO_NEAR: "To settle a close call, raise --most-games.",
        Ground.NOT_PRACTISED: "For players who practise new cards, leave out --strong and --no-retune.",
    }
    told = [hint for ground, hint in hints.items() if ground in grounds]
    to_try = [each for each in found.new_cards if each.verdict is not CardVerdict.UNSETTLED]
    if settings := [name for each in to_try for name in (key_of(each.card), *each.numbers)]:
        told.append(
            f"To try other values against the targets, give pitstop balance: {listed(settings, 'or')}."
        )
    return told
