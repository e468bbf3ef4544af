"""The ops of the math dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias
from translator import Op, Value, enums
from translator.types import Type

_ArithFastMath: TypeAlias = enums.ArithFastMath | Literal["none", "reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "fast"]
_ArithRoundingMode: TypeAlias = enums.ArithRoundingMode | Literal["to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"]

def absf(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The magnitude.

    `math.absf`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class AbsfOp(Op):
    """`math.absf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def absi(
    operand: Value | int, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The magnitude of a signed integer. The least integer stays as it is.

    `math.absi`
    - operand: as result
    - returns result: a signless integer or index, or a vector of them
    """

class AbsiOp(Op):
    """`math.absi` in a tree."""
    operand: Value
    result: Value

def acos(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The inverse cosine.

    `math.acos`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class AcosOp(Op):
    """`math.acos` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def acosh(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The inverse hyperbolic cosine.

    `math.acosh`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class AcoshOp(Op):
    """`math.acosh` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def asin(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The inverse sine.

    `math.asin`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class AsinOp(Op):
    """`math.asin` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def asinh(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The inverse hyperbolic sine.

    `math.asinh`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class AsinhOp(Op):
    """`math.asinh` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def atan(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The inverse tangent.

    `math.atan`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class AtanOp(Op):
    """`math.atan` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def atan2(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The angle of the point with y = `lhs` and x = `rhs`.

    `math.atan2`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class Atan2Op(Op):
    """`math.atan2` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    lhs: Value
    rhs: Value

def atanh(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The inverse hyperbolic tangent.

    `math.atanh`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class AtanhOp(Op):
    """`math.atanh` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def cbrt(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The cube root.

    `math.cbrt`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class CbrtOp(Op):
    """`math.cbrt` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def ceil(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round up to an integer.

    `math.ceil`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class CeilOp(Op):
    """`math.ceil` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def clampf(
    value: Value | float, min: Value | float, max: Value | float, *, fastmath: _ArithFastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The number in a range that is nearest to a value.

    `math.clampf`
    - value: as result
    - min: as result
    - max: as result
    - returns result: a float, or a vector of them
    """

class ClampfOp(Op):
    """`math.clampf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    value: Value
    min: Value
    max: Value

