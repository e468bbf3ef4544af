"""Calls of any intrinsic, by name."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.dialects.llvm import llvm
from translator.dialects.llvm.flags import HasFastMath
from translator.dialects.llvm.functions.call_attributes import HasCallAttributes, HasOperandBundles
from translator.dialects.llvm.functions.call_syntax import CallSignature, TrailingDictionary
from translator.dialects.llvm.functions.calls import call_flags
from translator.dialects.llvm.intrinsics import signatures
from translator.ir.operation import Value
from translator.ir.types import VOID, FunctionType, Type
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.opdef.fields import attr, optional_result, variadic_operand
from translator.opdef.kinds import STRING
from translator.support import escapes
from translator.support.problems import Problem, brief


class _Resolved(dict[tuple[object, ...], tuple[str, FunctionType, list[int]] | None]):
    """For a name, a result and argument types: the full name, the type, and where the immediates are."""

    def __init__(self, module: ModuleBuilder) -> None:
        super().__init__()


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

    @property
    def returns(self) -> Type:
        return self.results[0].type if self.results else VOID

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if not self.intrinsic.startswith("llvm."):
            hint = "call other functions with llvm.call"
            yield Problem("the name of an intrinsic starts with 'llvm.'", code="unknown-intrinsic", hint=hint)

    def lower(self, ir: Emitter) -> Value:
        name, type, arguments = self._declare(ir)
        options = self.call_options(ir, self.arguments)
        # An argument keeps its attributes wherever restating the call has moved it.
        extras = options["argument_attributes"]
        if list(arguments) != list(self.arguments):
            own = dict(zip(self.arguments, extras, strict=False))
            extras = [own.get(argument, "") for argument in arguments]
        listed = [
            " ".join(filter(None, [value.type.llvm, extra, ir.ref(value)]))
            for value, extra in zip(arguments, [*extras, *[""] * len(arguments)], strict=False)
        ]
        words = [
            "call",
            call_flags(self.fastmath, self.returns),
            options["result_attributes"],
            f"{(type if type.variadic else type.result).llvm} @{escapes.name(name)}({', '.join(listed)})",
        ]
        return ir.instruction(self.returns, " ".join(filter(None, words)) + self.bundle_suffix(ir))

    def _declare(self, ir: Emitter) -> tuple[str, FunctionType, Sequence[Value]]:
        """The callee's full name and type, and the arguments that LLVM 22 takes."""
        module, name, types = ir.module, self.intrinsic, [argument.type for argument in self.arguments]
        if found := self._resolve(ir, name, self.arguments):
            return found
        from translator.dialects.llvm.intrinsics.generations import is_of_another_release, restated

        if (other := restated(ir, name, self.arguments)) and (found := self._resolve(ir, *other)):
            return found
        if is_of_another_release(name):
            type = FunctionType(self.returns, types)
            module.intrinsic_users.setdefault(name, self)
            return signatures.declare_foreign(module, name, type), type, self.arguments
        if signatures.exists(module, name):
            raise signatures.explain_mismatch(module, name, self.returns, types)
        raise Problem(f"LLVM 22 has no intrinsic '{brief(name)}'", code="unknown-intrinsic", at=name)

    def _resolve(
        self, ir: Emitter, name: str, arguments: Sequence[Value]
    ) -> tuple[str, FunctionType, Sequence[Value]] | None:
        module = ir.module
        types = [argument.type for argument in arguments]
        known, call = module.state(_Resolved), (name, self.returns, *types)
        if call not in known:
            fits = signatures.exists(module, name) and signatures.resolve(module, name, self.returns, types)
            known[call] = (*fits, signatures.immediates(module, *fits)) if fits else None
        if (found := known[call]) is None:
            return None
        name, type, immediates = found
        for position in immediates:
            if ir.constant(value := arguments[position]) is None:
                message = f"argument {position + 1} of '{name}' must be a constant"
                raise Problem(
                    message, code="not-constant", hint="use llvm.mlir.constant", at=value.name or None
                )
        if name not in module.functions:
            module.functions[name] = signatures.declaration(name, type)
            module.intrinsic_users[name] = self
        return name, type, arguments
