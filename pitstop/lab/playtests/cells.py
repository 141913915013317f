"""The filled cells of a CSV file or an Excel workbook, as text."""

import csv
import datetime
import functools
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from simulator.errors import PitstopError
from simulator.files import read_input, text_of

MOST_BYTES = 5_000_000
MOST_ROWS = 20_000
_MOST_COLUMNS = 200  # that are filled
_MOST_UNPACKED_BYTES = 20 * MOST_BYTES
_SEPARATORS = ";\t|,"  # A comma comes last, since it may be a decimal mark.
_DASHES = re.compile("[\N{HYPHEN}-\N{HORIZONTAL BAR}\N{MINUS SIGN}]")
_INVISIBLE = re.compile("[\N{ZERO WIDTH SPACE}\u200e\u200f\N{BYTE ORDER MARK}\x1a]")
_NUMBER = re.compile(r"'?([+-]?) ?(\d{1,9}(?:[.,]\d*)?(?:[eE][+-]\d\d)?)", re.ASCII)

Row = dict[int, str]  # The filled cells, by column. Rows and columns count from 1.
Rows = dict[int, Row]


@dataclass(frozen=True)
class Worksheet:
    rows: Rows
    name: str = ""
    is_hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[tuple[range, range]] = field(default_factory=list)  # the rows and columns of each area


@functools.lru_cache(maxsize=4096)
def number_in(cell: str) -> float | None:
    """Read a number with any kind of minus sign and decimal mark, or return None."""
    text = _DASHES.sub("-", unicodedata.normalize("NFKC", cell))
    match = _NUMBER.fullmatch(
        re.sub(r"^\((\d+)\)$|^(\d+)-$", r"-\1\2", text)
    )  # Accountants write (10) or 10-.
    return float(match[1] + match[2].replace(",", ".")) if match else None


def count_numbers(cells: Iterable[str]) -> int:
    return sum(number_in(cell) is not None for cell in cells)


def is_absent(cell: str) -> bool:
    return cell.lower() in ("", "n/a")


def is_dash(cell: str) -> bool:
    """Whether a cell is struck out, with a dash, a cross or a dot."""
    return set(_DASHES.sub("-", cell)) <= set("-xX\N{MULTIPLICATION SIGN}/._")


def is_error(cell: str) -> bool:
    """Whether a cell holds an error such as #REF!, or a formula that has no value."""
    return bool(re.fullmatch(r"#[^ ]*[A-Z][!?]?|#+|#DIV/0!|Err:\d+|=.*", cell))


def worksheets_in(path: Path) -> list[Worksheet]:
    """Read a file by what it holds, whatever its name ends in. A CSV file is one worksheet."""
    content = read_input(path, "the score sheet", MOST_BYTES)
    if path.suffix.lower() in (".xls", ".xlsb", ".ods", ".numbers"):
        raise PitstopError(f"Cannot read {path.suffix} files: save {path.name} as .xlsx or .csv.")
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise PitstopError(
            f"{path} has a password, or is an old .xls file. Save it as a plain .xlsx or .csv."
        )
    if not content.startswith(b"PK\x03\x04"):
        return [Worksheet(_filled(_csv_rows(text_of(content, path), path), path))]
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles that it does not know.
            return list(_workbook(content, path))
    except PitstopError:
        raise
    except Exception as error:  # openpyxl and zipfile raise all kinds for a damaged file.
        raise PitstopError(
            f"{path} cannot be read as an Excel workbook ({error}). Save it again, as .xlsx or .csv."
        ) from None


def _too_large(path: Path) -> PitstopError:
    return PitstopError(
        f"{path} is too large: a sheet has at most {MOST_ROWS:,} rows, {_MOST_COLUMNS} columns and 5 MB."
    )


