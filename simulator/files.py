"""Files that appear whole or not at all, and leave nothing behind."""

import errno
import gzip
import os
import platform
import re
import stat
import sys
import time
import unicodedata
import uuid
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from simulator.errors import PitstopError

# A file on its way is named for the machine and the process that write it.
_PARTIAL = re.compile(r"\.(?P<machine>[0-9a-f]{8})-(?P<process>\d{1,9})-[0-9a-f]{12}\.partial")
_MACHINE = f"{zlib.crc32(ascii(platform.node()).encode()):08x}"
_ABANDONED_AFTER = 24 * 3600  # seconds, where the process cannot be asked after
_WAITS_FOR_A_READER = (0.05, 0.2, 0.5)  # seconds
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class FileInUse(PitstopError):
    """Windows lets nobody replace a file that is open."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"Cannot write {path}: it is open in another program, or read-only. "
            "Close it, or choose another name."
        )


def path_of(raw: object) -> Path:
    """A path as a user gave it. `~` is the home folder; `~races.csv` is just a name."""
    text = os.fsdecode(raw) if isinstance(raw, str | os.PathLike) else ""
    if not text.strip() or "\0" in text:
        raise PitstopError(f"{raw!r} will not do: give a path.")
    if not _can_name_a_file(text):
        raise PitstopError(f"This system's locale cannot spell the path {text!a}. Set PYTHONUTF8=1.")
    if text.startswith("--"):
        raise PitstopError(f"A path is missing before {text}. For a file of that name, write ./{text}.")
    if sys.platform == "win32" and not re.match(r"\s*~([\\/]|$)", text):  # there, any ~name would be a user
        return Path(text.strip())
    return Path(os.path.expanduser(text.strip()))  # noqa: PTH111 - pathlib's raises if there is no such user


def _can_name_a_file(text: str) -> bool:
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        return False
    return True


def real(path: Path) -> Path:
    """Where a path leads, past any links."""
    return Path(os.path.realpath(path))


def read_at_most(path: Path, most: int, unzip: bool = False) -> bytes | None:
    """None if there are more bytes than that. No file can fill the memory, whatever size it claims."""
    content = bytearray()
    with gzip.open(path) if unzip else path.open("rb") as file:
        while len(content) <= most and (piece := file.read(1 << 20)):
            content += piece
    return bytes(content) if len(content) <= most else None


def cannot_write(where: object, error: OSError) -> PitstopError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        fix = "Make room there, or choose another place."
    else:
        fix = "Choose another place."
    in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
    cause = "a file stands where a folder should be" if in_the_way else error.strerror or error
    return PitstopError(f"Cannot write {where}: {cause}. {fix}")


def partial_in(folder: Path) -> Path:
    """Return a new hidden name for a file on its way."""
    return folder / f".{_MACHINE}-{os.getpid()}-{uuid.uuid4().hex[:12]}.partial"


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yield a place to write to, which becomes `path` once all has gone well."""
    target = real(path)
    partial = partial_in(target.parent)
    try:
        yield partial
        _rename(partial, target, path)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def write_whole(path: Path, content: bytes) -> None:
    with whole_file(path) as partial:
        partial.write_bytes(content)


def replace_together(drafts: Mapping[Path, Path | None]) -> None:
    """Replace each file with its draft, or remove it if it has none. If one step fails, all are undone."""
    set_aside = []
    with ExitStack() as undo:
        for target, draft in drafts.items():
            old = partial_in(target.parent)
            try:
                with suppress(FileNotFoundError):
                    _rename(target, old, target)
                    undo.callback(old.replace, target)
                    set_aside.append(old)
                if draft:
                    _rename(draft, target, target)
                    undo.callback(target.unlink)
            except OSError as error:
                raise cannot_write(target, error) from None
        undo.pop_all()
    for old in set_aside:
        with suppress(OSError):
            old.unlink()


def _rename(source: Path, target: Path, name: Path) -> None:
    """Wait a little for a reader on Windows. `name` is the file as the user knows it."""
    for wait in (*_WAITS_FOR_A_READER, 0):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(wait)
    raise FileInUse(name)


def prepare_folder(folder: Path) -> None:
    """Make a folder, and find out now, not after the work, if it cannot be written to."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe = partial_in(folder)  # `tempfile` takes Windows' refusal for a clash of names, and tries on
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise cannot_write(folder, error) from None
    for partial in folder.glob(".*.partial"):
        with suppress(OSError):
            if _is_abandoned(partial):
                partial.unlink()


def _is_abandoned(partial: Path) -> bool:
    """Whether the process that wrote the file was killed."""
    name = _PARTIAL.fullmatch(partial.name)
    if name and name["machine"] == _MACHINE:
        from psutil import pid_exists

        return not pid_exists(int(name["process"]))
    return name is not None and time.time() - partial.stat().st_mtime > _ABANDONED_AFTER


def check_format(path: Path, suffixes: tuple[str, ...]) -> None:
    if path.suffix.lower() not in suffixes:
        raise PitstopError(f"Cannot tell the format of '{path}': end its name in {' or '.join(suffixes)}.")


def check_replaceable(path: Path) -> None:
    try:
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            kind = "a folder" if stat.S_ISDIR(mode) else "no ordinary file"
            raise PitstopError(f"Cannot write {path}: it is {kind}. Choose another name.")
        try:
            path.open("r+b").close()
        except PermissionError:
            raise FileInUse(path) from None
    except FileNotFoundError:
        pass
    except OSError as error:
        raise cannot_write(path, error) from None


def _is_part_of_a_word(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LMN" and _can_name_a_file(letter)  # letters, marks and numbers


def folder_names(names: Iterable[str]) -> dict[str, str]:
    """For each name, one that is safe on every system, and cannot lead out of its parent folder."""
    folders: dict[str, str] = {}
    for name in names:
        letters = unicodedata.normalize("NFKC", name).lower()
        words = "".join(letter if _is_part_of_a_word(letter) else " " for letter in letters).split()
        folder = "-".join(words)[:40].rstrip("-") or "study"
        while folder in folders.values() or _RESERVED_ON_WINDOWS.fullmatch(folder):
            folder += f"-{len(folders) + 1}"
        folders[name] = folder
    return folders
