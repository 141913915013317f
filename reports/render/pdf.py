"""Sections as a typeset PDF. All text reaches the template as JSON data, so none of it is markup."""

import json
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from datetime import date
from importlib.resources import files
from pathlib import Path
from typing import Any

import typst
from babel.dates import format_date

from reports.render.cells import TICKS, cut_to_fit, figure_columns, key_of_ticks
from reports.render.drawing.fonts import main_file, warn_of_boxes_in_pdf
from reports.render.drawing.plots import page_fulls, pictures
from reports.sections.document import Figure, Front, Grid, KitPages, Recommendation, Score, Section
from reports.words.language import all_of, locale, say
from reports.words.printable import printable
from simulator.files import cannot_write

_LETTERS_ACROSS = 134  # of a table, roughly: the template measures its columns
_LONGEST_WORD = 25  # the template may break a longer one anywhere
_ROOMY = 18  # letters, below which a column of sentences is hard to read

Data = dict[str, Any]
Files = dict[str, bytes]  # by name


def _fits(grid: Grid) -> bool:
    letters = 0.0
    for heading, *column in zip(map(Score, grid.headings), *grid.cells, strict=True):
        longest = max(len(cell.text) + 2.5 * (cell.status in TICKS) for cell in column)
        word = max(map(len, " ".join(["-", heading.text, *(cell.text for cell in column)]).split()))
        letters += max(1.2 * min(word, _LONGEST_WORD), min(longest, _ROOMY)) + 2
    return letters <= _LETTERS_ACROSS


def _tables(grids: Iterable[Grid]) -> list[Data]:
    return [
        vars(part)
        | {
            "rows": [[cell._asdict() for cell in row] for row in part.cells],
            "are_figures": figure_columns(part),
            "key": list(key_of_ticks(part).items()),
        }
        for grid in grids
        if grid.rows
        for part in cut_to_fit(grid, _fits)
    ]


def _figures(shown: Iterable[Figure], number: int, assets: Files, pngs: Files | None) -> list[Data]:
    """Draw the figures of a page into `assets`, and all of them into `pngs`, if it is given."""
    figures = []
    for figure in shown:
        kinds = ["png"] * (pngs is not None) + ["svg"] * figure.on_page
        for part, charts in enumerate(page_fulls(figure.charts) if kinds else (), 1):
            name = figure.name if part == 1 else f"{figure.name}-{part}"
            drawn = pictures(charts, kinds)
            if pngs is not None:
                pngs[f"{name}.png"] = drawn["png"]
            if figure.on_page:
                file = f"{number}-{name}.svg"
                assets[file] = drawn["svg"]
                figures.append({"file": file, "caption": figure.caption if part == 1 else ""})
    return figures


def _lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip()]


def _repeats(grid: Grid, scorecard: Grid | None) -> bool:
    """The same game against the same targets is printed once, even if other races gave its figures."""
    if scorecard is None or grid.title != scorecard.title:
        return False
    return [row[: grid.labels] for row in grid.rows] == [row[: grid.labels] for row in scorecard.rows]


def _section(section: Section, figures: list[Data], on_page_one: Grid | None) -> Data:
    return {
        "question": section.question,
        "scene": section.scene,
        "brief": section.answer.in_brief,
        "answer": list(map(vars, replace(section.answer, caveats=()).paragraphs)),
        "note": _lines(section.authors_note),
        "warnings": section.warnings,
        "notes": section.notes,
        "changes": _tables(section.changes),
        "caveats": section.answer.caveats,
        "figures": figures,
        "tables": _tables(grid for grid in section.views if grid.on_page and not _repeats(grid, on_page_one)),
        "method": [*section.method.items(), (say("method.command"), section.command)],
    }


def _with_changes_once(sections: Sequence[Section]) -> Iterator[Section]:
    """Several studies may be of the same change, whatever they call it."""
    told = []
    for section in sections:
        changes = [[row[1:] for row in grid.rows] for grid in section.changes]
        yield replace(section, changes=()) if changes in told else section
        told.append(changes)


def _merged(glossaries: Iterable[Mapping[str, str]]) -> list[tuple[str, str]]:
    """A name that means two things in one report comes twice."""
    return list(dict.fromkeys(entry for glossary in glossaries for entry in glossary.items()))


def _recommendation(advice: Recommendation, assets: Files) -> Data:
    return {
        "headline": advice.headline,
        "steps": advice.steps,
        "figures": _figures(filter(None, [advice.effects]), 0, assets, None),
        "tables": _tables([advice.groups]),
        "why": advice.why,
        "rests_on": list(dict.fromkeys([say("page.computers"), *advice.rests_on])),
    }


def _printable(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _printable(part) for key, part in data.items()}
    if isinstance(data, list | tuple):
        return list(map(_printable, data))
    return printable(data) if isinstance(data, str) else data


def _typeset(template: str, data: Data, assets: Files) -> bytes:
    text = json.dumps(_printable(data) | {"language": locale().language}, ensure_ascii=False)
    warn_of_boxes_in_pdf(text)
    sources = {"data.json": text.encode(), template: files("reports.render").joinpath(template).read_bytes()}
    try:
        with tempfile.TemporaryDirectory() as scratch:
            for name, content in (assets | sources).items():
                Path(scratch, name).write_bytes(content)
            return typst.compile(str(Path(scratch, template)), font_paths=[str(Path(main_file()).parent)])
    except OSError as error:
        raise cannot_write("in the folder for temporary files", error) from None


def report_pdf(
    front: Front,
    sections: Sequence[Section],
    advice: Recommendation | None = None,
    pngs: Sequence[Files] = (),
) -> bytes:
    """Typeset a report. If `pngs` has a dict for each section, its figures are also drawn into that."""
    # A single study is its own page one.
    scorecards = [section.scorecard for section in sections if section.scorecard]
    scorecard = scorecards[0] if scorecards and len(sections) > 1 and not advice else None
    on_page_one = advice.groups if advice else scorecard
    assets: Files = {}
    data = {
        **vars(front),
        "date": front.date and format_date(date.fromisoformat(front.date), "long", locale()),
        "words": all_of("page", version=front.version),
        "summary": _lines(front.summary),
        "recommendation": advice and _recommendation(advice, assets),
        "scorecard": _tables([scorecard] if scorecard else []),
        "sections": [
            _section(
                section,
                _figures(section.figures, number, assets, pngs[number] if pngs else None),
                on_page_one,
            )
            for number, section in enumerate(_with_changes_once(sections))
        ],
        "terms": _merged(section.terms for section in sections),
        "players": _merged(section.players for section in sections),
    }
    return _typeset("report.typ", data, assets)


def kit_pdf(kit: KitPages) -> bytes:
    return _typeset("kit.typ", asdict(kit) | {"words": all_of("kit-page")}, {})
