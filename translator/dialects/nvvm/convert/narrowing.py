"""Conversions of a pair of floats to FP8, FP6, FP4 and fixed point.

Of two f32 the first goes to the high byte or nibble; of a vector, element 0 goes to the low one.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.chips import (
    BLACKWELL_FAMILIES,
)
from translator.dialects.nvvm.convert.formats import (
    BF16X2,
    E2M1,
    E2M3,
    E3M2,
    E4M3,
    E5M2,
    FIXED_POINT_CHIPS,
    FP8_CHIPS,
    I8X2,
    PTX_NAMES,
    UE8M0,
    Conversion,
    NarrowFormat,
    Rounds,
    Scaled,
)
from translator.dialects.nvvm.convert.rounding import Rounding, Saturation
from translator.dialects.nvvm.results import imply_result
from translator.dialects.nvvm.types import F16X2
from translator.ir.operation import Value
from translator.ir.types import F32, I8, I16
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import ALL_OPERANDS, Draft
from translator.opdef.fields import attr, operand, optional_attr, result
from translator.opdef.kinds import BOOL
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm_family

_FROM_HALVES_CHIPS = sm_family(100, 110, 120) & ptx(91)
_TWO_BYTES = I16 | I8X2


class FromF32(LoweredOp):
    syntax: ClassVar[str | tuple[str, ...]] = (
        "{operands} {attrs} : {converted.type} ({format})",
        "{format} {operands} {attrs} : {converted.type}",
    )
    high, low = operand(F32), operand(F32)


class FromF16(LoweredOp):
    syntax: ClassVar[str | tuple[str, ...]] = (
        "{operands} {attrs} : {source.type} -> {converted.type} ({format})",
        "{format} {source} {attrs} : {source.type} -> {converted.type}",
    )
    source = operand(F16X2)


class FromBf16(FromF16):
    source = operand(BF16X2)


class Narrowing(Conversion):
    """Subclasses narrow the choice of `format`."""

    format = attr("dstTy", NarrowFormat(*PTX_NAMES))
    positive_zero = attr("pzo", BOOL, default=False, unsupported="the pzo mode")
    converted = result(_TWO_BYTES)

    @property
    def modes(self) -> str:
        """The end of the intrinsic's name."""
        return f".rn{self.relu_suffix}.satfinite"

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        # Upstream's main takes an i8 scale after the values.
        extra = draft.values.get(ALL_OPERANDS, [])[len(draft.definition.operands) :]
        if [value.type for value in extra] == [I8]:
            message = "LLVM 22 lacks scaled conversions to this format"
            raise Problem(message, code="unsupported", hint="divide by the scale first")
        imply_result(draft, lambda: I8 if draft.get("format") is E2M1 else I16)

    def lower(self, ir: Emitter) -> Value:
        type = self.operands[0].type
        source = "ff" if type is F32 else f"{type.scalar}x2"
        name = f"llvm.nvvm.{source}.to.{PTX_NAMES[self.format]}x2{self.modes}"
        packed = ir.intrinsic(name, *self.operands, returns=I16)
        return ir.cast("trunc" if self.converted.type is I8 else "bitcast", packed, self.converted.type)


class ToNearest(Narrowing):
    """Always rounds to nearest even, and saturates."""

    rounding = attr(
        "rnd", Rounding, default=Rounding.RN, unsupported="any rounding but rn for this conversion"
    )


class ToFp4(ToNearest):
    format, converted = attr("dstTy", NarrowFormat(E2M1)), result(I8)


class ToFp6(ToNearest):
    format = attr("dstTy", NarrowFormat(E2M3, E3M2), formerly=("type",))


class ToFp8OrScale(Narrowing, Rounds):
    """The modes must be written out, though only ue8m0, the format of scales, leaves a choice."""

    format = attr("dstTy", NarrowFormat(E4M3, E5M2, UE8M0), formerly=("type",))

    @property
    def modes(self) -> str:
        return f".{self.rounding}{self.clamping}"

    def verify(self) -> Iterator[Problem]:
        if self.format is UE8M0:
            yield from super().verify()
            yield from self.check_rounding(UE8M0, (Rounding.RZ, Rounding.RP))
            if self.relu:
                yield Problem(f"{UE8M0} has no sign, and so no relu", hint="leave relu out", at="relu")
            return
        yield from self.check_rounding(self.format, (Rounding.RN,))
        if self.saturation is not Saturation.SATFINITE:
            message = f"a conversion to {self.format} always saturates, and must say so"
            yield Problem(message, code="invalid-attribute", hint="set sat to satfinite", at="sat")


@nvvm.op("convert.f32x2.to.f4x2", needs=BLACKWELL_FAMILIES)
class F32ToFp4(ToFp4, FromF32):
    """Round two f32 to FP4, saturating."""


