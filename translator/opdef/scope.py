"""What `verify_in` may ask about an op's surroundings."""

from __future__ import annotations

from translator.ir.operation import Block, Op
from translator.opdef.dialect import Registry
from translator.targets import Target


class Scope:
    """What surrounds an op: its block, the op that holds it, and the symbols of the nearest module."""

    def __init__(
        self,
        parent: Op | None,
        block: Block,
        symbols: dict[str, Op],
        registry: Registry,
        target: Target | None,
    ) -> None:
        self.parent, self.block, self.symbols, self.registry, self.target = (
            parent,
            block,
            symbols,
            registry,
            target,
        )
