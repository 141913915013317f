"""Makes a plain Python class usable in compiled code, at no cost and read-only.

An exposed object is a thin proxy for one value: a word, a tuple or a record. Compiled code
sees only the class's methods and properties, so a write, or a peek inside, cannot compile.
"""

import copy
import functools
import inspect
import operator
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import Any, TypeVar

from numba import int64, types
from numba.core import cgutils
from numba.core.imputils import RefType, impl_ret_borrowed, iternext_impl, lower_constant
from numba.extending import (
    box,
    intrinsic,
    lower_builtin,
    models,
    overload,
    overload_attribute,
    overload_method,
    register_model,
    type_callable,
    typeof_impl,
)

from simulator.compiler.jit import GUARDED, KERNEL, WITH_LISTS, Function, compiled_as

Exposed = TypeVar("Exposed")

PUBLIC_MEMBERS: dict[str, list[str]] = {}  # by the name of each exposed class
_OPERATORS: dict[str, tuple[Any, ...]] = {
    "__len__": (len,),
    "__bool__": (bool,),
    "__contains__": (operator.contains,),
    "__getitem__": (operator.getitem,),
    "__eq__": (operator.eq,),
    "__ne__": (operator.ne,),
    "__add__": (operator.add, operator.iadd),
    "__sub__": (operator.sub, operator.isub),
    "__and__": (operator.and_, operator.iand),
}


class Proxy(types.Type):
    """The compiled type of an exposed class."""

    def __init__(self, name: str, wrapped: Any) -> None:
        self.wrapped = wrapped
        super().__init__(name)


def unwrap(proxy: Any) -> Any:
    """The value inside an exposed object; of an array of records, the first. Not for users' code."""
    return proxy._inner[0] if isinstance(proxy._inner, list) else proxy._inner


type_callable(unwrap)(
    lambda context: (
        lambda proxy: proxy.wrapped.dtype if isinstance(proxy.wrapped, types.Array) else proxy.wrapped
    )
)