def _filled(rows: Iterable[tuple[int, Iterable[tuple[int, object]]]], path: Path) -> Rows:
    filled: Rows = {}
    columns: set[int] = set()
    for number, cells in rows:
        if row := {column: text for column, value in cells if value != "" and (text := _as_text(value))}:
            filled[number] = row
            columns.update(row)
        if len(filled) > MOST_ROWS or len(columns) > _MOST_COLUMNS:
            raise _too_large(path)
    return filled


def _as_text(value: object) -> str:
    # Excel stores a typed 25:30 as a day and an hour and a half, from the last day of 1899.
    if isinstance(value, datetime.datetime) and value.year == 1900:
        value = value - datetime.datetime(1899, 12, 31)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, float):
        return f"{value:.10g}"
    return "" if value is None else " ".join(_INVISIBLE.sub("", str(value)).split())


def _csv_rows(text: str, path: Path) -> Iterator[tuple[int, Iterable[tuple[int, str]]]]:
    lines = [f"{line}\n" for line in re.split(r"\r*\n|\r", text)]

    def numbers_under(mark: str, lines: list[str]) -> int:
        return sum(count_numbers(cell.strip(' "\n') for cell in line.split(mark, 100)) for line in lines)

    separator = max(_SEPARATORS, key=lambda mark: numbers_under(mark, lines[:500]))
    number = 0
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True), 1):
            # A note may have several lines, but none of them is a row of scores.
            inner = (line for cell in cells if "\n" in cell for line in cell.split("\n"))
            if any(numbers_under(separator, [line]) > 1 for line in inner):
                break
            yield number, enumerate(cells, 1)
        else:
            return
    except csv.Error:  # The quoted cell has outgrown the reader's limit.
        number += 1
    raise PitstopError(
        f"{path}, row {number}: A quotation mark opens here, and swallows the scores after it. "
        "Close it, or take it out."
    )


def _workbook(content: bytes, path: Path) -> Iterator[Worksheet]:
    """Use openpyxl's parser directly: its public readers make an object for every empty cell too."""
    from openpyxl import load_workbook
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    class ValueParser(WorkSheetParser):
        def parse_cell(self, element: Any) -> Any:
            cell, formula = super().parse_cell(element), element.find(FORMULA_TAG)
            # A formula whose value is "" has the type "str", and is rightly empty.
            if formula is not None and cell["value"] is None and cell["data_type"] != "str":
                cell["value"] = f"={formula.text or ''}"
            return cell

    if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > _MOST_UNPACKED_BYTES:
        raise _too_large(path)
    book = load_workbook(io.BytesIO(content), read_only=True)
    for sheet in book.worksheets:
        parser = ValueParser(
            sheet._get_source(),
            sheet._shared_strings,
            data_only=True,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
        )
        parsed = ((row, ((cell["column"], cell["value"]) for cell in cells)) for row, cells in parser.parse())
        rows = _filled(parsed, path)
        yield Worksheet(
            rows,
            sheet.title,
            sheet.sheet_state != "visible",
            {int(row) for row, traits in parser.row_dimensions.items() if _is_hidden(traits)},
            [
                range(int(traits["min"]), int(traits["max"]) + 1)
                for traits in parser.column_dimensions.values()
                if _is_hidden(traits)
            ],
            [
                (range(area.min_row, area.max_row + 1), range(area.min_col, area.max_col + 1))
                for area in getattr(parser.merged_cells, "mergeCell", ())
            ],
        )


def _is_hidden(traits: dict[str, str]) -> bool:
    return traits.get("hidden") in ("1", "true")


def rows_in(path: Path, worksheet: str | None = None) -> dict[int, list[str]]:
    """List the rows of a worksheet, with their empty cells. By default it is the first visible one."""
    visible = (sheet for sheet in worksheets_in(path) if sheet.rows and not sheet.is_hidden)
    rows = next(sheet.rows for sheet in visible if worksheet in (None, sheet.name))
    return {number: [row.get(at + 1, "") for at in range(max(row))] for number, row in rows.items()}
