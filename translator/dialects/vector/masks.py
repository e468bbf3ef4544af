"""Masks of the elements that lie before given bounds."""

from __future__ import annotations

from collections.abc import Iterator

from translator.convert.expressions import Expr, constant, lane_count, splat
from translator.convert.op import ConvertedOp, check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.rows import from_rows, row_indices, row_type
from translator.convert.types import MASK
from translator.dialects.higher import vector
from translator.dialects.vector.arithmetic import lane_numbers
from translator.dialects.vector.lanes import vector_type
from translator.ir.operation import Value
from translator.ir.types import I32, INDEX, Type
from translator.opdef import fields
from translator.opdef.kinds import INT64_ARRAY
from translator.support.problems import Problem, counted


def lanes_below(bound: Expr, type: Type) -> Expr:
    """A 1-D mask of the lanes whose number is less than a signed index."""
    # Lanes of 32 bits are half the work, and no vector is so long that a bound cut to that range differs.
    bound = bound.apply("intr.smin", (1 << 31) - 1).apply("intr.smax", 0)
    numbers = lane_numbers(bound.rewriter, type.with_scalar(I32))
    return numbers.compare("slt", splat(bound.resize(I32), numbers.type))


@vector.op("create_mask")
class CreateMask(ConvertedOp):
    """A mask of the elements whose index in each dimension is less than a signed bound."""

    syntax = "{mask_dim_sizes} {attrs} : {result.type}"
    mask_dim_sizes, result = fields.variadic_operand(INDEX), fields.result(MASK)

    def verify(self) -> Iterator[Problem]:
        bounds = [INDEX] * (len(vector_type(self.result).sizes) or 1)
        return check_passed(self.operands, bounds, f"for {self.result.type} it takes")

    def convert(self, rewriter: Rewriter) -> Value:
        type, (*bounds, last) = self.result.type, (Expr(rewriter, each) for each in self.operands)
        inside, rows = lanes_below(last, row_type(type)), []
        for index in row_indices(type):
            row = inside
            for place, bound in zip(index, bounds, strict=True):
                row = bound.compare("sgt", place).select(row, False)
            rows.append(row)
        return from_rows(rewriter, type, rows)


@vector.op("constant_mask")
class ConstantMask(ConvertedOp):
    """A mask of the first so many elements of each dimension."""

    syntax = "{mask_dim_sizes} {attrs} : {result.type}"
    mask_dim_sizes = fields.attr("mask_dim_sizes", INT64_ARRAY)
    result = fields.result(MASK)

    def verify(self) -> Iterator[Problem]:
        type, bounds = vector_type(self.result), self.mask_dim_sizes
        sizes = type.sizes or (1,)
        if len(bounds) != len(sizes):
            yield Problem(f"for {type} it takes {counted(len(sizes), 'size')}", code="out-of-range")
        elif not all(0 <= bound <= size for bound, size in zip(bounds, sizes, strict=True)):
            yield Problem(f"each size must be from 0 to that of {type}", code="out-of-range")
        elif type.scalable and bounds[-1] not in (0, sizes[-1]):
            yield Problem(f"the size of a scalable dimension must be 0 or {sizes[-1]}", code="out-of-range")

    def convert(self, rewriter: Rewriter) -> Value:
        type, (*bounds, last) = vector_type(self.result), self.mask_dim_sizes
        row = row_type(type)
        is_uniform = last in (0, (type.sizes or (1,))[-1])
        inside = bool(last) if is_uniform else [lane < last for lane in range(lane_count(row))]
        rows = [
            constant(rewriter, all(map(int.__lt__, index, bounds)) and inside, row)
            for index in row_indices(type)
        ]
        return from_rows(rewriter, type, rows)
