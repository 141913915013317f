"""Gives each column of a score sheet one role. Its cells decide, and its heading only breaks a tie."""

import functools
import re
from collections import Counter, deque
from enum import Enum, auto
from itertools import pairwise

from pitstop.lab.playtests.cells import Row, Rows, is_absent, is_dash, is_error, number_in
from pitstop.lab.playtests.scoring import Fault, Scoring
from reports import CATALOGS
from reports.words.language import all_of, speaking
from simulator.values import folded

_MOST_MINUTES = 600
_FEWEST_IN_A_PATTERN = 4  # Fewer scores than this often look like a numbering by chance.
_UNLIKELY = 0.0003  # A player is doubted whose scores are less likely than this.
_CLOCK = re.compile(r"(\d+):([0-5]\d)(?::([0-5]\d))?(?:[.,]\d+)?")
_TIME_OF_DAY = re.compile(r"([01]?\d|2[0-3]):[0-5]\d(:[0-5]\d)?")
_NEARLY_A_SCORE = re.compile(r"[+-]?\d{1,2}[^\d.,]\D{0,6}")

Numbers = dict[int, float]  # The numbers of a column, by row.


class Role(Enum):
    PLAYER = auto()
    DEALER = auto()
    MINUTES = auto()
    RACE = auto()  # It numbers or names the races.
    NOTES = auto()  # Its words say nothing about what a row is.
    LABEL = auto()  # Anything else that is passed over.


@functools.cache
def _vocabulary() -> dict[str, str]:
    meanings: dict[str, str] = {}
    for language in CATALOGS:
        with speaking(language):
            for meaning, words in all_of("sheet-column").items():
                meanings |= dict.fromkeys(map(folded, words.split(", ")), meaning)
    return meanings


@functools.lru_cache(maxsize=4096)
def meaning_of(text: str) -> str | None:
    """Look a heading or a label up, in every language. A word in brackets comes first: time (min)."""
    for words in (*re.findall(r"[(\[]([^()\[\]]*)[)\]]", text), re.sub(r"[(\[].*", "", text)):
        if meaning := _vocabulary().get(folded(words.strip(" :.*0123456789"))):
            return meaning
    return None


def name_in(heading: str) -> str:
    """Take off the "(player)" with which a user settles a doubt."""
    name, _, mark = heading.rpartition("(")
    return name.strip() if name and meaning_of(f"({mark}") == "player" else heading


