"""Calls of any intrinsic, by name."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.dialects.llvm.flags import HasFastMath
from translator.dialects.llvm.functions.call_attributes import HasCallAttributes, HasOperandBundles
from translator.dialects.llvm.functions.call_syntax import CallSignature, TrailingDictionary
from translator.dialects.llvm.functions.calls import call_flags
from translator.dialects.llvm.intrinsics import declarations
from translator.ir.operation import Value
from translator.ir.types import VOID, Type
from translator.lowering.emitter import Emitter
from translator.lowering.intrinsic_calls import Call, restated
from translator.opdef.fields import attr, optional_result, variadic_operand
from translator.opdef.kinds import STRING
from translator.support.problems import Problem


@llvm.op("call_intrinsic")
class CallIntrinsic(HasCallAttributes, HasOperandBundles, HasFastMath):
    """Call an intrinsic by name. The types of the call choose among its overloads."""

    syntax = "{intrinsic}({arguments}) {bundles} {attrs} : {call_signature} {trailing_dictionary}"
    operand_order = "arguments bundle_operands"
    intrinsic = attr("intrin", STRING)
    arguments = variadic_operand()
    res = optional_result()
    call_signature = CallSignature("arguments")
    trailing_dictionary = TrailingDictionary()
    positional = "intrinsic arguments? result?"

    @property
    def returns(self) -> Type:
        return self.results[0].type if self.results else VOID

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if not self.intrinsic.startswith("llvm."):
            hint = "call other functions with llvm.call"
            yield Problem("the name of an intrinsic starts with 'llvm.'", code="unknown-intrinsic", hint=hint)

    def lower(self, ir: Emitter) -> Value:
        options = self.call_options(ir, self.arguments)
        attributes = [*options["argument_attributes"], *[""] * len(self.arguments)]
        call = restated(
            ir, Call(self.intrinsic, self.returns, list(zip(self.arguments, attributes, strict=False)))
        )
        name, module = call.name, ir.module
        for position in call.signature.immediates if call.signature else ():
            if ir.constant(value := call.arguments[position][0]) is None:
                message = f"argument {position + 1} of '{name}' must be a constant"
                raise Problem(
                    message, code="not-constant", hint="use llvm.mlir.constant", at=value.name or None
                )
        for position, legal in call.signature.ranges if call.signature else ():
            if (number := ir.integer(call.arguments[position][0])) not in (None, *legal):
                message = f"argument {position + 1} of '{name}' cannot be {number}"
                raise Problem(message, code="out-of-range", hint=f"use {legal.start} to {legal.stop - 1}")
        if call.foreign:
            declarations.declare_foreign(module, name, call.type, self)
        elif name not in module.intrinsic_users:
            module.declare_intrinsic(name, call.type, self, shield=ir.release.differs_on(name))
        listed = [
            " ".join(filter(None, [value.type.llvm, extra, ir.ref(value)])) for value, extra in call.arguments
        ]
        stated = call.type if call.signature and call.signature.variadic else call.returns
        words = [
            "call",
            call_flags(self.fastmath, self.returns),
            options["result_attributes"] * (call.returns is self.returns),
            f"{stated.llvm} {module.callee(name)}({', '.join(listed)})",
        ]
        value = ir.instruction(call.returns, " ".join(filter(None, words)) + self.bundle_suffix(ir))
        return value if call.returns is self.returns else ir.cast("bitcast", value, self.returns)
