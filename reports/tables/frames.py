"""Tables as DataFrames."""

from collections.abc import Mapping
from enum import Enum

import pandas as pd

from reports.tables.table import Measured, Table


def frame(table: Table) -> pd.DataFrame:
    columns = {}
    for name in table.columns:
        cells = [row.get(name) for row in table.rows]
        if any(isinstance(cell, Measured) for cell in [*cells, (table.blank or {}).get(name)]):
            estimates = [cell.estimate if isinstance(cell, Measured) else None for cell in cells]
            for part, suffix in enumerate(("", "_low", "_high")):
                columns[name + suffix] = pd.Series([each and each[part] for each in estimates], dtype=float)
        else:
            columns[name] = pd.Series([cell.value if isinstance(cell, Enum) else cell for cell in cells])
    return pd.DataFrame(columns)


def stacked(frames: Mapping[str, pd.DataFrame], column: str) -> pd.DataFrame:
    """Several frames as one, whose first column says which each row is from."""
    together = pd.concat({name: data.astype(object) for name, data in frames.items()})
    names = pd.DataFrame({column: together.index.get_level_values(0)})
    return pd.concat([names, together.reset_index(drop=True)], axis="columns")
