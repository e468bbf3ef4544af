"""The ops of the builtin dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any
from translator import Op, Region, Value
from translator.types import Type

def module(
    *, label: str | None = None, body: Region | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """A table of functions and globals, which becomes one LLVM module. Nested ones are linked with it.

    `builtin.module`
    """

class ModuleOp(Op):
    """`builtin.module` in a tree."""
    body: Region
    label: str | None

def unrealized_conversion_cast(
    inputs: Sequence[Value | float] | None = None, *, result: Sequence[Type] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, ...]:
    """A value as another type that becomes the same LLVM type.

    `builtin.unrealized_conversion_cast`
    - inputs: any type
    - returns outputs: any type
    """

class UnrealizedConversionCastOp(Op):
    """`builtin.unrealized_conversion_cast` in a tree."""
    inputs: tuple[Value, ...]
    outputs: tuple[Value, ...]
