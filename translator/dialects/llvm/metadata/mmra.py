"""Memory model relaxation annotations: tags that narrow which accesses and fences order one another."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from translator.dialects.llvm import llvm
from translator.dialects.llvm.metadata.nodes import NodeRecord, string, tuple_node
from translator.ir.attributes import Parameters, spell
from translator.lowering.module import ModuleBuilder, Site
from translator.opdef.fields import attr
from translator.opdef.kinds import STRING
from translator.opdef.records import Several
from translator.support.escapes import quote


@llvm.record
class MmraTag(NodeRecord, mnemonic="llvm.mmra_tag"):
    prefix, suffix = attr("prefix", STRING), attr("suffix", STRING)

    @classmethod
    def from_parameters(cls, raw: Parameters) -> Self:
        pair = raw.positional[0] if len(raw.positional) == 1 and not raw.named else None
        return super().from_parameters(pair if isinstance(pair, Parameters) else raw)

    def spell_parameters(self) -> str:
        return f"{quote(self.prefix)}:{quote(self.suffix)}"

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        return map(string, (self.prefix, self.suffix))


class _Tags(Several[MmraTag]):
    def write(self, value: tuple[MmraTag, ...]) -> str:
        return spell(value[0] if len(value) == 1 else value)


@llvm.annotation("mmra", _Tags(MmraTag), "instruction")
def _mmra(tags: tuple[MmraTag, ...], site: Site) -> None:
    """One tag, or an array of them, for an access, a fence or a call."""
    if nodes := [tag.node(site.module) for tag in tags]:
        site.metadata["mmra"] = tuple_node(site.module, nodes) if nodes[1:] else nodes[0]
