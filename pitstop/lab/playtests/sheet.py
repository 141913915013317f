"""Reads a score sheet as people keep one: gives each row one role, and checks the races against the rules."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from pitstop.lab.playtests.cells import (
    Row,
    Rows,
    Worksheet,
    count_numbers,
    is_absent,
    is_dash,
    is_error,
    number_in,
    worksheets_in,
)
from pitstop.lab.playtests.columns import Columns, Role, header_of, lengths_in, meaning_of
from pitstop.lab.playtests.scoring import Fault, Scores, Scoring
from reports.findings.sheets import SheetReading
from reports.words.language import listed
from reports.words.phrases import counted
from simulator.errors import PitstopError, did_you_mean
from simulator.rules import Rules
from simulator.values import folded

_MOST_NAMES = 40
_MOST_TOLD = 10
_TOO_MANY_FOR_CHANCE = 8  # A row that is the sum of so many scores is no race.
_LOSERS_WITH_A_ZERO = 12  # Among so many losers, somebody has almost always scored nothing.
_RUN_TOGETHER = re.compile(r"[^ ]{1,40}([;,| ]+-?\d{1,2}){3,}([;,|].*)?")


class ScoredRace(NamedTuple):
    row: int
    scores: dict[str, int]  # of those who played, in the order in which they sit
    dealer: str | None = None
    minutes: float | None = None

    def by_seat(self) -> list[int]:
        """List the scores from the player after the dealer, who must be known."""
        first = list(self.scores).index(self.dealer or "") + 1
        scores = list(self.scores.values())
        return scores[first:] + scores[:first]


@dataclass(frozen=True)
class ScoreSheet:
    reading: SheetReading
    races: tuple[ScoredRace, ...]

    def at(self, players: int) -> list[ScoredRace]:
        return [race for race in self.races if len(race.scores) == players]

    @property
    def sizes(self) -> list[int]:
        """The numbers of players at the table, the most usual first."""
        return sorted({len(race.scores) for race in self.races}, key=lambda size: (-len(self.at(size)), size))


def read_sheet(path: Path, rules: Rules) -> ScoreSheet:
    """Read the first visible worksheet that holds a race. All its faults are told at once."""
    worksheets = [worksheet for worksheet in worksheets_in(path) if worksheet.rows]
    scoring = Scoring(rules)
    tables = [
        _Table(worksheet, *header, scoring)
        for worksheet in worksheets
        if not worksheet.is_hidden and (header := header_of(worksheet.rows))
    ]
    if not tables:
        hidden = [worksheet.name for worksheet in worksheets if worksheet.is_hidden]
        raise PitstopError(
            f"{path} has no row of names with scores under it. "
            "Give each player a column, and each race a row."
            + (f" Hidden worksheets are not read: {listed(hidden)}." if hidden else "")
        ).of_kind("sheet-layout")
    table = next((table for table in tables if table.holds_a_race()), tables[0])
    others = tuple(worksheet.name for worksheet in worksheets if worksheet is not table.worksheet)
    if faults := table.faults():
        where = f"{path}, worksheet '{table.worksheet.name}'" if others else str(path)
        row, first = min(faults)
        raise PitstopError("\n".join(_told(faults, where))).of_kind(f"sheet-{first.kind}", row=row)
    return ScoreSheet(table.reading(others), tuple(table.races))


def _told(faults: Sequence[tuple[int, Fault]], where: str) -> Iterator[str]:
    """Tell each kind of fault once, and list the other rows that have it."""
    by_fix = defaultdict(list)
    for row, fault in sorted(faults):
        by_fix[fault.fix].append((row, fault.what))
    for fix, ((first, what), *others) in list(by_fix.items())[:_MOST_TOLD]:
        rest = [row for row in dict(others) if row != first]
        rows = [str(row) for row in rest[:_MOST_TOLD]]
        rows += [f"{len(rest) - len(rows):,} more"] if len(rest) > len(rows) else []
        also = f" See also {'rows' if len(rest) > 1 else 'row'} {listed(rows)}." if rest else ""
        yield f"{where}, row {first}: {what} {fix}{also}"


class _RowError(Exception):
    def __init__(self, what: str, fix: str) -> None:
        self.fault = Fault(what, fix)


class _Table:
    """The rows under a header. Each is a race, a total, a fault, or holds no scores."""

    def __init__(self, worksheet: Worksheet, top: int, header: Row, scoring: Scoring) -> None:
        self.worksheet = worksheet
        self._top = top
        self._scoring = scoring
        rows = worksheet.rows
        body = {number: row for number, row in rows.items() if number > top and row != rows[top]}
        # Totals would blur what a column holds, so the columns are judged again without them.
        first_sight = {number: row for number, row in body.items() if count_numbers(row.values())}
        self._sort_rows(body, Columns(header, first_sight, scoring))
        if kept := sorted([*(race.row for race in self.races), *self._unread]):
            self._sort_rows(body, Columns(header, {number: rows[number] for number in kept}, scoring))

    def _sort_rows(self, body: Rows, columns: Columns) -> None:
        self._columns = columns
        self._players = {column: columns.name_of(column) for column in columns.having(Role.PLAYER)}
        self._labels = {*columns.having(Role.RACE, Role.LABEL, Role.DEALER)}
        self._marks = columns.having(Role.RACE, Role.DEALER)
        self._dealers = columns.cells_of(Role.DEALER)
        self._lengths = lengths_in(columns.cells_of(Role.MINUTES))
        self._sums = _Sums(list(self._players.values()))
        self.races: list[ScoredRace] = []
        self._totals: list[int] = []
        self._unread: dict[int, Fault] = {}
        for number, row in body.items():
            cells = {name: row[at] for at, name in self._players.items() if not is_absent(row.get(at, ""))}
            try:
                if len(row) == 1 and _RUN_TOGETHER.fullmatch("".join(row.values())):
                    raise _RowError("These scores are all in one cell.", "Give each a cell of its own.")
                if not _holds_scores(cells):
                    continue
                if self._is_total(row, cells):
                    self._totals.append(number)
                    self._sums.begin_again()
                else:
                    scores = _scores_in(cells)
                    self._sums.add(scores)
                    dealer = _dealer(self._dealers.get(number, ""), list(scores))
                    self.races.append(ScoredRace(number, scores, dealer, self._minutes(number)))
            except _RowError as error:
                self._unread[number] = error.fault

    def _is_total(self, row: Row, cells: Mapping[str, str]) -> bool:
        """Decide by the row's numbers. Its label counts only where they would do for a race or a total."""
        labels = [cell for column, cell in row.items() if column in self._labels and number_in(cell) is None]
        is_named = any(meaning_of(label) == "total" for label in labels)
        is_hinted = is_named or _mentions_a_total(labels)
        is_marked = self._is_marked(row)
        follows_marked = bool(self.races) and self._is_marked(self.worksheet.rows[self.races[-1].row])
        stands_out = follows_marked and not is_marked
        try:
            scores = _scores_in(cells)
        except _RowError:  # It may hold averages, or formulas that were never worked out.
            return not is_marked and (is_named or (is_hinted and stands_out))
        if self._sums.adds_up(scores) and (stands_out or self._scoring.fault_of(scores)):
            return True
        summed = self._sums.races_in_total(scores)
        is_odd = bool(self._scoring.usual_fault_of(scores))
        if is_odd and summed * len(scores) >= _TOO_MANY_FOR_CHANCE:
            return True
        if is_marked:
            return False
        # A label that only mentions a total, such as a night's name, needs more to back it.
        signs = (is_odd, stands_out or summed)
        if (is_named and any(signs)) or (is_hinted and all(signs)):
            return True
        if summed or is_named:
            raise _RowError(
                "This row could be a race, or a total of those above it.",
                "Number the races in a column called race, or take the row out.",
            )
        return False

    def _is_marked(self, row: Row) -> bool:
        """Whether a row has a race's number or a dealer, as a total does not."""
        marks = [row[column] for column in self._marks if column in row]
        return bool(marks) and not _mentions_a_total(marks)

    def _minutes(self, row: int) -> float | None:
        if row in self._lengths and self._lengths[row] is None:
            raise _RowError(
                f"'{self._columns.cells_of(Role.MINUTES)[row][:30]}' is no length for a race.",
                "Write its minutes, such as 12.5 or 12:30.",
            )
        return self._lengths.get(row)

    def holds_a_race(self) -> bool:
        is_laid_out = len(self._players) > 1 and bool(self._marks)
        return is_laid_out or any(not self._scoring.fault_of(race.scores) for race in self.races)

    def faults(self) -> list[tuple[int, Fault]]:
        """List the faults by row. One of the whole table would make every row look wrong, and comes alone."""
        if self._columns.lists_the_players():
            fix = "Give each player a column, and each race a row."
            return [
                (self._top, Fault("The players seem to be in rows, and the races in columns.", fix, "layout"))
            ]
        if running := _running_totals(self.races, self._scoring):
            return running
        faults = [(self._top, fault._replace(kind="columns")) for fault in self._faults_of_columns()]
        # An impossible score is wrong whatever the other columns turn out to be.
        scores = {score for race in self.races for score in race.scores.values()}
        if not faults or not all(map(self._scoring.allows, scores)):
            faults += self._faults_of_rows()
        return faults or _blanks_for_zeros(self.races, self.worksheet.rows, self._scoring)

    def _faults_of_columns(self) -> Iterator[Fault]:
        columns = self._columns
        doubts = [role for role in columns.roles.values() if isinstance(role, Fault)]
        yield from doubts
        counts = Counter(map(folded, self._players.values()))
        for name in self._players.values():
            if counts[folded(name)] > 1:
                yield Fault(f"Two columns are called '{name}'.", "Rename one.")
        for role in (Role.DEALER, Role.MINUTES):
            if len(twins := [f"'{columns.name_of(column)}'" for column in columns.having(role)]) > 1:
                yield Fault(
                    f"The columns {listed(twins)} mean the same.", "Keep one, and call the rest notes."
                )
        for column, name in self._players.items():
            if any(column in hidden for hidden in self.worksheet.hidden_columns):
                yield Fault(f"The column '{name}' is hidden, but holds scores.", "Show it, or delete it.")
        if self._players and not doubts and not 2 <= len(self._players) <= _MOST_NAMES:
            found = f" ({listed(self._players.values())})" if len(self._players) == 1 else ""
            yield Fault(
                f"The sheet has scores for {counted(len(self._players), 'player')}{found}.",
                f"Give 2 to {_MOST_NAMES} players a column each, and each race a row.",
            )

    def _faults_of_rows(self) -> Iterator[tuple[int, Fault]]:
        yield from self._unread.items()
        for race in self.races:
            if fault := self._scoring.fault_of(race.scores):
                yield race.row, fault
            if race.row in self.worksheet.hidden_rows:
                yield race.row, Fault("This row is hidden, but holds a race.", "Show it, or delete it.")
        raced = [race.row for race in self.races]
        read = [*self._players, *self._columns.having(Role.MINUTES)]
        for rows, columns in self.worksheet.merged:
            races = bisect_left(raced, rows.stop) - bisect_left(raced, rows.start)
            is_filled = columns.start in self.worksheet.rows.get(rows.start, ())
            if is_filled and races * sum(column in columns for column in read) > 1:
                yield (
                    rows.start,
                    Fault("A merged cell covers several races or players.", "Unmerge it, and fill in each."),
                )
        if not raced and not self._unread:
            yield self._top, Fault("There are no scores under these names.", "Add a row for each race.")

    def reading(self, other_worksheets: tuple[str, ...]) -> SheetReading:
        columns = self._columns
        used = {self._top, *self._totals, *(race.row for race in self.races)}
        return SheetReading(
            names=tuple(self._players.values()),
            races=len(self.races),
            total_rows=tuple(self._totals),
            other_rows=tuple(number for number in self.worksheet.rows if number not in used),
            other_columns=tuple(map(columns.name_of, columns.having(Role.RACE, Role.NOTES, Role.LABEL))),
            worksheet=self.worksheet.name,
            other_worksheets=other_worksheets,
        )


