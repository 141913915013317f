"""Every file that one call reads and writes. No output replaces an input, and all appear together."""

import filecmp
import shutil
import sys
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import file_digest
from pathlib import Path
from typing import Self

from pitstop.options.filled_in import SCORE_SHEET, is_filled_in
from reports import PLOT_FORMATS
from simulator.errors import PitstopError
from simulator.files import (
    cannot_write,
    check_replaceable,
    partial_in,
    prepare_folder,
    real,
    replace_together,
    whole_file,
)

_NO_FOLDERS = (".xlsx", ".xls", ".ods", ".tsv", ".txt", ".json", ".parquet", ".gz", *PLOT_FORMATS)


class Paths:
    """The inputs and outputs of a command, a Python call or a report.

    Outputs are declared before any race where their names are known, so that a clash is found early. They
    are written as hidden drafts, which `publish` puts in place. Leaving a `with` block discards the rest.
    Each file has a role, such as "the plot" or "the score sheet", which names it in a message.
    """

    def __init__(self, inputs: Mapping[Path, str] | None = None) -> None:
        self._inputs = dict(inputs or {})
        self._outputs: dict[Path, tuple[Path, str]] = {}  # the path as given and its role, by place
        self._folders: dict[Path, str] = {}  # the places of all the folders that outputs need
        self._folders_to_make: list[Path] = []
        self._updated: set[Path] = set()  # inputs that the user has asked to have replaced
        self._drafts: dict[Path, Path | None] = {}  # None for a file that is to be removed
        self._notes: list[str] = []  # to tell the user once all is published

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for draft in filter(None, self._drafts.values()):
            with suppress(OSError):
                draft.unlink()

    # ---- Before the work

    def reads(self, role: str, path: Path) -> None:
        """Declare an input."""
        for output, output_role in self._outputs.values():
            if _same_file(path, output) and _place(output) not in self._updated:
                raise _clash(output, role, output_role)
        self._inputs[real(path)] = role

    def writes(
        self, role: str, path: Path, suffixes: tuple[str, ...] = (), updates: Path | None = None
    ) -> None:
        """Declare an output. `updates` is the one input that it may replace, if both are the same file."""
        if suffixes and path.suffix.lower() not in suffixes:
            raise PitstopError(
                f"Cannot tell the format of '{path}': end its name in {' or '.join(suffixes)}."
            )
        place = _place(path)
        if updates and _same_file(path, updates):
            self._updated.add(place)
        for source, source_role in self._inputs.items():
            if _same_file(source, path) and place not in self._updated:
                raise _clash(path, source_role, role)
        _, earlier_role = self._outputs.get(place, (path, role))
        if earlier_role != role or place in self._folders:
            raise _clash(path, self._folders.get(place, earlier_role), role)
        if is_filled_in(path):
            raise PitstopError(
                f"Cannot write {path}: it holds a score sheet that was filled in. Choose another name."
            )
        self.needs_folder(role, real(path).parent)
        self._outputs[place] = path, role

    def writes_in(self, role: str, folder: Path) -> None:
        """Declare a folder for outputs whose names only the result will tell."""
        self.needs_folder(role, folder)
        self._folders_to_make.append(folder)

    def needs_folder(self, role: str, folder: Path) -> None:
        """Keep any output from taking the place of this folder, or of one above it."""
        place = _place(folder)
        for needed in (place, *place.parents):
            if needed in self._outputs:
                raise _clash(*self._outputs[needed], role)
            self._folders.setdefault(needed, role)

    def files_written(self) -> set[Path]:
        return {real(path) for path, _ in self._outputs.values()}

    def files_used(self) -> dict[Path, str]:
        """The role of each file, for a result to keep its later outputs off them."""
        return self._inputs | {real(path): role for path, role in self._outputs.values()}

    def prepare(self) -> None:
        """Make the folders, and find out if anything cannot be written. Call it once all else is checked."""
        files = [path for path, _ in self._outputs.values()]
        for path in files:
            check_replaceable(path)
        for folder in dict.fromkeys([*(path.parent for path in files), *self._folders_to_make]):
            prepare_folder(folder)

    # ---- Writing

    @contextmanager
    def drafting(self, path: Path) -> Iterator[Path]:
        """Yield the place at which to write an output that was declared."""
        target = real(path)
        draft = self._drafts[target] = self._drafts.get(target) or partial_in(target.parent)
        try:
            yield draft
        except OSError as error:
            raise cannot_write(path, error) from None

    def write(self, role: str, files: Mapping[Path, bytes]) -> None:
        """Declare and draft some files. A score sheet that was filled in stays in place of a blank one."""
        wanted = {}
        for path, content in files.items():
            if path.name == SCORE_SHEET and is_filled_in(path):
                self._notes.append(f"{path} was filled in, so it stays. For a blank one, move it away.")
            else:
                self.writes(role, path)
                wanted[path] = content
        self.prepare()
        for path, content in wanted.items():
            with self.drafting(path) as draft:
                draft.write_bytes(content)

    def keep_old(self, path: Path) -> None:
        """Keep under another name what a draft is about to replace, as that may be the user's work."""
        draft = self._drafts.get(real(path))
        if draft and path.is_file() and not filecmp.cmp(path, draft, shallow=False):
            kept = _old_name(path)
            with self.drafting(kept) as copy:
                shutil.copyfile(path, copy)
            self._notes.append(_moved(path, kept))

    def remove(self, path: Path) -> None:
        """Remove a file as the drafts are published, unless this call reads or writes it."""
        if real(path) not in self.files_used():
            self._drafts[path] = None

    def publish(self) -> None:
        """Put all the drafts in place, or else none."""
        replace_together(self._drafts)
        self._drafts = {}
        for note in self._notes:
            warnings.warn(note, stacklevel=3)

    def save_at_once(self, path: Path, content: bytes, keep_old: bool) -> None:
        """Write an output that took long to make, so that no later failure can cost it.

        With `keep_old`, the file that is there gets another name, unless it is the input that is updated.
        """
        with whole_file(path) as partial:
            partial.write_bytes(content)
            if not keep_old or _place(path) in self._updated:
                return
            kept = real(path).replace(_old_name(real(path)))
        warnings.warn(_moved(path, kept), stacklevel=2)


