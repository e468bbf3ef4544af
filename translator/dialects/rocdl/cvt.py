"""Conversions to and from 8-, 6- and 4-bit floats, most with a scale that is a power of two.

A name lists the destination before the source. `fp8` is E4M3, `bf8` E5M2, `fp6` E2M3, `bf6` E3M2 and `fp4` E2M1.
"""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.rocdl.base import SWITCH, Limited, RocdlOp, registers, table, vector
from translator.dialects.rocdl.chips import GFX1250
from translator.dialects.rocdl.results import HasLooseResult, LooseResult
from translator.dialects.table import Imm, Table
from translator.ir.problems import Problem
from translator.ir.types import BF16, F16, F32, I16, I32, Type
from translator.lowering.builder import Builder
from translator.targets import feature

WIDE: tuple[Type, ...] = (F16, BF16, F32)
FP8, FP6 = ("fp8", "bf8"), ("fp6", "bf6")
BYTE = Imm(I32, range(4))
SIGN_AND_FRACTION, LEAST_SCALE = 0x807FFFFF, 0x00400000  # the least, 2^-127, is a subnormal f32


class ScaledConversion(RocdlOp):
    def verify_constants(self, ir: Builder) -> Iterator[Problem]:
        scale = self.operands[-1]
        bits = ir.integer(scale) if ir.target else None
        if bits and bits & SIGN_AND_FRACTION and bits != LEAST_SCALE and not F32.format.is_nan(bits):
            given, used = F32.format.decode(bits), 2.0 ** ((bits >> 23 & 0xFF) - 127)
            yield Problem(
                f"the scale {given:.9g} is no power of two, and the hardware reads only its exponent",
                code="forbidden-operand",
                hint=f"it acts as {used:.9g}: apply the rest of the factor with a multiplication",
                level="chip-warning",
                at=scale.name,
            )


def conversions(args: str, form: str, base: type[RocdlOp] = ScaledConversion) -> Table:
    return table(base, args=args, syntax=f"{{attrs}} {form} : {{res.type}}")


def packed(count: int, narrow: str) -> Type:
    return registers(count * int(narrow[-1]))


# With no scale.
conversions("srcA srcB", "{srcA}, {srcB}", HasLooseResult)(
    "cvt.pkrtz", (F32, F32), LooseResult(vector(2, F16)), "Two f32 to f16, rounded towards zero."
)

from_byte = conversions("srcA byteSel", "{srcA}[{byteSel}]", HasLooseResult)
from_word = conversions("src wordSel", "{src}[{wordSel}]", HasLooseResult)
to_word = conversions("srcA srcB old wordSel", "{srcA}, {srcB} -> {old}[{wordSel}]", HasLooseResult)
to_byte = conversions("srcA srcB old byteSel", "{srcA}, {srcB} -> {old}[{byteSel}]", HasLooseResult)
ANY_BYTE, needs = Limited(I32, range(4)), feature("fp8-conversion-insts")
for narrow in FP8:
    from_byte(f"cvt.f32.{narrow}", (I32, ANY_BYTE), LooseResult(F32), f"One {narrow} to f32.", needs=needs)
    from_word(
        f"cvt.pk.f32.{narrow}",
        (I32, SWITCH),
        LooseResult(vector(2, F32)),
        f"Two {narrow} to f32.",
        needs=needs,
    )
    to_word(
        f"cvt.pk.{narrow}.f32",
        (F32, F32, I32, SWITCH),
        LooseResult(I32),
        f"Two f32 to {narrow}.",
        needs=needs,
    )
    doc = f"One f32 to {narrow}, rounded at random."
    to_byte(f"cvt.sr.{narrow}.f32", (F32, I32, I32, ANY_BYTE), LooseResult(I32), doc, needs=needs)

# One or two values, in a chosen part of a register. Widening multiplies by the scale, and narrowing divides.
from_byte = conversions("src scale srcSelIndex", "{src}[{srcSelIndex}], {scale}")
from_word = conversions("src scale srcLoHiSel", "{src}[{srcLoHiSel}], {scale}")
byte_to_word = conversions(
    "oldVdst src scale srcSelIndex dstLoHiSel", "{src}[{srcSelIndex}], {scale} -> {oldVdst}[{dstLoHiSel}]"
)


def into(selector: str, sources: str) -> Table:
    listed = ", ".join(f"{{{name}}}" for name in sources.split())
    return conversions(f"oldVdst {sources} {selector}", f"{listed} -> {{oldVdst}}[{{{selector}}}]")


