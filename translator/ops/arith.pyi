"""The ops of the arith dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias
from translator import Op, Value, enums
from translator.types import Type

_ArithFastMath: TypeAlias = enums.ArithFastMath | Literal["none", "reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "fast"]
_ArithFloatPredicate: TypeAlias = enums.ArithFloatPredicate | Literal["false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true"]
_ArithOverflow: TypeAlias = enums.ArithOverflow | Literal["none", "nsw", "nuw"]
_ArithRoundingMode: TypeAlias = enums.ArithRoundingMode | Literal["to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"]
_IntegerPredicate: TypeAlias = enums.IntegerPredicate | Literal["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]

def addf(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    roundingmode: _ArithRoundingMode | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add.

    `arith.addf`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class AddfOp(Op):
    """`arith.addf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    roundingmode: enums.ArithRoundingMode | None
    lhs: Value
    rhs: Value

def addi(
    lhs: Value | int, rhs: Value | int, *, overflow_flags: _ArithOverflow | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add.

    `arith.addi`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class AddiOp(Op):
    """`arith.addi` in a tree."""
    lhs: Value
    rhs: Value
    result: Value
    overflow_flags: enums.ArithOverflow

def addui_extended(
    lhs: Value | int, rhs: Value | int, result: Sequence[Type], *,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, Value]:
    """Add unsigned integers, and say whether the sum wrapped round.

    `arith.addui_extended`
    - lhs: as sum
    - rhs: as sum
    - returns sum: a signless integer or index, or a vector of them
    - returns overflow: i1, or a vector of them
    """

class AdduiExtendedOp(Op):
    """`arith.addui_extended` in a tree."""
    lhs: Value
    rhs: Value
    sum: Value
    overflow: Value

def andi(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The bits that are set in both.

    `arith.andi`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class AndiOp(Op):
    """`arith.andi` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def bitcast(in_: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The same bits as another type of the same width, element by element.

    `arith.bitcast`
    - in_: a signless integer, or a vector of them or a float, or a vector of them or a ranked, strided memref
    - returns out: a signless integer, or a vector of them or a float, or a vector of them or a ranked, strided memref
    """

class BitcastOp(Op):
    """`arith.bitcast` in a tree."""
    in_: Value
    out: Value

def ceildivsi(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide signed integers, rounding up.

    `arith.ceildivsi`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class CeildivsiOp(Op):
    """`arith.ceildivsi` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def ceildivui(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide unsigned integers, rounding up.

    `arith.ceildivui`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class CeildivuiOp(Op):
    """`arith.ceildivui` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def cmpf(
    predicate: _ArithFloatPredicate, lhs: Value | float, rhs: Value | float, *,
    fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Compare floats. With a NaN, the `o` predicates are false and the `u` ones true.

    `arith.cmpf`
    - lhs: a float, or a vector of them
    - rhs: as lhs
    - returns result: i1, or a vector of them
    """

class CmpfOp(Op):
    """`arith.cmpf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    predicate: enums.ArithFloatPredicate
    lhs: Value
    rhs: Value

