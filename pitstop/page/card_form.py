"""A form for a new card, in the words of a cards file, with the card's face as it is built."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from nicegui import ui

from pitstop.page.page import Page
from pitstop.page.questions import Choices
from pitstop.page.rules import without
from pitstop.page.widgets import button, fault, heading, named, remark, small_button
from pitstop.plugins.cards_file import AIMED, TAKEN_BY, answerable, cards_written_out
from pitstop.running import run_study
from reports.words.language import all_of, capital, say
from simulator.cards import MOST_LAPS
from simulator.data_cards import CONDITIONS, MOST_STEPS, OPERATIONS
from simulator.errors import PitstopError
from simulator.rules import SETTINGS
from simulator.values import split
from simulator.variants import MOST_COPIES, WAYS_TO_PLAY

_AT_FIRST = {
    "name": "NITRO",
    "copies": "4",
    "play": "with_run",
    "as": "laps",
    "to": "PITSTOP",
    "do": "me: draw 2",
}
_FIELD = "dense outlined stack-label"


def _part(page: Page, key: str) -> str:
    return page.state.draft.get(key, _AT_FIRST.get(key, ""))


def _takes(page: Page, key: str) -> bool:
    return _part(page, "play") in TAKEN_BY.get(key, WAYS_TO_PLAY)


def _with_draft(page: Page) -> dict[str, Any]:
    """The parts of the state, with the card in the box in place of any of its name."""
    keys = (key for key in ("copies", "play", "when", "as", "to", "do", "text") if _takes(page, key))
    card = {" ".join(_part(page, "name").split()): {key: it for key in keys if (it := _part(page, key))}}
    *_, variant = (it for it in cards_written_out(page.state.card | card) if it.name in card)
    parts = without(page, variant)
    return parts | {"card": parts["card"] | card}


def card_tab(page: Page) -> None:
    def field(key: str, control: Any) -> None:
        control.props(_FIELD).set_label(say(f"web-form.{key}"))
        write = partial(page.put, "draft", key)
        if getattr(control, "multiple", False):
            page.bind(
                control, lambda: list(filter(None, split(_part(page, key)))), lambda it: write(",".join(it))
            )
        else:
            page.bind(control, lambda: _part(page, key), write)
        page.show_if(control, lambda: _takes(page, key))

    def cards_to_answer() -> list[str]:
        ways = {name: it.play for each in page.choices.variants for name, it in each.cards.items()}
        return list(answerable(ways).values())

    laps = {str(lap): capital(say("lap", n=lap)) for lap in range(1, MOST_LAPS + 1)}
    places = {"START": "START", "laps": capital(say("any-lap")), **laps, "FINISH": "FINISH"}
    with ui.element().classes("card-form"):
        with ui.element().classes("stack"):
            field("name", ui.input().props("debounce=200 maxlength=30"))
            field("copies", ui.select([str(each + 1) for each in range(MOST_COPIES)]))
            field("play", ui.select(all_of("web-play")))
            field("as", ui.select(places, multiple=True))
            page.rebuilt(cards_to_answer, lambda: field("to", ui.select(cards_to_answer(), multiple=True)))
            field("when", ui.select({each: say(f"when.{each}") for each in CONDITIONS}, multiple=True))
            field("text", ui.textarea().props("debounce=200 autogrow"))
        face = ui.element().classes("face")
    steps = page.rebuilt(lambda: (len(_steps(page)), _part(page, "play")), lambda: _step_rows(page))
    page.show_if(steps, lambda: _takes(page, "do"))
    message = fault()
    with ui.element().classes("line"):
        add = button(say("web.add-card"), lambda: page.change(**_with_draft(page), ask="rate"), main=True)
        button(say("web.rate"), lambda: page.change(ask="rate"))
    page.watch(face, lambda: _show_face(page, face, message, add))


def _show_face(page: Page, face: ui.element, message: ui.label, add: ui.button) -> None:
    if page.state.tab != "card":
        return
    try:
        state = replace(page.state, **_with_draft(page))
        # The variants' own settings are left out, since the card in the form has its numbers.
        rule = {name: text for name, text in state.rule.items() if name in SETTINGS}
        question = Choices(replace(state, rule=rule), page.offered).kit()
        kit, problem = run_study("kit", question.keywords())._section.kit, ""
    except PitstopError as error:
        kit, problem = None, str(error)
    message.set_text(problem)
    add.set_enabled(not problem)
    with face.clear():
        for card in kit.cards[-1:] if kit else ():
            ui.label(card.index).classes("index")
            ui.label(card.name).classes("name")
            ui.label(card.rule)
            ui.label(card.text).classes("own")


def _steps(page: Page) -> list[dict[str, str]]:
    """Each of `me: draw 2, reverse` in its parts."""
    steps = []
    for step in filter(None, split(_part(page, "do"))):
        who, _, rest = step.rpartition(": ")
        operation, _, number = rest.partition(" ")
        steps += [{"who": who or "me", "do": operation, "number": number or "1"}] * (operation in OPERATIONS)
    return steps


def _as_text(step: Mapping[str, str]) -> str:
    operation = OPERATIONS[step["do"]]
    who, number = (
        f"{step['who']}: " * operation.befalls_a_seat,
        f" {step['number']}" * bool(operation.numbers),
    )
    return who + step["do"] + number


def _step_rows(page: Page) -> None:
    def write(steps: list[dict[str, str]]) -> None:
        page.put("draft", "do", ", ".join(map(_as_text, steps)))

    def edit(place: int, key: str, value: str) -> None:
        write([step | {key: value} if it == place else step for it, step in enumerate(_steps(page))])

    def remove(place: int) -> None:
        write([step for it, step in enumerate(_steps(page)) if it != place])

    def row(place: int) -> None:
        controls = {"who": ui.select(whom), "do": ui.select(all_of("web-do")), "number": ui.input()}
        for key, control in controls.items():
            named(control, f"{say(f'web-form.{key}')} {place + 1}").props("dense outlined")
            read = partial(lambda key: _steps(page)[place][key], key)
            page.bind(control, read, partial(edit, place, key), typed=key == "number")
        page.show_if(controls["who"], lambda: OPERATIONS[_steps(page)[place]["do"]].befalls_a_seat)
        page.show_if(controls["number"], lambda: OPERATIONS[_steps(page)[place]["do"]].numbers)
        small_button("close", say("web.remove-step", n=place + 1), partial(remove, place))

    is_aimed = _part(page, "play") in AIMED
    whom = {who: capital(it) for who, it in all_of("who").items() if is_aimed or who != "target"}
    whom = {"me": say("web-form.me"), **whom}
    heading(say("web-form.do"), 3)
    for place in range(count := len(_steps(page))):
        with ui.element().classes("step"):
            row(place)
    if not count:
        remark(say("no-steps"))
    another = {"who": "target" if is_aimed else "me", "do": "draw", "number": "1"}
    button(say("web.add-step"), lambda: write([*_steps(page), another])).set_enabled(count < MOST_STEPS)
