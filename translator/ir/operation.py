"""The tree: ops, their values, blocks and regions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, cast

from translator.ir.attributes import Attribute
from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.types import StructType, Type, TypeSet
from translator.ir.typesets import VALUE_TYPE
from translator.support.problems import Problem

if TYPE_CHECKING:
    from translator.lowering.emitter import Emitter
    from translator.lowering.module import ModuleBuilder
    from translator.lowering.replay import Plan
    from translator.opdef.definition import Definition
    from translator.opdef.draft import Draft
    from translator.opdef.verifier import Scope
    from translator.targets import Needs


class Value:
    """`name` is as the text had it, and `origin` the shape of the op that defines it, if an op does."""

    __slots__ = ("name", "origin", "type")

    def __init__(self, type: Type, name: str = "", origin: Shape | None = None) -> None:
        self.type, self.name, self.origin = type, name, origin

    def __repr__(self) -> str:
        return f"<Value {self.name}: {self.type}>"


class LiteralOperand(Value):
    """An integer that a later generation writes in the place of an operand. No op defines it."""

    __slots__ = ("value",)

    def __init__(self, type: Type, value: int) -> None:
        super().__init__(type, str(int(value)))
        self.value = value


class Argument(Value):
    __slots__ = ("loc",)

    def __init__(self, type: Type, name: str = "", loc: Location = UNKNOWN_LOCATION) -> None:
        super().__init__(type, name)
        self.loc = loc


class Repeat(Value):
    """An op that repeats a known shape, held as nothing but its one result. It has no regions or successors.

    Most ops are such. Verifying and replaying one takes only what is here, under the names that `Op` has for it.
    Anything else goes through its block, which makes the `Op` on demand.
    """

    __slots__ = ("loc", "offset", "operands")

    operands: tuple[Value, ...]
    loc: Location
    offset: int
    if TYPE_CHECKING:
        shared: Shape

        def __init__(self) -> None: ...
    else:
        shared = Value.origin  # the same slot
        __init__ = object.__init__  # the reader fills in the slots, which spares a call

    @property
    def results(self) -> tuple[Value, ...]:
        return (self,)


class Block:
    """`steps` are its ops as they are held, which passes over many ops use. `ops` has an `Op` for each."""

    def __init__(self, name: str = "", arguments: Sequence[Argument] = ()) -> None:
        self.name, self.arguments = name, list(arguments)
        self.steps: list[Op | Repeat] = []
        self.has_repeats = False
        self._made: dict[Repeat, Op] = {}
        self.offset: int | None = None
        self.has_parse_error = False  # suppresses follow-on errors, such as a missing terminator
        self.unread: list[Problem] = []  # unknown ops, which are faults only if the block is to be translated

    @property
    def ops(self) -> list[Op]:
        if self.has_repeats:
            self.steps[:] = map(self.op_of, self.steps)
            self.has_repeats = False
        return cast("list[Op]", self.steps)

    @ops.setter
    def ops(self, ops: list[Op]) -> None:
        self.steps, self.has_repeats, self._made = cast("list[Op | Repeat]", ops), False, {}

    def op_of(self, step: Op | Repeat) -> Op:
        """The op for one of the steps, and always the same one."""
        if not isinstance(step, Repeat):
            return step
        if step in self._made:
            return self._made[step]
        op = step.shared.definition.node()
        op.shared, op.operands, op.results = step.shared, step.operands, (step,)
        op.loc, op.offset = step.loc, step.offset
        return self._made.setdefault(step, op)  # another thread may have been first

    @property
    def last(self) -> Op:
        return self.op_of(self.steps[-1])

    @property
    def successors(self) -> Sequence[Block]:
        return self.last.successors if self.steps else ()


class Region:
    def __init__(self, blocks: Sequence[Block] = ()) -> None:
        self.blocks = list(blocks)
        self.in_order = False  # whether the reader met each value's definition before its uses


class Shape:
    """All of an op but its values and location. It never changes, and ops that are spelt alike share it.

    `properties` are the fields' values by their MLIR 22 keys, and `attributes` the op's other attributes,
    raw. `spans` says which of the operands or results belong to each field.
    """

    __slots__ = (
        "attributes",
        "definition",
        "family",
        "has_surroundings",
        "is_plain",
        "named_structs",
        "operand_types",
        "plan",
        "problems",
        "properties",
        "result_types",
        "spans",
    )

    def __init__(
        self,
        definition: Definition,
        properties: Mapping[str, Any],
        attributes: Mapping[str, Attribute],
        operand_types: tuple[Type, ...],
        result_types: tuple[Type, ...],
        spans: Mapping[str, slice],
    ) -> None:
        self.definition, self.properties, self.attributes = definition, properties, attributes
        self.operand_types, self.result_types, self.spans = operand_types, result_types, spans
        self.family: Shape | None = None  # the shape that this one was made from, by changing its index
        # The verifier fills these in when it first meets the shape.
        self.problems: tuple[Problem, ...] | None = None
        self.named_structs: tuple[StructType, ...] = ()
        self.is_plain = False  # whether its ops need no further look, but for their chip
        self.has_surroundings = False  # whether each op has regions, edges or a `verify_in` to check
        self.plan: Plan | None = None  # how it is lowered, where that is the same in every module


class Op:
    """An operation. A subclass declares its fields and its `syntax`, and overrides the hooks that it needs.

    `syntax` is MLIR 22's custom form as a template, or a tuple that adds other generations' forms after it.
    An op with none has only the generic form.
    """

    syntax: ClassVar[str | tuple[str, ...]] = ()
    operand_order: ClassVar[str] = ""  # the operand fields, where inheritance declares them out of order
    prints_generic: ClassVar[bool] = False  # only later generations have a custom form
    # The key of the property that `%value[17]` gives, if `verify` checks it and `lower` only spells it.
    indexed_by: ClassVar[str] = ""
    is_terminator: ClassVar[bool] = False
    holds_symbols: ClassVar[bool] = False  # its region is a table of symbols, not code
    is_isolated: ClassVar[bool] = True  # its regions cannot use the values around it
    argument_types: ClassVar[TypeSet] = VALUE_TYPE  # of its regions' blocks, other than the entry blocks
    terminators: ClassVar[str] = "llvm.return or llvm.br"  # what a hint suggests for its regions' blocks
    is_converted: ClassVar[bool] = False  # it becomes other ops before lowering; see convert/
    forwards_attributes: ClassVar[bool] = False  # the op that it becomes gets its attributes, and checks them

    shared: Shape
    operands: tuple[Value, ...] = ()
    results: tuple[Value, ...] = ()
    successors: Sequence[Block] = ()
    regions: Sequence[Region] = ()
    loc: Location = UNKNOWN_LOCATION
    offset: int | None = None  # where its statement starts in the source, if it was read from one

    @property
    def definition(self) -> Definition:
        return self.shared.definition

    @property
    def name(self) -> str:
        """The full name, such as `llvm.add`."""
        return self.shared.definition.name

    @property
    def properties(self) -> Mapping[str, Any]:
        return self.shared.properties

    @property
    def attributes(self) -> Mapping[str, Attribute]:
        return self.shared.attributes

    @property
    def location(self) -> Location:
        return self.loc.resolved()

    @property
    def symbol(self) -> str | None:
        """The name that the op defines, if any."""
        return self.shared.properties.get("sym_name")

    def walk(self) -> Iterator[Op]:
        """This op and all inside it, in the order of the text."""
        yield self
        for region in self.regions:
            for block in region.blocks:
                for op in block.ops:
                    if op.regions:
                        yield from op.walk()
                    else:
                        yield op

    def edges(self) -> Sequence[tuple[Block, Sequence[Value]]]:
        """Each successor, with the values that its arguments get."""
        return [(field.of(self), getattr(self, field.passing)) for field in self.definition.successors]

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        """Restate the builder's arguments as fields, where Python has a plainer form. `symbols` exist so far."""

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        """Complete what was read, in any form: infer types, and turn other generations' fields into ours."""

    def verify(self) -> Iterator[Problem]:
        """Check types and attributes, beyond what the fields declare. It runs once for each shape."""
        return iter(())

    def requirement(self) -> Needs:
        """The chips and the PTX version that this variant needs. It runs once for each shape."""
        return self.definition.needs

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        """Check what depends on the op's regions or surroundings. It runs for each op."""
        return iter(())

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        """Check operands that are, or must be, constants. It runs just before `lower`, so after folding."""
        return iter(())

    def lower(self, ir: Emitter) -> Value | Sequence[Value] | None:
        """Emit the op's instructions and return its results.

        What this emits is recorded and replayed for other ops of the same shape, so it may read only the
        op's fields and what the builder tells it.
        """
        raise Problem("it cannot stand inside a function", code="misplaced-op")

    def stand_ins(self) -> Sequence[Op]:
        """Ops to print in its place, where MLIR 22 would refuse this form or take it for another."""
        return ()

    def declare(self, module: ModuleBuilder) -> None:
        """For an op at module level: the first of two passes, which fixes the order of symbols."""

    def define(self, module: ModuleBuilder) -> None:
        """For an op at module level: the second pass, which writes bodies."""
        module.evaluate(self)