def copysign(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The magnitude of `lhs` with the sign of `rhs`.

    `math.copysign`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class CopysignOp(Op):
    """`math.copysign` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    lhs: Value
    rhs: Value

def cos(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The cosine.

    `math.cos`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class CosOp(Op):
    """`math.cos` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def cosh(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The hyperbolic cosine.

    `math.cosh`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class CoshOp(Op):
    """`math.cosh` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def ctlz(
    operand: Value | int, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Count the leading zeros.

    `math.ctlz`
    - operand: as result
    - returns result: a signless integer or index, or a vector of them
    """

class CtlzOp(Op):
    """`math.ctlz` in a tree."""
    operand: Value
    result: Value

def ctpop(
    operand: Value | int, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Count the bits that are set.

    `math.ctpop`
    - operand: as result
    - returns result: a signless integer or index, or a vector of them
    """

class CtpopOp(Op):
    """`math.ctpop` in a tree."""
    operand: Value
    result: Value

def cttz(
    operand: Value | int, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Count the trailing zeros.

    `math.cttz`
    - operand: as result
    - returns result: a signless integer or index, or a vector of them
    """

class CttzOp(Op):
    """`math.cttz` in a tree."""
    operand: Value
    result: Value

def erf(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The error function.

    `math.erf`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class ErfOp(Op):
    """`math.erf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def erfc(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One minus the error function.

    `math.erfc`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class ErfcOp(Op):
    """`math.erfc` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def exp(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """e to a power.

    `math.exp`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class ExpOp(Op):
    """`math.exp` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def exp2(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Two to a power.

    `math.exp2`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class Exp2Op(Op):
    """`math.exp2` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def expm1(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """e to a power, minus one.

    `math.expm1`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class Expm1Op(Op):
    """`math.expm1` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def floor(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round down to an integer.

    `math.floor`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class FloorOp(Op):
    """`math.floor` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def fma(
    a: Value | float, b: Value | float, c: Value | float, *, fastmath: _ArithFastMath | None = None,
    roundingmode: _ArithRoundingMode | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """`a * b + c`, rounded once.

    `math.fma`
    - a: as result
    - b: as result
    - c: as result
    - returns result: a float, or a vector of them
    """

class FmaOp(Op):
    """`math.fma` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    roundingmode: enums.ArithRoundingMode | None
    a: Value
    b: Value
    c: Value

def fpowi(
    lhs: Value | float, rhs: Value | int, *, fastmath: _ArithFastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A float to the power of a signed integer.

    `math.fpowi`
    - lhs: as result
    - rhs: a signless integer or index, or a vector of them
    - returns result: a float, or a vector of them
    """

class FpowiOp(Op):
    """`math.fpowi` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    lhs: Value
    rhs: Value

def ipowi(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A signed integer to a power, rounded toward zero.

    `math.ipowi`
    - lhs: as result
    - rhs: as result
    - returns result: a signless integer or index, or a vector of them
    """

class IpowiOp(Op):
    """`math.ipowi` in a tree."""
    lhs: Value
    rhs: Value
    result: Value

def isfinite(
    operand: Value | float, result: Type | None = None, *, fastmath: _ArithFastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Whether it is neither a NaN nor an infinity.

    `math.isfinite`
    - operand: a float, or a vector of them
    - returns result: i1, or a vector of them
    """

class IsfiniteOp(Op):
    """`math.isfinite` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def isinf(
    operand: Value | float, result: Type | None = None, *, fastmath: _ArithFastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Whether it is an infinity.

    `math.isinf`
    - operand: a float, or a vector of them
    - returns result: i1, or a vector of them
    """

class IsinfOp(Op):
    """`math.isinf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def isnan(
    operand: Value | float, result: Type | None = None, *, fastmath: _ArithFastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Whether it is a NaN.

    `math.isnan`
    - operand: a float, or a vector of them
    - returns result: i1, or a vector of them
    """

class IsnanOp(Op):
    """`math.isnan` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def isnormal(
    operand: Value | float, result: Type | None = None, *, fastmath: _ArithFastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Whether it is finite, and neither zero nor subnormal.

    `math.isnormal`
    - operand: a float, or a vector of them
    - returns result: i1, or a vector of them
    """

class IsnormalOp(Op):
    """`math.isnormal` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def log(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The natural logarithm.

    `math.log`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class LogOp(Op):
    """`math.log` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def log10(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The logarithm to base ten.

    `math.log10`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class Log10Op(Op):
    """`math.log10` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def log1p(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The natural logarithm of one more than a number.

    `math.log1p`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class Log1pOp(Op):
    """`math.log1p` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def log2(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The logarithm to base two.

    `math.log2`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class Log2Op(Op):
    """`math.log2` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def powf(
    lhs: Value | float, rhs: Value | float, *, fastmath: _ArithFastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """`lhs` to the power `rhs`.

    `math.powf`
    - lhs: as result
    - rhs: as result
    - returns result: a float, or a vector of them
    """

class PowfOp(Op):
    """`math.powf` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    lhs: Value
    rhs: Value

def round(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round to the nearest integer, ties away from zero.

    `math.round`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class RoundOp(Op):
    """`math.round` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def roundeven(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round to the nearest integer, ties to even.

    `math.roundeven`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class RoundevenOp(Op):
    """`math.roundeven` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def rsqrt(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One over the square root.

    `math.rsqrt`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class RsqrtOp(Op):
    """`math.rsqrt` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def sin(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The sine.

    `math.sin`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class SinOp(Op):
    """`math.sin` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def sincos(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Sequence[Type] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Value, Value]:
    """The sine and the cosine.

    `math.sincos`
    - operand: a float, or a vector of them
    - returns sin: as operand
    - returns cos: as operand
    """

class SincosOp(Op):
    """`math.sincos` in a tree."""
    fastmath: enums.ArithFastMath
    operand: Value
    sin: Value
    cos: Value

def sinh(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The hyperbolic sine.

    `math.sinh`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class SinhOp(Op):
    """`math.sinh` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def sqrt(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The square root.

    `math.sqrt`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class SqrtOp(Op):
    """`math.sqrt` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def tan(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The tangent.

    `math.tan`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class TanOp(Op):
    """`math.tan` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def tanh(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The hyperbolic tangent.

    `math.tanh`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class TanhOp(Op):
    """`math.tanh` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value

def trunc(
    operand: Value | float, *, fastmath: _ArithFastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round toward zero to an integer.

    `math.trunc`
    - operand: as result
    - returns result: a float, or a vector of them
    """

class TruncOp(Op):
    """`math.trunc` in a tree."""
    fastmath: enums.ArithFastMath
    result: Value
    operand: Value
