"""Calls that may unwind, and the ops that catch and rethrow."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.dialects.llvm.functions.calls import CallSite
from translator.dialects.llvm.functions.func import Function
from translator.dialects.llvm.functions.func_syntax import LeadingWords
from translator.dialects.llvm.instructions.control_flow import HasBranchWeights, Terminator
from translator.ir.operation import Op, Value
from translator.ir.types import ArrayType
from translator.ir.typesets import POINTER
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import Successor, flag, operand, result, variadic_operand
from translator.opdef.scope import Scope
from translator.support.problems import Problem, brief
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader


@llvm.op("invoke")
class Invoke(CallSite, HasBranchWeights):
    """Call a function, and go on at one block if it returns and at another if it throws."""

    syntax = (
        "{leading_words} {callee_and_arguments} to {if_returned} unwind {if_thrown} "
        "(vararg({variadic_type}))? {bundles} {attrs} : {call_signature}"
    )
    operand_order = "callee_operands passed_if_returned passed_if_thrown bundle_operands"
    passed_if_returned, passed_if_thrown = variadic_operand(), variadic_operand()
    if_returned, if_thrown = Successor("passed_if_returned"), Successor("passed_if_thrown")
    leading_words = LeadingWords(CallSite.calling_convention)
    positional = "callee callee_operands if_returned if_thrown"

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        yield from self.check_weights(2)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        yield from super().verify_in(scope)
        handler = self.if_thrown
        if not handler.has_parse_error and not (handler.ops and isinstance(handler.ops[0], LandingPad)):
            yield Problem(f"{handler.name} must start with llvm.landingpad", code="control-flow", at="unwind")

    def lower(self, ir: Emitter) -> Value:
        returned, thrown = ir.successor_labels()
        text = f"invoke {self.call_text(ir)} to {returned} unwind {thrown}{self.weights_suffix(ir)}"
        return ir.instruction(self.returns, text)


def _clause_word(value: Value) -> str:
    return "filter" if isinstance(value.type, ArrayType) else "catch"


class _Clauses(Element):
    """`(catch %a : !llvm.ptr) (filter %b : !llvm.array<1 x ptr>)`. The type decides which a clause is."""

    placed = ("clauses",)

    def read(self, reader: OpReader) -> bool:
        cursor = reader.cursor
        values, types = [], []
        while cursor.accept("("):
            if not (cursor.accept("catch") or cursor.accept("filter")):
                raise cursor.unexpected("'catch' or 'filter'")
            values.append(reader.value())
            cursor.expect(":")
            types.append(cursor.type())
            cursor.expect(")")
        reader.draft.values["clauses"], reader.draft.types["clauses"] = values, types
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return " ".join(f"({_clause_word(each)} {writer.value(each)} : {each.type})" for each in op.operands)


def _check_personality(scope: Scope) -> Iterator[Problem]:
    if isinstance(scope.parent, Function) and scope.parent.personality is None:
        yield Problem("its function has no personality", hint="give it `attributes {personality = @name}`")


@llvm.op("landingpad")
class LandingPad(LoweredOp):
    """Receive the exception that an invoked function threw."""

    syntax = "{cleanup} {listed_clauses} {attrs} : {res.type}"
    listed_clauses = _Clauses()
    cleanup = flag("cleanup")
    clauses = variadic_operand()
    res = result()

    def verify(self) -> Iterator[Problem]:
        if not self.cleanup and not self.clauses:
            yield Problem("it catches nothing", hint="add `cleanup`, or a catch or filter clause")
        for clause in self.clauses:
            if _clause_word(clause) == "catch" and clause.type not in POINTER:
                yield Problem(
                    f"a catch clause takes a pointer, not {brief(clause.type)}", code="type-mismatch"
                )

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        return _check_personality(scope)

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        for position, clause in enumerate(self.clauses, 1):
            if ir.constant(clause) is None:
                hint = "use the address of a global, or null"
                yield Problem(f"clause {position} must be a constant", code="not-constant", hint=hint)

    def lower(self, ir: Emitter) -> Value:
        clauses = "".join([f" {_clause_word(clause)} {ir.typed(clause)}" for clause in self.clauses])
        return ir.instruction(
            self.res.type, f"landingpad {self.res.type.llvm}{' cleanup' * self.cleanup}{clauses}"
        )


@llvm.op("resume")
class Resume(Terminator):
    """Let an exception go on unwinding."""

    syntax = "{exception} {attrs} : {exception.type}"
    exception = operand()

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        return _check_personality(scope)

    def lower(self, ir: Emitter) -> None:
        ir.statement(f"resume {ir.typed(self.exception)}")
