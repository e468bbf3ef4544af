"""Arithmetic on floats. Floats of eight bits or fewer are computed in f32, and rounded back."""

from __future__ import annotations

from typing import ClassVar

from translator.convert.expressions import Expr
from translator.convert.op import variant
from translator.convert.rewriter import Rewriter
from translator.convert.types import FLOAT_LIKE, is_narrow_float
from translator.dialects.arith.directed import directed
from translator.dialects.arith.flags import (
    FASTMATH,
    ROUNDING,
    FastMath,
    HasFastMath,
    RoundingMode,
    llvm_flags,
)
from translator.dialects.arith.integers import Predicate
from translator.dialects.arith.libraries import c_library_call, library_call
from translator.dialects.arith.rounding import computable, may_round_twice, rounded
from translator.dialects.higher import arith
from translator.ir.attributes import Attribute, spell
from translator.ir.operation import Value
from translator.ir.types import FloatType, IntType
from translator.opdef import fields
from translator.opdef.draft import Draft
from translator.opdef.keywords import EnumKind, Keyword
from translator.support.problems import Problem


class FloatOp(HasFastMath):
    """`function` is its name in C, by which a device library may have it. `llvm` is the op to use otherwise."""

    function: ClassVar[str] = ""
    llvm: ClassVar[str] = ""
    result = fields.result(FLOAT_LIKE)

    def convert(self, rewriter: Rewriter) -> Value:
        operands = [computable(rewriter, each) for each in self.operands]
        return rounded(self.compute(*operands), self.result.type.scalar).value

    def compute(self, *operands: Expr) -> Expr:
        may_approximate = FastMath.AFN in self.fastmath
        called = library_call(self.function, list(operands), may_approximate=may_approximate)
        return called or self.compute_in_llvm(*operands)

    def compute_in_llvm(self, *operands: Expr) -> Expr:
        if not self.llvm:
            return c_library_call(self.function, list(operands))
        return self.with_flags(self.llvm, *operands)

    def with_flags(self, mnemonic: str, first: Expr, *others: Expr | float) -> Expr:
        return first.apply(mnemonic, *others, fastmath=llvm_flags(self.fastmath))


class FloatUnary(FloatOp):
    syntax = f"{{operand}} {FASTMATH} {{attrs}} : {{result.type}}"
    operand = fields.operand(FLOAT_LIKE, same_as="result")


class FloatBinary(FloatOp):
    syntax = f"{{lhs}}, {{rhs}} {FASTMATH} {{attrs}} : {{result.type}}"
    lhs, rhs = fields.operand(FLOAT_LIKE, same_as="result"), fields.operand(FLOAT_LIKE, same_as="result")


class HasRoundingMode(FloatOp):
    """Arithmetic that gained a rounding mode after MLIR 22."""

    roundingmode = fields.optional_attr("roundingmode", RoundingMode)

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if draft.get("roundingmode") is RoundingMode.TO_NEAREST_EVEN:  # MLIR 22 can then read it
            del draft.attributes["roundingmode"]

    def convert(self, rewriter: Rewriter) -> Value:
        operation, type = self.definition.mnemonic, self.result.type.scalar
        # Of the arithmetic on bf16 and narrower floats, only a fused sum can lose a tie by being rounded to f32 first.
        loses_ties = is_narrow_float(type) or may_round_twice(rewriter, type, native_since=80)
        if not self.roundingmode and not (operation == "fma" and loses_ties):
            return super().convert(rewriter)
        operands = [computable(rewriter, each) for each in self.operands]
        return directed(operation, operands, type, self.roundingmode or RoundingMode.TO_NEAREST_EVEN).value


class RoundedBinary(FloatBinary, HasRoundingMode):
    syntax = f"{{lhs}}, {{rhs}} {ROUNDING} {FASTMATH} {{attrs}} : {{result.type}}"


class NumberExtreme(FloatBinary):
    """IEEE 754's maximumNumber and minimumNumber."""

    def compute(self, *operands: Expr) -> Expr:
        return self.with_flags(self.llvm, *without_lone_nan(*operands))