class _Sums:
    """Each player's points after each race, so that one look-up tells whether a row is a total."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._history = [(0,) * len(names)]
        self._earlier: set[tuple[int, ...]] = set()  # all but the last two of the history
        self._last_total = 0

    def add(self, scores: Scores) -> None:
        self._earlier.update(self._history[-2:-1])
        self._history.append(self._moved(scores, 1))

    def begin_again(self) -> None:
        self._last_total = len(self._history) - 1

    def _moved(self, scores: Scores, sign: int) -> tuple[int, ...]:
        points = zip(self._names, self._history[-1], strict=True)
        return tuple(total + sign * scores.get(name, 0) for name, total in points)

    def adds_up(self, scores: Scores) -> bool:
        """Whether the scores are the sum of the last two or more races."""
        return self._moved(scores, -1) in self._earlier

    def races_in_total(self, scores: Scores) -> int:
        """Count the races that these scores add up, from the top or the last total. Zero if they do not.

        People add wrongly, so over many races most of the players' sums will do.
        """
        before = self._moved(scores, -1)
        for start in (self._last_total, 0):
            races = len(self._history) - 1 - start
            sums = zip(self._names, before, self._history[start], strict=True)
            right = sum(name in scores and left == wanted for name, left, wanted in sums)
            if races > 1 and (right == len(scores) or (races > 5 and right > max(len(scores) / 2, 2))):
                return races
        return 0


def _mentions_a_total(labels: Sequence[str]) -> bool:
    words = (word for label in labels for word in label.split() if not word.isdigit())
    return any(meaning_of(word) == "total" for word in words)


def _holds_scores(cells: Mapping[str, str]) -> bool:
    """One text, such as "cancelled", is a note. Several may be other names, and so must be looked at."""
    if all(cell.casefold() == name.casefold() for name, cell in cells.items()):
        return False
    texts = set(cells.values())
    return len(texts) > 1 or any(is_error(text) or number_in(text) is not None for text in texts)


def _scores_in(cells: Mapping[str, str]) -> dict[str, int]:
    scores = {}
    for name, cell in cells.items():
        has = f"{name} has '{cell[:30]}'"
        if (number := number_in(cell)) is not None and number.is_integer():
            scores[name] = int(number)
        elif is_dash(cell):
            raise _RowError(
                f"{has}, which could mean no points, or that they sat out.",
                "Write 0 for no points, and leave the cell empty for a player who sat out.",
            )
        elif is_error(cell):
            raise _RowError(
                f"{has}, which is an error or a formula with no value.",
                "Type the score, or mend the formula and save the file in a spreadsheet program.",
            )
        elif not count_numbers(cells.values()):
            raise _RowError(
                "This row has words under the players' names, and no scores.",
                "Keep one row of names for the whole sheet, with a column for everybody who ever plays.",
            )
        else:
            raise _RowError(
                f"{has}, which is no score.",
                "Write a whole number, or nothing for a player who sat out. "
                "If that column is not a player's, call it notes.",
            )
    return scores


def _dealer(cell: str, names: Sequence[str]) -> str | None:
    """Find the player who dealt, whose name may be cut short."""
    if not cell or cell in names:
        return cell or None
    found = [name for name in names if folded(name) == folded(cell)]
    found = found or [name for name in names if folded(name).startswith(folded(cell))]
    if len(found) == 1:
        return found[0]
    if is_dash(cell):
        return None
    raise _RowError(f"The dealer, '{cell[:30]}', is not one player of that race.", did_you_mean(cell, names))


def _running_totals(races: Sequence[ScoredRace], scoring: Scoring) -> list[tuple[int, Fault]]:
    """Tell whether the steps from row to row look more like races than the rows do."""
    steps = [
        {name: score - before.scores.get(name, 0) for name, score in race.scores.items()}
        for before, race in pairwise(races)
    ]
    odd = [race.row for race in races[1:] for score in race.scores.values() if score not in scoring.usual]
    won = [step for step in steps if max(step.values()) >= scoring.win]
    odd_steps = sum(score not in scoring.usual for step in won for score in step.values())
    is_running = 3 * len(won) > 2 * len(steps) and len(odd) > max(1.5 * odd_steps, 1)
    if scoring.is_open and len(steps) > 1:
        # With any way of scoring, totals grow far beyond the steps between them, and a race's points do not.
        largest = [max(map(abs, race.scores.values())) for race in races]
        rises = sum(later > earlier for earlier, later in pairwise(largest))
        usual_step = median(max(map(abs, step.values())) for step in steps)
        is_running |= 3 * rises > 2 * len(steps) and median(largest) > 1.5 * max(usual_step, largest[0])
    if not (is_running and odd):
        return []
    return [
        (odd[0], Fault("These are running totals.", "Write the points of each race on its own.", "totals"))
    ]


def _blanks_for_zeros(races: Sequence[ScoredRace], rows: Rows, scoring: Scoring) -> list[tuple[int, Fault]]:
    """Doubt the empty cells of a long sheet on which players come and go, and nobody ever scores 0."""
    scores = [score for race in races for score in race.scores.values()]
    changes = [race.row for before, race in pairwise(races) if before.scores.keys() != race.scores.keys()]
    if scoring.is_open or 0 in scores or len(scores) - len(races) < _LOSERS_WITH_A_ZERO:
        return []
    if 2 * len(changes) < len(races) or any(
        is_absent(cell) for race in races for cell in rows[race.row].values()
    ):
        return []
    fault = Fault(
        "Nobody on this sheet scores 0, so its empty cells could mean no points.",
        "Write 0 for no points, and n/a for a player who sat out.",
        "zeros",
    )
    return [(changes[0], fault)]
