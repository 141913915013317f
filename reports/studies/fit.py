"""A real table's score sheet beside the simulation, and the casual player who plays like it.

Ranges are 90% ones.
"""

from dataclasses import asdict, dataclass, field

from reports.findings.common import IF_SET, INLINE, Findings, Setup
from reports.findings.evidence import Playtests
from reports.findings.sheets import SheetReading
from reports.sections import context
from reports.sections.document import Bars, CommandLine, Figure, Grid, Presentation, Section
from reports.tables.tidy import Measured, Row, TidyTable
from reports.words.answer import Answer, Paragraph, paragraph
from reports.words.digits import digits, fixed, inside, plain
from reports.words.language import joined, say
from reports.words.phrases import table_sizes
from reports.words.rules import game
from reports.words.sheets import what_was_read
from simulator.stats.estimates import Estimate
from simulator.values import command_line

_FEW_RACES = 20


@dataclass(frozen=True)
class Sign:
    """Something that a sheet shows, and the range that a style gives on sheets of as many races."""

    name: str
    seat: int | None
    races: int
    seen: float
    default: Estimate
    fitted: Estimate | None

    @property
    def unit(self) -> str:
        return "" if self.name == "losers_points" else "%"


@dataclass(frozen=True)
class FittedHabit:
    """In steps, from the least of it to the most."""

    name: str
    step: int
    default: int
    least: int  # that the sheet allows
    most: int


@dataclass(frozen=True)
class SheetPlayer:
    name: str
    races: int
    wins: int
    points: int
    lead: float  # in points a race, over the average player of the same races


@dataclass(frozen=True)
class SkillOrLuck:
    differ: bool
    chance: float  # that equal players would end as far apart
    first: str
    last: str
    gap: float  # between those two, in points a race
    more_races: int | None  # that would show that gap, if it is real and not shown yet


@dataclass(frozen=True, kw_only=True)
class Fit(Findings):
    setup: Setup = field(metadata=INLINE)
    playtests: Playtests = field(metadata=INLINE)
    sizes: tuple[int, ...]  # of the table, the most usual first
    signs: tuple[Sign, ...]
    default_fits: bool
    habits: tuple[FittedHabit, ...]
    negative_seasons: Estimate | None  # of the fitted player, over all the styles that the sheet allows
    default_negative_seasons: float
    bound: float  # of the default target on those
    more_races: int | None  # that would tell on which side of it this table is
    turn_seconds: Estimate | None
    players: tuple[SheetPlayer, ...]
    skill: SkillOrLuck
    reading: SheetReading | None = field(default=None, metadata=IF_SET)


def make_tables(found: Fit) -> list[TidyTable]:
    signs: list[Row] = [
        {
            "sign": sign.name,
            "seat": sign.seat,
            "races": sign.races,
            "sheet": sign.seen,
            "default": Measured(sign.default, sign.unit),
            "fitted": Measured(sign.fitted, sign.unit),
        }
        for sign in found.signs
    ]
    estimates: Row = {
        "casual": found.playtests.casual,
        "negative_seasons": Measured(found.negative_seasons, "%"),
        "turn_seconds": Measured(found.turn_seconds),
        "chance_of_such_gaps": found.skill.chance,
    }
    return [
        TidyTable("signs", signs),
        TidyTable("habits", list(map(asdict, found.habits)), dict.fromkeys(FittedHabit.__annotations__)),
        TidyTable("estimates", [estimates]),
        TidyTable("players", list(map(asdict, found.players))),
    ]


def section(found: Fit) -> Section:
    flags = ["--casual", found.playtests.casual] if found.playtests.casual else []
    flags += ["--turn-seconds", str(max(round(found.turn_seconds.value), 1))] if found.turn_seconds else []
    races = found.playtests.races
    effort = say("fit.effort", n=races, file=found.playtests.file)
    signs = _signs(found)
    return Section(
        question=say("fit"),
        answer=_answer(found),
        scene=say("fit.scene", n=races, sizes=table_sizes(found.sizes), game=game(found.setup)),
        setting=context.setting_lines(found.setup, effort),
        views=[signs, _players(found)],
        brief=[signs],
        figures=[Figure("sheet", say("fit.caption"), _charts(found))],
        notes=[say("fit.ranges")],
        hints=[CommandLine(command_line(flags)), say("fit.hint")] if flags else [],
        players={"casual": context.who_is("casual")},
        method=context.method(found.origin, found.setup, effort),
    )


def _range(figure: Estimate | None, unit: str) -> str:
    if figure is None or figure.low is None or figure.high is None:
        return say("no-figure")
    return say("range", low=plain(figure.low, unit, side=-1), high=plain(figure.high, unit, side=1))


def _is_unusual(sign: Sign) -> bool:
    return not inside(sign.seen, sign.default[1:])


