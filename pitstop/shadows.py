"""Notices when a user's own `strategies.py`, or the like, hides one of our top-level packages."""

import sys
from importlib.util import find_spec
from pathlib import Path


def refuse_if_hidden() -> None:
    ours = Path(__file__).resolve().parent.parent
    for name in ("simulator", "strategies", "reports"):
        spec = sys.modules[name].__spec__ if name in sys.modules else find_spec(name)
        if spec and spec.origin and Path(spec.origin).resolve() != ours / name / "__init__.py":
            found = Path(spec.origin)
            theirs = found.parent if found.name == "__init__.py" else found
            raise ImportError(
                f"{theirs} hides pitstop's own '{name}' package. Rename it, for example to my_{theirs.name}. "
                "(The pitstop and simulate commands do not mind the name.)"
            )