@lower_builtin(unwrap, Proxy)
def _inside(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    if isinstance(wrapped := signature.args[0].wrapped, types.Array):
        return context.make_array(wrapped)(context, builder, values[0]).data
    return _same_value(context, builder, signature, values)


def _same_value(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return impl_ret_borrowed(context, builder, signature.return_type, values[-1])


def rewrap(proxy: Exposed, value: Any) -> Exposed:
    """An exposed object of the same class, around another value."""
    other = copy.copy(proxy)
    object.__setattr__(other, "_inner", value)
    return other


@intrinsic
def _rewrap(_typing: Any, proxy: Any, value: Any) -> Any:
    return proxy(proxy, value), _same_value


compiled_as(rewrap)(lambda proxy, value: lambda proxy, value: _rewrap(proxy, value))


def allocates(method: Function) -> Function:
    """Mark a member of an exposed class that makes or returns a list or an array."""
    method.allocates = True  # type: ignore[attr-defined]
    return method


@box(Proxy)
def _printed(kind: Proxy, value: Any, c: Any) -> Any:
    return c.pyapi.string_from_constant_string("<shown only with --debug>")


def expose(cls: type[Exposed], *wrapped: Any, bases: tuple[type, ...] = ()) -> Callable[[Any], Exposed]:
    """Expose a class's public members and operators. Returns what wraps a value of these types."""
    wrap = _wrapper(cls)
    kinds = _new_proxies(cls.__name__, wrapped, wrap, bases)
    members = {name: member for base in reversed(cls.__mro__[:-1]) for name, member in vars(base).items()}
    add_members(kinds[0], members, KERNEL)
    PUBLIC_MEMBERS[cls.__name__] = [name for name in members if not name.startswith("_")]
    wrap.compiled_types = kinds  # type: ignore[attr-defined]
    return wrap


def viewer_of(cls: type[Exposed]) -> Callable[[Any], Exposed]:
    """Like `expose`, for a class that wraps any other exposed object."""
    family = type(cls.__name__, (Proxy,), {})
    wrap = _wrapper(cls)
    register_model(family)(_model)
    type_callable(wrap)(lambda context: lambda value: family(f"{cls.__name__}_{value.name}", value))
    lower_builtin(wrap, Proxy)(_same_value)
    add_members(family(cls.__name__, types.none), vars(cls), KERNEL)
    return wrap


def _wrapper(cls: type[Exposed]) -> Callable[[Any], Exposed]:
    def wrap(value: Any) -> Exposed:
        instance = object.__new__(cls)
        object.__setattr__(instance, "_inner", value)
        return instance

    return wrap


def compiled_types(wrap: Any) -> list[Proxy]:
    """The types of what a function from `expose` makes."""
    return wrap.compiled_types


def new_proxy(name: str, wrapped: Any, wrap: Callable[[Any], Any]) -> Proxy:
    """A type with no members yet, whose values compiled code makes by calling `wrap`."""
    return _new_proxies(name, [wrapped], wrap, ())[0]


def _new_proxies(name: str, wrapped: Sequence[Any], wrap: Any, bases: tuple[type, ...]) -> list[Proxy]:
    family = type(name, (Proxy, *bases), {})
    kinds = {
        each: family(f"{name}_{sha256(str(each).encode()).hexdigest()[:6]}", each) for each in wrapped[1:]
    }
    kinds = {wrapped[0]: family(name, wrapped[0]), **kinds}
    register_model(family)(_model)
    type_callable(wrap)(lambda context: lambda value: kinds.get(value, kinds[wrapped[0]]))
    for each in wrapped:
        lower_builtin(wrap, each)(_same_value)
    return list(kinds.values())


def _model(manager: Any, kind: Proxy) -> Any:
    if isinstance(kind.wrapped, types.Record):  # held as a pointer even in a list
        return models.PrimitiveModel(manager, kind, manager[kind.wrapped].get_value_type())
    return manager[kind.wrapped]


def add_members(kind: Proxy, members: Mapping[str, Any], usual: Mapping[str, Any]) -> None:
    for name, member in members.items():
        options = WITH_LISTS if hasattr(getattr(member, "fget", member), "allocates") else usual
        if name in _OPERATORS:
            for operation in _OPERATORS[name]:
                overload(operation, jit_options=options, strict=False)(_chooser(kind, member))
            if name == "__bool__":
                overload(operator.not_, jit_options=options, strict=False)(_chooser(kind, _is_false))
        elif name == "__repr__":  # for print and f-strings
            overload_method(type(kind), name, jit_options=GUARDED, strict=False)(_chooser(kind, member))
        elif name.startswith("_") and usual is KERNEL:
            continue
        elif isinstance(member, property):
            register = overload_attribute(type(kind), name, jit_options=options, strict=False)
            register(_chooser(kind, member.fget))
        elif inspect.isfunction(member):
            overload_method(type(kind), name, jit_options=options, strict=False)(_chooser(kind, member))


def _is_false(proxy: Any) -> bool:
    return not bool(proxy)


def _chooser(kind: Proxy, function: Any) -> Callable[..., Any]:
    @functools.wraps(function)
    def choose(*arguments: Any, **keywords: Any) -> Any:
        return function if arguments and type(arguments[0]) is type(kind) else None

    return choose


def allow_constants(cls: type, kind: Proxy) -> None:
    """Let compiled code use a ready-made instance of a proxy for a word or a tuple, and print one."""
    typeof_impl.register(cls)(lambda value, context: kind)
    lower_constant(type(kind))(
        lambda context, builder, kind, value: context.get_constant_generic(
            builder, kind.wrapped, unwrap(value)
        )
    )

    def to_python(kind: Proxy, value: Any, c: Any) -> Any:
        instance = c.pyapi.call_function_objargs(c.pyapi.unserialize(c.pyapi.serialize_object(cls)), ())
        word = c.box(kind.wrapped, value)
        c.pyapi.object_setattr_string(instance, "_inner", word)
        c.pyapi.decref(word)
        return instance

    box(type(kind))(to_python)


class _WordIterator(types.SimpleIteratorType):
    def __init__(self) -> None:
        super().__init__("iterator", int64)


register_model(_WordIterator)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, manager[int64].get_value_type().as_pointer())
)


class IterableWord(types.IterableType):
    """A base for the one proxy over a word that `iterate_by` makes iterable."""

    @property
    def iterator_type(self) -> Any:
        return _WordIterator()


def iterate_by(step: Callable[[int], tuple[int, int]]) -> None:
    """Let a for loop call `step(word)` for an item and the word that is left, until that is 0."""

    @lower_builtin("getiter", IterableWord)
    def begin(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return cgutils.alloca_once_value(builder, values[0])

    @lower_builtin("iternext", _WordIterator)
    @iternext_impl(RefType.UNTRACKED)
    def go_on(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
        word = builder.load(values[0])
        more = cgutils.is_not_null(builder, word)
        result.set_valid(more)
        with builder.if_then(more):
            stepped = context.compile_internal(builder, step, types.UniTuple(int64, 2)(int64), [word])
            result.yield_(builder.extract_value(stepped, 0))
            builder.store(builder.extract_value(stepped, 1), values[0])
