"""The regions that a builder has open."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from translator.ir.operation import Block, Op, Region
from translator.targets import Target


class OpenTable:
    """The block that functions and globals go to, and the chip that they are for."""

    def __init__(self, block: Block, target: Target | None) -> None:
        self.block, self.target = block, target
        self.chip = (target.chip.name, target.ptx, target.changes) if target else None  # as a key
        self.symbols: dict[str, Op] = {}

    @contextmanager
    def replacing(self, declaration: Op | None) -> Iterator[None]:
        """Free a declaration's name for another op. If making that fails, the declaration stays."""
        if declaration is None:
            yield
            return
        name = str(declaration.symbol)
        del self.symbols[name]
        try:
            yield
        except BaseException:
            self.symbols[name] = declaration
            raise
        self.block.steps.remove(declaration)


class OpenRegion:
    """A region that is being filled. Its ops may use the values of the `outer` body too."""

    def __init__(
        self, region: Region, table: OpenTable, function: Op | None = None, outer: OpenRegion | None = None
    ) -> None:
        self.region, self.table, self.function, self.outer = region, table, function, outer
        self.block = region.blocks[0]
        self.regions: tuple[Region, ...] = (*outer.regions, region) if outer else (region,)
        self.is_at_entry = False  # ops go before the entry block's terminator
        self.dead_blocks: set[Block] = set()  # the blocks after an `if_` whose arms both leave it

    @property
    def holds_code(self) -> bool:
        return self.block is not self.table.block

    @property
    def has_ended(self) -> bool:
        """Whether the current block has its terminator."""
        steps = self.block.steps
        return bool(steps) and isinstance(last := steps[-1], Op) and last.is_terminator
