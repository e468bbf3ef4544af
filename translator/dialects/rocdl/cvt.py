"""Conversions to and from 8-, 6- and 4-bit floats, most with a scale that is a power of two.

A name lists the destination before the source. `fp8` is E4M3, `bf8` E5M2, `fp6` E2M3, `bf6` E3M2 and `fp4` E2M1.
"""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.rocdl.base import RocdlOp, registers, table, vector
from translator.dialects.rocdl.chips import GFX125X, GFX1250
from translator.dialects.rocdl.immediates import (
    limited,
    switch,
)
from translator.dialects.rocdl.results import HasLooseResult, LooseResult
from translator.ir.types import BF16, F16, F32, I16, I32, Type
from translator.lowering.emitter import Emitter
from translator.lowering.table import Imm, Table
from translator.support.problems import Problem
from translator.targets import feature

WIDE: tuple[Type, ...] = (F16, BF16, F32)
FP8, FP6 = ("fp8", "bf8"), ("fp6", "bf6")
# Each picks the byte, or says whether it is the high half, of the register that is read or written.
SRC_BYTE, DST_BYTE = (Imm(I32, range(4), key=key) for key in ("srcSelIndex", "dstSelIndex"))
SRC_HIGH, DST_HIGH = switch("srcLoHiSel"), switch("dstLoHiSel")
SIGN_AND_FRACTION, LEAST_SCALE = 0x807FFFFF, 0x00400000  # the least, 2^-127, is a subnormal f32


class ScaledConversion(RocdlOp):
    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        scale = self.operands[-1]
        bits = ir.integer(scale) if ir.target else None
        if bits is None or bits == LEAST_SCALE or F32.format.is_nan(bits):
            return
        if bits & SIGN_AND_FRACTION or not bits:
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


def into(selector: str, sources: str) -> Table:
    listed = ", ".join(f"{{{name}}}" for name in sources.split())
    return conversions(f"old {sources} {selector}", f"{listed} -> {{old}}[{{{selector}}}]")


def unscaled(args: str, form: str) -> Table:
    needs = feature("fp8-conversion-insts")
    return table(HasLooseResult, args=args, syntax=f"{{attrs}} {form} : {{res.type}}", needs=needs)


# With no scale.
conversions("src0 src1", "{src0}, {src1}", HasLooseResult)(
    "cvt.pkrtz", (F32, F32), LooseResult(vector(2, F16)), "Two f32 to f16, rounded towards zero."
)

from_byte = unscaled("src src_byte", "{src}[{src_byte}]")
from_word = unscaled("src src_high", "{src}[{src_high}]")
to_word = unscaled("src0 src1 old dst_high", "{src0}, {src1} -> {old}[{dst_high}]")
to_byte = unscaled("src seed old dst_byte", "{src}, {seed} -> {old}[{dst_byte}]")
BYTE, HIGH = limited(range(4), key="byteSel"), switch("wordSel")
for narrow in FP8:
    from_byte(f"cvt.f32.{narrow}", (I32, BYTE), LooseResult(F32), f"One {narrow} to f32.")
    from_word(f"cvt.pk.f32.{narrow}", (I32, HIGH), LooseResult(vector(2, F32)), f"Two {narrow} to f32.")
    to_word(f"cvt.pk.{narrow}.f32", (F32, F32, I32, HIGH), LooseResult(I32), f"Two f32 to {narrow}.")
    doc = f"One f32 to {narrow}, rounded at random."
    to_byte(f"cvt.sr.{narrow}.f32", (F32, I32, I32, BYTE), LooseResult(I32), doc)

# One or two values, in a chosen part of a register. Widening multiplies by the scale, and narrowing divides.
from_byte = conversions("src scale src_byte", "{src}[{src_byte}], {scale}")
from_word = conversions("src scale src_high", "{src}[{src_high}], {scale}")
byte_to_word = conversions(
    "old src scale src_byte dst_high", "{src}[{src_byte}], {scale} -> {old}[{dst_high}]"
)

