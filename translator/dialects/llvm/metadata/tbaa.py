"""The graph of source-level types that type-based alias analysis works on."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.dialects.llvm.metadata.nodes import ITSELF, NodeRecord, string
from translator.lowering.module import ModuleBuilder
from translator.opdef.fields import attr, optional_attr
from translator.opdef.kinds import BOOL, INT64, STRING, ArrayOf
from translator.opdef.records import Record


class TbaaType(NodeRecord):
    """A root or a type descriptor."""


@llvm.record
class TbaaRoot(TbaaType, mnemonic="llvm.tbaa_root"):
    id = optional_attr("id", STRING)

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        yield ITSELF if self.id is None else string(self.id)

    def __str__(self) -> str:
        return super().__str__().removesuffix("<>")


@llvm.record
class TbaaMember(Record, mnemonic="llvm.tbaa_member"):
    positional = 2
    type = attr("typeDesc", TbaaType)
    offset = attr("offset", INT64)


class _Members(ArrayOf[TbaaMember]):
    def write(self, value: tuple[TbaaMember, ...]) -> str:
        return f"{{{', '.join(map(self.element.write_short, value))}}}"


@llvm.record
class TbaaDescriptor(TbaaType, mnemonic="llvm.tbaa_type_desc"):
    id = attr("id", STRING)
    members = attr("members", _Members(TbaaMember))

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        yield string(self.id)
        for member in self.members:
            yield from (member.type.node(module), f"i64 {member.offset}")


@llvm.record
class TbaaTag(NodeRecord, mnemonic="llvm.tbaa_tag"):
    base_type = attr("base_type", TbaaDescriptor)
    access_type = attr("access_type", TbaaDescriptor)
    offset = attr("offset", INT64)
    constant = attr("constant", BOOL, default=False)

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        yield from (self.base_type.node(module), self.access_type.node(module), f"i64 {self.offset}")
        if self.constant:
            yield "i64 1"
