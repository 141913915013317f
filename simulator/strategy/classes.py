"""What `@strategy` and `@variant` share: building on our class, and catching a misspelt method."""

import inspect
from collections.abc import Mapping
from typing import Any

from simulator.compiler.freeze import members_of, names_in
from simulator.errors import PitstopError, did_you_mean
from simulator.kernel.state import MOST_KNOBS
from simulator.knobs import Knob


def built_on(base: type, cls: type) -> Any:
    """A user's class with all that the base gives, and with its knobs listed."""
    bases = (cls,) if issubclass(cls, base) else (cls, base)
    made: Any = type(cls.__name__, bases, {"__module__": cls.__module__, "__doc__": cls.__doc__})
    made.knobs = {name: member for name, member in members_of(made).items() if isinstance(member, Knob)}
    if len(made.knobs) > MOST_KNOBS:
        raise PitstopError(f"{cls.__name__} has {len(made.knobs)} knobs; the most is {MOST_KNOBS}.")
    return made


def is_called(name: str, cls: type) -> bool:
    """Whether another method of a class uses this name."""
    methods = [getattr(member, "fget", member) for other, member in members_of(cls).items() if other != name]
    return any(name in names_in(each.__code__) for each in methods if inspect.isfunction(each))


def check_methods(cls: type, made: type, known: Mapping[str, str], noun: str, instead_of_init: str) -> None:
    """`known` holds the arguments of each method that the engine calls."""
    for name, member in vars(cls).items():
        where = f"{cls.__name__}.{name}"
        if name == "__init__":
            raise PitstopError(f"{where}: {instead_of_init}.")
        if name in known:
            if not inspect.isfunction(member) or member.__code__.co_argcount != known[name].count(",") + 1:
                raise PitstopError(f"{where} is a {noun}: write it as def {name}({known[name]}).")
        elif inspect.isfunction(member) and not name.startswith("_") and not _is_used(name, made):
            raise PitstopError(f"{where} is no {noun}, and nothing calls it. {did_you_mean(name, known)}")


def _is_used(name: str, cls: type) -> bool:
    return is_called(name, cls) or name in names_in(getattr(cls, name).__code__)
