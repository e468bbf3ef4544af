"""The functions that run when a module is loaded and unloaded."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from translator.dialects.llvm import llvm
from translator.dialects.llvm.instructions.constant_values import fill_name
from translator.dialects.llvm.module.globals import (
    GlobalValue,
    address_of,
    find_symbol,
    function_pointer,
)
from translator.ir.attributes import Parameters, SymbolRef, describe
from translator.ir.operation import Op
from translator.ir.types import I32, PTR, ArrayType, StructType
from translator.lowering import constants
from translator.lowering.constants import Constant
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr
from translator.opdef.kinds import ANY_ATTR, INT32, SYMBOL, ArrayOf
from translator.opdef.scope import Scope
from translator.support.problems import Problem, brief, counted

_LAST_PRIORITY = 65535


def _lists(module: ModuleBuilder) -> dict[str, list[Constant]]:
    return {}


def append_to_list(
    module: ModuleBuilder, variable: str, added: Sequence[tuple[int, Constant, Constant]]
) -> None:
    """Add entries, each a priority, a function and its data, to the list of constructors or of destructors."""
    entries = module.state(_lists).setdefault(variable, [])
    entry = StructType([I32, function_pointer(module), PTR])
    entries += [Constant(entry, (constants.i32(priority), *pointers)) for priority, *pointers in added]
    if added or variable not in module.globals:
        module.globals.pop(variable, None)  # the reference makes it anew, so it moves to the end
        whole = constants.aggregate(ArrayType(len(entries), entry), entries)
        place = f"addrspace({module.layout.globals_space})"
        module.globals[variable] = f"@{variable} = appending {place} global {whole.typed}"


class FunctionList(LoweredOp):
    """`data` has, for each function, the symbol whose removal removes the entry, or `#llvm.zero`."""

    variable: ClassVar[str]
    functions = attr("", ArrayOf(SYMBOL))
    priorities = attr("priorities", ArrayOf(INT32))
    data = attr("data", ArrayOf(ANY_ATTR))
    positional = "functions priorities? data?"

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import listed

        given.setdefault("priorities", [_LAST_PRIORITY] * len(listed(given.get("functions"))))
        if "data" in given:
            given["data"] = [
                SymbolRef(each) if isinstance(each, str) else each or Parameters("llvm.zero")
                for each in listed(given["data"])
            ]

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if "data" not in draft.attributes:  # MLIR 20 has none
            draft.attributes["data"] = (Parameters("llvm.zero"),) * len(draft.get("functions"))

    def verify(self) -> Iterator[Problem]:
        for noun, given in (("priorities", self.priorities), ("data", self.data)):
            if len(given) != len(self.functions):
                message = (
                    f"it lists {counted(len(self.functions), 'function')}, but '{noun}' has {len(given)}"
                )
                yield Problem(message, code="invalid-attribute", at=noun)
        for each in self.data:
            if not (isinstance(each, SymbolRef) and not each.nested) and fill_name(each) != "llvm.zero":
                message = f"'data' holds symbols and #llvm.zero, not {describe(each)}"
                yield Problem(message, code="invalid-attribute", at="data")

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        for name in self.functions:
            function = find_symbol(scope.symbols, name)
            if isinstance(function, GlobalValue):
                yield Problem(f"@{brief(name)} is no function", code="type-mismatch")
            elif not function.regions[0].blocks:
                yield Problem(f"@{brief(name)} has no body", code="undefined-symbol")

    def define(self, module: ModuleBuilder) -> None:
        pointer = function_pointer(module)
        entries = [
            (
                priority,
                address_of(module, function, pointer),
                address_of(module, data.name, PTR) if isinstance(data, SymbolRef) else constants.zero(PTR),
            )
            for function, priority, data in zip(self.functions, self.priorities, self.data, strict=True)
        ]
        append_to_list(module, self.variable, entries)


@llvm.op("mlir.global_ctors")
class Constructors(FunctionList):
    """Functions to call when the module is loaded, lowest priority first."""

    syntax = ("ctors = {functions}, priorities = {priorities}, data = {data} {attrs}", "{attrs}")
    variable = "llvm.global_ctors"
    functions = attr("ctors", ArrayOf(SYMBOL))


@llvm.op("mlir.global_dtors")
class Destructors(FunctionList):
    """Functions to call when the module is unloaded, highest priority first."""

    syntax = ("dtors = {functions}, priorities = {priorities}, data = {data} {attrs}", "{attrs}")
    variable = "llvm.global_dtors"
    functions = attr("dtors", ArrayOf(SYMBOL))
