"""Short vectors of floats that compiled code keeps in the processor's registers.

Numba's own loops store each partial sum to memory, which makes the networks several times slower.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending
from numba.core import cgutils, types
from numba.core.datamodel import models

Vector = Any  # exists only inside compiled code, where `+` and `*` work on it

_numba: Any = extending
_types: Any = types
_helpers: Any = cgutils
_models: Any = models
_intrinsic: Callable[[Callable[..., Any]], Any] = _numba.intrinsic(prefer_literal=True)


class _VectorType(_types.Type):  # type: ignore[misc]
    def __init__(self, size: int) -> None:
        super().__init__(f"vector{size}")
        self.size = size

    @property
    def in_llvm(self) -> Any:
        return ir.VectorType(ir.FloatType(), self.size)


_numba.register_model(_VectorType)(lambda manager, kind: _models.PrimitiveModel(manager, kind, kind.in_llvm))


def _address(context: Any, builder: Any, array_type: Any, array: Any, kind: _VectorType) -> Any:
    return builder.bitcast(context.make_array(array_type)(context, builder, array).data, kind.in_llvm.as_pointer())


def _above_zero(builder: Any, vector: Any) -> Any:
    return builder.fcmp_ordered(">", vector, vector.type(None))


@_intrinsic
def load(_: Any, array: Any, size: Any) -> Any:
    """The first `size` floats of an array. `size` must be a constant."""
    kind = _VectorType(size.literal_value)

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, values[0], kind), align=4)

    return kind(array, size), build


@_intrinsic
def store(_: Any, array: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> None:
        builder.store(values[1], _address(context, builder, array, values[0], vector), align=4)

    return _types.void(array, vector), build


@_intrinsic
def spread(_: Any, number: Any, size: Any) -> Any:
    """A vector that holds the number `size` times."""
    kind = _VectorType(size.literal_value)

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        single = context.cast(builder, values[0], number, _types.float32)
        first = builder.insert_element(kind.in_llvm(None), single, ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), kind.size)(None))

    return kind(number, size), build


@_intrinsic
def where_positive(_: Any, test: Any, vector: Any) -> Any:
    """`vector`, with zeros where `test` is not positive."""

    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.select(_above_zero(builder, values[0]), values[1], vector.in_llvm(None))

    return vector(test, vector), build


@_intrinsic
def least(_: Any, left: Any, right: Any) -> Any:
    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered("<", *values), *values)

    return left(left, right), build


@_intrinsic
def positives(_: Any, vector: Any) -> Any:
    """A bit for each positive number of a vector of 64."""

    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.bitcast(_above_zero(builder, values[0]), ir.IntType(64))

    return _types.int64(vector), build


@_intrinsic
def total(_: Any, vector: Any) -> Any:
    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), vector.in_llvm])
        add_up = _helpers.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{vector.size}f32")
        return builder.call(add_up, [ir.FloatType()(0), values[0]], fastmath=("fast",))

    return _types.float32(vector), build


def _define(symbols: tuple[Any, ...], instruction: str) -> None:
    @_intrinsic
    def combine(_: Any, left: Any, right: Any) -> Any:
        return left(left, right), lambda _, builder, __, values: getattr(builder, instruction)(*values, flags=["fast"])

    def choose(left: Any, right: Any) -> Any:
        return (lambda left, right: combine(left, right)) if isinstance(left, _VectorType) else None

    for symbol in symbols:
        _numba.overload(symbol, strict=False)(choose)


_define((operator.add, operator.iadd), "fadd")
_define((operator.mul,), "fmul")
