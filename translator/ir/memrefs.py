"""The memref type and its layouts."""

from __future__ import annotations

from collections.abc import Sequence

from translator.ir.affine import AffineExpr, AffineMap, Variable, has_dimensions
from translator.ir.attributes import Attribute, IntegerAttr, Structural, spell
from translator.ir.types import I64, Type
from translator.support.problems import Problem, counted

Extent = int | None  # a size, a stride or an offset; None where only the running program knows it


def times(a: Extent, b: Extent) -> Extent:
    return 0 if 0 in (a, b) else None if a is None or b is None else a * b


def plus(a: Extent, b: Extent) -> Extent:
    return None if a is None or b is None else a + b


def spell_extent(extent: Extent) -> str:
    return "?" if extent is None else str(extent)


class StridedLayout(Structural):
    """`strided<[4, 1], offset: ?>`, counted in elements."""

    __slots__ = ("offset", "strides")

    def __init__(self, strides: Sequence[Extent], offset: Extent = 0) -> None:
        self.strides, self.offset = tuple(strides), offset

    def __str__(self) -> str:
        offset = "" if self.offset == 0 else f", offset: {spell_extent(self.offset)}"
        return f"strided<[{', '.join(map(spell_extent, self.strides))}]{offset}>"


def _plain_space(space: Attribute) -> Attribute:
    """One spelling for each memory space, so that equal memref types are one object."""
    if isinstance(space, IntegerAttr) and (space.type in (None, I64) or not space.value):
        space = space.value
    return None if space == 0 else space


class UnrankedMemRefType(Type):
    """`memref<*xf32>`, whose rank only the running program knows."""

    def __init__(self, element: Type, space: Attribute = None) -> None:
        self.element, self.space = element, _plain_space(space)
        rest = "" if self.space is None else f", {spell(self.space)}"
        super().__init__(f"memref<*x{element}{rest}>", parts=[element])


class MemRefType(Type):
    """A ranked memref. With no `layout` it is row-major; `space` is a number or a dialect's attribute.

    `strided` gives any layout as strides and an offset. It is None for a map that has no such form.
    """

    def __init__(
        self,
        sizes: Sequence[Extent],
        element: Type,
        layout: StridedLayout | AffineMap | None = None,
        space: Attribute = None,
    ) -> None:
        self.sizes, self.element, self.rank = tuple(sizes), element, len(sizes)
        if layout is not None:
            rank = layout.dimensions if isinstance(layout, AffineMap) else len(layout.strides)
            if rank != self.rank:
                message = f"the layout has {counted(rank, 'dimension')}, but the memref has {self.rank}"
                raise Problem(message, code="invalid-type")
        self.layout = None if isinstance(layout, AffineMap) and layout.is_identity else layout
        self.space = _plain_space(space)
        self.strided = self._strided()
        if any(abs(number or 0) >> 63 for number in (*self.sizes, *self.strides, self.offset)):
            raise Problem("a memref's sizes, strides and offset must fit in 63 bits", code="invalid-type")
        shape = "x".join([*map(spell_extent, self.sizes), element.mlir])
        rest = [spell(part) for part in (self.layout, self.space) if part is not None]
        super().__init__(f"memref<{', '.join([shape, *rest])}>", parts=[element])

    @property
    def strides(self) -> tuple[Extent, ...]:
        return self.strided.strides if self.strided else (None,) * self.rank

    @property
    def offset(self) -> Extent:
        return self.strided.offset if self.strided else None

    @property
    def has_static_shape(self) -> bool:
        return None not in self.sizes

    def _strided(self) -> StridedLayout | None:
        if isinstance(self.layout, StridedLayout):
            return self.layout
        if self.layout is None:
            strides: list[Extent] = [1]
            for size in reversed(self.sizes[1:]):
                strides.append(times(strides[-1], size))
            return StridedLayout(strides[::-1][: self.rank])
        terms: list[Extent] = [0] * (self.rank + 1)
        if len(self.layout.results) == 1 and _collect_terms(self.layout.results[0], 1, terms):
            return StridedLayout(terms[:-1], terms[-1])
        return None


def _collect_terms(expression: AffineExpr, factor: Extent, terms: list[Extent]) -> bool:
    """Add `factor * expression` to each dimension's coefficient and, last, the constant. False if not linear."""
    if isinstance(expression, int) or not has_dimensions(expression):
        terms[-1] = plus(terms[-1], times(factor, expression if isinstance(expression, int) else None))
        return True
    if isinstance(expression, Variable):
        terms[expression.position] = plus(terms[expression.position], factor)
        return True
    lhs, rhs = expression.lhs, expression.rhs
    if expression.operator == "+":
        return _collect_terms(lhs, factor, terms) and _collect_terms(rhs, factor, terms)
    if has_dimensions(rhs):
        lhs, rhs = rhs, lhs
    factor = times(factor, rhs if isinstance(rhs, int) else None)
    return expression.operator == "*" and _collect_terms(lhs, factor, terms)
