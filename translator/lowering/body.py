"""The values and labels of a function, or of a global's initializer, while its ops are lowered."""

from __future__ import annotations

from collections.abc import Callable

from translator.fastpath.marks import DEBUG_LOCATION, LABEL, VALUE
from translator.ir.locations import Location
from translator.ir.operation import Argument, Block, LiteralOperand, Op, Value
from translator.lowering.constants import Constant, integer, poison
from translator.lowering.module import ModuleBuilder
from translator.support import limits

_NO_BLOCK = Block()


class Temporary(Value):
    """The result of an instruction. Its `name` is its text in the function's lines."""

    __slots__ = ()


class Body:
    """`owner` is the function or global. `locate` gives a location's debug node, or an empty string."""

    def __init__(
        self, module: ModuleBuilder, owner: Op, locate: Callable[[Location], str] | None = None
    ) -> None:
        self.module, self.owner, self._locate = module, owner, locate
        self.block = _NO_BLOCK  # the one that is being lowered
        self.constants: dict[Value, Constant] = {}
        self.texts: dict[Value | Block, str] = {}
        self.suffixes: dict[Location, str] = {}  # what ends an instruction that has this location
        self.next_number = 0  # of a value or a label
        self.labels: dict[Block, int] = {}
        self.detoured: dict[Block, list[Block]] = {}  # the new successors of each block that needs a detour
        self.addressed: set[Block] = set()  # the blocks whose address is taken

    def constant(self, value: Value) -> Constant | None:
        if constant := self.constants.get(value):
            return constant
        if isinstance(value, LiteralOperand):
            return integer(value.type, value.value)
        return value if isinstance(value, Constant) else None

    def text(self, value: Value) -> str:
        """The value as an operand. A constant is spelt only now, since most aggregates are just folded further."""
        if (text := self.texts.get(value)) is not None:
            return text
        if isinstance(value, Temporary):
            return value.name
        constant = self.constant(value)
        if constant is None:  # only in a dead block can a use come before its definition
            return poison(value.type).text
        if len(constant.text) > limits.LONG:  # it is not kept, so that each use counts against the limit
            self.module.spend(len(constant.text))
        else:
            self.texts[value] = constant.text
        return constant.text

    def bind_constant(self, result: Value, constant: Constant) -> None:
        """A short one is spelt at once, so that plans can use it."""
        self.constants[result] = constant
        if constant.is_short:
            self.texts[result] = constant.text

    def rebind(self, value: Value, replacement: Value) -> None:
        """Let the ops that are lowered from now on see `replacement` where they name `value`."""
        self.constants.pop(value, None)
        self.texts[value] = self.text(replacement)

    def new_name(self) -> str:
        self.next_number += 1
        return f"{VALUE}{self.next_number - 1}"

    def suffix(self, holder: Op | Argument) -> str:
        """What gives an instruction the debug location of this op or argument."""
        return self.location_suffix(self.module.location_of(holder))

    def location_suffix(self, location: Location) -> str:
        if location not in self.suffixes:
            node = self._locate(location.resolved()) if self._locate else ""
            self.suffixes[location] = node and DEBUG_LOCATION + node.removeprefix("!")
        return self.suffixes[location]

    def name_block(self, block: Block) -> None:
        self.labels[block], self.texts[block] = self.next_number, f"{LABEL}{self.next_number}"
        self.next_number += 1

    def take_address(self) -> int:
        """The number of the current block's label, for a `blockaddress`."""
        self.addressed.add(self.block)
        return self.labels[self.block]
