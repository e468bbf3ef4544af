"""Ops with a CTA group, and the check that a kernel neither mixes groups nor has pairs in an odd cluster."""

from __future__ import annotations

from collections.abc import Iterator
from math import prod

from translator.dialects.nvvm.types import CtaGroup
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp
from translator.opdef.kinds import INT32_ARRAY
from translator.support.problems import Problem, brief, counted


class GroupOp(LoweredOp):
    """An op that one CTA or a pair of them carries out. All such ops of a kernel must agree on which."""

    @property
    def cta_group(self) -> CtaGroup:
        group: CtaGroup = getattr(self, "group", CtaGroup.CTA_1)
        return group

    @property
    def group_suffix(self) -> str:
        return f".cg{self.cta_group.value}"

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        if ir.target:
            ir.module.state(report_faulty_groups)  # once for the module, and only if it has such ops
        return iter(())


def report_faulty_groups(module: ModuleBuilder) -> None:
    reported: set[GroupOp] = set()
    for function, uses in _uses_by_function(module).items():
        if len(uses) == len(CtaGroup):
            first, second = uses.values()
            if second not in reported:
                reported.add(second)
                module.report.add(_mixture(function, first, second, module), second)
        elif paired := uses.get(CtaGroup.CTA_2):
            blocks = prod(INT32_ARRAY.read(module.symbols[function].attributes.get("nvvm.cluster_dim", (0,))))
            if blocks % 2:
                module.report.add(_unpaired(function, blocks), paired)


def _uses_by_function(module: ModuleBuilder) -> dict[str, dict[CtaGroup, GroupOp]]:
    """For each function, the first op of each group that it runs, itself or through direct calls."""
    uses: dict[str, dict[CtaGroup, GroupOp]] = {name: {} for name in module.symbols}
    callers: dict[str, list[str]] = {}
    for name, function in module.symbols.items():
        for op in function.walk():
            if isinstance(op, GroupOp):
                uses[name].setdefault(op.cta_group, op)
            elif callee := op.properties.get("callee"):
                callers.setdefault(callee, []).append(name)
    pending = [(name, op) for name, own in uses.items() for op in own.values()]
    for callee, op in pending:
        for caller in callers.get(callee, ()):
            if op.cta_group not in uses[caller]:
                uses[caller][op.cta_group] = op
                pending.append((caller, op))
    return uses


def _mixture(function: str, first: GroupOp, second: GroupOp, module: ModuleBuilder) -> Problem:
    place = (
        "" if first.offset is None else f" on line {module.report.source.line_and_column(first.offset)[0]}"
    )
    return Problem(
        f"its CTA group is {second.cta_group}, but @{brief(function)} also runs"
        f" {first.name}{place} with {first.cta_group}",
        code="mixed-cta-groups",
        hint="give every tcgen05 op of a kernel the same group; one that names none has cta_1",
        level="chip-error",
    )


def _unpaired(function: str, blocks: int) -> Problem:
    return Problem(
        f"its CTA group is cta_2, but a cluster of @{brief(function)} has {counted(blocks, 'CTA')}",
        code="mixed-cta-groups",
        hint="make the size in nvvm.cluster_dim even, or use cta_1",
        level="chip-warning",
    )
