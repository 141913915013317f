"""All that a page holds, and the address that holds it. What a field holds is text, mistakes and all."""

import base64
import json
import re
import zlib
from dataclasses import asdict, dataclass, field
from urllib.parse import parse_qsl, urlencode

import cattrs

from pitstop.options.studies import AUDIENCES
from pitstop.page.mistakes import refusal
from reports import CATALOGS, ENGLISH

MOST_LETTERS = 30_000  # of an address
MOST_SHEET_BYTES = 200_000
TABS = ("rules", "card", "targets", "ask", "table")
_FITTED = re.compile(r"casual(\([\w=.,-]*\))?")


@dataclass(frozen=True)
class PageState:
    rule: dict[str, str] = field(default_factory=dict)  # the settings that differ from the printed game's
    variant: dict[str, str] = field(default_factory=dict)  # by name, those that are "on"
    card: dict[str, dict[str, str]] = field(default_factory=dict)  # as under `cards:` in a cards file
    editing: str = ""  # the card that is open in the form, unless that is a new one
    draft: dict[str, str] = field(default_factory=dict)  # what the form has changed in it
    target: dict[str, str] = field(default_factory=dict)
    audience: str = "both"
    group: str = ""  # that is chosen on the map, such as 4-casual
    seed: str = "2026"
    ask: str = ""  # the study beside the main answer
    about: str = ""  # its count, or the number of its race
    moment: int = 0  # of that race
    paper: str = "a4"
    whole_box: bool = False
    tab: str = TABS[0]
    language: str = ENGLISH
    sheet_name: str = ""
    casual: str = "casual"  # the player who was fitted to a score sheet
    seated: str = ""  # while the sheet's players are seated, the address of the rules that they played by
    sheet: str = ""  # as CSV


def address_of(state: PageState) -> str:
    """Such as `/?rule.wilds=4&language=es`."""
    values = asdict(state)
    values["card"] = {name: json.dumps(card, ensure_ascii=False) for name, card in state.card.items()}
    values["sheet"] = state.sheet and base64.urlsafe_b64encode(zlib.compress(state.sheet.encode())).decode()
    pairs = []
    for name, value in values.items():
        if isinstance(value, dict):
            pairs += [(f"{name}.{key}", text) for key, text in value.items()]
        elif value != getattr(PageState, name):
            pairs.append((name, value))
    if len(query := urlencode(pairs)) > MOST_LETTERS or len(state.sheet.encode()) > MOST_SHEET_BYTES:
        raise refusal("too-much")
    return f"/?{query}" if query else "/"


def state_in(address: str) -> PageState:
    query = address.partition("?")[2]
    if len(query) > MOST_LETTERS:
        raise refusal("too-much")
    plain = {}
    named: dict[str, dict[str, object]] = {}
    try:
        for name, text in parse_qsl(query, keep_blank_values=True):
            part, dot, key = name.partition(".")
            if dot:
                named.setdefault(part, {})[key] = json.loads(text) if part == "card" else text
            else:
                plain[name] = _unpacked(text) if name == "sheet" else text
        state = cattrs.structure(plain | named, PageState)
    except (ValueError, RecursionError, zlib.error, cattrs.BaseValidationError):
        raise refusal("damaged") from None
    known = {"tab": TABS, "language": CATALOGS, "audience": AUDIENCES.words, "editing": ("", *state.card)}
    # A player may be named by a file of code, which an address must never do.
    if any(getattr(state, part) not in known[part] for part in known) or not _FITTED.fullmatch(state.casual):
        raise refusal("damaged")
    return state


def _unpacked(text: str) -> str:
    unpacking = zlib.decompressobj()
    sheet = unpacking.decompress(base64.urlsafe_b64decode(text), MOST_SHEET_BYTES + 1)
    if not unpacking.eof:
        raise ValueError("the score sheet has no end")
    return sheet.decode()
