"""Metadata that the text spells out node by node, as MLIR 23 allows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Self

from translator.diagnostics import did_you_mean
from translator.dialects.llvm import llvm
from translator.dialects.llvm.metadata import NodeRecord, string
from translator.ir import spelling
from translator.ir.attributes import Attribute, FloatAttr, IntegerAttr, Parameters
from translator.ir.fields import attr, result
from translator.ir.kinds import STRING, SYMBOL, ArrayOf, AttrKind
from translator.ir.operation import Op, Value
from translator.ir.problems import Problem, brief
from translator.ir.records import Several
from translator.ir.types import I64, METADATA, IntType, PointerType
from translator.lowering.builder import Builder
from translator.lowering.constants import Constant, i1, integer
from translator.lowering.module import ModuleBuilder


def symbol_operand(module: ModuleBuilder, name: str) -> str:
    """The address of a function or a global, as the operand of a node."""
    symbol = module.symbols.get(name)
    if symbol is None:
        hint = did_you_mean(name, module.symbols)
        raise Problem(f"there is no symbol @{brief(name)}", code="undefined-symbol", hint=hint)
    return f"{PointerType(symbol.properties.get('addr_space', 0)).llvm} @{spelling.name(name)}"


class Metadata(NodeRecord):
    """Its `node` is its text as another node's operand."""

    positional = 1


@llvm.record
class MetadataString(Metadata, mnemonic="llvm.md_string"):
    value = attr("value", STRING)

    def make_node(self, module: ModuleBuilder) -> str:
        return string(self.value)


class _Number(AttrKind[IntegerAttr | FloatAttr | bool]):
    description = "a number of a type that LLVM has"

    def read(self, raw: Attribute) -> IntegerAttr | FloatAttr | bool:
        if not isinstance(raw, bool) and not (
            isinstance(raw, IntegerAttr | FloatAttr) and (raw.type or I64).llvm
        ):
            raise self.mismatch(raw)
        return raw


@llvm.record
class MetadataConstant(Metadata, mnemonic="llvm.md_const"):
    value = attr("value", _Number())

    def make_node(self, module: ModuleBuilder) -> str:
        value = self.value
        if isinstance(value, FloatAttr):
            return Constant(value.type, value.bits).typed
        return (i1(value) if isinstance(value, bool) else integer(IntType(value.width), value.value)).typed


@llvm.record
class MetadataSymbol(Metadata, mnemonic="llvm.md_global_value"):
    symbol = attr("name", SYMBOL)

    def make_node(self, module: ModuleBuilder) -> str:
        return symbol_operand(module, self.symbol)


@llvm.record
class MetadataNode(Metadata, mnemonic="llvm.md_node"):
    operands = attr("operands", Several(Metadata))

    @classmethod
    def from_parameters(cls, raw: Parameters) -> Self:
        return super().from_parameters(Parameters(raw.name, [raw.positional], raw.named))

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        return (operand.node(module) for operand in self.operands)


class ModuleMetadata(Op):
    """An op at module level whose `declare` says all, so that its metadata comes before any function's."""

    def define(self, module: ModuleBuilder) -> None:
        pass


@llvm.op("named_metadata")
class NamedMetadata(ModuleMetadata):
    """A list of nodes that the module holds under a name."""

    syntax = "{label} {nodes} {attrs}"
    label, nodes = attr("metadata_name", STRING), attr("nodes", ArrayOf(MetadataNode))

    def verify(self) -> Iterator[Problem]:
        if not self.label:
            yield Problem("its name cannot be empty", code="invalid-attribute")

    def declare(self, module: ModuleBuilder) -> None:
        # LLVM's parser upgrades the lists that it knows, and trusts their form as it does so.
        module.needs_isolation |= self.label.startswith(("llvm.", "nvvm.", "clang."))
        name = self.label.encode(errors="surrogateescape")
        escaped = re.sub(rb"^[0-9]|[^\w$.-]", lambda match: b"\\%02X" % match[0][0], name).decode()
        module.named_metadata.setdefault(escaped, []).extend([node.node(module) for node in self.nodes])


class _Prefixed(AttrKind[Metadata]):
    """Any metadata, always written with its `#llvm.` name since that tells which it is."""

    description = "#llvm.md_string, #llvm.md_const, #llvm.md_global_value or #llvm.md_node"

    def read(self, raw: Attribute) -> Metadata:
        metadata: Metadata = Metadata.attr_kind.read(raw)
        return metadata


@llvm.op("mlir.metadata_as_value")
class MetadataAsValue(Op):
    """Metadata as the argument of an intrinsic."""

    syntax = "{metadata} {attrs} (: {res.type})?"
    metadata = attr("metadata", _Prefixed())
    res = result(METADATA)

    def lower(self, ir: Builder) -> Value:
        return Constant(METADATA, self.metadata.node(ir.module))
