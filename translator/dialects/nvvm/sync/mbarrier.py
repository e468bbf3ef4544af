"""Barriers in shared memory, which count arrivals and bytes in flight, and advance in phases."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    check_count,
    refuse_predicate,
)
from translator.dialects.nvvm.chips import (
    AMPERE,
    CLUSTERS,
    HOPPER,
    SM_107,
    target_may_lack,
)
from translator.dialects.nvvm.ptx_asm import emit_ptx
from translator.dialects.nvvm.sync.ordering import MemoryScope
from translator.dialects.nvvm.types import GENERIC, SHARED, SHARED_CLUSTER
from translator.ir.operation import Value
from translator.ir.types import I1, I32, I64, VOID, Type
from translator.lowering.constants import i1, i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, operand, optional_operand, optional_result, result
from translator.opdef.kinds import BOOL, Int
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm

_RELAXED = (sm(90) & ptx(86)).due_to("'relaxed'")
_PARITY = (sm(80) & ptx(71)).due_to("a phase's parity")
_ARRIVALS, _BYTES, _PARITIES = range(1, 1 << 20), range(1 << 20), range(2)
_ANYWHERE = GENERIC | SHARED | SHARED_CLUSTER
_MASK = "(multicast_mask = {multicast_mask})?"
_SECOND_LAYOUT = sm(90) & ptx(93)
_LAYOUT = Int(I32, range(2))


class _Mbarrier(LoweredOp):
    address = operand(GENERIC | SHARED)

    @property
    def _space_suffix(self) -> str:
        return ".shared" if self.address.type is SHARED else ""

    def _call(self, ir: Emitter, action: str, *arguments: Value, returns: Type = VOID) -> Value:
        """Call one of the intrinsics that have no scope, and that come for generic and shared pointers."""
        name = f"llvm.nvvm.mbarrier.{action}{self._space_suffix}"
        return ir.intrinsic(name, self.address, *arguments, returns=returns)


@nvvm.op("mbarrier.init", AMPERE, formerly=["mbarrier.init.shared"])
class MbarrierInit(_Mbarrier):
    """Set up an mbarrier that expects a number of arrivals in each phase."""

    syntax = "{address}, {count} (, predicate = {predicate})? {attrs} : {operands.type}"
    count = operand(I32)
    predicate = optional_operand(I1, clause="predicate")
    layout = attr("layout", _LAYOUT, default=0, since=24)

    def requirement(self) -> Needs:
        return _SECOND_LAYOUT.due_to("layout 1") if self.layout else AMPERE

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_count(ir, self.count, "the number of arrivals", _ARRIVALS)

    def lower(self, ir: Emitter) -> None:
        if self.predicate:
            text = f"mbarrier.init{'.layout::v1' * self.layout}{self._space_suffix}.b64 [$0], $1;"
            emit_ptx(ir, text, self.address, self.count, predicate=self.predicate)
        else:
            ir.intrinsic(
                f"llvm.nvvm.mbarrier.init{self._space_suffix}",
                self.address,
                self.count,
                later=[i32(self.layout)],
            )


@nvvm.op("mbarrier.inval", AMPERE, formerly=["mbarrier.inval.shared"])
class MbarrierInvalidate(_Mbarrier):
    """End an mbarrier's life, so that its memory can be used for something else."""

    syntax = "{address} {attrs} : {address.type}"

    def lower(self, ir: Emitter) -> None:
        self._call(ir, "inval")


@nvvm.op("mbarrier.arrive.nocomplete", AMPERE, formerly=["mbarrier.arrive.nocomplete.shared"])
class MbarrierArriveNoComplete(_Mbarrier):
    """Arrive a number of times that does not complete the phase, and return the state before that."""

    syntax = "{address}, {count} {attrs} : {operands.type} -> {state.type}"
    action: ClassVar[str] = "arrive.noComplete"
    count = operand(I32)
    state = result(I64)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_count(ir, self.count, "the number of arrivals", _ARRIVALS)

    def lower(self, ir: Emitter) -> Value:
        return self._call(ir, self.action, self.count, returns=I64)


@nvvm.op("mbarrier.arrive_drop.nocomplete", AMPERE)
class MbarrierDropNoComplete(MbarrierArriveNoComplete):
    """Arrive without completing the phase, and expect that many fewer arrivals from now on."""

    action = "arrive.drop.noComplete"


