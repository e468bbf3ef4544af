"""Flags and enums that the ops of several files share."""

from __future__ import annotations

from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr
from translator.opdef.keywords import Flags


class FastMath(Flags, mnemonic="llvm.fastmath"):
    NONE, NNAN, NINF, NSZ, ARCP, CONTRACT, AFN, REASSOC, FAST = 0, 1, 2, 4, 8, 16, 32, 64, 127


class Overflow(Flags, formerly=["overflow", "llvm.overflow"], style="bracketed", stored_as="i32"):
    NONE, NSW, NUW = 0, 1, 2


def llvm_flags(flags: Flags) -> str:
    """The flags as an instruction spells them."""
    return " ".join(flags.attr_kind.words(flags)) if flags else ""


class HasFastMath(LoweredOp):
    fastmath = attr("fastmathFlags", FastMath, default=FastMath.NONE, clause="fastmath")


class HasLaterFastMath(HasFastMath):
    """For ops that gained the flags after MLIR 22, which can then read them as long as they have none."""

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if "fastmathFlags" in draft.attributes and not draft.get("fastmath"):
            del draft.attributes["fastmathFlags"]


class HasOverflow(LoweredOp):
    overflow = attr("overflowFlags", Overflow, default=Overflow.NONE, clause="overflow")
