"""Makes an affine map of what the grammar read: nested tuples, with names not yet resolved."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from translator.ir.affine import AffineExpr, AffineMap, Variable, combine, has_dimensions
from translator.support.problems import Problem, brief


def affine_map(dimensions: Sequence[str], symbols: Sequence[str], results: Sequence[Any]) -> AffineMap:
    variables: dict[str, Variable] = {}
    for kind, names in (("d", dimensions), ("s", symbols)):
        for position, name in enumerate(names):
            if name in variables:
                raise Problem(f"the map names '{brief(name)}' twice", code="redefinition")
            variables[name] = Variable(kind, position)
    return AffineMap(len(dimensions), len(symbols), [_resolved(each, variables) for each in results])


def _resolved(raw: Any, variables: dict[str, Variable]) -> AffineExpr:
    if isinstance(raw, int):
        if not -(1 << 63) <= raw < 1 << 63:
            raise Problem(f"{brief(raw)} does not fit in index", code="out-of-range")
        return raw
    if isinstance(raw, str):
        if raw not in variables:
            raise Problem(f"the map has no dimension or symbol '{brief(raw)}'", code="invalid-attribute")
        return variables[raw]
    operator, lhs, rhs = raw[0], _resolved(raw[1], variables), _resolved(raw[2], variables)
    if operator != "+" and has_dimensions(rhs) and (operator != "*" or has_dimensions(lhs)):
        side = "one side" if operator == "*" else "the right side"
        raise Problem(
            f"{side} of '{operator}' must hold only constants and symbols", code="invalid-attribute"
        )
    return combine(operator, lhs, rhs)
