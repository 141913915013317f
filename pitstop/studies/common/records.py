"""One row for each race, streamed to a Parquet or CSV file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import csv, parquet

from simulator.execution.runner import RowSink
from simulator.files import whole_file
from simulator.kernel.counters import ROW
from simulator.kernel.state import NOBODY
from simulator.rules import Rules


def _table(first: int, rows: Any, rules: Rules) -> Any:
    """Races, seasons, seats and entrants all count from 1."""
    numbers = first + np.arange(len(rows), dtype=np.int64)
    seats, unfinished = rows["seats"][:, : rules.players], rows["winning_seat"] == NOBODY
    winners = (seats == rows["winning_seat"][:, None]).argmax(axis=1).astype(np.int8)
    columns = {
        "game": numbers + 1,
        "season": numbers // rules.season_length + 1,
        "turns": rows["turns"].copy(),
        "winning_seat": pa.array(rows["winning_seat"] + 1, mask=unfinished),
        "winning_entrant": pa.array(winners + 1, mask=unfinished),
        "dead_heat": rows["dead_heat"].copy(),
    }
    for entrant in range(rules.players):
        columns[f"entrant_{entrant + 1}_seat"] = seats[:, entrant] + 1
        columns[f"entrant_{entrant + 1}_points"] = rows["points"][:, entrant].copy()
    return pa.table(columns)


@contextmanager
def writing(path: Path, schema: Any) -> Iterator[Any]:
    writer_for = csv.CSVWriter if path.suffix.lower() == ".csv" else parquet.ParquetWriter
    with whole_file(path) as partial, partial.open("wb") as file, writer_for(file, schema) as writer:
        yield writer


@contextmanager
def recording(path: Path, rules: Rules) -> Iterator[RowSink]:
    with writing(path, _table(0, np.zeros(0, ROW), rules).schema) as writer:
        yield lambda first, rows: writer.write_table(_table(first, rows, rules))
