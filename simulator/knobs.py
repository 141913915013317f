"""A strategy's parameters."""

from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar, cast

from simulator.errors import PitstopError
from simulator.values import Integer, Kind, Option, Real, Switch

Value = TypeVar("Value", bool, int, float)


@dataclass(frozen=True)
class Knob:
    default: bool | int | float
    low: float
    high: float
    help: str
    tunable: bool
    least_in_play: ClassVar[int | None] = None  # of what compiled code reads, where knowing it saves work

    @property
    def kind(self) -> Kind:
        if isinstance(self.default, bool):
            return Switch()
        if isinstance(self.default, int):
            return Integer(int(self.low), int(self.high))
        return Real(self.low, self.high)

    def read(self, name: str, raw: Any) -> Any:
        return Option(name, self.default, self.kind, self.help).read(raw)


def knob(
    default: Value, low: float | None = None, high: float | None = None, help: str = "", *, tune: bool = True
) -> Value:
    """Declare a parameter of a strategy: a number with its range, or True or False.

    It takes whole numbers if the default and the range are whole. With `tune=False`, tuning leaves
    it alone unless asked for by name.
    """
    if isinstance(default, bool):
        return cast(Value, Knob(default, 0, 1, help, tune))
    if (
        not isinstance(default, int | float)
        or not isinstance(low, int | float)
        or not isinstance(high, int | float)
    ):
        raise PitstopError("A knob is True, False or a number with its range, such as knob(5, 1, 10).")
    if not low <= default <= high or low == high or max(-low, high) > 1e15:
        raise PitstopError(f"knob({default}, {low}, {high}): give a finite range that holds the default.")
    whole = all(isinstance(number, int) for number in (default, low, high))
    return cast(Value, Knob(default if whole else float(default), low, high, help, tune))
