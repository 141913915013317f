"""A real table's score sheet, beside the simulation. Ranges are 90% ones."""

from dataclasses import asdict, dataclass, field

from reports.findings.common import IF_SET, INLINE, Findings, Setup
from reports.findings.evidence import Playtests
from reports.findings.sheets import SheetReading
from reports.tables.tidy import Measured, Row, TidyTable
from simulator.stats.estimates import Estimate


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
            "sign": it.name,
            "seat": it.seat,
            "races": it.races,
            "sheet": it.seen,
            "default": Measured(it.default, it.unit),
            "fitted": Measured(it.fitted, it.unit),
        }
        for it in found.signs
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
