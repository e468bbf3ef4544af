"""The flags and enums of arithmetic, which `math` and `vector` share."""

from __future__ import annotations

from translator.convert.op import ConvertedOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, optional_attr
from translator.opdef.keywords import Flags, Keyword
from translator.support.problems import Problem

FASTMATH = "(fastmath{fastmath})?"


class FastMath(Flags, mnemonic="arith.fastmath", separator=","):
    NONE, REASSOC, NNAN, NINF, NSZ, ARCP, CONTRACT, AFN, FAST = 0, 1, 2, 4, 8, 16, 32, 64, 127


class Overflow(Flags, mnemonic="arith.overflow"):
    NONE, NSW, NUW = 0, 1, 2


class RoundingMode(Keyword, stored_as="i32"):
    TO_NEAREST_EVEN, DOWNWARD, UPWARD, TOWARD_ZERO, TO_NEAREST_AWAY = range(5)


def llvm_flags(flags: Flags) -> str:
    """The flags by their words, which the llvm dialect's flags share. The numbers differ."""
    return "|".join(flags.attr_kind.words(flags))


class HasFastMath(ConvertedOp):
    fastmath = attr("fastmath", FastMath, default=FastMath.NONE)


class HasLaterRounding(HasFastMath):
    """For arithmetic that gained a rounding mode after MLIR 22. Only the usual mode is taken."""

    roundingmode = optional_attr("_roundingmode", RoundingMode, formerly=("roundingmode",))

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if mode := draft.get("roundingmode"):
            hint = (
                "LLVM's instructions round to nearest; compute in a wider type, and round with arith.truncf"
            )
            raise Problem(f"rounding {mode} is not supported", code="unsupported", hint=hint, at=str(mode))
