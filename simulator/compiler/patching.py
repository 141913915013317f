"""Where numba has no hook, a part of it is swapped while we hold its compiler's lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from numba.core.compiler_lock import global_compiler_lock


@contextmanager
def replaced(owner: Any, name: str, value: Any) -> Iterator[None]:
    with global_compiler_lock:
        original = vars(owner)[name]
        setattr(owner, name, value)
        try:
            yield
        finally:
            setattr(owner, name, original)
