"""Affine expressions and maps, as `affine` ops and the layouts of memrefs use them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import add, floordiv, mod, mul

from translator.ir.attributes import Structural
from translator.support import limits

_FOLDS = {"+": add, "*": mul, "floordiv": floordiv, "ceildiv": lambda a, b: -(-a // b), "mod": mod}


class Variable(Structural):
    """A dimension (`kind` is "d") or a symbol ("s") of a map."""

    __slots__ = ("kind", "position")

    def __init__(self, kind: str, position: int) -> None:
        self.kind, self.position = kind, position

    def __str__(self) -> str:
        return f"{self.kind}{self.position}"


class Binary(Structural):
    """`operator` is `+`, `*`, `floordiv`, `ceildiv` or `mod`. As in MLIR, `a - b` is held as `a + b * -1`."""

    __slots__ = ("depth", "lhs", "operator", "rhs")

    def __init__(self, operator: str, lhs: AffineExpr, rhs: AffineExpr) -> None:
        self.operator, self.lhs, self.rhs = operator, lhs, rhs
        self.depth: int = 1 + max(getattr(lhs, "depth", 0), getattr(rhs, "depth", 0))
        if self.depth > limits.NESTING:
            raise limits.exceeded("the depth of this affine expression", limits.NESTING)

    def __str__(self) -> str:
        if self.operator != "+":
            return f"{_as_factor(self.lhs)} {self.operator} {_as_factor(self.rhs)}"
        factor = self.rhs.rhs if isinstance(self.rhs, Binary) and self.rhs.operator == "*" else self.rhs
        sign, term = (
            ("-", combine("*", self.rhs, -1)) if isinstance(factor, int) and factor < 0 else ("+", self.rhs)
        )
        is_sum = isinstance(term, Binary) and term.operator == "+"
        return f"{self.lhs} {sign} {f'({term})' if is_sum else term}"


AffineExpr = int | Variable | Binary


def _as_factor(expression: AffineExpr) -> str:
    return f"({expression})" if isinstance(expression, Binary) else str(expression)


def combine(operator: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    """`lhs operator rhs`, with constants folded and moved to the right."""
    if isinstance(lhs, int) and isinstance(rhs, int) and (rhs > 0 or operator in "+*"):
        folded: int = _FOLDS[operator](lhs, rhs)
        return (folded + (1 << 63)) % (1 << 64) - (1 << 63)
    if operator in "+*":
        if isinstance(lhs, int):
            lhs, rhs = rhs, lhs
        if rhs == (operator == "*"):
            return lhs
        if (
            isinstance(rhs, int)
            and isinstance(lhs, Binary)
            and lhs.operator == operator
            and isinstance(lhs.rhs, int)
        ):
            return combine(operator, lhs.lhs, combine(operator, lhs.rhs, rhs))
    return Binary(operator, lhs, rhs)


def parts(expression: AffineExpr) -> Iterator[AffineExpr]:
    """The expression and all inside it."""
    yield expression
    if isinstance(expression, Binary):
        yield from parts(expression.lhs)
        yield from parts(expression.rhs)


def has_dimensions(expression: AffineExpr) -> bool:
    return any(isinstance(part, Variable) and part.kind == "d" for part in parts(expression))


class AffineMap(Structural):
    """`affine_map<(d0, d1)[s0] -> (d0 + s0, d1)>`. `dimensions` and `symbols` are counts."""

    __slots__ = ("dimensions", "results", "symbols")

    def __init__(self, dimensions: int, symbols: int, results: Sequence[AffineExpr]) -> None:
        self.dimensions, self.symbols, self.results = dimensions, symbols, tuple(results)

    @property
    def is_identity(self) -> bool:
        return self.results == tuple(Variable("d", position) for position in range(self.dimensions))

    def __str__(self) -> str:
        dimensions = ", ".join(f"d{position}" for position in range(self.dimensions))
        symbols = ", ".join(f"s{position}" for position in range(self.symbols))
        results = ", ".join(map(str, self.results))
        return f"affine_map<({dimensions}){symbols and f'[{symbols}]'} -> ({results})>"
