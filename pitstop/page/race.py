"""One race, to step through or to let run."""

from nicegui import ui

from pitstop.page.widgets import named, remark, small_button
from reports.findings.groups import Play
from reports.studies.replay.findings import Race
from reports.words.language import say, speaking
from reports.words.turns import action, track_cards

_TURN_SECONDS = 1.5


def race_viewer(race: Race) -> None:
    track, board = track_cards(race.setup.count("laps")), ui.element().classes("board")
    told = ui.element().classes("told").props("aria-live=polite")

    def show() -> None:
        turn = race.turns[slider.value - 1]
        with speaking(race.origin.language), board.clear():
            for seat, laid in enumerate(turn.tracks, 1):
                play = Play.STRONG if race.strategies[seat - 1] == "master" else Play.CASUAL
                with ui.element().classes("lane moving" if seat == turn.seat else "lane"):
                    ui.label(say("web.seat", n=seat, who=say(f"web.{play}"))).classes("seat")
                    for place, card in enumerate(track):
                        ui.label(card if card.isdigit() else card[0]).classes("laid" * (place < laid))
                    ui.label("PITSTOP" * (seat in turn.seats_in_pit)).classes("pit")
            with told.clear():
                ui.label(say("web.turn", n=slider.value, seat=turn.seat, action=action(turn)))
                remark(say("web.hand", cards=" ".join(turn.hand)))

    def step(by: int) -> None:
        slider.value = min(max(slider.value + by, 1), len(race.turns))
        running.value = running.value and slider.value < len(race.turns)

    with ui.element().classes("line stepper"):
        small_button("chevron_left", say("web.back"), lambda: step(-1))
        slider = named(ui.slider(min=1, max=len(race.turns), value=1, on_change=show), say("column.turn"))
        small_button("chevron_right", say("web.forward"), lambda: step(1))
        running = ui.switch(say("web.run")).props("dense")
    ui.timer(_TURN_SECONDS, lambda: step(1 if running.value else 0))
    show()
