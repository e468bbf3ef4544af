"""Small asynchronous copies from global to shared memory, each started by one thread."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    check_count,
    check_pending,
)
from translator.dialects.nvvm.chips import (
    AMPERE,
)
from translator.dialects.nvvm.types import GENERIC, GLOBAL, SHARED
from translator.ir.types import I32
from translator.lowering.constants import i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.lowering.table import Table
from translator.opdef.fields import attr, operand, optional_operand
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import BOOL, INT32, Int
from translator.support.problems import Problem


class CacheModifier(Keyword, mnemonic="nvvm.load_cache_modifier", style="spaced"):
    CA, CG, CS, LU, CV = range(5)


@nvvm.op("cp.async.shared.global", AMPERE)
class AsyncCopy(LoweredOp):
    """Start copying 4, 8 or 16 bytes to shared memory. Bytes past `source_size` are filled with zeros."""

    syntax = "{destination}, {source}, {size}, cache = {cache} (, {source_size})? {attrs} : {operands.type}"
    destination, source, source_size = operand(SHARED), operand(GLOBAL), optional_operand(I32)
    size = attr("size", Int(I32, (4, 8, 16)))
    cache = attr("modifier", CacheModifier)

    def verify(self) -> Iterator[Problem]:
        if self.cache not in (CacheModifier.CA, CacheModifier.CG):
            yield Problem(f"a copy has no cache mode {self.cache}", hint="use ca or cg", at="cache")
        elif self.cache is CacheModifier.CG and self.size != 16:
            yield Problem(f"cg copies 16 bytes, not {self.size}", hint="use ca for smaller copies", at="cg")

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        return check_count(ir, self.source_size, "the size of the source", range(self.size + 1))

    def lower(self, ir: Emitter) -> None:
        name = f"llvm.nvvm.cp.async.{self.cache}.shared.global.{self.size}{'.s' if self.source_size else ''}"
        ir.intrinsic(name, *self.operands)


Table(nvvm, "llvm.nvvm.", syntax="{attrs}", needs=AMPERE)(
    "cp.async.commit.group", (), None, "Close the group of the copies that this thread has started."
)


@nvvm.op("cp.async.wait.group", AMPERE)
class AsyncCopyWait(LoweredOp):
    """Wait until at most this many of the thread's latest groups of copies are pending."""

    syntax = "{pending} {attrs}"
    pending = attr("n", INT32)

    def verify(self) -> Iterator[Problem]:
        return check_pending(self.pending)

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic("llvm.nvvm.cp.async.wait.group", i32(self.pending))


@nvvm.op("cp.async.mbarrier.arrive", AMPERE, formerly=["cp.async.mbarrier.arrive.shared"])
class AsyncCopyArrive(LoweredOp):
    """Arrive at an mbarrier when this thread's copies are done. With `noinc`, it must expect that already."""

    syntax = "{address} {attrs} : {address.type}"
    address = operand(GENERIC | SHARED)
    noinc = attr("noinc", BOOL, default=False)

    def lower(self, ir: Emitter) -> None:
        suffix = ".noinc" * self.noinc + ".shared" * (self.address.type is SHARED)
        ir.intrinsic(f"llvm.nvvm.cp.async.mbarrier.arrive{suffix}", self.address)
