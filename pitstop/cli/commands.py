"""The commands. Each study's is made from its entry in the catalog."""

import functools
import json
import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

import click

from pitstop.cli.flags import WORDS, Command, Flag, Group, flag_for
from pitstop.cli.outputs import Outputs, json_flag, output_flags
from pitstop.options.catalog import PLAY, STUDIES, WORK, Study
from pitstop.options.kinds import Player, SettingName
from pitstop.options.paths import Paths
from pitstop.options.rule_sets import RuleSets, read_rule_set
from pitstop.options.variants import RULE_OPTIONS, VARIANTS, Variants, is_built_in
from pitstop.version import __version__
from simulator.errors import PitstopError, StrategyError
from simulator.files import path_of
from simulator.values import Kind, ListOf, command_line, tidy

_USUAL_FILE = "experiments.yaml"
_HELP = {"help_option_names": ["-h", "--help"], "max_content_width": 110}


def _work_flags() -> list[Flag]:
    return [flag_for(option, "Where to play") for option in WORK.values()]


def _study_command(study: Study) -> Command:
    own = [option for option in study.own if option.name != study.argument]
    parameters: list[click.Parameter] = [flag_for(option, "Options") for option in own]
    if study.argument:
        parameters.append(click.Argument([study.argument], nargs=-1))
    parameters += output_flags(charts=study.plays or study.name == "replay")
    # A replay takes the flags of the run that it is from, whatever they were.
    parameters += _work_flags() if study.name not in ("strategies", "variants") else []
    parameters += [
        flag_for(option, "Rules")
        for option in study.options.values()
        if option is RULE_OPTIONS.get(option.name)
    ]
    about = study.summary
    if study.argument:
        argument = study.options[study.argument]
        about += f"\n\n{argument.name.upper()}: {argument.help} Give {argument.kind.expects}."
    callback = functools.partial(_run, study)
    return Command(study.name, _HELP, callback, parameters, about, short_help=study.summary)


def _run(study: Study, **flags: Any) -> None:
    from pitstop.cli import terminal
    from pitstop.running import run_study
    from reports.findings.replay import Race

    _question_csv(study, flags)
    outputs, paths = Outputs.taken_from(flags), Paths()
    outputs.claim(paths, study.name)
    watcher = terminal.TerminalWatcher(bar=not flags.get("debug"))
    result = run_study(study.name, _given(study, flags), watcher, paths)
    outputs.deliver(result)
    if isinstance(result.findings, Race) and result.findings.fault:
        raise StrategyError(result.findings.fault.message.splitlines()[0])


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
    if isinstance(kind.item if isinstance(kind, ListOf) else kind, Player):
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


def _show(file: str, **flags: Any) -> None:
    from pitstop.opening import load

    outputs, paths, result = Outputs.taken_from(flags), Paths(), load(path_of(file))
    paths.reads("the file to show", path_of(file))
    if isinstance(result, dict):
        outputs.claim(paths, {name: each.findings.origin.study for name, each in result.items()})
    else:
        outputs.claim(paths, result.findings.origin.study)
    paths.prepare()
    outputs.deliver(result)


def _given(study: Study, flags: dict[str, Any]) -> dict[str, Any]:
    given = {name: value for name, value in flags.items() if value not in (None, ())}
    if study.argument in given and study.argument != "rule_sets":
        words = given[study.argument]
        if len(words) > 1 and not isinstance(study.options[study.argument].kind, ListOf | Variants):
            raise PitstopError(f"Give one {study.argument}, in quotes if it holds spaces.")
        given[study.argument] = ",".join(words)
    return given


def _report(
    file: str, only: tuple[str, ...], out: str | None, variants: tuple[str, ...], as_json: bool, **work: Any
) -> None:
    from pitstop.cli import terminal
    from pitstop.experiments.report import make_report
    from reports.render.text import in_brief

    written = make_report(file, only, out, work, terminal.TerminalWatcher(bar=not work["debug"]), variants)
    if as_json:
        facts = {"pdf": str(written.pdf), "races_played": written.races_played}
        print(json.dumps(written.report.to_dict() | facts, indent=2))
        return
    for result in written.report.values():
        print(in_brief(result._section))
    print(
        f"Wrote {written.pdf}, with its tables and figures beside it. "
        f"{written.races_played:,} new races were played."
    )


def _init(file: str, as_json: bool) -> None:
    from pitstop.experiments.starter import write_starter

    path = write_starter(path_of(file))
    command = ["pitstop", "report"] if str(path) == _USUAL_FILE else ["pitstop", "report", str(path)]
    if as_json:
        click.echo(json.dumps({"format": 1, "file": str(path)}))
    else:
        click.echo(f"Wrote {path}. Edit it, then run: {command_line(command)}")


def _play(**flags: Any) -> None:
    from pitstop.cli import terminal
    from pitstop.playing.loop import sit_down

    with suppress(ImportError):
        import readline  # noqa: F401  # gives the prompt its arrow keys

    sit_down(_given(PLAY, flags), terminal.TerminalWatcher(bar=False))


def _play_command() -> Command:
    flags: list[click.Parameter] = [flag_for(option, "Options") for option in (*PLAY.own, WORK["debug"])]
    flags += [flag_for(option, "Rules") for option in RULE_OPTIONS.values()]
    return Command(PLAY.name, _HELP, _play, flags, PLAY.summary, short_help=PLAY.summary)


def _file_command(name: str, callback: Any, about: str, *flags: Flag) -> Command:
    file = click.Argument(["file"], default=_USUAL_FILE)
    return Command(name, _HELP, callback, [file, *flags, json_flag()], about, short_help=about)


@click.group(cls=Group, context_settings=_HELP)
@click.version_option(__version__, prog_name="pitstop")
def pitstop() -> None:
    """A balance lab for the racing card game Pitstop."""


for _study in STUDIES.values():
    pitstop.add_command(_study_command(_study))
pitstop.add_command(_play_command())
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
        flag_for(VARIANTS, "Options"),
        *_work_flags(),
    )
)
_SHOW = "Open a study's JSON, a report.json or a stored .json.gz. No race is played."
pitstop.add_command(
    Command(
        "show", _HELP, _show, [click.Argument(["file"]), *output_flags(charts=True)], _SHOW, short_help=_SHOW
    )
)
pitstop.add_command(_file_command("init", _init, "Write a commented starter experiments file."))
simulate = pitstop.commands["simulate"]
