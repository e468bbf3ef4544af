"""How an atomic access is ordered, and among which threads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.ir.types import PPC_FP128, PointerType, TypeSet
from translator.ir.typesets import FLOAT, INTEGER
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import optional_attr
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import STRING
from translator.support.diagnostics import did_you_mean, one_of
from translator.support.escapes import quote
from translator.support.problems import Problem, brief
from translator.targets import Target


class AtomicOrdering(Keyword):
    NOT_ATOMIC, UNORDERED, MONOTONIC, ACQUIRE, RELEASE, ACQ_REL, SEQ_CST = 0, 1, 2, 4, 5, 6, 7


ATOMIC_VALUE = TypeSet(
    "a pointer, or an integer or float whose width is a power of two and at least 8",
    lambda type: (
        isinstance(type, PointerType)
        or type is PPC_FP128
        or ((type in INTEGER or type in FLOAT) and type.bits >= 8 and type.bits.bit_count() == 1)
    ),
)

# Each vendor's word for the same set of threads. AMD alone has wavefronts, and scopes for one address space.
_AMD_FOR_NVIDIA = {
    "singlethread": "singlethread",
    "block": "workgroup",
    "cluster": "cluster",
    "device": "agent",
}
_NVIDIA_FOR_AMD = {amd: nvidia for nvidia, amd in _AMD_FOR_NVIDIA.items()} | {"wavefront": "block"}
_SCOPES = {
    "nvidia": [*_AMD_FOR_NVIDIA],
    "amd": [*_NVIDIA_FOR_AMD, "one-as", *(f"{scope}-one-as" for scope in _NVIDIA_FOR_AMD)],
}


def check_ordering(role: str, ordering: AtomicOrdering, legal: Sequence[AtomicOrdering]) -> Iterator[Problem]:
    if ordering not in legal:
        yield Problem(f"{role} cannot be {ordering}", hint=f"use {one_of(legal)}", at=str(ordering))


def _check_scope(scope: str, target: Target, needs_ptx_scope: bool) -> Iterator[Problem]:
    vendor = target.chip.vendor
    known = _SCOPES.get(vendor)
    if known and scope not in known:
        own = (_AMD_FOR_NVIDIA if vendor == "amd" else _NVIDIA_FOR_AMD).get(scope.removesuffix("-one-as"))
        choices = (
            f"use {one_of([quote(each) for each in known if '-' not in each])}, or none for the whole system"
        )
        hint = f"use {quote(own)}" if own else did_you_mean(scope, known) or choices
        message = f"{target} has no syncscope {brief(quote(scope))}"
        yield Problem(message, code="wrong-chip", hint=hint, at="syncscope")
    elif vendor == "nvidia" and scope == "cluster" and target.chip.sm < 90:
        message = f'{target} has no clusters, so it has no syncscope "cluster"'
        yield Problem(message, code="wrong-chip", hint='use "device", or sm_90 or later', at="syncscope")
    elif vendor == "nvidia" and scope == "singlethread" and needs_ptx_scope:
        message = f'{target} has no syncscope "singlethread" for this op'
        yield Problem(message, code="wrong-chip", hint='use "block"', at="syncscope")


class HasSyncScope(LoweredOp):
    syncscope = optional_attr("syncscope", STRING)

    def needs_ptx_scope(self, target: Target) -> bool:
        """Whether its PTX instruction must name a scope. The narrowest that PTX has is the block."""
        return False

    def synchronisation(self, ir: Emitter, *orderings: AtomicOrdering) -> str:
        """` syncscope("agent") acquire`. A scope that the chip lacks would abort LLVM, so it is reported."""
        if self.syncscope and ir.target:
            for problem in _check_scope(self.syncscope, ir.target, self.needs_ptx_scope(ir.target)):
                ir.report(problem)
        scope = f" syncscope({quote(self.syncscope)})" if self.syncscope else ""
        return f"{scope} {' '.join(map(str, orderings))}"
