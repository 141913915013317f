"""Files that appear whole or not at all."""

import re
import tempfile
import uuid
from collections.abc import Iterable, Iterator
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


def folder_names(names: Iterable[str]) -> dict[str, str]:
    """For each name, one that is safe on every system, and cannot lead out of its parent folder."""
    folders: dict[str, str] = {}
    for name in names:
        folder = re.sub(r"[^a-z0-9]+", "-", name.lower())[:40].strip("-") or "study"
        while folder in folders.values() or re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", folder):
            folder += f"-{len(folders) + 1}"
        folders[name] = folder
    return folders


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
