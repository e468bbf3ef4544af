"""The ways to combine two values in a reduction, by the words that `vector` and `gpu` both use."""

from __future__ import annotations

from collections.abc import Iterator

from translator.convert.expressions import Expr
from translator.dialects.arith.floats import without_lone_nan
from translator.ir.types import FloatType, Type
from translator.support.problems import Problem

_INTRINSICS = {
    **{"minui": "umin", "minsi": "smin", "maxui": "umax", "maxsi": "smax"},
    **{"minnumf": "minnum", "maxnumf": "maxnum", "minimumf": "minimum", "maximumf": "maximum"},
    **{"minimumnumf": "minimum", "maximumnumf": "maximum"},
}


def check_kind(kind: str, type: Type) -> Iterator[Problem]:
    if kind not in ("add", "mul") and kind.endswith("f") != isinstance(type.scalar, FloatType):
        noun = "floats" if kind.endswith("f") else "integers"
        yield Problem(f"'{kind}' combines {noun}, not {type.scalar}", code="type-mismatch", at=kind)


def combine(kind: str, lhs: Expr, rhs: Expr) -> Expr:
    if kind.endswith("imumnumf"):
        lhs, rhs = without_lone_nan(lhs, rhs)
    if kind in _INTRINSICS:
        return lhs.apply(f"intr.{_INTRINSICS[kind]}", rhs)
    return lhs.apply(f"f{kind}" if lhs.is_float else kind, rhs)