def letter_of(column: int) -> str:
    return letter_of((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""


def header_of(rows: Rows) -> tuple[int, Row] | None:
    """Find the row of names: of those just above the first scores, the one that heads most columns."""
    above: deque[tuple[int, Row]] = deque(maxlen=5)
    for number, row in rows.items():
        numbered = {column for column, cell in row.items() if number_in(cell) is not None}
        if heads := [(top, header) for top, header in above if len(numbered & header.keys()) > 1]:
            return max(reversed(heads), key=lambda head: len({head[1].get(at) for at in row} - {None}))
        # Players may be called 1, 2 and so on, and a heading of ours may be merged with the cell below it.
        if len(numbered) < 2 or {"race", "dealer", "minutes"} & set(map(meaning_of, row.values())):
            ours = {column: cell for column, cell in rows.get(number - 1, {}).items() if meaning_of(cell)}
            above.append((number, dict(sorted((ours | row).items()))))
    return None


def lengths_in(cells: Row) -> dict[int, float | None]:
    """Read a column of races' lengths as minutes, by row. A cell that is no length gives None."""
    clocks = {row: _CLOCK.fullmatch(cell) for row, cell in cells.items()}
    # No race takes under a minute, so 0:45 shows that the column begins with hours.
    has_hours = any(clock and int(clock[1]) == 0 for clock in clocks.values())

    def minutes_in(row: int) -> float | None:
        if not (clock := clocks[row]):
            return number_in(re.sub(r"(?i) ?(m|min\w*\.?|['\N{PRIME}\u2019])$", "", cells[row]))
        first, second, third = (int(part or 0) for part in clock.groups())
        # Excel takes 12:30 for hours and minutes, and adds :00 to it.
        in_hours = third or (has_hours and first < 2)
        return 60 * first + second + third / 60 if in_hours else first + second / 60

    lengths = {row: minutes_in(row) for row, cell in cells.items() if not is_dash(cell)}
    return {
        row: length if length and 0 < length <= _MOST_MINUTES else None for row, length in lengths.items()
    }


class Columns:
    """The roles of the columns, as the given rows show them."""

    def __init__(self, header: Row, rows: Rows, scoring: Scoring) -> None:
        self.header = header
        self._scoring = scoring
        self.cells: dict[int, Row] = {column: {} for column in header}
        for number, row in rows.items():
            for column, cell in row.items():
                if not is_absent(cell):
                    self.cells.setdefault(column, {})[number] = cell
        self._numbers = {
            column: {row: value for row, cell in cells.items() if (value := number_in(cell)) is not None}
            for column, cells in self.cells.items()
        }
        self._meanings = {column: meaning_of(heading) for column, heading in header.items()}
        # The columns that look like players at first sight are what the others are measured against.
        self._likely = [
            column
            for column, meaning in self._meanings.items()
            if meaning in (None, "player") and self._holds_scores(column) and not self._counts(column)
        ]
        self._sure = [
            column
            for column in self._likely
            if self._wins_alone(column) or min(self._numbers[column].values()) < 0
        ]
        self.roles = {column: self._role_of(column) for column in sorted(self.cells)}

    def having(self, *roles: Role) -> list[int]:
        return [column for column, role in self.roles.items() if role in roles]

    def cells_of(self, role: Role) -> Row:
        """Return the cells of the column that has this role, by row."""
        return next((self.cells[column] for column in self.having(role)), {})

    def lists_the_players(self) -> bool:
        """Whether the sheet is on its side, with names down its first column and races along the top."""
        first = min(self.cells)
        names = list(self.cells[first].values())
        if len(set(names)) < max(len(names), 2) or any(re.search(r"\d", name) for name in names):
            return False
        meaning = self._meanings.get(first)
        players = self.having(Role.PLAYER)
        are_numbered = all(self.header[at][-1].isdigit() and self._meanings[at] != "player" for at in players)
        return meaning == "player" or (meaning in (None, "race") and are_numbered and bool(players))

    def name_of(self, column: int) -> str:
        return name_in(self.header.get(column, letter_of(column)))

    def _role_of(self, column: int) -> Role | Fault:
        heading = self.header.get(column, "")
        if not self.cells[column] or self._is_derived(column):
            return Role.LABEL
        if name_in(heading) != heading:
            return Role.PLAYER
        if heading.endswith(")") and self._meanings[column] == "remarks":
            return Role.NOTES
        if not heading:
            return self._role_of_unnamed(column)
        if self._meanings[column] in (None, "player"):
            return self._role_under_a_name(column)
        return self._role_under_our_word(column)

    def _role_of_unnamed(self, column: int) -> Role | Fault:
        if not any(map(self._scoring.allows, self._numbers[column].values())):
            return Role.LABEL
        if column < min(self._likely, default=0) and self._counts(column, fewest=1):
            return Role.LABEL
        return Fault(f"Column {letter_of(column)} has numbers but no name.", "Name it, or clear it.")

    def _role_under_a_name(self, column: int) -> Role | Fault:
        cells = list(self.cells[column].values())
        scores = list(self._numbers[column].values())
        if not any(self._scoring.allows(score) or score < 0 for score in scores):
            # Broken formulas, dashes and mistyped scores must not pass for notes.
            is_spoilt = any(is_error(cell) or _NEARLY_A_SCORE.fullmatch(cell) for cell in cells)
            is_spoilt = is_spoilt or all(map(is_dash, cells)) or len(cells) == len(scores) == 1
            return Role.PLAYER if is_spoilt else Role.LABEL
        if self._counts(column) and not all(map(self._scoring.allows, scores)):
            return Role.RACE
        if self._is_among_players(column) and not (self._counts(column) and len(set(scores)) > 1):
            return Role.PLAYER
        everyone = [score for other in {column, *self._likely} for score in self._numbers[other].values()]
        low, high = min(scores), max(scores)
        alike = sum(low <= score <= high for score in everyone) / len(everyone)
        return (
            self._doubt(column) if self._counts(column) or alike ** len(scores) < _UNLIKELY else Role.PLAYER
        )

    def _role_under_our_word(self, column: int) -> Role | Fault:
        """A player may be called Race, Total or Min. One 9 proves little, since a row may have slipped."""
        meaning = self._meanings[column]
        if self._holds_scores(column) and not self._counts(column, fewest=1):
            lowest = min(self._numbers[column].values())
            wins = self._wins_alone(column)
            if wins > 1 or (wins and lowest <= 0):
                return Role.PLAYER
            looks_scored = wins or lowest < 0 or (lowest == 0 and meaning != "remarks")
            if looks_scored or meaning == "total" or self._is_among_players(column):
                return self._doubt(column)
        if meaning in ("minutes", "time"):
            return self._role_of_times(column)
        return {"dealer": Role.DEALER, "race": Role.RACE, "remarks": Role.NOTES}.get(
            meaning or "", Role.LABEL
        )

    def _role_of_times(self, column: int) -> Role | Fault:
        """Times on a clock creep up from row to row, and lengths go up and down."""
        cells = [cell for cell in self.cells[column].values() if not is_dash(cell)]
        lengths = [length for length in lengths_in(self.cells[column]).values() if length]
        steps = [later - earlier for earlier, later in pairwise(lengths)]
        creeping = sum(0 < step <= 1.5 for step in steps) / max(len(steps), 1)
        under_an_hour = sum(cell.startswith(("0:", "00:")) for cell in cells)
        are_hours = all(map(_TIME_OF_DAY.fullmatch, cells)) and 2 * under_an_hour <= len(cells)
        if self._meanings[column] == "time":
            if not lengths or (are_hours and creeping > 0.5):
                return Role.LABEL
            is_unclear = are_hours or (len(steps) > 1 and creeping > 0.6)
        else:
            is_unclear = are_hours and len(steps) > 4 and creeping > 0.75
        if is_unclear or (len(steps) > 5 and min(steps) > 2):
            return Fault(
                f"The column '{self.header[column]}' could hold the times on a clock, and not lengths.",
                "Give each race's own length under the heading minutes, or call the column notes.",
            )
        return Role.MINUTES

    def _doubt(self, column: int) -> Fault:
        name = self.header[column]
        return Fault(
            f"The column '{name}' could be a player's scores, or other numbers.",
            f"If it is a player's, call it '{name} (player)'. If not, call it '{name} (notes)'.",
        )

    def _is_among_players(self, column: int) -> bool:
        """Whether a column has won or been pitted, or stands between two that have."""
        return bool(self._sure) and self._sure[0] <= column <= self._sure[-1]

    def _holds_scores(self, column: int) -> bool:
        numbers = self._numbers[column].values()
        return 2 * sum(map(self._scoring.allows, numbers)) > len(numbers)

    def _counts(self, column: int, fewest: int = _FEWEST_IN_A_PATTERN) -> bool:
        """Whether a column numbers something: each row repeats the last, adds one, or starts again."""
        values = list(self._numbers[column].values())
        if (
            len(values) > 2
            and values[0] in (0, 1)
            and all(later == earlier + 1 for earlier, later in pairwise(values))
        ):
            return True
        if len(values) < fewest:
            return False
        # A run of wins repeats too, but a numbering passes through the numbers around a winner's points.
        win = self._scoring.win
        if min(values) < 1 or (win in values and win > 2 and not {win - 2, win + 1} & set(values)):
            return False
        may_restart = len(values) >= 2 * fewest
        return any(
            all(
                later - earlier in (0, 1) or (later == 1 and may_restart)
                for earlier, later in pairwise(order)
            )
            for order in (values, values[::-1])
        )

    def _wins_alone(self, column: int) -> int:
        """Count the races that only this column can have won, less those that another player won too."""
        others = [self._numbers[other] for other in self._likely if other != column]
        wins = (row for row, score in self._numbers[column].items() if score == self._scoring.win)
        is_alone = Counter(all(other.get(row, 0) < self._scoring.win for other in others) for row in wins)
        return max(is_alone[True] - is_alone[False], 0)

    def _is_derived(self, column: int) -> bool:
        """Whether it is the sum of the players in each row, or one player's running total."""
        own = self._numbers[column]
        others = [self._numbers[other] for other in self._likely if other != column]
        is_named = column in self.header and self._meanings[column] != "total"
        if len(own) < (_FEWEST_IN_A_PATTERN if is_named else 1):
            return False
        is_sum = all(value == sum(other.get(row, 0) for other in others) for row, value in own.items())
        return (is_sum and len(others) > 1) or any(_accumulates(own, other) for other in others)


def _accumulates(totals: Numbers, scores: Numbers) -> bool:
    """Whether each total adds that row's score to the total above it, or starts again from that score."""
    before = 0.0
    added = 0
    for row, total in totals.items():
        score = scores.get(row, 0)
        if total not in (before + score, score):
            return False
        added += bool(before and score and total != score)
        before = total
    return added > 1
