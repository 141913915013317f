"""The commands. Each study's is made from its entry in the catalog."""

import functools
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pitstop.cli.flags import Command, Flag, flag_for
from pitstop.options.catalog import STUDIES, WORK, Study
from pitstop.version import __version__
from reports import PLOT_FORMATS
from simulator.errors import PitstopError, StrategyError
from simulator.files import prepare_file, prepare_folder
from simulator.rules import SETTINGS
from simulator.values import Several

if TYPE_CHECKING:
    from pitstop.result import Report, Result

_HELP = {"help_option_names": ["-h", "--help"], "max_content_width": 110}


def _json_flag() -> Flag:
    return Flag("--json", "as_json", group="Output", is_flag=True, help="Print the result as JSON.")


def _output_flags(charts: bool) -> list[Flag]:
    csv_help = "Print the tables as CSV, or write them to FILE.csv, or one to a file in a folder."
    flags = [
        _json_flag(),
        Flag("--csv", group="Output", is_flag=False, flag_value="-", metavar="[PATH]", help=csv_help),
    ]
    if charts:
        flags.append(
            Flag("--plot", group="Output", metavar="FILE", help="Save the charts as .png, .svg or .pdf.")
        )
        flags.append(Flag("--pdf", group="Output", metavar="FILE", help="Write a report."))
    return flags


def _work_flags() -> list[Flag]:
    return [flag_for(option, "Where to play") for option in WORK.values()]


def _study_command(study: Study) -> Command:
    own = [option for option in study.own if option.name != study.argument]
    parameters: list[click.Parameter] = [flag_for(option, "Options") for option in own]
    if study.argument:
        parameters.append(click.Argument([study.argument], nargs=-1))
    parameters += _output_flags(charts=study.plays)
    # A replay takes the flags of the run that it is from, whatever they were.
    parameters += _work_flags() if study.name != "strategies" else []
    parameters += [
        flag_for(option, "Rules") for option in study.options.values() if option is SETTINGS.get(option.name)
    ]
    about = study.summary
    if study.argument:
        argument = study.options[study.argument]
        about += f"\n\n{argument.name.upper()}: {argument.help} Give {argument.kind.expects}."
    callback = functools.partial(_run, study)
    return Command(study.name, _HELP, callback, parameters, about, short_help=study.summary)


def _run(
    study: Study,
    as_json: bool,
    csv: str | None,
    plot: str | None = None,
    pdf: str | None = None,
    **flags: Any,
) -> None:
    from pitstop.cli import terminal
    from pitstop.running import run_study
    from reports.findings.replay import Race

    terminal.allow_any_encoding()
    _prepare_outputs(as_json, csv, plot, pdf, flags.get("records"))

    watcher = terminal.TerminalWatcher(bar=not flags.get("debug"))
    result = run_study(study.name, _given(study, flags), watcher)
    _deliver(result, as_json, csv, plot, pdf)
    if isinstance(result.findings, Race) and result.findings.fault:
        raise StrategyError(result.findings.fault.message.splitlines()[0])


def _show(file: str, as_json: bool, csv: str | None, plot: str | None, pdf: str | None) -> None:
    from pitstop.cli import terminal
    from pitstop.opening import load

    terminal.allow_any_encoding()
    result = load(Path(file))
    _prepare_outputs(as_json, csv, plot, pdf, file)
    _deliver(result, as_json, csv, plot, pdf)


def _deliver(
    result: "Result[Any] | Report", as_json: bool, csv: str | None, plot: str | None, pdf: str | None
) -> None:
    from pitstop.cli import terminal

    # Files come first, as a reader such as `head` may close the pipe. A full disk still lets it print.
    try:
        for path, write in (
            (None if csv == "-" else csv, result.to_csv),
            (plot, result.plot),
            (pdf, result.to_pdf),
        ):
            if path is not None:
                write(path)
    finally:
        terminal.show(result, "json" if as_json else "csv" if csv == "-" else "text")


def _prepare_outputs(
    as_json: bool, csv: str | None, plot: str | None, pdf: str | None, records: str | None
) -> None:
    """Find a path that will not do before the work, not after."""
    if as_json and csv == "-":
        raise PitstopError("--json and --csv would both print: give --csv a path.")
    outputs = [Path(path).resolve() for path in (csv, plot, pdf, records) if path]
    if len(set(outputs)) < len(outputs):
        raise PitstopError("Two outputs would overwrite each other: give each a file of its own.")
    if plot is not None:
        prepare_file(Path(plot), PLOT_FORMATS)
    if pdf is not None:
        prepare_file(Path(pdf), (".pdf",))
    if csv is not None and csv.lower().endswith(".csv"):
        prepare_file(Path(csv), (".csv",))
    elif csv is not None and csv != "-":
        prepare_folder(Path(csv))


def _given(study: Study, flags: dict[str, Any]) -> dict[str, Any]:
    given = {name: value for name, value in flags.items() if value not in (None, ())}
    if study.argument in given and study.argument != "rule_sets":
        words = given[study.argument]
        if len(words) > 1 and not isinstance(study.options[study.argument].kind, Several):
            raise PitstopError(f"Give one {study.argument}, in quotes if it holds spaces.")
        given[study.argument] = ",".join(words)
    return given


def _report(file: str, only: tuple[str, ...], out: str | None, as_json: bool, **work: Any) -> None:
    from pitstop.cli import terminal
    from pitstop.experiments.report import make_report
    from reports.words.digits import printable

    terminal.allow_any_encoding()
    written = make_report(file, only, out, work, terminal.TerminalWatcher(bar=not work["debug"]))
    if as_json:
        facts = {"pdf": str(written.pdf), "races_played": written.races_played}
        print(json.dumps(written.report.to_dict() | facts, indent=2))
        return
    for result in written.report.values():
        print(f"{printable(result._section.question)}\n  {printable(result.answer)}\n")
    print(
        f"Wrote {written.pdf}, with its tables and figures beside it. "
        f"{written.races_played:,} new races were played."
    )


def _init(file: str, as_json: bool) -> None:
    from pitstop.experiments.starter import write_starter

    path = write_starter(Path(file))
    click.echo(
        json.dumps({"format": 1, "file": str(path)})
        if as_json
        else f"Wrote {path}. Edit it, then run: pitstop report"
    )


def _file_command(name: str, callback: Any, about: str, *flags: Flag) -> Command:
    file = click.Argument(["file"], default="experiments.yaml")
    return Command(name, _HELP, callback, [file, *flags, _json_flag()], about, short_help=about)


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(cls=_InOrder, context_settings=_HELP)
@click.version_option(__version__, prog_name="pitstop")
def pitstop() -> None:
    """A balance lab for the racing card game Pitstop."""


for _study in STUDIES.values():
    pitstop.add_command(_study_command(_study))
pitstop.add_command(
    _file_command(
        "report",
        _report,
        "Run an experiments file, and write one PDF with its tables and figures.",
        Flag(
            "--only",
            group="Options",
            multiple=True,
            metavar="NAME",
            help="Run only this experiment. May be repeated.",
        ),
        Flag(
            "--out",
            group="Options",
            metavar="FOLDER",
            help="Where to write. [default: FILE-report, beside the file]",
        ),
        *_work_flags(),
    )
)
_SHOW = "Open a study's JSON, a report.json or a stored .json.gz. No race is played."
pitstop.add_command(
    Command(
        "show", _HELP, _show, [click.Argument(["file"]), *_output_flags(charts=True)], _SHOW, short_help=_SHOW
    )
)
pitstop.add_command(_file_command("init", _init, "Write a commented starter experiments file."))
simulate = pitstop.commands["simulate"]
