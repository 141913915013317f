"""What every study returns, and what a report does."""

import functools
import json
import warnings
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from reports.findings.common import FORMAT, Findings
from reports.sections.context import as_asked
from reports.sections.document import Front, Section
from reports.studies import presentation_of
from simulator.files import folder_names, path_of

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from reports.studies.balance.findings import Verdict

AnyPath = str | PathLike[str]
Found = TypeVar("Found", bound=Findings, covariant=True)

DEFAULT_TITLE = "Pitstop balance report"


def csv_names(study: str) -> list[str]:
    """Glob patterns for the files that a study's `to_csv` may write into a folder."""
    return [f"{name}.csv" for name in presentation_of(study).table_names]


class Result(Generic[Found]):
    """A study's findings. Its tables are DataFrames: `result.tables["seats"]`, or `result.seats`."""

    def __init__(self, findings: Found) -> None:
        self.findings = findings
        presentation = presentation_of(findings.origin.study)
        self._tables = {table.name: table for table in presentation.tables(findings)}
        self._section: Section = as_asked(presentation.section(findings, self._tables), findings.origin)

    @property
    def answer(self) -> str:
        """The finding, in a few sentences."""
        return " ".join([*self._section.warnings, str(self._section.answer)]).strip()

    @property
    def verdict(self) -> "Verdict | None":
        """Of `balance`, such as "too many". The other studies give none."""
        return getattr(self.findings, "verdict", None)

    @property
    def provisional(self) -> bool:
        """Whether it is one that `on_look` was given, while the study still played."""
        return self.findings.origin.provisional

    @functools.cached_property
    def tables(self) -> dict[str, "pd.DataFrame"]:
        """An estimate takes three columns: `win_rate`, `win_rate_low` and `win_rate_high`."""
        from reports.render.frames import frame

        return {name: frame(table) for name, table in self._tables.items()}

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        from reports.findings.codec import to_data

        return to_data(self.findings) | {"answer": self.answer}

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), indent=2, allow_nan=False)

    def to_csv(self, path: AnyPath) -> None:
        """Write a file for each table into a folder, or all the tables into one file ending in .csv."""
        from reports.render.frames import frame, write_csv

        path = path_of(path)
        if path.suffix.lower() == ".csv":
            write_csv(self._stacked(), path)
        else:
            for name, table in self._tables.items():
                write_csv(frame(table), path / f"{name}.csv")
            found = (file for pattern in csv_names(self.findings.origin.study) for file in path.glob(pattern))
            if stale := [file.name for file in found if file.stem not in self._tables]:
                warnings.warn(f"{path} also holds {', '.join(stale)}, from an earlier run.", stacklevel=2)

    def plot(self, path: AnyPath | None = None) -> "Figure":
        """All the charts on one sheet, saved as .png, .svg or .pdf if a path is given."""
        from reports.render.drawing.plots import sheet

        return sheet(self._section.question, self._section.charts, None if path is None else path_of(path))

    def to_pdf(self, path: AnyPath) -> None:
        """Write a report of this study."""
        from reports.render.pdf import write_pdf

        origin = self.findings.origin
        write_pdf(Front(DEFAULT_TITLE, origin.command, origin.version), [self._section], path_of(path))

    def _stacked(self) -> "pd.DataFrame":
        """From frames of its own, since a user may have changed those in `tables`."""
        from reports.render.frames import frame, stacked

        return stacked({name: frame(table) for name, table in self._tables.items()}, "table")

    def __getattr__(self, name: str) -> "pd.DataFrame":
        if name.startswith("_") or name not in self._tables:
            raise AttributeError(f"This result has no '{name}'. Its tables are listed in .tables.")
        return self.tables[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._tables]

    def __repr__(self) -> str:
        from reports.render.text import as_text

        return as_text(self._section)

    def _repr_html_(self) -> str:
        from reports.render.notebook import as_html

        return as_html(self._section)


class Report(dict[str, Result[Any]]):
    """The results of an experiments file, by experiment name."""

    def __init__(
        self,
        results: Mapping[str, Result[Any]],
        title: str,
        command: str,
        version: str,
        author: str = "",
        summary: str = "",
    ) -> None:
        super().__init__(results)
        self.title, self.command, self.version = title, command, version
        self.author, self.summary = author, summary

    def to_dict(self) -> dict[str, Any]:
        """What report.json holds."""
        return {
            "format": FORMAT,
            "version": self.version,
            "title": self.title,
            **{key: text for key, text in (("author", self.author), ("summary", self.summary)) if text},
            "command": self.command,
            "experiments": {name: result.to_dict() for name, result in self.items()},
        }

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), indent=1, allow_nan=False)

    def to_csv(self, path: AnyPath) -> None:
        """Write each experiment's tables into a folder of its own, or all into one file ending in .csv."""
        from reports.render.frames import write_csv

        path = path_of(path)
        if path.suffix.lower() == ".csv":
            write_csv(self._stacked(), path)
        else:
            for name, folder in folder_names(self).items():
                self[name].to_csv(path / folder)

    def plot(self, path: AnyPath | None = None) -> "Figure":
        """Every experiment's charts on one sheet, saved as .png, .svg or .pdf if a path is given."""
        from reports.render.drawing.plots import sheet

        charts = [
            replace(chart, title=f"{name}: {chart.title}")
            for name, result in self.items()
            for chart in result._section.charts
        ]
        return sheet(self.title, charts, None if path is None else path_of(path))

    def to_pdf(self, path: AnyPath) -> None:
        from reports.render.pdf import write_pdf

        write_pdf(self._front(), self._sections(), path_of(path))

    def _front(self) -> Front:
        return Front(self.title, self.command, self.version, self.author, self.summary)

    def _sections(self) -> list[Section]:
        return [result._section for result in self.values()]

    def _stacked(self) -> "pd.DataFrame":
        from reports.render.frames import stacked

        return stacked({name: result._stacked() for name, result in self.items()}, "experiment")

    def _repr_html_(self) -> str:
        return "\n".join(result._repr_html_() for result in self.values())
