"""The ops that end a block."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.dialects.llvm.functions.func import Function
from translator.dialects.llvm.metadata.nodes import LateRecord, NodeRecord, string, tuple_node
from translator.ir.types import I1, VOID
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp
from translator.opdef.fields import Successor, operand, optional_attr, optional_operand, variadic_operand
from translator.opdef.kinds import INT32_ARRAY
from translator.opdef.scope import Scope
from translator.support.problems import Problem, brief, counted


class Terminator(LoweredOp):
    is_terminator = True

    def define(self, module: ModuleBuilder) -> None:
        raise Problem("it must stand inside a function", code="misplaced-op")


class HasBranchWeights(Terminator):
    """A branch that may say how likely each of its successors is."""

    weights = optional_attr("branch_weights", INT32_ARRAY, clause="weights")

    def check_weights(self, successors: int) -> Iterator[Problem]:
        if self.weights and len(self.weights) != successors:
            yield Problem(
                f"it has {counted(len(self.weights), 'weight')} for {counted(successors, 'successor')}"
            )
        elif self.weights and not any(self.weights):
            yield Problem("its weights cannot all be zero", hint="leave them out")

    def weights_suffix(self, ir: Emitter) -> str:
        if not self.weights:
            return ""
        weights = [f"i32 {weight}" for weight in self.weights]
        return f", !prof {tuple_node(ir.module, [string('branch_weights'), *weights])}"


class HasLoopAnnotation(Terminator):
    """A branch that may be a loop's back edge, and carry hints for that loop."""

    loop_annotation = optional_attr("loop_annotation", LateRecord[NodeRecord]("loop_annotation"))

    def loop_suffix(self, ir: Emitter) -> str:
        return f", !llvm.loop {self.loop_annotation.node(ir.module)}" if self.loop_annotation else ""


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

    def lower(self, ir: Emitter) -> None:
        ir.statement(f"ret {ir.typed(self.value) if self.value else 'void'}")


@llvm.op("br")
class Branch(HasLoopAnnotation):
    """Go on at another block."""

    syntax = "{destination} {attrs}"
    passed = variadic_operand()
    destination = Successor("passed")

    def lower(self, ir: Emitter) -> None:
        ir.statement(f"br {ir.successor_labels()[0]}{self.loop_suffix(ir)}")


@llvm.op("cond_br")
class ConditionalBranch(HasBranchWeights, HasLoopAnnotation):
    """Go on at one of two blocks."""

    syntax = "{condition} (weights({weights}))?, {if_true}, {if_false} {attrs}"
    condition, passed_if_true, passed_if_false = operand(I1), variadic_operand(), variadic_operand()
    if_true, if_false = Successor("passed_if_true"), Successor("passed_if_false")

    def verify(self) -> Iterator[Problem]:
        return self.check_weights(2)

    def lower(self, ir: Emitter) -> None:
        labels = ", ".join(ir.successor_labels())
        ir.statement(
            f"br {ir.typed(self.condition)}, {labels}{self.weights_suffix(ir)}{self.loop_suffix(ir)}"
        )


@llvm.op("unreachable")
class Unreachable(Terminator):
    """A point that control never reaches."""

    syntax = "{attrs}"

    def lower(self, ir: Emitter) -> None:
        ir.statement("unreachable")
