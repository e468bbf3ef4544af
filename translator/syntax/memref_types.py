"""Makes memref types and strided layouts of what the grammar read. Only input that has them loads this."""

from __future__ import annotations

from collections.abc import Sequence

from translator.ir.affine import AffineMap
from translator.ir.attributes import Attribute, spell
from translator.ir.memrefs import MemRefType, StridedLayout, UnrankedMemRefType
from translator.ir.types import Type
from translator.support.problems import Problem
from translator.syntax import literals


def strided_layout(strides: Sequence[str], offset: str) -> StridedLayout:
    *numbers, last = [None if token == "?" else literals.integer(token) for token in (*strides, offset)]
    return StridedLayout(numbers, last)


def memref_type(sizes: Sequence[int], element: Type, rest: Sequence[Attribute]) -> Type:
    """`rest` is what follows the element type: a layout, a memory space, or both."""
    layout = rest[0] if rest and isinstance(rest[0], StridedLayout | AffineMap) else None
    spaces = rest[layout is not None :]
    if len(rest) > 2 or any(isinstance(each, StridedLayout | AffineMap) for each in spaces):
        raise Problem("a memref takes at most a layout and then a memory space", code="invalid-type")
    extents = [None if size < 0 else size for size in sizes]
    if len(spaces) == 2:  # another dialect's layout
        plain = MemRefType(extents, element).mlir
        return Type(f"{plain[:-1]}, {', '.join(map(spell, rest))}>")
    return MemRefType(extents, element, layout, *spaces)


def unranked_type(element: Type, rest: Sequence[Attribute]) -> Type:
    if len(rest) > 1 or any(isinstance(each, StridedLayout | AffineMap) for each in rest):
        raise Problem("an unranked memref takes only a memory space", code="invalid-type")
    return UnrankedMemRefType(element, *rest)
