"""What a page's state means: its rules and its groups, and the mistake in each field that has one."""

import functools
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pitstop.options.studies import SEED, SIZES
from pitstop.page.address import PageState, state_in
from pitstop.page.bands import mistakes_in_targets
from pitstop.page.mistakes import refusal, worded
from pitstop.plugins.cards_file import cards_written_out
from pitstop.plugins.idle_cards import refuse_idle_cards
from reports.findings.common import Setup
from reports.findings.declared import rule_of
from reports.findings.groups import USUAL_SIZE, Group, Play
from reports.words.digits import exact
from reports.words.language import say
from simulator.cards import FINISH, NAMES, START
from simulator.errors import PitstopError
from simulator.rules import SETTINGS, Rules, Scope, Setting, resolve, settings_of
from simulator.values import Integer, Real, show
from simulator.variants import Variant

_PLAYS = {"casual": [Play.CASUAL], "strong": [Play.STRONG, Play.SEASON]}
_OF_THE_DEAL = ("hand_size", "opening_hands", "decks", "laps")


@functools.lru_cache(maxsize=32)
def _cards_in(block: str) -> list[Variant]:
    try:
        return cards_written_out(json.loads(block))
    except PitstopError:
        raise refusal("damaged") from None


def fields_of(variant: Variant) -> dict[str, str]:
    """Spell a designer's card out as a cards file does, with the numbers that it has now."""
    card = variant.code
    every_lap = ",".join(NAMES[START + 1 : FINISH])
    fields = {
        "copies": str(variant.parameters[card.name]),
        "play": card.play,
        "when": ",".join(card.when),
        "as": ",".join(NAMES[place] for place in card.stands_for).replace(every_lap, "laps"),
        "to": ",".join(card.to),
        "do": ", ".join(map(str, card.steps_with(variant.parameters))),
        "text": variant.text,
    }
    return {key: text for key, text in fields.items() if text}


