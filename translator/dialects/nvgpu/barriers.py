"""Groups of mbarriers: barriers in shared memory that count arrivals, and the bytes of copies."""

from __future__ import annotations

from typing import cast

from translator.convert.descriptors import Descriptor, pack_static
from translator.convert.expressions import Expr
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.dialects.higher import nvgpu
from translator.dialects.memref.storage import shared_array
from translator.dialects.nvgpu.types import BARRIER_TOKEN, BarrierGroupType, ShortType
from translator.dialects.nvvm.chips import AMPERE, HOPPER
from translator.ir.operation import Value
from translator.ir.types import I1, I32, I64, INDEX, ArrayType
from translator.opdef import fields
from translator.support.problems import Problem, counted

_GROUP = BarrierGroupType.all()


def as_i32(rewriter: Rewriter, value: Value) -> Value:
    return Expr(rewriter, value).resize(I32).value


@nvgpu.op("mbarrier.create", needs=AMPERE)
class Create(ConvertedOp):
    """Room for some mbarriers, which the block shares while the kernel runs."""

    syntax = "{attrs} -> {group_type}"
    group_type, barriers = ShortType("barriers", BarrierGroupType), fields.result(_GROUP)

    def convert(self, rewriter: Rewriter) -> Value:
        type = cast("BarrierGroupType", self.barriers.type)
        array = ArrayType(type.count, I64)
        return pack_static(
            type.memref, shared_array(rewriter, rewriter.new_label("__mbarrier"), array, "private", 8)
        )


class BarrierOp(ConvertedOp):
    """An op on the barrier number `mbar_id` of a group."""

    is_per_thread = True
    group_type = ShortType("barriers", BarrierGroupType)
    barriers, mbar_id = fields.operand(_GROUP), fields.operand(INDEX)

    def barrier(self, rewriter: Rewriter) -> Value:
        type = cast("BarrierGroupType", self.barriers.type)
        if not 0 <= (known := rewriter.known_integer(self.mbar_id) or 0) < type.count:
            raise Problem(
                f"the group has {counted(type.count, 'barrier')}, so it has no barrier {known}",
                code="out-of-range",
            )
        return Descriptor(rewriter, self.barriers, type.memref).address([self.mbar_id]).value


@nvgpu.op("mbarrier.get", needs=AMPERE)
class Address(BarrierOp):
    """A barrier's address in shared memory, as an integer."""

    syntax = "{barriers}[{mbar_id}] {attrs} : {group_type} -> {mbarrier_pointer.type}"
    mbarrier_pointer = fields.result(I32 | I64)

    def convert(self, rewriter: Rewriter) -> Value:
        return Expr(rewriter, self.barrier(rewriter)).cast("ptrtoint", self.mbarrier_pointer.type).value


@nvgpu.op("mbarrier.init", needs=AMPERE)
class Init(BarrierOp):
    """Say how many arrivals end each phase of a barrier."""

    syntax = "{barriers}[{mbar_id}], {count} (, predicate = {predicate})? {attrs} : {group_type}"
    operand_order, positional = "barriers count mbar_id predicate", "barriers mbar_id count"
    count, predicate = fields.operand(INDEX), fields.optional_operand(I1)

    def convert(self, rewriter: Rewriter) -> None:
        rewriter.op(
            "nvvm.mbarrier.init", self.barrier(rewriter), as_i32(rewriter, self.count), self.predicate
        )


@nvgpu.op("mbarrier.arrive", needs=AMPERE)
class Arrive(BarrierOp):
    """Arrive at a barrier, and get a token for its current phase."""

    syntax = "{barriers}[{mbar_id}] {attrs} : {group_type} -> {token.type}"
    token = fields.result(BARRIER_TOKEN)

    def convert(self, rewriter: Rewriter) -> Value:
        made: Value = rewriter.op("nvvm.mbarrier.arrive", self.barrier(rewriter), result=I64)
        return made


@nvgpu.op("mbarrier.arrive.nocomplete", needs=AMPERE)
class ArriveWithoutCompleting(BarrierOp):
    """Arrive `count` times, which must not end the phase."""

    syntax = "{barriers}[{mbar_id}], {count} {attrs} : {group_type} -> {token.type}"
    count, token = fields.operand(INDEX), fields.result(BARRIER_TOKEN)

    def convert(self, rewriter: Rewriter) -> Value:
        operands = self.barrier(rewriter), as_i32(rewriter, self.count)
        made: Value = rewriter.op("nvvm.mbarrier.arrive.nocomplete", *operands, result=I64)
        return made


@nvgpu.op("mbarrier.arrive.expect_tx", needs=HOPPER)
class ArriveAndExpect(BarrierOp):
    """Arrive, and make the phase wait for so many more bytes of copies."""

    syntax = "{barriers}[{mbar_id}], {txcount} (, predicate = {predicate})? {attrs} : {group_type}"
    operand_order, positional = "barriers txcount mbar_id predicate", "barriers mbar_id txcount"
    txcount, predicate = fields.operand(INDEX), fields.optional_operand(I1)

    def convert(self, rewriter: Rewriter) -> None:
        operands = self.barrier(rewriter), as_i32(rewriter, self.txcount), self.predicate
        rewriter.op("nvvm.mbarrier.arrive.expect_tx", *operands)


@nvgpu.op("mbarrier.test.wait", needs=AMPERE)
class Test(BarrierOp):
    """Whether the phase of a token has ended."""

    syntax = "{barriers}[{mbar_id}], {token} {attrs} : {group_type}, {token.type}"
    operand_order, positional = "barriers token mbar_id", "barriers mbar_id token"
    token, wait_complete = fields.operand(BARRIER_TOKEN), fields.result(I1)

    def convert(self, rewriter: Rewriter) -> Value:
        made: Value = rewriter.op("nvvm.mbarrier.test.wait", self.barrier(rewriter), self.token, result=I1)
        return made


@nvgpu.op("mbarrier.try_wait.parity", needs=HOPPER)
class WaitForParity(BarrierOp):
    """Wait until the phase of this parity has ended. `ticks` is how long each try may sleep, in nanoseconds."""

    syntax = "{barriers}[{mbar_id}], {phase_parity}, {ticks} {attrs} : {group_type}"
    operand_order, positional = "barriers phase_parity ticks mbar_id", "barriers mbar_id phase_parity ticks"
    phase_parity, ticks = fields.operand(I1), fields.operand(INDEX)

    def convert(self, rewriter: Rewriter) -> None:
        parity, ticks = (as_i32(rewriter, each) for each in (self.phase_parity, self.ticks))
        rewriter.op("nvvm.mbarrier.try_wait.parity", self.barrier(rewriter), parity, ticks)
