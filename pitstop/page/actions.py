"""What each control does to the state. A control's name is an action, and then what that acts on."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pitstop.page.address import PageState, address_of
from pitstop.page.bands import with_bound
from pitstop.page.choices import Choices
from pitstop.page.draft import Draft, items_in
from pitstop.page.numerals import for_the_address, takes_one_number
from simulator.values import show


def state_after(choices: Choices, control: str, value: Any) -> PageState:
    """`value` is the control's text, or whether it is ticked."""
    state = choices.state
    action, _, key = control.partition(".")
    match action:
        case "set":  # one part of the state, or from a button several
            return replace(state, **({key: value} if key else json.loads(value)))
        case "rule":
            is_a_number = takes_one_number(choices.settings[key])
            return choices.with_settings({key: for_the_address(value) if is_a_number else show(value)})
        case "size":
            sizes = _ticked(map(str, choices.sizes), key, value) or [key]  # the last table stays
            return choices.with_settings({"players": ",".join(sorted(sizes))})
        case "advice":
            settings = {name: show(setting) for name, setting in json.loads(value).items()}
            return replace(choices.with_settings(settings), tab="rules")
        case "variant" if value is True:
            return replace(state, variant=state.variant | {key: "on"})
        case "variant" | "remove" if key in choices.variants:
            return choices.without(key)
        case "printed":
            sizes_only = {name: text for name, text in state.rule.items() if name == "players"}
            return replace(state, rule=sizes_only, variant={}, card={}, editing="", draft={})
        case "low" | "high":
            return replace(state, target=with_bound(state.target, key, action, for_the_address(value)))
        case "default":
            return replace(state, target={name: band for name, band in state.target.items() if name != key})
        case "draft":
            return Draft(choices).with_field(key, value)
        case "as" | "to" | "when":
            draft = Draft(choices)
            return draft.with_field(action, ",".join(_ticked(items_in(draft.fields[action]), key, value)))
        case "step":
            part, _, place = key.partition(".")
            return Draft(choices).with_step(int(place), part, value)
        case "save" if not (draft := Draft(choices)).mistakes:
            return replace(draft.saved(), ask="rate")
        case "race":
            shown = state.about if state.ask == "replay" and state.about.isdecimal() else "0"
            return replace(state, ask="replay", about=str(int(shown[:12]) + 1), moment=0)
        case "moment":  # a step forward or back, in a race whose last moment is the key
            return replace(state, moment=max(min(state.moment, int(key)) + int(value), 0))
        case "seat":  # the sheet keeps the rules that it was read by, however they change afterwards
            rules = PageState(rule=state.rule, variant=state.variant, card=state.card)
            return replace(state, casual=value, seated=address_of(rules))
    return state


def _ticked(items: Iterable[str], item: str, is_on: bool) -> list[str]:
    return [*(other for other in items if other != item), *[item] * is_on]
