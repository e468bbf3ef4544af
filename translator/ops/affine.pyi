"""The ops of the affine dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any
from translator import Op, Value
from translator.types import Type

def apply(
    map_operands: Sequence[Value | int], map: Any, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The one result of a map.

    `affine.apply`
    - map_operands: index
    - map: an affine_map<...>
    - returns result: index
    """

class ApplyOp(Op):
    """`affine.apply` in a tree."""
    map: Any
    map_operands: tuple[Value, ...]
    result: Value

def max(
    map_operands: Sequence[Value | int], map: Any, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The greatest of a map's results.

    `affine.max`
    - map_operands: index
    - map: an affine_map<...>
    - returns result: index
    """

class MaxOp(Op):
    """`affine.max` in a tree."""
    map: Any
    map_operands: tuple[Value, ...]
    result: Value

def min(
    map_operands: Sequence[Value | int], map: Any, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The least of a map's results.

    `affine.min`
    - map_operands: index
    - map: an affine_map<...>
    - returns result: index
    """

class MinOp(Op):
    """`affine.min` in a tree."""
    map: Any
    map_operands: tuple[Value, ...]
    result: Value