class Choices:
    """A field that is at fault counts as left alone, so that all the others keep their meaning."""

    def __init__(self, state: PageState, offered: Mapping[str, Variant]) -> None:
        self.state = state
        self.offered = offered
        if unknown := [name for name in state.variant if name not in offered]:
            raise refusal("no-variant", name=unknown[0])
        cards = _cards_in(json.dumps(state.card)) if state.card else []
        variants = [*(offered[name] for name in state.variant), *cards]
        self.settings = SETTINGS | settings_of(variants)
        self.settings["players"] = replace(SETTINGS["players"], default=SIZES.default, kind=SIZES.kind)
        if state.rule.keys() - self.settings.keys() or [card.name for card in cards] != list(state.card):
            raise refusal("damaged")
        self.mistakes = mistakes_in_targets(state.target)  # by the tab, and the field there
        self.given: dict[str, Any] = {}
        for name, text in state.rule.items():
            try:
                self.given[name] = self.settings[name].read(text)
            except PitstopError:
                self.mistakes["rules", name] = _what_it_takes(self.settings[name])
        try:
            SEED.read(state.seed)
        except PitstopError:
            self.mistakes["ask", "seed"] = say("web-fault.seed")
        self.sizes: list[int] = sorted(self.given.pop("players", SIZES.default))
        self.variants = {variant.name: self._with_its_settings(variant) for variant in variants}
        # That is enough to name a setting by.
        self.setup = Setup(resolve({}), {}, tuple(map(rule_of, self.variants.values())))
        self.unplayable: PitstopError | None = None
        try:
            if not self.has_mistake("rules"):
                refuse_idle_cards([self.rules_at(players) for players in self.sizes])
        except PitstopError as error:
            self.unplayable = error
            self.mistakes["rules", self._field_at_fault(error)] = worded(error)
        self.played_by = self._rules_of_the_sheet() if state.seated else None

    def _with_its_settings(self, variant: Variant) -> Variant:
        knobs = {knob: self.given[name] for name, knob in variant.settings().items() if name in self.given}
        return variant.with_knobs(knobs)

    def _field_at_fault(self, error: PitstopError) -> str:
        """Of the fields that a mistake is about, it is one that the user has changed."""
        if (error.kind or "").startswith("idle"):
            owners = (name for name in self.variants if error.facts["name"] in self.variants[name].cards)
            return f"variant.{next(owners)}"
        counts = [name for name, setting in SETTINGS.items() if setting.scope is Scope.BOX]
        about = [*_OF_THE_DEAL, *counts] if error.kind == "too-few-cards" else []
        return next((name for name in about if name in self.given), error.option or "variants")

    def _rules_of_the_sheet(self) -> "Choices":
        played_by = Choices(replace(state_in(self.state.seated), seated=""), self.offered)
        if played_by.mistakes or not self.state.sheet:
            raise refusal("damaged")
        return played_by

    def has_mistake(self, tab: str) -> bool:
        return any(its_tab == tab for its_tab, _ in self.mistakes)

    def rules_at(self, players: int) -> Rules:
        return Rules.of(**self.given, players=players, variants=list(self.variants.values()))

    def printed(self, name: str) -> Any:
        """Return the value of a setting that is left alone, which may follow the edition or the laps."""
        default = self.settings[name].default
        return resolve(self.given | {name: None})[name] if default is None else default

    def with_settings(self, texts: Mapping[str, str]) -> PageState:
        """Return the state with these rules set. No text puts a rule back as it is printed."""
        rule = self.state.rule | dict(texts)
        for name, text in texts.items():
            with suppress(PitstopError):  # the mistake stays in its field, to be mended
                value = self.settings[name].read(text.strip() or self.printed(name))
                rule[name] = show(value)
                if value == self.printed(name):
                    del rule[name]
        return replace(self.state, rule=rule)

    def with_numbers_in_the_cards(self) -> PageState:
        """Return the state with each number of a designer's card held in that card, and nowhere else."""
        rule = dict(self.state.rule)
        card = dict(self.state.card)
        for name in card:
            for setting in self.variants[name].settings().keys() & self.given.keys():
                card[name] = fields_of(self.variants[name])
                del rule[setting]
        return replace(self.state, rule=rule, card=card)

    def without(self, name: str) -> PageState:
        """Return the state, less a variant or a card and its settings."""
        state = replace(self.state, editing="", draft={}) if self.state.editing == name else self.state
        return replace(
            state,
            rule={key: text for key, text in state.rule.items() if key not in self.variants[name].settings()},
            variant={key: text for key, text in state.variant.items() if key != name},
            card={key: card for key, card in state.card.items() if key != name},
        )

    def answers_to(self, name: str) -> list[str]:
        """List the designer's other cards that answer this one."""
        return [other for other in self.state.card if other != name and name in self.variants[other].code.to]

    @property
    def plays(self) -> list[Play]:
        return _PLAYS.get(self.state.audience, [*_PLAYS["casual"], *_PLAYS["strong"]])

    @property
    def groups(self) -> dict[str, Group]:
        """The groups of the map, by what an address calls them."""
        return {f"{players}-{play}": Group(players, play) for play in self.plays for players in self.sizes}

    @property
    def chosen(self) -> str:
        """One of those. Until the user chooses, it is at the table that plays first."""
        usual = min(self.sizes, key=lambda players: abs(players - USUAL_SIZE))
        return self.state.group if self.state.group in self.groups else f"{usual}-{self.plays[0]}"


def _what_it_takes(setting: Setting) -> str:
    kind = getattr(setting.kind, "item", setting.kind)
    if not isinstance(kind, Integer | Real):
        return say("web-fault.choose")
    is_a_list = setting.name in ("lap_copies", "opening_hands")
    form = setting.name if is_a_list else "whole" if isinstance(kind, Integer) else "number"
    return say(f"web-fault.{form}", low=exact(kind.low), high=exact(kind.high))
