"""Whose code is whose, and what identifies this very engine."""

import functools
import sys
import sysconfig
from hashlib import sha256
from pathlib import Path

_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))
_ENGINE = ("simulator", "strategies.learner")  # the packages whose functions are compiled as they stand


def is_ours(module_name: str | None) -> bool:
    return any(f"{module_name}.".startswith(f"{package}.") for package in (*_ENGINE, "pitstop"))


def is_library(module_name: str | None) -> bool:
    """Whether a module is one whose version alone says what its functions do."""
    package = (module_name or "").partition(".")[0]
    if package in sys.stdlib_module_names:  # unless a file of the user's has taken the name
        file = getattr(sys.modules.get(package), "__file__", None)
        return package in sys.modules and (file is None or _STANDARD_LIBRARY in Path(file).parents)
    return is_ours(module_name) or package in ("numpy", "numba")


@functools.cache
def engine_digest() -> str:
    root, digest = Path(__file__).parents[2], sha256()
    paths = (path for package in _ENGINE for path in root.joinpath(*package.split(".")).rglob("*.py"))
    for name in sorted(path.relative_to(root).as_posix() for path in paths):
        source = (root / name).read_bytes().replace(b"\r\n", b"\n")
        digest.update(name.encode() + sha256(source).digest())
    return digest.hexdigest()[:24]


# Taken as the engine is imported: a later edit must not lend its name to the code in memory.
engine_digest()
