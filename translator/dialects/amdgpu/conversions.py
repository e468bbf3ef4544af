"""Conversions between narrow floats that are packed in registers and wider ones, with a scale or without."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from translator.convert.expressions import Expr, constant
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.dialects.amdgpu.common import (
    BF6,
    BF8,
    BF8_FNUZ,
    E8M0,
    FORMAT_NAMES,
    FP4,
    FP6,
    FP8,
    FP8_FNUZ,
    as_registers,
    format_needs,
    padded,
    undefined,
    vectors,
)
from translator.dialects.higher import amdgpu
from translator.dialects.rocdl.chips import GFX950, GFX1250
from translator.ir.operation import Op, Value
from translator.ir.types import BF16, F16, F32, I16, I32, Type, VectorType
from translator.opdef import fields
from translator.opdef.kinds import Int
from translator.support.diagnostics import one_of
from translator.support.problems import Problem
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader
from translator.targets import Needs, feature

_FP8_CONVERSIONS = feature("fp8-conversion-insts")
_WIDE, _BYTES = (F32, F16, BF16), (FP8, BF8, FP8_FNUZ, BF8_FNUZ)
_FULL_REGISTER = vectors([FP8, BF8], 4) | vectors([FP4], 8)


class _ValueOrUndef(Element):
    def __init__(self, name: str) -> None:
        self.placed = (name,)

    def read(self, reader: OpReader) -> bool:
        if not reader.cursor.accept("undef"):
            reader.draft.values[self.placed[0]] = [reader.value()]
        return True

    def write(self, op: Op, writer: Writer) -> str:
        value = getattr(op, self.placed[0])
        return writer.value(value) if value else "undef"


def _check_pair(index: int, narrow: Type) -> Iterator[Problem]:
    if index >= (pairs := 16 // narrow.bits):
        yield Problem(
            f"a register holds {pairs} pairs of {narrow}, so it has no pair {index}", code="out-of-range"
        )


def _pair_selector(side: str, index: int, narrow: Type) -> dict[str, Any]:
    return {f"{side}_byte": index} if narrow is FP4 else {f"{side}_high": bool(index)}


@amdgpu.op("scaled_ext_packed", needs=GFX950)
class ScaledExtend(ConvertedOp):
    """The pair number `index` of FP8 or FP4 values, times the power of two in `scale`."""

    syntax = "{attrs} {source}[{index}], {scale} : {source.type} to {res.type}"
    source = fields.operand(vectors([FP8, BF8], 1, 2, 3, 4) | vectors([FP4], *range(1, 9)))
    scale, index = fields.operand(F32), fields.attr("index", Int(I32, range(8)))
    res = fields.result(vectors(_WIDE, 2))

    def verify(self) -> Iterator[Problem]:
        return _check_pair(self.index, self.source.type.scalar)

    def convert(self, rewriter: Rewriter) -> Value:
        narrow = self.source.type.scalar
        word = padded(Expr(rewriter, self.source), 32 // narrow.bits).bitcast(I32)
        name = f"rocdl.cvt.scalef32.pk.{self.res.type.scalar}.{FORMAT_NAMES[narrow]}"
        made: Value = rewriter.op(name, word.value, self.scale, **_pair_selector("src", self.index, narrow))
        return made


@amdgpu.op("packed_scaled_trunc", needs=GFX950)
class ScaledTruncate(ConvertedOp):
    """A pair divided by the power of two in `scale`, as the pair number `index` of a register of FP8 or FP4."""

    syntax = (
        "{attrs} {source} into {old}[{index}], {scale} : {source.type} to {res.type} (into {existing.type})?"
    )
    old = _ValueOrUndef("existing")
    source, scale = fields.operand(vectors(_WIDE, 1, 2)), fields.operand(F32)
    existing = fields.optional_operand(_FULL_REGISTER, same_as="res")
    index, res = fields.attr("index", Int(I32, range(8))), fields.result(_FULL_REGISTER)
    positional = "source scale result"

    def verify(self) -> Iterator[Problem]:
        return _check_pair(self.index, self.res.type.scalar)

    def convert(self, rewriter: Rewriter) -> Value:
        narrow, pair = self.res.type.scalar, padded(Expr(rewriter, self.source), 2)
        register = I32 if narrow is FP4 else VectorType(2, I16)
        old = (
            Expr(rewriter, self.existing).bitcast(register)
            if self.existing
            else constant(rewriter, 0, register)
        )
        sources = [each.value for each in (pair.lanes() if pair.type.scalar is F32 else [pair])]
        name = f"rocdl.cvt.scalef32.pk.{FORMAT_NAMES[narrow]}.{pair.type.scalar}"
        made = rewriter.op(name, old.value, *sources, self.scale, **_pair_selector("dst", self.index, narrow))
        return Expr(rewriter, made).bitcast(rewriter.type(self.res.type)).value


@amdgpu.op("scaled_ext_packed_matrix", needs=GFX1250)
class ScaledExtendMatrix(ConvertedOp):
    """Extend 8 or 16 narrow floats in each lane, with scales that the lanes of one half of the wave hold."""

    syntax = (
        "{attrs} {source} scale({scale}) blockSize({block_size}) firstScaleLane({first_scale_lane})"
        " firstScaleByte({first_scale_byte}) : {source.type}, {scale.type} -> {res.type}"
    )
    source = fields.operand(vectors([FP4, FP8, BF8], 8) | vectors([FP6, BF6], 16))
    scale = fields.operand(VectorType(4, E8M0))
    block_size = fields.attr("blockSize", Int(I32, (16, 32)))
    first_scale_lane = fields.attr("firstScaleLane", Int(I32, (0, 16)))
    first_scale_byte = fields.attr("firstScaleByte", Int(I32, range(4)))
    res = fields.result(vectors(_WIDE, 8, 16))

    def verify(self) -> Iterator[Problem]:
        narrow = self.source.type.scalar
        if self.res.type is not self.source.type.with_scalar(self.res.type.scalar):
            yield Problem(f"{self.source.type} and {self.res.type} differ in length", code="type-mismatch")
        if narrow.bits < 8:
            legal = [0, self.block_size // 16]
        else:
            legal = list(range(4)) if self.block_size == 32 else [self.first_scale_lane // 8]
        if self.first_scale_byte not in legal:
            message = (
                f"for {narrow} with this block size and first lane, the first byte must be {one_of(legal)}"
            )
            yield Problem(message, code="out-of-range", at="firstScaleByte")

    @property
    def selector(self) -> int:
        """From the lowest bit: the wave's half, the byte with its high bit first, and whether a block has 16.

        That is the order of Triton's AMD backend and of LLVM's check of the operand. MLIR 22 has the reverse.
        """
        byte = self.first_scale_byte
        byte_bits = [byte >> 1, byte & 1] if self.source.type.scalar.bits == 8 else [byte != 0]
        bits = [self.first_scale_lane // 16, *byte_bits, self.block_size == 16]
        return sum(bit << place for place, bit in enumerate(bits))

    def convert(self, rewriter: Rewriter) -> Value:
        narrow, source = self.source.type.scalar, Expr(rewriter, self.source)
        words = as_registers(source, I32 if narrow is FP4 else VectorType(source.type.bits // 32, I32))
        name = f"rocdl.cvt.scale.pk{source.type.bits // narrow.bits}.{self.res.type.scalar}.{FORMAT_NAMES[narrow]}"
        scales = Expr(rewriter, self.scale).bitcast(I32)
        made: Value = rewriter.op(name, words.value, scales.value, scale_select=self.selector)
        return made


@amdgpu.op("ext_packed_fp8", needs=_FP8_CONVERSIONS)
class Extend(ConvertedOp):
    """The value number `index` of up to four FP8 values as an f32, or that pair of them."""

    syntax = "{attrs} {source}[{index}] : {source.type} to {res.type}"
    source, index = fields.operand(vectors(_BYTES, 0, 1, 2, 3, 4)), fields.attr("index", Int(I32, range(4)))
    res = fields.result(vectors([F32], 0, 2))

    def verify(self) -> Iterator[Problem]:
        return _check_pair(self.index * (self.res.type is not F32), self.source.type.scalar)

    def requirement(self) -> Needs:
        return (self.definition.needs & format_needs(self.source.type.scalar)).due_to(self.source.type.scalar)

    def convert(self, rewriter: Rewriter) -> Value:
        word = padded(Expr(rewriter, self.source), 4, with_zeros=False).bitcast(I32).value
        name = FORMAT_NAMES[self.source.type.scalar]
        made: Value = (
            rewriter.op(f"rocdl.cvt.f32.{name}", word, src_byte=self.index)
            if self.res.type is F32
            else rewriter.op(f"rocdl.cvt.pk.f32.{name}", word, src_high=bool(self.index))
        )
        return made


class Truncate(ConvertedOp):
    """An op that replaces a part of a register of four FP8 values. With no `existing`, the rest is undefined."""

    old = _ValueOrUndef("existing")
    existing = fields.optional_operand(vectors(_BYTES, 4), same_as="res")
    res = fields.result(vectors(_BYTES, 4))

    def requirement(self) -> Needs:
        return (self.definition.needs & format_needs(self.res.type.scalar)).due_to(self.res.type.scalar)

    def replace(self, rewriter: Rewriter, stem: str, *operands: Value, **place: Any) -> Value:
        old = Expr(rewriter, self.existing).bitcast(I32) if self.existing else undefined(rewriter, I32)
        name = f"rocdl.cvt.{stem}.{FORMAT_NAMES[self.res.type.scalar]}.f32"
        made = rewriter.op(name, *operands, old.value, **place)
        return Expr(rewriter, made).bitcast(rewriter.type(self.res.type)).value


@amdgpu.op("packed_trunc_2xfp8", needs=_FP8_CONVERSIONS)
class TruncatePair(Truncate):
    """Round one or two f32 values to FP8, into one half of a register."""

    syntax = (
        "{attrs} {source_a}, {second} into {old}[word {word_index}]"
        " : {source_a.type} to {res.type} (into {existing.type})?"
    )
    operand_order, positional = "source_a source_b existing", "source_a result"
    second = _ValueOrUndef("source_b")
    source_a, source_b = fields.operand(F32), fields.optional_operand(F32)
    word_index = fields.attr("wordIndex", Int(I32, range(2)))

    def convert(self, rewriter: Rewriter) -> Value:
        second = self.source_b or undefined(rewriter, F32).value
        return self.replace(rewriter, "pk", self.source_a, second, dst_high=bool(self.word_index))


@amdgpu.op("packed_stoch_round_fp8", needs=_FP8_CONVERSIONS)
class RoundStochastically(Truncate):
    """Round an f32 value to FP8 by some random bits, into one byte of a register."""

    syntax = "{attrs} {source} + {seed} into {old}[{store_index}] : {source.type} to {res.type} (into {existing.type})?"
    operand_order, positional = "source seed existing", "source seed result"
    source, seed = fields.operand(F32), fields.operand(I32)
    store_index = fields.attr("storeIndex", Int(I32, range(4)))

    def convert(self, rewriter: Rewriter) -> Value:
        return self.replace(rewriter, "sr", self.source, self.seed, dst_byte=self.store_index)
