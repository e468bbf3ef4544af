"""The scopes at which barriers and fences order memory."""

from __future__ import annotations

from translator.opdef.keywords import Keyword


class MemoryScope(Keyword, mnemonic="nvvm.mem_scope"):
    CTA, CLUSTER, GPU, SYS = range(4)
