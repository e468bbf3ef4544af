"""Functions of floats. On a GPU most are calls of its device library; elsewhere they are LLVM's intrinsics."""

from __future__ import annotations

from typing import ClassVar

from translator.convert.descriptors import stack_slot
from translator.convert.expressions import Expr, lane_by_lane, vector_of
from translator.convert.op import variant
from translator.convert.rewriter import Rewriter
from translator.convert.types import FLOAT_LIKE
from translator.dialects.arith.flags import FASTMATH, ROUNDING, FastMath, HasFastMath, llvm_flags
from translator.dialects.arith.floats import FloatBinary, FloatOp, FloatUnary, HasRoundingMode
from translator.dialects.arith.integers import Predicate
from translator.dialects.arith.libraries import c_library_call
from translator.dialects.arith.rounding import computable, rounded
from translator.dialects.higher import math
from translator.ir.operation import Value
from translator.ir.types import F16, F32, F64, I32, FloatType, StructType, VectorType
from translator.opdef import fields
from translator.targets.maths import CLASSIFICATIONS

for mnemonic, base, function, llvm, doc in (
    ("absf", FloatUnary, "fabs", "intr.fabs", "The magnitude."),
    ("acos", FloatUnary, "acos", "intr.acos", "The inverse cosine."),
    ("acosh", FloatUnary, "acosh", "", "The inverse hyperbolic cosine."),
    ("asin", FloatUnary, "asin", "intr.asin", "The inverse sine."),
    ("asinh", FloatUnary, "asinh", "", "The inverse hyperbolic sine."),
    ("atan", FloatUnary, "atan", "intr.atan", "The inverse tangent."),
    ("atan2", FloatBinary, "atan2", "intr.atan2", "The angle of the point with y = `lhs` and x = `rhs`."),
    ("atanh", FloatUnary, "atanh", "", "The inverse hyperbolic tangent."),
    ("cbrt", FloatUnary, "cbrt", "", "The cube root."),
    ("ceil", FloatUnary, "ceil", "intr.ceil", "Round up to an integer."),
    ("copysign", FloatBinary, "copysign", "intr.copysign", "The magnitude of `lhs` with the sign of `rhs`."),
    ("cos", FloatUnary, "cos", "intr.cos", "The cosine."),
    ("cosh", FloatUnary, "cosh", "intr.cosh", "The hyperbolic cosine."),
    ("erf", FloatUnary, "erf", "", "The error function."),
    ("erfc", FloatUnary, "erfc", "", "One minus the error function."),
    ("exp", FloatUnary, "exp", "intr.exp", "e to a power."),
    ("exp2", FloatUnary, "exp2", "intr.exp2", "Two to a power."),
    ("floor", FloatUnary, "floor", "intr.floor", "Round down to an integer."),
    ("log", FloatUnary, "log", "intr.log", "The natural logarithm."),
    ("log10", FloatUnary, "log10", "intr.log10", "The logarithm to base ten."),
    ("log2", FloatUnary, "log2", "intr.log2", "The logarithm to base two."),
    ("powf", FloatBinary, "pow", "intr.pow", "`lhs` to the power `rhs`."),
    ("round", FloatUnary, "round", "intr.round", "Round to the nearest integer, ties away from zero."),
    ("roundeven", FloatUnary, "rint", "intr.roundeven", "Round to the nearest integer, ties to even."),
    ("sin", FloatUnary, "sin", "intr.sin", "The sine."),
    ("sinh", FloatUnary, "sinh", "intr.sinh", "The hyperbolic sine."),
    ("sqrt", FloatUnary, "sqrt", "intr.sqrt", "The square root."),
    ("tan", FloatUnary, "tan", "intr.tan", "The tangent."),
    ("tanh", FloatUnary, "tanh", "intr.tanh", "The hyperbolic tangent."),
    ("trunc", FloatUnary, "trunc", "intr.trunc", "Round toward zero to an integer."),
):
    math.add(mnemonic, variant(base, function=function, llvm=llvm), doc=doc)


@math.op("rsqrt")
class ReciprocalRoot(FloatUnary):
    """One over the square root."""

    function = "rsqrt"

    def compute_in_llvm(self, *operands: Expr) -> Expr:
        return self.with_flags("fdiv", operands[0].like(1), self.with_flags("intr.sqrt", operands[0]))


class NearZero(FloatUnary):
    """A function that exists to be accurate near zero, which its plain formula is not. Only `afn` allows that one."""

    def compute_in_llvm(self, *operands: Expr) -> Expr:
        [x] = operands
        if FastMath.AFN in self.fastmath and self.function == "expm1":
            return self.with_flags("fsub", self.with_flags("intr.exp", x), 1)
        if FastMath.AFN in self.fastmath:
            return self.with_flags("intr.log", self.with_flags("fadd", x.like(1), x))
        if x.rewriter.vendor == "host" and x.type.scalar.bits <= 64:
            return c_library_call(self.function, [x])
        # Kahan's formula: both `plain` and `inverse` come from the rounded `near_one`, whose error then cancels.
        near_one = x.apply("intr.exp") if self.function == "expm1" else x + 1
        less_one, logarithm = near_one - 1, near_one.apply("intr.log")
        plain, inverse = (less_one, logarithm) if self.function == "expm1" else (logarithm, less_one)
        is_far = less_one.compare("oeq", -1) | less_one.compare("oeq", float("inf"))
        return less_one.compare("oeq", 0).select(x, is_far.select(plain, plain * x.apply("fdiv", inverse)))


