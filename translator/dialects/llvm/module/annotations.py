"""What a module says of itself: its machine, its origin, its libraries and its assembly."""

from __future__ import annotations

from translator.dialects.llvm import llvm
from translator.dialects.llvm.metadata.nodes import string, tuple_node
from translator.ir.attributes import Attribute
from translator.ir.data_layout import layout_of
from translator.lowering.module import Site
from translator.opdef.kinds import ANY_ATTR, STRING, ArrayOf, AttrKind
from translator.support.escapes import quote
from translator.support.problems import Problem, brief


class _DataLayout(AttrKind[str]):
    description = "a string"

    def read(self, raw: Attribute) -> str:
        layout = STRING.read(raw)
        layout_of(layout)
        return layout


@llvm.annotation("data_layout", _DataLayout(), "module")
def _data_layout(layout: str, site: Site) -> None:
    """The sizes and alignments of types, in LLVM's notation."""
    site.module.data_layout = layout


@llvm.annotation("target_triple", STRING, "module")
def _target_triple(triple: str, site: Site) -> None:
    """The architecture, vendor and system that the module is for."""
    site.module.triple, target = triple, site.module.target
    architecture = target.chip.triple.partition("-")[0] if target else ""
    if triple and architecture and triple.partition("-")[0] != architecture:
        message = f"the module is for {brief(quote(triple))}, but {target} is {architecture}"
        site.report(Problem(message, code="wrong-chip", level="warning", at="llvm.target_triple"))


@llvm.annotation("target", ANY_ATTR, "module")
def _target(target: Attribute, site: Site) -> None:
    """The machine from which mlir-opt's passes work out a layout. It is no part of the IR."""


def _list_strings(name: str, texts: tuple[str, ...], site: Site) -> None:
    site.module.named_metadata[name] = [tuple_node(site.module, [string(text)]) for text in texts]


@llvm.annotation("ident", STRING, "module")
def _ident(producer: str, site: Site) -> None:
    """The name and version of the compiler that made the module."""
    _list_strings("llvm.ident", (producer,), site)


@llvm.annotation("commandline", STRING, "module")
def _commandline(command: str, site: Site) -> None:
    """The command that made the module."""
    _list_strings("llvm.commandline", (command,), site)


@llvm.annotation("dependent_libraries", ArrayOf(STRING), "module")
def _dependent_libraries(libraries: tuple[str, ...], site: Site) -> None:
    """Libraries for the linker to add."""
    _list_strings("llvm.dependent-libraries", libraries, site)


@llvm.annotation("module_asm", ArrayOf(STRING), "module")
def _module_asm(lines: tuple[str, ...], site: Site) -> None:
    """Assembly that goes before the module's own code."""
    site.module.preamble += [f"module asm {quote(line)}" for line in lines]
