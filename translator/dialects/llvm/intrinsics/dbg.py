"""Ops that tie a source variable or label to a point in the code. Each becomes a debug record."""

from __future__ import annotations

from translator.dialects.llvm import llvm
from translator.dialects.llvm.debug.entities import DILabel, DILocalVariable
from translator.dialects.llvm.debug.expressions import DIExpression
from translator.dialects.llvm.debug.fields import DILocalScope
from translator.dialects.llvm.debug.info import DebugInfo
from translator.dialects.llvm.debug.locations import DebugLocations
from translator.ir.operation import Op
from translator.ir.typesets import POINTER
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, operand, optional_attr
from translator.opdef.records import R, RecordKind
from translator.support.problems import Problem


class _Qualified(RecordKind[R]):
    """Written with its mnemonic, even where a template locations it."""

    def write_short(self, value: R) -> str:
        return self.write(value)


def _parameters(module: ModuleBuilder) -> dict[tuple[Op, int], str]:
    """The node of the variable that each function's numbered parameters have."""
    return {}


def _emit_record(
    ir: Emitter,
    kind: str,
    entity: DILabel | DILocalVariable,
    value: str = "",
    expression: DIExpression | None = None,
) -> None:
    """LLVM allows no record without a location, so an op that has none is left out."""
    locations = ir.module.state(DebugLocations)
    place = locations.of(ir.location, ir.module.state(DebugInfo).scope_of(ir.body.owner))
    if place is None:
        return
    if not isinstance(entity.scope, DILocalScope):
        raise Problem(
            f"the scope of '{entity.name}' must be a subprogram or a block", code="invalid-attribute"
        )
    if locations.scope(entity.scope).subprogram is not place.scope.subprogram:
        raise Problem(
            f"'{entity.name}' belongs to another subprogram than this op's location",
            code="invalid-attribute",
            hint="for inlined code, use loc(callsite(fused<#callee>[...] at ...))",
        )
    operands = node = locations.nodes.of(entity)
    if isinstance(entity, DILocalVariable):
        if expression:
            expression.check(ir.module, entity)
        is_parameter = (
            entity.arg and not place.inlined_at and ir.module.state(DebugInfo).scope_of(ir.body.owner)
        )
        if (
            is_parameter
            and ir.module.state(_parameters).setdefault((ir.body.owner, entity.arg), node) != node
        ):
            message = f"another variable of this function has arg = {entity.arg} too"
            raise Problem(message, code="invalid-attribute")
        operands = f"{value}, {node}, {expression.text if expression else '!DIExpression()'}"
    ir.line(f"#dbg_{kind}({operands}, {place.node})")


class VariableRecord(LoweredOp):
    syntax = "{variable} ({expression})? = {value} : {value.type} {attrs}"
    value = operand()
    variable = attr("varInfo", _Qualified(DILocalVariable))
    expression = optional_attr("locationExpr", _Qualified(DIExpression))

    def lower(self, ir: Emitter) -> None:
        kind = self.name.rpartition(".")[2]
        _emit_record(ir, kind, self.variable, ir.typed(self.value), self.expression)


llvm.add("intr.dbg.value", VariableRecord, doc="From here on, a source variable has this value.")


@llvm.op("intr.dbg.declare")
class DeclareVariable(VariableRecord):
    """A source variable lives at this address."""

    value = operand(POINTER)


@llvm.op("intr.dbg.label")
class LabelRecord(LoweredOp):
    """A source label stands here."""

    syntax = "{label} {attrs}"
    label = attr("label", DILabel)

    def lower(self, ir: Emitter) -> None:
        _emit_record(ir, "label", self.label)
