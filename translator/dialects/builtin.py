"""The module, which holds everything else."""

from __future__ import annotations

from collections.abc import Iterator

from translator.ir.dialect import Dialect
from translator.ir.draft import Draft
from translator.ir.fields import RegionField, optional_attr
from translator.ir.kinds import SYMBOL_NAME
from translator.ir.operation import Block, Op, Region
from translator.ir.problems import Problem
from translator.ir.verifier import Scope
from translator.lowering.module import ModuleBuilder

builtin = Dialect("builtin")
DEBUG_VERSION_FLAG = '!{i32 2, !"Debug Info Version", i32 3}'


@builtin.op("module")
class Module(Op):
    """A table of functions and globals, which becomes one LLVM module."""

    syntax = "({label})? {attributes} {body}"
    holds_symbols = True
    label = optional_attr("sym_name", SYMBOL_NAME)
    body = RegionField()

    @property
    def ops(self) -> list[Op]:
        return self.body.blocks[0].ops

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        for region in draft.regions:
            region.blocks = region.blocks or [Block()]

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if len(self.body.blocks) != 1 or self.body.blocks[0].arguments:
            yield Problem("its body must be one block with no arguments")

    def define(self, module: ModuleBuilder) -> None:
        if self.ops:
            hint = "translate it as a file of its own"
            module.report.add(
                Problem("a nested module is left out", code="left-out", level="warning", hint=hint), self
            )

    def lower_as_root(self, module: ModuleBuilder) -> None:
        module.annotate(self.attributes, "module", self)
        module.lower(self.ops)
        if not any('!"Debug Info Version"' in module.node_text(flag) for flag in module.flags):
            module.flags.append(module.node(DEBUG_VERSION_FLAG))


def module_of(block: Block) -> Module:
    """A module with this body."""
    definition = builtin.find_op("module")
    assert definition is not None
    draft = Draft(definition)
    draft.regions = [Region([block])]
    module = draft.assemble()
    assert isinstance(module, Module)
    return module
