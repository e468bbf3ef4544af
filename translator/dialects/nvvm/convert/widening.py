"""Conversions of a pair of FP8, FP6, FP4 or fixed-point values to 16-bit floats."""

from __future__ import annotations

from collections.abc import Iterator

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
    Saturates,
    Scaled,
)
from translator.dialects.nvvm.convert.rounding import Saturation
from translator.dialects.nvvm.types import F16X2
from translator.ir.operation import Value
from translator.ir.types import I8, I16
from translator.lowering.emitter import Emitter
from translator.opdef.fields import attr, operand, result
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm_family

_TO_BF16_CHIPS = sm_family(100, 110, 120) & ptx(92)


class Widening(Conversion):
    source = operand(I8X2)

    def packed(self, ir: Emitter) -> Value:
        return ir.cast("zext" if self.source.type is I8 else "bitcast", self.source, I16)


class ToF16(Widening):
    syntax = "{source} {attrs} : {source.type} ({format}) -> {converted.type}"
    format, converted = attr("srcType", NarrowFormat(E4M3, E5M2, UE5M3)), result(F16X2)

    def verify(self) -> Iterator[Problem]:
        return self.check_unsigned(self.format)

    def lower(self, ir: Emitter) -> Value:
        name = f"llvm.nvvm.{PTX_NAMES[self.format]}x2.to.f16x2.rn{self.relu_suffix}"
        return ir.intrinsic(name, self.packed(ir), returns=F16X2)


@nvvm.op("convert.f8x2.to.f16x2", needs=FP8_CHIPS)
class Fp8ToF16(ToF16):
    """Widen two FP8 to f16."""


@nvvm.op("convert.f6x2.to.f16x2", needs=BLACKWELL_FAMILIES)
class Fp6ToF16(ToF16):
    """Widen two FP6 to f16."""

    format = attr("srcType", NarrowFormat(E2M3, E3M2))


@nvvm.op("convert.f4x2.to.f16x2", needs=BLACKWELL_FAMILIES)
class Fp4ToF16(ToF16):
    """Widen two FP4 to f16."""

    source, format = operand(I8), attr("srcType", NarrowFormat(E2M1))


class ScaledToBf16(Saturates, Scaled, Widening):
    converted = result(BF16X2)

    def widen(self, ir: Emitter, format: str) -> Value:
        name = f"llvm.nvvm.{format}x2.to.bf16x2.rn{self.clamping}.scale.n2.ue8m0"
        return ir.intrinsic(name, self.packed(ir), self.scales_or_ones, returns=BF16X2)


@nvvm.op("convert.s2f6x2.to.bf16x2", needs=FIXED_POINT_CHIPS)
class FixedPointToBf16(ScaledToBf16):
    """Widen two s2f6 to bf16, and scale them."""

    syntax = "{source} (, {scales})? {attrs} : {source.type} -> {converted.type}"

    def lower(self, ir: Emitter) -> Value:
        return self.widen(ir, "s2f6")


class FloatToBf16(ScaledToBf16):
    syntax = "{source} (, {scales})? {attrs} : {source.type} ({format}) -> {converted.type}"
    format = attr("srcType", NarrowFormat(E4M3, E5M2, UE8M0, UE5M3))

    def lower(self, ir: Emitter) -> Value:
        return self.widen(ir, PTX_NAMES[self.format])


@nvvm.op("convert.f8x2.to.bf16x2", needs=BLACKWELL_FAMILIES)
class Fp8ToBf16(FloatToBf16):
    """Widen two FP8 to bf16 and scale them, or widen two ue8m0 scales."""

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.format is not UE8M0:
            yield from self.check_unsigned(self.format)
            return
        if self.scales or self.relu:
            yield Problem(f"{UE8M0} takes neither a scale nor relu", at="relu")
        if self.saturation is Saturation.SATFINITE:
            message = f"'sat' has no effect on {UE8M0}, whose values all fit in bf16"
            yield Problem(message, code="invalid-attribute", level="warning", at="sat")

    def variant_needs(self) -> Needs:
        return BLACKWELL_FAMILIES if self.format is UE8M0 else _TO_BF16_CHIPS.due_to(self.format)

    def lower(self, ir: Emitter) -> Value:
        if self.format is UE8M0:
            return ir.intrinsic("llvm.nvvm.ue8m0x2.to.bf16x2", self.packed(ir), returns=BF16X2)
        if self.format is UE5M3 and not self.scales:
            name = f"llvm.nvvm.ue5m3x2.to.bf16x2.rn{self.clamping}"
            return ir.intrinsic(name, self.packed(ir), returns=BF16X2)
        return super().lower(ir)


@nvvm.op("convert.f6x2.to.bf16x2", needs=_TO_BF16_CHIPS)
class Fp6ToBf16(FloatToBf16):
    """Widen two FP6 to bf16, and scale them."""

    format = attr("srcType", NarrowFormat(E2M3, E3M2))


@nvvm.op("convert.f4x2.to.bf16x2", needs=_TO_BF16_CHIPS)
class Fp4ToBf16(FloatToBf16):
    """Widen two FP4 to bf16, and scale them."""

    source, format = operand(I8), attr("srcType", NarrowFormat(E2M1))
