"""Makes modules from Python, through the same definitions and checks as text goes through."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from translator.api import registry_with
from translator.convert.drafts import make_op
from translator.dialects.builtin import Module, module_of
from translator.ir.locations import FileLocation
from translator.ir.operation import Argument, Block, Op, Region, Value
from translator.ir.report import Report, Source
from translator.ir.types import VOID, FunctionType, Type
from translator.opdef.dialect import Dialect
from translator.opdef.op import defined
from translator.opdef.shape_checks import check_shape
from translator.opdef.verifier import Verifier
from translator.support.problems import Problem
from translator.syntax.reader import read_attribute_text
from translator.syntax.unknown_ops import unknown_op


class Builder:
    """Appends ops to its current block. A faulty op raises `TranslationError` at the Python line that made it."""

    def __init__(self, *, dialects: Sequence[Dialect] = ()) -> None:
        self._registry = registry_with(*dialects)
        self._module = module_of(Block())
        self._symbols: dict[str, Op] = {}
        self._region = self._module.body
        self._block = self._region.blocks[0]

    @contextmanager
    def function(
        self,
        name: str,
        parameters: Sequence[Type] = (),
        returns: Type | None = None,
        *,
        attributes: Mapping[str, Any] | None = None,
        **fields: Any,
    ) -> Iterator[Sequence[Value]]:
        """Define a function. The `with` statement gets its parameters, and ops go into it until that ends."""
        entry = Block("", [Argument(type) for type in parameters])
        with self._faults():
            signature = FunctionType(returns or VOID, parameters)
        region = Region([entry])
        self.op("llvm.func", label=name, type=signature, body=region, attributes=attributes, **fields)
        outer = self._region, self._block
        self._region, self._block = region, entry
        try:
            yield tuple(entry.arguments)
        finally:
            self._region, self._block = outer

    def block(self, *arguments: Type) -> Block:
        """Add a block with these argument types to the current function. The current block stays as it is."""
        with self._faults():
            if self._region is self._module.body:
                raise Problem("a block must be inside a function", code="misplaced-op")
        block = Block(f"^bb{len(self._region.blocks)}", [Argument(type) for type in arguments])
        self._region.blocks.append(block)
        return block

    def move_to(self, block: Block) -> Sequence[Value]:
        """Append to this block from now on, and return its arguments."""
        self._block = block
        return tuple(block.arguments)

    def op(
        self,
        name: str,
        /,
        *operands: Any,
        result: Type | Sequence[Type] | None = None,
        attributes: Mapping[str, Any] | None = None,
        **fields: Any,
    ) -> Any:
        """Append an op, and return its result, a tuple of its results, or None.

        `operands` fill the operand fields in order, a list for a variadic one. Any field may be given by
        name, as `gpu-translate --list-ops` shows it. `result` is needed where the type does not follow.
        """
        with self._faults(name) as report:
            definition = self._registry.find_op(name)
            if definition is None:
                raise unknown_op(name, self._registry)
            op = make_op(definition, operands, fields, result, attributes, self._symbols)
            op.loc = _caller()
            for problem in check_shape(defined(op), self._registry):
                report.add(problem, op)
        self._block.ops.append(op)
        if op.symbol is not None and self._region is self._module.body:
            self._symbols[op.symbol] = op
        return op.results[0] if len(op.results) == 1 else op.results or None

    def constant(self, value: float | Sequence[Any], type: Type) -> Value:
        """An integer or a float or, for a vector, an array or a struct, a list of its parts."""
        made: Value = self.op("llvm.mlir.constant", value=value, result=type)
        return made

    def attribute(self, text: str) -> Any:
        """An attribute or a type in MLIR's spelling, for a field that has no plain Python value."""
        with self._faults():
            return read_attribute_text(text, self._registry)

    def finish(self) -> Module:
        """Verify the whole module, and return it."""
        with self._faults() as report:
            Verifier(self._registry, report).verify(self._module)
        self._module.origin = Source(), self._registry
        return self._module

    @contextmanager
    def _faults(self, op_name: str = "") -> Iterator[Report]:
        report = Report(Source())
        try:
            yield report
        except Problem as problem:
            problem.offset = None
            if op_name and problem.code not in ("unknown-op", "unlowered-op", "unsupported"):
                problem.message = f"{op_name}: {problem.message}"
            report.add(problem, origin=_caller())
        report.raise_errors()


def _caller() -> FileLocation:
    frame = sys._getframe(1)
    while frame.f_globals.get("__name__") in (__name__, "contextlib") and frame.f_back:
        frame = frame.f_back
    return FileLocation(frame.f_code.co_filename, frame.f_lineno, 1)
