"""Matrix multiplication by one warp, with a scale for each block of 16 or 32 narrow floats."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.matrix import mma_variants
from translator.dialects.nvvm.matrix.mma import SPARSE_SYNTAX, SparseOperands, WarpMma, mma_syntax
from translator.dialects.nvvm.matrix.mma_variants import Variant
from translator.dialects.nvvm.ptx_asm import call_later_intrinsic, register_list
from translator.dialects.nvvm.tcgen05.mma import BlockScaleKind
from translator.ir.operation import Value
from translator.ir.types import I16, I32, StructType, Type, VectorType
from translator.lowering.constants import i32, poison
from translator.lowering.emitter import Emitter
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, operand
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import spell_choices
from translator.support.diagnostics import one_of
from translator.support.forks import no_fork
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm_family


class MmaScaleCount(Keyword, mnemonic="nvvm.scale_vec_size"):
    """How many scales each row of A and each column of B has."""

    X1, X2, X4 = 1, 2, 4


class MmaScaleFormat(Keyword, mnemonic="nvvm.block_scale_format"):
    UE8M0, UE4M3 = range(2)


_SINCE_PTX_91 = (MmaScaleCount.X4, MmaScaleFormat.UE8M0)
_SCALINGS = {
    BlockScaleKind.MXF8F6F4: [(MmaScaleCount.X1, MmaScaleFormat.UE8M0)],
    BlockScaleKind.MXF4: [(MmaScaleCount.X2, MmaScaleFormat.UE8M0)],
    BlockScaleKind.MXF4NVF4: [
        (MmaScaleCount.X2, MmaScaleFormat.UE8M0),
        (MmaScaleCount.X4, MmaScaleFormat.UE4M3),
        _SINCE_PTX_91,
    ],
}
_SCALE_SYNTAX = "scaleA[{scale_a}, {byte_a}, {thread_a}] scaleB[{scale_b}, {byte_b}, {thread_b}]"
_SCALE_OPERANDS = "scale_a byte_a thread_a scale_b byte_b thread_b"
_NEEDS = sm_family(120) & ptx(87)


def _lanes(type: Type) -> list[Type]:
    """MLIR 22 lets these ops group registers in vectors, though it cannot translate that."""
    is_group = (
        isinstance(type, VectorType) and type.length <= 4 and not type.scalable and type.element.bits == 32
    )
    return [type.scalar] * (type.bits // 32) if is_group else [type]


def _unpacked(ir: Emitter, value: Value) -> list[Value]:
    if not isinstance(value.type, VectorType):
        return [value]
    return [ir.extract_element(value, i32(lane)) for lane in range(value.type.length)]


def _repacked(ir: Emitter, registers: Value, type: Type) -> Value:
    """A struct of registers, as a struct in which some are grouped in vectors."""
    assert isinstance(type, StructType)
    taken = (ir.extract_value(registers, index) for index in itertools.count())
    packed: Value = poison(type)
    for position, field in enumerate(type.fields):
        member = poison(field) if isinstance(field, VectorType) else next(taken)
        for lane in range(field.length if isinstance(field, VectorType) else 0):
            member = ir.insert_element(member, next(taken), i32(lane))
        packed = ir.insert_value(packed, member, position)
    return packed


@nvvm.op("mma.block_scale", needs=_NEEDS)
class ScaledMma(WarpMma):
    """D = (A * scale_a) * (B * scale_b) + C, on matrices that are spread over the warp's registers.

    Of each scale register, `byte` picks the first byte to use, and `thread` the lanes that supply it.
    """

    syntax = mma_syntax(_SCALE_SYNTAX)
    scale_a, byte_a, thread_a = operand(I32), operand(I16), operand(I16)
    scale_b, byte_b, thread_b = operand(I32), operand(I16), operand(I16)
    kind = attr("kind", BlockScaleKind)
    scale_count = attr("scaleVecSize", MmaScaleCount)
    scale_format = attr("blockScaleFormat", MmaScaleFormat)

    def variants(self) -> Sequence[Variant]:
        return mma_variants.SCALED_F8F6F4 if self.kind is BlockScaleKind.MXF8F6F4 else mma_variants.SCALED_FP4

    def registers(self, types: Iterable[Type]) -> list[Type]:
        return [register for type in types for register in _lanes(type)]

    def verify(self) -> Iterator[Problem]:
        if (self.scale_count, self.scale_format) not in _SCALINGS[self.kind]:
            legal = one_of(f"{count} with {format}" for count, format in _SCALINGS[self.kind])
            message = f"{self.kind} has no {self.scale_count} scales of {self.scale_format}"
            yield Problem(message, hint=f"use {legal}", at=str(self.scale_count))
        yield from super().verify()

    def requirement(self) -> Needs:
        if (self.scale_count, self.scale_format) == _SINCE_PTX_91:
            return (self.variant.needs & ptx(91)).due_to("x4 scales of ue8m0")
        return self.variant.needs

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        if ir.target is None:
            return
        with no_fork:
            from translator.blockscale import check_scale_id

        # A's scales come from one pair of each four lanes, and B's from one lane of them.
        for matrix, byte, thread, threads in (
            ("A", self.byte_a, self.thread_a, range(2)),
            ("B", self.byte_b, self.thread_b, range(4)),
        ):
            byte_id, thread_id = ir.integer(byte), ir.integer(thread)
            faults = [] if byte_id is None else check_scale_id(byte_id, scales_per_row=int(self.scale_count))
            if thread_id is not None and thread_id not in threads:
                faults.append(f"scale thread ID {thread_id} is out of range; use {spell_choices(threads)}")
            for fault in faults:
                yield Problem(
                    f"for {matrix}, {fault}", code="out-of-range", level="chip-warning", at=f"scale{matrix}"
                )

    def lower(self, ir: Emitter) -> Value:
        sparse, count = ".sp.ordered.metadata" * self.is_sparse, int(self.scale_count)
        name = f"llvm.nvvm.mma{sparse}.block.scale.{self.shape.geometry}.row.col.{self.kind}.scale.{count}x"
        name += f"{self.type_suffix()}.{self.scale_format}"
        arguments = [register for value in self.operands for register in _unpacked(ir, value)]
        returns = self.variant.accumulator(self.d_element).packed
        if (self.scale_count, self.scale_format) == _SINCE_PTX_91:
            d = call_later_intrinsic(ir, name, self._as_ptx(), *arguments, returns=returns)
        else:
            d = ir.intrinsic(name, *arguments, returns=returns)
        return d if d.type is self.res.type else _repacked(ir, d, self.res.type)

    def _as_ptx(self) -> str:
        operands, number = [], 0
        for matrix in (self.c, self.a, self.b, self.c):  # D, which comes first, is as large as C
            count = len(self.registers(value.type for value in matrix))
            operands.append(register_list(number, count))
            number += count
        if self.is_sparse:
            operands += [f"${number}", f"${number + 1}"]
            number += 2
        for scale in (number, number + 3):
            operands += [f"${scale}", register_list(scale + 1, 2)]
        return (
            f"mma{'.sp::ordered_metadata' * self.is_sparse}.sync.aligned.{self.shape.geometry}.row.col"
            f".kind::{self.kind}.block_scale.scale_vec::{int(self.scale_count)}X"
            f"{self.type_suffix()}.{self.scale_format} {', '.join(operands)};"
        )


@nvvm.op("mma.sp.block_scale", needs=_NEEDS)
class SparseScaledMma(SparseOperands, ScaledMma):
    """D = (A * scale_a) * (B * scale_b) + C, where half of A is zero and is left out of its registers."""

    syntax = mma_syntax(SPARSE_SYNTAX, _SCALE_SYNTAX)
    operand_order = f"a b c metadata selector {_SCALE_OPERANDS}"

    def variants(self) -> Sequence[Variant]:
        is_fp4 = self.kind is not BlockScaleKind.MXF8F6F4
        return mma_variants.SPARSE_SCALED_FP4 if is_fp4 else mma_variants.SPARSE_SCALED_F8F6F4

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        super().prepare(draft)
        draft.attributes[cls.ordered_metadata.key] = True  # the instruction has no other form
