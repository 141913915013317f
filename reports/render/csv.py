"""Tables as CSV."""

import re
from pathlib import Path
from typing import Any

import pandas as pd

from simulator.files import prepare_file, whole_file

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.ASCII)


def _inert(cell: Any) -> Any:
    """A spreadsheet would run text that begins like a formula."""
    if not isinstance(cell, str) or _NUMBER.fullmatch(cell):
        return cell
    risky = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if risky else cell


def csv_text(data: pd.DataFrame) -> str:
    # As objects, or a column of whole numbers with a gap would turn into floats.
    cells = [[_inert(cell) for cell in row] for row in data.astype(object).to_numpy()]
    safe = pd.DataFrame(cells, columns=[_inert(name) for name in data.columns], dtype=object)
    return safe.to_csv(index=False, lineterminator="\n")


def write_csv(data: pd.DataFrame, path: Path) -> None:
    text = csv_text(data)
    prepare_file(path, (".csv",))
    with whole_file(path) as partial:
        # Excel reads other alphabets rightly only after a byte-order mark.
        partial.write_bytes(text.encode("ascii" if text.isascii() else "utf-8-sig", errors="replace"))
