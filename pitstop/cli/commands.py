"""The commands. Each study's is made from its declaration."""

import functools
import json
import re
from contextlib import suppress
from dataclasses import replace
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pitstop.cli.flags import HELP, WORDS, Argument, Command, Flag, Group, flag_for
from pitstop.options.kinds import SettingName, StrategyName
from pitstop.options.paths import Outputs, Paths
from pitstop.options.request import read_options, read_work
from pitstop.options.rule_sets import RuleSets, read_rule_set
from pitstop.options.studies import LANGUAGE, PLAY, STUDIES, WORK, Study
from pitstop.options.variants import RULE_OPTIONS, VARIANTS, Variants, is_built_in
from pitstop.version import __version__
from reports import ENGLISH
from simulator.errors import PitstopError, StrategyError
from simulator.files import path_of
from simulator.values import Integer, Kind, ListOf, Option, Switch, command_line, tidy

if TYPE_CHECKING:
    from pitstop.result import Report, Result

_USUAL_FILE = "experiments.yaml"
_PORT = Option("port", 8108, Integer(0, 65535), "Where the page is served. 0 takes any port that is free.")
_BROWSER = Option("browser", True, Switch(), "Open the page in a browser.")
_WORK_FLAGS = [flag_for(option, "Where to play") for option in WORK.values()]
_LANGUAGE_FLAG = flag_for(replace(LANGUAGE, default=None, help="In place of the file's own."))
_PRINTED = "-"  # the value of --csv with no path
_JSON_FLAG = Flag("--json", "as_json", group="Output", is_flag=True, help="Print the result as JSON.")
_FILE_FLAGS = [click.Argument(["file"], default=_USUAL_FILE), _JSON_FLAG]
_TEXT_FLAGS = [
    Flag("--full", group="Output", is_flag=True, help="Print all that was found, and not a short answer."),
    _JSON_FLAG,
    Flag(
        "--csv",
        group="Output",
        is_flag=False,
        flag_value=_PRINTED,
        metavar="[PATH]",
        help="Print the tables as CSV, or write them to FILE.csv, or one to a file in a folder.",
    ),
]
_PLOT_FLAG = Flag("--plot", group="Output", metavar="FILE", help="Save the charts as .png, .svg or .pdf.")
_PDF_FLAG = Flag("--pdf", group="Output", metavar="FILE", help="Write it as a PDF.")


def _study_command(study: Study) -> Command:
    others = [*_TEXT_FLAGS, _PDF_FLAG] if study.has_pdf else _TEXT_FLAGS
    if study.plays:
        others = [*_TEXT_FLAGS, _PLOT_FLAG, _PDF_FLAG, *_WORK_FLAGS]
    return Command(study.name, study.summary, functools.partial(_run, study), _flags_of(study, others))


def _flags_of(study: Study, others: list[Flag]) -> list[click.Parameter]:
    own = [Argument(option) if option.name == study.argument else flag_for(option) for option in study.own]
    rules = [flag_for(option, "Rules") for option in study.options.values() if option not in study.own]
    return [*own, *others, *rules]


def _run(study: Study, **flags: Any) -> None:
    _question_csv(study, flags)
    form, outputs = _take_outputs(flags)
    given = read_options(study, _given(study, flags))
    work = read_work(flags)
    # Only now, so that a mistake in a flag is told without waiting for numba.
    from pitstop.cli import terminal
    from pitstop.running import draft_study
    from reports.studies.replay.findings import Race

    if study.has_pdf and not (outputs.pdf or outputs.tables or form in ("json", "csv")):
        if (usual := Path(f"{study.name}.pdf")).exists():
            raise PitstopError(f"{usual} is already there, and was left alone. Name a file with --pdf.")
        outputs = Outputs(pdf=usual)
    watcher = terminal.TerminalWatcher(bar=not flags.get("debug"))
    with Paths() as paths:
        outputs.declare(paths)
        with watcher.showing_if_stopped(form):
            result = draft_study(study.name, given, work, watcher, paths)
        _deliver(result, form, outputs, paths)
    if study.has_pdf and outputs.pdf:
        click.echo(f"Wrote {outputs.pdf}.", err=True)
    if isinstance(result.findings, Race) and result.findings.fault:
        raise StrategyError(result.findings.fault.message.splitlines()[0])


def _take_outputs(flags: dict[str, Any]) -> tuple[str, Outputs]:
    """Take out the flags that say what to print ("text", "full", "json" or "csv"), and what to write."""
    text = "full" if flags.pop("full") else "text"
    form = "json" if flags.pop("as_json") else text
    csv, plot, pdf = (flags.pop(name, None) for name in ("csv", "plot", "pdf"))
    if csv == _PRINTED:
        if form == "json":
            raise PitstopError("--json and --csv would both print: give --csv a path.")
        form = "csv"
        csv = None
    return form, Outputs(*(None if path is None else path_of(path) for path in (csv, plot, pdf)))


def _deliver(result: "Result[Any] | Report", form: str, outputs: Outputs, paths: Paths) -> None:
    """Files come first, as a reader such as `head` may close the pipe. A full disk still lets it print."""
    from pitstop.cli import terminal

    try:
        result._draft(outputs, paths)
        paths.publish()
    finally:
        terminal.show(result, form)


