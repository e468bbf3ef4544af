"""Barriers, waits on counters, and hints to the instruction scheduler."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.rocdl import rocdl
from translator.dialects.rocdl.base import LDS, RocdlOp, table
from translator.dialects.rocdl.chips import BEFORE_GFX1250, GFX12, GFX125X, GFX1250, LOADS_TO_LDS, RDNA4
from translator.dialects.rocdl.immediates import (
    Coded,
    Immediate,
    coded,
    limited,
)
from translator.ir.operation import Value
from translator.ir.types import I1, I16, I32, VOID, PointerType
from translator.lowering.constants import i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.lowering.table import Imm
from translator.opdef.fields import attr
from translator.opdef.keywords import Flags
from translator.support.problems import Problem
from translator.targets import feature
from translator.targets.releases import LLVM_22, LLVM_24


@rocdl.op("barrier")
class Barrier(LoweredOp):
    """Wait for the whole work-group, and make its earlier writes visible."""

    syntax = "{attrs}"

    def lower(self, ir: Emitter) -> None:
        ir.statement('fence syncscope("workgroup") release')
        ir.intrinsic("llvm.amdgcn.s.barrier")
        ir.statement('fence syncscope("workgroup") acquire')


bare = table(syntax="{attrs}")
bare("s.barrier", [], None, "Wait for the whole work-group, with no effect on memory.")
bare("wave.barrier", [], None, "Keep the compiler from moving code across this point of a wave.")

# Negative ids are the barriers of the work-group, of its trap handler and of its cluster.
ID16, ID32 = Immediate(I16), limited(range(-16, 65))  # a 32-bit id is encoded as an inline constant
by_id = table(args="id", syntax=("id = {id} {attrs}", "{id} {attrs}"), needs=GFX12)
by_id("s.barrier.signal", [ID32], None, "Arrive at a barrier without waiting.")
by_id("s.barrier.wait", [ID16], None, "Wait until all members have arrived at a barrier.")
by_id("s.barrier.leave", [ID16], None, "Stop being a member of the named barrier last joined.")
query = table(args="id", syntax="id = {id} {attrs} -> {res.type}", needs=GFX12)
query("s.barrier.signal.isfirst", [ID32], I1, "Arrive at a barrier, and tell whether this wave is the first.")
query("s.get.barrier.state", [ID32], I32, "The state of a barrier, with its counts of members and arrivals.")

# LLVM 24 moved named barriers from LDS to an address space of their own.
OWN_SPACE = PointerType(LLVM_24.named_barrier_space)
NAMED = LDS | OWN_SPACE


class NamedBarrierOp(RocdlOp):
    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        # LLVM 22 gives such a barrier no number, and compiles every use of it as one of barrier 0.
        if self.operands[0].type is OWN_SPACE and ir.target:
            ir.require_llvm_24("named barriers in address space 15")

    def lower(self, ir: Emitter) -> Value:
        barrier, *rest = self.call_arguments()
        if ir.release is LLVM_22:
            barrier = ir.cast("addrspacecast", barrier, LDS)
        return ir.intrinsic(self.intrinsic, barrier, *rest, returns=I32 if self.results else VOID)


MEMBERS = limited(range(64), key="memberCnt")
with_members = table(
    NamedBarrierOp,
    args="barrier member_count",
    syntax="{barrier} member_cnt = {member_count} {attrs} : {barrier.type}",
    needs=GFX12,
)
with_members("s.barrier.init", [NAMED, MEMBERS], None, "Set up a named barrier for a number of waves.")
with_members("s.barrier.signal.var", [NAMED, MEMBERS], None, "Arrive at a named barrier without waiting.")
named = table(NamedBarrierOp, args="barrier", syntax="{barrier} {attrs} : {barrier.type}", needs=GFX12)
named("s.barrier.join", [NAMED], None, "Become a member of a named barrier.")
named(
    "s.wakeup.barrier",
    [NAMED],
    None,
    "Wake the sleeping waves that have joined a named barrier.",
    needs=feature("s-wakeup-barrier-inst"),
)
table(NamedBarrierOp, args="barrier", syntax="{barrier} {attrs} : {barrier.type} -> {res.type}", needs=GFX12)(
    "s.get.named.barrier.state", [NAMED], I32, "The state of a named barrier."
)

# Only the low 16 bits count, and frontends set the others as they mask a field out of all ones.
table(args="counts", syntax="{attrs} {counts}", needs=BEFORE_GFX1250)(
    "s.waitcnt",
    [Immediate(I32, key="bitfield")],
    None,
    "Wait until the counters of operations in flight fall to the values packed in a number.",
    formerly=["waitcnt"],
)

wait = table(args="count", syntax="{count} {attrs}")
for counter, needs, operations in (
    ("load", GFX12, "vector loads"),
    ("store", GFX12, "vector stores"),
    ("ds", GFX12, "LDS operations"),
    ("exp", RDNA4, "exports"),
    ("async", GFX1250, "asynchronous copies"),
    ("tensor", GFX1250, "tensor copies"),
):
    doc = f"Wait until at most this many {operations} are in flight."
    wait(f"s.wait.{counter}cnt", [Imm(I16, formerly=("id",))], None, doc, needs=needs)


class CopyStages(Flags, mnemonic="rocdl.async_stages"):
    """The kinds of asynchronous copy that a mark covers."""

    ALL, TENSOR, GLOBAL_LOAD_ASYNC_TO_LDS, GLOBAL_LOAD_ASYNC_TO_LDS_MCAST = 0, 1, 2, 4
    GLOBAL_STORE_ASYNC_FROM_LDS, BUFFER_GLOBAL_LOAD = 8, 32


class AsyncMarkOp(RocdlOp):
    stages = attr("stages", CopyStages, default=CopyStages.ALL, since=24)

    def lower(self, ir: Emitter) -> Value:
        return self.call(ir, later=[i32(self.stages)])


ASYNC_COPIES = LOADS_TO_LDS | GFX125X
table(AsyncMarkOp, syntax="{attrs}", needs=ASYNC_COPIES)(
    "asyncmark", [], None, "Close a group of asynchronous copies."
)
table(AsyncMarkOp, args="count", syntax="{count} {attrs}", needs=ASYNC_COPIES)(
    "wait.asyncmark", [Imm(I16)], None, "Wait until at most this many groups of copies are in flight."
)

idle = table(args="count", syntax="{attrs} {count}")
idle("s.nop", [Imm(I16)], None, "Do nothing for this many cycles, plus one.")
idle(
    "s.sleep", [limited(range(-1 << 15, 1 << 16))], None, "Put the wave to sleep for about 64 cycles a count."
)
table(args="priority", syntax="{priority} {attrs}")(
    "s.setprio", [Immediate(I16)], None, "Set the wave's priority to the low two bits; 0 is the lowest."
)


class InstructionKinds(Flags, mnemonic="rocdl.sched_group_mask"):
    NONE, NON_MEM_NON_SIDEEFFECT, VALU, SALU, MFMA_WMMA = 0, 1, 2, 4, 8
    ALL_VMEM, VMEM_READ, VMEM_WRITE, ALL_DS, DS_READ, DS_WRITE = 16, 32, 64, 128, 256, 512
    TRANSCENDENTAL, LDSDMA, ALL = 1024, 2048, 4095


KINDS = coded(Coded(InstructionKinds))
table(args="mask", syntax="{mask} {attrs}")(
    "sched.barrier",
    [KINDS],
    None,
    "Let the scheduler move only these kinds of instruction across this point.",
)
table(args="mask size group_id", syntax="{mask}, {size}, {group_id} {attrs}")(
    "sched.group.barrier",
    [KINDS, limited(range(1 << 31)), Immediate(I32)],
    None,
    "Schedule this many instructions of these kinds next, in order with the barriers of the same group.",
)
table(args="variant", syntax="{variant} {attrs}")(
    "iglp.opt",
    [limited(range(4))],
    None,
    "Choose one of LLVM's strategies for interleaving this region.",
)
