"""Rows of floats as single values, which LLVM spreads over whatever vector registers a processor has.

Every operation rounds as IEEE 754 says, lane by lane, and `total` adds in a fixed order. Nothing is
fused or reordered, so the results are the same on any processor.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import float32, int64, types
from numba.extending import intrinsic, models, overload, register_model

from simulator.compiler.jit import KERNEL

Vector: TypeAlias = Any
_FLOAT, _LANE = ir.FloatType(), ir.IntType(32)


class _VectorType(types.Type):
    def __init__(self, lanes: int) -> None:
        self.lanes = lanes
        super().__init__(f"Vector{lanes}")


register_model(_VectorType)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, ir.VectorType(_FLOAT, kind.lanes))
)


def _pointer(context: Any, builder: Any, kind: Any, matrix: Any, place: Any) -> Any:
    data, lanes = context.make_array(kind)(context, builder, matrix).data, kind.shape[-1]
    start = builder.gep(data, [builder.mul(place, place.type(lanes))])
    return builder.bitcast(start, ir.VectorType(_FLOAT, lanes).as_pointer())


@intrinsic
def row(_typing: Any, matrix: Any, place: Any) -> Any:
    """A row of a matrix that is a member of a record."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_pointer(context, builder, matrix, *values), align=4)

    return _VectorType(matrix.shape[-1])(matrix, int64), emit


@intrinsic
def set_row(_typing: Any, matrix: Any, place: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _pointer(context, builder, matrix, *values[:2]), align=4)
        return context.get_dummy_value()

    return types.none(matrix, int64, vector), emit


@intrinsic
def where_positive(_typing: Any, test: Any, vector: Any) -> Any:
    """The vector, with 0 in each lane where `test` is not above 0."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        zero = values[0].type(None)
        return builder.select(builder.fcmp_ordered(">", values[0], zero), values[1], zero)

    return vector(test, vector), emit


def _lanes(builder: Any, vector: Any, places: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_LANE, len(places))(places))


@intrinsic
def total(_typing: Any, vector: Any) -> Any:
    """The sum of the lanes, whose number is a power of two, by adding half to half."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        left, half = values[0], vector.lanes // 2
        while half:
            halves = (_lanes(builder, left, list(range(first, first + half))) for first in (0, half))
            left, half = builder.fadd(*halves), half // 2
        return builder.extract_element(left, _LANE(0))

    return float32(vector), emit


def totals_of(many: int) -> Callable[[Any, int, Vector], Any]:
    """A function that gives `total(vector * row)` for so many rows of a matrix, from some row on.

    The sums are the same to the last bit, but share their additions' lanes. `many` is a power of two.
    """

    def totals(_typing: Any, matrix: Any, first: Any, vector: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            places = (builder.add(values[1], values[1].type(step)) for step in range(many))
            rows = (builder.load(_pointer(context, builder, matrix, values[0], it), align=4) for it in places)
            sums = _add_up_each(builder, [builder.fmul(values[2], each) for each in rows])
            lanes = [builder.extract_element(sums, _LANE(place)) for place in range(many)]
            return context.make_tuple(builder, signature.return_type, lanes)

        return types.UniTuple(float32, many)(matrix, int64, vector), emit

    return intrinsic(totals)


def _add_up_each(builder: Any, vectors: list[Any]) -> Any:
    """Each step halves every sum's terms, and so makes room for those of two vectors in one."""
    terms = vectors[0].type.count
    while terms > 1:
        lanes, terms = vectors[0].type.count * min(len(vectors), 2), terms // 2
        halves = [[lane for lane in range(lanes) if lane // terms % 2 == half] for half in (0, 1)]
        masks = [ir.VectorType(_LANE, lanes // 2)(half) for half in halves]
        pairs = zip(vectors[::2], vectors[1::2] or vectors, strict=True)
        vectors = [builder.fadd(*(builder.shuffle_vector(*pair, mask) for mask in masks)) for pair in pairs]
    return vectors[0]


def _define(instruction: str, *operations: Callable[[Any, Any], Any]) -> None:
    """A vector with a vector, or with one number in every lane."""

    @intrinsic
    def combine(_typing: Any, left: Any, right: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            first, second = values
            if right != left:
                second = builder.insert_element(first.type(None), second, _LANE(0))
                second = _lanes(builder, second, [0] * left.lanes)
            return getattr(builder, instruction)(first, second)

        return left(left, left if right == left else float32), emit

    def choose(left: Any, right: Any) -> Any:
        return (lambda left, right: combine(left, right)) if isinstance(left, _VectorType) else None

    for operation in operations:
        overload(operation, jit_options=KERNEL, strict=False)(choose)


_define("fadd", operator.add, operator.iadd)
_define("fmul", operator.mul)
