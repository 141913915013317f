"""What every study returns."""

import functools
import json
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reports.sections import section_for
from reports.sections.document import Section
from simulator.stats.estimates import Estimate

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

AnyPath = str | PathLike[str]


def plain(value: Any) -> Any:
    """Data as JSON holds it."""
    if isinstance(value, Estimate):
        return value._asdict()
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


class Result:
    """A study's findings. Its tables are DataFrames: `result.tables["seats"]`, or `result.seats`."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        self._section: Section = section_for(data)
        if "title" in data:
            self._section = replace(self._section, question=data["title"])

    @property
    def answer(self) -> str:
        """The finding, in a few sentences."""
        return " ".join([*self._section.warnings, self._section.answer]).strip()

    @functools.cached_property
    def tables(self) -> dict[str, "pd.DataFrame"]:
        """An estimate takes three columns: `win_rate`, `win_rate_low` and `win_rate_high`."""
        from reports.render.frames import frame

        return {table.name: frame(table) for table in self._section.tables}

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return plain(self._data) | {"answer": self.answer}

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), indent=2, allow_nan=False)

    def to_csv(self, path: AnyPath) -> None:
        """Write a file for each table into a folder, or all the tables into one file ending in .csv."""
        from reports.render.frames import write_csv

        write_csv(self._section.tables, Path(path))

    def plot(self, path: AnyPath | None = None) -> "Figure":
        """All the charts on one sheet, saved as .png, .svg or .pdf if a path is given."""
        from reports.render.plots import sheet

        return sheet(self._section, None if path is None else Path(path))

    def to_pdf(self, path: AnyPath) -> None:
        """Write a report of this study."""
        from reports.render.pdf import write_pdf

        write_pdf(
            "Pitstop balance report",
            [self._section],
            self._data["command"],
            self._data["version"],
            Path(path),
        )

    def __getattr__(self, name: str) -> "pd.DataFrame":
        if name.startswith("_") or name not in (table.name for table in self._section.tables):
            raise AttributeError(f"This result has no '{name}'. Its tables are listed in .tables.")
        return self.tables[name]

    def __repr__(self) -> str:
        from reports.render.text import as_text

        return as_text(self._section)
