"""The tree: ops, their values, blocks and regions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, cast

from translator.ir.attributes import Attribute
from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.types import StructType, Type, TypeSet
from translator.ir.typesets import VALUE_TYPE
from translator.support.problems import Problem


class OpDefinition(Protocol):
    """What the tree needs of `opdef.definition.Definition`."""

    name: str

    @property
    def mnemonic(self) -> str: ...

    @property
    def node(self) -> type[Any]:
        """The op's class."""

    @property
    def successors(self) -> Sequence[object]: ...

    @property
    def regions(self) -> Sequence[object]: ...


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
        self.type, self.name, self.origin, self.loc = type, name, None, loc


class Repeat(Value):
    """An op that repeats a known shape, held as one small object that is also its result, if it has one.

    Most ops are such; none has regions or successors. Verifying and replaying one takes only what is here, under
    the names that `Op` has for it. Anything else goes through its block, which makes the `Op` on demand.
    """

    __slots__ = ("loc", "offset", "operands")

    operands: tuple[Value, ...]
    loc: Location
    offset: int | None
    successors: Sequence[Block] = ()
    regions: Sequence[Region] = ()
    if TYPE_CHECKING:
        shared: Shape
    else:
        shared = Value.origin  # the same slot

    @property
    def results(self) -> tuple[Value, ...]:
        return (self,) if self.shared.result_types else ()


class Block:
    """`steps` holds the ops, most of them as a `Repeat`; passes over every op use it. `ops` makes an `Op` of each."""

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
        op: Op = step.shared.definition.node()
        op.shared, op.operands, op.results = step.shared, step.operands, step.results
        op.loc, op.offset = step.loc, step.offset
        return self._made.setdefault(step, op)  # another thread may have been first

    @property
    def last(self) -> Op:
        return self.op_of(self.steps[-1])

    @property
    def successors(self) -> Sequence[Block]:
        return self.steps[-1].successors if self.steps else ()


class Region:
    def __init__(self, blocks: Sequence[Block] = ()) -> None:
        self.blocks = list(blocks)

    @property
    def arguments(self) -> tuple[Value, ...]:
        """Those of its entry block."""
        return tuple(self.blocks[0].arguments) if self.blocks else ()


class Plan:
    """How to lower any op of one shape. `lowering/plans.py` records it, and `fastpath/writing.py` fills it in.

    A piece is text, or a position among these arguments: the debug location, the operands, the successors, the
    `temporaries` new values, and the shape's `index`. `result` is such a position, or a constant, whose text is
    `result_text` if that is short. The plan does not hold if one of the groups of operands in `folds_if` is constant.
    """

    __slots__ = ("folds_if", "pieces", "result", "result_text", "temporaries")

    def __init__(
        self,
        pieces: tuple[str | int, ...],
        temporaries: int,
        result: Value | int | None,
        result_text: str | None,
        folds_if: tuple[tuple[int, ...], ...],
    ) -> None:
        self.pieces, self.temporaries, self.folds_if = pieces, temporaries, folds_if
        self.result, self.result_text = result, result_text


class Shape:
    """All of an op but its values and location. Ops that are spelt alike share one.

    The constructor's arguments describe the op, and do not change once an op has the shape. `properties` are the
    fields' values by their MLIR 22 keys, and `attributes` the op's other attributes, raw. `spans` says which of the
    operands or results belong to each field.

    The other slots are caches. Each is written by the one file that its comment names, follows from the description
    alone, and so holds in every module and for every chip. A copy starts with none of them.
    """

    __slots__ = (
        "attributes",
        "definition",
        "family",
        "has_surroundings",
        "index",
        "is_lowered",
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
        definition: OpDefinition,
        properties: Mapping[str, Any],
        attributes: Mapping[str, Attribute],
        operand_types: tuple[Type, ...],
        result_types: tuple[Type, ...],
        spans: Mapping[str, slice],
    ) -> None:
        self.definition, self.properties, self.attributes = definition, properties, attributes
        self.operand_types, self.result_types, self.spans = operand_types, result_types, spans
        # syntax/families.py: the digits of the op's `indexed_by`, if that is one index. Shapes that differ only in
        # that index have the first of them as their `family`, and are lowered by its plan.
        self.index = ""
        self.family: Shape | None = None
        # opdef/shape_checks.py: what the checks found.
        self.problems: tuple[Problem, ...] | None = None
        self.named_structs: tuple[StructType, ...] = ()
        self.is_plain = False  # whether its ops need no checks of their own, apart from the chip's
        self.has_surroundings = False  # whether each op has regions, edges or a `verify_in` to check
        # lowering/plans.py: whether an op of this shape has been lowered, and the plan if it serves every module.
        self.is_lowered = False
        self.plan: Plan | None = None

    def __reduce__(self) -> tuple[object, ...]:
        types = self.operand_types, self.result_types
        return Shape, (self.definition, self.properties, self.attributes, *types, self.spans)

    def with_properties(self, properties: Mapping[str, Any]) -> Shape:
        """A copy of this shape, which has been verified. The caller verifies the new properties."""
        shape = Shape(
            self.definition, properties, self.attributes, self.operand_types, self.result_types, self.spans
        )
        shape.problems, shape.named_structs = self.problems, self.named_structs
        shape.is_plain, shape.has_surroundings = self.is_plain, self.has_surroundings
        return shape


class Op:
    """An operation, as data. `opdef.op.DefinedOp` and `lowering.op.LoweredOp` add the hooks."""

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
    def name(self) -> str:
        """The full name, such as `llvm.add`."""
        return self.shared.definition.name

    if TYPE_CHECKING:

        @property
        def definition(self) -> OpDefinition: ...
        @property
        def properties(self) -> Mapping[str, Any]: ...
        @property
        def attributes(self) -> Mapping[str, Attribute]: ...

    else:  # these are read all the time, and so run with no frame
        definition = property(attrgetter("shared.definition"))
        properties = property(attrgetter("shared.properties"))
        attributes = property(attrgetter("shared.attributes"))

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
        return ()

    def __repr__(self) -> str:
        return f"<{self.name}>"
