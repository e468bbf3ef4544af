"""Calls, and functions as values."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from translator.convert.op import ConvertedOp, check_passed, find_symbol
from translator.convert.rewriter import Rewriter
from translator.convert.types import CONVERTIBLE
from translator.dialects.func.convention import BARE_POINTERS, Convention, check_value_attributes
from translator.dialects.higher import func
from translator.ir.operation import Op, Value
from translator.ir.types import PTR, Signature, Type, TypeSet
from translator.opdef import fields
from translator.opdef.draft import ALL_RESULTS, Draft
from translator.opdef.kinds import DICTIONARY, SYMBOL, ArrayOf
from translator.opdef.scope import Scope, signature_of
from translator.support.problems import Problem, brief

_FUNCTION = TypeSet("a function", lambda type: isinstance(type, Signature) and type in CONVERTIBLE)


def _function_types(name: str, scope: Scope) -> tuple[Sequence[Type], Sequence[Type]]:
    types = signature_of(find_symbol(name, scope))
    if types is None:
        raise Problem(f"@{brief(name)} is no function", code="type-mismatch")
    return types


class CallLike(ConvertedOp):
    arg_attrs = fields.optional_attr("arg_attrs", ArrayOf(DICTIONARY))
    res_attrs = fields.optional_attr("res_attrs", ArrayOf(DICTIONARY))

    def check_against(
        self, arguments: Sequence[Value], inputs: Sequence[Type], outputs: Sequence[Type]
    ) -> Iterator[Problem]:
        yield from check_passed(arguments, inputs, "the callee takes")
        yield from check_passed(self.results, outputs, "the callee returns")
        yield from check_value_attributes(self, inputs, outputs)


@func.op("call")
class Call(CallLike):
    """Call a function of the module, of any dialect."""

    syntax = "{callee}({operands_}) {attrs} : {signature}"
    literal_fields = "callee"
    callee = fields.attr("callee", SYMBOL)
    no_inline = fields.flag("no_inline")
    operands_, result = fields.variadic_operand(CONVERTIBLE), fields.variadic_result(CONVERTIBLE)
    positional = "callee operands_?"

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        if (callee := symbols.get(str(given.get("callee")))) and (types := signature_of(callee)):
            draft.types.setdefault(ALL_RESULTS, list(types[1]))

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        yield from self.check_against(self.operands, *_function_types(self.callee, scope))

    def convert(self, rewriter: Rewriter) -> list[Value]:
        callee: Op = rewriter.symbols[self.callee]
        convention = Convention(
            rewriter, Signature(self.shared.operand_types, self.shared.result_types), callee
        )
        type, more = callee.properties["function_type"], {}
        if getattr(type, "variadic", False):
            more["variadic_type"] = type
        if stated := callee.properties.get("CConv") or callee.attributes.get("CConv"):
            more["calling_convention"] = stated
        return convention.call(self, self.callee, self.operands, no_inline=self.no_inline, **more)


@func.op("call_indirect")
class CallIndirect(CallLike):
    """Call a function that is a value."""

    syntax = "{callee}({callee_operands}) {attrs} : {callee.type}"
    callee, callee_operands = fields.operand(_FUNCTION), fields.variadic_operand(CONVERTIBLE)
    results_ = fields.variadic_result(CONVERTIBLE)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if isinstance(type := draft.type_of("callee"), Signature):
            draft.types.setdefault("callee_operands", list(type.inputs))
            draft.types.setdefault(ALL_RESULTS, list(type.outputs))

    def verify(self) -> Iterator[Problem]:
        assert isinstance(self.callee.type, Signature)
        return self.check_against(self.callee_operands, self.callee.type.inputs, self.callee.type.outputs)

    def convert(self, rewriter: Rewriter) -> list[Value]:
        assert isinstance(self.callee.type, Signature)
        return Convention(rewriter, self.callee.type).call(self, self.callee, self.callee_operands)


@func.op("constant")
class FunctionConstant(ConvertedOp):
    """A function as a value."""

    syntax = "{attrs} {value} : {result.type}"
    value = fields.attr("value", SYMBOL)
    result = fields.result(_FUNCTION)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if (type := Signature(*_function_types(self.value, scope))) is not self.result.type:
            message = f"@{brief(self.value)} has the type {brief(type)}, not {brief(self.result.type)}"
            yield Problem(message, code="type-mismatch")

    def convert(self, rewriter: Rewriter) -> Value:
        if BARE_POINTERS in rewriter.symbols[self.value].attributes and not rewriter.bare_pointers:
            message = f"@{brief(self.value)} takes bare pointers, which an indirect call would not pass"
            raise Problem(message, code="unsupported", hint="use --bare-pointers for the whole module")
        made: Value = rewriter.op("llvm.mlir.addressof", target=self.value, result=PTR)
        return made
