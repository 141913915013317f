"""All that a page holds, and the address that holds it. Every value is text, as it was typed."""

import base64
import json
import zlib
from dataclasses import asdict, dataclass, field
from urllib.parse import parse_qsl, urlencode

import cattrs

from reports import CATALOGS, ENGLISH
from simulator.errors import PitstopError

MOST_LETTERS = 30_000  # of an address
MOST_SHEET_BYTES = 200_000
TABS = ("rules", "card", "targets", "ask", "table")


@dataclass(frozen=True)
class PageState:
    rule: dict[str, str] = field(default_factory=dict)  # the settings that differ from the printed game's
    variant: dict[str, str] = field(default_factory=dict)  # by name, those that are "on"
    card: dict[str, dict[str, str]] = field(default_factory=dict)  # as under `cards:` in a cards file
    draft: dict[str, str] = field(default_factory=dict)  # the card in the form
    target: dict[str, str] = field(default_factory=dict)
    audience: str = "both"
    casual: str = "casual"
    seed: str = "2026"
    ask: str = ""  # the study beside the main answer
    about: str = ""  # its count, or the number of its race
    tab: str = TABS[0]
    language: str = ENGLISH
    sheet: str = ""  # a score sheet, as CSV


def address_of(state: PageState) -> str:
    """Such as `/?rule.wilds=4&language=es`."""
    values, pairs = asdict(state), []
    values["card"] = {name: json.dumps(card, ensure_ascii=False) for name, card in state.card.items()}
    values["sheet"] = state.sheet and base64.urlsafe_b64encode(zlib.compress(state.sheet.encode())).decode()
    for name, value in values.items():
        if isinstance(value, dict):
            pairs += [(f"{name}.{key}", text) for key, text in value.items()]
        elif value != getattr(PageState, name):
            pairs.append((name, value))
    if len(query := urlencode(pairs)) > MOST_LETTERS or len(state.sheet.encode()) > MOST_SHEET_BYTES:
        raise _too_much()
    return f"/?{query}" if query else "/"


def state_in(query: str) -> PageState:
    if len(query) > MOST_LETTERS:
        raise _too_much()
    try:
        plain, named = {}, dict[str, dict[str, object]]()
        for name, text in parse_qsl(query, keep_blank_values=True):
            part, dot, key = name.partition(".")
            if dot:
                named.setdefault(part, {})[key] = json.loads(text) if part == "card" else text
            else:
                plain[name] = _unpacked(text) if name == "sheet" else text
        state = cattrs.structure(plain | named, PageState)
        if state.tab not in TABS or state.language not in CATALOGS:
            raise ValueError("it names nothing that there is")
    except (ValueError, RecursionError, zlib.error, cattrs.BaseValidationError):
        raise PitstopError("This address is damaged: it may have been cut short. Copy it again.") from None
    return state


def _unpacked(text: str) -> str:
    unpacking = zlib.decompressobj()
    sheet = unpacking.decompress(base64.urlsafe_b64decode(text), MOST_SHEET_BYTES + 1)
    if not unpacking.eof:
        raise ValueError("the score sheet has no end")
    return sheet.decode()


def _too_much() -> PitstopError:
    return PitstopError(
        f"That is more than an address can hold: {MOST_LETTERS:,} characters, and a score sheet of "
        f"{MOST_SHEET_BYTES // 1000} kB. Shorten the cards' texts or the sheet, or use the command line."
    )
