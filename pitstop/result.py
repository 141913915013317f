"""What every study returns, and what a report does."""

import functools
import json
import warnings
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from reports import ENGLISH
from reports.findings.common import FORMAT, Findings
from reports.sections.context import as_asked, beside_others
from reports.sections.document import Front, Recommendation, Section
from reports.studies import presentation_of
from reports.tables.tidy import Tables
from reports.words.language import joined, say, speaking
from simulator.files import folder_names, path_of

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from reports.studies.balance.findings import Verdict

AnyPath = str | PathLike[str]
Found = TypeVar("Found", bound=Findings, covariant=True)


def csv_names(study: str) -> list[str]:
    """Glob patterns for the files that a study's `to_csv` may write into a folder."""
    return [f"{name}.csv" for name in presentation_of(study).table_names]


class Result(Generic[Found]):
    """A study's findings. Its tables are DataFrames: `result.tables["seats"]`, or `result.seats`."""

    def __init__(self, findings: Found) -> None:
        self.findings = findings
        presentation, self._language = presentation_of(findings.origin.study), findings.origin.language

        def tables_in(language: str) -> Tables:
            with speaking(language):
                return {table.name: table for table in presentation.tables(findings)}

        self._tables = tables_in(ENGLISH)
        shown = self._tables if self._language == ENGLISH else tables_in(self._language)
        with speaking(self._language):
            self._section: Section = as_asked(presentation.section(findings, shown), findings.origin)
            self._answer = joined(*self._section.warnings, str(self._section.answer))

    @property
    def answer(self) -> str:
        """The finding, in a few sentences."""
        return self._answer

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

        with speaking(self._language):
            return sheet(
                self._section.question, self._section.charts, None if path is None else path_of(path)
            )

    def to_pdf(self, path: AnyPath) -> None:
        """Write a report of this study, or the kit."""
        from reports.render.pdf import write_kit, write_pdf

        origin = self.findings.origin
        with speaking(self._language):
            if self._section.kit:
                write_kit(self._section.kit, path_of(path))
            else:
                write_pdf(
                    Front(say("report-title"), origin.command, origin.version), [self._section], path_of(path)
                )

    def to_text(self, full: bool = False) -> str:
        """The answer and the one table that shows it, or with `full` all that the study found."""
        return self._text(None if full else "to_text(full=True)")

    def _text(self, how: str | None) -> str:
        from reports.render.text import as_text

        with speaking(self._language):
            return as_text(self._section, how)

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
        return self.to_text()

    def _repr_html_(self) -> str:
        from reports.render.notebook import as_html

        with speaking(self._language):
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
        language: str = ENGLISH,
        date: str = "",
        recommend: str = "",
    ) -> None:
        super().__init__(results)
        self.title, self.command, self.version = title, command, version
        self.author, self.summary, self.language = author, summary, language
        self.date, self.recommend = date, recommend

    def to_dict(self) -> dict[str, Any]:
        """What report.json holds."""
        return {
            "format": FORMAT,
            "version": self.version,
            "title": self.title,
            **{
                key: text
                for key in ("author", "summary", "date", "recommend")
                if (text := getattr(self, key))
            },
            "command": self.command,
            "language": self.language,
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
        with speaking(self.language):
            return sheet(self.title, charts, None if path is None else path_of(path))

    def to_pdf(self, path: AnyPath) -> None:
        self._write_pdf(path_of(path))

    def _write_pdf(self, path: Path, folders: Mapping[str, Path] | None = None, **more: Any) -> None:
        """`folders` are for each experiment's figures."""
        from reports.render.pdf import write_pdf

        front = Front(self.title, self.command, self.version, self.author, self.summary, date=self.date)
        with speaking(self.language):
            advice, sections = self._contents()
            places = [folders[name] for name in sections] if folders else []
            write_pdf(front, list(sections.values()), path, advice, places, **more)

    def _in_brief(self) -> str:
        from reports.render.text import in_brief

        with speaking(self.language):
            advice, sections = self._contents()
            return in_brief(list(sections.values()), advice)

    def _contents(self) -> tuple[Recommendation | None, dict[str, Section]]:
        """The study that the recommendation rests on comes first."""
        from reports.studies.compare.section import recommendation

        offers = ((name, recommendation(result.findings, self.recommend)) for name, result in self.items())
        first, advice = next(((name, advice) for name, advice in offers if advice), ("", None))
        sections = {name: self[name]._section for name in sorted(self, key=lambda name: name != first)}
        if len(sections) == 1:
            return advice, sections
        return advice, {
            name: beside_others(it, advice.setup if advice else None) for name, it in sections.items()
        }

    def _stacked(self) -> "pd.DataFrame":
        from reports.render.frames import stacked

        return stacked({name: result._stacked() for name, result in self.items()}, "experiment")

    def _repr_html_(self) -> str:
        return "\n".join(result._repr_html_() for result in self.values())
