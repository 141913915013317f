"""Compiles, stores and loads code with nothing but numba's own compiler and cache. It suits any release."""

import os
import pickle
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numba
from numba.core.compiler import Compiler
from numba.extending import overload

HelperCompiler = Compiler
_LONG_AGO = 10**9


class Source(NamedTuple):
    """What is to be compiled."""

    name: str
    function: Callable[..., Any]  # one that compiled code can call
    types: tuple[Any, ...]
    options: Mapping[str, Any]

    def dispatcher(self, file: str, cache: bool) -> Any:
        """Of a function that only calls ours. It bears the name, since compiled names are global."""
        arguments = ", ".join(f"argument{place}" for place in range(len(self.types)))
        scope: dict[str, Any] = {"__name__": __name__, "function": self.function}
        exec(compile(f"def {self.name}({arguments}): return function({arguments})", file, "exec"), scope)
        options = {**self.options, "forceinline": False, "pipeline_class": Compiler}
        return numba.njit(cache=cache, **options)(scope[self.name])


class Code(NamedTuple):
    """Machine code. Its address is good while this object lives."""

    address: int
    call: Any  # from Python, if it was compiled for that
    in_use: object = None


@contextmanager
def replaced(owner: Any, name: str, value: Any) -> Iterator[None]:
    original = getattr(owner, name, None)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, original)


def build(source: Source, arrays: Sequence[Any]) -> tuple[bytes, bool]:
    """The files that numba would cache, if it can. A user's arrays become constants in the code."""
    _, files = _compile(source, {})
    return pickle.dumps(files), bool(files)


def load(stored: bytes, source: Callable[[], Source], arrays: Sequence[Any]) -> Code:
    result, _ = _compile(source(), pickle.loads(stored))
    address = result.library.get_pointer_to_function(result.fndesc.llvm_func_name)
    return Code(address, result.entry_point, result)


def _compile(source: Source, cached: Mapping[str, bytes]) -> tuple[Any, dict[str, bytes]]:
    """numba caches by a function's file and its date, so this one gets a file that never seems to change."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "entry.py")
        file.touch()
        os.utime(file, (_LONG_AGO, _LONG_AGO))
        dispatcher = source.dispatcher(str(file), cache=True)
        cache = Path(dispatcher.stats.cache_path)
        try:
            for name, content in cached.items():
                (cache / name).write_bytes(content)
            dispatcher.compile(source.types)
            files = {each.name: each.read_bytes() for each in cache.iterdir()}
            return dispatcher.overloads[source.types], files
        finally:
            shutil.rmtree(cache, ignore_errors=True)  # NUMBA_CACHE_DIR may have put it elsewhere


def _allow_true_and_false(pick: Callable[[Any, Any], Any]) -> None:
    @overload(pick, strict=False)
    def choose(one: Any, other: Any) -> Any:
        if isinstance(one, numba.types.Boolean) != isinstance(other, numba.types.Boolean):
            return lambda one, other: pick(one + 0, other + 0)
        return None


if numba.version_info.short < (0, 66):  # whose min and max cannot compare a number with True or False
    _allow_true_and_false(min)
    _allow_true_and_false(max)
