"""The ops that end a block."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.dialects.llvm.functions import Function
from translator.ir.fields import Successor, operand, optional_operand, variadic_operand
from translator.ir.operation import Op
from translator.ir.problems import Problem, brief
from translator.ir.types import I1, VOID
from translator.ir.verifier import Scope
from translator.lowering.builder import Builder


class Terminator(Op):
    is_terminator = True


@llvm.op("return")
class Return(Terminator):
    """Leave the function, or give a global its value."""

    syntax = "{attrs} ({value} : {value.type})?"
    value = optional_operand()

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if isinstance(scope.parent, Function):
            expected, given = scope.parent.type.result, self.value.type if self.value else VOID
            if given is not expected:
                yield Problem(
                    f"the function returns {brief(expected)}, not {brief(given)}", code="type-mismatch"
                )

    def lower(self, ir: Builder) -> None:
        ir.statement(f"ret {ir.typed(self.value) if self.value else 'void'}")


@llvm.op("br")
class Branch(Terminator):
    """Go on at another block."""

    syntax = "{destination} {attrs}"
    passed = variadic_operand()
    destination = Successor("passed")

    def lower(self, ir: Builder) -> None:
        ir.statement(f"br {ir.body.successor_labels()[0]}")


@llvm.op("cond_br")
class ConditionalBranch(Terminator):
    """Go on at one of two blocks."""

    syntax = "{condition}, {if_true}, {if_false} {attrs}"
    condition, passed_if_true, passed_if_false = operand(I1), variadic_operand(), variadic_operand()
    if_true, if_false = Successor("passed_if_true"), Successor("passed_if_false")

    def lower(self, ir: Builder) -> None:
        ir.statement(f"br {ir.typed(self.condition)}, {', '.join(ir.body.successor_labels())}")


@llvm.op("unreachable")
class Unreachable(Terminator):
    """A point that control never reaches."""

    syntax = "{attrs}"

    def lower(self, ir: Builder) -> None:
        ir.statement("unreachable")
