"""The charts that several studies draw. Each is given a title that states its finding."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from reports.findings.common import Counts, Seat
from reports.sections.document import Bars, Chart, Spread
from reports.words.language import say


def seats(title: str, series: Mapping[str, Sequence[Seat]], against_first: bool = False) -> Chart:
    sizes = {len(each) for each in series.values()}
    most = max(sizes)
    rates = {
        name: [*(it.win_rate for it in each), *[None] * (most - len(each))] for name, each in series.items()
    }
    labels = [str(seat + 1) for seat in range(most)]
    fair = 1 / most if len(sizes) == 1 else None
    return Bars(title, say("axis.wins"), "%", labels, rates, fair, None, against_first, say("axis.seat"))


def rounds(title: str, series: Mapping[str, tuple[Counts, int]], against_first: bool = False) -> Chart:
    """From each table's lengths in turns, and its players. Turns would make a comb, with a tooth a round."""
    counts = {name: Counter[int]() for name in series}
    for name, (lengths, players) in series.items():
        for turns, races in lengths.items():
            counts[name][math.ceil(turns / players)] += races
    return Spread(title, say("axis.last-round"), say("axis.finished-races"), counts, against_first)


def seasons(title: str, series: Mapping[str, Counts], against_first: bool = False) -> Chart:
    return Spread(title, say("axis.season-points"), say("axis.seasons"), series, against_first)