def cmpi(
    predicate: _IntegerPredicate, lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Compare integers.

    `arith.cmpi`
    - lhs: a signless integer or index, or a vector of them
    - rhs: as lhs
    - returns result: i1, or a vector of them
    """

class CmpiOp(Op):
    """`arith.cmpi` in a tree."""
    result: Value
    predicate: enums.IntegerPredicate
    lhs: Value
    rhs: Value

def constant(value: Any, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A number or a vector of them. From Python, `value` may be a number or a list.

    `arith.constant`
    - value: an attribute
    - returns result: an integer, index or a float, or a vector of them
    """

class ConstantOp(Op):
    """`arith.constant` in a tree."""
    value: Any
    result: Value

def convertf(
    in_: Value | float, result: Type, *, fastmath: _ArithFastMath | None = None,
    roundingmode: _ArithRoundingMode | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round a float to another format of the same width.

    `arith.convertf`
    - in_: a float, or a vector of them
    - returns out: a float, or a vector of them
    """

class ConvertfOp(Op):
    """`arith.convertf` in a tree."""
    fastmath: enums.ArithFastMath
    in_: Value
    out: Value
    roundingmode: enums.ArithRoundingMode | None

def divf(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    roundingmode: _ArithRoundingMode | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide.

    `arith.divf`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class DivfOp(Op):
    """`arith.divf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    roundingmode: enums.ArithRoundingMode | None
    lhs: Value
    rhs: Value

def divsi(
    lhs: Value | int, rhs: Value | int, *, is_exact: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide signed integers, rounding toward zero.

    `arith.divsi`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class DivsiOp(Op):
    """`arith.divsi` in a tree."""
    lhs: Value
    rhs: Value
    result: Value
    is_exact: bool

def divui(
    lhs: Value | int, rhs: Value | int, *, is_exact: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide unsigned integers, rounding down.

    `arith.divui`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class DivuiOp(Op):
    """`arith.divui` in a tree."""
    lhs: Value
    rhs: Value
    result: Value
    is_exact: bool

def extf(
    in_: Value | float, result: Type, *, fastmath: _ArithFastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Widen a float.

    `arith.extf`
    - in_: a float, or a vector of them
    - returns out: a float, or a vector of them
    """

class ExtfOp(Op):
    """`arith.extf` in a tree."""
    fastmath: enums.ArithFastMath
    in_: Value
    out: Value

def extsi(in_: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Widen an integer, and fill with its sign.

    `arith.extsi`
    - in_: a signless integer, or a vector of them
    - returns out: a signless integer, or a vector of them
    """

class ExtsiOp(Op):
    """`arith.extsi` in a tree."""
    in_: Value
    out: Value

def extui(in_: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Widen an integer, and fill with zeros.

    `arith.extui`
    - in_: a signless integer, or a vector of them
    - returns out: a signless integer, or a vector of them
    """

class ExtuiOp(Op):
    """`arith.extui` in a tree."""
    in_: Value
    out: Value

def floordivsi(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide signed integers, rounding down.

    `arith.floordivsi`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class FloordivsiOp(Op):
    """`arith.floordivsi` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def flush_denormals(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A subnormal number becomes a zero of its sign.

    `arith.flush_denormals`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class FlushDenormalsOp(Op):
    """`arith.flush_denormals` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def fptosi(in_: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A float as a signed integer, rounded toward zero.

    `arith.fptosi`
    - in_: a float, or a vector of them
    - returns out: a signless integer, or a vector of them
    """

class FptosiOp(Op):
    """`arith.fptosi` in a tree."""
    in_: Value
    out: Value

def fptoui(in_: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A float as an unsigned integer, rounded toward zero.

    `arith.fptoui`
    - in_: a float, or a vector of them
    - returns out: a signless integer, or a vector of them
    """

class FptouiOp(Op):
    """`arith.fptoui` in a tree."""
    in_: Value
    out: Value

def index_cast(in_: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A signed integer as `index`, or back.

    `arith.index_cast`
    - in_: a signless integer or index, or a vector of them or a memref of them
    - returns out: a signless integer or index, or a vector of them or a memref of them
    """

class IndexCastOp(Op):
    """`arith.index_cast` in a tree."""
    in_: Value
    out: Value

def index_castui(in_: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """An unsigned integer as `index`, or back.

    `arith.index_castui`
    - in_: a signless integer or index, or a vector of them or a memref of them
    - returns out: a signless integer or index, or a vector of them or a memref of them
    """

class IndexCastuiOp(Op):
    """`arith.index_castui` in a tree."""
    in_: Value
    out: Value

def maximumf(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The greater, or NaN if either is one.

    `arith.maximumf`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class MaximumfOp(Op):
    """`arith.maximumf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    lhs: Value
    rhs: Value

def maximumnumf(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As maxnumf, with -0 less than +0.

    `arith.maximumnumf`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class MaximumnumfOp(Op):
    """`arith.maximumnumf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    lhs: Value
    rhs: Value

def maxnumf(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The greater, or the one that is no NaN.

    `arith.maxnumf`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class MaxnumfOp(Op):
    """`arith.maxnumf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    lhs: Value
    rhs: Value

def maxsi(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The greater of two signed integers.

    `arith.maxsi`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class MaxsiOp(Op):
    """`arith.maxsi` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def maxui(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The greater of two unsigned integers.

    `arith.maxui`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class MaxuiOp(Op):
    """`arith.maxui` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def minimumf(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The lesser, or NaN if either is one.

    `arith.minimumf`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class MinimumfOp(Op):
    """`arith.minimumf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    lhs: Value
    rhs: Value

def minimumnumf(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As minnumf, with -0 less than +0.

    `arith.minimumnumf`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class MinimumnumfOp(Op):
    """`arith.minimumnumf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    lhs: Value
    rhs: Value

def minnumf(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The lesser, or the one that is no NaN.

    `arith.minnumf`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class MinnumfOp(Op):
    """`arith.minnumf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    lhs: Value
    rhs: Value

def minsi(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The lesser of two signed integers.

    `arith.minsi`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class MinsiOp(Op):
    """`arith.minsi` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def minui(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The lesser of two unsigned integers.

    `arith.minui`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class MinuiOp(Op):
    """`arith.minui` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def mulf(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    roundingmode: _ArithRoundingMode | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Multiply.

    `arith.mulf`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class MulfOp(Op):
    """`arith.mulf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    roundingmode: enums.ArithRoundingMode | None
    lhs: Value
    rhs: Value

def muli(
    lhs: Value | int, rhs: Value | int, *, overflow_flags: _ArithOverflow | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Multiply.

    `arith.muli`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class MuliOp(Op):
    """`arith.muli` in a tree."""
    lhs: Value
    rhs: Value
    result: Value
    overflow_flags: enums.ArithOverflow

def mulsi_extended(
    lhs: Value | int, rhs: Value | int, *, result: Sequence[Type] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, Value]:
    """Both halves of a signed product.

    `arith.mulsi_extended`
    - lhs: a signless integer or index, or a vector of them
    - rhs: as lhs
    - returns low: as lhs
    - returns high: as lhs
    """

class MulsiExtendedOp(Op):
    """`arith.mulsi_extended` in a tree."""
    lhs: Value
    rhs: Value
    low: Value
    high: Value

def mului_extended(
    lhs: Value | int, rhs: Value | int, *, result: Sequence[Type] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, Value]:
    """Both halves of an unsigned product.

    `arith.mului_extended`
    - lhs: a signless integer or index, or a vector of them
    - rhs: as lhs
    - returns low: as lhs
    - returns high: as lhs
    """

class MuluiExtendedOp(Op):
    """`arith.mului_extended` in a tree."""
    lhs: Value
    rhs: Value
    low: Value
    high: Value

def negf(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Flip the sign.

    `arith.negf`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class NegfOp(Op):
    """`arith.negf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def ori(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The bits that are set in either.

    `arith.ori`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class OriOp(Op):
    """`arith.ori` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def remf(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The remainder of a division, with the sign of `lhs`.

    `arith.remf`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class RemfOp(Op):
    """`arith.remf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    lhs: Value
    rhs: Value

def remsi(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The remainder of a signed division, with the sign of `lhs`.

    `arith.remsi`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class RemsiOp(Op):
    """`arith.remsi` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def remui(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The remainder of an unsigned division.

    `arith.remui`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class RemuiOp(Op):
    """`arith.remui` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def scaling_extf(
    in_: Value | float, scale: Value | float, result: Type, *, fastmath: _ArithFastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Widen a float and multiply it by its scale, with one rounding.

    `arith.scaling_extf`
    - in_: a float, or a vector of them
    - scale: a float, or a vector of them
    - returns out: a float, or a vector of them
    """

class ScalingExtfOp(Op):
    """`arith.scaling_extf` in a tree."""
    fastmath: enums.ArithFastMath
    in_: Value
    out: Value
    scale: Value

def scaling_truncf(
    in_: Value | float, scale: Value | float, result: Type, *, fastmath: _ArithFastMath | None = None,
    roundingmode: _ArithRoundingMode | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide a float by its scale and narrow it, with one rounding.

    `arith.scaling_truncf`
    - in_: a float, or a vector of them
    - scale: a float, or a vector of them
    - returns out: a float, or a vector of them
    """

class ScalingTruncfOp(Op):
    """`arith.scaling_truncf` in a tree."""
    fastmath: enums.ArithFastMath
    in_: Value
    out: Value
    scale: Value
    roundingmode: enums.ArithRoundingMode | None

def select(
    condition: Value | int, true_value: Value | float, false_value: Value | float, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One of two values, or lane by lane one of two vectors.

    `arith.select`
    - condition: i1, or a vector of them
    - true_value: as result
    - false_value: as result
    - returns result: a scalar, a vector, a strided memref or an LLVM type
    """

class SelectOp(Op):
    """`arith.select` in a tree."""
    condition: Value
    true_value: Value
    false_value: Value
    result: Value

def shli(
    lhs: Value | int, rhs: Value | int, *, overflow_flags: _ArithOverflow | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift left.

    `arith.shli`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class ShliOp(Op):
    """`arith.shli` in a tree."""
    lhs: Value
    rhs: Value
    result: Value
    overflow_flags: enums.ArithOverflow

def shrsi(
    lhs: Value | int, rhs: Value | int, *, is_exact: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift right, and fill with the sign.

    `arith.shrsi`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class ShrsiOp(Op):
    """`arith.shrsi` in a tree."""
    lhs: Value
    rhs: Value
    result: Value
    is_exact: bool

def shrui(
    lhs: Value | int, rhs: Value | int, *, is_exact: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift right, and fill with zeros.

    `arith.shrui`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class ShruiOp(Op):
    """`arith.shrui` in a tree."""
    lhs: Value
    rhs: Value
    result: Value
    is_exact: bool

def sitofp(in_: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The float that is nearest to a signed integer.

    `arith.sitofp`
    - in_: a signless integer, or a vector of them
    - returns out: a float, or a vector of them
    """

class SitofpOp(Op):
    """`arith.sitofp` in a tree."""
    in_: Value
    out: Value

def subf(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    roundingmode: _ArithRoundingMode | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Subtract.

    `arith.subf`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class SubfOp(Op):
    """`arith.subf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    roundingmode: enums.ArithRoundingMode | None
    lhs: Value
    rhs: Value

def subi(
    lhs: Value | int, rhs: Value | int, *, overflow_flags: _ArithOverflow | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Subtract.

    `arith.subi`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class SubiOp(Op):
    """`arith.subi` in a tree."""
    lhs: Value
    rhs: Value
    result: Value
    overflow_flags: enums.ArithOverflow

def subui_extended(
    lhs: Value | int, rhs: Value | int, result: Sequence[Type], *,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, Value]:
    """Subtract unsigned integers, and say whether the difference wrapped round.

    `arith.subui_extended`
    - lhs: as diff
    - rhs: as diff
    - returns diff: a signless integer or index, or a vector of them
    - returns borrow: i1, or a vector of them
    """

class SubuiExtendedOp(Op):
    """`arith.subui_extended` in a tree."""
    lhs: Value
    rhs: Value
    diff: Value
    borrow: Value

def truncf(
    in_: Value | float, result: Type, *, fastmath: _ArithFastMath | None = None,
    roundingmode: _ArithRoundingMode | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round a float to a narrower one.

    `arith.truncf`
    - in_: a float, or a vector of them
    - returns out: a float, or a vector of them
    """

class TruncfOp(Op):
    """`arith.truncf` in a tree."""
    fastmath: enums.ArithFastMath
    in_: Value
    out: Value
    roundingmode: enums.ArithRoundingMode | None

def trunci(
    in_: Value | int, result: Type, *, overflow_flags: _ArithOverflow | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Keep the low bits of an integer.

    `arith.trunci`
    - in_: a signless integer, or a vector of them
    - returns out: a signless integer, or a vector of them
    """

class TrunciOp(Op):
    """`arith.trunci` in a tree."""
    in_: Value
    out: Value
    overflow_flags: enums.ArithOverflow

def uitofp(in_: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The float that is nearest to an unsigned integer.

    `arith.uitofp`
    - in_: a signless integer, or a vector of them
    - returns out: a float, or a vector of them
    """

class UitofpOp(Op):
    """`arith.uitofp` in a tree."""
    in_: Value
    out: Value

def xori(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The bits that differ.

    `arith.xori`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class XoriOp(Op):
    """`arith.xori` in a tree."""
    lhs: Value
    rhs: Value
    result: Value
