"""Matrix multiplication on the fifth-generation tensor cores."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, ClassVar

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    check_immediate,
)
from translator.dialects.nvvm.chips import (
    DATACENTRE_BLACKWELL,
    SM_107,
)
from translator.dialects.nvvm.tcgen05.common import check_matrix_descriptor, hardware_faults, known_on_chip
from translator.dialects.nvvm.tcgen05.groups import GroupOp
from translator.dialects.nvvm.types import TMEM, CtaGroup
from translator.ir.operation import Value
from translator.ir.types import I1, I32, I64, VectorType
from translator.ir.typesets import vector_of
from translator.lowering.constants import i32
from translator.lowering.emitter import Emitter
from translator.opdef.fields import attr, flag, operand, optional_operand
from translator.opdef.keywords import EnumKind, Keyword
from translator.support.diagnostics import one_of
from translator.support.forks import no_fork
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm_arch, sm_family

_INTEGERS = (sm_arch(100, 110) & ptx(86)).due_to("the kind i8")
_SCALED_INPUT = (sm_family(100) & ptx(86)).due_to("a scale for D")
_BLOCK_SCALED = sm_family(100, 110) & ptx(88)  # ptxas 13.0 reads an omitted block size as 8.8's .block32
_SPARSE_FP4 = sm_arch(100, 103, 110) & ptx(88)
_TRANSPOSE_BITS = {"A": 15, "B": 16}  # of the instruction descriptor
_LARGEST_INPUT_SCALE = 15
_MASK_WORDS_PER_CTA = 4


class MmaKind(Keyword, mnemonic="nvvm.tcgen05_mma_kind"):
    F16, TF32, F8F6F4, I8, TI16 = range(5)


class BlockScaleKind(
    Keyword,
    mnemonic="nvvm.block_scale_kind",
    formerly=["nvvm.tcgen05_mma_block_scale_kind", "nvvm.tcgen05_mma_kind"],
):
    MXF8F6F4, MXF4, MXF4NVF4 = range(3)


class Scaling(Keyword, mnemonic="nvvm.tcgen05_mma_block_scale"):
    """How many elements share a scale."""

    DEFAULT, BLOCK16, BLOCK32 = range(3)


class Collector(Keyword, mnemonic="nvvm.tcgen05_mma_collectorop"):
    """What an MMA does with the buffer that keeps an operand for the next one."""

    DISCARD, LASTUSE, FILL, USE = range(4)


class CollectorBuffer(Keyword, mnemonic="nvvm.tcgen05_mma_collectorb"):
    B0, B1, B2, B3 = range(4)


class _UnscaledKind(EnumKind[MmaKind]):
    """Later generations put more kinds under this mnemonic, so say where those belong."""

    def _named(self, word: str) -> MmaKind:
        if word in BlockScaleKind.attr_kind.cases:
            hint = "use nvvm.tcgen05.mma.block_scale or nvvm.tcgen05.mma.sp.block_scale"
            raise Problem(f"the kind {word} needs scales", code="unknown-case", hint=hint)
        return super()._named(word)


_UNSCALED_KIND = _UnscaledKind(MmaKind, MmaKind.attr_kind.mnemonic)
_KIND_NEEDS = {MmaKind.I8: _INTEGERS, MmaKind.TI16: SM_107.due_to("the kind ti16")}


def check_lane_mask(lane_mask: Value | None, group: CtaGroup) -> Iterator[Problem]:
    wanted = VectorType(_MASK_WORDS_PER_CTA * group, I32)
    if lane_mask and lane_mask.type is not wanted:
        message = f"with {group} the mask must be {wanted}, not {lane_mask.type}"
        yield Problem(message, code="type-mismatch", at="mask")


class TensorCoreMma(GroupOp):
    """D = A*B, plus D where `accumulate` holds. An i64 describes a matrix in shared memory."""

    is_sparse: ClassVar[bool] = False
    is_weight_stationary: ClassVar[bool] = False
    d, a, b = operand(TMEM), operand(TMEM | I64), operand(I64)
    descriptor, accumulate = operand(I32), operand(I1)

    @property
    def block_size(self) -> int | None:
        return None

    @property
    def stem(self) -> str:
        """The start of the intrinsic's name."""
        source = "tensor" if self.a.type is TMEM else "shared"
        return f"llvm.{self.name.removesuffix('.block_scale')}.{source}"

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        if self.properties["kind"] is MmaKind.TI16:
            ir.require_llvm_24("the kind ti16", "ti16")
        if ir.target and SM_107.met_by(ir.target):  # `blockscale` does not know this family's descriptors
            return
        kind: Any = str(self.properties["kind"])
        word = known_on_chip(ir, self.descriptor)
        if word is not None:
            with no_fork:
                from translator.blockscale import check_instruction_descriptor

            faults = check_instruction_descriptor(
                word,
                kind,
                block_size=self.block_size,
                cta_group=self.cta_group.value,
                sparse=self.is_sparse,
                ws=self.is_weight_stationary,
                chip=str(ir.target),
            )
            yield from hardware_faults(self.descriptor, f"instruction descriptor {word:#010x}", faults)
        for letter, matrix in (("A", self.a), ("B", self.b)):
            if matrix.type is I64:
                transposed = None if word is None else bool(word >> _TRANSPOSE_BITS[letter] & 1)
                yield from check_matrix_descriptor(ir, matrix, f"{letter}'s descriptor", kind, transposed)


