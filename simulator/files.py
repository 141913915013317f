"""Reads users' files within a limit, and writes files that appear whole or not at all."""

import errno
import gzip
import os
import re
import stat
import sys
import time
import unicodedata
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from simulator.errors import PitstopError

# A short file cannot tell one old code page from another, so only that of Western Windows is offered.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_PARTIAL = ".pitstop-{}.partial"  # the name of a file on its way
_ABANDONED_AFTER = 24 * 3600  # seconds: the process that wrote such a file must have been killed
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


def read_input(path: Path, what: str, most: int, fix: str = "Check the path.") -> bytes:
    """Read a file that a user named. `what` it is, such as "the score sheet", is for a message."""
    try:
        content = read_at_most(path, most)
    except OSError as error:
        raise PitstopError(f"Cannot read {what} {path}: {error.strerror}. {fix}") from None
    if content is None:
        raise PitstopError(f"Cannot read {what} {path}: it is too large. The limit is {most:,} bytes.")
    return content


def text_of(content: bytes, path: Path) -> str:
    """Decode a file's bytes. The path is only for the message."""
    import chardet

    encoding = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise PitstopError(f"{path} is not a text file. Save it as plain text, in UTF-8.")
    return content.decode(encoding, errors="replace")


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
    return folder / _PARTIAL.format(uuid.uuid4().hex)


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
    for partial in folder.glob(_PARTIAL.format("*")):
        with suppress(OSError):
            if time.time() - partial.stat().st_ctime > _ABANDONED_AFTER:
                partial.unlink()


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
