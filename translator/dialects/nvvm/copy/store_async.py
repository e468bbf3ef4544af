"""Asynchronous stores of one value."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.sync.ordering import MemoryScope
from translator.dialects.nvvm.types import GLOBAL, SHARED_CLUSTER
from translator.ir.types import I8, I16, I32, I64, I128
from translator.lowering.constants import i1
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, operand
from translator.opdef.kinds import BOOL
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm


@nvvm.op("store.async.shared", sm(90) & ptx(81))
class StoreToCluster(LoweredOp):
    """Start storing a value in the shared memory of a CTA of the cluster, and signal an mbarrier there."""

    syntax = "{address}, {value}, mbarrier = {mbarrier} {attrs} : {operands.type}"
    address, value, mbarrier = operand(SHARED_CLUSTER), operand(I32 | I64 | I128), operand(SHARED_CLUSTER)

    def requirement(self) -> Needs:
        return (sm(90) & ptx(92)).due_to(I128) if self.value.type is I128 else super().requirement()

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic("llvm.nvvm.st.async", *self.operands, since=24)


@nvvm.op("store.async.global", sm(100) & ptx(87))
class StoreToGlobal(LoweredOp):
    """Start storing a value in global memory, and release earlier writes at a scope."""

    syntax = "{address}, {value} {attrs} : {operands.type}"
    address, value = operand(GLOBAL), operand(I8 | I16 | I32 | I64)
    scope = attr("scope", MemoryScope)
    multimem, mmio = attr("multimem", BOOL, default=False), attr("mmio", BOOL, default=False)

    def verify(self) -> Iterator[Problem]:
        if self.scope not in (MemoryScope.GPU, MemoryScope.SYS):
            yield Problem(f"this store has no scope {self.scope}", hint="use gpu or sys", at="scope")
        elif self.mmio and self.scope is not MemoryScope.SYS:
            yield Problem("a store to memory-mapped I/O needs the scope sys", at="scope")
        if self.mmio and self.multimem:
            yield Problem("'mmio' does not go with 'multimem'", hint="keep one of them", at="mmio")

    def requirement(self) -> Needs:
        return (sm(100) & ptx(93)).due_to("'multimem'") if self.multimem else super().requirement()

    def lower(self, ir: Emitter) -> None:
        if self.mmio:
            ir.intrinsic("llvm.nvvm.st.async.mmio.sys", *self.operands, since=24)
        else:
            ir.intrinsic(f"llvm.nvvm.st.async.{self.scope}", *self.operands, i1(self.multimem), since=24)
