"""A field shows a number in the page's language. The address holds it as a command would take it."""

import re

from babel.numbers import get_decimal_symbol, get_group_symbol

from reports.words.language import locale
from simulator.rules import Setting
from simulator.values import Integer, Real


def takes_one_number(setting: Setting) -> bool:
    """In any other field, commas part the items of a list."""
    return type(setting.kind) in (Integer, Real)


def for_the_address(typed: str) -> str:
    """Either mark parts decimals, unless it groups thousands as the page's language does."""
    group = get_group_symbol(locale())
    is_grouped = re.fullmatch(rf"\s*[1-9]\d{{0,2}}{re.escape(group)}\d{{3}}\s*", typed)
    return (typed.replace(group, ",") if is_grouped else typed.replace(",", ".")).strip()


def for_a_field(text: str) -> str:
    return text.translate({ord("."): get_decimal_symbol(locale()), ord(","): get_group_symbol(locale())})
