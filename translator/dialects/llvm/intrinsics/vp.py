"""Vector-predicated intrinsics: each works on the lanes that a mask picks, up to an explicit length."""

from __future__ import annotations

from collections.abc import Sequence

from translator.dialects.llvm.intrinsics.base import (
    FLOAT_VECTOR,
    INTEGER_VECTOR,
    MASK,
    POINTER_VECTOR,
    Fields,
    Lanewise,
    table,
)
from translator.dialects.llvm.intrinsics.vector import INTEGER_REDUCTIONS
from translator.ir.types import I32, Type
from translator.ir.typesets import FLOAT, INTEGER, POINTER, VECTOR
from translator.opdef.fields import operand

_INTS, _FLOATS = operand(INTEGER_VECTOR, same_as="res"), operand(FLOAT_VECTOR, same_as="res")
_ACTIVE = (MASK, I32)

binary = table("lhs rhs mask length", (), "res", Lanewise)
for name in ("add", "sub", "mul", "sdiv", "udiv", "srem", "urem", "shl", "ashr", "lshr", "and", "or", "xor"):
    binary(f"intr.vp.{name}", [_INTS, _INTS, *_ACTIVE], INTEGER_VECTOR, f"llvm.{name} on the active lanes.")
for name in ("smax", "smin", "umax", "umin"):
    doc = f"llvm.intr.{name} on the active lanes."
    binary(f"intr.vp.{name}", [_INTS, _INTS, *_ACTIVE], INTEGER_VECTOR, doc)
for name in ("fadd", "fsub", "fmul", "fdiv", "frem"):
    binary(f"intr.vp.{name}", [_FLOATS, _FLOATS, *_ACTIVE], FLOAT_VECTOR, f"llvm.{name} on the active lanes.")

table("value mask length", (), "res", Lanewise)(
    "intr.vp.fneg", [_FLOATS, *_ACTIVE], FLOAT_VECTOR, "llvm.fneg on the active lanes."
)
ternary = table("a b c mask length", (), "res", Lanewise)
for name in ("fma", "fmuladd"):
    doc = f"llvm.intr.{name} on the active lanes."
    ternary(f"intr.vp.{name}", [_FLOATS, _FLOATS, _FLOATS, *_ACTIVE], FLOAT_VECTOR, doc)

cast = table("value mask length", (), "res value", Lanewise)
for names, source, target in (
    ("trunc zext sext", INTEGER_VECTOR, INTEGER_VECTOR),
    ("fptrunc fpext", FLOAT_VECTOR, FLOAT_VECTOR),
    ("fptosi fptoui", FLOAT_VECTOR, INTEGER_VECTOR),
    ("sitofp uitofp", INTEGER_VECTOR, FLOAT_VECTOR),
    ("ptrtoint", POINTER_VECTOR, INTEGER_VECTOR),
    ("inttoptr", INTEGER_VECTOR, POINTER_VECTOR),
):
    for name in names.split():
        cast(f"intr.vp.{name}", [source, *_ACTIVE], target, f"llvm.{name} on the active lanes.")


class Reduction(Lanewise):
    @classmethod
    def implied_result(cls, operands: Sequence[Type]) -> Type:
        return operands[1].scalar


_FLOAT_REDUCTIONS = {
    "fadd": "sum",
    "fmul": "product",
    "fmax": "maximum",
    "fmin": "minimum",
    "fmaximum": "maximum, or else any NaN,",
    "fminimum": "minimum, or else any NaN,",
}
reduction = table("start vector mask length", (), "vector", Reduction)
for scalar, vector, outcomes in (
    (INTEGER, INTEGER_VECTOR, INTEGER_REDUCTIONS),
    (FLOAT, FLOAT_VECTOR, _FLOAT_REDUCTIONS),
):
    for name, outcome in outcomes.items():
        doc = f"The {outcome} of a start value and the active lanes."
        reduction(f"intr.vp.reduce.{name}", [operand(scalar, same_as="res"), vector, *_ACTIVE], scalar, doc)

choice = table("condition if_true if_false length", (), "res", Lanewise)
_CHOICE: Fields = [MASK, operand(VECTOR, same_as="res"), operand(VECTOR, same_as="res"), I32]
choice("intr.vp.select", _CHOICE, VECTOR, "Choose lane by lane; lanes past the length are poison.")
choice("intr.vp.merge", _CHOICE, VECTOR, "Choose lane by lane; lanes past the length come from `if_false`.")

table("address mask length", (), "res address", Lanewise)(
    "intr.vp.load", [POINTER, *_ACTIVE], VECTOR, "Load the active lanes."
)
table("value address mask length", (), "value address", Lanewise)(
    "intr.vp.store", [VECTOR, POINTER, *_ACTIVE], None, "Store the active lanes."
)
table("address stride mask length", (), "res address stride", Lanewise)(
    "intr.experimental.vp.strided.load",
    [POINTER, INTEGER, *_ACTIVE],
    VECTOR,
    "Load the active lanes, `stride` bytes apart.",
)
table("value address stride mask length", (), "value address stride", Lanewise)(
    "intr.experimental.vp.strided.store",
    [VECTOR, POINTER, INTEGER, *_ACTIVE],
    None,
    "Store the active lanes, `stride` bytes apart.",
)
