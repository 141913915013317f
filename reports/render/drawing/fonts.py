"""Fonts for whatever alphabet a user's names are in."""

import functools
import warnings
from contextlib import suppress
from pathlib import Path

from matplotlib import font_manager, ft2font

FAMILY = "DejaVu Sans"  # ships with matplotlib, so is the same everywhere


@functools.cache
def _letters(file: str) -> frozenset[int]:
    with suppress(OSError, RuntimeError):
        return frozenset(ft2font.FT2Font(file).get_charmap())
    return frozenset()


def main_file() -> str:
    return str(
        font_manager.findfont(font_manager.FontProperties(family=FAMILY, style="normal", weight="normal"))
    )


def _find_new_fonts() -> None:
    """matplotlib lists the fonts once, and would never see one that is installed later."""
    known = {font.fname for font in font_manager.fontManager.ttflist}
    for file in set(font_manager.findSystemFonts()) - known:
        with suppress(OSError, RuntimeError, ValueError):
            font_manager.fontManager.addfont(file)


def fonts_for(text: str) -> tuple[list[str], str]:
    """The families that together can set a text, and the letters that no installed font has."""
    families = [FAMILY]
    missing = {ord(letter) for letter in text if letter.isprintable()} - _letters(main_file())
    if missing:
        _find_new_fonts()
    for font in sorted(font_manager.fontManager.ttflist, key=lambda font: font.fname):
        if missing and not font.name.startswith("Last Resort") and missing & _letters(font.fname):
            families.append(font.name)
            missing -= _letters(font.fname)
    return families, "".join(sorted(map(chr, missing)))


def warn_of_boxes(text: str, where: str) -> None:
    """Warn of the letters that matplotlib cannot draw."""
    _warn_of(fonts_for(text)[1], where)


def warn_of_boxes_in_pdf(text: str) -> None:
    """Warn of the letters that typst cannot set. Unlike matplotlib, it can use the bitmap fonts of emoji."""
    missing = fonts_for(text)[1]
    for file in font_manager.findSystemFonts() if missing else ():
        if not Path(file).name.startswith("LastResort"):
            missing = "".join(letter for letter in missing if ord(letter) not in _letters(file))
    _warn_of(missing, "the PDF")


def _warn_of(missing: str, where: str) -> None:
    if missing:
        cause = f"No usable font has {missing[:20]}, so {where} shows boxes."
        warnings.warn(f"{cause} Install one, such as Noto, or leave those characters out.", stacklevel=3)
