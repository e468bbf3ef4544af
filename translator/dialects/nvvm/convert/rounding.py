"""How a float result is rounded and clamped."""

from __future__ import annotations

from translator.opdef.keywords import Keyword


class Rounding(Keyword, mnemonic="nvvm.fp_rnd_mode"):
    """To nearest even, down, up, toward zero, to nearest with ties away from zero, or at random."""

    NONE, RN, RM, RP, RZ, RNA, RS = range(7)

    @property
    def suffix(self) -> str:
        """As a part of an intrinsic's name."""
        return "" if self is Rounding.NONE else f".{self}"


class Saturation(Keyword, mnemonic="nvvm.sat_mode"):
    """`satfinite` clamps to the largest finite value. `sat`, from MLIR 23, clamps arithmetic to [0, 1]."""

    NONE, SATFINITE, SAT = range(3)

    @property
    def suffix(self) -> str:
        """As a part of an intrinsic's name."""
        return "" if self is Saturation.NONE else f".{self}"