WORDS, HALVES = vector(2, I16), vector(2, F16)
for narrow in FP8:
    needs = feature(f"{narrow}-cvt-scale-insts")
    from_byte(
        f"cvt.scalef32.f32.{narrow}", (I32, F32, SRC_BYTE), F32, f"One {narrow} to f32, scaled.", needs=needs
    )
    doc = f"One {narrow} to f16, scaled."
    byte_to_word(
        f"cvt.scalef32.f16.{narrow}", (HALVES, I32, F32, SRC_BYTE, DST_HIGH), HALVES, doc, needs=needs
    )
    for wide in WIDE:
        doc = f"Two {narrow} to {wide}, scaled."
        from_word(f"cvt.scalef32.pk.{wide}.{narrow}", (I32, F32, SRC_HIGH), vector(2, wide), doc, needs=needs)
        names, pair = ("src0 src1", [wide, wide]) if wide is F32 else ("src", [vector(2, wide)])
        doc = f"Two {wide} to {narrow}, scaled."
        into("dst_high", f"{names} scale")(
            f"cvt.scalef32.pk.{narrow}.{wide}", (WORDS, *pair, F32, DST_HIGH), WORDS, doc, needs=needs
        )
        doc = f"One {wide} to {narrow}, scaled and rounded at random."
        into("dst_byte", "src seed scale")(
            f"cvt.scalef32.sr.{narrow}.{wide}", (I32, wide, I32, F32, DST_BYTE), I32, doc, needs=needs
        )

needs = feature("fp4-cvt-scale-insts")
for wide in WIDE:
    doc = f"Two fp4 to {wide}, scaled."
    from_byte(f"cvt.scalef32.pk.{wide}.fp4", (I32, F32, SRC_BYTE), vector(2, wide), doc, needs=needs)
    names, pair = ("src0 src1", [wide, wide]) if wide is F32 else ("src", [vector(2, wide)])
    into("dst_byte", f"{names} scale")(
        f"cvt.scalef32.pk.fp4.{wide}",
        (I32, *pair, F32, DST_BYTE),
        I32,
        f"Two {wide} to fp4, scaled.",
        needs=needs,
    )
    doc = f"Two {wide} to fp4, scaled and rounded at random."
    into("dst_byte", "src seed scale")(
        f"cvt.scalef32.sr.pk.fp4.{wide}", (I32, vector(2, wide), I32, F32, DST_BYTE), I32, doc, needs=needs
    )

# Whole registers at once.
whole = conversions("src scale", "{src}, {scale}")
at_random = conversions("src seed scale", "{src}, {seed}, {scale}")
two_vectors = conversions("src0 src1 scale", "{src0}, {src1}, {scale}")
by_exponents = conversions("src scale scale_select", "{src}, {scale}[{scale_select}]", RocdlOp)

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
        at_random(
            f"cvt.scalef32.sr.pk32.{narrow}.{wide}",
            (many, I32, F32),
            few,
            doc,
            needs=needs | feature("gfx13-insts"),
        )
        if wide is not F32:
            doc = f"32 {wide} to {narrow}, scaled."
            whole(f"cvt.scalef32.pk32.{narrow}.{wide}", (many, F32), few, doc, needs=FROM_16_BITS)

SCALE_CHOICE = Imm(I32, range(16), key="scaleSel")
for narrow in (*FP8, *FP6, "fp4"):
    count, needs = (16, GFX125X) if narrow in FP6 else (8, GFX1250)
    for wide in WIDE:
        few, many = packed(count, narrow), vector(count, wide)
        doc = f"{count} {narrow} to {wide}, scaled by an E8M0 byte that a selector picks."
        by_exponents(f"cvt.scale.pk{count}.{wide}.{narrow}", (few, I32, SCALE_CHOICE), many, doc, needs=needs)
        doc = f"{count} {wide} to {narrow}, scaled"
        whole(f"cvt.scalef32.pk{count}.{narrow}.{wide}", (many, F32), few, f"{doc}.", needs=needs)
        doc += " and rounded at random."
        at_random(f"cvt.scalef32.sr.pk{count}.{narrow}.{wide}", (many, I32, F32), few, doc, needs=needs)
