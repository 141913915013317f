"""A strategy, a variant and a metric of a user's, whose digests are in the keys of the store."""

import pitstop


@pitstop.strategy
class wary:
    lead = pitstop.knob(3, 0, 8)

    def pit(self, view, seat):
        return view.laps_done(seat) >= self.lead


@pitstop.variant
class boost:
    """A BOOST laid with a run draws a card."""

    BOOST = pitstop.card(4, play="with_run")

    def after(self, table, play):
        if play.card == self.BOOST:
            table.draw(table.seat)


@pitstop.metric(unit="%")
def pitted_twice(race, seat):
    """Players who are pitted twice."""
    return race.times_pitted(seat) >= 2
