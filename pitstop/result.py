"""What every study returns, and what a report does."""

import codecs
import functools
import json
import os
import warnings
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pitstop.options.paths import Outputs, Paths
from reports import ENGLISH
from reports.findings.common import FORMAT, Findings
from reports.sections.context import as_asked, beside_others
from reports.sections.document import Front, Recommendation, Section
from reports.studies import presentation_of
from reports.tables.tidy import TidyTable
from reports.words.language import joined, say, speaking
from simulator.files import folder_names, path_of, real

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from reports.findings.verdicts import VerdictKind
    from reports.render.drawing.plots import Sheet

AnyPath = str | PathLike[str]
Found = TypeVar("Found", bound=Findings, covariant=True)


class _Writable(ABC):
    """What a result and a report can both be written as."""

    _files: Mapping[Path, str]  # the role of each file that it was made from or with. No output replaces one

    def to_csv(self, path: AnyPath) -> None:
        """Write all the tables into one file ending in .csv, or a file for each table into a folder.

        In a report's folder, each experiment has a folder of its own.
        """
        self._write(Outputs(tables=path_of(path)))

    def plot(self, path: AnyPath | None = None) -> "Figure":
        """All the charts on one sheet, saved as .png, .svg or .pdf if a path is given."""
        figure = self._sheet()
        if path is not None:
            self._write(Outputs(plot=path_of(path)), figure)
        return figure

    def to_pdf(self, path: AnyPath) -> None:
        """Write a report, or the kit."""
        self._write(Outputs(pdf=path_of(path)))

    def _write(self, outputs: Outputs, figure: "Sheet | None" = None) -> None:
        with Paths(self._files) as paths:
            outputs.declare(paths)
            self._draft(outputs, paths, figure)
            paths.publish()

    def _draft(self, outputs: Outputs, paths: Paths, figure: "Sheet | None" = None) -> None:
        """Write outputs that have been declared. The caller publishes them, with any others of its own."""
        if outputs.tables:
            self._draft_tables(outputs.tables, paths)
        if outputs.plot:
            picture = (figure or self._sheet()).picture(outputs.plot.suffix.lower()[1:])
            paths.write("the plot", {outputs.plot: picture})
        if outputs.pdf:
            paths.write("the PDF", {outputs.pdf: self._pdf()})

    def _draft_tables(self, path: Path, paths: Paths) -> None:
        from reports.render.frames import csv_file

        if path.suffix.lower() == ".csv":
            paths.write("the tables", {path: csv_file(self._stacked())})
            return
        files = self._csv_files(path)
        # Where tables are replaced, any other table could be taken for one of this run.
        folders = {file.parent for file in files if os.path.lexists(file)}
        paths.write("the tables", files)
        for file, content in files.items():
            if file.is_file() and not _begins_alike(file, content):  # the user did not choose its name
                paths.keep_old(file)
        known = {*map(real, files), *paths.files_used()}
        for folder in sorted(folders):
            if others := sorted(file.name for file in folder.glob("*.csv") if real(file) not in known):
                warnings.warn(f"{folder} also holds {', '.join(others)}, not from this run.", stacklevel=5)

    @abstractmethod
    def _stacked(self) -> "pd.DataFrame": ...

    @abstractmethod
    def _csv_files(self, folder: Path) -> dict[Path, bytes]: ...

    @abstractmethod
    def _sheet(self) -> "Sheet": ...

    @abstractmethod
    def _pdf(self) -> bytes: ...


def _begins_alike(file: Path, table: bytes) -> bool:
    """Whether a file has the table's first heading, as that table from an earlier run would."""
    heading = table.removeprefix(codecs.BOM_UTF8).partition(b",")[0] + b","
    with file.open("rb") as old:
        return old.read(len(codecs.BOM_UTF8 + heading)).removeprefix(codecs.BOM_UTF8).startswith(heading)


