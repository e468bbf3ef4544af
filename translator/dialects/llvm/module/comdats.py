"""Comdats: groups of symbols that the linker keeps or drops together."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from translator.dialects.builtin import SymbolTable
from translator.dialects.llvm import llvm
from translator.ir.attributes import SymbolRef
from translator.ir.operation import Block, Op, Region
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import SYMBOL_NAME
from translator.opdef.scope import Scope
from translator.support import escapes
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief


class ComdatSelection(Keyword):
    ANY, EXACTMATCH, LARGEST, NODEDUPLICATE, SAMESIZE = range(5)


def _comdat_names(module: ModuleBuilder) -> set[str]:
    return set()


@llvm.op("comdat_selector")
class ComdatSelector(LoweredOp):
    """One comdat, and how the linker chooses among its copies."""

    syntax = "{label} {selection} {attrs}"
    label = attr("sym_name", SYMBOL_NAME)
    selection = attr("comdat", ComdatSelection)

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if not isinstance(scope.parent, Comdats):
            yield Problem("it must stand inside an llvm.comdat", code="misplaced-op")


@llvm.op("comdat")
class Comdats(SymbolTable):
    """A table of comdats. From Python: `selectors={"name": "any"}`."""

    syntax = "{label} {body} {attrs}"
    label = attr("sym_name", SYMBOL_NAME)
    build_arguments = {"selectors": f"Mapping[str, {ComdatSelection.attr_kind.given_as}]"}

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import assembled, take_mapping

        if selectors := take_mapping(given, "selectors"):
            given["body"] = Region([Block()])
            given["body"].blocks[0].ops += [
                assembled("comdat_selector", {"sym_name": name, "comdat": selection})
                for name, selection in selectors.items()
            ]

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        yield from super().verify_in(scope)
        for op in self.ops:
            if not isinstance(op, ComdatSelector):
                yield Problem("a comdat holds only llvm.comdat_selector ops", code="misplaced-op", op=op)

    def define(self, module: ModuleBuilder) -> None:
        names = module.state(_comdat_names)
        for op in self.ops:
            assert isinstance(op, ComdatSelector)
            if op.label in names:
                message = f"another llvm.comdat has a selector @{brief(op.label)} too"
                module.report.add(
                    Problem(message, code="redefinition", hint="LLVM has one table for all"), op
                )
            names.add(op.label)
            module.preamble.append(f"${escapes.name(op.label)} = comdat {op.selection}")


def _selectors(table: Op | None) -> list[str]:
    ops = table.body.blocks[0].ops if isinstance(table, Comdats) and table.body.blocks else []
    return [op.label for op in ops if isinstance(op, ComdatSelector)]


def check_comdat(scope: Scope, reference: SymbolRef | None) -> Iterator[Problem]:
    """Check that `@table::@selector` names a selector."""
    if reference is None:
        return
    selectors = _selectors(scope.symbols.get(reference.name))
    if len(reference.nested) != 1 or reference.nested[0] not in selectors:
        hint = reference.nested and did_you_mean(reference.nested[0], selectors)
        yield Problem(
            f"{brief(reference)} is no comdat selector",
            code="undefined-symbol",
            hint=hint or "write @table::@selector, for an llvm.comdat_selector inside an llvm.comdat",
            at="comdat",
        )


def comdat_text(module: ModuleBuilder, reference: SymbolRef) -> str:
    return f"comdat(${escapes.name(reference.nested[0])})"
