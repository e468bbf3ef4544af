"""The matrix products of RDNA and gfx1250: dense and block-scaled."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from translator.convert.expressions import Expr
from translator.convert.rewriter import Rewriter
from translator.dialects.amdgpu.common import E8M0, FP4, FP8, vectors
from translator.dialects.amdgpu.products import MIXED_FORMATS, Product, words_of
from translator.dialects.higher import amdgpu
from translator.dialects.rocdl.chips import GFX1250, RDNA3
from translator.ir.operation import Value
from translator.ir.types import BF16, I16, I32, I64, IntType, Type, VectorType
from translator.opdef import fields
from translator.opdef.definition import Definition
from translator.opdef.kinds import Int
from translator.support.problems import Problem
from translator.targets import Needs, feature

_SCALE_FORMATS: dict[Type, str] = {E8M0: "e8", FP8: "e4m3"}
_RDNA_DEPTH = (
    16  # RDNA's instructions take bf16 as integers, and those of gfx1250, which are deeper, as floats
)


class Wmma(Product):
    prefix = "wmma"

    def register_type(self, type: Type) -> Type:
        if type.scalar.bits <= 8:
            return VectorType(type.bits // I32.bits, I32) if type.bits > I32.bits else I32
        return type.with_scalar(I16) if type.scalar is BF16 and self.k == _RDNA_DEPTH else type

    def fits(self, instruction: Definition) -> bool:
        pairs = zip(self.operands[:3], instruction.operands, strict=False)
        return all(self.register_type(value.type) in field.types for value, field in pairs)

    def multiply(self, rewriter: Rewriter, *scales: Value, **settings: Any) -> Value:
        fragments = [
            words_of(each) if each.type.scalar.bits <= 8 else each.bitcast(self.register_type(each.type))
            for each in (Expr(rewriter, value) for value in self.operands[:3])
        ]
        made = rewriter.op(self.instruction.name, *(each.value for each in fragments), *scales, **settings)
        return Expr(rewriter, made).bitcast(self.dest_d.type).value


@amdgpu.op("wmma", needs=feature("gfx11-insts"))
class DenseWmma(Wmma):
    """`A * B + C`. Integers are signed unless their type or a flag says otherwise, and `clamp` saturates their sum."""

    syntax = (
        "{sizes} {source_a} * {source_b} + {dest_c} {attrs} : {source_a.type}, {source_b.type}, {dest_c.type}"
    )
    subword_offset = fields.attr("subwordOffset", Int(I32, range(2)), default=0)
    unsigned_a, unsigned_b, clamp = fields.flag("unsignedA"), fields.flag("unsignedB"), fields.flag("clamp")

    @property
    def is_integer(self) -> bool:
        a, b = self.elements
        return isinstance(a, IntType) and isinstance(b, IntType) and a.bits == b.bits

    def candidates(self) -> Sequence[str]:
        name = f"iu{self.elements[0].bits}" if self.is_integer else self.input_name("_")
        return [f"wmma.{self.stem}.{name}"]

    def verify(self) -> Iterator[Problem]:
        if self.subword_offset and "opsel" not in self.instruction.fields:
            yield Problem("only a sum of 16 bits has a subword offset", at="subwordOffset")
        if not self.is_integer and (self.unsigned_a or self.unsigned_b or self.clamp):
            yield Problem("only a product of integers can be unsigned or clamped")
        yield from super().verify()

    def requirement(self) -> Needs:
        return (
            super().requirement() & RDNA3.due_to("a subword offset")
            if self.subword_offset
            else super().requirement()
        )

    def convert(self, rewriter: Rewriter) -> Value:
        if not self.is_integer:
            return self.multiply(rewriter, **{"opsel": True} if self.subword_offset else {})
        signs, flags = (
            [getattr(each, "sign", "") for each in self.elements],
            (self.unsigned_a, self.unsigned_b),
        )
        a, b = (
            sign == "s" if sign else not is_unsigned for sign, is_unsigned in zip(signs, flags, strict=True)
        )
        return self.multiply(rewriter, sign_a=a, sign_b=b, clamp=self.clamp)


@amdgpu.op("scaled_wmma", needs=GFX1250)
class ScaledWmma(Wmma):
    """`A * B + C` for FP8, FP6 and FP4, with a scale for each 32 elements, or with eight scales for each 16."""

    syntax = (
        "{sizes} ({scale_a} * {source_a}) * ({scale_b} * {source_b}) + {dest_c} {attrs}"
        " : {scale_a.type}, {source_a.type}, {scale_b.type}, {source_b.type}, {dest_c.type}"
    )
    scale_a, scale_b = (fields.operand(vectors(list(_SCALE_FORMATS), 4, 8)) for _ in range(2))
    a_first_scale_lane, b_first_scale_lane = (fields.attr("", Int(I32, (0, 16))) for _ in range(2))

    def candidates(self) -> Sequence[str]:
        lanes = self.m * self.k // 32, self.n * self.k // 32
        formats = [FP4] if self.m == 32 else MIXED_FORMATS
        if any(
            each.type not in vectors(formats, count)
            for each, count in zip(self.operands, lanes, strict=False)
        ):
            return []
        block = "16" * (self.scale_a.type.bits == I64.bits)
        return [f"wmma.scale{block}.{self.stem}.{'f4' if self.m == 32 else 'f8f6f4'}"]

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.scale_a.type.bits != self.scale_b.type.bits:
            yield Problem("A and B must have as many scales", code="type-mismatch")
        scales = self.scale_a.type.scalar, self.scale_b.type.scalar
        if any(
            scale is not E8M0 and element is not FP4
            for scale, element in zip(scales, self.elements, strict=True)
        ):
            yield Problem(f"only {FP4} can have scales of {FP8}", code="type-mismatch")
        elif self.elements == (FP4, FP4) and scales[0] is not scales[1]:
            yield Problem(
                f"where A and B are both {FP4}, their scales must have one type", code="type-mismatch"
            )

    def convert(self, rewriter: Rewriter) -> Value:
        settings: dict[str, Any] = {}
        lanes, scales = (self.a_first_scale_lane, self.b_first_scale_lane), (self.scale_a, self.scale_b)
        for side, element, lane, scale in zip("ab", self.elements, lanes, scales, strict=True):
            settings |= {
                f"scale_row_{side}": lane // 16,
                f"fmt_scale_{side}": _SCALE_FORMATS[scale.type.scalar],
            }
            if self.m != 32:
                settings[f"fmt_{side}"] = MIXED_FORMATS.index(element)
        packed = [Expr(rewriter, each).bitcast(IntType(each.type.bits)).value for each in scales]
        return self.multiply(rewriter, *packed, **settings)
