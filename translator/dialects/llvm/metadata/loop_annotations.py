"""Hints for LLVM's loop passes, which ride on a loop's back edge."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.debug.info import DebugInfo
from translator.dialects.llvm.metadata.access import AccessGroup
from translator.dialects.llvm.metadata.nodes import ITSELF, LateRecord, NodeRecord, string, tuple_node
from translator.ir.locations import FusedLocation
from translator.lowering.module import ModuleBuilder
from translator.opdef.fields import Attr, T, declared_fields, optional_attr
from translator.opdef.kinds import BOOL, AttrKind, Instance, Int
from translator.opdef.records import Record, Several
from translator.support.problems import Problem


class Hint(Attr[T | None]):
    """An optional parameter that becomes the node `!{!"option", ...}`."""

    holds: AttrKind[Any] = BOOL

    def __init__(self, key: str, option: str) -> None:
        super().__init__(key, self.holds, None)
        self.option = option

    def operands(self, value: T, module: ModuleBuilder) -> list[str]:
        """The node's operands, or none where the value needs no node."""
        raise NotImplementedError


class Marker(Hint[bool]):
    def operands(self, value: bool, module: ModuleBuilder) -> list[str]:
        return [string(self.option)] if value else []


class Boolean(Hint[bool]):
    def operands(self, value: bool, module: ModuleBuilder) -> list[str]:
        return [string(self.option), f"i1 {value:d}"]


class Negated(Boolean):
    """MLIR says `disable` where LLVM says `enable`."""

    def operands(self, value: bool, module: ModuleBuilder) -> list[str]:
        return super().operands(not value, module)


class Toggle(Hint[bool]):
    """MLIR's `disable`, which picks one of two options."""

    def operands(self, value: bool, module: ModuleBuilder) -> list[str]:
        return [string(f"{self.option}.{'disable' if value else 'enable'}")]


class Count(Hint[int]):
    holds: AttrKind[Any] = Int(None, range(-(1 << 31), 1 << 32))

    def operands(self, value: int, module: ModuleBuilder) -> list[str]:
        return [string(self.option), f"i32 {value:d}"]


class WideBoolean(Count):
    holds = BOOL


class Followup(Hint[NodeRecord]):
    """The annotation of a loop that the pass makes."""

    holds = LateRecord[NodeRecord]("loop_annotation")

    def operands(self, value: NodeRecord, module: ModuleBuilder) -> list[str]:
        return [string(self.option), value.node(module)]


class Groups(Hint[tuple[AccessGroup, ...]]):
    holds = Several(AccessGroup)

    def operands(self, value: tuple[AccessGroup, ...], module: ModuleBuilder) -> list[str]:
        return [string(self.option), *(group.node(module) for group in value)] if value else []


class Hints(Record):
    """Its fields are declared in the order in which the loop's node lists them."""

    def hint_nodes(self, module: ModuleBuilder) -> Iterator[str]:
        for field in declared_fields(type(self)).values():
            value = field.of(self)
            if isinstance(value, Hints) and not isinstance(field, Hint):
                yield from value.hint_nodes(module)
            elif (
                isinstance(field, Hint) and value is not None and (operands := field.operands(value, module))
            ):
                yield tuple_node(module, operands)


@llvm.record
class Vectorize(Hints, mnemonic="llvm.loop_vectorize"):
    disable = Negated("disable", "llvm.loop.vectorize.enable")
    predicate_enable = Boolean("predicateEnable", "llvm.loop.vectorize.predicate.enable")
    scalable_enable = Boolean("scalableEnable", "llvm.loop.vectorize.scalable.enable")
    width = Count("width", "llvm.loop.vectorize.width")
    followup_vectorized = Followup("followupVectorized", "llvm.loop.vectorize.followup_vectorized")
    followup_epilogue = Followup("followupEpilogue", "llvm.loop.vectorize.followup_epilogue")
    followup_all = Followup("followupAll", "llvm.loop.vectorize.followup_all")


@llvm.record
class Interleave(Hints, mnemonic="llvm.loop_interleave"):
    count = Count("count", "llvm.loop.interleave.count")

    def verify(self) -> Iterator[Problem]:
        if self.count is None:
            yield Problem(f"#{self.mnemonic} needs the parameter 'count'", code="invalid-attribute")


