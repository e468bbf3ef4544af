"""What the attributes that become metadata nodes have in common."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from translator.dialects.llvm import llvm
from translator.ir.attributes import Attribute
from translator.lowering.module import ModuleBuilder
from translator.opdef.kinds import AttrKind
from translator.opdef.records import R, Record
from translator.support.caching import cached_property
from translator.support.escapes import quote

ITSELF = "itself"  # as a node's first operand, a reference to the node, which makes it distinct


def string(text: str) -> str:
    return f"!{quote(text)}"


def tuple_node(module: ModuleBuilder, operands: Iterable[str]) -> str:
    return module.node(f"!{{{', '.join(operands)}}}")


def _made_nodes(module: ModuleBuilder) -> dict[Record, str]:
    return {}


class NodeRecord(Record):
    """An attribute that stands for one node, however often the module mentions it."""

    def node(self, module: ModuleBuilder) -> str:
        made = module.state(_made_nodes)
        if self not in made:
            made[self] = self.make_node(module)
        return made[self]

    def make_node(self, module: ModuleBuilder) -> str:
        operands = list(self.node_operands(module))
        if operands[:1] != [ITSELF]:
            return tuple_node(module, operands)
        node = operands[0] = module.new_node()
        module.set_node(node, f"distinct !{{{', '.join(operands)}}}")
        return node

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        raise NotImplementedError


class LateRecord(AttrKind[R]):
    """The kind of the record `#llvm.mnemonic`, whose file is loaded only once an op has such an attribute."""

    def __init__(self, mnemonic: str) -> None:
        self._mnemonic, self.description = mnemonic, f"#llvm.{mnemonic}<...>"

    @cached_property
    def _kind(self) -> AttrKind[Any]:
        record = llvm.find_record(self._mnemonic)
        assert record is not None
        return record.attr_kind

    def read(self, raw: Attribute) -> R:
        record: R = self._kind.read(raw)
        return record

    def write_short(self, value: R) -> str:
        return self._kind.write_short(value)
