"""The flags and enums of arithmetic, which `math` and `vector` share."""

from __future__ import annotations

from translator.convert.op import ConvertedOp
from translator.opdef.fields import attr
from translator.opdef.keywords import Flags, Keyword

FASTMATH, ROUNDING = "(fastmath{fastmath})?", "({roundingmode})?"


class FastMath(Flags, mnemonic="arith.fastmath", separator=",", exported_as="ArithFastMath"):
    NONE, REASSOC, NNAN, NINF, NSZ, ARCP, CONTRACT, AFN, FAST = 0, 1, 2, 4, 8, 16, 32, 64, 127


class Overflow(Flags, mnemonic="arith.overflow", exported_as="ArithOverflow"):
    NONE, NSW, NUW = 0, 1, 2


class RoundingMode(Keyword, stored_as="i32", exported_as="ArithRoundingMode"):
    TO_NEAREST_EVEN, DOWNWARD, UPWARD, TOWARD_ZERO, TO_NEAREST_AWAY = range(5)


def llvm_flags(flags: Flags) -> str:
    """The flags by their words, which the llvm dialect's flags share. The numbers differ."""
    return "|".join(flags.attr_kind.words(flags))


class HasFastMath(ConvertedOp):
    fastmath = attr("fastmath", FastMath, default=FastMath.NONE)
