"""Variants that press on the referee's limits. `twin_variants.py` has each of them again."""

import pitstop
from pitstop import EXIT, FINISH, PITSTOP, START


@pitstop.variant
class odd_stand_ins:
    def stands_for(self, view, card, due):
        is_lap = START < due < FINISH
        return is_lap and (card == due + 1 < FINISH or card == (PITSTOP if due % 2 else EXIT))


@pitstop.variant
class joker:
    JOKER = pitstop.card(8, play="on_track")

    def stands_for(self, view, card, due):
        return card == self.JOKER


@pitstop.variant
class second_wind:
    def stands_for(self, view, card, due):
        return card == START and bool(view.last_move(view.seat).discarded)


@pitstop.variant
class greedy:
    def before(self, table):
        table.steal(table.rival(1))
        for _ in range(9):
            table.draw(table.seat)
        table.steal(table.rival(1))  # with a full hand
        table.draw(table.rival(1))


@pitstop.variant
class fatigue:
    runs = pitstop.counter()

    def after(self, table, play):
        if play.laps:
            table.add(self.runs, play.seat)
            if table.counted(self.runs, play.seat) % 2 == 0:
                table.lose_lap(play.seat)
                table.discard(play.seat, EXIT)
                table.discard(play.seat, PITSTOP)


@pitstop.variant
class endless:
    seat = pitstop.knob(2, 1, 6)

    def before(self, table):
        if table.seat == self.seat:
            table.go_again()


@pitstop.variant
class double_turbo:
    DOUBLE = pitstop.card(16, play="with_run")

    def after(self, table, play):
        if play.card == self.DOUBLE:
            table.go_again()
            table.go_again()


@pitstop.variant
class no_singles:
    def allows(self, view, play):
        return play.laps != 1


@pitstop.variant
class stakes:
    def points(self, view, seat, usual):
        return 200 if seat == view.winner else -200


@pitstop.variant
class refills:
    size = pitstop.knob(0, -5, 99)

    def hand_size(self, view, usual):
        return self.size
