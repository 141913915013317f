"""Compiled code, kept between runs.

numba's own cache looks only at a function's own file, so it runs stale code after an edit to a
helper, and it fails for good on a damaged file. Here an entry is one checksummed file whose name is
a digest of all that went into it, and any trouble with it just means compiling again.
"""

import _thread
import functools
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import NamedTuple

import llvmlite.binding
import numba
import numpy as np

from simulator import cache_files
from simulator.compiler import jit
from simulator.compiler.sources import digest_of, engine_digest, source_digest
from simulator.errors import PitstopError
from simulator.files import prepare_folder

Announce = Callable[[str, float], None]  # takes what is about to be compiled, and for about how many seconds


class Piece(NamedTuple):
    """Code that is compiled in one go, and kept in one file."""

    name: str
    build: Callable[[], tuple[bytes, bool]]  # gives the code, and whether another process could use it
    what: str = "the engine"
    seconds: float = 5  # on a modest core
    is_users: bool = False


class Missing(dict[str, Piece]):
    """Given as `announce`, it gathers what would be compiled, and the caller gets a blank in its place."""

    def __call__(self, what: str, seconds: float) -> None: ...


def silent(what: str, seconds: float) -> None:
    """Announces nothing."""


COMPILING = threading.RLock()  # held while code is compiled or loaded
_NO_EFFECT_ON_CODE = ("THREAD", "CACHE", "COLOR", "YAML")  # in the names of numba's settings
_LONGEST_WAIT_SECONDS = 120  # for a process that holds a lock, and may be suspended
_at_hand: dict[str, bytes] = {}


def fetch(piece: Piece, announce: Announce) -> bytes | None:
    """From memory, from disk, or built after a call to `announce`. None if it was added to the `Missing`."""
    with COMPILING:
        if not _is_at_hand(piece.name):
            if isinstance(announce, Missing):
                announce[piece.name] = piece
                return None
            announce(piece.what, piece.seconds)
            with _lock(piece.name, _LONGEST_WAIT_SECONDS):
                _make(piece)
        return _at_hand[piece.name]


def make_unless_taken(piece: Piece) -> None:
    with COMPILING, _lock(piece.name, 0) as is_ours:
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
    if name not in _at_hand and (stored := cache_files.read(_path(name))):
        _at_hand[name] = stored
    return name in _at_hand


def _make(piece: Piece) -> None:
    if _is_at_hand(piece.name):  # another process was quicker
        return
    with hearing_ctrl_c():
        _at_hand[piece.name], is_portable = piece.build()
    if is_portable:
        cache_files.write(_path(piece.name), _at_hand[piece.name])


def _path(name: str) -> Path:
    numba.config.reload_config()
    if numba.config.DISABLE_JIT:
        raise PitstopError(
            "NUMBA_DISABLE_JIT is set, in the environment or in .numba_config.yaml, and races need compiled "
            "code. Unset it: --debug runs your own strategies as ordinary Python."
        )
    settings = {
        setting: value
        for setting, value in sorted(vars(numba.config).items())
        if setting.isupper() and not any(word in setting for word in _NO_EFFECT_ON_CODE)
    }
    versions = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
    folder = digest_of(_engine(), versions, jit.IS_PLAIN, settings, _processor())
    return cache_files.root() / folder / f"{name}.bin"


@functools.cache
def _engine() -> bytes:
    """The engine's digest is slow to work out, so it is kept under the quick one of its sources."""
    folder = digest_of(sys.version, np.__version__, jit.IS_PLAIN)
    path = cache_files.root() / folder / f"{source_digest()}.bin"
    if not (digest := cache_files.read(path)):
        cache_files.write(path, digest := engine_digest().encode())
    return digest


@functools.cache
def _processor() -> tuple[str, ...]:
    kind = llvmlite.binding.get_process_triple(), llvmlite.binding.get_host_cpu_name()
    with suppress(RuntimeError):  # LLVM cannot list every processor's features
        return *kind, llvmlite.binding.get_host_cpu_features().flatten()
    return kind


@contextmanager
def hearing_ctrl_c() -> Iterator[None]:
    """Puts Ctrl-C off for a moment, where it would be lost or do harm."""
    usual = signal.getsignal(signal.SIGINT)
    if not callable(usual) or threading.current_thread() is not threading.main_thread():
        yield
        return

    def handle(number: int, frame: FrameType | None) -> None:
        if any(_must_finish(each) for each, _ in traceback.walk_stack(frame)):
            threading.Timer(0.01, _thread.interrupt_main).start()
        else:
            usual(number, frame)

    signal.signal(signal.SIGINT, handle)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _must_finish(frame: FrameType) -> bool:
    """LLVM's calls back into Python only print an exception, and numba never finishes a broken set-up."""
    module = str(frame.f_globals.get("__name__"))
    is_setting_up = module.startswith("numba.core") and frame.f_code.co_name == "refresh"
    return is_setting_up or module.startswith("llvmlite.binding")
