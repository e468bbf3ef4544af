"""CDNA's matrix products: dense, block-scaled and sparse."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.convert.expressions import Expr
from translator.convert.rewriter import Rewriter
from translator.dialects.amdgpu.common import E8M0, vectors
from translator.dialects.amdgpu.products import MIXED_FORMATS, Product, words_of
from translator.dialects.higher import amdgpu
from translator.dialects.rocdl.chips import GFX942, GFX950
from translator.dialects.rocdl.mfma import MAI, SCALED_ELEMENTS, MfmaLanePattern
from translator.dialects.scf.regions import Dictionary
from translator.ir.operation import Value
from translator.ir.types import F32, F64, I8, I16, I32, I64, VectorType
from translator.opdef import fields
from translator.opdef.definition import Definition
from translator.opdef.keywords import EnumKind
from translator.opdef.kinds import INT32, Int
from translator.support.problems import Problem, counted
from translator.targets import Needs

_LANE_PATTERN = EnumKind(MfmaLanePattern, "amdgpu.mfma_perm_b", ["rocdl.mfma_perm_b"], "spaced")
_TYPES = " : {source_a.type}, {source_b.type}, {dest_c.type}"


class Mfma(Product):
    prefix = "mfma"

    @property
    def is_mixed(self) -> bool:
        """Whether it needs the instruction that takes any pair of FP8, FP6 and FP4, and scales."""
        return all(each.type in vectors(MIXED_FORMATS, SCALED_ELEMENTS) for each in self.operands[:2])

    def candidates(self) -> Sequence[str]:
        return [f"mfma.scale.{self.stem}.f8f6f4"] * self.is_mixed

    def fits(self, instruction: Definition) -> bool:
        return (
            self.dest_c.type in instruction.operands[2].types if self.is_mixed else super().fits(instruction)
        )

    def multiply(self, rewriter: Rewriter, *rest: Value | int) -> Value:
        """`rest` are the instruction's operands after A, B and C, and after their formats if it takes those."""
        formats = map(MIXED_FORMATS.index, self.elements) if self.is_mixed else ()
        more = [rewriter.constant(each, I32) if isinstance(each, int) else each for each in (*formats, *rest)]
        made: Value = rewriter.op(
            self.instruction.name, *self.registers(rewriter), *more, result=self.dest_d.type
        )
        return made


@amdgpu.op("scaled_mfma", needs=GFX950)
class ScaledMfma(Mfma):
    """`A * B + C` for FP8, FP6 and FP4, where each lane's 32 elements are scaled by one byte of its scales."""

    syntax = (
        "{sizes} ({scales_a}[{scales_idx_a}] * {source_a}) * ({scales_b}[{scales_idx_b}] * {source_b}) + {dest_c}"
        " {attrs} : {scales_a.type}, {source_a.type}, {scales_b.type}, {source_b.type}, {dest_c.type}"
    )
    scales_a, scales_b = (fields.operand(vectors([E8M0], 0, 4)) for _ in range(2))
    scales_idx_a, scales_idx_b = (fields.attr(f"scalesIdx{side}", Int(I32, range(4))) for side in "AB")

    def convert(self, rewriter: Rewriter) -> Value:
        a, b = (words_of(Expr(rewriter, each)).value for each in (self.scales_a, self.scales_b))
        return self.multiply(rewriter, self.scales_idx_a, a, self.scales_idx_b, b)


@amdgpu.op("mfma", needs=MAI)
class DenseMfma(Mfma):
    """`A * B + C`, in `blocks` separate products. `cbsz`, `abid` and `blgp` share inputs among blocks and lanes."""

    syntax = (
        "{sizes} {source_a} * {source_b} + {dest_c} {dictionary} blgp = {blgp}" + _TYPES,
        "{attrs} {sizes} {source_a} * {source_b} + {dest_c} {attrs}" + _TYPES,
    )
    dictionary = Dictionary()
    blocks = fields.attr("blocks", INT32, default=1)
    cbsz, abid = (
        fields.attr("cbsz", Int(I32, range(8)), default=0),
        fields.attr("abid", Int(I32, range(16)), default=0),
    )
    blgp = fields.attr("blgp", _LANE_PATTERN, default=MfmaLanePattern.NONE)
    reduce_precision = fields.flag("reducePrecision")
    negate_a, negate_b, negate_c = (fields.flag(f"negate{side}") for side in "ABC")

    @property
    def negation(self) -> int:
        return self.negate_a | self.negate_b << 1 | self.negate_c << 2

    def candidates(self) -> Sequence[str]:
        name = self.input_name(".")
        if self.source_a.type in (I32, I64):  # bytes that are already packed
            name = "i8"
        elif self.source_a.type is VectorType(2, F32) and self.reduce_precision:
            name = "xf32"
        return super().candidates() or [
            f"mfma.{self.stem}{each}" for each in (name, f".{name}", f"{name}.1k")
        ]

    def verify(self) -> Iterator[Problem]:
        if self.blocks != (blocks := getattr(self.instruction.node, "blocks", 1)):
            message = f"with these sizes and types it has {counted(blocks, 'block')}, not {self.blocks}"
            yield Problem(message, code="type-mismatch", at="blocks")
        is_double = self.dest_c.type.scalar is F64
        if self.negation and not is_double:
            yield Problem("only a product of f64 can negate its operands")
        if (is_double or self.is_mixed) and (self.cbsz or self.abid or self.blgp):
            yield Problem(f"a product of {self.elements[0]} cannot share its inputs by cbsz, abid or blgp")

    def requirement(self) -> Needs:
        # On gfx90a the bits that negate mean nothing.
        return super().requirement() & GFX942.due_to("negation") if self.negation else super().requirement()

    def convert(self, rewriter: Rewriter) -> Value:
        if self.is_mixed:  # for scales that are the constant 0, LLVM picks the instruction that has none
            return self.multiply(rewriter, 0, 0, 0, 0)
        return self.multiply(rewriter, self.cbsz, self.abid, self.blgp | self.negation)


@amdgpu.op("sparse_mfma", needs=GFX942)
class SparseMfma(Product):
    """`A * B + C`, where A holds two of every four elements, and `sparse_idx` says which."""

    prefix = "smfmac"
    syntax = (
        "{sizes} {source_a} * {source_b} + {dest_c} sparse({sparse_idx} : {sparse_idx.type}) {attrs}" + _TYPES
    )
    sparse_idx = fields.operand(VectorType(4, I8) | VectorType(2, I16))
    cbsz, abid = (
        fields.attr("cbsz", Int(I32, range(8)), default=0),
        fields.attr("abid", Int(I32, range(16)), default=0),
    )

    def candidates(self) -> Sequence[str]:
        return [f"smfmac.{self.stem}.{self.input_name('.')}"]

    def convert(self, rewriter: Rewriter) -> Value:
        index = Expr(rewriter, self.sparse_idx).bitcast(I32)
        rest = index.value, index.like(self.cbsz).value, index.like(self.abid).value
        made: Value = rewriter.op(
            self.instruction.name, *self.registers(rewriter), *rest, result=self.dest_d.type
        )
        return made
