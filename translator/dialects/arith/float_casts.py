"""Casts between floats, with and without a block's scale."""

from __future__ import annotations

import math
from collections.abc import Iterator

from translator.convert.expressions import Expr, constant
from translator.convert.rewriter import Rewriter
from translator.convert.types import FLOAT_LIKE, is_narrow_float
from translator.dialects.arith import narrow_bits
from translator.dialects.arith.casts import Cast
from translator.dialects.arith.flags import FASTMATH, ROUNDING, FastMath, HasFastMath, RoundingMode
from translator.dialects.arith.narrow_bits import SCALE
from translator.dialects.arith.narrow_chips import (
    decode_on_chip,
    decoder_takes_scale,
    encode_on_chip,
    encoder_takes_scale,
)
from translator.dialects.arith.rounding import computable, rounded
from translator.dialects.higher import arith
from translator.ir.operation import Value
from translator.ir.types import F32, F64, I1, FloatType, VectorType
from translator.opdef import fields
from translator.support.problems import Problem


class FloatCast(Cast, HasFastMath):
    in_, out = fields.operand(FLOAT_LIKE), fields.result(FLOAT_LIKE)

    def exact_result(self, rewriter: Rewriter) -> Expr:
        return computable(rewriter, self.in_)

    def convert(self, rewriter: Rewriter) -> Value:
        exact, type, mode = (
            self.exact_result(rewriter),
            self.out.type.scalar,
            self.properties.get("roundingmode"),
        )
        if (
            type is SCALE and mode is None and self.growth == -1
        ):  # quantisers rely on this, as upstream has it
            return narrow_bits.exponent_of(rounded(exact, F32)).value
        return rounded(exact, type, mode, self.fastmath).value


@arith.op("extf")
class ExtendFloat(FloatCast):
    """Widen a float."""

    growth = 1
    syntax = f"{{in_}} {FASTMATH} {{attrs}} : {{in_.type}} to {{out.type}}"

    def exact_result(self, rewriter: Rewriter) -> Expr:
        if self.in_.type.scalar is SCALE and self.out.type.scalar.bits > 32:  # the least is no normal f32
            return narrow_bits.times_scale(constant(rewriter, 1, self.out.type), Expr(rewriter, self.in_))
        return super().exact_result(rewriter)


@arith.op("truncf")
class TruncateFloat(FloatCast):
    """Round a float to a narrower one."""

    growth = -1
    syntax = f"{{in_}} {ROUNDING} {FASTMATH} {{attrs}} : {{in_.type}} to {{out.type}}"
    roundingmode = fields.optional_attr("roundingmode", RoundingMode)


@arith.op("convertf")
class ConvertFloat(TruncateFloat):
    """Round a float to another format of the same width."""

    growth = 0

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        if self.in_.type is self.out.type:
            yield Problem("the two types must differ", code="type-mismatch")


class ScalingCast(FloatCast):
    """The scale is a power of two: an f8E8M0FNU, or the exponent of a float of 16 bits or more."""

    scale = fields.operand(FLOAT_LIKE)

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        scale = self.scale.type
        if scale.with_scalar(I1) is not self.in_.type.with_scalar(I1):
            hint = "repeat a block's scale with vector.broadcast"
            yield Problem(f"{scale} and {self.in_.type} differ in shape", code="type-mismatch", hint=hint)
        elif is_narrow_float(scale.scalar) and scale.scalar is not SCALE:
            message = f"the scale must be {SCALE} or have 16 bits or more, and {scale.scalar} has {scale.scalar.bits}"
            hint = "apply other scales with arith.extf and arith.mulf"
            yield Problem(message, code="type-mismatch", hint=hint)

    def scale_codes(self, rewriter: Rewriter) -> Expr:
        scale = Expr(rewriter, self.scale)
        return narrow_bits.exponent_of(rounded(scale, F32)) if scale.is_float else scale

    def shared_scale(self, rewriter: Rewriter) -> Expr:
        codes = self.scale_codes(rewriter)
        return codes.lane(0) if isinstance(codes.type, VectorType) else codes

    def scaled(self, rewriter: Rewriter, codes: Expr, *, needs_double: bool) -> Expr:
        """The operand times a power of two. In f64 that is always exact; in f32, wherever the result shows it."""
        floats = computable(rewriter, self.in_)
        wide = max(floats.type.scalar, F64 if needs_double else F32, key=lambda type: type.bits)
        return narrow_bits.times_scale(floats.cast("fpext", wide), codes)