class Sparse(TensorCoreMma):
    """Half of A's elements are zeros that are not stored. `metadata` says where the others belong."""

    is_sparse = True
    metadata = operand(TMEM)


class CollectsA(TensorCoreMma):
    group = attr("ctaGroup", CtaGroup)
    collector = attr("collectorOp", Collector, default=Collector.DISCARD, clause="collector_a")
    collector_b = attr(
        "collectorOpB",
        Collector,
        default=Collector.DISCARD,
        clause="collector_b",
        since=24,
    )

    def requirement(self) -> Needs:
        needs = self.variant_needs()
        return (needs & SM_107).due_to("a collector for B") if self.collector_b else needs

    def variant_needs(self) -> Needs:
        return self.definition.needs


@nvvm.op("tcgen05.mma", needs=DATACENTRE_BLACKWELL)
class Mma(CollectsA):
    """Start D = A*B (+ D) on the tensor cores."""

    syntax = "{operands} (scale = {input_scale})? (mask = {lane_mask})? {attrs} : ({operands.type})"
    input_scale = optional_operand(I64, clause="scale")  # D is divided by two to this power first
    lane_mask = optional_operand(vector_of(I32, 4, 8), clause="mask")  # the lanes of D to leave alone
    kind = attr("kind", _UNSCALED_KIND)
    shift_a = flag("aShift")

    def verify(self) -> Iterator[Problem]:
        yield from check_lane_mask(self.lane_mask, self.group)
        if self.input_scale and self.kind not in (MmaKind.F16, MmaKind.TF32):
            yield Problem(f"the kind {self.kind} cannot scale D", hint="only f16 and tf32 can", at="scale")
        if self.shift_a and self.a.type is not TMEM:
            hint = f"pass A as {TMEM}, or leave aShift out"
            yield Problem("only an A in tensor memory can be shifted", hint=hint, at="aShift")
        if self.shift_a and self.collector in (Collector.FILL, Collector.USE):
            message = f"a shifted A cannot stay in the collector, as '{self.collector}' asks"
            yield Problem(message, hint="use discard or lastuse", at="aShift")

    def variant_needs(self) -> Needs:
        return _KIND_NEEDS.get(self.kind, _SCALED_INPUT if self.input_scale else DATACENTRE_BLACKWELL)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        yield from check_immediate(ir, self.input_scale, "the scale")
        if self.input_scale and (ir.integer(self.input_scale) or 0) > _LARGEST_INPUT_SCALE:
            hint = f"use 0 to {_LARGEST_INPUT_SCALE}: D is divided by two to that power"
            yield Problem("the scale is out of range", code="out-of-range", hint=hint, at="scale")

    def lower(self, ir: Emitter) -> None:
        name = self.stem + ".scale_d" * bool(self.input_scale)
        if self.lane_mask:  # the mask's type depends on the group, so that moves into the name
            name += f".disable_output_lane{self.group_suffix}"
        immediates = [self.kind, *([] if self.lane_mask else [self.group]), self.collector]
        ir.intrinsic(
            name + ".ashift" * self.shift_a,
            *self.operands,
            *map(i32, immediates),
            later=[i32(self.collector_b)],
        )


