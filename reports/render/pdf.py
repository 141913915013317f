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

from reports.render.cells import TICKS, Cells, cells_in, meaning_of_tick
from reports.render.drawing.fonts import main_file, warn_of_boxes
from reports.render.drawing.plots import page_fulls, pictures
from reports.sections.document import Front, Grid, KitPages, Recommendation, Section, View
from reports.words.digits import printable
from reports.words.language import all_of, locale, say
from simulator.files import cannot_write

_LETTERS_ACROSS = 134  # of a table, roughly: the template measures its columns
_LONGEST_WORD = 25  # the template may break a longer one anywhere
_ROOMY = 18  # letters, below which a column of sentences is hard to read

Data = dict[str, Any]
Files = dict[str, bytes]  # by name


def _fits(cells: Cells) -> bool:
    letters = 0.0
    for place, heading in enumerate(cells.headings):
        column = [row[place] for row in cells.rows]
        longest = max(len(cell.text) + 2.5 * (cell.status in TICKS) for cell in column)
        word = max(map(len, " ".join(["-", heading, *(cell.text for cell in column)]).split()))
        letters += max(1.2 * min(word, _LONGEST_WORD), min(longest, _ROOMY)) + 2
    return letters <= _LETTERS_ACROSS


def _table(cells: Cells) -> Data:
    return {
        "title": cells.title,
        "headings": cells.headings,
        "labels": cells.labels,
        "groups": cells.groups,
        "rows": [[{"text": cell.text, "status": cell.status} for cell in row] for row in cells.rows],
        "key": [[status, meaning_of_tick(status)] for status in cells.statuses],
        "foot": cells.foot,
    }


def _tables(views: Iterable[View]) -> list[Data]:
    return [_table(part) for cells in cells_in(views) for part in cells.cut_to(_fits)]


def _figures(section: Section, number: int, assets: Files, pngs: Files | None) -> list[Data]:
    """Draw the figures of a page into `assets`, and all the section's figures into `pngs`, if it is given."""
    figures = []
    for figure in section.figures:
        kinds = ["png"] * (pngs is not None) + ["svg"] * figure.on_page
        for part, charts in enumerate(page_fulls(figure.charts) if kinds else (), 1):
            name = figure.name if part == 1 else f"{figure.name}-{part}"
            drawn = pictures(charts, kinds)
            if pngs is not None:
                pngs[f"{name}.png"] = drawn["png"]
            if figure.on_page:
                file = f"{number}-{name}.svg"
                assets[file] = drawn["svg"]
                figures.append({"file": file, "caption": printable(figure.caption) * (part == 1)})
    return figures


def _lines(text: str) -> list[str]:
    return [printable(line) for line in text.splitlines() if line.strip()]


def _pairs(facts: Mapping[str, str]) -> list[list[str]]:
    return [[printable(label), printable(text)] for label, text in facts.items()]


def _repeats(view: View, scorecard: Grid | None) -> bool:
    """The same game against the same targets is printed once, even if other races gave its figures."""
    if scorecard is None or not isinstance(view, Grid) or view.title != scorecard.title:
        return False
    return [row[: view.labels] for row in view.rows] == [row[: view.labels] for row in scorecard.rows]


def _section(section: Section, figures: list[Data], on_page_one: Grid | None) -> Data:
    shown = [each for each in section.views if each.on_page and not _repeats(each, on_page_one)]
    return {
        "question": printable(section.question),
        "scene": printable(section.scene),
        "brief": printable(section.answer.in_brief),
        "answer": [
            {
                "lead": printable(it.lead),
                "text": printable(it.text),
                "points": list(map(printable, it.points)),
            }
            for it in replace(section.answer, caveats=()).paragraphs
        ],
        "note": _lines(section.authors_note),
        **{part: list(map(printable, getattr(section, part))) for part in ("warnings", "notes")},
        "changes": _tables(section.changes),
        "caveats": list(map(printable, section.answer.caveats)),
        "figures": figures,
        "tables": _tables(shown),
        "method": _pairs({**section.method, say("method.command"): section.command}),
    }


def _with_changes_once(sections: Sequence[Section]) -> Iterator[Section]:
    """Several studies may be of the same change, whatever they call it."""
    told = []
    for section in sections:
        changes = [[row[1:] for row in grid.rows] for grid in section.changes]
        yield replace(section, changes=()) if changes in told else section
        told.append(changes)


def _merged(glossaries: Iterable[Mapping[str, str]]) -> list[list[str]]:
    """A name that means two things in one report comes twice."""
    return list(map(list, dict.fromkeys(tuple(pair) for each in glossaries for pair in _pairs(each))))


def _recommendation(advice: Recommendation) -> Data:
    rests_on = [say("page.computers"), *advice.rests_on]
    return {
        "headline": printable(advice.headline),
        "steps": list(map(printable, advice.steps)),
        "effect": _tables(advice.effects),
        "why": printable(advice.why),
        "rests_on": list(map(printable, dict.fromkeys(rests_on))),
    }


def _typeset(template: str, data: Data, assets: Files) -> bytes:
    text = json.dumps(data | {"language": locale().language}, ensure_ascii=False)
    warn_of_boxes(text, "the PDF")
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
    assets: Files = {}
    data = {
        **{part: printable(getattr(front, part)) for part in ("title", "author", "command", "version")},
        "date": front.date and format_date(date.fromisoformat(front.date), "long", locale()),
        "words": all_of("page", version=front.version),
        "summary": _lines(front.summary),
        "recommendation": advice and _recommendation(advice),
        "scorecard": _tables([scorecard] if scorecard else []),
        "sections": [
            _section(section, _figures(section, number, assets, pngs[number] if pngs else None), scorecard)
            for number, section in enumerate(_with_changes_once(sections))
        ],
        "terms": _merged(section.terms for section in sections),
        "players": _merged(section.players for section in sections),
    }
    return _typeset("report.typ", data, assets)


def kit_pdf(kit: KitPages) -> bytes:
    return _typeset("kit.typ", asdict(kit) | {"words": all_of("kit-page")}, {})
