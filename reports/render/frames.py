"""Tables as DataFrames and CSV."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from reports.sections.document import Measured, Table
from simulator.files import prepare_folder, whole_file


def frame(table: Table) -> pd.DataFrame:
    columns: dict[str, Any] = {}
    for place, name in enumerate(table.columns):
        cells = [row[place] for row in table.rows]
        if any(isinstance(cell, Measured) for cell in cells):
            estimates = [cell.estimate if isinstance(cell, Measured) else None for cell in cells]
            for part, suffix in enumerate(("", "_low", "_high")):
                columns[name + suffix] = pd.Series([each and each[part] for each in estimates], dtype=float)
        else:
            columns[name] = pd.Series(cells)
    return pd.DataFrame(columns)


def _inert(cell: Any) -> Any:
    """A spreadsheet would run text that begins like a formula."""
    risky = isinstance(cell, str) and (
        cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    )
    return f"'{cell}" if risky else cell


def _csv(data: pd.DataFrame) -> str:
    return data.astype(object).map(_inert).rename(columns=_inert).to_csv(index=False, lineterminator="\n")


def csv_text(tables: Sequence[Table]) -> str:
    """All the tables as one, whose first column says which each row is from."""
    parts = [frame(table).astype(object).assign(table=table.name) for table in tables]
    together = pd.concat(parts, ignore_index=True)
    return _csv(together[["table", *together.columns.drop("table")]])


def write_csv(tables: Sequence[Table], path: Path) -> None:
    if path.suffix.lower() == ".csv":
        texts = {path: csv_text(tables)}
    else:
        texts = {path / f"{table.name}.csv": _csv(frame(table)) for table in tables}
    for target, text in texts.items():
        prepare_folder(target.parent)
        with whole_file(target) as partial:
            # Excel reads other alphabets rightly only after a byte-order mark.
            partial.write_bytes(text.encode("ascii" if text.isascii() else "utf-8-sig", errors="replace"))
