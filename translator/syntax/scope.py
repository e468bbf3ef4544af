"""The %values and ^blocks of one region, which may be used ahead of their definitions."""

from __future__ import annotations

from collections.abc import Iterator

from translator.ir.locations import Location
from translator.ir.operation import Argument, Block, Op, Value
from translator.ir.report import Source
from translator.ir.types import UNKNOWN, Type
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief


class RegionScope:
    """A region that sees the values of an `outer` one shares its tables, so a look-up stays one step."""

    def __init__(self, outer: RegionScope | None = None, *, is_top_level: bool = False) -> None:
        self._outer, self.is_top_level = outer, is_top_level
        self.values: dict[str, Value] = outer.values if outer else {}
        self._outer_count = len(self.values)
        self.lost: set[str] = (
            outer.lost if outer else set()
        )  # results of ops that failed to parse; using one is no further error
        # Values used so far but not defined, with their first use.
        self._early: dict[str, int] = outer._early if outer else {}
        self._blocks: dict[str, Block] = {}
        self._early_blocks: dict[str, int] = {}

    def use(self, name: str, offset: int) -> Value:
        name = name.removesuffix("#0")
        value = self.values.get(name)
        if value is None:
            # A forward reference. It is made an `Argument`, since its definition may be a block's argument.
            value = self.values[name] = Argument(UNKNOWN, name)
            self._early[name] = offset
        return value

    def define(self, name: str, value: Value, offset: int) -> Value:
        """Give `value` this name, and return it or the forward reference that earlier uses hold."""
        earlier = self.values.get(name)
        value.name = name
        if earlier is None:
            self.values[name] = value
            return value
        first_use = self._early.pop(name, None)
        if first_use is None:
            raise Problem(f"{brief(name)} is defined twice", code="redefinition", offset=offset)
        if earlier.type not in (value.type, UNKNOWN):
            message = f"{name} has the type {brief(value.type)}, but was used as {brief(earlier.type)}"
            raise Problem(message, code="type-mismatch", offset=offset)
        earlier.type, earlier.origin = value.type, value.origin
        return earlier

    def define_results(self, names: list[str], op: Op, offset: int) -> None:
        op.results = tuple(
            [self.define(name, value, offset) for name, value in zip(names, op.results, strict=True)]
        )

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

    def close(self) -> None:
        """Hide this region's values from the outer one, which may still define those that were only used."""
        if self._outer:
            own = [self.values.popitem() for _ in range(len(self.values) - self._outer_count)]
            self.values.update(entry for entry in reversed(own) if entry[0] in self._early)

    def undefined(self, source: Source) -> Iterator[Problem]:
        for name, offset in () if self._outer else self._early.items():
            if name.partition("#")[0] not in self.lost and self.values[name].type is not UNKNOWN:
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
