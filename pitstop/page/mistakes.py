"""Mistakes in the page's own words. Those of the commands name flags and keys, and are in English."""

import sys

from reports import ENGLISH
from reports.words.language import can_say, locale, say
from simulator.errors import PitstopError

_VAGUE = ("other", "sheet-row", "sheet-columns")  # kinds of which the command's own words tell more


def refusal(kind: str, /, **facts: object) -> PitstopError:
    return PitstopError(say(f"web-fault.{kind}", **facts)).of_kind(kind, **facts)


def worded(error: PitstopError) -> str:
    kind = error.kind if can_say(f"web-fault.{error.kind}") else "other"
    if kind in _VAGUE:
        if locale().language == ENGLISH:
            return str(error)
        print(error, file=sys.stderr)
    return say(f"web-fault.{kind}", **error.facts)
