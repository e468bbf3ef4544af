"""Metadata that the text spells out node by node, as MLIR 23 allows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Self

from translator.dialects.llvm import llvm
from translator.dialects.llvm.metadata.nodes import NodeRecord, string
from translator.dialects.llvm.module.globals import GlobalValue, find_symbol
from translator.ir.attributes import Attribute, FloatAttr, IntegerAttr, Parameters, describe
from translator.ir.operation import Value
from translator.ir.types import I64, METADATA, PTR, IntType, PointerType
from translator.lowering.constants import Constant, i1, integer
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder, Site
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, result
from translator.opdef.kinds import STRING, SYMBOL, ArrayOf, AttrKind, Int
from translator.opdef.records import Record, Several
from translator.opdef.scope import Scope
from translator.support import escapes
from translator.support.problems import Problem

# LLVM's parser upgrades these lists without checking their form, so a malformed one would end the process.
_RESERVED = {
    "llvm.module.flags": "use llvm.module_flags",
    "llvm.dbg.cu": "give the functions debug info",
    "clang.arc.retainAutoreleasedReturnValueMarker": "make it a module flag",
}
_SPACE = Int(None, range(1 << 24))
_NVVM_KEYS_OF_VARIABLES = ("managed", "sampler", "surface", "texture")
_NVVM_KEYS_OF_PARAMETERS = ("align", "grid_constant")


def symbol_operand(module: ModuleBuilder, name: str) -> str:
    """The address of a function or a global, as the operand of a node."""
    symbol = find_symbol(module.symbols, name)
    return f"{(symbol.pointer if isinstance(symbol, GlobalValue) else PTR).llvm} @{escapes.name(name)}"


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


class MetadataPointer(Metadata):
    pass


@llvm.record
class MetadataSymbol(MetadataPointer, mnemonic="llvm.md_global_value"):
    symbol = attr("name", SYMBOL)

    def make_node(self, module: ModuleBuilder) -> str:
        return symbol_operand(module, self.symbol)


@llvm.record
class MetadataNull(MetadataPointer, mnemonic="llvm.md_null"):
    space = attr("addressSpace", _SPACE)

    def make_node(self, module: ModuleBuilder) -> str:
        return f"{PointerType(self.space).llvm} null"


@llvm.record
class MetadataCast(MetadataPointer, mnemonic="llvm.md_addrspacecast"):
    positional = 2
    pointer, space = attr("arg", MetadataPointer), attr("addressSpace", _SPACE)

    def make_node(self, module: ModuleBuilder) -> str:
        type, pointer = PointerType(self.space).llvm, self.pointer.node(module)
        is_there = pointer.startswith(f"{type} ") and not pointer.startswith(f"{type} addrspace(")
        return pointer if is_there else f"{type} addrspacecast ({pointer} to {type})"


@llvm.record
class MetadataNode(Metadata, mnemonic="llvm.md_node"):
    operands = attr("operands", Several(Metadata))

    @classmethod
    def from_parameters(cls, raw: Parameters) -> Self:
        return super().from_parameters(Parameters(raw.name, [raw.positional], raw.named))

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        return (operand.node(module) for operand in self.operands)


@llvm.record
class Attachment(Record, mnemonic="llvm.func_metadata"):
    """A node that a function holds under a name."""

    positional = 2
    name, node = attr("metadataName", STRING), attr("node", MetadataNode)


def _spelt(name: str) -> str:
    """The name of a list or an attachment, as LLVM writes it after `!`."""
    encoded = name.encode(errors="surrogateescape")
    return re.sub(rb"^[0-9]|[^\w$.-]", lambda match: b"\\%02X" % match[0][0], encoded).decode()


def attach(attachments: Attribute, site: Site) -> None:
    """Apply a function's `function_metadata`. A name may come more than once."""
    for each in ArrayOf(Attachment).read(attachments):
        if each.name in ("", "dbg"):
            raise Problem(f"metadata cannot be attached as '{each.name}'", code="invalid-attribute")
        name, node = _spelt(each.name), each.node.node(site.module)
        site.metadata[name] = f"{site.metadata[name]} !{name} {node}" if name in site.metadata else node


def _check_nvvm_annotation(node: MetadataNode, module: ModuleBuilder) -> None:
    """LLVM's parser turns these into attributes, and would end the process on a malformed one."""
    subject, *rest = node.operands or [None]
    malformed = Problem("each NVVM annotation must be a symbol, then pairs of a string and an integer")
    if not isinstance(subject, MetadataSymbol) or len(rest) % 2:
        raise malformed
    for key, number in zip(rest[::2], rest[1::2], strict=True):
        if not (isinstance(key, MetadataString) and isinstance(number, MetadataConstant)):
            raise malformed
        if not isinstance(number.value, IntegerAttr) or number.value.width > 64:
            raise malformed
        if key.value in _NVVM_KEYS_OF_PARAMETERS:
            hint = "use the parameter's attribute llvm.align or nvvm.grid_constant"
            raise Problem(f"the annotation '{key.value}' is not supported", code="unsupported", hint=hint)
        is_function = find_symbol(module.symbols, subject.symbol).name == "llvm.func"
        if not is_function and key.value not in _NVVM_KEYS_OF_VARIABLES:
            raise Problem(f"only a function can have the annotation {describe(key.value)}")


class ModuleMetadata(LoweredOp):
    """An op at module level that adds its metadata in `declare`, so that it is numbered before any function's."""

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if scope.parent and not scope.parent.holds_symbols:
            yield Problem("it must stand directly in a module", code="misplaced-op")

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
        elif self.label in _RESERVED:
            yield Problem(
                f"the list '{self.label}' is reserved", code="unsupported", hint=_RESERVED[self.label]
            )

    def declare(self, module: ModuleBuilder) -> None:
        if self.label == "nvvm.annotations":
            for node in self.nodes:
                _check_nvvm_annotation(node, module)
        module.named_metadata.setdefault(_spelt(self.label), []).extend(
            [node.node(module) for node in self.nodes]
        )


class _Prefixed(AttrKind[Metadata]):
    """Any metadata, always written with its `#llvm.` name since that tells which it is."""

    description = "#llvm.md_string, #llvm.md_const, #llvm.md_global_value or #llvm.md_node"

    def read(self, raw: Attribute) -> Metadata:
        metadata: Metadata = Metadata.attr_kind.read(raw)
        return metadata


@llvm.op("mlir.metadata_as_value")
class MetadataAsValue(LoweredOp):
    """Metadata as the argument of an intrinsic."""

    syntax = "{metadata} {attrs} (: {res.type})?"
    metadata = attr("metadata", _Prefixed())
    res = result(METADATA)

    def lower(self, ir: Emitter) -> Value:
        return Constant(METADATA, self.metadata.node(ir.module))
