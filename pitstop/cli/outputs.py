"""The flags that say where a result goes."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pitstop.cli.flags import Flag
from pitstop.options.paths import Paths
from reports import PLOT_FORMATS
from simulator.errors import PitstopError
from simulator.files import path_of

if TYPE_CHECKING:
    from pitstop.result import Report, Result

_PRINTED = "-"
_OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".tsv", ".txt", ".json", ".parquet", ".gz", *PLOT_FORMATS)


def json_flag() -> Flag:
    return Flag("--json", "as_json", group="Output", is_flag=True, help="Print the result as JSON.")


def output_flags(charts: bool, pdf: bool = False) -> list[Flag]:
    csv_help = "Print the tables as CSV, or write them to FILE.csv, or one to a file in a folder."
    flags = [
        Flag(
            "--full", group="Output", is_flag=True, help="Print all that was found, and not a short answer."
        ),
        json_flag(),
        Flag("--csv", group="Output", is_flag=False, flag_value=_PRINTED, metavar="[PATH]", help=csv_help),
    ]
    if charts:
        plot_help = "Save the charts as .png, .svg or .pdf."
        flags.append(Flag("--plot", group="Output", metavar="FILE", help=plot_help))
    if charts or pdf:
        flags.append(Flag("--pdf", group="Output", metavar="FILE", help="Write it as a PDF."))
    return flags


@dataclass(frozen=True)
class Outputs:
    form: str  # of what is printed: "text", "full", "json" or "csv"
    csv: Path | None
    plot: Path | None
    pdf: Path | None

    @classmethod
    def taken_from(cls, flags: dict[str, Any]) -> "Outputs":
        text = "full" if flags.pop("full") else "text"
        form = "json" if flags.pop("as_json") else text
        csv, plot, pdf = (flags.pop(name, None) for name in ("csv", "plot", "pdf"))
        if csv == _PRINTED:
            if form == "json":
                raise PitstopError("--json and --csv would both print: give --csv a path.")
            form, csv = "csv", None
        return cls(form, *(None if path is None else path_of(path) for path in (csv, plot, pdf)))

    def declare(self, paths: Paths) -> None:
        if self.plot:
            paths.writes("--plot", self.plot, PLOT_FORMATS)
        if self.pdf:
            paths.writes("--pdf", self.pdf, (".pdf",))
        if self.csv is None:
            return
        suffix = self.csv.suffix.lower()
        if suffix == ".csv" or (suffix in _OTHER_FORMATS and not self.csv.is_dir()):
            paths.writes("--csv", self.csv, (".csv",))
        else:
            paths.writes_in("--csv", self.csv)

    def deliver(self, result: "Result[Any] | Report", paths: Paths) -> None:
        """Publish these outputs together with the study's own, and print the result."""
        from pitstop.cli import terminal

        # Files come first, as a reader such as `head` may close the pipe. A full disk still lets it print.
        try:
            if self.csv:
                result._draft_csv(paths, "--csv", self.csv)
            if self.plot:
                result._draft_plot(paths, "--plot", self.plot)
            if self.pdf:
                result._draft_pdf(paths, "--pdf", self.pdf)
            paths.publish()
        finally:
            terminal.show(result, self.form)
