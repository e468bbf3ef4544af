"""What only the module says of its kernels: the names and types of their parameters."""

from collections.abc import Iterator
from typing import NamedTuple

from translator.dialects.llvm.functions.fields import FunctionFields
from translator.ir.attributes import IntegerAttr
from translator.ir.types import FloatType, IntType, PointerType, Type
from translator.lowering.module import ModuleBuilder


class Declared(NamedTuple):
    """A parameter as the module declares it. See `Parameter` for `kind`."""

    name: str
    kind: str
    size: int
    alignment: int


def signatures(module: ModuleBuilder) -> dict[str, list[Declared]]:
    functions = [op for op in module.symbols.values() if isinstance(op, FunctionFields)]
    return {
        each.label: list(_parameters(each, module))
        for each in functions
        if each.is_kernel and each.body.blocks
    }


def _parameters(kernel: FunctionFields, module: ModuleBuilder) -> Iterator[Declared]:
    for index, argument in enumerate(kernel.body.blocks[0].arguments):
        attributes = kernel.parameter_attributes[index] if kernel.parameter_attributes else {}
        copied, stated = (
            attributes.get("llvm.byval", attributes.get("llvm.byref")),
            attributes.get("llvm.align"),
        )
        type = copied if isinstance(copied, Type) else argument.type  # the launch passes what it points to
        kind = (
            "pointer"
            if isinstance(type, PointerType)
            else str(type)
            if isinstance(type, IntType | FloatType)
            else "bytes"
        )
        alignment = (
            stated.value if copied and isinstance(stated, IntegerAttr) else module.layout.alignments(type)[0]
        )
        yield Declared(
            argument.name.removeprefix("%") or f"arg{index}", kind, module.layout.size(type), alignment
        )