def without_lone_nan(lhs: Expr, rhs: Expr) -> tuple[Expr, Expr]:
    """The two with a NaN replaced by the other, so that an op that passes NaNs on does so only if both are."""
    return lhs.compare("uno", 0).select(rhs, lhs), rhs.compare("uno", 0).select(lhs, rhs)


for mnemonic, base, llvm, function, doc in (
    ("negf", FloatUnary, "fneg", "", "Flip the sign."),
    ("addf", RoundedBinary, "fadd", "", "Add."),
    ("subf", RoundedBinary, "fsub", "", "Subtract."),
    ("mulf", RoundedBinary, "fmul", "", "Multiply."),
    ("divf", RoundedBinary, "fdiv", "", "Divide."),
    ("remf", FloatBinary, "frem", "fmod", "The remainder of a division, with the sign of `lhs`."),
    ("maximumf", FloatBinary, "intr.maximum", "", "The greater, or NaN if either is one."),
    ("minimumf", FloatBinary, "intr.minimum", "", "The lesser, or NaN if either is one."),
    ("maxnumf", FloatBinary, "intr.maxnum", "fmax", "The greater, or the one that is no NaN."),
    ("minnumf", FloatBinary, "intr.minnum", "fmin", "The lesser, or the one that is no NaN."),
    ("maximumnumf", NumberExtreme, "intr.maximum", "", "As maxnumf, with -0 less than +0."),
    ("minimumnumf", NumberExtreme, "intr.minimum", "", "As minnumf, with -0 less than +0."),
):
    arith.add(mnemonic, variant(base, llvm=llvm, function=function), doc=doc)


@arith.op("flush_denormals")
class FlushDenormals(FloatUnary):
    """A subnormal number becomes a zero of its sign."""

    def convert(self, rewriter: Rewriter) -> Value:
        operand, type = Expr(rewriter, self.operand), self.operand.type.scalar
        assert isinstance(type, FloatType)
        format = type.format
        if format.stores_one:
            raise Problem(f"it is not supported for {type}", code="unsupported")
        if not format.has_subnormals:
            return operand.value
        bits = operand.bitcast(operand.type.with_scalar(IntType(type.bits)))
        magnitude = bits & format.magnitude_mask
        is_subnormal = (magnitude - 1).compare("ult", (1 << format.fraction) - 1)
        zero = bits & format.sign_bit * (format.specials != "nan-zero")
        return is_subnormal.select(zero, bits).bitcast(operand.type).value


class FloatPredicate(Keyword):
    FALSE, OEQ, OGT, OGE, OLT, OLE, ONE, ORD, UEQ, UGT, UGE, ULT, ULE, UNE, UNO, TRUE = range(16)


class _FloatPredicateKind(EnumKind[FloatPredicate]):
    """The grammar reads the first and last case as booleans."""

    def read(self, raw: Attribute) -> FloatPredicate:
        return super().read(spell(raw) if isinstance(raw, bool) else raw)


@arith.op("cmpf")
class CompareFloats(Predicate, HasFastMath):
    """Compare floats. With a NaN, the `o` predicates are false and the `u` ones true."""

    syntax = f"{{predicate}}, {{lhs}}, {{rhs}} {FASTMATH} {{attrs}} : {{lhs.type}}"
    predicate = fields.attr(
        "predicate", _FloatPredicateKind(FloatPredicate, exported_as="ArithFloatPredicate")
    )
    lhs, rhs = fields.operand(FLOAT_LIKE), fields.operand(FLOAT_LIKE, same_as="lhs")
    positional = "predicate lhs rhs"

    def convert(self, rewriter: Rewriter) -> Value:
        lhs, rhs = computable(rewriter, self.lhs), computable(rewriter, self.rhs)
        # The llvm dialect numbers the predicates alike, and spells the first and last otherwise.
        return lhs.compare(int(self.predicate), rhs, fastmath=llvm_flags(self.fastmath)).value
