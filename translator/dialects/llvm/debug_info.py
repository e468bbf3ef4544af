"""What functions and globals ask of debug info."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from translator.ir.attributes import Attribute
from translator.ir.kinds import ANY_ATTR, ArrayOf
from translator.ir.locations import Location
from translator.ir.operation import Op
from translator.lowering.module import ModuleBuilder

GLOBAL_EXPRESSIONS = ArrayOf(ANY_ATTR)  # the kind of a global's `dbg_exprs`


class DebugInfo:
    def __init__(self, module: ModuleBuilder) -> None:
        self._module = module

    def function(self, op: Op) -> tuple[str, Callable[[Location], str] | None]:
        return "", None

    def global_variable(self, op: Op, expressions: Sequence[Attribute]) -> list[str]:
        return []

    def location(self, location: Location) -> str:
        return ""
