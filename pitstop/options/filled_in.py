"""Tells a score sheet that somebody has written in from the blank one that `kit` hands out."""

import csv
import re
from itertools import chain
from pathlib import Path

from simulator.files import real

SCORE_SHEET = "score_sheet.csv"
_HEADINGS = {"night", "race", "dealer"}
_BLANK = re.compile(r"night,race,dealer,minutes(,Player \d)+(\n1,\d+,+)+\n")
_MOST_LETTERS = 100_000  # of a line of headings, or of a blank sheet


def is_filled_in(path: Path) -> bool:
    """Whether the file has the name or the headings of our score sheet, and is no longer blank."""
    names = {path.name.lower(), real(path).name.lower()}
    try:
        if not (any(name.endswith(".csv") for name in names) and path.is_file()):
            return False
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            header = file.readline(_MOST_LETTERS)
            if SCORE_SHEET not in names and not set(re.findall(r"\w+", header)) >= _HEADINGS:
                return False
            if not header.startswith(("table,", "experiment,table,")):
                return not _BLANK.fullmatch(header + file.read(_MOST_LETTERS))
            # This one file holds the sheet among other tables.
            rows = csv.DictReader(chain([header], file))
            return ",Player 1,Player 2" not in header or any(map(_was_written_in, rows))
    except csv.Error:
        return True
    except OSError:
        return False  # `check_replaceable` names the cause


def _was_written_in(row: dict[str, str]) -> bool:
    has_other_length = None in row or None in row.values()
    if has_other_length or not row["table"]:
        return True
    filled = {heading for heading, cell in row.items() if cell} - {"experiment", "table"}
    return row["table"] == "score_sheet" and (filled != {"night", "race"} or row["night"] != "1")
