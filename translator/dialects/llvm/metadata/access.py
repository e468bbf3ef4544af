"""What an op may promise about the memory that it touches: alias scopes, types, access groups and extent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.dialects.llvm import llvm
from translator.dialects.llvm.metadata.nodes import ITSELF, LateRecord, NodeRecord, string, tuple_node
from translator.ir.attributes import Attribute, Distinct
from translator.ir.types import PointerType, Type
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, optional_attr
from translator.opdef.kinds import BOOL, INT64, STRING, ArrayOf, AttrKind, Instance
from translator.opdef.records import Record
from translator.support.problems import Problem, brief


class _Identity(AttrKind[Distinct | str]):
    description = "a string or distinct[N]<>"

    def read(self, raw: Attribute) -> Distinct | str:
        if not isinstance(raw, Distinct | str):
            raise self.mismatch(raw)
        return raw


def _identity(id: Distinct | str) -> str:
    return string(id) if isinstance(id, str) else ITSELF


@llvm.record
class AliasScopeDomain(NodeRecord, mnemonic="llvm.alias_scope_domain"):
    id = attr("id", _Identity())
    description = optional_attr("description", STRING)

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        yield _identity(self.id)
        if self.description is not None:
            yield string(self.description)


@llvm.record
class AliasScope(NodeRecord, mnemonic="llvm.alias_scope"):
    id = attr("id", _Identity())
    domain = attr("domain", AliasScopeDomain)
    description = optional_attr("description", STRING)

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        yield _identity(self.id)
        yield self.domain.node(module)
        if self.description is not None:
            yield string(self.description)


def scope_list(module: ModuleBuilder, scopes: Sequence[AliasScope]) -> str:
    return tuple_node(module, [scope.node(module) for scope in scopes])


@llvm.record
class AccessGroup(NodeRecord, mnemonic="llvm.access_group"):
    id = attr("id", Instance(Distinct, "distinct[N]<>"))

    def make_node(self, module: ModuleBuilder) -> str:
        return module.new_node("distinct !{}")


@llvm.record
class Dereferenceable(Record, mnemonic="llvm.dereferenceable"):
    """How many bytes can be read through the pointer that an op gives."""

    bytes = attr("bytes", INT64)
    may_be_null = attr("mayBeNull", BOOL, default=False)

    def check(self, type: Type) -> Iterator[Problem]:
        """`type` is that of the op's result."""
        if not isinstance(type, PointerType):
            message = f"only a pointer can be dereferenceable, not {brief(type)}"
            yield Problem(message, code="type-mismatch", at="dereferenceable")

    def metadata_suffix(self, ir: Emitter) -> str:
        node = tuple_node(ir.module, [f"i64 {self.bytes}"])
        return f", !dereferenceable{'_or_null' * self.may_be_null} {node}"


class HasAliasMetadata(LoweredOp):
    alias_scopes = optional_attr("alias_scopes", ArrayOf(AliasScope))
    noalias_scopes = optional_attr("noalias_scopes", ArrayOf(AliasScope))
    tbaa = optional_attr("tbaa", ArrayOf(LateRecord[NodeRecord]("tbaa_tag")))

    def metadata_suffix(self, ir: Emitter) -> str:
        """The instruction's attachments, each as `, !name !node`."""
        suffix = ""
        if self.alias_scopes:
            suffix += f", !alias.scope {scope_list(ir.module, self.alias_scopes)}"
        if self.noalias_scopes:
            suffix += f", !noalias {scope_list(ir.module, self.noalias_scopes)}"
        if self.tbaa and self.tbaa[1:]:
            message = "its TBAA tags are left out, since LLVM takes only one for an instruction"
            ir.report(Problem(message, code="left-out", level="warning", at="tbaa"))
        elif self.tbaa:
            suffix += f", !tbaa {self.tbaa[0].node(ir.module)}"
        return suffix


class HasAccessMetadata(HasAliasMetadata):
    access_groups = optional_attr("access_groups", ArrayOf(AccessGroup))

    def metadata_suffix(self, ir: Emitter) -> str:
        suffix = super().metadata_suffix(ir)
        if self.access_groups:
            nodes = [group.node(ir.module) for group in self.access_groups]
            suffix += f", !llvm.access.group {tuple_node(ir.module, nodes) if nodes[1:] else nodes[0]}"
        return suffix
