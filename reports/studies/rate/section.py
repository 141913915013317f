"""What `rate` has to say, with its tables and charts."""

from reports.sections import context
from reports.sections import evidence as around
from reports.sections.document import Dots, Figure, Grid, Presentation, Section
from reports.studies.rate.answer import answer, by_worth, verdict_name
from reports.studies.rate.findings import CardRating, CardVerdict, Ground, Ratings, RatingsAtSize, make_tables
from reports.words.digits import share, with_interval
from reports.words.language import capital, joined, listed, say, sentence
from reports.words.phrases import card_name
from simulator.values import key_of

_FIGURES = ("worth", "later", "points", "use", "choice", "wins-lost", "titles-lost")
_MOST_ROWS = 8  # in a short answer
_FEWEST_ROWS = 3  # where a warning, a score sheet or a long headline takes the room


def section(found: Ratings) -> Section:
    evidence = found.evidence
    setup = evidence.setup(evidence.present.name)
    games = [card.games for size in found.by_size for card in size.cards]
    effort = say("rating.effort", races=around.races_between(min(games), max(games)))
    names = [card_name(card.card) for card in found.new_cards]
    meanings = {say(f"rated-{figure}"): say(f"rated-{figure}.meaning") for figure in _FIGURES}
    warnings = around.warnings(evidence, {evidence.present.name: ""})
    is_crowded = bool(warnings or evidence.playtests) or len(names) > _MOST_ROWS
    return Section(
        question=say("rating", cards=listed(names), n=len(names)),
        answer=answer(found),
        warnings=warnings,
        scene=context.scene(setup, evidence.sizes),
        setting=context.setting_lines(setup, effort),
        views=[*_verdicts(found), *(_figures(found, size) for size in found.by_size)],
        brief=[_in_short(found, _FEWEST_ROWS if is_crowded else _MOST_ROWS)],
        figures=[Figure("worth", say("rating.caption", n=found.early_draws), _charts(found))],
        notes=[" ".join(f"{name}: {meaning}" for name, meaning in meanings.items())],
        hints=[*_hints(found), around.players_line(evidence), say("intervals")],
        only_for=setup,
        terms=meanings | around.meanings(evidence),
        players=around.who_plays(evidence),
        method=around.method(found.origin, evidence, setup, effort),
    )


PRESENTATION = Presentation(Ratings, make_tables, section)


def _label(card: CardRating) -> str:
    return sentence("rated-card", card=card_name(card.card), new=bool(card.play))


def _cells(card: CardRating) -> dict[str, str]:
    """Return a card's figures by their headings."""
    cells = [
        with_interval(card.worth, "%", signed=True),
        with_interval(card.worth_later, "%", signed=True),
        with_interval(card.lead, signed=True),
        share(card.use) if card.use else "",
        *(
            with_interval(figure, "%", signed=True) if figure else ""
            for figure in (card.choice, card.wins_lost, card.titles_lost)
        ),
    ]
    return {say(f"rated-{figure}"): cell for figure, cell in zip(_FIGURES, cells, strict=True)}


def _grid(title: str, rows: list[dict[str, str]], on_page: bool = True, foot: str = "") -> Grid:
    """Make a grid of the columns that are not empty."""
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    cells = [[row[heading] for heading in headings] for row in rows]
    return Grid(title, headings, cells, labels=2, on_page=on_page, foot=foot)


def _in_short(found: Ratings, most_rows: int) -> Grid:
    """New cards are the last to be left out."""
    shown = sorted(by_worth(found.cards), key=lambda card: not card.play)[:most_rows]
    has_sizes = len(found.by_size) > 1
    rows = [
        {
            say("column.card"): _label(card),
            say("column.verdict"): verdict_name(card.verdict),
            say("rating.holds-for"): ", ".join(map(str, card.holds_for)) if has_sizes else "",
            **dict(list(_cells(card).items())[: 2 if has_sizes else 3]),
        }
        for card in by_worth(shown)
    ]
    left_out = len(found.cards) - len(shown)
    title = say("rating.in-short", size=say("size", n=found.by_size[0].players))
    needed = [card_name(card.card) for card in shown if card.ground.is_a_loss and not card.possible]
    foot = joined(
        say("rating.needed", cards=listed(needed), n=len(needed)) if needed else "",
        say("rating.others", n=left_out) if left_out else "",
    )
    return _grid(title, rows, foot=foot)


def _verdicts(found: Ratings) -> list[Grid]:
    sizes = sorted(found.by_size, key=lambda size: size.players)
    rows = [
        {say("column.card"): _label(card), say("rating.box"): verdict_name(card.verdict)}
        | {say("rating.size", n=size.players): verdict_name(size.card(card.card).verdict) for size in sizes}
        for card in by_worth(found.cards)
    ]
    return [_grid(say("rating.by-size"), rows)] if len(sizes) > 1 else []


def _figures(found: Ratings, size: RatingsAtSize) -> Grid:
    """A page has room for the usual table size only."""
    rows = [
        {say("column.card"): _label(card), say("column.verdict"): verdict_name(card.verdict), **_cells(card)}
        for card in by_worth(size.cards)
    ]
    title = say("rating.table", size=say("size", n=size.players))
    return _grid(title, rows, on_page=size is found.by_size[0])


def _chart(found: Ratings, ground: Ground) -> Dots:
    cards = by_worth(found.cards)
    series = {
        say("rating.size", n=size.players): [size.card(card.card).judged_by(ground) for card in cards]
        for size in sorted(found.by_size, key=lambda size: size.players)
    }
    best = max(cards, key=lambda card: card.judged_by(ground).value)
    title = sentence(
        f"rating.most-{ground.unit}",
        card=card_name(best.card),
        later=ground in (Ground.LATER, Ground.POINTS_LATER),
        n=found.by_size[0].players,
    )
    least = found.thresholds.least(ground)
    return Dots(
        title,
        say(f"axis.more-{ground.unit}"),
        "" if ground.is_in_points else "in 100",
        [capital(card_name(card.card)) for card in cards],
        series,
        band=(-least, least),
        band_name=say("legend.blank"),
    )


def _charts(found: Ratings) -> list[Dots]:
    second = next((card.ground for card in found.new_cards if card.ground.is_in_points), Ground.LATER)
    return [_chart(found, Ground.WINS), _chart(found, second)]


def _hints(found: Ratings) -> list[str]:
    cards = [card for size in found.by_size for card in size.cards]
    hints = {
        Ground.NOT_LEARNT: "hint.lessons",
        Ground.NOT_TRAINED: "hint.training",
        Ground.NO_SEASON: "rating.hint-season",
    }
    told = [say(hint) for ground, hint in hints.items() if any(card.ground is ground for card in cards)]
    if any(card.is_a_close_call for card in cards):
        told.append(say("hint.close-call", flag="--most-games"))
    to_try = [card for card in found.new_cards if card.verdict is not CardVerdict.UNSETTLED]
    if settings := [name for card in to_try for name in (key_of(card.card), *card.numbers)]:
        told.append(say("hint.balance", keys=listed(settings, "or")))
    return told
