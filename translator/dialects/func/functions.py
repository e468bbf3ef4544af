"""Functions, and returning from them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from translator.convert.op import ConvertedOp, check_passed
from translator.convert.rewriter import Rewriter
from translator.convert.types import CONVERTIBLE, pass_hint
from translator.dialects.func.c_interface import CInterface
from translator.dialects.func.convention import BARE_POINTERS, VARIADIC, Convention, check_value_attributes
from translator.dialects.func.signature import SignatureAndBody
from translator.dialects.higher import func
from translator.ir.attributes import UNIT_ATTR, Attribute, Parameters, Word
from translator.ir.operation import Region, Value
from translator.ir.types import Signature
from translator.opdef import fields
from translator.opdef.kinds import DICTIONARY, SYMBOL_NAME, ArrayOf, AttrKind, Instance
from translator.opdef.scope import Scope
from translator.support.problems import Problem, brief, counted

C_INTERFACE = "llvm.emit_c_interface"
KERNEL_MARKERS = {"nvidia": "nvvm.kernel", "amd": "rocdl.kernel"}
_PURE = Parameters(
    "llvm.memory_effects", (), {Word(key): Word("none") for key in ("other", "argMem", "inaccessibleMem")}
)
_DEVICE_RUNTIME = ("vprintf", "malloc", "free")


class _Visibility(AttrKind[str]):
    description = "public, private or nested"
    held_as, given_as = "str", 'Literal["public", "private", "nested"]'

    def read(self, raw: Attribute) -> str:
        if not isinstance(raw, str | Word) or str(raw) not in ("public", "private", "nested"):
            raise self.mismatch(raw)
        return str(raw)

    def write_short(self, value: str) -> str:
        return value


VISIBILITY = _Visibility()


class FunctionLike(ConvertedOp):
    """What `func.func` and `gpu.func` share. Attributes that are no field go to the `llvm.func`."""

    forwards_attributes = True
    sym_name = fields.attr("sym_name", SYMBOL_NAME)
    function_type = fields.attr("function_type", Instance(Signature, "a type such as (i32) -> f32", "type"))
    arg_attrs = fields.optional_attr("arg_attrs", ArrayOf(DICTIONARY))
    res_attrs = fields.optional_attr("res_attrs", ArrayOf(DICTIONARY))
    body = fields.RegionField()

    @property
    def is_kernel(self) -> bool:
        return any(marker in self.attributes for marker in ("gpu.kernel", *KERNEL_MARKERS.values()))

    def verify(self) -> Iterator[Problem]:
        inputs, outputs = self.function_type.inputs, self.function_type.outputs
        for noun, types in (("parameter", inputs), ("result", outputs)):
            for type in types:
                if type not in CONVERTIBLE:
                    message = f"a {noun} must be {CONVERTIBLE}, not {brief(type)}"
                    yield Problem(message, code="type-mismatch", hint=pass_hint(type))
        yield from check_value_attributes(self, inputs, outputs)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if scope.parent and not scope.parent.holds_symbols:
            yield Problem("it must stand at the top of a module", code="misplaced-op")
        if self.body.blocks:
            arguments, inputs = self.body.blocks[0].arguments, self.function_type.inputs
            if tuple(each.type for each in arguments[: len(arguments) - self.attributions]) != inputs:
                message = f"the entry block's arguments do not match the function's {counted(len(inputs), 'parameter')}"
                yield Problem(message, code="type-mismatch")

    @property
    def attributions(self) -> int:
        """How many arguments the entry block has beyond the parameters."""
        return 0

    def allocate_attributions(self, rewriter: Rewriter) -> list[Value]:
        return []

    def llvm_attributes(self, rewriter: Rewriter) -> dict[str, Attribute]:
        attributes = dict(self.attributes)
        for key in (C_INTERFACE, BARE_POINTERS, VARIADIC):
            attributes.pop(key, None)
        if "llvm.linkage" in attributes:
            attributes["linkage"] = attributes.pop("llvm.linkage")
        if attributes.pop("llvm.readnone", None):
            attributes["memory_effects"] = _PURE
        if self.is_kernel and rewriter.vendor in KERNEL_MARKERS:
            attributes[KERNEL_MARKERS[rewriter.vendor]] = UNIT_ATTR
        return attributes

    def wants_c_interface(self, rewriter: Rewriter, convention: Convention) -> bool:
        # Nothing on a device can call a kernel, so a kernel's interface could never be used.
        return C_INTERFACE in self.attributes and not (self.is_kernel and rewriter.vendor in KERNEL_MARKERS)

    def convert(self, rewriter: Rewriter) -> None:
        convention = Convention(rewriter, self.function_type, self)
        attributes = self.llvm_attributes(rewriter) | convention.value_attributes(self)
        interface = None
        if self.wants_c_interface(rewriter, convention):
            if convention.type.variadic:
                raise Problem("a variadic function cannot have a C interface", at=C_INTERFACE)
            interface = CInterface(self, convention, attributes)
        body = Region()
        if self.body.blocks:
            with rewriter.function_body(convention.type.parameters) as body:
                convention.name_parameters(rewriter.block.arguments, self.body.arguments)
                arguments = convention.receive_arguments(rewriter.block.arguments)
                rewriter.inline(self.body, arguments + self.allocate_attributions(rewriter))
        elif interface:
            body, attributes["linkage"] = interface.declare(), "private"
        rewriter.op_with_attributes(
            "llvm.func", attributes, label=self.sym_name, type=convention.type, body=body
        )
        if interface and self.body.blocks:
            with rewriter.without_debug_scope():
                interface.define()


@func.op("func")
class Function(FunctionLike):
    """A function, or with no body the declaration of one."""

    terminators = "func.return or cf.br"
    syntax = "({sym_visibility})? {sym_name} {signature_and_body}"
    literal_fields = "sym_name"
    signature_and_body = SignatureAndBody()
    sym_visibility = fields.optional_attr("sym_visibility", VISIBILITY)
    no_inline = fields.flag("no_inline")

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        yield from super().verify_in(scope)
        if not self.body.blocks and self.sym_visibility in (None, "public"):
            yield Problem(
                "with no body, it cannot be public", hint=f"write func.func private @{self.sym_name}"
            )

    def llvm_attributes(self, rewriter: Rewriter) -> dict[str, Attribute]:
        return super().llvm_attributes(rewriter) | {"no_inline": self.no_inline}

    def wants_c_interface(self, rewriter: Rewriter, convention: Convention) -> bool:
        """In a gpu.module every function has one, as upstream, but those that the device's libraries define."""
        if C_INTERFACE in self.attributes:
            return super().wants_c_interface(rewriter, convention)
        is_on_device = rewriter.module.name == "gpu.module" and rewriter.vendor in KERNEL_MARKERS
        is_library = not self.body.blocks and (
            self.sym_name.startswith(("__", "llvm.")) or self.sym_name in _DEVICE_RUNTIME
        )
        is_plain = not (self.is_kernel or convention.has_bare_pointers or convention.type.variadic)
        return is_on_device and is_plain and not is_library


class ReturnLike(ConvertedOp):
    function_name: ClassVar[str]
    is_terminator = True
    syntax = "{attrs} ({operands_} : {operands_.type})?"
    operands_ = fields.variadic_operand(CONVERTIBLE)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        function = scope.parent
        if not isinstance(function, FunctionLike) or function.name != self.function_name:
            message = f"it must stand directly inside a {self.function_name}"
            hint = (
                f"end this block with {function.terminators}"
                if function and not function.holds_symbols
                else None
            )
            yield Problem(message, code="misplaced-op", hint=hint)
        else:
            yield from check_passed(self.operands, function.function_type.outputs, "the function returns")

    def convert(self, rewriter: Rewriter) -> None:
        function = rewriter.function
        convention = Convention(rewriter, function.properties["function_type"], function)
        rewriter.op("llvm.return", convention.send_results(self.operands))


@func.op("return")
class Return(ReturnLike):
    """Leave the function."""

    function_name = "func.func"
