"""Arithmetic with a rounding mode other than LLVM's own.

The result is computed in f64, in such a way that rounding it once more gives what rounding the exact one would.
"""

from __future__ import annotations

from functools import partial

from translator.convert.expressions import Expr, lane_by_lane
from translator.dialects.arith.flags import RoundingMode
from translator.dialects.arith.narrow_bits import bits_of
from translator.dialects.arith.rounding import rounded
from translator.ir.types import BF16, F32, F64, Type
from translator.support.problems import Problem

_PTX_MODES = {RoundingMode.DOWNWARD: "rm", RoundingMode.UPWARD: "rp", RoundingMode.TOWARD_ZERO: "rz"}


def _sum_rounded_to_odd(lhs: Expr, rhs: Expr) -> Expr:
    """An inexact sum gets an odd last bit, so that it is neither a value nor a tie of a narrower format."""
    total = lhs + rhs
    from_rhs = total - lhs
    error = (lhs - (total - from_rhs)) + (rhs - from_rhs)
    bits = bits_of(total)
    truncated = (bits ^ bits_of(error)).compare("slt", 0).select(bits - 1, bits)
    return error.compare("one", 0).select(truncated | 1, bits).bitcast(total.type)


def _single_rounded_to_odd(doubles: Expr) -> Expr:
    nearest = doubles.cast("fptrunc", F32)
    back, bits = nearest.cast("fpext", F64), bits_of(nearest)
    truncated = back.apply("intr.fabs").compare("ogt", doubles.apply("intr.fabs")).select(bits - 1, bits)
    return back.compare("one", doubles).select(truncated | 1, bits).bitcast(nearest.type)


def _in_double(operation: str, operands: list[Expr], mode: RoundingMode) -> Expr:
    """A product is exact there, and a quotient too near to the exact one for any f32 or tie to lie between."""
    lhs, rhs, *addend = (each.cast("fpext", F64) for each in operands)
    if operation in ("mulf", "divf"):
        return lhs * rhs if operation == "mulf" else lhs.apply("fdiv", rhs)
    if operation != "addf":
        lhs, rhs = (lhs * rhs, addend[0]) if operation == "fma" else (lhs, rhs.apply("fneg"))
    if mode is RoundingMode.DOWNWARD:  # terms that cancel give -0 in this mode alone
        return _sum_rounded_to_odd(lhs.apply("fneg"), rhs.apply("fneg")).apply("fneg")
    return _sum_rounded_to_odd(lhs, rhs)


def _in_ptx(operation: str, mode: RoundingMode, *scalars: Expr) -> Expr:
    rewriter, values = scalars[0].rewriter, [each.value for each in scalars]
    return Expr(rewriter, rewriter.op(f"nvvm.{operation}", *values, rounding=_PTX_MODES[mode]))


def directed(operation: str, operands: list[Expr], type: Type, mode: RoundingMode) -> Expr:
    """`addf`, `subf`, `mulf`, `divf` or `fma`, as a scalar or vector of `type`."""
    if operands[0].rewriter.vendor == "nvidia" and type in (F32, F64) and mode in _PTX_MODES:
        return lane_by_lane(partial(_in_ptx, operation, mode), *operands)
    if type.bits > F32.bits:
        hint = "f32 and narrower floats take every mode, and f64 on NVIDIA all but to_nearest_away"
        raise Problem(f"{type} cannot be rounded {mode} here", code="unsupported", hint=hint, at=str(mode))
    doubles = _in_double(operation, operands, mode)
    # On the host, LLVM rounds f64 to bf16 with a function that few runtimes have.
    return rounded(_single_rounded_to_odd(doubles) if type is BF16 else doubles, type, mode)
