"""Matrix multiplication on the tensor cores with a B whose elements are indices into a table."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.chips import SM_107
from translator.dialects.nvvm.tcgen05.groups import GroupOp
from translator.dialects.nvvm.tcgen05.mma import Collector, Scaling, check_lane_mask
from translator.dialects.nvvm.types import TMEM, CtaGroup
from translator.ir.types import I1, I32, I64
from translator.ir.typesets import vector_of
from translator.lowering.constants import i32
from translator.lowering.emitter import Emitter
from translator.opdef.fields import attr, operand, optional_operand
from translator.support.problems import Problem


class CompressedB(GroupOp):
    """D = A*B, plus D where `accumulate` holds. An i64 describes a matrix in shared memory."""

    d, a, b = operand(TMEM), operand(TMEM | I64), operand(I64)
    descriptor, accumulate = operand(I32), operand(I1)
    group = attr("ctaGroup", CtaGroup)
    collector_a = attr("collectorOpA", Collector, default=Collector.DISCARD, clause="collector_a")
    collector_b = attr("collectorOpB", Collector, default=Collector.DISCARD, clause="collector_b")

    def multiply(self, ir: Emitter, variant: str, *, names_group: bool = False) -> None:
        source = "tensor" if self.a.type is TMEM else "shared"
        immediates = [*([] if names_group else [self.group]), self.collector_a, self.collector_b]
        name = f"llvm.nvvm.tcgen05.mma.{source}.{variant}.decompress_b"
        ir.intrinsic(name, *self.operands, *map(i32, immediates), since=24)


@nvvm.op("tcgen05.mma.block_scale.decompress_b", needs=SM_107)
class BlockScaledCompressedMma(CompressedB):
    """Start D = A*B (+ D) of the kind mxf8f6f4, decompressing B, and scaling A and B in blocks of 32."""

    syntax = "{operands} {attrs} : ({operands.type})"
    scale_a, scale_b, metadata = operand(TMEM), operand(TMEM), operand(TMEM)
    scaling = attr("blockScale", Scaling, default=Scaling.DEFAULT)

    def verify(self) -> Iterator[Problem]:
        if self.scaling is Scaling.BLOCK16:
            yield Problem("a compressed B has no block16 scaling", hint="use block32", at="block_scale")

    def lower(self, ir: Emitter) -> None:
        self.multiply(ir, "mxf8f6f4.block_scale.block32")


@nvvm.op("tcgen05.mma.decompress_b", needs=SM_107)
class CompressedMma(CompressedB):
    """Start D = A*B (+ D) of the kind f8f6f4, decompressing B."""

    syntax = "{operands} (, mask = {lane_mask})? {attrs} : ({operands.type})"
    metadata = operand(TMEM)
    lane_mask = optional_operand(vector_of(I32, 4, 8), clause="mask")  # the lanes of D to leave alone

    def verify(self) -> Iterator[Problem]:
        return check_lane_mask(self.lane_mask, self.group)

    def lower(self, ir: Emitter) -> None:
        masking = f".disable_output_lane{self.group_suffix}" if self.lane_mask else ""
        self.multiply(ir, f"f8f6f4{masking}", names_group=bool(masking))