@nvvm.op("tcgen05.mma.sp", needs=DATACENTRE_BLACKWELL)
class SparseMma(Mma, Sparse):
    """Start D = A*B (+ D) on the tensor cores, with a sparse A."""


@nvvm.op("tcgen05.mma.block_scale", needs=_BLOCK_SCALED)
class BlockScaledMma(CollectsA):
    """Start D = A*B (+ D) on the tensor cores, scaling A and B block by block."""

    syntax = "{operands} {attrs} : ({operands.type})"
    scale_a, scale_b = operand(TMEM), operand(TMEM)
    kind = attr("kind", BlockScaleKind)
    scaling = attr("blockScale", Scaling, default=Scaling.DEFAULT)

    @property
    def block_size(self) -> int:
        return 16 if self.scaling is Scaling.BLOCK16 else 32

    def verify(self) -> Iterator[Problem]:
        legal = (
            Scaling.BLOCK16 if self.kind is BlockScaleKind.MXF4NVF4 else Scaling.DEFAULT,
            Scaling.BLOCK32,
        )
        if self.scaling not in legal:
            message = f"the kind {self.kind} has no {self.scaling} scaling"
            yield Problem(message, hint=f"set blockScale to {one_of(legal)}", at="blockScale")

    def lower(self, ir: Emitter) -> None:
        suffix = "" if self.scaling is Scaling.DEFAULT else f".{self.scaling}"
        name = f"{self.stem}.{self.kind}.block_scale{suffix}"
        ir.intrinsic(
            name, *self.operands, i32(self.group), i32(self.collector), later=[i32(self.collector_b)]
        )


@nvvm.op("tcgen05.mma.sp.block_scale", needs=_BLOCK_SCALED)
class SparseBlockScaledMma(BlockScaledMma, Sparse):
    """Start D = A*B (+ D) on the tensor cores, with a sparse A, scaling A and B block by block."""

    def variant_needs(self) -> Needs:
        return (
            _BLOCK_SCALED
            if self.kind is BlockScaleKind.MXF8F6F4
            else _SPARSE_FP4.due_to(f"the kind {self.kind}")
        )


@nvvm.op("tcgen05.mma.ws", needs=DATACENTRE_BLACKWELL)
class WeightStationaryMma(TensorCoreMma):
    """Start D = A*B (+ D) on the tensor cores, where B can stay in a buffer for the next step."""

    syntax = "{operands} {attrs} : ({operands.type})"
    is_weight_stationary = True
    zero_columns = optional_operand(I64)  # describes the columns of B to read as zeros
    kind = attr("kind", _UNSCALED_KIND)
    buffer = attr("collectorBBuffer", CollectorBuffer, default=CollectorBuffer.B0)
    collector = attr("collectorOp", Collector, default=Collector.DISCARD, clause="collector_b")

    def requirement(self) -> Needs:
        return _KIND_NEEDS.get(self.kind, DATACENTRE_BLACKWELL)

    def lower(self, ir: Emitter) -> None:
        name = self.stem + ".zero_col_mask" * bool(self.zero_columns)
        ir.intrinsic(name, *self.operands, i32(self.kind), i32(self.buffer), i32(self.collector))


@nvvm.op("tcgen05.mma.ws.sp", needs=DATACENTRE_BLACKWELL)
class SparseWeightStationaryMma(WeightStationaryMma, Sparse):
    """Start D = A*B (+ D) on the tensor cores, with a sparse A, where B can stay in a buffer."""
