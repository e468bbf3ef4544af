"""Conversions of f32 to tf32, to 16-bit floats, and at random to narrower ones."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.chips import (
    AMPERE,
    BLACKWELL,
    CLUSTERS,
)
from translator.dialects.nvvm.convert.formats import (
    BF16X2,
    E2M1,
    E2M3,
    E3M2,
    E4M3,
    E5M2,
    F32X4,
    I8X4,
    PTX_NAMES,
    STOCHASTIC_CHIPS,
    Conversion,
    NarrowFormat,
    Rounds,
    check_rounding,
)
from translator.dialects.nvvm.convert.rounding import Rounding, Saturation
from translator.dialects.nvvm.types import F16X2
from translator.ir.operation import Value
from translator.ir.types import F32, I16, I32
from translator.lowering.constants import i1
from translator.lowering.emitter import Emitter
from translator.opdef.fields import attr, operand, optional_operand, result
from translator.opdef.kinds import BOOL
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm

_AMPERE_SATURATING = (sm(80) & ptx(81)).due_to("satfinite")


@nvvm.op("convert.float.to.tf32", needs=AMPERE, formerly=["cvt.float.to.tf32"])
class FloatToTf32(Rounds):
    """Round an f32 to tf32, held in an i32."""

    syntax = "{source} {attrs}"
    source, converted = operand(F32), result(I32)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        yield from check_rounding(self.rounding, "tf32", (Rounding.RN, Rounding.RZ, Rounding.RNA))
        if self.relu and self.rounding is Rounding.RNA:
            yield Problem("relu does not go with rna rounding", hint="set rnd to rn or rz", at="relu")

    def variant_needs(self) -> Needs:
        saturates = self.saturation is Saturation.SATFINITE
        if self.rounding is Rounding.RNA:
            return _AMPERE_SATURATING if saturates else AMPERE
        if saturates:
            return BLACKWELL.due_to(f"satfinite and {self.rounding} rounding")
        return CLUSTERS.due_to(f"{self.rounding} rounding")

    def lower(self, ir: Emitter) -> Value:
        return ir.intrinsic(f"llvm.nvvm.f2tf32.{self.rounding}{self.clamping}", self.source, returns=I32)


class PairToHalves(Rounds):
    """Rounds two f32 to a vector of 16-bit floats, in which `low` is element 0."""

    syntax = "{high}, {low} (, {random_bits})? {attrs} : {results.type}"
    high, low = operand(F32), operand(F32)
    random_bits = optional_operand(I32, clause="random_bits")
    positive_zero = attr("pzo", BOOL, default=False, since=24)

    @property
    def later_feature(self) -> str:
        return "the pzo mode" if self.positive_zero else ""

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        yield from check_rounding(
            self.rounding, self.results[0].type.scalar, (Rounding.RN, Rounding.RZ, Rounding.RS)
        )
        if self.rounding is Rounding.RS and not self.random_bits:
            yield Problem("rs rounding needs random bits", hint="add an i32 as the third operand", at="rnd")
        elif self.random_bits and self.rounding in (Rounding.RN, Rounding.RZ):
            message = f"{self.rounding} rounding takes no random bits"
            yield Problem(message, hint="set rnd to rs, or leave them out", at="rnd")
        if self.positive_zero and self.rounding is Rounding.RS:
            yield Problem("rs rounding has no pzo mode", hint="set rnd to rn or rz", at="pzo")

    def variant_needs(self) -> Needs:
        if self.rounding is Rounding.RS:
            return STOCHASTIC_CHIPS.due_to("rs rounding")
        return _AMPERE_SATURATING if self.saturation is Saturation.SATFINITE else AMPERE

    def lower(self, ir: Emitter) -> Value:
        type = self.results[0].type
        name = f"llvm.nvvm.ff2{type.scalar}x2.{self.rounding}{self.clamping}"
        return ir.intrinsic(name, *self.operands, returns=type, later=[i1(self.positive_zero)])


@nvvm.op("convert.f32x2.to.f16x2", needs=AMPERE)
class PairToF16(PairToHalves):
    """Round two f32 to f16."""

    converted = result(F16X2)


@nvvm.op("convert.f32x2.to.bf16x2", needs=AMPERE)
class PairToBf16(PairToHalves):
    """Round two f32 to bf16."""

    converted = result(BF16X2)


class StochasticNarrowing(Conversion):
    syntax = "{source}, {random_bits} {attrs} : {source.type} -> {converted.type} ({format})"
    source, random_bits = operand(F32X4), operand(I32)
    format, converted = attr("dstTy", NarrowFormat(E4M3, E5M2)), result(I8X4)

    def lower(self, ir: Emitter) -> Value:
        name = f"llvm.nvvm.f32x4.to.{PTX_NAMES[self.format]}x4.rs{self.relu_suffix}.satfinite"
        return ir.intrinsic(name, *self.operands, returns=self.converted.type)


@nvvm.op("convert.f32x4.to.f8x4", needs=STOCHASTIC_CHIPS)
class QuadToFp8(StochasticNarrowing):
    """Round four f32 to FP8 at random, saturating."""


@nvvm.op("convert.f32x4.to.f6x4", needs=STOCHASTIC_CHIPS)
class QuadToFp6(StochasticNarrowing):
    """Round four f32 to FP6 at random, saturating. Each takes the low bits of a byte."""

    format = attr("dstTy", NarrowFormat(E2M3, E3M2))


@nvvm.op("convert.f32x4.to.f4x4", needs=STOCHASTIC_CHIPS)
class QuadToFp4(StochasticNarrowing):
    """Round four f32 to FP4 at random, saturating."""

    format, converted = attr("dstTy", NarrowFormat(E2M1)), result(I16)
