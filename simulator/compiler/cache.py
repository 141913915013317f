"""Compiled code, kept between runs.

numba's own cache looks only at a function's own file, so it runs stale code after an edit to a
helper, and it fails for good on a damaged file. Here an entry is one checksummed file whose name is
a digest of all that went into it, and any trouble with it just means compiling again.
"""

import functools
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core import serialize
from numba.core.compiler import CompileResult
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys
from platformdirs import user_cache_path

from simulator.compiler.sources import engine_digest
from simulator.files import whole_file

_loaded: dict[str, CompileResult] = {}


def compiled(name: str, build: Callable[[], CompileResult], announce: Callable[[], None]) -> CompileResult:
    """The code of that name: from memory, from disk, or from `build` after a call to `announce`."""
    if name not in _loaded:
        with global_compiler_lock:
            path = _folder() / f"{name}.bin"
            code = _loaded.get(name) or _read(path)
            if code is None:
                announce()
                code = build()
                _write(path, code)
            _loaded[name] = code
    return _loaded[name]


def _folder() -> Path:
    root = os.environ.get("PITSTOP_CACHE") or user_cache_path("pitstop", appauthor=False)
    return Path(root) / _toolchain_digest()


@functools.cache
def _toolchain_digest() -> str:
    versions = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
    switches = sorted((name, value) for name, value in os.environ.items() if name.startswith("NUMBA_"))
    processor = cpu_target.target_context.codegen().magic_tuple()
    return sha256(repr((engine_digest(), versions, switches, processor)).encode()).hexdigest()[:24]


def _read(path: Path) -> CompileResult | None:
    try:
        stored = path.read_bytes()
        if stored[:32] != sha256(path.name.encode() + stored[32:]).digest():
            return None
        rtsys.initialize(cpu_target.target_context)
        return CompileResult._rebuild(cpu_target.target_context, *pickle.loads(stored[32:]))
    except Exception:  # missing, unreadable, or naming something that is gone
        return None


def _write(path: Path, code: Any) -> None:
    if code.library.has_dynamic_globals:  # it holds addresses that are good in this process only
        return
    with suppress(Exception):  # an unwritable cache costs time, and nothing else
        payload = serialize.dumps(code._reduce())
        path.parent.mkdir(parents=True, exist_ok=True)
        with whole_file(path) as partial:
            partial.write_bytes(sha256(path.name.encode() + payload).digest() + payload)
