"""An uploaded score sheet, as the text that an address holds."""

import csv
import io
import tempfile
from pathlib import Path

from pitstop.lab.playtests.cells import rows_in, worksheets_in
from pitstop.lab.playtests.sheet import read_sheet
from pitstop.page.choices import Choices
from simulator.errors import PitstopError
from simulator.rules import Rules

MOST_UPLOAD_BYTES = 1_000_000


def as_csv(name: str, content: bytes, choices: Choices) -> str:
    """Return a sheet with every row in its place. Its name is never used as a path.

    One whose scores do not suit the rules is kept too, to be read again when the rules change.
    """
    rules = Rules.of() if choices.has_mistake("rules") else choices.rules_at(choices.sizes[0])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sheet.xlsx" if name.lower().endswith(".xlsx") else "sheet.csv")
        path.write_bytes(content)
        try:
            rows = rows_in(path, read_sheet(path, rules).reading.worksheet)
        except PitstopError as error:
            if error.kind not in ("sheet-score", "sheet-winner") or _has_more_than_a_csv(path):
                error.args = (str(error).replace(str(path), name),)
                raise
            rows = rows_in(path)
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(rows.get(row + 1, ()) for row in range(max(rows)))
    return text.getvalue()


def _has_more_than_a_csv(path: Path) -> bool:
    return any(sheet.hidden_rows or sheet.hidden_columns or sheet.merged for sheet in worksheets_in(path))
