"""Traps, annotations, and intrinsics that tell the optimiser something."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.dialects.llvm.functions.call_attributes import HasOperandBundles
from translator.dialects.llvm.intrinsics.base import BARE_CALL, Fields, Intrinsic, table
from translator.ir.attributes import Attribute, FloatAttr, spell_number
from translator.ir.operation import Value
from translator.ir.types import F64, I1, I8, I32, VOID, FunctionType, TypeSet
from translator.ir.typesets import INTEGER, POINTER, VALUE_TYPE
from translator.lowering.constants import Constant
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.lowering.table import Imm
from translator.opdef.fields import attr, operand, result, variadic_operand
from translator.opdef.kinds import AttrKind
from translator.support.problems import Problem

trap = table("", "{attrs}")
trap("intr.trap", [], None, "Stop the program.")
trap("intr.debugtrap", [], None, "Stop in the debugger.")
table("code", "{attrs}")(
    "intr.ubsantrap",
    [Imm(I8, key="failureKind")],
    None,
    "Stop the program, with a code for the kind of undefined behaviour.",
    prints_generic=True,  # MLIR 22's custom form takes the code only as a property, in <{...}>
)


# The bundles whose operands LLVM checks: the lists of types that each takes.
_ASSUMPTIONS: dict[str, tuple[list[list[TypeSet]], str]] = {
    "align": (
        [[POINTER, INTEGER], [POINTER, INTEGER, INTEGER]],
        "a pointer, an alignment and perhaps an offset",
    ),
    "dereferenceable": ([[POINTER, INTEGER]], "a pointer and a number of bytes"),
    "separate_storage": ([[POINTER, POINTER]], "two pointers"),
}


@llvm.op("intr.assume")
class Assume(HasOperandBundles):
    """Promise that a condition holds, and whatever the operand bundles say."""

    syntax = "{condition} {bundles} : {condition.type} {attrs}"
    operand_order = "condition bundle_operands"
    condition = operand(I1)

    def verify(self) -> Iterator[Problem]:
        problems = list(super().verify())
        yield from problems
        for tag, values in () if problems else self.tagged_bundles():
            if tag not in _ASSUMPTIONS:
                continue
            forms, usage = _ASSUMPTIONS[tag]
            if not any(
                len(form) == len(values)
                and all(each.type in types for each, types in zip(values, form, strict=True))
                for form in forms
            ):
                yield Problem(f'the bundle "{tag}" takes {usage}', code="type-mismatch")

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic("llvm.assume", self.condition, suffix=self.bundle_suffix(ir))


class _Probability(AttrKind[FloatAttr]):
    description = "a probability of type f64"
    given_as = "float"

    def read(self, raw: Attribute) -> FloatAttr:
        if isinstance(raw, float):
            raw = FloatAttr(F64.format.encode(raw), F64)
        if not isinstance(raw, FloatAttr) or raw.type is not F64:
            raise self.mismatch(raw)
        if not 0 <= raw.value <= 1:
            raise Problem(f"{raw.value} is out of range", code="out-of-range", hint="use 0.0 to 1.0")
        return raw

    def write_short(self, value: FloatAttr) -> str:
        return spell_number(value.bits, F64)


class Likely(Intrinsic):
    syntax = "{value}, {expected}, {probability} {attrs} : {value.type}"
    probability = attr("prob", _Probability())

    def call_arguments(self) -> list[Value]:
        return [*self.operands, Constant(F64, self.probability.bits)]


_EXPECTATION: Fields = [INTEGER, operand(INTEGER, same_as="value")]
_SAME = result(same_as="value")
table("value expected", "{value}, {expected} {attrs} : {value.type}", "value")(
    "intr.expect", _EXPECTATION, _SAME, "The value, which most likely equals `expected`."
)
table("value expected", (), "value", Likely)(
    "intr.expect.with.probability", _EXPECTATION, _SAME, "The value, with the odds that it equals `expected`."
)
table("value", (), "value")("intr.is.constant", [VALUE_TYPE], I1, "Whether the optimiser knows the value.")
table("value", "{value} {attrs} : {value.type}", "value")(
    "intr.ssa.copy", [VALUE_TYPE], _SAME, "The same value under a new name."
)
table("type_info", BARE_CALL, "type_info")(
    "intr.eh.typeid.for", [POINTER], I32, "The number that a landing pad gives for a type of exception."
)


@llvm.op("intr.fake.use")
class FakeUse(LoweredOp):
    """Keep values alive up to here, for a debugger."""

    syntax = "{values} {attrs} : {operands.type}"
    values = variadic_operand()

    def lower(self, ir: Emitter) -> None:
        ir.module.declare_intrinsic("llvm.fake.use", FunctionType(VOID, (), True), self)
        ir.statement(f"call void (...) @llvm.fake.use({ir.typed(*self.values)})")


_TEXT = operand(POINTER, same_as="annotation")
table("value annotation filename line", (), "value annotation")(
    "intr.annotation", [INTEGER, POINTER, _TEXT, I32], _SAME, "An integer, tagged with a string."
)
annotation = table("value annotation filename line parameters", (), "value annotation")
annotation(
    "intr.ptr.annotation", [POINTER, POINTER, _TEXT, I32, _TEXT], _SAME, "A pointer, tagged with a string."
)
annotation(
    "intr.var.annotation", [POINTER, POINTER, _TEXT, I32, _TEXT], None, "Tag a variable with a string."
)
