"""Asynchronous copies and fills of whole blocks of memory."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    NO_LIMIT,
    check_count,
    check_multicast,
)
from translator.dialects.nvvm.chips import (
    BLACKWELL,
    HOPPER,
)
from translator.dialects.nvvm.spellings import ExtraTypes
from translator.dialects.nvvm.types import GENERIC, GLOBAL, SHARED, SHARED_CLUSTER
from translator.dialects.stand_ins import (
    with_operand_cast,
)
from translator.ir.operation import Op, Value
from translator.ir.types import I16, I32, I64
from translator.lowering.constants import i1, i16, i32, i64
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.lowering.table import Table
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, flag, operand, optional_operand
from translator.opdef.kinds import Int
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm

COPIES_TO_OWN_CTA = (sm(90) & ptx(86)).due_to("a destination in its own CTA")
CACHE_HINT = "(l2_cache_hint = {cache_hint})?"
_TYPES = "{attrs} : {destination,source.type}"


def hint_arguments(cache_hint: Value | None) -> tuple[Value, Value]:
    """The intrinsics always take a hint, and then whether to use it."""
    return cache_hint or i64(0), i1(cache_hint is not None)


def hint_and_mask_arguments(cache_hint: Value | None, mask: Value | None) -> tuple[Value, ...]:
    hint, has_hint = hint_arguments(cache_hint)
    return mask or i16(0), hint, i1(mask is not None), has_hint


def with_cluster_destination(copy: Op, destination: Value) -> Sequence[Op]:
    """Stand-ins for a copy to the cluster, where its destination is in space 3 as MLIR 20 has it."""
    return with_operand_cast(copy, "destination", SHARED_CLUSTER) if destination.type is SHARED else ()


class _BulkCopy(LoweredOp):
    size = operand(I32)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_count(ir, self.size, "the number of bytes", range(0, NO_LIMIT, 16))


@nvvm.op("cp.async.bulk.shared.cluster.global", HOPPER)
class BulkLoad(_BulkCopy):
    """Start copying global memory to the shared memory of this CTA or its cluster, and signal an mbarrier."""

    syntax = (
        "{destination}, {source}, {mbarrier}, {size} (multicast_mask = {multicast_mask})? "
        f"{CACHE_HINT} {_TYPES}"
    )
    operand_order = "destination source mbarrier size multicast_mask cache_hint"
    destination, source, mbarrier = operand(SHARED | SHARED_CLUSTER), operand(GLOBAL), operand(SHARED)
    multicast_mask = optional_operand(I16, clause="multicast_mask")
    cache_hint = optional_operand(I64, clause="l2_cache_hint")
    # MLIR 20 has no address space 7, so there a pointer into space 3 may lead to any CTA of the cluster.
    spans_cluster = flag("_spansCluster")

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if draft.version == 20:
            draft.attributes[cls.spans_cluster.key] = True

    @property
    def _stays_in_cta(self) -> bool:
        return self.destination.type is SHARED and not self.spans_cluster

    def verify(self) -> Iterator[Problem]:
        if self.multicast_mask and self._stays_in_cta:
            yield Problem(
                f"a multicast needs a destination in {SHARED_CLUSTER}, not {SHARED}",
                code="type-mismatch",
                hint="cast the pointer or, if the text is from MLIR 20, pass --mlir-version 20",
                at="multicast_mask",
            )

    def requirement(self) -> Needs:
        return COPIES_TO_OWN_CTA if self._stays_in_cta else HOPPER

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        yield from check_multicast(ir, self.multicast_mask)

    def stand_ins(self) -> Sequence[Op]:
        return () if self._stays_in_cta else with_cluster_destination(self, self.destination)

    def lower(self, ir: Emitter) -> None:
        name, copy = "llvm.nvvm.cp.async.bulk.global.to.shared", (self.mbarrier, self.source, self.size)
        if self._stays_in_cta:
            ir.intrinsic(f"{name}.cta", self.destination, *copy, *hint_arguments(self.cache_hint))
        else:
            destination = ir.cast("addrspacecast", self.destination, SHARED_CLUSTER)
            options = hint_and_mask_arguments(self.cache_hint, self.multicast_mask)
            ir.intrinsic(f"{name}.cluster", destination, *copy, *options)


@nvvm.op("cp.async.bulk.shared.cluster.shared.cta", HOPPER)
class BulkCopyInCluster(_BulkCopy):
    """Start copying this CTA's shared memory to that of another in the cluster, and signal an mbarrier."""

    syntax = "{destination}, {source}, {mbarrier}, {size} " + _TYPES
    operand_order = "destination source mbarrier size"
    destination = operand(SHARED_CLUSTER | SHARED)  # MLIR 20 has no address space 7
    source, mbarrier = operand(SHARED), operand(SHARED)

    def stand_ins(self) -> Sequence[Op]:
        return with_cluster_destination(self, self.destination)

    def lower(self, ir: Emitter) -> None:
        destination = ir.cast("addrspacecast", self.destination, SHARED_CLUSTER)
        name = "llvm.nvvm.cp.async.bulk.shared.cta.to.cluster"
        ir.intrinsic(name, destination, self.mbarrier, self.source, self.size)


