"""Matrix multiplication on the fifth-generation tensor cores."""

from __future__ import annotations

from collections.abc import Iterator

from translator.diagnostics import one_of
from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.types import TMEM, CtaGroup
from translator.ir.fields import attr, operand
from translator.ir.keywords import Keyword
from translator.ir.operation import Op
from translator.ir.problems import Problem
from translator.ir.types import I1, I32, I64
from translator.lowering.builder import Builder
from translator.lowering.constants import i32
from translator.targets import ptx, sm_family


class Collector(Keyword, mnemonic="nvvm.tcgen05_mma_collectorop"):
    DISCARD, LASTUSE, FILL, USE = 0, 1, 2, 3


class BlockScaleKind(
    Keyword,
    mnemonic="nvvm.block_scale_kind",
    formerly=["nvvm.tcgen05_mma_block_scale_kind", "nvvm.tcgen05_mma_kind"],
):
    MXF8F6F4, MXF4, MXF4NVF4 = 0, 1, 2


class Scaling(Keyword, mnemonic="nvvm.tcgen05_mma_block_scale"):
    DEFAULT, BLOCK16, BLOCK32 = 0, 1, 2


@nvvm.op("tcgen05.mma.block_scale", needs=sm_family(100, 110) & ptx(88))
class BlockScaledMma(Op):
    """Start D = A*B (+ D) on the tensor cores, scaling A and B block by block."""

    syntax = "{operands} {attrs} : ({operands.type})"
    d, a, b = operand(TMEM), operand(TMEM | I64), operand(I64)
    descriptor, accumulate = operand(I32), operand(I1)
    scale_a, scale_b = operand(TMEM), operand(TMEM)
    kind = attr("kind", BlockScaleKind)
    group = attr("ctaGroup", CtaGroup)
    scaling = attr("blockScale", Scaling, default=Scaling.DEFAULT)
    collector = attr("collectorOp", Collector, default=Collector.DISCARD, clause="collector_a")
    collector_b = attr(
        "collectorOpB",
        Collector,
        default=Collector.DISCARD,
        clause="collector_b",
        unsupported="a collector for B",
    )

    def verify(self) -> Iterator[Problem]:
        legal = (
            Scaling.BLOCK16 if self.kind is BlockScaleKind.MXF4NVF4 else Scaling.DEFAULT,
            Scaling.BLOCK32,
        )
        if self.scaling not in legal:
            yield Problem(
                f"{self.kind} has no {self.scaling} scaling", at="blockScale", hint=f"use {one_of(legal)}"
            )

    def lower(self, ir: Builder) -> None:
        source = "tensor" if self.a.type is TMEM else "shared"  # an i64 describes a matrix in shared memory
        suffix = "" if self.scaling is Scaling.DEFAULT else f".{self.scaling}"
        name = f"llvm.nvvm.tcgen05.mma.{source}.{self.kind}.block_scale{suffix}"
        ir.intrinsic(name, *self.operands, i32(self.group), i32(self.collector))
