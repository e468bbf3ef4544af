"""The ops of the func dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal
from translator import Op, Region, Value
from translator.types import Signature, Type

def call(
    callee: str, operands_: Sequence[Value | float] | None = None, *,
    arg_attrs: Sequence[dict[str, Any]] | None = None, res_attrs: Sequence[dict[str, Any]] | None = None,
    no_inline: bool | None = None, result: Sequence[Type] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, ...]:
    """Call a function of the module, of any dialect.

    `func.call`
    - operands_: a scalar, a vector, a strided memref or an LLVM type
    - returns result: a scalar, a vector, a strided memref or an LLVM type
    """

class CallOp(Op):
    """`func.call` in a tree."""
    arg_attrs: tuple[dict[str, Any], ...] | None
    res_attrs: tuple[dict[str, Any], ...] | None
    callee: str
    no_inline: bool
    operands_: tuple[Value, ...]
    result: tuple[Value, ...]

def call_indirect(
    callee: Value, callee_operands: Sequence[Value | float] | None = None, *,
    arg_attrs: Sequence[dict[str, Any]] | None = None, res_attrs: Sequence[dict[str, Any]] | None = None,
    result: Sequence[Type] | None = None, attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, ...]:
    """Call a function that is a value.

    `func.call_indirect`
    - callee: a function
    - callee_operands: a scalar, a vector, a strided memref or an LLVM type
    - returns results_: a scalar, a vector, a strided memref or an LLVM type
    """

class CallIndirectOp(Op):
    """`func.call_indirect` in a tree."""
    arg_attrs: tuple[dict[str, Any], ...] | None
    res_attrs: tuple[dict[str, Any], ...] | None
    callee: Value
    callee_operands: tuple[Value, ...]
    results_: tuple[Value, ...]

def constant(value: str, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A function as a value.

    `func.constant`
    - returns result: a function
    """

class ConstantOp(Op):
    """`func.constant` in a tree."""
    value: str
    result: Value

def func(
    sym_name: str, function_type: Signature, *, arg_attrs: Sequence[dict[str, Any]] | None = None,
    res_attrs: Sequence[dict[str, Any]] | None = None,
    sym_visibility: Literal["public", "private", "nested"] | None = None, no_inline: bool | None = None,
    body: Region | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """A function, or with no body the declaration of one.

    `func.func`
    """

class FuncOp(Op):
    """`func.func` in a tree."""
    sym_name: str
    function_type: Signature
    arg_attrs: tuple[dict[str, Any], ...] | None
    res_attrs: tuple[dict[str, Any], ...] | None
    body: Region
    sym_visibility: str | None
    no_inline: bool

def return_(
    operands_: Sequence[Value | float] | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Leave the function.

    `func.return`
    - operands_: a scalar, a vector, a strided memref or an LLVM type
    """

class ReturnOp(Op):
    """`func.return` in a tree."""
    operands_: tuple[Value, ...]
