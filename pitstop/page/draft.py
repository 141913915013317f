"""The card in the form: a card of the box, or a new one, with the changes that have not been saved."""

import re
from dataclasses import replace

from pitstop.page.address import PageState
from pitstop.page.choices import Choices, fields_of
from pitstop.page.mistakes import worded
from pitstop.page.suiting import can_hold, suited, whom_for
from pitstop.plugins.cards_file import TAKEN_BY, answerable, cards_written_out
from reports.words.language import listed, say
from simulator.data_cards import CONDITIONS, OPERATIONS, Step
from simulator.errors import PitstopError
from simulator.rules import TAKEN_NAMES
from simulator.values import folded, split
from simulator.variants import IN_A_MOVE, WAYS_TO_PLAY, Variant

# A form keeps every field, in case the way of playing changes back.
_BLANK_FORM = dict.fromkeys(("when", "as", "to", "do", "text"), "")
_NEW_CARD = {
    "copies": "4",
    "play": "with_run",
    "as": "laps",
    "to": "PITSTOP",
    "do": "me: draw 2",
}
_STEP = re.compile(rf"(?:(\w+): )?({'|'.join(OPERATIONS)})(?: (-?\d{{1,3}}))?")


def items_in(text: str) -> list[str]:
    return list(filter(None, split(text)))


def _free_name(state: PageState) -> str:
    names = ("NITRO", *(f"NITRO {number}" for number in range(2, len(state.card) + 2)))
    return next(name for name in names if folded(name) not in map(folded, state.card))


class Draft:
    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self._state = state = choices.state
        card = (
            {"name": state.editing, **fields_of(choices.variants[state.editing])} if state.editing else None
        )
        self._as_saved = _BLANK_FORM | (card or _NEW_CARD | {"name": _free_name(state)})
        self.fields = {key: state.draft.get(key, text) for key, text in self._as_saved.items()}
        self.name = " ".join(self.fields["name"].split())
        parts = filter(None, map(_STEP.fullmatch, items_in(self.fields["do"])))
        self.steps = [Step(part[2], part[1] or "me", int(part[3] or 1)) for part in parts]
        self.card: Variant | None = None  # as it would be saved, if it can be read
        self.mistakes = self._mistakes_in_fields() or self._try_in_the_box()

    def takes(self, key: str) -> bool:
        return self.fields["play"] in TAKEN_BY.get(key, WAYS_TO_PLAY)

    # What the card has now is always offered too, so that one which was written by hand stays as it is.

    def cards_to_answer(self) -> list[str]:
        variants = self._choices.variants
        known = answerable({name: variants[name].code.play for name in self._state.card}).values()
        in_play = {"PITSTOP", *(card for variant in variants.values() for card in variant.cards)}
        return list(
            dict.fromkeys([*(card for card in known if card in in_play), *items_in(self.fields["to"])])
        )

    def conditions(self) -> list[str]:
        chosen = items_in(self.fields["when"])
        return [word for word in CONDITIONS if word in chosen or can_hold(self.fields, [*chosen, word])]

    def operations(self, step: Step) -> list[str]:
        return [name for name in OPERATIONS if name == step.operation or whom_for(self.fields, name)]

    def whom(self, step: Step) -> list[str]:
        whom = dict.fromkeys([*whom_for(self.fields, step.operation), step.who])
        return list(whom) if OPERATIONS[step.operation].befalls_a_seat else []

    def with_field(self, key: str, text: str) -> PageState:
        """Return the state with one field changed. Steps and conditions follow the sort of card."""
        fields = self.fields | {key: text}
        if key in ("play", "to") and fields["play"] != "none":
            fields["do"] = ", ".join(str(step) for old in self.steps for step in suited(fields, old))
            fields["when"] = ",".join(word for word in items_in(fields["when"]) if can_hold(fields, [word]))
        draft = {name: fields[name] for name in fields if fields[name] != self._as_saved[name]}
        return replace(self._state, draft=draft)

    def with_step(self, place: int, part: str, text: str) -> PageState:
        """Return the state with a part of one step changed, or with the step added or removed."""
        steps = self.steps[place : place + 1]
        if part == "add":
            steps = [step for name in OPERATIONS for step in suited(self.fields, Step(name, "target"))][:1]
        elif part == "remove" or not steps:
            steps = []
        elif part == "operation":
            steps = suited(self.fields, steps[0]._replace(operation=text))
        else:
            steps = [steps[0]._replace(who=text) if part == "who" else steps[0]._replace(number=int(text))]
        return self.with_field(
            "do", ", ".join(map(str, [*self.steps[:place], *steps, *self.steps[place + 1 :]]))
        )

    def saved(self) -> PageState:
        """Return the state with the card in its place in the box. Its answers follow a change of name."""
        old = self._state.editing
        if old and self.fields == self._as_saved:
            return self._state
        taken = (key for key in self.fields if key != "name" and self.takes(key))
        cards = {name: fields_of(self._choices.variants[name]) for name in self._state.card}
        cards[old] = {key: text for key in taken if (text := " ".join(self.fields[key].split()))}
        for card in (card for card in cards.values() if "to" in card):
            card["to"] = ",".join(self.name if name == old else name for name in items_in(card["to"]))
        cards = {self.name if name == old else name: card for name, card in cards.items()}
        state = self._choices.without(old) if old else self._state
        return replace(state, card=cards, editing=self.name, draft={})

    def _mistakes_in_fields(self) -> dict[str, str]:
        empty = (key for key in ("as", "to") if self.takes(key) and not self.fields[key])
        mistakes = dict.fromkeys(empty, say("web-fault.choose"))
        answers = self._choices.answers_to(self._state.editing)
        if answers and self.fields["play"] not in (*IN_A_MOVE, "in_answer"):
            mistakes["play"] = say("web-fault.answered", names=listed(answers))
        others = [variant for name, variant in self._choices.variants.items() if name != self._state.editing]
        taken = {*TAKEN_NAMES, "exit_pit", *(name for other in others for name in (other.name, *other.cards))}
        if not self.name:
            mistakes["name"] = say("web-fault.no-name")
        elif folded(self.name) in map(folded, taken):
            mistakes["name"] = say("web-fault.name-taken", name=self.name)
        elif not _can_name_a_card(self.name):
            mistakes["name"] = say("web-fault.name")
        return mistakes

    def _try_in_the_box(self) -> dict[str, str]:
        """A mistake that the rules already have is none of this card's."""
        try:
            choices = Choices(self.saved(), self._choices.offered)
        except PitstopError:
            return {"card": say("web-fault.card")}
        self.card = choices.variants[self.name]
        error = choices.unplayable
        if error and error.facts.get("name") == self.name:
            return {str(error.kind).removeprefix("idle-"): worded(error)}
        return {"card": worded(error)} if error and not self._choices.unplayable else {}


def _can_name_a_card(name: str) -> bool:
    try:
        return [card.name for card in cards_written_out({name: {"copies": 1}})] == [name]
    except PitstopError:
        return False
