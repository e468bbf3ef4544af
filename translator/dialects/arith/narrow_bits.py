"""Exact conversions between float formats, in integer code that any target has."""

from __future__ import annotations

from translator.convert.expressions import Expr, Term
from translator.dialects.arith.flags import RoundingMode
from translator.ir.floats import FloatFormat
from translator.ir.types import F32, I8, I32, FloatType, IntType

SCALE = FloatType("f8E8M0FNU")
_SINGLE = F32.format
_NEAREST = (RoundingMode.TO_NEAREST_EVEN, RoundingMode.TO_NEAREST_AWAY)


def bits_of(floats: Expr) -> Expr:
    return floats.bitcast(floats.type.with_scalar(IntType(floats.type.scalar.bits)))


def largest_code(format: FloatFormat) -> int:
    """That of the greatest finite value."""
    return format.infinity() - (format.specials != "finite")


def clamped(floats: Expr, format: FloatFormat) -> Expr:
    """The floats, with those beyond the format's range at its ends. A NaN stays."""
    largest = floats.like(format.decode(largest_code(format)))
    is_beyond = floats.apply("intr.fabs").compare("ogt", largest)
    return is_beyond.select(largest.apply("intr.copysign", floats), floats)


def decode(codes: Expr, format: FloatFormat) -> Expr:
    """The f32 that each code of a narrow format stands for."""
    code = codes.resize(I32)
    if not format.has_subnormals:  # a power of two, of which the least is a subnormal f32
        bits = (code << _SINGLE.fraction).apply("intr.umax", _SINGLE.encode(format.decode(0)))
        return code.compare("eq", format.nan()).select(_SINGLE.nan(), bits).cast("bitcast", F32)
    magnitude = code & format.magnitude_mask
    rebias = _SINGLE.bias - format.bias << _SINGLE.fraction
    normal = (magnitude << _SINGLE.fraction - format.fraction) + rebias
    subnormal = bits_of(magnitude.cast("uitofp", F32) * format.decode(1))
    bits = magnitude.compare("ult", 1 << format.fraction).select(subnormal, normal)
    if format.specials == "nan-zero":
        bits = code.compare("eq", format.nan()).select(_SINGLE.nan(), bits)
    elif format.specials != "finite":
        bits = magnitude.compare("ugt", largest_code(format)).select(_SINGLE.nan(), bits)
    if format.specials == "ieee":
        bits = magnitude.compare("eq", format.infinity()).select(_SINGLE.infinity(), bits)
    return (bits | (code & format.sign_bit) << _SINGLE.width - format.width).cast("bitcast", F32)


def encode(floats: Expr, format: FloatFormat, mode: RoundingMode) -> Expr:
    """The codes of floats in a format that has fewer bits of fraction, and no more of exponent."""
    type = floats.type.scalar
    assert isinstance(type, FloatType)
    code = (_encode_fraction if format.has_subnormals else _encode_power)(
        bits_of(floats), type.format, format, mode
    )
    return code.resize(IntType(format.width))


def _encode_fraction(bits: Expr, source: FloatFormat, format: FloatFormat, mode: RoundingMode) -> Expr:
    magnitude = bits & source.magnitude_mask
    exponent = (magnitude >> source.fraction).apply("intr.umax", 1)
    significand = magnitude - (exponent - 1 << source.fraction)
    # Below the format's least normal exponent, each step down drops one more bit.
    least = 1 - format.bias + source.bias
    kept_exponent = exponent.apply("intr.umax", least)
    dropped = kept_exponent - exponent + (source.fraction - format.fraction)
    dropped = dropped.apply("intr.umin", source.fraction + 2)
    dropped_mask = (bits.like(1) << dropped) - 1

    # A directed rounding grows the magnitudes of one sign, and for the other never leaves the finite range.
    increment: Term = 0
    ceiling: Term = largest_code(format)
    if mode in _NEAREST:
        breaks_tie = significand >> dropped & 1 if mode is RoundingMode.TO_NEAREST_EVEN else 1
        increment, ceiling = (dropped_mask >> 1) + breaks_tie, format.infinity()
    elif mode is not RoundingMode.TOWARD_ZERO:
        grows = bits.compare("sge" if mode is RoundingMode.UPWARD else "slt", 0)
        increment, ceiling = (
            grows.select(dropped_mask, 0),
            grows.select(bits.like(format.infinity()), ceiling),
        )
    # The leading one of the significand, and any carry out of it, add to the exponent's field.
    code = (kept_exponent - least << format.fraction) + (significand + increment >> dropped)
    code = code.apply("intr.umin", ceiling)
    if mode not in _NEAREST:
        code = magnitude.compare("eq", source.infinity()).select(format.infinity(), code)

    if not format.signed:  # -0 is no negative number
        return (bits.compare("ugt", source.infinity()) & magnitude.compare("ne", 0)).select(
            format.nan(), code
        )
    sign = bits >> source.width - format.width & format.sign_bit
    if format.specials == "nan-zero":
        sign = code.compare("eq", 0).select(0, sign)
    return magnitude.compare("ugt", source.infinity()).select(format.nan(), code | sign)


def _encode_power(bits: Expr, source: FloatFormat, format: FloatFormat, mode: RoundingMode) -> Expr:
    """For the scale format, which has only positive powers of two. Halfway between two, the greater is taken."""
    least = format.decode(0)
    if mode in _NEAREST:
        increment, first_above, ceiling = 1 << source.fraction - 1, source.encode(1.5 * least), format.nan()
    elif mode is RoundingMode.UPWARD:
        increment, first_above, ceiling = (1 << source.fraction) - 1, source.encode(least) + 1, format.nan()
    else:
        increment, first_above, ceiling = 0, source.encode(2 * least), largest_code(format)
    code = (bits + increment >> source.fraction) - (source.bias - format.bias)
    code = bits.compare("ult", first_above).select(0, code.apply("intr.umin", ceiling))
    return power_or_nan(code, bits, source, mode)


def power_or_nan(codes: Expr, bits: Expr, source: FloatFormat, mode: RoundingMode) -> Expr:
    """The codes of positive finite floats, and NaN for the others. A directed mode gives zero the least power."""
    codes = (bits - 1).compare("ult", source.infinity() - 1).select(codes, SCALE.format.nan())
    return codes if mode in _NEAREST else (bits & source.magnitude_mask).compare("eq", 0).select(0, codes)


def exponent_of(singles: Expr) -> Expr:
    """The scale that has each f32's exponent, whatever its sign. Zero gives the least, and an infinity NaN."""
    return (bits_of(singles) >> _SINGLE.fraction).resize(I8)


def times_scale(floats: Expr, codes: Expr) -> Expr:
    """Floats of 32 bits or more, times the scales that have these codes.

    The least scale, 2^-127, is a subnormal f32 that a flushing mode would take for zero, so it is applied in two steps.
    """
    wide, is_least = floats.type.scalar, codes.compare("eq", 0)
    factor = decode(codes.apply("intr.umax", 1), SCALE.format).cast("fpext", wide)
    return floats * is_least.select(0.5, floats.like(1)) * factor
