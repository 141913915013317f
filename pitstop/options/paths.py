"""All the paths that one command reads and writes, so that a clash is found before any race is played."""

import glob
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from simulator.errors import PitstopError
from simulator.files import check_format, check_replaceable, prepare_folder, real


def _canonical(path: Path) -> Path:
    """The same for two spellings of one place."""
    ignores_case = sys.platform in ("win32", "darwin")
    return Path(str(real(path)).lower()) if ignores_case else real(path)


@dataclass(frozen=True)
class _Claim:
    what: str  # in the user's terms, such as "--plot"
    path: Path
    place: Path  # the path, made canonical
    patterns: Sequence[str] | None  # for a folder, the files in it that are claimed

    def covers(self, file: Path) -> bool:
        """Whether a file there would be one of this claim's, or stand in the way of its folder."""
        if file == self.place or file in self.place.parents:
            return True
        return file.parent == self.place and any(fnmatchcase(file.name, each) for each in self.patterns or ())


class Paths:
    def __init__(self) -> None:
        self._read: list[_Claim] = []
        self._written: list[_Claim] = []

    def reads(self, what: str, path: Path) -> None:
        claim = _Claim(what, path, _canonical(path), None)
        _refuse_clashes(claim, self._written)
        self._read.append(claim)

    def writes(self, what: str, path: Path, suffixes: tuple[str, ...]) -> None:
        check_format(path, suffixes)
        self._add(_Claim(what, path, _canonical(path), None))

    def writes_in(self, what: str, folder: Path, patterns: Sequence[str]) -> None:
        self._add(_Claim(what, folder, _canonical(folder), patterns))

    def keeps_in(self, what: str, folder: Path) -> None:
        """Nothing else may take its place, but the work can go on if it cannot be written."""
        _refuse_clashes(_Claim(what, folder, _canonical(folder), ()), [*self._read, *self._written])

    def files_written(self) -> set[Path]:
        return {real(claim.path) for claim in self._written if claim.patterns is None}

    def _add(self, claim: _Claim) -> None:
        _refuse_clashes(claim, [*self._read, *self._written])
        self._written.append(claim)

    def prepare(self) -> None:
        """Once all else is checked: make the folders, and find out if anything cannot be written."""
        for claim in self._written:
            if claim.patterns is None:
                check_replaceable(claim.path)
            for pattern in claim.patterns or ():
                for name in glob.glob(pattern, root_dir=claim.path):  # noqa: PTH207 - finds none if no folder
                    check_replaceable(claim.path / name)
        for claim in self._written:
            prepare_folder(claim.path.parent if claim.patterns is None else claim.path)


def _refuse_clashes(new: _Claim, claims: Sequence[_Claim]) -> None:
    for old in claims:
        for file, other in ((new, old), (old, new)):
            if file.patterns is None and other.covers(file.place):
                raise PitstopError(
                    f"Cannot write {new.path}: {old.what} and {new.what} would overwrite each other. "
                    "Give each a place of its own."
                )
