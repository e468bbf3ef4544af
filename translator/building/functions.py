"""Definitions and declarations of functions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from translator.building.bodies import OpenRegion
from translator.building.errors import checked_types
from translator.building.inserter import Inserter
from translator.dialects.llvm.python_values import restate_dictionaries
from translator.ir.operation import Block, Op, Region, Value
from translator.ir.types import VOID, FunctionType, Signature, Type
from translator.opdef.scope import signature_of
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief, counted

Parameters = Sequence[Type] | Mapping[str, Type]
Returned = TypeVar("Returned", covariant=True)


class Header:
    """A function's name and types, and the op that can hold them: an `llvm.func` unless LLVM lacks one of them."""

    def __init__(self, inserter: Inserter, name: str, parameters: Parameters, returns: Type | None) -> None:
        self._inserter, self.name = inserter, name
        with inserter.faults():
            if not isinstance(name, str) or not name:
                raise Problem(
                    f"a function's name must be a string, not {brief(repr(name))}", code="symbol-name"
                )
            is_named = isinstance(parameters, Mapping)
            self.inputs = checked_types(
                [*parameters.values()] if isinstance(parameters, Mapping) else parameters
            )
            self.outputs = checked_types([] if returns in (None, VOID) else [returns])
        self.names = [str(each) for each in parameters] if is_named else []
        self.dialect = "llvm" if all(type.llvm for type in (*self.inputs, *self.outputs)) else "func"

    def append(self, body: Region, fields: dict[str, Any]) -> Op:
        with self._inserter.faults():
            self._order_parameter_attributes(fields)
            if self.dialect == "llvm":
                type = FunctionType(self.outputs[0] if self.outputs else VOID, self.inputs)
                head = {"label": self.name, "type": type}
            else:
                restate_dictionaries(fields, "parameter_attributes")
                head = {"sym_name": self.name, "function_type": Signature(self.inputs, self.outputs)}
                head["arg_attrs"] = fields.pop("parameter_attributes", None)
        return self._inserter.whole_op(f"{self.dialect}.func", **fields | head | {"body": body})

    def matches(self, function: Op) -> bool:
        has_types = signature_of(function) == (tuple(self.inputs), tuple(self.outputs))
        return has_types and function.name == f"{self.dialect}.func"

    def _order_parameter_attributes(self, fields: dict[str, Any]) -> None:
        if isinstance(given := fields.get("parameter_attributes"), Mapping):
            for name in given:
                if name not in self.names:
                    hint = did_you_mean(str(name), self.names) or "give the parameters as a dictionary"
                    raise Problem(
                        f"there is no parameter '{brief(name)}'", code="invalid-attribute", hint=hint
                    )
            fields["parameter_attributes"] = [dict(given.get(name, {})) for name in self.names] or None


@contextmanager
def define(inserter: Inserter, header: Header, fields: dict[str, Any]) -> Iterator[tuple[Value, ...]]:
    """The definition takes the place of a declaration of the same type."""
    table, name = inserter.body.table, header.name
    region = Region([Block("", inserter.new_arguments(header.inputs))])
    for argument, given in zip(region.arguments, header.names, strict=False):
        argument.name = f"%{given}"
    declared = table.symbols.get(name)
    is_replaced = declared and header.matches(declared) and not declared.regions[0].blocks
    with table.replacing(declared if is_replaced else None):
        function = header.append(region, fields)
        try:
            with inserter.filling(OpenRegion(region, table, function)):
                yield region.arguments
                inserter.end_block(lambda: _fall_off(inserter, header))
        except BaseException:
            table.block.steps.remove(table.symbols.pop(name))
            raise


def _fall_off(inserter: Inserter, header: Header) -> None:
    if header.outputs:
        message = (
            f"@{brief(header.name)} returns {brief(header.outputs[0])}, but its last block has no terminator"
        )
        inserter.refuse(message, f"end it with {header.dialect}.return_(value)")
    inserter.op(f"{header.dialect}.return")


class Callee(Generic[Returned]):
    """What `Builder.declare` gives. Calling it appends a call, and returns the result, if there is one."""

    def __init__(self, inserter: Inserter, header: Header, fields: dict[str, Any]) -> None:
        self._inserter, self._header, self.name = inserter, header, header.name
        known = inserter.body.table.symbols.get(header.name)
        if not (known and header.matches(known)):
            private = {} if header.dialect == "llvm" else {"sym_visibility": "private"}
            header.append(Region(), private | fields)

    def __call__(self, *arguments: Value | float) -> Returned:
        inserter, header = self._inserter, self._header
        inserter.code_body(f"a call of @{brief(self.name)}")
        if len(arguments) != len(header.inputs):
            message = (
                f"@{brief(self.name)} takes {counted(len(header.inputs), 'argument')}, not {len(arguments)}"
            )
            inserter.refuse(message, code="operand-count")
        fields: dict[str, Any] = {"callee": self.name, "result": header.outputs}
        function = inserter.body.table.symbols.get(self.name)
        if function and header.dialect == "llvm":
            fields["calling_convention"] = function.properties.get("CConv")
        call = inserter.op(f"{header.dialect}.call", list(arguments), **fields)
        returned: Any = call.results[0] if call.results else None
        return returned  # type: ignore[no-any-return]
