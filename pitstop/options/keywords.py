"""The keywords that the Python functions share, spelt out for editors and type checkers."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import Any, Literal, TypedDict, TypeVar, get_args

Function = TypeVar("Function", bound=Callable[..., Any])

Number = float | str | None  # 1e6, or "1M" as on a command line
Flag = bool | str | None


class WorkKeywords(TypedDict, total=False):
    threads: Number
    scheduler: Any  # an address, or a dask.distributed Client
    store: str | PathLike[str] | None
    debug: Flag


class RuleKeywords(TypedDict, total=False):
    """Every setting but `players`, whose kind depends on the study."""

    rules: str | Mapping[str, Any] | None
    edition: Literal["spanish", "english"] | str | None
    starts: Number
    laps: Number
    lap_copies: Iterable[int] | Number
    finishes: Number
    wilds: Number
    pitstops: Number
    exits: Number
    decks: Number
    hand_size: Number
    combine_plays: Flag
    discard_limit: Number
    pit_keeps_laps: Flag
    win_points: Number
    pit_penalty: Number
    season_length: Number
    dealer: Literal["draw", "rotate", "winner"] | str | None
    max_turns: Number
    finish_round: Flag
    opening_hands: Iterable[int] | Number
    free_start: Flag
    variants: Any  # one or several: text, a class under @pitstop.variant, or an instance of one


class Keywords(RuleKeywords, WorkKeywords, total=False):
    pass


def spelt_out(function: Function) -> Function:
    """Lists the keys of `**options: Unpack[...]` in the signature, where `help` and IPython look for them."""
    signature = inspect.signature(function)
    *named, rest = signature.parameters.values()
    [keywords] = get_args(rest.annotation)
    listed = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None)
        for name in keywords.__annotations__
    ]
    function.__signature__ = signature.replace(parameters=[*named, *listed, rest])  # type: ignore[attr-defined]
    return function
