"""Takes a float of any type to one that LLVM computes with, and back."""

from __future__ import annotations

from collections.abc import Callable

from translator.convert.expressions import Expr, lane_by_lane
from translator.convert.rewriter import Rewriter
from translator.convert.types import is_narrow_float
from translator.dialects.arith import narrow_bits
from translator.dialects.arith.flags import FastMath, RoundingMode
from translator.dialects.arith.narrow_chips import decode_on_chip, encode_on_chip
from translator.ir.operation import Value
from translator.ir.types import BF16, F32, FloatType, Type, VectorType
from translator.support.problems import Problem

_QUAD = FloatType("f128")


def _unless_one_lane(convert: Callable[[Expr], Expr], operand: Expr) -> Expr:
    """A vector of one lane is converted as a scalar: on such code, LLVM's AMD code generator may never finish."""
    is_one_lane = operand.type is VectorType(1, operand.type.scalar)
    return lane_by_lane(convert, operand) if is_one_lane else convert(operand)


def computable(rewriter: Rewriter, value: Value) -> Expr:
    """The value, as f32 if it is a narrow float. That is exact."""
    expression, type = Expr(rewriter, value), value.type.scalar
    if not isinstance(type, FloatType) or not is_narrow_float(type):
        return expression
    return _unless_one_lane(
        lambda codes: decode_on_chip(codes, type) or narrow_bits.decode(codes, type.format), expression
    )


def may_round_twice(rewriter: Rewriter, type: Type, native_since: int) -> bool:
    """Whether LLVM computes this result in f32 and then rounds it again. From some `sm` on, NVIDIA does not."""
    chip = rewriter.target.chip if rewriter.target else None
    return type is BF16 and chip is not None and not (chip.vendor == "nvidia" and chip.sm >= native_since)


def rounded(
    floats: Expr, type: Type, mode: RoundingMode | None = None, fastmath: FastMath = FastMath.NONE
) -> Expr:
    """The floats as `type`, rounded once. A narrow float is given as its bits."""
    assert isinstance(type, FloatType)
    mode = mode or RoundingMode.TO_NEAREST_EVEN
    if floats.type.scalar is type:
        return floats
    if floats.type.scalar.bits < 32 and type.bits <= 16:
        floats = floats.cast("fpext", F32)
    source = floats.type.scalar
    if type.bits > source.bits:
        return floats.cast("fpext", type)
    if not is_narrow_float(type) and mode is RoundingMode.TO_NEAREST_EVEN:
        return floats.cast("fptrunc", type)
    # LLVM's constrained fptrunc will not do for the other modes: it only assumes that the mode has been set.
    if type.format.stores_one:
        raise Problem(f"rounding {mode} to {type} is not supported", code="unsupported")
    if source is F32 and is_narrow_float(type) and (codes := encode_on_chip(floats, type, mode, fastmath)):
        return codes
    if source.bits > 64:  # x87's format stores its leading one, which the integer code does not expect
        floats = floats.cast("fpext", _QUAD)
    codes = _unless_one_lane(lambda each: narrow_bits.encode(each, type.format, mode), floats)
    return codes.cast("bitcast", floats.rewriter.type(type))
