"""Keeps figures once they are drawn. Drawing is most of the work of a report whose races are stored."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from reports.render.drawing.plots import fingerprint, save_figure
from reports.sections.document import Chart
from simulator.errors import PitstopError
from simulator.files import prepare_folder, whole_file

_DIGEST = sha256().digest_size  # bytes at the head of a kept file, which show whether the rest is sound


def save_or_copy(charts: Sequence[Chart], paths: Sequence[Path], figure_cache: Path | None) -> None:
    if figure_cache is None:
        save_figure(charts, paths)
        return
    key = fingerprint(charts)
    kept = {path: figure_cache / f"{key}{path.suffix}.kept" for path in paths}
    pictures = {path: picture for path, place in kept.items() if (picture := _read(place))}
    if len(pictures) == len(paths):
        for path, picture in pictures.items():
            with whole_file(path) as partial:
                partial.write_bytes(picture)
        return
    save_figure(charts, paths)
    with suppress(PitstopError):  # a cache that cannot be written costs only time
        prepare_folder(figure_cache)
        for path, place in kept.items():
            picture = path.read_bytes()
            with whole_file(place) as partial:
                partial.write_bytes(sha256(picture).digest() + picture)


def _read(place: Path) -> bytes | None:
    try:
        content = place.read_bytes()
    except OSError:
        return None
    picture = content[_DIGEST:]
    return picture if sha256(picture).digest() == content[:_DIGEST] else None
