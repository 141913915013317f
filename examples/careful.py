"""A player who throws away all but the next few laps, and saves its WILDs for the end.

simulate --strategies "examples/careful.py:careful(horizon=4),sprinter,sprinter,sprinter"
"""

import pitstop
from pitstop import FINISH, START, WILD


@pitstop.strategy
class careful:
    """Keeps little, and spends WILDs late."""

    horizon = pitstop.knob(5, 1, 10, "Track cards ahead that it keeps.")
    wilds_from = pitstop.knob(2, 0, 8, "Laps that it must have done before it spends a WILD.")

    def keep(self, view, hand):
        useful = view.useful(hand)
        soon = view.needs(view.seat).first(self.horizon)
        too_far = useful.between(START, FINISH - 1) - soon
        return useful - too_far

    def race(self, view):
        run = view.run(view.hand)
        if FINISH in run or view.laps_done(view.seat) >= self.wilds_from:
            return run
        return view.run(view.hand - view.hand.only(WILD))