class Result(_Writable, Generic[Found]):
    """A study's findings. Its tables are DataFrames: `result.tables["seats"]`, or `result.seats`."""

    def __init__(self, findings: Found, files_used: Mapping[Path, str] | None = None) -> None:
        self.findings = findings
        self._files = files_used or {}
        self._language = findings.origin.language
        if not findings.origin.provisional:  # a damaged file must fail as it is opened, and not later
            _ = self._section, self._tables

    @functools.cached_property
    def _tables(self) -> dict[str, TidyTable]:
        with speaking(ENGLISH):
            tables = presentation_of(self.findings.origin.study).tables(self.findings)
        return {table.name: table for table in tables}

    @functools.cached_property
    def _section(self) -> Section:
        with speaking(self._language):
            section = presentation_of(self.findings.origin.study).section(self.findings)
            return as_asked(section, self.findings.origin)

    @property
    def answer(self) -> str:
        """The finding, in a few sentences."""
        with speaking(self._language):
            return joined(*self._section.warnings, str(self._section.answer))

    @property
    def verdict(self) -> "VerdictKind | None":
        """Of `balance`, `compare` and `suggest`, such as "too many". The other studies give none."""
        verdict = getattr(self.findings, "verdict", None)
        return verdict and verdict.kind

    @property
    def provisional(self) -> bool:
        """Whether it is one that `on_look` was given, while the study still played."""
        return self.findings.origin.provisional

    @functools.cached_property
    def tables(self) -> dict[str, "pd.DataFrame"]:
        """An estimate takes three columns: `win_rate`, `win_rate_low` and `win_rate_high`."""
        from reports.render.frames import frame

        return {name: frame(table) for name, table in self._tables.items()} | self._frames

    @property
    def _frames(self) -> dict[str, "pd.DataFrame"]:
        """The rows that `simulate` was asked to keep in memory."""
        return getattr(self.findings, "frames", {})

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        from reports.findings.codec import to_data

        return to_data(self.findings) | {"headline": self._section.answer.headline, "answer": self.answer}

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), indent=2, allow_nan=False)

    def to_text(self, full: bool = False) -> str:
        """The answer and the one table that shows it, or with `full` all that the study found."""
        return self._text(None if full else "to_text(full=True)")

    def _text(self, how: str | None) -> str:
        from reports.render.text import as_text

        with speaking(self._language):
            return as_text(self._section, how)

    def _csv_files(self, folder: Path) -> dict[Path, bytes]:
        from reports.render.frames import csv_file, frame

        return {folder / f"{name}.csv": csv_file(frame(table)) for name, table in self._tables.items()}

    def _sheet(self) -> "Sheet":
        from reports.render.drawing.plots import sheet

        with speaking(self._language):
            return sheet(self._section.question, self._section.charts)

    def _pdf(self) -> bytes:
        from reports.render.pdf import kit_pdf, report_pdf

        origin = self.findings.origin
        with speaking(self._language):
            if self._section.kit:
                return kit_pdf(self._section.kit)
            front = Front(say("report-title"), origin.command, origin.version, date=date.today().isoformat())
            return report_pdf(front, [self._section])

    def _stacked(self) -> "pd.DataFrame":
        """From frames of its own, since a user may have changed those in `tables`."""
        from reports.render.frames import frame, stacked

        return stacked({name: frame(table) for name, table in self._tables.items()}, "table")

    def __getattr__(self, name: str) -> "pd.DataFrame":
        if name.startswith("_") or name not in (*self._tables, *self._frames):
            raise AttributeError(f"This result has no '{name}'. Its tables are listed in .tables.")
        return self.tables[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._tables, *self._frames]

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_html_(self) -> str:
        from reports.render.notebook import as_html

        with speaking(self._language):
            return as_html(self._section)


class Report(_Writable, dict[str, Result[Any]]):
    """The results of an experiments file, by experiment name."""

    def __init__(self, results: Mapping[str, Result[Any]], front: Front) -> None:
        super().__init__(results)
        self.front = front
        self._files = {path: role for result in results.values() for path, role in result._files.items()}

    def to_dict(self) -> dict[str, Any]:
        """What report.json holds."""
        return {
            "format": max((result.findings.origin.format for result in self.values()), default=FORMAT),
            **{key: text for key, text in vars(self.front).items() if text},
            "experiments": {name: result.to_dict() for name, result in self.items()},
        }

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), indent=1, allow_nan=False)

    def _csv_files(self, folder: Path) -> dict[Path, bytes]:
        files: dict[Path, bytes] = {}
        for name, part in folder_names(self).items():
            files |= self[name]._csv_files(folder / part)
        return files

    def _sheet(self) -> "Sheet":
        from reports.render.drawing.plots import sheet

        charts = [
            replace(chart, title=f"{name}: {chart.title}")
            for name, result in self.items()
            for chart in result._section.charts
        ]
        with speaking(self.front.language):
            return sheet(self.front.title, charts)

    def _pdf(self, pngs: Mapping[str, dict[str, bytes]] | None = None) -> bytes:
        """If `pngs` has a dict for each experiment, its figures are also drawn into that."""
        from reports.render.pdf import report_pdf

        with speaking(self.front.language):
            advice, sections = self._contents()
            return report_pdf(
                self.front, list(sections.values()), advice, [pngs[name] for name in sections] if pngs else ()
            )

    def _in_brief(self) -> str:
        from reports.render.text import in_brief

        with speaking(self.front.language):
            advice, sections = self._contents()
            return in_brief(list(sections.values()), advice)

    def _contents(self) -> tuple[Recommendation | None, dict[str, Section]]:
        """The study that the recommendation rests on comes first."""
        from reports.studies.assessment.section import recommendation

        offers = (
            (name, recommendation(result.findings, self.front.recommend)) for name, result in self.items()
        )
        first, advice = next(((name, advice) for name, advice in offers if advice), ("", None))
        sections = {name: self[name]._section for name in sorted(self, key=lambda name: name != first)}
        if len(sections) == 1:
            return advice, sections
        return advice, {
            name: beside_others(section, advice.setup if advice else None)
            for name, section in sections.items()
        }

    def _stacked(self) -> "pd.DataFrame":
        from reports.render.frames import stacked

        return stacked({name: result._stacked() for name, result in self.items()}, "experiment")

    def _repr_html_(self) -> str:
        return "\n".join(result._repr_html_() for result in self.values())