@nvvm.op("convert.f16x2.to.f4x2", needs=_FROM_HALVES_CHIPS)
class F16ToFp4(ToFp4, FromF16):
    """Round two f16 to FP4, saturating."""


@nvvm.op("convert.bf16x2.to.f4x2", needs=_FROM_HALVES_CHIPS)
class Bf16ToFp4(ToFp4, FromBf16):
    """Round two bf16 to FP4, saturating."""


@nvvm.op("convert.f32x2.to.f6x2", needs=BLACKWELL_FAMILIES, formerly=["cvt.to.f6x2", "cvt.f32x2.to.f6x2"])
class F32ToFp6(ToFp6, FromF32):
    """Round two f32 to FP6, saturating. Each takes the low bits of a byte."""


@nvvm.op("convert.f16x2.to.f6x2", needs=_FROM_HALVES_CHIPS)
class F16ToFp6(ToFp6, FromF16):
    """Round two f16 to FP6, saturating. Each takes the low bits of a byte."""


@nvvm.op("convert.bf16x2.to.f6x2", needs=_FROM_HALVES_CHIPS)
class Bf16ToFp6(ToFp6, FromBf16):
    """Round two bf16 to FP6, saturating. Each takes the low bits of a byte."""


@nvvm.op("convert.f32x2.to.f8x2", needs=FP8_CHIPS, formerly=["cvt.f32x2.to.f8x2"])
class F32ToFp8(ToFp8OrScale, FromF32):
    """Round two f32 to FP8, or to ue8m0 scales."""

    @property
    def modes(self) -> str:
        # The oldest FP8 intrinsics saturate without saying so in their names.
        return super().modes if self.format is UE8M0 else f".rn{self.relu_suffix}"

    def requirement(self) -> Needs:
        return BLACKWELL_FAMILIES.due_to(UE8M0) if self.format is UE8M0 else FP8_CHIPS


@nvvm.op("convert.f16x2.to.f8x2", needs=FP8_CHIPS, formerly=["cvt.f16x2.to.f8x2"])
class F16ToFp8(ToNearest, FromF16):
    """Round two f16 to FP8, saturating."""

    format = attr("dstTy", NarrowFormat(E4M3, E5M2), formerly=("type",))
    # Upstream's main has it for ue5m3 alone. It is read so that the error can name that format.
    saturation = optional_attr("_sat", Saturation, formerly=("sat",))

    @property
    def modes(self) -> str:
        return f".rn{self.relu_suffix}"

    def verify(self) -> Iterator[Problem]:
        if self.saturation is not None:
            message = "'sat' has no effect, since this conversion always saturates"
            yield Problem(message, code="invalid-attribute", hint="leave it out", level="warning", at="sat")


@nvvm.op("convert.bf16x2.to.f8x2", needs=BLACKWELL_FAMILIES, formerly=["cvt.bf16x2.to.f8x2"])
class Bf16ToFp8(ToFp8OrScale, FromBf16):
    """Round two bf16 to FP8, or to ue8m0 scales."""

    def requirement(self) -> Needs:
        return BLACKWELL_FAMILIES if self.format is UE8M0 else _FROM_HALVES_CHIPS.due_to(self.format)


class ToFixedPoint(Scaled):
    """Divides by the scales. An s2f6 is a signed byte that counts 64ths."""

    converted = result(_TWO_BYTES)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        imply_result(draft, lambda: I16)

    def narrow(self, ir: Emitter, source: str, *values: Value) -> Value:
        name = f"llvm.nvvm.{source}.to.s2f6x2.rn{self.relu_suffix}.satfinite.scale.n2.ue8m0"
        packed = ir.intrinsic(name, *values, self.scales_or_ones, returns=I16)
        return ir.cast("bitcast", packed, self.converted.type)


@nvvm.op("convert.f32x2.to.s2f6x2", needs=FIXED_POINT_CHIPS)
class F32ToFixedPoint(ToFixedPoint, FromF32):
    """Scale two f32 and round them to s2f6, saturating."""

    syntax = "{high}, {low} (, {scales})? {attrs} : {converted.type}"

    def lower(self, ir: Emitter) -> Value:
        return self.narrow(ir, "ff", self.high, self.low)


@nvvm.op("convert.bf16x2.to.s2f6x2", needs=FIXED_POINT_CHIPS)
class Bf16ToFixedPoint(ToFixedPoint, FromBf16):
    """Scale two bf16 and round them to s2f6, saturating."""

    syntax = "{source} (, {scales})? {attrs} : {source.type} -> {converted.type}"

    def lower(self, ir: Emitter) -> Value:
        return self.narrow(ir, "bf16x2", self.source)
