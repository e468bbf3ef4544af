"""What the nvvm dialect can say about a global variable."""

from __future__ import annotations

from translator.dialects.nvvm import nvvm
from translator.lowering.module import Site
from translator.opdef.kinds import UNIT
from translator.support import escapes
from translator.support.problems import Problem


@nvvm.annotation("managed", UNIT, "global")
def _managed(is_managed: bool, site: Site) -> None:
    """The variable is in managed memory, which the host sees too."""
    if site.op.properties.get("addr_space") != 1:
        message = "a managed variable must be in global memory"
        site.report(Problem(message, hint="give it addr_space = 1 : i32", at="nvvm.managed"))
    elif is_managed:
        node = site.module.node(
            f'!{{ptr addrspace(1) @{escapes.name(site.op.symbol or "")}, !"managed", i32 1}}'
        )
        site.module.named_metadata.setdefault("nvvm.annotations", []).append(node)
