"""Calls of functions, and reading variadic arguments."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.flags import FastMath, HasFastMath, llvm_flags
from translator.dialects.llvm.functions.call_attributes import HasCallAttributes, HasOperandBundles
from translator.dialects.llvm.functions.call_syntax import CalleeAndArguments, CallSignature
from translator.dialects.llvm.functions.fields import FUNCTION_TYPE, MEMORY_EFFECTS
from translator.dialects.llvm.functions.func import Function
from translator.dialects.llvm.functions.func_syntax import LeadingWords
from translator.dialects.llvm.metadata.access import HasAccessMetadata
from translator.dialects.llvm.module.linkage import CallingConvention, TailCall
from translator.ir.attributes import UNIT_ATTR
from translator.ir.operation import Op, Value
from translator.ir.types import VOID, ArrayType, FunctionType, PointerType, StructType, Type
from translator.ir.typesets import FLOATS, POINTER
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import (
    attr,
    flag,
    operand,
    optional_attr,
    optional_result,
    result,
    variadic_operand,
)
from translator.opdef.kinds import DICTIONARY, SYMBOL
from translator.opdef.scope import Scope
from translator.support import escapes
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief, counted

_FLAGS = ("convergent", "no_unwind", "will_return", "no_inline", "always_inline", "inline_hint")
_INDIRECT_SYMBOLS = {"llvm.mlir.ifunc": "i_func_type", "llvm.mlir.alias": "alias_type"}


def call_flags(fastmath: FastMath, returns: Type) -> str:
    """LLVM keeps fast-math flags only on a call that returns floats."""
    if isinstance(returns, StructType) and returns.name is None and len(set(returns.fields)) == 1:
        returns = returns.fields[0]
    else:
        while isinstance(returns, ArrayType):
            returns = returns.element
    return llvm_flags(fastmath) if returns in FLOATS else ""


def _type_of(callee: Op | None) -> Type | None:
    return callee.properties.get(_INDIRECT_SYMBOLS.get(callee.name, "function_type")) if callee else None


class CallSite(HasCallAttributes, HasOperandBundles):
    """What `call` and `invoke` share. With no `callee`, the first of `callee_operands` points to it."""

    callee = optional_attr("callee", SYMBOL)
    callee_operands = variadic_operand()
    variadic_type = optional_attr("var_callee_type", FUNCTION_TYPE)
    calling_convention = attr("CConv", CallingConvention, default=CallingConvention.CCC)
    other_attributes = optional_attr("default_func_attrs", DICTIONARY)
    res = optional_result()
    callee_and_arguments = CalleeAndArguments()
    call_signature = CallSignature("callee_operands", may_be_indirect=True)
    positional = "callee callee_operands?"
    build_arguments = {"callee": "str | Value", "return": "Value | Any"}

    @property
    def arguments(self) -> Sequence[Value]:
        return self.callee_operands[self.callee is None :]

    @property
    def returns(self) -> Type:
        return self.results[0].type if self.results else VOID

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import imply_result, listed

        super().build(draft, given, symbols)
        callee = given.get("callee")
        arguments = listed(given.pop("arguments", None) or given.get("callee_operands"))
        given["callee_operands"] = (
            [given.pop("callee"), *arguments] if isinstance(callee, Value) else arguments
        )
        if isinstance(type := _type_of(symbols.get(str(callee))), FunctionType):
            imply_result(draft, given, None if type.result is VOID else type.result)
            if type.variadic:
                given.setdefault("variadic_type", type)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        super().prepare(draft)
        keys = draft.definition.keys
        if any(key not in keys or key == "default_func_attrs" for key in draft.attributes):
            from translator.dialects.llvm.functions.generations import respell_call

            respell_call(draft)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.callee is None and not (self.callee_operands and self.callee_operands[0].type in POINTER):
            yield Problem("with no @callee, its first operand must be a pointer to one", code="type-mismatch")
        elif type := self.variadic_type:
            if type.variadic:
                yield from self._match(type, "its vararg type")
            else:
                yield Problem(
                    f"its vararg type {brief(type)} has no '...'", code="type-mismatch", at="vararg"
                )

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if (name := self.callee) is None:
            return
        found = scope.symbols.get(name)
        if found is None:
            yield Problem(
                f"there is no function @{brief(name)}",
                code="undefined-symbol",
                hint=lambda: did_you_mean(name, scope.symbols) or "declare it with llvm.func",
                at=f"@{name}",
            )
            return
        type = _type_of(found)
        # An alias may have another type than its aliasee, so the call's own type counts.
        if found.name == "llvm.mlir.alias":
            return
        if not isinstance(type, FunctionType):
            yield Problem(f"@{brief(name)} is an {found.name}, not a function", code="type-mismatch")
        elif type.variadic and not self.variadic_type:
            hint = f"write vararg({brief(type)}) after the arguments"
            yield Problem(f"@{brief(name)} is variadic, so the call must state its type", hint=hint)
        else:
            yield from self._match(type, f"@{brief(name)}")
        if scope.target and isinstance(found, Function):
            yield from self._check_convention(found)

    def _check_convention(self, callee: Function) -> Iterator[Problem]:
        """A call must use its callee's convention. Otherwise LLVM's optimiser deletes it and the code around it."""
        name, convention = brief(callee.label), callee.calling_convention
        if callee.is_kernel:
            message = f"@{name} is a kernel, which is launched and cannot be called"
            hint = "move its body into a device function, and call that from both"
        elif convention is not self.calling_convention:
            message = (
                f"@{name} has the calling convention {convention}, but the call has {self.calling_convention}"
            )
            hint = f"write {self.name} {convention} @{name}"
        else:
            return
        yield Problem(message, level="warning", hint=hint, at=f"@{callee.label}")

    def _match(self, type: FunctionType, who: str) -> Iterator[Problem]:
        arguments, count = self.arguments, len(type.parameters)
        if len(arguments) < count or (len(arguments) > count and not type.variadic):
            message = f"{who} takes {'at least ' * type.variadic}{counted(count, 'argument')}"
            yield Problem(f"{message}, not {len(arguments)}", code="operand-count")
            return
        for position, (argument, expected) in enumerate(zip(arguments, type.parameters, strict=False), 1):
            if argument.type is not expected:
                message = f"argument {position} of {who} is {brief(expected)}, not {brief(argument.type)}"
                yield Problem(message, code="type-mismatch")
        if self.returns is not type.result:
            message = f"{who} returns {brief(type.result)}, not {brief(self.returns)}"
            yield Problem(message.replace(str(VOID), "nothing"), code="type-mismatch")

    def call_text(self, ir: Emitter, attributes: Sequence[str] = ()) -> str:
        """From the calling convention to the operand bundles. `attributes` are the call's function attributes."""
        options = self.call_options(ir, self.arguments)
        extras = [*options["argument_attributes"], *[""] * len(self.arguments)]
        listed = [
            " ".join(filter(None, [value.type.llvm, extra, ir.ref(value)]))
            for value, extra in zip(self.arguments, extras, strict=False)
        ]
        if self.other_attributes:
            from translator.dialects.llvm.functions.passthrough import attribute_text

            entries = self.other_attributes.items()
            more = [attribute_text(name, "" if value is UNIT_ATTR else str(value)) for name, value in entries]
            attributes = [*attributes, *more]
        words = [
            self.calling_convention.llvm,
            options["result_attributes"],
            f"{self._typed_callee(ir)}({', '.join(listed)})",
            *attributes,
        ]
        return " ".join(filter(None, words)) + self.bundle_suffix(ir)

    def _typed_callee(self, ir: Emitter) -> str:
        type = self.variadic_type or self.returns
        if self.callee is None:
            pointer = self.callee_operands[0]
            assert isinstance(pointer.type, PointerType)
            return f"addrspace({pointer.type.space}) {type.llvm} {ir.ref(pointer)}"
        found = ir.module.symbols[self.callee]
        if isinstance(found, Function):
            return f"{(found.type if found.type.variadic else self.returns).llvm} {ir.module.callee(self.callee)}"
        return f"{type.llvm} @{escapes.name(self.callee)}"


