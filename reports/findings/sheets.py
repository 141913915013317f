"""How a score sheet was understood."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SheetReading:
    """What was read from a score sheet, and what was passed over."""

    names: tuple[str, ...]
    races: int
    total_rows: tuple[int, ...] = ()
    other_rows: tuple[int, ...] = ()  # titles, notes, and races with no scores yet
    other_columns: tuple[str, ...] = ()  # by heading, or by letter where there is none
    worksheet: str = ""  # that was read, in a workbook
    other_worksheets: tuple[str, ...] = ()
