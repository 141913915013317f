"""Flags and help, made from the declared options."""

import atexit
import gc
import os
import sys
from collections.abc import Iterable
from typing import Any

import click

from pitstop.options.kinds import Each, Sweeps, Targets
from simulator.errors import PitstopError
from simulator.values import Choice, Option, Switch, Whole, show

_METAVARS = {
    "records": "FILE",
    "store": "FOLDER",
    "scheduler": "ADDRESS",
    "precision": "X",
    "targets": "TARGET",
}


class Flag(click.Option):
    """Passes its text on unread: the option's own kind reads it, as it does for files and Python."""

    def __init__(self, *names: str, group: str, **settings: Any) -> None:
        super().__init__(names, **settings)
        self.group = group


def flag_for(option: Option, group: str) -> Flag:
    kind, default = option.kind, show(option.default) if option.default not in (None, ()) else ""
    remarks = [f"default: {default}"] if default else []
    if isinstance(kind, Switch):
        names = f"{option.flag}/{option.as_flag(False)[0]}"
        return Flag(names, group=group, default=None, help=_help(option, remarks))
    metavar = _METAVARS.get(option.name, option.name.upper().split("_")[-1])
    if isinstance(kind, Whole):
        metavar = "|".join(["N", *kind.words])
        remarks += [f"{kind.low} to {kind.high}"] if kind.high <= 10_000 else []
    elif isinstance(kind, Choice):
        metavar = "|".join(kind.words)
    aliases = ["--target"] if isinstance(kind, Targets) else []
    repeats = isinstance(kind, Each | Sweeps | Targets)
    return Flag(
        *aliases,
        option.flag,
        option.name,
        group=group,
        metavar=metavar,
        multiple=repeats,
        help=_help(option, remarks),
    )


def _help(option: Option, remarks: Iterable[str]) -> str:
    return f"{option.help} [{'; '.join(remarks)}]" if remarks else option.help


class Command(click.Command):
    """Lists its flags in groups, and ends a user's mistake or Ctrl-C without a traceback."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {}
        for parameter in self.get_params(ctx):
            if record := parameter.get_help_record(ctx):
                groups.setdefault(getattr(parameter, "group", "Output"), []).append(record)
        for group, records in groups.items():
            with formatter.section(group):
                formatter.write_dl(records)

    def invoke(self, ctx: click.Context) -> Any:
        atexit.register(gc.freeze)  # or else Python spends 0.3 s on numba's garbage as it exits
        try:
            return super().invoke(ctx)
        except PitstopError as error:
            from reports.words.digits import printable

            click.echo("Error: " + "\n".join(map(printable, str(error).splitlines())), err=True)
            ctx.exit(2)
        except KeyboardInterrupt:
            click.echo("Stopped.", err=True)
            sys.stdout.flush()
            os._exit(130)  # a plug-in stuck in a loop would hold up an orderly exit for ever
