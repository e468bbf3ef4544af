"""The ops of the index dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias
from translator import Op, Value, enums
from translator.types import Type

_IndexPredicate: TypeAlias = enums.IndexPredicate | Literal["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]

def add(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add.

    `index.add`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class AddOp(Op):
    """`index.add` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def and_(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The bits that are set in both.

    `index.and`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class AndOp(Op):
    """`index.and` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def bool_constant(
    value: bool, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """True or false.

    `index.bool.constant`
    - returns result: i1
    """

class BoolConstantOp(Op):
    """`index.bool.constant` in a tree."""
    value: bool
    result: Value

def casts(input: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A signed integer as `index`, or back.

    `index.casts`
    - input: an integer, index or a float
    - returns output: an integer, index or a float
    """

class CastsOp(Op):
    """`index.casts` in a tree."""
    input: Value
    output: Value

def castu(input: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """An unsigned integer as `index`, or back.

    `index.castu`
    - input: an integer, index or a float
    - returns output: an integer, index or a float
    """

class CastuOp(Op):
    """`index.castu` in a tree."""
    input: Value
    output: Value

def ceildivs(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide as signed, rounding up.

    `index.ceildivs`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class CeildivsOp(Op):
    """`index.ceildivs` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def ceildivu(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide as unsigned, rounding up.

    `index.ceildivu`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class CeildivuOp(Op):
    """`index.ceildivu` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def cmp(
    pred: _IndexPredicate, lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Compare.

    `index.cmp`
    - lhs: index
    - rhs: index
    - returns result: i1
    """

class CmpOp(Op):
    """`index.cmp` in a tree."""
    pred: enums.IndexPredicate
    lhs: Value
    rhs: Value
    result: Value

def constant(value: int, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None) -> Value:
    """A number.

    `index.constant`
    - value: an integer
    - returns result: index
    """

class ConstantOp(Op):
    """`index.constant` in a tree."""
    value: int
    result: Value

def divs(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide as signed, rounding toward zero.

    `index.divs`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class DivsOp(Op):
    """`index.divs` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def divu(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide as unsigned, rounding down.

    `index.divu`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class DivuOp(Op):
    """`index.divu` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def floordivs(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide as signed, rounding down.

    `index.floordivs`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class FloordivsOp(Op):
    """`index.floordivs` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def maxs(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The greater, as signed.

    `index.maxs`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class MaxsOp(Op):
    """`index.maxs` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def maxu(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The greater, as unsigned.

    `index.maxu`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class MaxuOp(Op):
    """`index.maxu` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def mins(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The lesser, as signed.

    `index.mins`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class MinsOp(Op):
    """`index.mins` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def minu(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The lesser, as unsigned.

    `index.minu`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class MinuOp(Op):
    """`index.minu` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def mul(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Multiply.

    `index.mul`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class MulOp(Op):
    """`index.mul` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def or_(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The bits that are set in either.

    `index.or`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class OrOp(Op):
    """`index.or` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def rems(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The remainder of a signed division, with the sign of `lhs`.

    `index.rems`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class RemsOp(Op):
    """`index.rems` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def remu(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The remainder of an unsigned division.

    `index.remu`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class RemuOp(Op):
    """`index.remu` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def shl(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift left.

    `index.shl`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class ShlOp(Op):
    """`index.shl` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def shrs(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift right, and fill with the sign.

    `index.shrs`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class ShrsOp(Op):
    """`index.shrs` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def shru(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift right, and fill with zeros.

    `index.shru`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class ShruOp(Op):
    """`index.shru` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def sizeof(*, result: Type | None = None, attributes: Mapping[str, Any] | None = None) -> Value:
    """The width of `index` in bits.

    `index.sizeof`
    - returns result: index
    """

class SizeofOp(Op):
    """`index.sizeof` in a tree."""
    result: Value

def sub(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Subtract.

    `index.sub`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class SubOp(Op):
    """`index.sub` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def xor(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The bits that differ.

    `index.xor`
    - lhs: index
    - rhs: index
    - returns result: index
    """

class XorOp(Op):
    """`index.xor` in a tree."""
    lhs: Value
    rhs: Value
    result: Value
