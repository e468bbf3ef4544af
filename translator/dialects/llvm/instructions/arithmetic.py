"""Integer and float arithmetic, comparisons and selection."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.dialects.llvm.flags import HasFastMath, HasOverflow, llvm_flags
from translator.ir.operation import Value
from translator.ir.types import I1, ArrayType, VectorType
from translator.ir.typesets import FLOATS, INTEGERS, POINTERS, scalar_or_vector
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.fields import attr, flag, operand, result
from translator.opdef.keywords import Keyword
from translator.support.problems import Problem, brief

BOOLEANS = scalar_or_vector(I1)


class IntegerBinary(LoweredOp):
    syntax = "{lhs}, {rhs} {attrs} : {res.type}"
    lhs, rhs = operand(INTEGERS, same_as="res"), operand(INTEGERS, same_as="res")
    res = result(INTEGERS)

    @property
    def flags(self) -> str:
        return ""

    def lower(self, ir: Emitter) -> Value:
        return ir.binary(self.definition.mnemonic, self.lhs, self.rhs, self.flags)


class WrappingBinary(IntegerBinary, HasOverflow):
    syntax = "{lhs}, {rhs} (overflow {overflow})? {attrs} : {res.type}"

    @property
    def flags(self) -> str:
        return llvm_flags(self.overflow)


class ExactBinary(IntegerBinary):
    syntax = "{exact} {lhs}, {rhs} {attrs} : {res.type}"
    exact = flag("isExact", clause="exact")

    @property
    def flags(self) -> str:
        return "exact" * self.exact


class DisjointBinary(IntegerBinary):
    syntax = "{disjoint} {lhs}, {rhs} {attrs} : {res.type}"
    disjoint = flag("isDisjoint", clause="disjoint")

    @property
    def flags(self) -> str:
        return "disjoint" * self.disjoint


class FloatBinary(HasFastMath):
    syntax = "{lhs}, {rhs} {attrs} : {res.type}"
    lhs, rhs = operand(FLOATS, same_as="res"), operand(FLOATS, same_as="res")
    res = result(FLOATS)

    def lower(self, ir: Emitter) -> Value:
        return ir.binary(self.definition.mnemonic, self.lhs, self.rhs, llvm_flags(self.fastmath))


llvm.add("add", WrappingBinary, doc="Add integers.")
llvm.add("sub", WrappingBinary, doc="Subtract integers.")
llvm.add("mul", WrappingBinary, doc="Multiply integers.")
llvm.add("shl", WrappingBinary, doc="Shift left.")
llvm.add("udiv", ExactBinary, doc="Divide unsigned integers.")
llvm.add("sdiv", ExactBinary, doc="Divide signed integers, rounding towards zero.")
llvm.add("lshr", ExactBinary, doc="Shift right, filling with zeros.")
llvm.add("ashr", ExactBinary, doc="Shift right, filling with the sign.")
llvm.add("urem", IntegerBinary, doc="Remainder of unsigned division.")
llvm.add("srem", IntegerBinary, doc="Remainder of signed division.")
llvm.add("and", IntegerBinary, doc="Bitwise and.")
llvm.add("or", DisjointBinary, doc="Bitwise or.")
llvm.add("xor", IntegerBinary, doc="Bitwise exclusive or.")
llvm.add("fadd", FloatBinary, doc="Add floats.")
llvm.add("fsub", FloatBinary, doc="Subtract floats.")
llvm.add("fmul", FloatBinary, doc="Multiply floats.")
llvm.add("fdiv", FloatBinary, doc="Divide floats.")
llvm.add("frem", FloatBinary, doc="Remainder of float division, with the sign of the dividend.")


@llvm.op("fneg")
class Negate(HasFastMath):
    """Flip the sign of a float."""

    syntax = "{value} {attrs} : {res.type}"
    value = operand(FLOATS, same_as="res")
    res = result(FLOATS)

    def lower(self, ir: Emitter) -> Value:
        return ir.unary("fneg", self.value, llvm_flags(self.fastmath))


class IntPredicate(Keyword, style="quoted"):
    EQ, NE, SLT, SLE, SGT, SGE, ULT, ULE, UGT, UGE = range(10)


class FloatPredicate(Keyword, style="quoted", spell={"FALSE": "_false", "TRUE": "_true"}):
    FALSE, OEQ, OGT, OGE, OLT, OLE, ONE, ORD, UEQ, UGT, UGE, ULT, ULE, UNE, UNO, TRUE = range(16)


class Comparison(LoweredOp):
    syntax = "{predicate} {lhs}, {rhs} {attrs} : {lhs.type}"
    lhs, rhs = operand(), operand(same_as="lhs")
    res = result(BOOLEANS)
    positional = "predicate lhs rhs"

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if ALL_RESULTS not in draft.types and (compared := draft.type_of("lhs")):
            draft.types["res"] = [compared.with_scalar(I1)]

    def verify(self) -> Iterator[Problem]:
        if self.res.type is not (expected := self.lhs.type.with_scalar(I1)):
            yield Problem(f"the result must be {expected}, not {self.res.type}", code="type-mismatch")


@llvm.op("icmp")
class IntComparison(Comparison):
    """Compare integers or pointers."""

    predicate = attr("predicate", IntPredicate)
    lhs = operand(INTEGERS | POINTERS)

    def lower(self, ir: Emitter) -> Value:
        return ir.compare("icmp", str(self.predicate), self.lhs, self.rhs)


@llvm.op("fcmp")
class FloatComparison(Comparison, HasFastMath):
    """Compare floats."""

    predicate = attr("predicate", FloatPredicate)
    lhs = operand(FLOATS)

    def lower(self, ir: Emitter) -> Value:
        return ir.compare("fcmp", self.predicate.name.lower(), self.lhs, self.rhs, llvm_flags(self.fastmath))


@llvm.op("select")
class Select(HasFastMath):
    """One of two values, chosen by a condition or lane by lane."""

    syntax = "{condition}, {if_true}, {if_false} {attrs} : {condition.type}, {res.type}"
    condition = operand(BOOLEANS)
    if_true, if_false = operand(same_as="res"), operand(same_as="res")
    res = result()

    def verify(self) -> Iterator[Problem]:
        if isinstance(
            self.condition.type, VectorType
        ) and self.condition.type is not self.res.type.with_scalar(I1):
            yield Problem(
                f"{self.condition.type} cannot choose the lanes of {brief(self.res.type)}",
                code="type-mismatch",
            )

    def lower(self, ir: Emitter) -> Value:
        chosen = self.res.type
        while isinstance(chosen, ArrayType):
            chosen = chosen.element
        flags = llvm_flags(self.fastmath) if chosen in FLOATS else ""
        return ir.select(self.condition, self.if_true, self.if_false, flags)


@llvm.op("freeze")
class Freeze(LoweredOp):
    """Turn undef or poison into some fixed value."""

    syntax = "{value} {attrs} : {value.type}"
    value = operand()
    res = result(same_as="value")

    def lower(self, ir: Emitter) -> Value:
        return ir.instruction(self.res.type, f"freeze {ir.typed(self.value)}")
