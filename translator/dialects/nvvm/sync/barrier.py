"""The sixteen hardware barriers at which the threads of a CTA meet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    check_count,
)
from translator.dialects.nvvm.ptx_asm import emit_ptx
from translator.dialects.stand_ins import (
    intrinsic_call,
    without_property,
)
from translator.ir.operation import LiteralOperand, Op, Value
from translator.ir.types import I1, I32
from translator.lowering.constants import i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import (
    Attr,
    attr,
    operand,
    optional_attr,
    optional_operand,
    optional_result,
    result,
)
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import BOOL
from translator.support.problems import Problem
from translator.syntax.elements import AttrElement, Element, Writer
from translator.syntax.op_reader import OpReader
from translator.targets import Needs, ptx, sm

_IDS = range(16)
_THREAD_COUNTS = range(0, 1025, 32)
_UNALIGNED = sm(30) & ptx(60)


class BarrierReduction(Keyword, mnemonic="nvvm.reduction"):
    POPC, AND, OR = range(3)


class _FullReduction(Element):
    """`#nvvm.reduction<and>`. The `#` is all that tells it from whatever follows a bare `nvvm.barrier`."""

    placed = ("reduction",)

    def __init__(self, field: Attr[BarrierReduction] | Attr[BarrierReduction | None]) -> None:
        self._field = field

    def read(self, reader: OpReader) -> bool:
        if not reader.cursor.sees("#"):
            return reader.miss("#nvvm.reduction<...>")
        return AttrElement(self._field).read(reader)

    def write(self, op: Op, writer: Writer) -> str:
        return self._field.kind.write(self._field.of(op))


class _NumberedBarrier(LoweredOp):
    """`aligned` promises that all threads of a warp reach the barrier through this very op."""

    barrier_id = optional_operand(I32, clause="id")
    aligned = attr("aligned", BOOL, default=True)

    def requirement(self) -> Needs:
        return self.definition.needs if self.aligned else _UNALIGNED.due_to("aligned = false")

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_count(ir, self.barrier_id, "the barrier's id", _IDS, "hardware")

    def _call(self, ir: Emitter, action: str, threads: Value | None) -> None:
        ir.intrinsic(self._intrinsic(action, threads), self.barrier_id or i32(0), *filter(None, [threads]))

    def _as_call(self, action: str, threads: Value | None) -> Sequence[Op]:
        """MLIR 22 has no `aligned`, and would pass over it in silence."""
        arguments = [self.barrier_id or LiteralOperand(I32, 0), *filter(None, [threads])]
        return intrinsic_call(self._intrinsic(action, threads), arguments)

    def _intrinsic(self, action: str, threads: Value | None) -> str:
        return f"{self._stem(action)}.{'count' if threads else 'all'}"

    def _reduce(self, ir: Emitter, reduction: BarrierReduction, value: Value) -> Value:
        vote = ir.compare("icmp", "ne", value, i32(0))
        returns = I32 if reduction is BarrierReduction.POPC else I1
        name = f"{self._stem(f'red.{reduction}')}.all"
        return ir.cast("zext", ir.intrinsic(name, self.barrier_id or i32(0), vote, returns=returns), I32)

    def _stem(self, action: str) -> str:
        return f"llvm.nvvm.barrier.cta.{action}{'.aligned' * self.aligned}"


@nvvm.op("barrier0")
class Barrier0(LoweredOp):
    """Wait at barrier 0 for all threads of the CTA."""

    syntax = "{attrs}"

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic("llvm.nvvm.barrier.cta.sync.aligned.all", i32(0))


@nvvm.op("barrier")
class Barrier(_NumberedBarrier):
    """Wait at a barrier for all threads of the CTA or a number of them, and optionally reduce a vote."""

    syntax = (
        "(id = {barrier_id})? (number_of_threads = {threads})? ({full_reduction} {vote})? "
        "(-> {res.type})? {attrs}"
    )
    prints_generic = True  # MLIR 22 takes a location or dictionary after its custom form for the reduction
    threads = optional_operand(I32, clause="number_of_threads")
    vote = optional_operand(I32)
    reduction = optional_attr("reductionOp", BarrierReduction)
    res = optional_result(I32)
    full_reduction = _FullReduction(reduction)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        # From 23 on, a thread count without an id means barrier 0.
        if draft.version > 22 or "aligned" in draft.attributes:
            draft.deal_operands()
            if draft.values.get("threads") and not draft.values.get("barrier_id"):
                draft.values["barrier_id"] = [LiteralOperand(I32, 0)]

    def verify(self) -> Iterator[Problem]:
        if self.threads and not self.barrier_id:
            hint = "add `id = %id`; --mlir-version 23 takes it as barrier 0"
            yield Problem("a thread count needs a barrier id", hint=hint, at="number_of_threads")
        elif (self.reduction is None) != (self.vote is None):
            yield Problem("a reduction and the value to reduce must come together")
        elif self.vote and self.barrier_id:
            yield Problem("it reduces only at barrier 0", hint="drop the id, or use nvvm.barrier.reduction")
        elif self.res and not self.vote:
            yield Problem("only a reduction has a result", hint="add one such as #nvvm.reduction<and> %vote")

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        yield from check_count(ir, self.threads, "the number of threads", _THREAD_COUNTS)

    def stand_ins(self) -> Sequence[Op]:
        if not self.aligned:
            return () if self.vote else self._as_call("sync", self.threads)
        return without_property(self, "aligned") if "aligned" in self.properties else ()

    def lower(self, ir: Emitter) -> Value | None:
        if self.vote and self.reduction is not None:
            return self._reduce(ir, self.reduction, self.vote)
        self._call(ir, "sync", self.threads)
        return None


@nvvm.op("barrier.reduction")
class ReducingBarrier(_NumberedBarrier):
    """Wait at a barrier for all threads of the CTA, and count or combine their non-zero votes."""

    syntax = "{full_reduction} {vote} (id = {barrier_id})? -> {res.type} {attrs}"
    vote = operand(I32)
    reduction = attr("reductionOp", BarrierReduction)
    res = result(I32)
    full_reduction = _FullReduction(reduction)

    def lower(self, ir: Emitter) -> Value:
        return self._reduce(ir, self.reduction, self.vote)


@nvvm.op("barrier.arrive")
class BarrierArrive(_NumberedBarrier):
    """Count this warp in at a barrier without waiting for the others."""

    syntax = "(id = {barrier_id})? number_of_threads = {threads} {attrs}"
    threads = operand(I32)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if draft.version > 22:
            draft.attributes.setdefault("aligned", True)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        yield from check_count(ir, self.threads, "the number of threads", _THREAD_COUNTS[1:])

    def stand_ins(self) -> Sequence[Op]:
        return self._as_call("arrive", self.threads) if "aligned" in self.properties else ()

    def lower(self, ir: Emitter) -> None:
        if "aligned" in self.properties:  # the generations that have the property use the intrinsic
            self._call(ir, "arrive", self.threads)
        elif self.barrier_id:
            emit_ptx(ir, "bar.arrive $0, $1;", self.barrier_id, self.threads)
        else:
            emit_ptx(ir, "bar.arrive 0, $0;", self.threads)
