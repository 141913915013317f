"""A player who races for the title: it pits only those who lead it in the season's standings.

pitstop tournament --by titles --edition english --strategies examples/rivalry.py,blocker,sprinter,expert
"""

import pitstop
from pitstop import EXIT


def can_get_out(view, seat):
    """Whether a rival was seen to pick up an EXIT PIT."""
    return EXIT in view.known_cards(seat)


@pitstop.strategy
class rivalry:
    """Pits its rivals for the title."""

    margin = pitstop.knob(5, 0, 50, "Also pits those who trail it by at most this many points.")

    def pit(self, view, seat):
        is_a_threat = view.season_points(seat) + self.margin >= view.season_points(view.seat)
        return is_a_threat and not can_get_out(view, seat)