def _answer(found: Fit) -> Answer:
    unusual = [
        say(f"sign-{sign.name}.is", n=plain(sign.seen, sign.unit), usual=_range(sign.default, sign.unit))
        for sign in found.signs
        if _is_unusual(sign) and not sign.seat
    ]
    read = what_was_read(found.reading)
    why = joined(*unusual) or say("fit.all-usual" if found.default_fits else "fit.unusual-together")
    seats = [
        say("sign-seat_wins.is", seat=sign.seat, n=plain(sign.seen, "%"), usual=_range(sign.default, "%"))
        for sign in found.signs
        if sign.seat and _is_unusual(sign)
    ]
    skill = _skill(found)
    time = _time(found)
    more = [*paragraph(say("lead-time"), time), Paragraph(say("lead-skill"), joined(*skill))]
    if not (negative := found.negative_seasons):
        check_seats = say("fit.misfit-seats") if seats else ""
        why = joined(read, *unusual, *seats, say("fit.misfit-why"), check_seats)
        return Answer(say("fit.misfit"), why, more, gist=joined(why, *time, skill[0]), is_yes_or_no=True)

    habits = [say(f"fitted-{habit.name}", step=habit.step) for habit in found.habits]
    habits += [
        say(f"fitted-{habit.name}.open")
        for habit in found.habits
        if habit.most - habit.least > 1 + (habit.name == "pitting")
    ]
    seasons = [
        say(
            "fit.seasons",
            rate=plain(negative.value, "%"),
            range=_range(negative, "%"),
            usual=plain(found.default_negative_seasons, "%"),
        )
    ]
    if found.more_races:
        seasons.append(say("fit.more-races", n=found.more_races, bound=plain(found.bound, "%")))
    more[:0] = [
        Paragraph(say("lead-fitted"), joined(*habits, say("fit.hidden"))),
        Paragraph(say("lead-seasons"), joined(*seasons)),
        *paragraph(say("lead-seats"), seats, False),
    ]
    few = [say("fit.few", n=found.playtests.races)] * (found.playtests.races < _FEW_RACES)
    gist = joined(
        read, *([] if found.default_fits else [*unusual[:1], habits[0]]), seasons[0], *time, skill[0]
    )
    return Answer(
        say("fit.like-it", like=found.default_fits), joined(read, why), more, few, gist, is_yes_or_no=True
    )


def _time(found: Fit) -> list[str]:
    if not (seconds := found.turn_seconds):
        return []
    return [
        say("fit.turn", n=digits(seconds.value), range=_range(seconds, ""), bounded=seconds.low is not None)
    ]


def _skill(found: Fit) -> list[str]:
    skill = found.skill
    told = [say("skill", differ=skill.differ), say("skill.chance", rate=plain(skill.chance, "%"))]
    if skill.gap:
        told.append(say("skill.gap", first=skill.first, last=skill.last, n=digits(skill.gap)))
    return [*told, say("skill.more-races", n=skill.more_races)] if skill.more_races else told


def _name(sign: Sign) -> str:
    return say(f"sign-{sign.name}", seat=sign.seat)


def _signs(found: Fit) -> Grid:
    rows = [
        [
            _name(sign),
            plain(sign.seen, sign.unit),
            _range(sign.default, sign.unit),
            _range(sign.fitted, sign.unit),
        ]
        for sign in found.signs
    ]
    headings = ["", *(say(f"column.{name}") for name in ("sheet", "default-casual", "fitted"))]
    shown = len(headings) - (not found.playtests.casual)
    return Grid(say("fit.table"), headings[:shown], [row[:shown] for row in rows])


def _players(found: Fit) -> Grid:
    headings = [say(f"column.{name}") for name in ("name", "races", "win_rate", "scored", "over-the-rest")]
    best_first = sorted(found.players, key=lambda player: -player.lead)
    rows = [
        [
            player.name,
            *map(str, (player.races, player.wins, player.points)),
            fixed(player.lead, 1, signed=True),
        ]
        for player in best_first
    ]
    return Grid(say("fit.players"), headings, rows)


def _charts(found: Fit) -> list[Bars]:
    def chart(name: str, signs: list[Sign], labels: list[str], along: str = "") -> Bars:
        series: dict[str, list[Estimate | None]] = {
            say("column.default-casual"): [sign.default for sign in signs],
            say("column.sheet"): [Estimate(sign.seen, None, None) for sign in signs],
        }
        if found.playtests.casual not in (None, "casual"):
            series[say("column.fitted")] = [sign.fitted for sign in signs]
        title = say(f"fit-chart.{name}", usual=not any(map(_is_unusual, signs)))
        return Bars(
            title, say(f"fit-axis.{name}"), signs[0].unit, labels, series, against_first=True, along=along
        )

    *shares, points = (sign for sign in found.signs if not sign.seat)
    charts = [chart("shares", shares, list(map(_name, shares))), chart("points", [points], [""])]
    if seats := [sign for sign in found.signs if sign.seat]:
        charts.append(chart("seats", seats, [str(sign.seat) for sign in seats], say("axis.seat")))
    return charts


PRESENTATION = Presentation(Fit, make_tables, section)
