"""An n-D vector becomes nested arrays of 1-D vectors, its rows. This takes one apart, and puts one together."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import cast

from translator.convert.expressions import Expr, lane_count, poison
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.ir.operation import Op, Shape, Value
from translator.ir.types import NdVectorType, ShapedType, Type, VectorType
from translator.support import limits
from translator.support.problems import Problem

Index = tuple[int, ...]
Pick = tuple[Value, Index] | None  # a vector and an index into it, or None for poison


def sizes_of(type: Type) -> Index:
    """A scalar has no sizes."""
    return type.sizes if isinstance(type, ShapedType) else ()


def row_type(type: Type) -> Type:
    """The type of a row. Any other type than an n-D vector is its own row."""
    return type.row if isinstance(type, NdVectorType) else type


def indices(sizes: Sequence[int]) -> list[Index]:
    """Every index into these sizes, in row-major order."""
    if math.prod(sizes) > limits.ND_ELEMENTS:
        raise limits.exceeded("the size of this vector", limits.ND_ELEMENTS)
    return list(product(*map(range, sizes)))


def row_indices(type: Type) -> list[Index]:
    return indices(sizes_of(type)[:-1])


def row_at(rewriter: Rewriter, value: Value, index: Index) -> Expr:
    """One row of an n-D vector. Any other value stands for each row."""
    whole = Expr(rewriter, value)
    return whole.field(*index) if isinstance(value.type, NdVectorType) else whole


def rows_of(rewriter: Rewriter, value: Value) -> list[Expr]:
    return [row_at(rewriter, value, index) for index in row_indices(value.type)]


def from_rows(rewriter: Rewriter, type: Type, rows: Sequence[Expr]) -> Value:
    if not isinstance(type, NdVectorType):
        return rows[0].value
    whole = poison(rewriter, type)
    for index, row in zip(row_indices(type), rows, strict=True):
        whole = whole.with_field(index, row)
    return whole.value


def rearranged(rewriter: Rewriter, type: Type, pick: Callable[[Index], Pick]) -> Value:
    """A vector of `type`, whose element at each index is the one of another vector that `pick` names."""

    @cache
    def source_row(value: Value, index: Index) -> Expr:
        return row_at(rewriter, value, index)

    row = cast("VectorType", rewriter.type(row_type(type)))
    length = lane_count(VectorType(row.length, row.element))
    picks = [pick(index) for index in indices(sizes_of(type))]
    lanes = [each and (source_row(each[0], each[1][:-1]), sum(each[1][-1:])) for each in picks]
    rows = [_row_of(rewriter, row, lanes[start : start + length]) for start in range(0, len(lanes), length)]
    return from_rows(rewriter, type, rows)


def _row_of(rewriter: Rewriter, type: VectorType, lanes: Sequence[tuple[Expr, int] | None]) -> Expr:
    sources = list(dict.fromkeys(each[0] for each in lanes if each))
    if sources and sources[0].type is type and all(each == (sources[0], at) for at, each in enumerate(lanes)):
        return sources[0]
    source_types = [cast("VectorType", each.type) for each in sources]
    if any(each.scalable for each in (type, *source_types)):
        raise Problem("it cannot move the lanes of a scalable vector", code="unsupported")
    if len(sources) <= 2 and len(set(source_types)) == 1:
        length = source_types[0].length
        mask = [sources.index(each[0]) * length + each[1] if each else -1 for each in lanes]
        return sources[0].shuffle(mask, sources[-1])
    row = poison(rewriter, type)
    for place, each in enumerate(lanes):
        row = row.with_lane(place, each[0].lane(each[1])) if each else row
    return row


def needs_rows(op: Op) -> bool:
    """Whether it is an elementwise op on n-D vectors."""
    types = op.shared.result_types
    return bool(types) and isinstance(types[0], NdVectorType) and cast("ConvertedOp", op).is_elementwise


def convert_by_rows(op: Op, rewriter: Rewriter) -> list[Value]:
    """Convert an elementwise op as the same op on each row."""
    old = op.shared
    operand_types, result_types = (
        tuple(map(row_type, each)) for each in (old.operand_types, old.result_types)
    )
    shape = Shape(old.definition, old.properties, old.attributes, operand_types, result_types, old.spans)
    wholes = [poison(rewriter, type) for type in old.result_types]
    for index in row_indices(old.result_types[0]):
        operands = [
            rewriter.typed(row_at(rewriter, value, index).value, type)
            for value, type in zip(op.operands, operand_types, strict=True)
        ]
        rows = rewriter.revisit(shape, operands)
        wholes = [
            whole.with_field(index, Expr(rewriter, row)) for whole, row in zip(wholes, rows, strict=True)
        ]
    return [whole.value for whole in wholes]