math.add("expm1", variant(NearZero, function="expm1"), doc="e to a power, minus one.")
math.add("log1p", variant(NearZero, function="log1p"), doc="The natural logarithm of one more than a number.")


@math.op("fma")
class FusedMultiplyAdd(HasRoundingMode):
    """`a * b + c`, rounded once."""

    function, llvm = "fma", "intr.fma"
    syntax = f"{{a}}, {{b}}, {{c}} {ROUNDING} {FASTMATH} {{attrs}} : {{result.type}}"
    a, b, c = (fields.operand(FLOAT_LIKE, same_as="result") for _ in range(3))


@math.op("clampf")
class Clamp(FloatOp):
    """The number in a range that is nearest to a value."""

    syntax = f"{{value}} to [{{min}}, {{max}}] {FASTMATH} {{attrs}} : {{result.type}}"
    value, min, max = (fields.operand(FLOAT_LIKE, same_as="result") for _ in range(3))

    def compute(self, *operands: Expr) -> Expr:
        value, least, most = operands
        target = value.rewriter.target
        has_median = target and "gfx9-insts" in target.features and value.type.scalar in (F16, F32)
        if has_median and FastMath.NNAN in self.fastmath:  # the instruction drops a NaN
            return lane_by_lane(_median, *operands)
        return self.with_flags("intr.maximum", self.with_flags("intr.minimum", value, most), least)


def _median(*operands: Expr) -> Expr:
    rewriter = operands[0].rewriter
    return Expr(
        rewriter, rewriter.op("rocdl.fmed3", *[each.value for each in operands], result=operands[0].type)
    )


@math.op("sincos")
class SineAndCosine(HasFastMath):
    """The sine and the cosine."""

    syntax = f"{{operand}} {FASTMATH} {{attrs}} : {{operand.type}}"
    operand = fields.operand(FLOAT_LIKE)
    sin, cos = fields.result(FLOAT_LIKE, same_as="operand"), fields.result(FLOAT_LIKE, same_as="operand")

    def convert(self, rewriter: Rewriter) -> list[Value]:
        angle = computable(rewriter, self.operand)
        if rewriter.vendor == "nvidia" and angle.type.scalar.bits <= 64:
            columns = zip(*map(self._from_libdevice, angle.lanes()), strict=True)
            results = [vector_of(each) if isinstance(angle.type, VectorType) else each[0] for each in columns]
        else:
            both = StructType([angle.type] * 2)
            pair = angle.apply("intr.sincos", result=both, fastmath=llvm_flags(self.fastmath))
            results = [pair.field(0), pair.field(1)]
        return [rounded(each, self.operand.type.scalar).value for each in results]

    def _from_libdevice(self, angle: Expr) -> list[Expr]:
        rewriter, type = angle.rewriter, F64 if angle.type is F64 else F32
        name = "__nv_sincos" if type is F64 else f"__nv_{'fast_' * (FastMath.AFN in self.fastmath)}sincosf"
        with rewriter.at_entry():
            slots = [stack_slot(rewriter, type).value for _ in range(2)]
        rewriter.call(name, angle.cast("fpext", type).value, *slots)
        return [Expr(rewriter, rewriter.op("llvm.load", slot, result=type)) for slot in slots]


class Classify(Predicate, HasFastMath):
    """`classes` is the mask of llvm.is.fpclass. `libdevice` names that library's test for f32 and for f64."""

    classes: ClassVar[int]
    libdevice: ClassVar[tuple[str, ...]]
    syntax = "{operand} {attrs} : {operand.type}"
    operand = fields.operand(FLOAT_LIKE)

    def convert(self, rewriter: Rewriter) -> Value:
        floats, type = computable(rewriter, self.operand), self.operand.type.scalar
        assert isinstance(type, FloatType)
        if rewriter.vendor == "nvidia" and self.libdevice and type.bits <= 64:
            return lane_by_lane(self._from_libdevice, floats).value
        # The subnormals of a narrow type are normal in f32, so the magnitude is compared instead.
        if self.name == "math.isnormal" and floats.type.scalar is not type:
            least = type.format.decode(type.format.has_subnormals << type.format.fraction)
            magnitude = floats.apply("intr.fabs")
            return (magnitude.compare("oge", least) & magnitude.compare("olt", float("inf"))).value
        return floats.apply("intr.is.fpclass", result=self.result.type, classes=self.classes).value

    def _from_libdevice(self, number: Expr) -> Expr:
        rewriter, is_double = number.rewriter, number.type is F64
        argument = number if is_double else number.cast("fpext", F32)
        answer = rewriter.call(self.libdevice[is_double], argument.value, returns=I32)
        return Expr(rewriter, answer).compare("ne", 0)


for mnemonic, doc in (
    ("isnan", "Whether it is a NaN."),
    ("isinf", "Whether it is an infinity."),
    ("isfinite", "Whether it is neither a NaN nor an infinity."),
    ("isnormal", "Whether it is finite, and neither zero nor subnormal."),
):
    math.add(mnemonic, variant(Classify, **CLASSIFICATIONS[mnemonic]._asdict()), doc=doc)
