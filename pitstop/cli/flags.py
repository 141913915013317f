"""Flags and help, made from the declared options."""

import atexit
import gc
import warnings
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import click

from pitstop.cli import process
from pitstop.options.kinds import OwnMetrics, Repeated, Sweeps, Targets, Values
from pitstop.options.variants import VARIANTS, Variants
from simulator.errors import nearest
from simulator.values import Choice, Integer, ListOf, Option, Switch, command_line, show

HELP = {"help_option_names": ["-h", "--help"], "max_content_width": 110}
WORDS = "pitstop.words"  # in a context's `meta`: the command's words, as they were typed


class Flag(click.Option):
    """Passes its text on unread: the option's own kind reads it, as it does for files and Python."""

    def __init__(self, *names: str, group: str = "Options", **settings: Any) -> None:
        super().__init__(names, **settings)
        self.group = group


class Argument(click.Argument):
    """Gives an option without a flag."""

    group = "Arguments"

    def __init__(self, option: Option) -> None:
        super().__init__([option.name], nargs=-1)
        self._option = option

    def get_help_record(self, ctx: click.Context) -> tuple[str, str]:
        return self._option.name.upper(), f"{self._option.help} Give {self._option.kind.expects}."


def flag_for(option: Option, group: str = "Options") -> Flag:
    kind = option.kind
    default = show(option.default) if option.default not in (None, ()) else ""
    remarks = [f"default: {default}"] if default else []
    if isinstance(kind, Switch):
        names = f"{option.flag}/{option.as_flag(False)[0]}"
        return Flag(names, group=group, default=None, help=_help(option, remarks))
    metavar = option.metavar or option.name.upper().split("_")[-1]
    if isinstance(kind, Integer):
        metavar = "|".join(["N", *kind.words])
        remarks += [f"{kind.low} to {kind.high}"] if kind.high <= 10_000 else []
    elif isinstance(kind, Choice):
        metavar = "|".join(kind.words)
    aliases = [option.item_flag] if option.singular else []
    repeats = isinstance(kind, Repeated | OwnMetrics | Sweeps | Targets | Variants)
    is_list = isinstance(kind, ListOf | Values)
    return Flag(
        *aliases,
        option.flag,
        option.name,
        group=group,
        metavar=metavar,
        multiple=repeats or is_list,
        callback=_the_last if is_list else None,
        help=_help(option, remarks),
    )


def _the_last(ctx: click.Context, flag: click.Parameter, lists: tuple[str, ...]) -> str | None:
    """Keep the last of several lists, with a warning, since a user may expect them to add up."""
    if len(set(lists)) > 1:
        warnings.warn(
            f"{flag.opts[0]} is given more than once, and only the last counts. "
            "To have them all, give one list with commas between its items.",
            stacklevel=1,
        )
    return lists[-1] if lists else None


def _help(option: Option, remarks: Iterable[str]) -> str:
    return f"{option.help} [{'; '.join(remarks)}]" if remarks else option.help


class _Guarded(click.Command):
    """Ends a user's mistake or a signal without a traceback."""

    def main(self, *arguments: Any, **settings: Any) -> Any:
        atexit.register(gc.freeze)  # or else Python spends 0.3 s on numba's garbage as it exits
        with process.printing():
            # On Windows click would expand ~, %NAME% and * in every word, be it a path or not.
            return super().main(*arguments, **settings, windows_expand_args=False)

    def invoke(self, ctx: click.Context) -> Any:
        with process.working():
            return super().invoke(ctx)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[WORDS] = list(args)
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            # click's own guesses go too far: --shields is no slip for --wilds.
            flags = [flag for param in self.get_params(ctx) for flag in (*param.opts, *param.secondary_opts)]
            guess = nearest(
                error.option_name.lstrip("-"), (flag[2:] for flag in flags if flag.startswith("--"))
            )
            hint = f"Did you mean --{guess}?" if guess else "--help lists all that there are."
            if not guess and VARIANTS.item_flag in ctx.meta[WORDS]:
                example = command_line([VARIANTS.item_flag, "turbo(TURBO=6)"])
                hint += f" A variant's cards and knobs go in brackets: {example}."
            raise click.UsageError(f"There is no option {error.option_name}. {hint}", ctx) from None


class Group(_Guarded, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


class Command(_Guarded):
    """Lists its flags in groups."""

    def __init__(
        self, name: str, summary: str, run: Callable[..., None], flags: Sequence[click.Parameter]
    ) -> None:
        super().__init__(name, HELP, run, list(flags), help=summary, short_help=summary)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {}
        for parameter in self.get_params(ctx):
            if record := parameter.get_help_record(ctx):
                groups.setdefault(getattr(parameter, "group", "Output"), []).append(record)
        for group, records in groups.items():
            with formatter.section(group):
                formatter.write_dl(records)
