"""The hardware's approximate functions, the median of three, and dot products within one lane."""

from __future__ import annotations

from translator.dialects.rocdl.base import (
    FP8_PAIRS,
    FUNCTIONAL,
    table,
    vector,
)
from translator.dialects.rocdl.chips import GFX9
from translator.dialects.rocdl.immediates import (
    OPTIONAL_SWITCH,
)
from translator.dialects.rocdl.variants import HasVariants
from translator.ir.types import BF16, F16, F32, F64, I16, I32, Type
from translator.ir.typesets import FLOAT, FLOATS
from translator.opdef.fields import operand, result
from translator.targets import AMD, Needs, feature


class FloatOp(HasVariants):
    role = "its operand"


TO_F32: dict[Type, Needs] = {F16: feature("16-bit-insts"), BF16: feature("bf16-trans-insts"), F32: AMD}
TO_F64 = TO_F32 | {F64: AMD}
SAME = result(FLOAT, same_as="src")

function = table(FloatOp, args="src", syntax="{src} {src.type} {attrs} -> {res.type}", overloads="res")
function("sin", [FLOAT], SAME, "Approximate sine of an angle in whole turns.", variants=TO_F32)
function("cos", [FLOAT], SAME, "Approximate cosine of an angle in whole turns.", variants=TO_F32)
function("exp2", [FLOAT], SAME, "Approximate power of two.", variants=TO_F32)
function("log", [FLOAT], SAME, "Approximate logarithm to the base two.", variants=TO_F32)
function("rcp", [FLOAT], SAME, "Approximate reciprocal.", variants=TO_F64)
function("sqrt", [FLOAT], SAME, "Approximate square root.", variants=TO_F64)
function("rsq", [FLOAT], SAME, "Approximate reciprocal of the square root.", variants=TO_F64)
function(
    "tanh", [FLOAT], SAME, "Approximate hyperbolic tangent.", variants=TO_F32, needs=feature("tanh-insts")
)
# llvm.amdgcn.exp is no exponential: it exports a shader's results.
function("exp", [FLOAT], SAME, "Power of e.", variants=dict.fromkeys(TO_F32, AMD), intrinsic="llvm.exp")

table(FloatOp, args="a b c", syntax="{operands} {attrs} : {res.type}", overloads="res")(
    "fmed3",
    [operand(FLOATS, same_as="res")] * 3,
    FLOATS,
    "The median of three floats.",
    variants={F16: GFX9, F32: AMD},
)

dot = table(args="a b c", syntax=FUNCTIONAL)
clamped = table(args="a b c clamp", syntax=FUNCTIONAL)
mixed_signs = table(args="sign_a a sign_b b c clamp", syntax=FUNCTIONAL, needs=feature("dot8-insts"))

# RDNA 3 and later have no signed forms of their own, and get them from the ones with mixed signs.
SIGNED = feature("dot1-insts") | feature("dot8-insts")
for mnemonic, factor, total, needs, elements in (
    ("fdot2", vector(2, F16), F32, feature("dot10-insts"), "two f16"),
    ("fdot2.f32.bf16", vector(2, BF16), F32, feature("dot12-insts"), "two bf16"),
    ("sdot2", vector(2, I16), I32, feature("dot2-insts"), "two signed i16"),
    ("udot2", vector(2, I16), I32, feature("dot2-insts"), "two unsigned i16"),
    ("sdot4", I32, I32, SIGNED, "four signed bytes"),
    ("udot4", I32, I32, feature("dot7-insts"), "four unsigned bytes"),
    ("sdot8", I32, I32, SIGNED, "eight signed nibbles"),
    ("udot8", I32, I32, feature("dot7-insts"), "eight unsigned nibbles"),
):
    doc = f"Add the dot product of {elements} to an {total}."
    clamped(mnemonic, (factor, factor, total, OPTIONAL_SWITCH), total, doc, needs=needs)

for half in (F16, BF16):
    pair, doc = vector(2, half), f"Add the dot product of two {half} to a value of that type."
    dot(f"fdot2.{half}.{half}", (pair, pair, half), half, doc, needs=feature("dot9-insts"))

for a, b in FP8_PAIRS:
    doc = f"Add the dot product of four {a} and four {b} to an f32."
    dot(f"dot4.f32.{a}.{b}", (I32, I32, F32), F32, doc, needs=feature("dot11-insts"))

MIXED = (OPTIONAL_SWITCH, I32, OPTIONAL_SWITCH, I32, I32, OPTIONAL_SWITCH)
mixed_signs("sudot4", MIXED, I32, "Add the dot product of four bytes, signed or not, to an i32.")
mixed_signs("sudot8", MIXED, I32, "Add the dot product of eight nibbles, signed or not, to an i32.")
