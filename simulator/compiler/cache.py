"""Compiled code, kept between runs.

numba's own cache looks only at a function's own file, so it runs stale code after an edit to a
helper, and it fails for good on a damaged file. Here an entry is one checksummed file whose name is
a digest of all that went into it, and any trouble with it just means compiling again.
"""

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import llvmlite
import numba
import numpy as np
from numba.core import config, serialize
from numba.core.compiler import CompileResult
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys
from platformdirs import user_cache_path

from simulator.compiler.interrupts import hearing_ctrl_c
from simulator.compiler.sources import engine_digest
from simulator.errors import PitstopError
from simulator.files import prepare_folder, whole_file

Announce = Callable[[str, float], None]  # takes what is about to be compiled, and for about how many seconds


class Piece(NamedTuple):
    """Code that is compiled in one go, and kept in one file."""

    name: str
    build: Callable[[], CompileResult]
    what: str = "the engine"
    seconds: float = 5  # on a modest core
    is_users: bool = False


_NO_EFFECT_ON_CODE = ("NUMBA_NUM_THREADS", "NUMBA_THREADING_LAYER", "NUMBA_CACHE_DIR")
_LONGEST_WAIT_SECONDS = 120  # for a process that holds a lock, and may be suspended
_loaded: dict[str, CompileResult] = {}
_pickles: dict[str, bytes] = {}


class Missing(dict[str, Piece]):
    """Given as `announce`, it gathers what would be compiled, and the caller gets a blank in its place."""

    def __call__(self, what: str, seconds: float) -> None: ...


def silent(what: str, seconds: float) -> None:
    """Announces nothing."""


def compiled(
    name: str, build: Callable[[], CompileResult], announce: Announce, **about: Any
) -> CompileResult:
    """The code of that name: from memory, from disk, or from `build` after a call to `announce`."""
    if name not in _loaded:
        with global_compiler_lock, hearing_ctrl_c():
            if not (stored := pickled(Piece(name, build, **about), announce)):
                return CompileResult(*[None] * len(CompileResult._fields))
            if name not in _loaded:
                rtsys.initialize(cpu_target.target_context)
                _loaded[name] = CompileResult._rebuild(cpu_target.target_context, *pickle.loads(stored))
    return _loaded[name]


@global_compiler_lock
def pickled(piece: Piece, announce: Announce) -> bytes | None:
    """Like `compiled`, for code that is not yet to be loaded. None if it was added to the `Missing`."""
    if not _is_at_hand(piece.name):
        if isinstance(announce, Missing):
            announce[piece.name] = piece
            return None
        announce(piece.what, piece.seconds)
        with _lock(piece.name, _LONGEST_WAIT_SECONDS):
            _make(piece)
    return _pickles[piece.name]


@global_compiler_lock
def make_unless_taken(piece: Piece) -> None:
    with _lock(piece.name, 0) as is_ours:
        if is_ours:
            _make(piece)


def is_writable() -> bool:
    with suppress(PitstopError):
        prepare_folder(_path("any").parent)
        return True
    return False


@contextmanager
def _lock(name: str, seconds: float) -> Iterator[bool]:
    """Keeps processes from compiling the same piece. Yields False if another still holds it."""
    import filelock

    lock = filelock.FileLock(_path(name).with_suffix(".lock"))
    try:
        lock.acquire(seconds)
        is_ours = True
    except (OSError, NotImplementedError) as error:  # where nothing can be locked, each works for itself
        is_ours = not isinstance(error, filelock.Timeout)
    try:
        yield is_ours
    finally:
        lock.release()


def _is_at_hand(name: str) -> bool:
    if name not in _pickles and (stored := _read(name)):
        _pickles[name] = stored
    return name in _pickles


@hearing_ctrl_c()
def _make(piece: Piece) -> None:
    if _is_at_hand(piece.name):  # another process was quicker
        return
    code = _loaded[piece.name] = piece.build()
    _pickles[piece.name] = serialize.dumps(code._reduce())
    if not code.library.has_dynamic_globals:  # or it holds addresses that are good in this process only
        _write(piece.name, _pickles[piece.name])


def _path(name: str) -> Path:
    root = os.environ.get("PITSTOP_CACHE") or user_cache_path("pitstop", appauthor=False)
    return Path(root) / _toolchain_digest() / f"{name}.bin"


def _toolchain_digest() -> str:
    config.reload_config()
    if config.DISABLE_JIT:
        raise PitstopError(
            "NUMBA_DISABLE_JIT is set, in the environment or in .numba_config.yaml, and races need compiled "
            "code. Unset it: --debug runs your own strategies as ordinary Python."
        )
    settings = config._env_reloader.old_environ  # from the environment, and from .numba_config.yaml
    switches = sorted((name, str(settings[name])) for name in settings if name not in _NO_EFFECT_ON_CODE)
    versions = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
    processor = cpu_target.target_context.codegen().magic_tuple()
    return sha256(repr((engine_digest(), versions, switches, processor)).encode()).hexdigest()[:24]


def _read(name: str) -> bytes | None:
    path = _path(name)
    try:
        stored = path.read_bytes()
        if stored[:32] != sha256(name.encode() + stored[32:]).digest():
            return None
        pickle.loads(stored[32:])
    except Exception:  # missing, unreadable, or naming something that is gone
        return None
    return stored[32:]


def _write(name: str, payload: bytes) -> None:
    with suppress(OSError, PitstopError):  # an unwritable cache costs time, and nothing else
        path = _path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        with whole_file(path) as partial:
            partial.write_bytes(sha256(name.encode() + payload).digest() + payload)
