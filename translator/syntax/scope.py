"""The %values and ^blocks of one region, which may be used ahead of their definitions."""

from __future__ import annotations

from collections.abc import Iterator

from translator.ir.locations import Location
from translator.ir.operation import Argument, Block, Op
from translator.ir.report import Source
from translator.ir.types import UNKNOWN, Type
from translator.ir.values import Value
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief


class RegionScope:
    """A region that sees the values of an `outer` one shares its tables, so a look-up stays one step."""

    def __init__(self, outer: RegionScope | None = None, *, is_top_level: bool = False) -> None:
        self._outer, self.is_top_level = outer, is_top_level
        self.values: dict[str, Value] = outer.values if outer else {}
        self._outer_count = len(self.values)
        # The results of ops that failed to parse. Using one is no further error.
        self.lost: set[str] = outer.lost if outer else set()
        # Values used so far but not defined, with their first use.
        self._early: dict[str, tuple[Value, int]] = outer._early if outer else {}
        self._own_early: list[str] = []  # those that this region added, or one inside it
        self._blocks: dict[str, Block] = {}
        self._early_blocks: dict[str, int] = {}

    def use(self, name: str, offset: int) -> Value:
        name = name.removesuffix("#0")
        value = self.values.get(name)
        if value is None:
            # A forward reference. It is made an `Argument`, since its definition may be a block's argument.
            value = self.values.setdefault(name, Argument(UNKNOWN, name))
            self._early[name] = value, offset
            self._own_early.append(name)
        return value

    def define(self, name: str, value: Value, offset: int) -> Value:
        """Give `value` this name, and return it or the forward reference that earlier uses hold."""
        value.name = name
        earlier = self.values.setdefault(name, value)
        if earlier is value:
            return value
        if self._early.pop(name, None) is None:
            raise Problem(f"{brief(name)} is defined twice", code="redefinition", offset=offset)
        if earlier.type not in (value.type, UNKNOWN):
            message = f"{name} has the type {brief(value.type)}, but was used as {brief(earlier.type)}"
            raise Problem(message, code="type-mismatch", offset=offset)
        earlier.type, earlier.origin = value.type, value.origin
        return earlier

    def define_results(self, names: list[str], op: Op, offset: int) -> None:
        op.results = tuple([self.define(names[at], value, offset) for at, value in enumerate(op.results)])

    def define_argument(self, name: str, type: Type, location: Location, offset: int) -> Argument:
        argument = self.define(name, Argument(type), offset)
        assert isinstance(argument, Argument)
        argument.loc = location
        return argument

    def block(self, name: str, offset: int) -> Block:
        """`offset` is that of the name, or of the start of its statement."""
        if name not in self._blocks:
            self._blocks[name] = Block(name)
            self._early_blocks[name] = offset
        return self._blocks[name]

    def defines_block(self, name: str) -> bool:
        return name in self._blocks and name not in self._early_blocks

    def define_block(self, name: str, offset: int) -> Block:
        block = self.block(name, offset)
        if self._early_blocks.pop(name, None) is None:
            raise Problem(f"{brief(name)} is defined twice", code="redefinition", offset=offset)
        block.offset = offset
        return block

    def forget_last(self, count: int) -> None:
        for _ in range(count):
            self.values.popitem()

    def close(self) -> None:
        """Hide this region's values from the outer one, which may still define those that were only used."""
        if self._outer:
            self.forget_last(len(self.values) - self._outer_count)
            for name in filter(self._early.__contains__, self._own_early):
                self.values.setdefault(name, self._early[name][0])
                self._outer._own_early.append(name)

    def undefined(self, source: Source) -> Iterator[Problem]:
        for name, (value, offset) in () if self._outer else self._early.items():
            if name.partition("#")[0] not in self.lost and value.type is not UNKNOWN:
                hint = did_you_mean(
                    name, [known for known in self.values if known not in self._early][-2000:]
                )
                yield Problem(
                    f"{brief(name)} is not defined", code="undefined-value", hint=hint, offset=offset
                )
        for name, offset in self._early_blocks.items():
            self._blocks[name].has_parse_error = True
            hint = did_you_mean(
                name, [known for known in self._blocks if known not in self._early_blocks][-2000:]
            )
            yield Problem(
                f"{brief(name)} is not defined",
                code="undefined-block",
                hint=hint,
                offset=source.point(offset, name),
            )

    @property
    def is_complete(self) -> bool:
        return not (self._early_blocks or (self._early and not self._outer))
