"""`Builder`, whose methods hand their work to the other files here."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Self, overload

from translator.api import registry_with
from translator.blockscale import SharedMemoryDescriptor
from translator.building import control_flow, functions, kernels
from translator.building.bodies import OpenRegion, OpenTable
from translator.building.control_flow import Branch, ForLoop, Loop
from translator.building.errors import error_at
from translator.building.functions import Callee, Header, Parameters
from translator.building.inserter import Inserter
from translator.building.operators import BuiltArgument, BuiltResult
from translator.dialects.builtin import Module, Origin
from translator.ir.locations import FileLocation
from translator.ir.operation import Block, Region, Value
from translator.ir.report import Report, Source
from translator.ir.types import I32, Type
from translator.opdef.dialect import Dialect
from translator.opdef.verifier import Verifier
from translator.support.diagnostics import usage_error
from translator.support.problems import Problem
from translator.syntax.reader import read_attribute_text
from translator.targets import Target


class Builder:
    """Makes one module. A faulty op raises `TranslationError` at the Python line that made it.

    The functions of `translator.ops` append to the builder whose `with` statement is the innermost in their thread
    or task. With a `target`, each op is checked against that chip, and the module is compiled for it by default.
    """

    def __init__(
        self, *, target: str | None = None, features: str = "", dialects: Sequence[Dialect] = ()
    ) -> None:
        if features and not target:
            raise usage_error("features need a chip", "name one with target=")
        self._origin = Origin(Source(), registry_with(*dialects), target, features)
        chip = Target.parse(target, features) if target else None
        self._inserter = Inserter(self._origin.registry, chip, BuiltResult, BuiltArgument)
        self._entered: list[AbstractContextManager[None]] = []

    @property
    def target(self) -> str | None:
        return self._origin.target

    def __enter__(self) -> Self:
        """Lets `translator.ops` make globals while no function is open."""
        self._entered.append(self._inserter.opened())
        self._entered[-1].__enter__()
        return self

    def __exit__(self, *exception: Any) -> None:
        self._entered.pop().__exit__(*exception)

    def __str__(self) -> str:
        """The module so far, unverified and without locations."""
        from translator.syntax.printer import print_module

        return print_module(self._inserter.module, Source(), self._origin.registry, locations=False)

    # Functions

    def function(
        self,
        name: str,
        parameters: Parameters = (),
        returns: Type | None = None,
        *,
        attributes: Mapping[str, Any] | None = None,
        **fields: Any,
    ) -> AbstractContextManager[tuple[Value, ...]]:
        """Define a function. The `with` statement gets its parameters, and ops go into it until that ends.

        `parameters` lists types, or maps names to them. A function with no result returns by itself.
        """
        header = Header(self._inserter, name, parameters, returns)
        return functions.define(self._inserter, header, fields | {"attributes": attributes})

    def kernel(
        self,
        name: str,
        parameters: Parameters = (),
        *,
        threads: int | Sequence[int] | None = None,
        max_threads: int | None = None,
        cluster: int | Sequence[int] | None = None,
        attributes: Mapping[str, Any] | None = None,
        **fields: Any,
    ) -> AbstractContextManager[tuple[Value, ...]]:
        """Define a function that the host launches, with blocks of exactly `threads` or at most `max_threads`."""
        header, fields = Header(self._inserter, name, parameters, None), fields | {"attributes": attributes}
        kernels.mark_kernel(self._inserter, header, fields, threads, max_threads, cluster)
        return functions.define(self._inserter, header, fields)

    @overload
    def declare(self, name: str, parameters: Parameters, returns: Type, **fields: Any) -> Callee[Value]: ...
    @overload
    def declare(
        self, name: str, parameters: Parameters = (), returns: None = None, **fields: Any
    ) -> Callee[None]: ...
    def declare(
        self, name: str, parameters: Parameters = (), returns: Type | None = None, **fields: Any
    ) -> Callee[Any]:
        """Declare a function, unless the module has it with these types. Calling what this returns calls it."""
        return Callee(self._inserter, Header(self._inserter, name, parameters, returns), fields)

    # Control flow

    def if_(
        self, condition: Value | bool, results: Sequence[Type] | None = None
    ) -> AbstractContextManager[Branch]:
        """Ops that run if the condition holds. Without `results`, the first `yield_` tells their types."""
        return control_flow.if_(self._inserter, condition, results)

    def for_(
        self,
        start: Value | int,
        stop: Value | int,
        step: Value | int = 1,
        *,
        carry: Sequence[Value] = (),
        type: Type = I32,
        unsigned: bool = False,
    ) -> AbstractContextManager[ForLoop]:
        """A loop over `range(start, stop, step)`. A step that is no constant must be positive.

        The index has the type of the bounds that are values, or else `type`.
        """
        return control_flow.for_(self._inserter, (start, stop, step), carry, type, unsigned)

    def while_(
        self, condition: Callable[..., Value | bool], *, carry: Sequence[Value] = ()
    ) -> AbstractContextManager[Loop]:
        """A loop that tests before each round. `condition` gets the carried values, and builds the test."""
        return control_flow.while_(self._inserter, condition, carry)

    def block(self, *arguments: Type) -> Block:
        """Add a block with these argument types to the current function. The current block stays as it is."""
        body = self._inserter.code_body("a block")
        body.region.blocks.append(block := self._inserter.new_block("bb", arguments))
        return block

    def move_to(self, block: Block) -> tuple[Value, ...]:
        """Append to this block from now on, and return its arguments."""
        with self._inserter.faults("move_to"):
            self._inserter.check_block(block)
            if self._inserter.body.is_at_entry:
                raise Problem("there can be no control flow inside at_entry", code="control-flow")
        self._inserter.body.block = block
        return tuple(block.arguments)

    @contextmanager
    def region(self, *arguments: Type, holds_symbols: bool = False) -> Iterator[Region]:
        """Fill a region for an op that is made afterwards. If it `holds_symbols`, functions and globals go to it."""
        inserter, outer = self._inserter, self._inserter.body
        region = Region([Block("", inserter.new_arguments(arguments, "region"))])
        if holds_symbols:  # under the host, it is device code for some other chip
            is_host = inserter.target and inserter.target.chip.vendor == "host"
            body = OpenRegion(region, OpenTable(region.blocks[0], None if is_host else inserter.target))
        else:
            body = OpenRegion(region, outer.table, outer.function, outer if outer.holds_code else None)
        with inserter.filling(body):
            yield region
        problem = Problem("the region was given to no op", code="misplaced-op")
        inserter.incomplete[region] = problem, inserter.here(), outer.block

    # Places

    @contextmanager
    def at(self, filename: str, line: int, column: int = 0) -> Iterator[None]:
        """Locate the ops that are made meanwhile here, for diagnostics and line tables."""
        inserter, outer = self._inserter, self._inserter.location
        if not isinstance(filename, str) or not all(
            isinstance(n, int) and 0 <= n < 1 << 32 for n in (line, column)
        ):
            inserter.refuse("at takes a file's name, a line and a column", code="type-mismatch")
        inserter.location = FileLocation(filename, line, column)
        try:
            with inserter.opened():
                yield
        finally:
            inserter.location = outer

    def at_entry(self) -> AbstractContextManager[None]:
        """Put ops into the function's entry block, where an `llvm.alloca` belongs."""
        return self._inserter.at_entry()

    # Values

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
        results = self._inserter.op(name, *operands, result=result, attributes=attributes, **fields).results
        return results[0] if len(results) == 1 else results or None

    def constant(self, value: float | Sequence[Any], type: Type) -> Value:
        """An integer or a float or, for a vector, an array or a struct, a list of its parts."""
        return self._inserter.constant(value, type)

    def attribute(self, text: str) -> Any:
        """An attribute or a type in MLIR's spelling, for a field that has no plain Python value."""
        with self._inserter.faults():
            return read_attribute_text(text, self._origin.registry)

    def shared(self, type: Type | None, *, alignment: int | None = None, name: str | None = None) -> Value:
        """The address of a new variable in shared memory or, for None, of the memory that the launch adds."""
        return kernels.shared(self._inserter, type, alignment, name)

    def describe(self, tile: Value, descriptor: SharedMemoryDescriptor) -> Value:
        """The i64 that describes a tile to tcgen05, or on sm_90a to wgmma. `start_address` counts from `tile`."""
        return kernels.describe(self._inserter, tile, descriptor)

    def finish(self) -> Module:
        """Verify the module, and return it. What is built afterwards is no part of it."""
        inserter, report = self._inserter, Report(Source())
        for problem, location, _ in inserter.incomplete.values():
            raise error_at(location, problem)
        with inserter.faults():
            Verifier(inserter.registry, report).verify(inserter.module)
        report.raise_errors()
        module = inserter.module.with_ops(list(inserter.module.ops))
        module.origin = self._origin
        return module