@llvm.op("call")
class Call(CallSite, HasFastMath, HasAccessMetadata):
    """Call a function. From Python, `callee` is a name or a pointer, and `bundles` maps tags to values."""

    syntax = "{leading_words} {callee_and_arguments} (vararg({variadic_type}))? {bundles} {attrs} : {call_signature}"
    operand_order = "callee_operands bundle_operands"
    tail = attr("TailCallKind", TailCall, default=TailCall.NONE)
    memory_effects = optional_attr("memory_effects", MEMORY_EFFECTS)
    convergent, no_unwind, will_return = flag("convergent"), flag("no_unwind"), flag("will_return")
    no_inline, always_inline, inline_hint = flag("no_inline"), flag("always_inline"), flag("inline_hint")
    leading_words = LeadingWords(CallSite.calling_convention, tail)

    def lower(self, ir: Emitter) -> Value:
        attributes = [name.replace("_", "") for name in _FLAGS if getattr(self, name)]
        if self.memory_effects:
            attributes.append(self.memory_effects.text)
        words = [
            self.tail.llvm,
            "call",
            call_flags(self.fastmath, self.returns),
            self.call_text(ir, attributes),
        ]
        return ir.instruction(self.returns, " ".join(filter(None, words)) + self.metadata_suffix(ir))


@llvm.op("va_arg")
class NextArgument(LoweredOp):
    """Take the next argument from a variadic function's list."""

    syntax = "{arguments} {attrs} : {signature}"
    arguments = operand(POINTER)
    res = result()

    def lower(self, ir: Emitter) -> Value:
        return ir.instruction(self.res.type, f"va_arg {ir.typed(self.arguments)}, {self.res.type.llvm}")
