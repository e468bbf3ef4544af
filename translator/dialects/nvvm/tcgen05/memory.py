"""Tensor memory: allocating it, filling it from shared memory, and waiting for the tensor cores."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    NO_LIMIT,
    check_count,
    check_multicast,
)
from translator.dialects.nvvm.chips import (
    DATACENTRE_BLACKWELL,
    SM_107,
)
from translator.dialects.nvvm.tcgen05.common import check_matrix_descriptor, hardware_faults, known_on_chip
from translator.dialects.nvvm.tcgen05.groups import GroupOp
from translator.dialects.nvvm.types import GENERIC, SHARED, TMEM, CtaGroup
from translator.ir.types import I16, I32, I64
from translator.lowering.constants import i1
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, operand, optional_attr, optional_operand
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import BOOL
from translator.support.diagnostics import one_of
from translator.support.forks import no_fork
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm_arch


class FencePlace(Keyword, mnemonic="nvvm.tcgen05_fence"):
    BEFORE, AFTER = range(2)


class TransferDirection(Keyword, mnemonic="nvvm.tcgen05_wait"):
    LOAD, STORE = range(2)


class CopyShape(Keyword, mnemonic="nvvm.tcgen05_cp_shape"):
    """Lanes by bits."""

    SHAPE_128X256B, SHAPE_4X256B, SHAPE_128X128B, SHAPE_64X128B, SHAPE_32X128B = range(5)


class CopyMulticast(Keyword, mnemonic="nvvm.tcgen05_cp_multicast"):
    """The warps whose lanes get the same data."""

    NONE, WARPX2_02_13, WARPX2_01_23, WARPX4 = range(4)


class PaddedFormat(Keyword, mnemonic="nvvm.tcgen05_cp_src_fmt"):
    """Sixteen packed elements and their padding, which a copy spreads out to a byte each."""

    B6X16_P32, B4X16_P64 = range(2)


_MULTICASTS = {
    CopyShape.SHAPE_64X128B: (CopyMulticast.WARPX2_02_13, CopyMulticast.WARPX2_01_23),
    CopyShape.SHAPE_32X128B: (CopyMulticast.WARPX4,),
}


class SingleCtaByDefault(GroupOp):
    group = attr("group", CtaGroup, default=CtaGroup.CTA_1)


class Allocation(SingleCtaByDefault):
    syntax = "{operands} {attrs} : {operands.type}"
    operand_order = "address columns"
    columns = operand(I32)
    exclusive = attr("isExclusive", BOOL, default=False, clause="exclusive", since=24)

    def requirement(self) -> Needs:
        return (
            (DATACENTRE_BLACKWELL & ptx(94)).due_to("'exclusive'") if self.exclusive else DATACENTRE_BLACKWELL
        )

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        if self.exclusive:
            yield from check_count(ir, self.columns, "the number of columns", range(32, NO_LIMIT, 32))
        elif (count := known_on_chip(ir, self.columns)) is not None:
            with no_fork:
                from translator.blockscale import check_tensor_memory_columns

            yield from hardware_faults(self.columns, "", check_tensor_memory_columns(count))


@nvvm.op("tcgen05.alloc", needs=DATACENTRE_BLACKWELL)
class Allocate(Allocation):
    """Allocate 32, 64, 128, 256 or 512 columns of tensor memory, and write where they start to `address`."""

    address = operand(GENERIC | SHARED)

    def lower(self, ir: Emitter) -> None:
        space = ".shared" * (self.address.type is SHARED)
        ir.intrinsic(
            f"llvm.nvvm.tcgen05.alloc{space}{self.group_suffix}", *self.operands, later=[i1(self.exclusive)]
        )


@nvvm.op("tcgen05.dealloc", needs=DATACENTRE_BLACKWELL)
class Deallocate(Allocation):
    """Free columns of tensor memory."""

    address = operand(TMEM)

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(
            f"llvm.nvvm.tcgen05.dealloc{self.group_suffix}", *self.operands, later=[i1(self.exclusive)]
        )


@nvvm.op("tcgen05.relinquish_alloc_permit", needs=DATACENTRE_BLACKWELL)
class StopAllocating(SingleCtaByDefault):
    """Promise that this CTA allocates no more tensor memory."""

    syntax = "{attrs}"

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(f"llvm.nvvm.tcgen05.relinq.alloc.permit{self.group_suffix}")


@nvvm.op("tcgen05.cp", needs=DATACENTRE_BLACKWELL)
class Copy(SingleCtaByDefault):
    """Start copying a matrix from shared memory to tensor memory."""

    syntax = "{address}, {source} {attrs}"
    address, source = operand(TMEM), operand(I64)
    shape = attr("shape", CopyShape)
    multicast = attr("multicast", CopyMulticast, default=CopyMulticast.NONE)
    source_format = optional_attr("srcFormat", PaddedFormat, clause="source_format")

    def verify(self) -> Iterator[Problem]:
        legal = _MULTICASTS.get(self.shape, (CopyMulticast.NONE,))
        if self.multicast not in legal:
            message = f"{self.shape} does not go with the multicast {self.multicast}"
            yield Problem(message, hint=f"set multicast to {one_of(legal)}", at="multicast")

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        yield from check_matrix_descriptor(ir, self.source, "the source's descriptor")

    def lower(self, ir: Emitter) -> None:
        name = f"llvm.nvvm.tcgen05.cp.{str(self.shape).removeprefix('shape_')}"
        name += "" if self.multicast is CopyMulticast.NONE else f"_{self.multicast}"
        name += "" if self.source_format is None else f".{self.source_format}"
        ir.intrinsic(name + self.group_suffix, *self.operands)


@nvvm.op("tcgen05.shift", needs=sm_arch(100, 103, 110) & ptx(86))
class ShiftDown(SingleCtaByDefault):
    """Start moving the rows of a matrix in tensor memory down by one."""

    syntax = "{address} {attrs} : {address.type}"
    address = operand(TMEM)

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(f"llvm.nvvm.tcgen05.shift.down{self.group_suffix}", self.address)


@nvvm.op("tcgen05.commit", needs=DATACENTRE_BLACKWELL)
class Commit(SingleCtaByDefault):
    """Arrive on an mbarrier once this thread's earlier MMAs, copies and shifts are done."""

    syntax = "{mbarrier} (, multicast_mask = {multicast_mask})? {attrs} : {operands.type}"
    mbarrier = operand(GENERIC | SHARED)
    multicast_mask = optional_operand(I16 | I32, clause="multicast_mask")
    after_reading_a = attr("smem_a_read", BOOL, default=False, since=24)

    @property
    def _later_feature(self) -> str:
        if self.multicast_mask and self.multicast_mask.type is I32:
            return "multicast masks of 32 bits"
        return "a commit on having read A" if self.after_reading_a else ""

    def requirement(self) -> Needs:
        return SM_107.due_to(self._later_feature) if self._later_feature else DATACENTRE_BLACKWELL

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        yield from check_multicast(ir, self.multicast_mask)

    def lower(self, ir: Emitter) -> None:
        if feature := self._later_feature:
            ir.require_llvm_24(feature)
            variant = ".smem.a.read" * self.after_reading_a + ".mc" * bool(self.multicast_mask)
            ir.intrinsic(f"llvm.nvvm.tcgen05.commit{variant}{self.group_suffix}", *self.operands, since=24)
            return
        variant = ".mc" * bool(self.multicast_mask) + ".shared" * (self.mbarrier.type is SHARED)
        ir.intrinsic(f"llvm.nvvm.tcgen05.commit{variant}{self.group_suffix}", *self.operands)


@nvvm.op("tcgen05.fence", needs=DATACENTRE_BLACKWELL)
class Fence(LoweredOp):
    """Order tcgen05 operations before, or after, a synchronisation with other threads."""

    syntax = "{place} {attrs}"
    place = attr("kind", FencePlace)

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(f"llvm.nvvm.tcgen05.fence.{self.place}.thread.sync")


@nvvm.op("tcgen05.wait", needs=DATACENTRE_BLACKWELL)
class Wait(LoweredOp):
    """Wait for this thread's loads from tensor memory, or for its stores."""

    syntax = "{transfer} {attrs}"
    transfer = attr("kind", TransferDirection)

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(f"llvm.nvvm.tcgen05.wait.{'ld' if self.transfer is TransferDirection.LOAD else 'st'}")
