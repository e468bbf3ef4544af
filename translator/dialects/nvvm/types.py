"""Types and enums that several families of ops share."""

from __future__ import annotations

from translator.ir.keywords import Keyword
from translator.ir.types import PointerType

GENERIC, GLOBAL, SHARED, CONSTANT, LOCAL, TMEM, SHARED_CLUSTER = map(PointerType, (0, 1, 3, 4, 5, 6, 7))


class CtaGroup(Keyword, mnemonic="nvvm.cta_group", formerly=["nvvm.tcgen05_group"]):
    CTA_1, CTA_2 = 1, 2
