"""Files that appear whole or not at all."""

import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from simulator.errors import PitstopError


def _cannot_write(path: Path, cause: str) -> PitstopError:
    return PitstopError(f"Cannot write {path}: {cause}. Make room there, or choose another place.")


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yield a place to write to, which becomes `path` once all has gone well."""
    partial = path.with_name(f".{uuid.uuid4().hex[:12]}.partial")
    try:
        yield partial
        partial.replace(path)
    except OSError as error:
        raise _cannot_write(path, error.strerror or str(error)) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def prepare_folder(folder: Path) -> None:
    """Make a folder, and find out now, not after the work, if it cannot be written to."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder):
            pass
    except FileExistsError:
        raise _cannot_write(folder, "a file has that name") from None
    except OSError as error:
        raise _cannot_write(folder, error.strerror or str(error)) from None


def prepare_file(path: Path, suffixes: tuple[str, ...]) -> None:
    if path.suffix.lower() not in suffixes:
        raise PitstopError(f"Cannot tell the format of '{path}': end its name in {' or '.join(suffixes)}.")
    try:
        if path.is_dir():
            raise _cannot_write(path, "it is a folder")
    except OSError as error:
        raise _cannot_write(path, error.strerror or str(error)) from None
    prepare_folder(path.parent)
