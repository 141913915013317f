"""Ideas for a second printing, beyond the built-in variants.

pitstop compare printed "tow: variant=examples/cards.py:tow" "tyres: variant=examples/cards.py:tyres"
"""

import pitstop
from pitstop import EXIT, FINISH, START


@pitstop.variant
class tow:
    """A TOW stands for a numbered lap that a rival has already laid."""

    TOW = pitstop.card(6, play="on_track")

    def stands_for(self, view, card, due):
        return card == self.TOW and START < due < FINISH and view.laps_done(view.leader()) >= due


@pitstop.variant
class tyres:
    """After {laps:a lap|# laps} on one set of tyres you go to the pit. An EXIT PIT fits a new set."""

    laps = pitstop.knob(6, 1, 10, "Laps that a set of tyres lasts.")
    wear = pitstop.counter()

    def after(self, table, play):
        if play.count(EXIT):
            table.add(self.wear, table.seat, -table.counted(self.wear, table.seat))
        table.add(self.wear, table.seat, play.laps)
        if table.counted(self.wear, table.seat) >= self.laps:
            table.pit(table.seat)
