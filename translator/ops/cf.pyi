"""The ops of the cf dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias
from translator import Block, Op, Value

_Edge: TypeAlias = Block | tuple[Block, Value | Sequence[Value]]

def assert_(arg: Value | int, msg: str, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Unless a condition holds, print a message and stop.

    `cf.assert`
    - arg: i1
    """

class AssertOp(Op):
    """`cf.assert` in a tree."""
    arg: Value
    msg: str

def br(
    dest: Block, dest_operands: Sequence[Value | float] | None = None, *, loop_annotation: Any | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Go on at another block.

    `cf.br`
    - dest_operands: a scalar, a vector, a strided memref or an LLVM type
    """

class BrOp(Op):
    """`cf.br` in a tree."""
    loop_annotation: Any | None
    dest_operands: tuple[Value, ...]
    dest: Block

def cond_br(
    condition: Value | int, true_dest: Block, false_dest: Block,
    true_dest_operands: Sequence[Value | float] | None = None,
    false_dest_operands: Sequence[Value | float] | None = None, *, loop_annotation: Any | None = None,
    branch_weights: Sequence[int] | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Go on at one of two blocks.

    `cf.cond_br`
    - condition: i1
    - true_dest_operands: a scalar, a vector, a strided memref or an LLVM type
    - false_dest_operands: a scalar, a vector, a strided memref or an LLVM type
    """

class CondBrOp(Op):
    """`cf.cond_br` in a tree."""
    loop_annotation: Any | None
    condition: Value
    true_dest_operands: tuple[Value, ...]
    false_dest_operands: tuple[Value, ...]
    true_dest: Block
    false_dest: Block
    branch_weights: tuple[int, ...] | None

def switch(
    flag: Value | int, default_destination: _Edge, cases: Mapping[int, _Edge] | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Go on at the block whose case equals an integer.

    `cf.switch`
    - flag: a signless integer
    - default_operands: a scalar, a vector, a strided memref or an LLVM type
    - case_operands: a scalar, a vector, a strided memref or an LLVM type
    """

class SwitchOp(Op):
    """`cf.switch` in a tree."""
    flag: Value
    default_operands: tuple[Value, ...]
    case_operands: tuple[Value, ...]
    default_destination: Block
    case_values: Any | None
    case_operand_segments: tuple[int, ...]