@arith.op("scaling_extf")
class ScalingExtend(ScalingCast):
    """Widen a float and multiply it by its scale, with one rounding."""

    growth = 1
    syntax = f"{{in_}}, {{scale}} {FASTMATH} {{attrs}} : {{in_.type}}, {{scale.type}} to {{out.type}}"

    def exact_result(self, rewriter: Rewriter) -> Expr:
        type, needs_double = self.in_.type, self.out.type.scalar.bits > 32
        if not needs_double and decoder_takes_scale(rewriter, type) and rewriter.is_uniform(self.scale):
            assert isinstance(type.scalar, FloatType)
            if floats := decode_on_chip(Expr(rewriter, self.in_), type.scalar, self.shared_scale(rewriter)):
                return floats
        return self.scaled(rewriter, self.scale_codes(rewriter), needs_double=needs_double)


@arith.op("scaling_truncf")
class ScalingTruncate(ScalingCast):
    """Divide a float by its scale and narrow it, with one rounding."""

    growth = -1
    syntax = (
        f"{{in_}}, {{scale}} {ROUNDING} {FASTMATH} {{attrs}} : {{in_.type}}, {{scale.type}} to {{out.type}}"
    )
    roundingmode = fields.optional_attr("roundingmode", RoundingMode)

    def convert(self, rewriter: Rewriter) -> Value:
        type, mode = self.out.type, self.roundingmode or RoundingMode.TO_NEAREST_EVEN
        is_single = self.in_.type.scalar.bits <= 32
        if is_single and encoder_takes_scale(rewriter, type, mode) and rewriter.is_uniform(self.scale):
            assert isinstance(type.scalar, FloatType)
            floats = computable(rewriter, self.in_).cast("fpext", F32)
            if codes := encode_on_chip(
                floats, type.scalar, mode, self.fastmath, scale=self.shared_scale(rewriter)
            ):
                return codes.value
        if type.scalar.bits == 8 and type.scalar is not SCALE:
            return self._saturated(rewriter, mode).value
        return super().convert(rewriter)

    def _saturated(self, rewriter: Rewriter, mode: RoundingMode) -> Expr:
        """As section 6.3 of OCP's MX specification says. A quotient may be infinite though the operand is not."""
        type, quotient = self.out.type.scalar, self.exact_result(rewriter)
        assert isinstance(type, FloatType)
        if FastMath.NINF in self.fastmath:
            infinite = constant(rewriter, False, quotient.type.with_scalar(I1))
        else:
            infinite = computable(rewriter, self.in_).apply("intr.fabs").compare("oeq", math.inf)
        is_single = quotient.type.scalar is F32
        if is_single and (codes := encode_on_chip(quotient, type, mode, self.fastmath, infinite=infinite)):
            return codes
        return rounded(infinite.select(quotient, narrow_bits.clamped(quotient, type.format)), type, mode)

    def exact_result(self, rewriter: Rewriter) -> Expr:
        # The reciprocal of each scale is a scale too. In eight bits the code of NaN, 255, stays as it is.
        reciprocals = 2 * SCALE.format.bias - self.scale_codes(rewriter)
        # Where f32 overflows or underflows, only these results depend on by how much.
        sees_extremes = bool(self.roundingmode) or self.out.type.scalar.mlir in ("bf16", SCALE.mlir)
        return self.scaled(rewriter, reciprocals, needs_double=sees_extremes)
