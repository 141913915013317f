"""Compiled code, kept between runs.

numba's own cache looks only at a function's own file, so it runs stale code after an edit to a
helper, and it fails for good on a damaged file. Here an entry is one checksummed file whose name is
a digest of all that went into it, and any trouble with it just means compiling again.
"""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import llvmlite
import numba
import numpy as np
from numba.core import config, serialize
from numba.core.compiler import CompileResult
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys
from platformdirs import user_cache_path

from simulator.compiler.sources import engine_digest
from simulator.errors import PitstopError
from simulator.files import whole_file

Announce = Callable[[], None]
Build = Callable[[], CompileResult]

_NO_EFFECT_ON_CODE = ("NUMBA_NUM_THREADS", "NUMBA_THREADING_LAYER", "NUMBA_CACHE_DIR")
_loaded: dict[str, CompileResult] = {}
_pickles: dict[str, bytes] = {}


def compiled(name: str, build: Build, announce: Announce) -> CompileResult:
    """The code of that name: from memory, from disk, or from `build` after a call to `announce`."""
    if name not in _loaded:
        with global_compiler_lock:
            if name not in _loaded:
                stored = _read(name)
                _loaded[name] = _rebuild(stored) if stored else _build(name, build, announce)[0]
    return _loaded[name]


def pickled(name: str, build: Build, announce: Announce) -> bytes:
    """Like `compiled`, for code that is not yet to be loaded."""
    with global_compiler_lock:
        if name not in _pickles:
            _pickles[name] = _read(name) or _build(name, build, announce)[1]
        return _pickles[name]


def _rebuild(stored: bytes) -> CompileResult:
    rtsys.initialize(cpu_target.target_context)
    return CompileResult._rebuild(cpu_target.target_context, *pickle.loads(stored))


def _build(name: str, build: Build, announce: Announce) -> tuple[CompileResult, bytes]:
    announce()
    code = build()
    payload = serialize.dumps(code._reduce())
    if not code.library.has_dynamic_globals:  # or it holds addresses that are good in this process only
        _write(name, payload)
    return code, payload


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
