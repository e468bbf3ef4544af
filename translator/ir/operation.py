"""The tree: ops, their values, blocks and regions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, cast

from translator.ir.attributes import Attribute
from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.types import Type, TypeSet
from translator.ir.typesets import VALUE_TYPE
from translator.ir.values import OpDefinition
from translator.ir.values import Repeat as Repeat
from translator.ir.values import Shape as Shape
from translator.ir.values import Value as Value
from translator.support.problems import Problem


class LiteralOperand(Value):
    """An integer that a later generation writes in the place of an operand. No op defines it."""

    __slots__ = ("value",)

    def __init__(self, type: Type, value: int) -> None:
        super().__init__(type, str(int(value)))
        self.value = value

    def __reduce__(self) -> tuple[object, ...]:
        return LiteralOperand, (self.type, self.value)


class Argument(Value):
    __slots__ = ("loc",)

    def __init__(self, type: Type, name: str = "", loc: Location = UNKNOWN_LOCATION) -> None:
        self.type, self.name, self.origin, self.loc = type, name, None, loc

    def __reduce__(self) -> tuple[object, ...]:
        return Argument, (self.type, self.name, self.loc), (None, {"origin": self.origin})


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
