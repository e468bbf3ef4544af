"""The ops of the scf dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any
from translator import Op, Region, Value
from translator.types import Type

def condition(
    condition: Value | int, args: Sequence[Value | float] | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Go on with the body of an scf.while, or leave the loop. Either gets the values.

    `scf.condition`
    - condition: i1
    - args: a scalar, a vector, a strided memref or an LLVM type
    """

class ConditionOp(Op):
    """`scf.condition` in a tree."""
    condition: Value
    args: tuple[Value, ...]

def execute_region(
    *, no_inline: bool | None = None, region: Region | None = None, result: Sequence[Type] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, ...]:
    """Run a region, which may have several blocks.

    `scf.execute_region`
    - returns results_: a scalar, a vector, a strided memref or an LLVM type
    """

class ExecuteRegionOp(Op):
    """`scf.execute_region` in a tree."""
    results_: tuple[Value, ...]
    no_inline: bool
    region: Region

def for_(
    lower_bound: Value | int, upper_bound: Value | int, step: Value | int,
    init_args: Sequence[Value | float] | None = None, *, loop_annotation: Any | None = None,
    unsigned_cmp: bool | None = None, region: Region | None = None, result: Sequence[Type] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, ...]:
    """Run a region for each step from a lower bound up to an upper one, and carry values from one to the next.

    `scf.for`
    - lower_bound: a signless integer or index
    - upper_bound: as lower_bound
    - step: as lower_bound
    - init_args: a scalar, a vector, a strided memref or an LLVM type
    - returns results_: a scalar, a vector, a strided memref or an LLVM type
    """

class ForOp(Op):
    """`scf.for` in a tree."""
    loop_annotation: Any | None
    results_: tuple[Value, ...]
    lower_bound: Value
    upper_bound: Value
    step: Value
    init_args: tuple[Value, ...]
    unsigned_cmp: bool
    region: Region

def if_(
    condition: Value | int, *, then_region: Region | None = None, else_region: Region | None = None,
    result: Sequence[Type] | None = None, attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, ...]:
    """Run one region if a condition holds, and the other, if there is one, if not.

    `scf.if`
    - condition: i1
    - returns results_: a scalar, a vector, a strided memref or an LLVM type
    """

class IfOp(Op):
    """`scf.if` in a tree."""
    results_: tuple[Value, ...]
    condition: Value
    then_region: Region
    else_region: Region

def index_switch(
    arg: Value | int, cases: Sequence[int], *, default_region: Region | None = None,
    case_regions: Sequence[Region] | None = None, result: Sequence[Type] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, ...]:
    """Run the region whose case equals an index, or else the default one.

    `scf.index_switch`
    - arg: index
    - returns results_: a scalar, a vector, a strided memref or an LLVM type
    """

class IndexSwitchOp(Op):
    """`scf.index_switch` in a tree."""
    results_: tuple[Value, ...]
    arg: Value
    cases: tuple[int, ...]
    default_region: Region
    case_regions: Sequence[Region]

def while_(
    inits: Sequence[Value | float] | None = None, *, loop_annotation: Any | None = None,
    before: Region | None = None, after: Region | None = None, result: Sequence[Type] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, ...]:
    """Run one region, then leave or run another and start again, as the first one's scf.condition says.

    `scf.while`
    - inits: a scalar, a vector, a strided memref or an LLVM type
    - returns results_: a scalar, a vector, a strided memref or an LLVM type
    """

class WhileOp(Op):
    """`scf.while` in a tree."""
    loop_annotation: Any | None
    results_: tuple[Value, ...]
    inits: tuple[Value, ...]
    before: Region
    after: Region

def yield_(
    results_: Sequence[Value | float] | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Leave a region, and hand values to the op that holds it.

    `scf.yield`
    - results_: a scalar, a vector, a strided memref or an LLVM type
    """

class YieldOp(Op):
    """`scf.yield` in a tree."""
    results_: tuple[Value, ...]
