"""Types and enums that the ops of several files share."""

from __future__ import annotations

from translator.ir.types import F16, PointerType, VectorType
from translator.opdef.keywords import Keyword

GENERIC, GLOBAL, SHARED, CONSTANT, LOCAL, TMEM, SHARED_CLUSTER = map(PointerType, (0, 1, 3, 4, 5, 6, 7))
WARP_SIZE = 32
F16X2 = VectorType(2, F16)


class CtaGroup(Keyword, mnemonic="nvvm.cta_group", formerly=["nvvm.tcgen05_group"]):
    CTA_1, CTA_2 = 1, 2