class _Scoped(_Mbarrier):
    """An op that names the threads which see its effect: those of the CTA or those of the cluster."""

    action: ClassVar[str]
    scope = attr("scope", MemoryScope, default=MemoryScope.CTA)

    @property
    def _is_remote(self) -> bool:
        return self.address.type is SHARED_CLUSTER

    @property
    def _mask(self) -> Value | None:
        """The CTAs at whose mbarriers it acts, for the ops that can multicast."""
        return getattr(self, "multicast_mask", None)

    def requirement(self) -> Needs:
        return SM_107.due_to("a multicast") if self._mask else super().requirement()

    def verify(self) -> Iterator[Problem]:
        if self._mask and not self._is_remote:
            message = f"a multicast needs an mbarrier in {SHARED_CLUSTER}, not {self.address.type}"
            yield Problem(message, code="type-mismatch", at="multicast_mask")
        if self.scope not in (MemoryScope.CTA, MemoryScope.CLUSTER):
            yield Problem(f"an mbarrier has no scope {self.scope}", hint="use cta or cluster", at="scope")

    def _shared_address(self, ir: Emitter) -> Value:
        return self.address if self._is_remote else ir.cast("addrspacecast", self.address, SHARED)

    def _call_scoped(self, ir: Emitter, action: str, *arguments: Value, returns: Type = VOID) -> Value:
        space = "cluster" if self._is_remote else "cta"
        name = f"llvm.nvvm.mbarrier.{action}.scope.{self.scope}.space.{space}"
        multicast = (self._mask, i1(True)) if self._mask else ()
        return ir.intrinsic(name, self._shared_address(ir), *arguments, returns=returns, later=multicast)


@nvvm.op("mbarrier.expect_tx", HOPPER)
class MbarrierExpectBytes(_Scoped):
    """Make the current phase wait for a number of bytes more."""

    syntax = f"{{address}}, {{byte_count}} {_MASK} {{attrs}} : {{operands.type}}"
    action = "expect.tx"
    address, byte_count = operand(SHARED | SHARED_CLUSTER), operand(I32)
    multicast_mask = optional_operand(I32, clause="multicast_mask")

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_count(ir, self.byte_count, "the number of bytes", _BYTES)

    def lower(self, ir: Emitter) -> None:
        self._call_scoped(ir, self.action, self.byte_count)


@nvvm.op("mbarrier.complete_tx", HOPPER)
class MbarrierCompleteBytes(MbarrierExpectBytes):
    """Count a number of the expected bytes as delivered."""

    action = "complete.tx"


class _Ordering(_Scoped):
    """An op that also releases or acquires memory at its scope, unless it is `relaxed`."""

    relaxed = attr("relaxed", BOOL, default=False)

    @property
    def _is_basic(self) -> bool:
        """Whether it does without the qualifiers that came with sm_90."""
        return self.scope is MemoryScope.CTA and not self.relaxed and not self._is_remote

    def requirement(self) -> Needs:
        if self._mask:
            return super().requirement()
        if self.relaxed:
            return _RELAXED
        if self._is_basic:
            return self.definition.needs
        return HOPPER.due_to(f"an mbarrier in {SHARED_CLUSTER}" if self._is_remote else "the scope cluster")

    def _call_scoped(self, ir: Emitter, action: str, *arguments: Value, returns: Type = VOID) -> Value:
        return super()._call_scoped(ir, action + ".relaxed" * self.relaxed, *arguments, returns=returns)


class _Arrival(_Ordering):
    address = operand(_ANYWHERE)
    state = optional_result(I64)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.state and self._is_remote:
            yield Problem(f"an mbarrier in {SHARED_CLUSTER} cannot return its state", hint="drop the result")

    def _arrive(self, ir: Emitter, count: Value) -> Value:
        return self._call_scoped(ir, self.action, count, returns=VOID if self._is_remote else I64)


@nvvm.op("mbarrier.arrive", AMPERE, formerly=["mbarrier.arrive.shared"])
class MbarrierArrive(_Arrival):
    """Arrive once or a number of times, and return the state before that."""

    syntax = f"{{address}} (, {{count}})? {_MASK} {{attrs}} : {{address.type}} (-> {{state.type}})?"
    action = "arrive"
    count, multicast_mask = optional_operand(I32), optional_operand(I32, clause="multicast_mask")

    def requirement(self) -> Needs:
        return HOPPER.due_to("a count") if self._is_basic and self.count else super().requirement()

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_count(ir, self.count, "the number of arrivals", _ARRIVALS)

    def _prefers_unscoped(self, ir: Emitter) -> bool:
        return True

    def lower(self, ir: Emitter) -> Value:
        if self._is_basic and not self.count and self._prefers_unscoped(ir):
            name = f"llvm.nvvm.mbarrier.{self.action}.shared"
            return ir.intrinsic(name, self._shared_address(ir), returns=I64)
        return self._arrive(ir, self.count or i32(1))


@nvvm.op("mbarrier.arrive_drop", AMPERE)
class MbarrierDrop(MbarrierArrive):
    """Arrive once or a number of times, and expect that many fewer arrivals from now on."""

    action = "arrive.drop"

    def _prefers_unscoped(self, ir: Emitter) -> bool:
        # MLIR 22 always calls the scoped intrinsic, which needs sm_90 and PTX 8.0 where the op does not.
        return target_may_lack(ir, HOPPER)


class _ArrivalExpectingBytes(_Arrival):
    byte_count = operand(I32)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_count(ir, self.byte_count, "the number of bytes", _BYTES)

    def lower(self, ir: Emitter) -> Value | None:
        return self._arrive(ir, self.byte_count)


