"""What the folding rules recurse through."""

from __future__ import annotations

from typing import Protocol

from translator.ir.data_layout import DataLayout
from translator.ir.types import Type
from translator.lowering.constants import Constant


class Folder(Protocol):
    """`fold.ConstantFolder`, as the rules that it calls see it."""

    @property
    def layout(self) -> DataLayout: ...

    def binary(self, opcode: str, left: Constant, right: Constant) -> Constant | None: ...

    def cast(self, opcode: str, value: Constant, type: Type) -> Constant | None: ...

    def compare(self, opcode: str, predicate: str, left: Constant, right: Constant) -> Constant | None: ...


def resize_integer(value: Constant, type: Type, folder: Folder, widen: str = "zext") -> Constant | None:
    if value.type is type:
        return value
    return folder.cast("trunc" if type.scalar.bits < value.type.scalar.bits else widen, value, type)
