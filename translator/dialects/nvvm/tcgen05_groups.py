"""Finds code that uses the tensor cores both as a single CTA and as a pair, which the hardware forbids."""

from __future__ import annotations

from translator.dialects.nvvm.tcgen05_common import GroupOp
from translator.dialects.nvvm.types import CtaGroup
from translator.ir.problems import Problem, brief
from translator.lowering.module import ModuleBuilder


def report_mixed_groups(module: ModuleBuilder) -> None:
    reported: set[GroupOp] = set()
    for function, uses in _uses_by_function(module).items():
        if len(uses) < len(CtaGroup):
            continue
        first, second = uses.values()
        if second not in reported:
            reported.add(second)
            module.report.add(_mixture(function, first, second, module), second)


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