@nvvm.op("mbarrier.arrive_drop.expect_tx", HOPPER)
class MbarrierDropExpectingBytes(_ArrivalExpectingBytes):
    """Expect a number of bytes more, arrive, and expect one arrival fewer from now on."""

    syntax = f"{{address}}, {{byte_count}} {_MASK} {{attrs}} : {{operands.type}} (-> {{state.type}})?"
    action = "arrive.drop.expect.tx"
    multicast_mask = optional_operand(I32, clause="multicast_mask")


@nvvm.op("mbarrier.arrive.expect_tx", HOPPER, formerly=["mbarrier.arrive.expect_tx.shared"])
class MbarrierArriveExpectingBytes(_ArrivalExpectingBytes):
    """Expect a number of bytes more, and arrive."""

    syntax = (
        f"{{address}}, {{byte_count}} {_MASK} (, predicate = {{predicate}})? {{attrs}} "
        ": {operands.type} (-> {state.type})?"
    )
    action = "arrive.expect.tx"
    predicate = optional_operand(I1, clause="predicate")
    multicast_mask = optional_operand(I32, clause="multicast_mask")

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.predicate:
            for is_used, feature in (
                (self.scope is MemoryScope.CLUSTER, "the scope cluster"),
                (self._is_remote, f"an mbarrier in {SHARED_CLUSTER}"),
                (self.relaxed, "'relaxed'"),
                (self.state, "a result"),
            ):
                if is_used:
                    yield refuse_predicate(feature)

    def lower(self, ir: Emitter) -> Value | None:
        if not self.predicate:
            return super().lower(ir)
        text = f"mbarrier.arrive.expect_tx{self._space_suffix}.b64 _, [$0], $1;"
        emit_ptx(ir, text, self.address, self.byte_count, predicate=self.predicate)
        return None


class _Wait(_Ordering):
    """A test of an mbarrier's `phase`: the i64 state that an arrival returned, or the parity as an i32."""

    phase = operand(I64 | I32)
    is_complete = result(I1)
    number_types = {"phase": I32}

    @property
    def _parity_suffix(self) -> str:
        return ".parity" if self.phase.type is I32 else ""

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_count(ir, self.phase if self._parity_suffix else None, "the phase's parity", _PARITIES)


@nvvm.op("mbarrier.test.wait", AMPERE, formerly=["mbarrier.test.wait.shared"])
class MbarrierTestWait(_Wait):
    """Tell, without waiting, whether a phase is complete."""

    syntax = "{address}, {phase} {attrs} : {operands.type} -> {is_complete.type}"

    def requirement(self) -> Needs:
        return _PARITY if self._is_basic and self._parity_suffix else super().requirement()

    def lower(self, ir: Emitter) -> Value:
        return self._call_scoped(ir, f"test.wait{self._parity_suffix}", self.phase, returns=I1)


@nvvm.op("mbarrier.try_wait", CLUSTERS)
class MbarrierTryWait(_Wait):
    """Wait for a phase to complete, for a limited time in nanoseconds, and tell whether it did."""

    syntax = "{address}, {phase} (, {time_limit})? {attrs} : {operands.type} -> {is_complete.type}"
    time_limit = optional_operand(I32)

    def lower(self, ir: Emitter) -> Value:
        action = f"try.wait{self._parity_suffix}{'.tl' if self.time_limit else ''}"
        return self._call_scoped(ir, action, *self.operands[1:], returns=I1)


@nvvm.op("mbarrier.try_wait.parity", CLUSTERS, formerly=["mbarrier.try_wait.parity.shared"])
class MbarrierWaitForParity(_Mbarrier):
    """Wait, however long it takes, until the phase with this parity is complete."""

    syntax = "{address}, {phase}, {time_limit} {attrs} : {operands.type}"
    phase, time_limit = operand(I32), operand(I32)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_count(ir, self.phase, "the phase's parity", _PARITIES)

    def lower(self, ir: Emitter) -> None:
        loop = (
            ".reg .pred       P1;",
            "LAB_WAIT:",
            f"mbarrier.try_wait.parity{self._space_suffix}.b64 P1, [$0], $1, $2;",
            "@P1 bra.uni DONE;",
            "bra.uni     LAB_WAIT;",
            "DONE:",
        )
        emit_ptx(ir, "{\n\t" + "".join(f"{line} \n\t" for line in loop) + "}", *self.operands)


@nvvm.op("mbarrier.check_layout", _SECOND_LAYOUT)
class MbarrierCheckLayout(_Mbarrier):
    """Tell whether an mbarrier was set up with this layout."""

    syntax = "{address} {attrs} : {address.type} -> {has_layout.type}"
    layout = attr("layout", _LAYOUT, default=0)
    has_layout = result(I1)

    def lower(self, ir: Emitter) -> Value:
        name = "llvm.nvvm.mbarrier.check_layout"
        return ir.intrinsic(name, self.address, i32(self.layout), returns=I1, since=24)
