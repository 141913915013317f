"""Says how a score sheet was understood, so that its keeper would notice a misreading."""

from collections.abc import Sequence

from reports.findings.sheets import SheetReading
from reports.words.language import joined, listed, say

_MOST_LISTED = 8


def what_was_read(reading: SheetReading | None) -> str:
    """Name the players, count the races, and list what was passed over. Older results have no reading."""
    if reading is None:
        return ""
    passed_over: dict[str, Sequence[object]] = {
        "reading.total-rows": reading.total_rows,
        "reading.other-rows": reading.other_rows,
        "reading.other-columns": [say("reading.quoted", name=name) for name in reading.other_columns],
        "reading.other-worksheets": [say("reading.quoted", name=name) for name in reading.other_worksheets],
    }
    parts = [
        say(kind, n=len(places), list=_some_of(places)) for kind, places in passed_over.items() if places
    ]
    return joined(
        say("reading", n=reading.races, names=listed(reading.names)),
        say("reading.worksheet", name=reading.worksheet) if reading.other_worksheets else "",
        say("reading.passed-over", list="; ".join(parts)) if parts else say("reading.whole"),
    )


def _some_of(places: Sequence[object]) -> str:
    words = [str(place) for place in places]
    if len(words) > _MOST_LISTED + 1:
        words[_MOST_LISTED:] = [say("reading.more", n=len(words) - _MOST_LISTED)]
    return listed(words)