def _question_csv(study: Study, flags: dict[str, Any]) -> None:
    """The path after --csv is optional, so in `balance --csv wilds` it swallows the argument."""
    word, typed = flags["csv"], click.get_current_context().meta[WORDS]
    if not study.argument or ("--csv", word) not in pairwise(typed) or word in flags[study.argument]:
        return
    kind, given = study.options[study.argument].kind, len(flags[study.argument])
    has_room = given < (kind.most if isinstance(kind, ListOf | RuleSets) else 1) or isinstance(kind, Variants)
    if has_room and not word.lower().endswith(".csv") and _could_be(kind, word):
        raise PitstopError(
            f"Is '{word}' something to study, or a folder for the tables? Put it before --csv, "
            f"or else write {command_line([f'--csv={word}'])}."
        )


def _could_be(kind: Kind, word: str) -> bool:
    if isinstance(kind.item if isinstance(kind, ListOf) else kind, StrategyName):
        from strategies.presets import BUILT_IN

        return tidy(re.split(r"[(,]", word)[0]) in BUILT_IN or bool(re.search(r"\.py\b", word))
    try:
        if isinstance(kind, ListOf) and isinstance(kind.item, SettingName):
            names = kind.read(word)
        else:
            names = tuple(read_rule_set(word).settings)
    except PitstopError:
        return False
    return all(name in RULE_OPTIONS or is_built_in(name) for name in names)


def _show(file: str, language: str | None, **flags: Any) -> None:
    from pitstop.opening import load

    form, outputs = _take_outputs(flags)
    result = load(path_of(file), language)
    with Paths(result._files) as paths:
        outputs.declare(paths)
        _deliver(result, form, outputs, paths)


def _given(study: Study, flags: dict[str, Any]) -> dict[str, Any]:
    given = {name: value for name, value in flags.items() if value not in (None, ())}
    if study.argument in given and study.argument != "rule_sets":
        words = given[study.argument]
        if len(words) > 1 and not isinstance(study.options[study.argument].kind, ListOf | Variants):
            raise PitstopError(f"Give one {study.argument}, in quotes if it holds spaces.")
        given[study.argument] = ",".join(words)
    return given


def _report(
    file: str,
    only: tuple[str, ...],
    out: str | None,
    variants: tuple[str, ...],
    language: str | None,
    as_json: bool,
    **work: Any,
) -> None:
    from pitstop.cli import terminal
    from pitstop.experiments.report import make_report
    from reports.words.language import say, speaking

    watcher = terminal.TerminalWatcher(bar=not work["debug"])
    with watcher.showing_if_stopped("json" if as_json else "text"):
        written = make_report(file, only, out, work, watcher, variants, language)
    if as_json:
        facts = {"pdf": str(written.pdf), "races_played": written.races_played}
        print(json.dumps(written.report.to_dict() | facts, indent=2))
        return
    with speaking(written.report.front.language):
        print(
            written.report._in_brief() + say("report-written", file=str(written.pdf), n=written.races_played)
        )


def _init(file: str, as_json: bool) -> None:
    from pitstop.experiments.starter import write_starter

    path, *cards = write_starter(path_of(file))
    command = ["pitstop", "report"] if str(path) == _USUAL_FILE else ["pitstop", "report", str(path)]
    if as_json:
        click.echo(
            json.dumps({"format": 1, "file": str(path), "cards_file": str(cards[0]) if cards else None})
        )
    else:
        click.echo(f"Wrote {path}. Edit it, then run: {command_line(command)}")
        for cards_file in cards:
            listing = command_line(["pitstop", "variants", str(cards_file)])
            click.echo(f"Wrote {cards_file}, for cards of your own: {listing}")


def _play(**flags: Any) -> None:
    from pitstop.cli import terminal
    from pitstop.playing.loop import play

    with suppress(ImportError):
        import readline  # noqa: F401  # gives the prompt its arrow keys

    play(_given(PLAY, flags), terminal.TerminalWatcher(bar=False))


def _serve(port: str | None, browser: bool | None, variants: tuple[str, ...], language: str | None) -> None:
    if not find_spec("nicegui"):
        raise PitstopError('The page needs NiceGUI. Install it with: pip install "nicegui>=4.2,<5"')
    from pitstop.page.server import serve

    chosen = _PORT.read(port or _PORT.default), VARIANTS.read(variants), LANGUAGE.read(language or ENGLISH)
    serve(*chosen, opens_browser=browser is not False)


_COMMANDS = [
    *map(_study_command, STUDIES.values()),
    Command(
        "serve",
        "Open a page on which you change a rule and see the answer.",
        _serve,
        [flag_for(option) for option in (_PORT, _BROWSER, VARIANTS, LANGUAGE)],
    ),
    Command("play", PLAY.summary, _play, _flags_of(PLAY, [flag_for(WORK["debug"])])),
    Command(
        "report",
        "Run an experiments file, and write one PDF with its tables and figures.",
        _report,
        [
            Flag("--only", multiple=True, metavar="NAME", help="Run only this experiment. May be repeated."),
            Flag("--out", metavar="FOLDER", help="Where to write. [default: FILE-report, beside the file]"),
            flag_for(VARIANTS),
            _LANGUAGE_FLAG,
            *_WORK_FLAGS,
            *_FILE_FLAGS,
        ],
    ),
    Command(
        "show",
        "Open a study's JSON, a report.json or a stored .json.gz. No race is played.",
        _show,
        [click.Argument(["file"]), _LANGUAGE_FLAG, *_TEXT_FLAGS, _PLOT_FLAG, _PDF_FLAG],
    ),
    Command(
        "init", "Write a commented experiments file and a cards file, to start from.", _init, _FILE_FLAGS
    ),
]


@click.group(cls=Group, commands=_COMMANDS, context_settings=HELP)
@click.version_option(__version__, prog_name="pitstop")
def pitstop() -> None:
    """A balance lab for the racing card game Pitstop."""


simulate = pitstop.commands["simulate"]