WORDS, HALVES = vector(2, I16), vector(2, F16)
for narrow in FP8:
    needs = feature(f"{narrow}-cvt-scale-insts")
    from_byte(
        f"cvt.scalef32.f32.{narrow}", (I32, F32, BYTE), F32, f"One {narrow} to f32, scaled.", needs=needs
    )
    doc = f"One {narrow} to f16, scaled."
    byte_to_word(f"cvt.scalef32.f16.{narrow}", (HALVES, I32, F32, BYTE, SWITCH), HALVES, doc, needs=needs)
    for wide in WIDE:
        doc = f"Two {narrow} to {wide}, scaled."
        from_word(f"cvt.scalef32.pk.{wide}.{narrow}", (I32, F32, SWITCH), vector(2, wide), doc, needs=needs)
        names, pair = ("src0 src1", [wide, wide]) if wide is F32 else ("src0", [vector(2, wide)])
        doc = f"Two {wide} to {narrow}, scaled."
        into("dstLoHiSel", f"{names} scale")(
            f"cvt.scalef32.pk.{narrow}.{wide}", (WORDS, *pair, F32, SWITCH), WORDS, doc, needs=needs
        )
        doc = f"One {wide} to {narrow}, scaled and rounded at random."
        into("dstSelIndex", "src0 seed scale")(
            f"cvt.scalef32.sr.{narrow}.{wide}", (I32, wide, I32, F32, BYTE), I32, doc, needs=needs
        )

needs = feature("fp4-cvt-scale-insts")
for wide in WIDE:
    doc = f"Two fp4 to {wide}, scaled."
    from_byte(f"cvt.scalef32.pk.{wide}.fp4", (I32, F32, BYTE), vector(2, wide), doc, needs=needs)
    names, pair = ("src0 src1", [wide, wide]) if wide is F32 else ("src", [vector(2, wide)])
    into("dstSelIndex", f"{names} scale")(
        f"cvt.scalef32.pk.fp4.{wide}",
        (I32, *pair, F32, BYTE),
        I32,
        f"Two {wide} to fp4, scaled.",
        needs=needs,
    )
    doc = f"Two {wide} to fp4, scaled and rounded at random."
    into("dstSelIndex", "src seed scale")(
        f"cvt.scalef32.sr.pk.fp4.{wide}", (I32, vector(2, wide), I32, F32, BYTE), I32, doc, needs=needs
    )

# Whole registers at once.
whole = conversions("src scale", "{src}, {scale}")
at_random = conversions("src seed scale", "{src}, {seed}, {scale}")
two_vectors = conversions("src0 src1 scale", "{src0}, {src1}, {scale}")
by_exponents = conversions("src scale scaleSel", "{src}, {scale}[{scaleSel}]", RocdlOp)

needs, FROM_16_BITS = feature("fp6bf6-cvt-scale-insts"), feature("f16bf16-to-fp6bf6-cvt-scale-insts")
for narrow in FP6:
    few = packed(32, narrow)
    doc = f"Two vectors of 16 f32 to {narrow}, interleaved and scaled."
    two_vectors(f"cvt.scalef32.2xpk16.{narrow}.f32", (*[vector(16, F32)] * 2, F32), few, doc, needs=needs)
    for wide in WIDE:
        many = vector(32, wide)
        doc = f"32 {narrow} to {wide}, scaled."
        whole(f"cvt.scalef32.pk32.{wide}.{narrow}", (few, F32), many, doc, needs=needs)
        doc = f"32 {wide} to {narrow}, scaled and rounded at random."
        at_random(f"cvt.scalef32.sr.pk32.{narrow}.{wide}", (many, I32, F32), few, doc, needs=needs)
        if wide is not F32:
            doc = f"32 {wide} to {narrow}, scaled."
            whole(f"cvt.scalef32.pk32.{narrow}.{wide}", (many, F32), few, doc, needs=FROM_16_BITS)

SCALE_CHOICE = Imm(I32, range(16))
for narrow in (*FP8, *FP6, "fp4"):
    count = 16 if narrow in FP6 else 8
    for wide in WIDE:
        few, many = packed(count, narrow), vector(count, wide)
        doc = f"{count} {narrow} to {wide}, scaled by an E8M0 byte that a selector picks."
        by_exponents(
            f"cvt.scale.pk{count}.{wide}.{narrow}", (few, I32, SCALE_CHOICE), many, doc, needs=GFX1250
        )
        doc = f"{count} {wide} to {narrow}, scaled"
        whole(f"cvt.scalef32.pk{count}.{narrow}.{wide}", (many, F32), few, f"{doc}.", needs=GFX1250)
        doc += " and rounded at random."
        at_random(f"cvt.scalef32.sr.pk{count}.{narrow}.{wide}", (many, I32, F32), few, doc, needs=GFX1250)
