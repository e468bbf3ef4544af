"""Bringing one cache line, or one tensor map, closer before it is needed."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.chips import (
    HOPPER,
    target_may_lack,
)
from translator.dialects.nvvm.ptx_asm import emit_ptx
from translator.dialects.nvvm.types import CONSTANT, GENERIC, GLOBAL, LOCAL
from translator.ir.types import I1, PointerType, Type, TypeSet
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, flag, operand, optional_attr, optional_operand
from translator.opdef.keywords import Keyword
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm

_KERNEL_PARAMETER = PointerType(101)
_SPACE_SUFFIXES: dict[Type, str] = {GENERIC: "", GLOBAL: ".global", LOCAL: ".local", CONSTANT: ".const"}
_EVICTION = (sm(80) & ptx(74)).due_to("an eviction priority")


class CacheLevel(
    Keyword, mnemonic="nvvm.prefetch_cache_level", style="spaced", spell={"L1": "L1", "L2": "L2"}
):
    L1, L2 = range(2)


class EvictionPriority(Keyword, mnemonic="nvvm.cache_eviction_priority", style="spaced"):
    EVICT_NORMAL, EVICT_FIRST, EVICT_LAST, EVICT_UNCHANGED, NO_ALLOCATE = range(5)


@nvvm.op("prefetch", formerly=["prefetch.tensormap"])
class Prefetch(LoweredOp):
    """Bring the line at an address into a cache, or a tensor map into the cache for those."""

    syntax = (
        "(level = {level} {uniform},)? ({tensormap} {in_param_space},)? (evict_priority = {priority},)? "
        "{address} (, predicate = {predicate})? {attrs} : {operands.type}"
    )
    address = operand(GENERIC | GLOBAL | LOCAL | CONSTANT)
    predicate = optional_operand(I1, clause="predicate")
    level = optional_attr("cacheLevel", CacheLevel, clause="level")
    priority = optional_attr("evictPriority", EvictionPriority)
    tensormap, uniform, in_param_space = flag("tensormap"), flag("uniform"), flag("in_param_space")

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if draft.name.endswith(".tensormap"):
            draft.attributes[cls.tensormap.key] = True

    def verify(self) -> Iterator[Problem]:
        if self.tensormap == (self.level is not None):
            hint = "write `level = L1,`, `level = L2,` or `tensormap,` before the address"
            yield Problem("it takes either a cache level or 'tensormap'", hint=hint)
        else:
            yield from self._verify_tensor_map() if self.tensormap else self._verify_line()

    def _verify_tensor_map(self) -> Iterator[Problem]:
        if self.in_param_space:
            yield from self._check_address("in_param_space", GENERIC)
        else:
            yield from self._check_address("a tensor map", GENERIC | CONSTANT)
        if self.priority is not None:
            yield Problem("a tensor map takes no eviction priority", at="evict_priority")

    def _verify_line(self) -> Iterator[Problem]:
        if self.predicate:
            yield Problem("only 'tensormap' takes a predicate", hint="branch around the op instead")
        if self.uniform and self.level is not CacheLevel.L1:
            yield Problem("there is no uniform cache at L2", hint="use L1", at="uniform")
        if self.priority is not None and self.level is not CacheLevel.L2:
            yield Problem("L1 takes no eviction priority", hint="use L2", at="evict_priority")
        if self.priority not in (None, EvictionPriority.EVICT_NORMAL, EvictionPriority.EVICT_LAST):
            hint = "use evict_normal or evict_last"
            yield Problem(f"the priority cannot be {self.priority}", hint=hint, at="evict_priority")
        if self.uniform:
            yield from self._check_address("the uniform cache", GENERIC)
        elif self.priority is not None:
            yield from self._check_address("an eviction priority", GLOBAL)
        else:
            yield from self._check_address("a cache level", GENERIC | GLOBAL | LOCAL)

    def _check_address(self, feature: str, types: TypeSet) -> Iterator[Problem]:
        if self.address.type not in types:
            yield Problem(f"{feature} needs {types}, not {self.address.type}", code="type-mismatch")

    def requirement(self) -> Needs:
        if self.tensormap:
            return HOPPER.due_to("a tensor map")
        return self.definition.needs if self.priority is None else _EVICTION

    def lower(self, ir: Emitter) -> None:
        address, space = self.address, _SPACE_SUFFIXES[self.address.type]
        if self.predicate:
            emit_ptx(ir, f"prefetch{space}.tensormap [$0];", address, predicate=self.predicate)
        elif self.tensormap:
            if self.in_param_space:
                address = ir.cast("addrspacecast", address, _KERNEL_PARAMETER)
            ir.intrinsic("llvm.nvvm.prefetch.tensormap", address, overloads=[address.type])
        else:
            instruction = f"prefetch{'u' * self.uniform}{space}.{self.level}"
            instruction += "" if self.priority is None else f"::{self.priority}"
            if target_may_lack(ir, HOPPER):  # LLVM compiles the intrinsics for no less, though PTX would
                emit_ptx(ir, f"{instruction} [$0];", address)
            else:
                ir.intrinsic(f"llvm.nvvm.{instruction.replace('::', '.').replace('_', '.')}", address)


@nvvm.op("prefetch.valid_addr", sm(90) & ptx(94))
class PrefetchValid(LoweredOp):
    """Bring 32 bytes or more of global memory into L1, from an address that is known to be valid."""

    syntax = "level = {level}, {address} {attrs} : {address.type}"
    address = operand(GENERIC | GLOBAL)
    level = attr("cacheLevel", CacheLevel, clause="level")

    def verify(self) -> Iterator[Problem]:
        if self.level is not CacheLevel.L1:
            yield Problem(f"this prefetch cannot go to {self.level}", hint="use L1", at="level")

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic("llvm.nvvm.prefetch.L1.32B.valid_addr", self.address, since=24)
