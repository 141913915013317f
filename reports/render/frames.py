"""Tables as DataFrames, and as CSV."""

import re
from collections.abc import Mapping
from enum import Enum
from typing import Any

import pandas as pd

from reports.tables.tidy import SETTING, Measured, TidyTable

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.ASCII)


def frame(table: TidyTable) -> pd.DataFrame:
    columns = {}
    for name in table.columns:
        cells = [row.get(name) for row in table.rows]
        if any(isinstance(cell, Measured) for cell in [*cells, (table.blank or {}).get(name)]):
            estimates = [cell.estimate if isinstance(cell, Measured) else None for cell in cells]
            for part, suffix in enumerate(("", "_low", "_high")):
                columns[name + suffix] = pd.Series([each and each[part] for each in estimates], dtype=float)
        else:
            columns[name] = pd.Series([cell.value if isinstance(cell, Enum) else cell for cell in cells])
    plain = {name: name.removeprefix(SETTING) for name in columns}
    return pd.DataFrame({name if plain[name] in columns else plain[name]: it for name, it in columns.items()})


def stacked(frames: Mapping[str, pd.DataFrame], column: str) -> pd.DataFrame:
    """Several frames as one, whose first column says which each row is from."""
    together = pd.concat({name: data.astype(object) for name, data in frames.items()})
    together = together.rename(columns={column: f"own.{column}"})  # a card or a metric of that name
    names = pd.DataFrame({column: together.index.get_level_values(0)})
    return pd.concat([names, together.reset_index(drop=True)], axis="columns")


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


def csv_file(data: pd.DataFrame) -> bytes:
    """Excel reads and saves accents rightly only after a byte-order mark."""
    return csv_text(data).encode("utf-8-sig", errors="replace")
