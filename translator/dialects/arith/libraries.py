"""Which functions of floats are calls of a library: libdevice, ocml, or on the host the C library."""

from __future__ import annotations

from functools import partial

from translator.convert.expressions import Expr, lane_by_lane
from translator.ir.types import BF16, F16, F32, F64, I32, Type
from translator.support.problems import Problem
from translator.targets.maths import FUNCTIONS, library_name

# These follow MLIR's conversions, which leave a function to LLVM's intrinsic in the other cases.
_OCML = {name for name, row in FUNCTIONS.items() if not row.exact} | {"ceil", "floor", "fmod"}
_LIBDEVICE = FUNCTIONS.keys() - {"trunc"}
# For f32, LLVM's intrinsics for these are exact enough, and quicker than the library.
_NATIVE_ON_AMD = frozenset({"exp", "log"})


def library_call(function: str, operands: list[Expr], *, may_approximate: bool = False) -> Expr | None:
    """The device library's version of a function, named as in C, if the chip uses one for this type."""
    vendor, type = operands[0].rewriter.vendor, operands[0].type.scalar
    if type not in (F16, BF16, F32, F64):
        return None
    if vendor == "amd" and function in _OCML and not (function in _NATIVE_ON_AMD and type in (BF16, F32)):
        computed = F32 if type is BF16 else type
        return call_by_lane(library_name(vendor, function, computed.bits), computed, operands)
    # An fma of halves would be rounded twice by way of f32.
    if vendor == "nvidia" and function in _LIBDEVICE and (function != "fma" or type.bits > 16):
        computed = F64 if type is F64 else F32
        name = library_name(vendor, function, computed.bits, approximate=may_approximate)
        return call_by_lane(name, computed, operands)
    return None


def c_library_call(function: str, operands: list[Expr]) -> Expr:
    """For a function that LLVM has no intrinsic for."""
    type = operands[0].type.scalar
    if type.bits > 64 or operands[0].rewriter.vendor in ("nvidia", "amd"):
        raise Problem(f"no library has {function} for {type}", code="unsupported", hint="compute it in f64")
    return (
        call_by_lane(function, F64, operands) if type is F64 else call_by_lane(f"{function}f", F32, operands)
    )


def call_by_lane(name: str, computed: Type, operands: list[Expr]) -> Expr:
    """Call a function of `computed` floats on each lane. Narrower ones are extended, and the result rounded."""
    return lane_by_lane(partial(_call, name, computed), *operands)


def _call(name: str, computed: Type, *operands: Expr) -> Expr:
    rewriter = operands[0].rewriter
    arguments = [each.cast("fpext", computed) if each.is_float else each.resize(I32) for each in operands]
    result = Expr(rewriter, rewriter.call(name, *[each.value for each in arguments], returns=computed))
    return result.cast("fptrunc", operands[0].type)
