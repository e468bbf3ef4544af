"""Constants, and the choice between two values."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, cast

from translator.convert.drafts import number_attribute
from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.convert.types import BOOL_LIKE, CONVERTIBLE, NUMBER_LIKE, wrapped
from translator.dialects.higher import arith
from translator.ir.attributes import Attribute, DenseElements, DenseResource, FloatAttr, IntegerAttr, describe
from translator.ir.operation import Op, Value
from translator.ir.types import I1, I64, INDEX, ComplexType, NdVectorType, ShapedType, Type, VectorType
from translator.opdef import fields
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.kinds import ANY_ATTR
from translator.support.problems import Problem, brief
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader


def _type_of(value: Attribute) -> Type:
    if isinstance(value, bool):
        return I1
    if not isinstance(value, IntegerAttr | FloatAttr | DenseElements | DenseResource):
        raise Problem(
            f"expected a number or dense<...>, but found {describe(value)}", code="invalid-attribute"
        )
    return value.type or I64


def converted_attribute(value: Attribute, scalar: Type) -> Attribute:
    """The number or the elements with the same low bits, and `scalar` for their type."""
    if isinstance(value, DenseElements):
        old, values = value.type, value.values
        if isinstance(old.element, ComplexType):
            return value
        if old.element is INDEX:
            values = tuple([wrapped(cast("int", each), scalar.bits) for each in values])
        if isinstance(old, VectorType):
            return DenseElements(VectorType(old.length, scalar, old.scalable), values)
        if isinstance(old, NdVectorType):
            return DenseElements(NdVectorType(old.sizes, scalar, old.scalable), values)
        return DenseElements(ShapedType(old.kind, old.sizes, scalar), values)
    if isinstance(value, IntegerAttr | FloatAttr) and value.type is not scalar:
        bits = value.bits if isinstance(value, FloatAttr) else value.value
        return IntegerAttr(wrapped(bits, scalar.bits) if value.type is INDEX else bits, scalar)
    return value


@arith.op("constant")
class Constant(ConvertedOp):
    """A number or a vector of them. From Python, `value` may be a number or a list."""

    syntax = "{attrs} {value}"
    literal_fields = "value"
    value = fields.attr("value", ANY_ATTR)
    result = fields.result(NUMBER_LIKE)
    positional = "value result?"

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        if (types := draft.types.get(ALL_RESULTS)) and isinstance(
            given.get("value"), int | float | list | tuple
        ):
            given["value"] = number_attribute(given["value"], types[0])

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        draft.types.setdefault(ALL_RESULTS, [_type_of(draft.get("value"))])

    def verify(self) -> Iterator[Problem]:
        type = self.result.type
        if _type_of(self.value) is not type:
            message = f"the value has the type {brief(_type_of(self.value))}, but the result {brief(type)}"
            yield Problem(message, code="type-mismatch")
        elif getattr(type.scalar, "sign", ""):
            yield Problem(f"an integer constant must be signless, not {type.scalar}", code="type-mismatch")

    def verifies_literals(self) -> bool:
        return False

    def convert(self, rewriter: Rewriter) -> Value:
        value = converted_attribute(self.value, rewriter.type(self.result.type.scalar))
        made: Value = rewriter.op("llvm.mlir.constant", value=value, result=self.result.type)
        return made


class _SelectTypes(Element):
    """The result's type, after the condition's if that is a vector."""

    def read(self, reader: OpReader) -> bool:
        first = reader.cursor.type()
        condition, result = (first, reader.cursor.type()) if reader.cursor.accept(",") else (I1, first)
        reader.draft.types |= {"condition": [condition], "result": [result]}
        return True

    def write(self, op: Op, writer: Writer) -> str:
        condition, result = op.operands[0].type, op.results[0].type
        return str(result) if condition is I1 else f"{condition}, {result}"


@arith.op("select")
class Select(ConvertedOp):
    """One of two values, or lane by lane one of two vectors."""

    syntax = "{condition}, {true_value}, {false_value} {attrs} : {types}"
    types = _SelectTypes()
    condition = fields.operand(BOOL_LIKE)
    true_value = fields.operand(CONVERTIBLE, same_as="result")
    false_value = fields.operand(CONVERTIBLE, same_as="result")
    result = fields.result(CONVERTIBLE)

    def verify(self) -> Iterator[Problem]:
        if self.condition.type not in (I1, self.result.type.with_scalar(I1)):
            message = f"a condition of type {self.condition.type} cannot choose {brief(self.result.type)}"
            yield Problem(message, code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        made: Value = rewriter.op("llvm.select", *self.operands, result=self.result.type)
        return made