@dataclass(frozen=True)
class Outputs:
    """Where a result is to be written."""

    tables: Path | None = None  # one CSV file, or a folder for a file each
    plot: Path | None = None
    pdf: Path | None = None

    def declare(self, paths: Paths) -> None:
        if self.plot:
            paths.writes("the plot", self.plot, PLOT_FORMATS)
        if self.pdf:
            paths.writes("the PDF", self.pdf, (".pdf",))
        if self.tables:
            suffix = self.tables.suffix.lower()
            if suffix == ".csv" or (suffix in _NO_FOLDERS and not self.tables.is_dir()):
                paths.writes("the tables", self.tables, (".csv",))
            else:
                paths.writes_in("the tables", self.tables)


def _old_name(path: Path) -> Path:
    """Name a file after what it holds, so that it can only take the place of a copy of itself."""
    with path.open("rb") as file:
        return path.with_stem(f"{path.stem}-old-{file_digest(file, 'sha256').hexdigest()[:8]}")


def _moved(path: Path, kept: Path) -> str:
    return f"What {path} held before is now in {kept}."


def _place(path: Path) -> Path:
    """Return the same path for any two spellings of one place, whether or not a file is there."""
    ignores_case = sys.platform in ("win32", "darwin")
    return Path(str(real(path)).lower()) if ignores_case else real(path)


def _same_file(one: Path, other: Path) -> bool:
    """Hard links are the same file in different places."""
    with suppress(OSError):
        return one.samefile(other)
    return _place(one) == _place(other)


def _clash(path: Path, role: str, other_role: str) -> PitstopError:
    return PitstopError(
        f"Cannot write {path}: {role} and {other_role} would overwrite each other. "
        "Give each a place of its own."
    )
