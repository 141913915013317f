"""Numbers as people read them, with no more digits than they deserve."""

import math

from babel.numbers import get_decimal_symbol

from reports.findings.common import Band
from reports.words.language import locale, say
from simulator.stats.estimates import Estimate


def _scale(unit: str) -> int:
    return 100 if unit == "%" else 1


def fixed(number: float, decimals: int, signed: bool = False) -> str:
    """With the language's decimal mark."""
    text = f"{round(number, decimals) + 0.0:{'+' * signed}.{decimals}f}"  # adding 0.0 turns -0.0 into 0.0
    return text.replace(".", get_decimal_symbol(locale()))


def exact(number: float) -> str:
    return f"{number:g}".replace(".", get_decimal_symbol(locale()))


def with_unit(digits: str, unit: str) -> str:
    """Only rates and multiples have a sign for theirs."""
    if unit != "%":
        return digits + "x" * (unit == "x")
    pattern = locale().percent_formats[None]
    return pattern.prefix[0] + digits + pattern.suffix[0]


def inside(number: float, band: Band) -> bool:
    low, high = band
    return (low is None or number >= low) and (high is None or number <= high)


def brief(number: float, unit: str = "", band: Band = (None, None)) -> str:
    """For a sentence or a label: two or three digits, or enough to show its side of a band's edge."""
    scale = _scale(unit)
    size = abs(number * scale)
    if 0 < size < 0.1:
        decimals = -math.floor(math.log10(size))
    elif size >= 100 or size == int(size):
        decimals = 0
    else:
        decimals = 2 if unit == "x" or size < 1 else 1
    shift = 2 if unit == "%" else 0
    while inside(round(number, decimals + shift), band) != inside(number, band):
        decimals += 1
    return with_unit(fixed(number * scale, decimals), unit)


def with_interval(estimate: Estimate | None, unit: str = "", signed: bool = False) -> str:
    if estimate is None:
        return say("no-figure")
    if signed and unit == "%":  # a difference of rates is in points, and its heading says so
        return with_interval(estimate.times(100), signed=True)
    scale = _scale(unit)
    if estimate.low is None or estimate.high is None:
        return f"{brief(estimate.value, unit)} ±?"
    value, low, high = estimate.value * scale, estimate.low * scale, estimate.high * scale
    near, far = sorted((value - low, high - value))
    if not far:
        return brief(estimate.value, unit)
    # The margin gets one digit, or two if the first is a 1.
    decimals = max(-math.floor(math.log10(far / 2)), 0)
    if all(float(number).is_integer() for number in (value, low, high)):
        decimals = 0
    if far <= 1.3 * near:
        return f"{with_unit(fixed(value, decimals, signed), unit)} ±{fixed((high - low) / 2, decimals)}"
    shown = [fixed(number, 0 if number in (0, scale) else decimals, signed) for number in (value, low, high)]
    return f"{with_unit(shown[0], unit)} ({say('range', low=shown[1], high=shown[2])})"


def bound(number: float, unit: str) -> str:
    return exact(number * _scale(unit))


def band_text(band: Band, unit: str, has_sign: bool = True) -> str:
    low, high = (None if end is None else with_unit(bound(end, unit), unit * has_sign) for end in band)
    if low and high:
        return say("range", low=low, high=high)
    return say("at-least.cell", n=low) if low else say("at-most.cell", n=high)


def value_of(estimate: Estimate | None, unit: str = "") -> str:
    return brief(estimate.value, unit) if estimate else say("no-figure")


def digits(number: float, unit: str = "", band: Band = (None, None), more: int = 0, side: int = 0) -> str:
    """As it would be said across a table: 19, 3.6, 2.0. It shows its side of a bound, and of 100%.

    `more` adds digits. `side` rounds down (-1) or up (1), so that "at least" and "at most" stay true.
    """
    scale = _scale(unit)
    value = number * scale
    if 0 < abs(value) < 0.95:
        decimals = -math.floor(math.log10(abs(value)))
    elif unit == "x":
        decimals = 2 if value < 1.5 else 1
    else:
        decimals = 0 if unit == "%" or abs(value) >= 20 or value == int(value) else 1

    def shown(decimals: int) -> float:
        steps = round(value * 10**decimals, 9)
        return (side * math.ceil(side * steps) if side else round(steps)) / 10**decimals

    def misleads(rounded: float) -> bool:
        edges = {end * scale for end in (*band, 1 if unit == "%" else None) if end is not None}
        on_an_edge = any(math.isclose(rounded, edge) and not math.isclose(value, edge) for edge in edges)
        return on_an_edge or inside(round(rounded / scale, 12), band) != inside(number, band)

    decimals += more if value else 0
    while misleads(shown(decimals)) and decimals < 9:
        decimals += 1
    return fixed(shown(decimals), decimals)


def plain(number: float, unit: str = "", band: Band = (None, None), more: int = 0, side: int = 0) -> str:
    """The same, with its unit: 19%, 3.6, 2.0x."""
    return with_unit(digits(number, unit, band, more, side), unit)


def spoken(text: str, unit: str) -> str:
    """Digits as a sentence has them: `19%`, `2.0 times`."""
    if unit == "x":
        return say("times", n=text)
    return say("rate", n=with_unit(text, unit)) if unit == "%" else text


def gain(part: float, of: str = "wins") -> str:
    """A share of races or of seasons: `4.5 wins in 100 races`, `one win in 500 races`."""
    if 0 < part < 0.0095:
        return say(f"gain-{of}.rare", among=int(float(f"{1 / part:.1g}")))
    return say(f"gain-{of}", n=(text := digits(100 * part)), one=text == "1")


def share(estimate: Estimate | None, more: int = 0) -> str:
    return plain(estimate.value, "%", more=more) if estimate else say("no-figure")


def fair_share(players: int) -> str:
    return say("fair-share", rate=plain(1 / players, "%"))


def sign_of(change: Estimate | None, beyond: float = 0.0) -> int:
    """Whether the whole interval is above a figure (1) or below it (-1)."""
    if change is None or change.low is None or change.high is None:
        return 0
    return (change.low > beyond) - (change.high < beyond)
