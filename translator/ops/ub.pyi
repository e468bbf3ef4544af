"""The ops of the ub dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping
from typing import Any
from translator import Op, Value
from translator.types import Type

def poison(result: Type, *, value: Any | None = None, attributes: Mapping[str, Any] | None = None) -> Value:
    """A value that makes all that is computed from it undefined.

    `ub.poison`
    - returns result: a scalar, a vector, a strided memref or an LLVM type
    """

class PoisonOp(Op):
    """`ub.poison` in a tree."""
    value: Any | None
    result: Value

def unreachable(*, attributes: Mapping[str, Any] | None = None) -> None:
    """A point that control never reaches.

    `ub.unreachable`
    """

class UnreachableOp(Op):
    """`ub.unreachable` in a tree."""