@llvm.record
class Unroll(Hints, mnemonic="llvm.loop_unroll"):
    disable = Toggle("disable", "llvm.loop.unroll")
    count = Count("count", "llvm.loop.unroll.count")
    runtime_disable = Boolean("runtimeDisable", "llvm.loop.unroll.runtime.disable")
    full = Marker("full", "llvm.loop.unroll.full")
    followup_unrolled = Followup("followupUnrolled", "llvm.loop.unroll.followup_unrolled")
    followup_remainder = Followup("followupRemainder", "llvm.loop.unroll.followup_remainder")
    followup_all = Followup("followupAll", "llvm.loop.unroll.followup_all")


@llvm.record
class UnrollAndJam(Hints, mnemonic="llvm.loop_unroll_and_jam"):
    disable = Toggle("disable", "llvm.loop.unroll_and_jam")
    count = Count("count", "llvm.loop.unroll_and_jam.count")
    followup_outer = Followup("followupOuter", "llvm.loop.unroll_and_jam.followup_outer")
    followup_inner = Followup("followupInner", "llvm.loop.unroll_and_jam.followup_inner")
    followup_remainder_outer = Followup(
        "followupRemainderOuter", "llvm.loop.unroll_and_jam.followup_remainder_outer"
    )
    followup_remainder_inner = Followup(
        "followupRemainderInner", "llvm.loop.unroll_and_jam.followup_remainder_inner"
    )
    followup_all = Followup("followupAll", "llvm.loop.unroll_and_jam.followup_all")


@llvm.record
class Licm(Hints, mnemonic="llvm.loop_licm"):
    disable = Marker("disable", "llvm.licm.disable")
    versioning_disable = Marker("versioningDisable", "llvm.loop.licm_versioning.disable")


@llvm.record
class Distribute(Hints, mnemonic="llvm.loop_distribute"):
    disable = Negated("disable", "llvm.loop.distribute.enable")
    followup_coincident = Followup("followupCoincident", "llvm.loop.distribute.followup_coincident")
    followup_sequential = Followup("followupSequential", "llvm.loop.distribute.followup_sequential")
    followup_fallback = Followup("followupFallback", "llvm.loop.distribute.followup_fallback")
    followup_all = Followup("followupAll", "llvm.loop.distribute.followup_all")


@llvm.record
class Pipeline(Hints, mnemonic="llvm.loop_pipeline"):
    disable = Boolean("disable", "llvm.loop.pipeline.disable")
    initiation_interval = Count("initiationinterval", "llvm.loop.pipeline.initiationinterval")


@llvm.record
class Peeled(Hints, mnemonic="llvm.loop_peeled"):
    count = Count("count", "llvm.loop.peeled.count")


@llvm.record
class Unswitch(Hints, mnemonic="llvm.loop_unswitch"):
    partial_disable = Marker("partialDisable", "llvm.loop.unswitch.partial.disable")


_PLACE = Instance(FusedLocation, "a fused location")


@llvm.record
class LoopAnnotation(Hints, NodeRecord, mnemonic="llvm.loop_annotation"):
    start, end = optional_attr("startLoc", _PLACE), optional_attr("endLoc", _PLACE)
    disable_nonforced = Marker("disableNonforced", "llvm.loop.disable_nonforced")
    must_progress = Marker("mustProgress", "llvm.loop.mustprogress")
    is_vectorized = WideBoolean("isVectorized", "llvm.loop.isvectorized")
    vectorize = optional_attr("vectorize", Vectorize)
    interleave = optional_attr("interleave", Interleave)
    unroll = optional_attr("unroll", Unroll)
    unroll_and_jam = optional_attr("unrollAndJam", UnrollAndJam)
    licm = optional_attr("licm", Licm)
    distribute = optional_attr("distribute", Distribute)
    pipeline = optional_attr("pipeline", Pipeline)
    peeled = optional_attr("peeled", Peeled)
    unswitch = optional_attr("unswitch", Unswitch)
    parallel_accesses = Groups("parallelAccesses", "llvm.loop.parallel_accesses")

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        yield ITSELF
        for place in (self.start, self.end):
            if place and (node := module.state(DebugInfo).location(place)):
                yield node
        yield from self.hint_nodes(module)
