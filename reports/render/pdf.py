"""Sections as a typeset PDF. All text reaches the template as JSON data, so none of it is markup."""

import json
import tempfile
import warnings
from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import typst

from reports.render.cells import Cells, exhibits_of
from reports.render.drawing.fonts import fonts_for, main_file
from reports.render.drawing.plots import page_fulls, save_figure
from reports.sections.document import Section
from reports.words.digits import printable
from simulator.files import prepare_file, whole_file

_LETTER_POINTS_ACROSS = 840  # a line of a table holds 120 letters of 7 points


def _shares(columns: Sequence[Sequence[str]], figures: Sequence[bool], room: float) -> list[float] | None:
    """Widths for a table too wide for its page, where typst would make every column the same.

    Each column, heading first, gets room for its longest word. What is left goes to longer cells.
    """
    if sum(max(map(len, column)) + 2 for column in columns) <= room:
        return None
    floors = [2.5 + 1.1 * min(max(map(len, f"- {' '.join(column)}".split())), 25) for column in columns]
    longest = [max(map(len, ["", *column[1:]])) for column in columns]
    wants = [
        min(1.2 * n, 16) if figure else min(n, 2 * n**0.7) for n, figure in zip(longest, figures, strict=True)
    ]
    extras = [max(want + 2.5 - floor, 0.5) for want, floor in zip(wants, floors, strict=True)]
    left = max(room - sum(floors), 0)
    return [floor + left * extra / sum(extras) for floor, extra in zip(floors, extras, strict=True)]


def _table(cells: Cells) -> dict[str, Any]:
    title, headings, rows, figures = cells
    points = 6 if len(headings) > 7 else 7
    shares = _shares(list(zip(headings, *rows, strict=True)), figures, _LETTER_POINTS_ACROSS / points)
    return {
        "title": title,
        "headings": headings,
        "rows": rows,
        "points": points,
        "shares": shares,
    }


def _section(section: Section, number: int, scratch: Path, folder: Path | None) -> dict[str, Any]:
    figures = []
    for figure in section.figures:
        for part, charts in enumerate(page_fulls(figure.charts), 1):
            name = figure.name if part == 1 else f"{figure.name}-{part}"
            file = f"{number}-{name}.pdf"
            save_figure(charts, [scratch / file, *([folder / f"{name}.png"] if folder else [])])
            figures.append(
                {"file": file, "caption": printable(figure.caption) if part == 1 else "Continued."}
            )
    return {
        "question": printable(section.question),
        "answer": printable(section.answer),
        **{part: list(map(printable, getattr(section, part))) for part in ("warnings", "setting", "notes")},
        "figures": figures,
        "tables": [_table(cells) for cells in exhibits_of(section)],
        "method": [[printable(label), printable(text)] for label, text in section.method.items()],
    }


def write_pdf(
    title: str,
    sections: Sequence[Section],
    command: str,
    version: str,
    path: Path,
    figure_folders: Sequence[Path] = (),
    warn: Callable[[str], None] = warnings.warn,
) -> None:
    """Each section's figures also go, as PNG, into its folder, if folders are given."""
    prepare_file(path, (".pdf",))
    with whole_file(path) as partial, tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        folders: Sequence[Path | None] = figure_folders or [None] * len(sections)
        parts = [_section(section, n, scratch, folders[n]) for n, section in enumerate(sections)]
        data = {
            "title": printable(title),
            "command": printable(command),
            "version": version,
            "sections": parts,
        }
        text = json.dumps(data, ensure_ascii=False)
        if missing := fonts_for(text)[1]:
            warn(f"No installed font has {missing[:20]}: the PDF shows boxes. Install one, such as Noto.")
        (scratch / "report.json").write_text(text, encoding="utf-8")
        (scratch / "report.typ").write_bytes(files("reports.render").joinpath("report.typ").read_bytes())
        fonts = [str(Path(main_file()).parent)]
        partial.write_bytes(typst.compile(str(scratch / "report.typ"), font_paths=fonts))
