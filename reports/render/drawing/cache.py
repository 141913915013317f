"""Keeps figures once they are drawn. Drawing is most of the work of a report whose races are stored."""

from collections.abc import Sequence
from pathlib import Path

from reports.render.drawing.plots import fingerprint, save_figure
from reports.sections.document import Chart
from simulator import cache_files
from simulator.files import write_whole


def save_or_copy(charts: Sequence[Chart], paths: Sequence[Path], figure_cache: Path | None) -> None:
    if figure_cache is None:
        save_figure(charts, paths)
        return
    key = fingerprint(charts)
    kept = {path: figure_cache / f"{key}{path.suffix}.kept" for path in paths}
    pictures = {path: picture for path, place in kept.items() if (picture := cache_files.read(place))}
    if len(pictures) == len(paths):
        for path, picture in pictures.items():
            write_whole(path, picture)
        return
    save_figure(charts, paths)
    for path, place in kept.items():
        cache_files.write(place, path.read_bytes())
