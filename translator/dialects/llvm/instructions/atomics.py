"""Atomic updates and fences."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.dialects.llvm.instructions.atomic_loops import update_by_loop
from translator.dialects.llvm.instructions.memory import Access
from translator.dialects.llvm.instructions.orderings import (
    ATOMIC_VALUE,
    AtomicOrdering,
    HasSyncScope,
    check_ordering,
)
from translator.ir.operation import Value
from translator.ir.types import I1, I8, I16, I32, I64, StructType, TypeSet, VectorType
from translator.ir.typesets import FLOAT, FLOATS, POINTER
from translator.lowering.emitter import Emitter
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.fields import attr, flag, operand, result
from translator.opdef.keywords import Keyword
from translator.support.problems import Problem, brief
from translator.targets import Target
from translator.targets.releases import LLVM_22

_ORDERED = [ordering for ordering in AtomicOrdering if ordering >= AtomicOrdering.MONOTONIC]
_READING = [AtomicOrdering.MONOTONIC, AtomicOrdering.ACQUIRE, AtomicOrdering.SEQ_CST]
_ON_FAILURE = {
    AtomicOrdering.RELEASE: AtomicOrdering.MONOTONIC,
    AtomicOrdering.ACQ_REL: AtomicOrdering.ACQUIRE,
}
_SYNCSCOPE = " (syncscope({syncscope}))? "

_INTEGER = TypeSet("i8, i16, i32 or i64", lambda type: type in (I8, I16, I32, I64))
_FLOATS = TypeSet(
    "a float or a vector of them with a fixed length",
    lambda type: type in FLOATS and not (isinstance(type, VectorType) and type.scalable),
)
_COMPARABLE = TypeSet(
    "a pointer, or an integer whose width is a power of two and at least 8",
    lambda type: type in ATOMIC_VALUE and type not in FLOAT,
)


class AtomicOperation(Keyword, spell={"AND": "_and", "OR": "_or", "XOR": "_xor"}):
    XCHG, ADD, SUB, AND, NAND, OR, XOR, MAX, MIN, UMAX, UMIN, FADD, FSUB, FMAX, FMIN = range(15)
    UINC_WRAP, UDEC_WRAP, USUB_COND, USUB_SAT, FMAXIMUM, FMINIMUM, FMAXIMUMNUM, FMINIMUMNUM = range(15, 23)

    @property
    def types(self) -> TypeSet:
        if self is AtomicOperation.XCHG:
            return ATOMIC_VALUE
        return _FLOATS if self.name.startswith("F") else _INTEGER


@llvm.op("atomicrmw")
class AtomicUpdate(Access):
    """Combine a value with the one in memory, in one step, and give the old one."""

    syntax = (
        "{volatile} {ignore_denormal_mode} {operation} {address}, {value}"
        + _SYNCSCOPE
        + "{ordering} {attrs} : {address,value.type}"
    )
    address, value = operand(POINTER), operand()
    operation, ordering = attr("bin_op", AtomicOperation), attr("ordering", AtomicOrdering)
    ignore_denormal_mode = flag("ignore_denormal_mode", since=24)
    res = result(same_as="value")
    positional = "operation address value ordering"

    def verify(self) -> Iterator[Problem]:
        operation = self.operation
        if self.value.type not in operation.types:
            message = f"{operation} takes {operation.types}, not {brief(self.value.type)}"
            twin = AtomicOperation.__members__.get(
                operation.name[1:] if operation.types is _FLOATS else f"F{operation.name}"
            )
            better = f"use {twin}" if twin and self.value.type in twin.types else None
            yield Problem(message, code="type-mismatch", hint=better)
        yield from check_ordering("its ordering", self.ordering, _ORDERED)

    def lower(self, ir: Emitter) -> Value:
        self.check_on_chip(ir, self.address, self.value.type, is_atomic=True, writes=True)
        volatile, operation = "volatile " * self.volatile, self.operation.name.lower()
        if self.operation >= AtomicOperation.FMAXIMUMNUM:
            ir.require_llvm_24(f"atomic {operation}", operation)
            orderings = self.synchronisation(ir, self.ordering, _ON_FAILURE.get(self.ordering, self.ordering))
            exchange, suffix = f"cmpxchg {volatile}", orderings + self.alignment_suffix
            return update_by_loop(ir, self, operation[1:], self.address, self.value, exchange, suffix)
        text = f"atomicrmw {volatile}{operation} {ir.typed(self.address, self.value)}"
        text += self.synchronisation(ir, self.ordering) + self.alignment_suffix + self.metadata_suffix(ir)
        if self.ignore_denormal_mode:  # in LLVM 22, only AMD's code generator knows of it
            text += f", !{'amdgpu' if ir.release is LLVM_22 else 'atomic'}.ignore.denormal.mode {ir.module.node('!{}')}"
        return ir.instruction(self.res.type, text)


@llvm.op("cmpxchg")
class CompareExchange(Access):
    """Store a value if memory holds the expected one; give the old one, and whether it was replaced."""

    syntax = (
        "{weak} {volatile} {address}, {expected}, {value}"
        + _SYNCSCOPE
        + "{success_ordering} {failure_ordering} {attrs} : {address,value.type}"
    )
    address, expected, value = operand(POINTER), operand(same_as="value"), operand(_COMPARABLE)
    success_ordering = attr("success_ordering", AtomicOrdering)
    failure_ordering = attr("failure_ordering", AtomicOrdering)
    weak = flag("weak")
    res = result()

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if ALL_RESULTS not in draft.types and (value := draft.type_of("value")):
            draft.types["res"] = [StructType([value, I1])]

    def verify(self) -> Iterator[Problem]:
        pair = StructType([self.value.type, I1])
        if self.res.type is not pair:
            yield Problem(f"the result must be {pair}, not {brief(self.res.type)}", code="type-mismatch")
        yield from check_ordering("the ordering on success", self.success_ordering, _ORDERED)
        yield from check_ordering("the ordering on failure", self.failure_ordering, _READING)

    def lower(self, ir: Emitter) -> Value:
        self.check_on_chip(ir, self.address, self.value.type, is_atomic=True, writes=True)
        text = f"cmpxchg {'weak ' * self.weak}{'volatile ' * self.volatile}{ir.typed(*self.operands)}"
        text += self.synchronisation(ir, self.success_ordering, self.failure_ordering)
        return ir.instruction(self.res.type, text + self.alignment_suffix + self.metadata_suffix(ir))


@llvm.op("fence")
class Fence(HasSyncScope):
    """Order the accesses before it against those after it."""

    syntax = _SYNCSCOPE + "{ordering} {attrs}"
    ordering = attr("ordering", AtomicOrdering)

    def verify(self) -> Iterator[Problem]:
        return check_ordering("its ordering", self.ordering, _ORDERED[1:])

    def needs_ptx_scope(self, target: Target) -> bool:
        return True

    def lower(self, ir: Emitter) -> None:
        ir.statement(f"fence{self.synchronisation(ir, self.ordering)}")
