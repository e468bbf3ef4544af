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
    UE5M3,
    UE8M0,
    Conversion,
    NarrowFormat,
    Scaled,
    check_rounding,
    check_saturation,
)
from translator.dialects.nvvm.convert.rounding import Rounding, Saturation
from translator.dialects.nvvm.results import imply_result
from translator.dialects.nvvm.types import F16X2
from translator.ir.operation import Value
from translator.ir.types import F32, I8, I16, Type
from translator.lowering.constants import i1
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, operand, optional_operand, result
from translator.opdef.kinds import BOOL
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm_family

_FROM_HALVES_CHIPS = sm_family(100, 110, 120) & ptx(91)
_TWO_BYTES = I16 | I8X2
_TO_NEAREST_OR_ZERO = (Rounding.RN, Rounding.RZ)
# The rounding modes of the unsigned formats.
_ROUNDINGS: dict[Type, tuple[Rounding, ...]] = {
    UE8M0: (Rounding.RZ, Rounding.RP),
    UE5M3: (Rounding.RN, Rounding.RZ, Rounding.RP),
}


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
    """The values are divided by the ue8m0 `scale` first. Subclasses narrow the choice of `format`."""

    scale = optional_operand(I8)
    format = attr("dstTy", NarrowFormat(*PTX_NAMES))
    rounding = attr("rnd", Rounding, default=Rounding.RN, since=24)
    positive_zero = attr("pzo", BOOL, default=False, since=24)
    converted = result(_TWO_BYTES)

    @property
    def later_feature(self) -> str:
        if self.scale:
            return "scaled conversions to this format"
        if self.rounding is Rounding.RZ and self.format not in _ROUNDINGS:
            return f"rz rounding to {self.format}"
        return "the pzo mode" if self.positive_zero else super().later_feature

    @property
    def clamping(self) -> str:
        """The part of the intrinsic's name for relu and saturation."""
        return f"{self.relu_suffix}.satfinite"

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        imply_result(draft, lambda: I8 if draft.get("format") is E2M1 else I16)

    def verify(self) -> Iterator[Problem]:
        yield from check_rounding(
            self.rounding, self.format, _ROUNDINGS.get(self.format, _TO_NEAREST_OR_ZERO)
        )
        yield from self.check_unsigned(self.format)
        if self.positive_zero and self.format in _ROUNDINGS:
            yield Problem(f"{self.format} has no sign, and so no pzo mode", hint="leave pzo out", at="pzo")
        if self.scale and (self.format is UE8M0 or self.rounding is Rounding.RP):
            subject = self.format if self.format is UE8M0 else "rp rounding"
            yield Problem(f"{subject} takes no scale", hint="divide by the scale first", at=self.scale.name)

    def lower(self, ir: Emitter) -> Value:
        values = [value for value in self.operands if value.type is not I8]
        source = "ff" if values[0].type is F32 else f"{values[0].type.scalar}x2"
        name = f"llvm.nvvm.{source}.to.{PTX_NAMES[self.format]}x2.{self.rounding}{self.clamping}"
        if self.scale:
            name, values = f"{name}.scale.n1.ue8m0", [*values, ir.cast("zext", self.scale, I16)]
        packed = ir.intrinsic(name, *values, returns=I16, later=[i1(self.positive_zero)])
        return ir.cast("trunc" if self.converted.type is I8 else "bitcast", packed, self.converted.type)


class ToFp4(Narrowing):
    format, converted = attr("dstTy", NarrowFormat(E2M1)), result(I8)


class ToFp6(Narrowing):
    format = attr("dstTy", NarrowFormat(E2M3, E3M2), formerly=("type",))


class ToByte(Narrowing):
    """Only the unsigned formats, which hold scales, leave a choice of whether to saturate."""

    names_saturation: ClassVar[bool] = False  # the oldest FP8 intrinsics saturate without saying so
    saturation = attr("sat", Saturation, default=Saturation.NONE)

    @property
    def clamping(self) -> str:
        says = self.saturation is Saturation.SATFINITE and (
            self.format in _ROUNDINGS or self.names_saturation
        )
        return self.relu_suffix + ".satfinite" * says

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.format in _ROUNDINGS:
            yield from check_saturation(self.saturation)


class ToFp8OrScale(ToByte):
    """The modes must be written out."""

    format = attr("dstTy", NarrowFormat(E4M3, E5M2, UE8M0, UE5M3), formerly=("type",))
    rounding = attr("rnd", Rounding, default=Rounding.NONE)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.format not in _ROUNDINGS and self.saturation is not Saturation.SATFINITE:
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
    """Round two f32 to FP8, or to ue8m0 or ue5m3 scales."""

    def variant_needs(self) -> Needs:
        return BLACKWELL_FAMILIES.due_to(UE8M0) if self.format is UE8M0 else FP8_CHIPS


@nvvm.op("convert.f16x2.to.f8x2", needs=FP8_CHIPS, formerly=["cvt.f16x2.to.f8x2"])
class F16ToFp8(ToByte, FromF16):
    """Round two f16 to FP8, saturating, or to ue5m3 scales."""

    format = attr("dstTy", NarrowFormat(E4M3, E5M2, UE5M3), formerly=("type",))
    saturation = attr("sat", Saturation, default=Saturation.NONE, since=24)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.saturation and self.format is not UE5M3:
            message = "'sat' has no effect, since this conversion always saturates"
            yield Problem(message, code="invalid-attribute", hint="leave it out", level="warning", at="sat")


@nvvm.op("convert.bf16x2.to.f8x2", needs=BLACKWELL_FAMILIES, formerly=["cvt.bf16x2.to.f8x2"])
class Bf16ToFp8(ToFp8OrScale, FromBf16):
    """Round two bf16 to FP8, or to ue8m0 or ue5m3 scales."""

    names_saturation = True

    def variant_needs(self) -> Needs:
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
