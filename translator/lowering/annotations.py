"""The place that an annotation, such as `nvvm.kernel`, applies itself to."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from translator.ir.operation import Op
from translator.ir.types import VOID, Type
from translator.support.escapes import quote
from translator.support.problems import Problem

if TYPE_CHECKING:
    from translator.lowering.module import ModuleBuilder


class Site:
    """A module, function, global, parameter or instruction. Whoever writes it takes what was set here."""

    def __init__(
        self, module: ModuleBuilder, op: Op, report: Callable[[Problem], None], type: Type = VOID
    ) -> None:
        self.module, self.op, self.report = module, op, report
        self.type = type  # of a parameter or a result
        self.attributes: dict[str, str] = {}  # LLVM's text for each, by name, so that a later one replaces it
        self.metadata: dict[str, str] = {}  # nodes by the name of the attachment
        self.calling_convention = ""

    def set_string(self, key: str, value: str = "") -> None:
        """Set the attribute `"key"="value"`."""
        self.attributes[key] = f"{quote(key)}={quote(value)}" if value else quote(key)

    @property
    def attribute_text(self) -> str:
        return " ".join(self.attributes.values())

    def attachments(self, separator: str) -> str:
        return "".join(f"{separator}!{name} {node}" for name, node in self.metadata.items())