@nvvm.op("cp.async.bulk.global.shared.cta", HOPPER)
class BulkStore(_BulkCopy):
    """Start copying shared memory to global memory. A `byte_mask` picks the bytes to copy out of each 16."""

    syntax = f"{{destination}}, {{source}}, {{size}} {CACHE_HINT} (byte_mask = {{byte_mask}})? {_TYPES}"
    operand_order = "destination source size cache_hint byte_mask"
    destination, source = operand(GLOBAL), operand(SHARED)
    cache_hint = optional_operand(I64, clause="l2_cache_hint")
    byte_mask = optional_operand(I16, clause="byte_mask")

    def requirement(self) -> Needs:
        return BLACKWELL.due_to("a byte mask") if self.byte_mask else HOPPER

    def lower(self, ir: Emitter) -> None:
        name = "llvm.nvvm.cp.async.bulk.shared.cta.to.global"
        arguments = (self.destination, self.source, self.size, *hint_arguments(self.cache_hint))
        if self.byte_mask:
            ir.intrinsic(f"{name}.bytemask", *arguments, self.byte_mask)
        else:
            ir.intrinsic(name, *arguments)


@nvvm.op("cp.async.bulk.prefetch", HOPPER)
class BulkPrefetch(_BulkCopy):
    """Start bringing a block of global memory into the L2 cache."""

    syntax = f"{{source}}, {{size}} {CACHE_HINT} {{attrs}} : {{source.type}}"
    operand_order = "source size cache_hint"
    source = operand(GLOBAL)
    cache_hint = optional_operand(I64, clause="l2_cache_hint")

    def lower(self, ir: Emitter) -> None:
        name = "llvm.nvvm.cp.async.bulk.prefetch.L2"
        ir.intrinsic(name, self.source, self.size, *hint_arguments(self.cache_hint))


Table(nvvm, "llvm.nvvm.", syntax="{attrs}", needs=HOPPER)(
    "cp.async.bulk.commit.group", (), None, "Close the group of the bulk copies that this thread has started."
)


@nvvm.op("cp.async.bulk.wait_group", HOPPER)
class BulkWait(LoweredOp):
    """Wait until at most this many groups of bulk copies are pending or, with `read`, are still reading."""

    syntax = "{pending} {attrs}"
    pending = attr("group", Int(I32, range(1 << 31)))
    read = flag("read")

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(f"llvm.nvvm.cp.async.bulk.wait.group{'.read' * self.read}", i32(self.pending))


@nvvm.op("st.bulk", BLACKWELL)
class BulkFill(LoweredOp):
    """Fill a block of shared memory with zeros."""

    syntax = "{address}, size = {size} (, init = {fill})? {attrs} : {address.type} {size_type}"
    address, size = operand(GENERIC | SHARED), operand(I64 | I32)
    fill = attr("initVal", Int(I64, (0,)), default=0, clause="init")
    size_type = ExtraTypes(size, implied=I64)

    def requirement(self) -> Needs:
        return (BLACKWELL & ptx(90)).due_to("a 32-bit size") if self.size.type is I32 else BLACKWELL

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_count(ir, self.size, "the number of bytes", range(0, (1 << 24) + 1, 8))

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic("llvm.nvvm.st.bulk", *self.operands, i64(self.fill), since=24)
