"""What `verify_in` may ask about an op's surroundings."""

from __future__ import annotations

from collections.abc import Sequence

from translator.ir.operation import Block, Op
from translator.ir.types import VOID, FunctionType, Signature, Type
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


def signature_of(function: Op) -> tuple[Sequence[Type], Sequence[Type]] | None:
    """The types that a function of any dialect takes and gives."""
    type = function.properties.get("function_type")
    if isinstance(type, Signature):
        return type.inputs, type.outputs
    if isinstance(type, FunctionType):
        return type.parameters, () if type.result is VOID else (type.result,)
    return None
