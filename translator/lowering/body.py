"""The values and labels of a function, or of a global's initializer, while its ops are lowered."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain, count, repeat
from operator import add

from translator.ir.locations import Location
from translator.ir.operation import Argument, Block, LiteralOperand, Op, Repeat, Value
from translator.lowering.constants import Constant, integer, poison
from translator.lowering.module import ModuleBuilder
from translator.support import limits

FIRST_NUMBER = 100  # of an instruction; from there on, `names_from` writes no leading zero
_LAST_DIGITS = [f"{number:02}" for number in range(100)]


def names_from(number: int) -> Iterator[str]:
    """`%100`, `%101` and so on. Joining two strings is a third quicker than formatting a number."""
    first, skipped = divmod(number, 100)
    return chain.from_iterable(
        map(add, repeat(f"%{hundreds}"), _LAST_DIGITS[skipped if hundreds == first else 0 :])
        for hundreds in count(first)
    )


class Temporary(Value):
    """The result of an instruction. Its `name` is its text in the IR."""

    __slots__ = ()


class _Suffixes(dict[Location, str]):
    def __init__(self, locate: Callable[[Location], str] | None) -> None:
        self._locate = locate

    def __missing__(self, location: Location) -> str:
        node = self._locate(location.resolved()) if self._locate else ""
        suffix = self[location] = node and f", !dbg {node}"
        return suffix


class Body:
    """`owner` is the function or global. `locate` gives a location's debug node, or an empty string."""

    def __init__(
        self, module: ModuleBuilder, owner: Op, locate: Callable[[Location], str] | None = None
    ) -> None:
        self.module, self.owner = module, owner
        self.block = Block()  # the one that is being lowered
        self.constants: dict[Value, Constant] = {}
        self.texts: dict[Value, str] = {}
        self.suffixes = _Suffixes(locate)
        self.names = names_from(FIRST_NUMBER)
        self.labels: dict[Block, int] = {}
        self.targets: dict[Block, list[Block]] = {}
        self.addressed: set[Block] = set()

    def constant(self, value: Value) -> Constant | None:
        if isinstance(value, Constant):
            return value
        return (
            integer(value.type, value.value)
            if isinstance(value, LiteralOperand)
            else self.constants.get(value)
        )

    def text(self, value: Value) -> str:
        """A constant is spelt only if it is used, since most aggregates are folded further."""
        if (text := self.texts.get(value)) is not None:
            return text
        if isinstance(value, Temporary):
            return value.name
        constant = self.constant(value)
        if constant is None:  # only in a dead block can a use come before its definition
            return poison(value.type).text
        if len(constant.text) > limits.LONG:
            self.module.spend(len(constant.text))
        else:
            self.texts[value] = constant.text
        return constant.text

    def rebind(self, value: Value, replacement: Value) -> None:
        """Let the ops that are lowered from now on see `replacement` where they name `value`."""
        self.constants.pop(value, None)
        self.texts[value] = self.text(replacement)

    def new_name(self) -> str:
        return next(self.names)

    def suffix(self, holder: Op | Repeat | Argument) -> str:
        return self.suffixes[self.module.location_of(holder)]

    def label(self, block: Block) -> str:
        return f"%{self.labels[block]}"

    def address_label(self) -> str:
        """The current block's label, for a `blockaddress`."""
        self.addressed.add(self.block)
        return self.label(self.block)

    def successor_labels(self) -> list[str]:
        """`label %n` for each successor of the current block's terminator."""
        return [f"label {self.label(block)}" for block in self.targets[self.block]]
