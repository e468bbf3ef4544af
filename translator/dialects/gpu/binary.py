"""Compiled device code, held in a host program that loads it through MLIR's runtime wrappers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Self

from translator.dialects.gpu import gpu
from translator.dialects.gpu.embedding import Embedding, Image
from translator.dialects.gpu.kernels import KernelTable, kernel_table
from translator.ir.attributes import Attribute, IntegerAttr, Opaque, Parameters, spell
from translator.ir.operation import Op
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, optional_attr
from translator.opdef.kinds import ANY_ATTR, DICTIONARY, INT, STRING, SYMBOL_NAME, ArrayOf, AttrKind, Instance
from translator.opdef.records import Record
from translator.opdef.scope import Scope
from translator.support import escapes
from translator.support.problems import Problem, brief

_FORMATS = ("offload", "assembly", "bin", "fatbin")


class _DialectAttribute(AttrKind[Attribute]):
    description = "an attribute such as #nvvm.target"

    def read(self, raw: Attribute) -> Attribute:
        if not isinstance(raw, Parameters | Opaque):
            raise self.mismatch(raw)
        return raw


@gpu.record
class DeviceObject(Record, mnemonic="gpu.object"):
    """Code for one target. In text, its `format` is the key of the string of bytes, and `fatbin` is left out."""

    target = attr("target", _DialectAttribute())
    options = optional_attr("properties", Instance(Parameters, "a dictionary"))
    kernels = optional_attr("kernels", _DialectAttribute())
    format, code = attr("format", STRING, default="fatbin"), attr("object", STRING)

    @classmethod
    def from_parameters(cls, raw: Parameters) -> Self:
        values = dict(zip(("target", "object"), raw.positional, strict=False))
        for key, value in raw.named.items():
            if isinstance(value, tuple) and len(value) == 2:  # bytes with no key have joined the value before
                value, values["object"] = value
            values |= {"format": str(key), "object": value} if str(key) in _FORMATS else {str(key): value}
        if "properties" in values:  # a record's fields must be hashable
            values["properties"] = Parameters("", [DICTIONARY.read(values["properties"])])
        return cls(**values)

    @property
    def settings(self) -> dict[str, Attribute]:
        return DICTIONARY.read(self.options.positional[0]) if self.options else {}

    def spell_parameters(self) -> str:
        keyed = [f"properties = {spell(self.settings)}"] * bool(self.options)
        keyed += [f"kernels = {spell(self.kernels)}"] if self.kernels else []
        code = f"{self.format} = " * (self.format != "fatbin") + escapes.quote(self.code)
        return ", ".join([spell(self.target), *keyed, code])

    def image(self) -> Image:
        return Image(
            escapes.to_bytes(self.code),
            is_assembly=self.format == "assembly",
            opt_level=INT.read(self.settings.get("O", 0)),
            section=STRING.read(self.settings.get("section", "")),
        )


def selected(handler: Attribute | None, targets: list[Attribute]) -> int:
    """The index of the target that `#gpu.select_object` picks: by its number, as an attribute, or else the first."""
    if handler is None:
        return 0
    if not isinstance(handler, Parameters) or handler.name != "gpu.select_object":
        message = f"the handler must be #gpu.select_object, not {brief(spell(handler))}"
        raise Problem(message, code="invalid-attribute")
    choice = handler.positional[0] if handler.positional else IntegerAttr(0)
    if isinstance(choice, IntegerAttr):
        found = [choice.value] if choice.value in range(len(targets)) else []
    else:
        found = [index for index, target in enumerate(targets) if spell(target) == spell(choice)]
    if not found:
        raise Problem(f"it has nothing for {brief(spell(choice))}", code="invalid-attribute")
    return found[-1]


@gpu.op("binary")
class Binary(LoweredOp):
    """Compiled device code for one or more targets. One is loaded when the program starts."""

    syntax = "{label} (<{handler}>)? {attrs} {objects}"
    label = attr("sym_name", SYMBOL_NAME)
    handler = attr(
        "offloadingHandler", ANY_ATTR, default=Parameters("gpu.select_object"), always_written=True
    )
    objects = attr("objects", ArrayOf(DeviceObject))
    # The kernels are known if this run compiled the binary.
    kernels = optional_attr("_kernels", Instance(KernelTable, "the kernels of a gpu.module"))

    def image(self) -> Image:
        return self.objects[selected(self.handler, [each.target for each in self.objects])].image()

    def verify(self) -> Iterator[Problem]:
        if not self.objects:
            yield Problem("it needs an object", code="invalid-attribute")
        else:
            self.image()

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if scope.parent and not scope.parent.holds_symbols:
            yield Problem("it must stand directly in a module", code="misplaced-op")

    def define(self, module: ModuleBuilder) -> None:
        module.state(Embedding).add(self, self.label, self.image())


def binary_of(device: Op, target: Attribute, format: str, code: bytes, converted: Sequence[Op]) -> Op:
    """The op that takes the place of a compiled `gpu.module`. `converted` are the modules that it became."""
    definition = gpu.find_op("binary")
    assert definition is not None
    draft = Draft(definition)
    compiled = DeviceObject(target=target, format=format, object=escapes.from_bytes(code))
    draft.attributes = {
        "sym_name": device.symbol,
        "objects": (compiled,),
        "_kernels": kernel_table(device, converted),
    }
    binary = draft.assemble()
    binary.offset, binary.loc = device.offset, device.loc
    return binary
