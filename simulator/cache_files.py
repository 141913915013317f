"""The user's cache folder: checksummed files that are quicker to read than to make again.

Any trouble with a file costs only time. When the folder is full, the least recently used go.
"""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from simulator.errors import PitstopError
from simulator.files import write_whole

MOST_BYTES = 500_000_000
_BLOCK = 4096  # what even an empty file may take
_CHECKSUM = sha256().digest_size
# PITSTOP_CACHE may name a folder that also holds other things, and those are never removed.
_OUR_FILES = ("[0-9a-f]" * 24 + "/*.bin", "[0-9a-f]" * 24 + "/*.lock", "figures/*.kept", "training/*.kept")
_SPARE = 0.01  # of the folder is cleared ahead, since it is slow to look through for every small file
_room_left: dict[tuple[Path, int], int] = {}  # of that, by folder and its limit


def root() -> Path:
    return Path(os.environ.get("PITSTOP_CACHE") or user_cache_path("pitstop", appauthor=False))


def read(path: Path) -> bytes | None:
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)  # marks it as used, since many disks keep no time of reading
    content = stored[_CHECKSUM:]
    return content if stored[:_CHECKSUM] == _checksum(path, content) else None


def write(path: Path, content: bytes) -> None:
    limit = root(), MOST_BYTES
    _room_left[limit] = _room_left.get(limit, 0) - max(len(content), _BLOCK)
    if _room_left[limit] < 0:
        _room_left[limit] = int(_SPARE * MOST_BYTES)
        _make_room(len(content) + _room_left[limit])
    with suppress(OSError, PitstopError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, _checksum(path, content) + content)


def _checksum(path: Path, content: bytes) -> bytes:
    return sha256(path.name.encode() + content).digest()


def _make_room(wanted: int) -> None:
    files: dict[Path, os.stat_result] = {}
    for pattern in _OUR_FILES:
        with suppress(OSError):  # another process is making room too
            files |= {file: file.stat() for file in root().glob(pattern)}
    for file in sorted(files, key=lambda file: -files[file].st_mtime):
        wanted += max(files[file].st_size, _BLOCK)
        if wanted > MOST_BYTES:
            with suppress(OSError):
                file.unlink()
                file.parent.rmdir()  # if that was its last
