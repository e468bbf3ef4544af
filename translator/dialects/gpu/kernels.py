"""What a launch knows of the kernel that it names."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from translator.dialects.llvm.functions.fields import FunctionFields
from translator.ir.operation import Op
from translator.ir.types import Type
from translator.ir.typesets import POINTER


class Parameter(NamedTuple):
    """`copied` is what a `byval` or `byref` pointer points to. The launch passes those bytes, not the pointer."""

    type: Type
    copied: Type | None

    def takes(self, given: Type) -> bool:
        # The host has one kind of pointer, whatever address space the kernel gives it.
        return given in (self.type, self.copied) or (given in POINTER and self.type in POINTER)


class Kernel(NamedTuple):
    """`source` is the function as it was written. `parameters` are known once it is an `llvm.func`."""

    source: Op
    parameters: Sequence[Parameter] | None


class KernelTable(dict[str, Kernel]):
    """The kernels of a `gpu.module` that this run compiled, by name."""


def _symbols(module: Op) -> dict[str, Op]:
    return {op.symbol: op for block in module.regions[0].blocks for op in block.ops if op.symbol}


def _parameters(function: Op) -> list[Parameter] | None:
    if not isinstance(function, FunctionFields):
        return None
    types = function.properties["function_type"].parameters
    return [Parameter(type, function.copied_type(index)) for index, type in enumerate(types)]


def kernel_table(device: Op, converted: Sequence[Op]) -> KernelTable:
    written, table = _symbols(device), KernelTable()
    for name, op in (each for module in converted for each in _symbols(module).items()):
        if isinstance(op, FunctionFields) and op.is_kernel:
            table[name] = Kernel(written.get(name, op), _parameters(op))
    return table


def kernels_of(holder: Op) -> KernelTable | None:
    """Those of a `gpu.module`, or of a `gpu.binary` that this run compiled."""
    if not holder.regions:
        return holder.properties.get("_kernels")
    return KernelTable({name: Kernel(op, _parameters(op)) for name, op in _symbols(holder).items()})
