"""What an op's `convert` builds its replacement with."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import count
from typing import Any, NamedTuple

from translator.convert.drafts import make_op, number_attribute
from translator.convert.types import AMD_STACK, converted_type, wrapped
from translator.ir.attributes import IntegerAttr
from translator.ir.locations import UNKNOWN_LOCATION
from translator.ir.operation import Argument, Block, Op, Region, Repeat, Shape, Value
from translator.ir.report import Report
from translator.ir.types import (
    I8,
    INDEX,
    PTR,
    VOID,
    ArrayType,
    FunctionType,
    PointerType,
    Signature,
    Type,
    VectorType,
)
from translator.opdef.definition import Definition
from translator.opdef.dialect import Registry
from translator.opdef.op import defined
from translator.opdef.shape_checks import check_shape
from translator.support import escapes
from translator.support.problems import Problem, brief

Operands = Value | Sequence[Value] | None  # of one field
Edge = tuple[Block, Sequence[Value]]  # a successor and its arguments
Leave = Callable[[Sequence[Value]], None]
_UNNAMED = "%"  # a `Repeat` has a result only if it has a name


class Settings(NamedTuple):
    bare_pointers: bool
    index_type: Type  # what `index` becomes
    is_optimised: bool  # whether LLVM's optimiser will run on the result
    repeats: bool  # whether to follow recipes, or to convert each op anew


def growing_block(name: str = "", arguments: Sequence[Argument] = ()) -> Block:
    """An empty block, whose steps may be `Repeat`s."""
    block = Block(name, arguments)
    block.has_repeats = True
    return block


class Rewriter:
    """Appends new ops to `block`, each with the place of the op that is being converted, its `origin`.

    Values and types of the old tree may be passed wherever new ones are expected. The walk records what
    `convert` builds and repeats that for other ops of the same shape, so `convert` may read only its op's
    fields and what the rewriter tells it.
    """

    def __init__(self, module: Op, registry: Registry, report: Report, settings: Settings) -> None:
        self.module, self.registry, self.report, self.target = module, registry, report, report.target
        self.vendor = self.target.chip.vendor if self.target else None
        self.bare_pointers, self.index_type = settings.bare_pointers, settings.index_type
        self.is_optimised = settings.is_optimised
        self.symbols = {op.symbol: op for op in module.regions[0].blocks[0].ops if op.symbol is not None}
        self.origin, self.block = module, growing_block()
        self._location = module.loc
        self._blocks: list[Block] = []  # of the region that is being built, in the order of the text
        self._cold_blocks: list[Block] = []
        self._reuses_stack, self._has_grown_stack = True, False
        self._entry: Block | None = None
        self._function: Op | None = None
        self._origin_block: Block | None = None
        self._values: dict[Value, Value] = {}
        self._successors: dict[Block, Block] = {}
        self._is_repeatable = True  # whether the current op has depended on nothing but its shape
        self._added: dict[str, Op] = {}  # declarations and globals that the new ops need
        self._strings: dict[tuple[str, str], str] = {}
        self._reinterpreted: dict[Value, Value] = {}
        # Shared arrays whose alignment the program does not state, and the alignment that an op needs of so many bytes.
        self._loose_arrays: set[str] = set()
        self._box_alignments: dict[int, int] = {}
        self._count = 0  # of the ops that were built
        self._numbers = count()
        self._types: dict[Type, Type] = {}
        self._shapes: dict[tuple[Any, ...], Shape] = {}

    # What is known

    def type(self, type: Type) -> Type:
        if type not in self._types:
            converted = converted_type(type, self.target, self.index_type)
            if converted is None:
                raise Problem(f"no LLVM type stands for {brief(type)}", code="type-mismatch")
            self._types[type] = converted
        return self._types[type]

    def value(self, value: Value) -> Value:
        return self._values.get(value, value)

    def typed(self, value: Value, type: Type) -> Value:
        """The value as one of a higher type that becomes the same LLVM type, for passing to `higher_op`."""
        alias = Value(type)
        self._values[alias] = self.value(value)
        return alias

    def successor(self, block: Block) -> Block:
        return self._successors[block]

    def known_integer(self, value: Value) -> int | None:
        """The value, if a constant op gives it."""
        self._is_repeatable = False
        shape = self.value(value).origin
        is_constant = shape is not None and shape.definition.name == "llvm.mlir.constant"
        constant = shape.properties["value"] if shape and is_constant else None
        return constant.value if isinstance(constant, IntegerAttr) else None

    def is_uniform(self, value: Value) -> bool:
        """Whether it is a scalar, or a vector whose op gives every lane the same."""
        self._is_repeatable = False
        if not isinstance(value.type, VectorType):
            return True
        shape = self.value(value).origin
        name, properties = (shape.definition.name, shape.properties) if shape else ("", {})
        if name == "llvm.shufflevector":
            return len(set(properties["mask"])) == 1
        return name == "llvm.mlir.constant" and getattr(properties["value"], "is_splat", False)

    def reinterpreted(self) -> dict[Value, Value]:
        """For each value whose lanes were cut from another's with shifts, that other value."""
        self._is_repeatable = False
        return self._reinterpreted

    @property
    def function(self) -> Op:
        """The function of the old tree that holds the current op."""
        self._is_repeatable = False
        if self._function is None:
            raise Problem("it must stand inside a function", code="misplaced-op")
        return self._function

    @property
    def is_in_entry_block(self) -> bool:
        """Whether the current op stands in its function's first block, so that every call reaches it just once."""
        return self._origin_block is self.function.regions[0].blocks[0]

    def source_position(self) -> tuple[str, int]:
        """The file and line of the current op: the frontend's if it has a location, else the text's."""
        self._is_repeatable = False
        if place := self.origin.loc.file_location():
            return place.filename, place.line
        source, offset = self.report.source, self.origin.offset
        return source.filename, 0 if offset is None else source.line_and_column(offset)[0]

    def has(self, name: str) -> bool:
        """Whether there is a chip, and it has this op."""
        return self.target is not None and self._definition(name).needs.met_by(self.target)

    # Ops

    def op(
        self,
        name: str,
        /,
        *operands: Operands,
        result: Type | None = None,
        successors: Mapping[str, Block] | None = None,
        annotations: tuple[tuple[str, Any], ...] = (),
        **fields: Any,
    ) -> Any:
        """Append an op, and return its result or None. Its `fields` and its `annotations` must be hashable."""
        values, flat, key = self._values, [], [name, result, annotations, *fields.items()]
        for group in operands:
            for value in (group,) if isinstance(group, Value) else group or ():
                flat.append(new := values.get(value, value))
                key.append(new.type)
            key.append(None)
        shape = self._shapes.get(cached := tuple(key))
        if shape is None:
            given = [
                self.value(group) if isinstance(group, Value) else group and [*map(self.value, group)]
                for group in operands
            ]
            fields |= successors or {}
            made = make_op(
                self._definition(name), given, fields, result and self.type(result), dict(annotations)
            )
            shape = self._shapes[cached] = made.shared
        if successors:
            branch = shape.definition.node()
            branch.shared, branch.operands, branch.successors = shape, tuple(flat), list(successors.values())
            self._append(branch)
            return None
        step = (
            Repeat(shape.result_types[0], _UNNAMED, shape) if shape.result_types else Repeat(VOID, "", shape)
        )
        step.operands = tuple(flat)
        self._append(step)
        return step if shape.result_types else None

    def higher_op(self, name: str, /, *operands: Operands, result: Type | None = None, **fields: Any) -> Any:
        """Build an op of a higher dialect, which is checked and converted in turn. Return its first result.

        Its operands and its result have their higher types, as those of the old tree do.
        """
        groups = [[group] if isinstance(group, Value) else list(group or ()) for group in operands]
        key = name, result, *fields.items(), *(tuple([each.type for each in group]) for group in groups)
        if key not in self._shapes:
            op = make_op(self._definition(name), groups, fields, result)
            for problem in check_shape(defined(op), self.registry):
                raise problem
            self._shapes[key] = op.shared
        results = self.revisit(self._shapes[key], [each for group in groups for each in group])
        return results[0] if results else None

    def revisit(self, shape: Shape, operands: Sequence[Value]) -> Sequence[Value]:
        """Convert an op of this shape, which has no regions, as a part of the current op."""
        raise NotImplementedError

    def op_with_attributes(
        self, name: str, attributes: Mapping[str, Any], /, result: Type | None = None, **fields: Any
    ) -> Any:
        """The slower way to append an op, with a shape of its own. Its values must be of the new tree."""
        op = make_op(self._definition(name), (), fields, result, attributes)
        self._append(op)
        return op.results[0] if op.results else None

    def constant(self, number: float | Sequence[int], type: Type) -> Value:
        """One number, which fills a vector, or one for each lane."""
        if type is INDEX and isinstance(number, int):
            number = wrapped(number, self.index_type.bits)
        value = number_attribute(number, self.type(type))
        made: Value = self.op("llvm.mlir.constant", value=value, result=type)
        return made

    def poison(self, type: Type) -> Value:
        made: Value = self.op("llvm.mlir.poison", result=type)
        return made

    def _definition(self, name: str) -> Definition:
        definition = self.registry.find_op(name)
        assert definition is not None, name
        return definition

    def _append(self, op: Op | Repeat) -> None:
        op.loc, op.offset = self._location, self.origin.offset
        self._count += 1
        self.block.steps.append(op)

    # Control flow

    def new_block(self, *types: Type) -> Block:
        """A block that takes its place in the function once `move_to` is called for it."""
        if self._entry is None:
            raise Problem("it must stand inside a function", code="misplaced-op")
        return growing_block("", [Argument(self.type(type), "", self._location) for type in types])

    def move_to(self, block: Block, *, is_cold: bool = False) -> Sequence[Value]:
        """Go on in a new block, which follows the current one or, if it seldom runs, all others."""
        self._is_repeatable = False
        (self._cold_blocks if is_cold else self._blocks).append(block)
        self.block = block
        return block.arguments

    def branch(self, block: Block, values: Sequence[Value] = (), **fields: Any) -> None:
        self.op("llvm.br", values, successors={"destination": block}, **fields)

    def branch_if(
        self,
        condition: Value,
        if_true: Block,
        if_false: Block,
        passed_if_true: Sequence[Value] = (),
        passed_if_false: Sequence[Value] = (),
        **fields: Any,
    ) -> None:
        successors = {"if_true": if_true, "if_false": if_false}
        self.op("llvm.cond_br", condition, passed_if_true, passed_if_false, successors=successors, **fields)

    def switch(self, value: Value, default: Edge, cases: Sequence[tuple[int, Edge]]) -> None:
        def converted(edge: Edge) -> Edge:
            return edge[0], [self.value(each) for each in edge[1]]

        mask = (1 << self.value(value).type.bits) - 1
        by_case = {case & mask: converted(edge) for case, edge in cases}
        if len(by_case) < len(cases):
            raise Problem("one of its cases is there twice")
        self.op_with_attributes(
            "llvm.switch", {}, value=self.value(value), default=converted(default), cases=by_case
        )

    def inline(self, region: Region, arguments: Sequence[Value], leave: Leave | None = None) -> None:
        """Convert the region's ops here. Where a terminator leaves the region, `leave` gets its operands."""
        raise NotImplementedError

    @contextmanager
    def function_body(self, parameters: Sequence[Type]) -> Iterator[Region]:
        """Build a region for the current op. Ops go into its entry block, which takes these parameters."""
        outer = self.block, self._blocks, self._entry, self._function
        self._entry = growing_block("", [Argument(self.type(type)) for type in parameters])
        region = Region([self._entry])
        self.block, self._blocks, self._function = self._entry, region.blocks, self.origin
        try:
            yield region
            region.blocks += self._cold_blocks
            self._cold_blocks = []
        finally:
            self.block, self._blocks, self._entry, self._function = outer

    @contextmanager
    def _at_start(self, start: Block) -> Iterator[None]:
        self._is_repeatable = False
        block, self.block = self.block, Block()
        try:
            yield
        finally:
            start.steps[:0] = self.block.steps
            self.block = block

    # The stack

    def at_entry(self) -> AbstractContextManager[None]:
        """Build at the start of the function, where an alloca runs once and has a fixed place in the frame."""
        return self._at_start(self._entry or self.block)

    def placing_alloca(self, *, is_fixed: bool) -> AbstractContextManager[None]:
        """Build an alloca here or, where one place serves each time that it runs, `at_entry`."""
        self._is_repeatable = False
        if is_fixed and self._reuses_stack:
            return nullcontext() if self.block is self._entry else self.at_entry()
        self._has_grown_stack = True
        return nullcontext()

    @contextmanager
    def keeping_allocas(self, keeps: bool = True) -> Iterator[None]:
        """For code that may run again while the room that its allocas took before is still in use."""
        outer, self._reuses_stack = self._reuses_stack, self._reuses_stack and not keeps
        try:
            yield
        finally:
            self._reuses_stack = outer

    @contextmanager
    def allocation_scope(self) -> Iterator[Callable[[], None]]:
        """For a region whose allocas end with it. It starts the current block, and calls what this gives at its end."""
        start, outer = self.block, (self._reuses_stack, self._has_grown_stack)

        def release() -> None:
            if self._has_grown_stack:
                with self._at_start(start):
                    top = self.op(
                        "llvm.intr.stacksave", result=PointerType(AMD_STACK if self.vendor == "amd" else 0)
                    )
                self.op("llvm.intr.stackrestore", top)

        self._reuses_stack, self._has_grown_stack = True, False
        try:
            yield release
        finally:
            self._reuses_stack, self._has_grown_stack = outer

    @contextmanager
    def without_debug_scope(self) -> Iterator[None]:
        """For what is made beside a function: a subprogram may describe only the function itself."""
        location, self._location = self._location, self._location.file_location() or UNKNOWN_LOCATION
        try:
            yield
        finally:
            self._location = location

    # Symbols

    def add_symbol(
        self, name: str, label: str, attributes: Mapping[str, Any] | None = None, /, **fields: Any
    ) -> None:
        """Add a global or a declaration to the module, unless it has something of that name."""
        if label not in self._added and label not in self.symbols:
            op = self._added[label] = make_op(
                self._definition(name), (), {"label": label, **fields}, None, attributes
            )
            op.offset = self.origin.offset

    def leave_alignment_open(self, label: str) -> None:
        """The shared array of this name may be aligned further, for `align_boxes`."""
        self._loose_arrays.add(label)

    def align_boxes(self, size: int, alignment: int) -> None:
        """Align each shared array that has no stated alignment, and could hold so many bytes."""
        self._box_alignments[size] = max(alignment, self._box_alignments.get(size, 1))

    def new_label(self, stem: str) -> str:
        """A symbol name that is not in use."""
        self._is_repeatable = False
        labels = (f"{stem}_{number}" for number in self._numbers)
        return next(label for label in labels if label not in self.symbols and label not in self._added)

    def call(self, function: str, *arguments: Value, returns: Type = VOID) -> Any:
        """Call a function of a library, and declare it if need be."""
        declared = (
            self.symbols[function].properties.get("function_type") if function in self.symbols else None
        )
        if returns is VOID and isinstance(declared, FunctionType | Signature):  # the result is not wanted
            outputs = [declared.result] if isinstance(declared, FunctionType) else declared.outputs
            returns = self.type(outputs[0]) if outputs else VOID
        type = FunctionType(returns, [self.value(each).type for each in arguments])
        self.add_symbol("llvm.func", function, type=type)
        return self.op("llvm.call", arguments, callee=function, result=None if returns is VOID else returns)

    def string(self, stem: str, text: str) -> Value:
        """The address of the text, with a NUL after it."""
        if (stem, text) not in self._strings:
            label = self._strings[stem, text] = self.new_label(stem)
            type = ArrayType(len(escapes.to_bytes(text)) + 1, I8)
            fields = {"type": type, "value": f"{text}\0", "is_constant": True, "linkage": "internal"}
            self.add_symbol("llvm.mlir.global", label, **fields)
        address: Value = self.op("llvm.mlir.addressof", target=self._strings[stem, text], result=PTR)
        return address
