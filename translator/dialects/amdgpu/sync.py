"""Barriers, and waits for the counters of outstanding memory accesses."""

from __future__ import annotations

from translator.convert.op import ConvertedOp
from translator.convert.rewriter import Rewriter
from translator.dialects.amdgpu.common import chip_of
from translator.dialects.higher import amdgpu
from translator.dialects.rocdl.chips import GFX9, GFX10, GFX12, GFX90A, GFX1250, RDNA3
from translator.dialects.rocdl.sync import InstructionKinds
from translator.ir.attributes import Parameters
from translator.ir.operation import Op
from translator.ir.types import I32
from translator.opdef import fields
from translator.opdef.keywords import EnumKind
from translator.opdef.kinds import Int
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader
from translator.targets import Needs

_ONLY_LDS = (("llvm.mmra", Parameters("llvm.mmra_tag", ("amdgpu-synchronize-as", "local"))),)
_COUNTERS = ("load", "store", "ds", "exp", "tensor")
_MOST_ACCESSES, _MOST_EXPORTS = 63, 7
_KINDS = EnumKind(
    InstructionKinds,
    "amdgpu.sched_barrier_opt",
    ["rocdl.sched_group_mask"],
    spell={"NON_MEM_NON_SIDEEFFECT": "non_mem_non_sideffect"},
    synonyms={"non_mem_non_sideeffect": "non_mem_non_sideffect"},
    separator="|",
)


def _assembly(rewriter: Rewriter, text: str) -> None:
    rewriter.op("llvm.inline_asm", text=text, constraints="", has_side_effects=True)


@amdgpu.op("lds_barrier")
class LdsBarrier(ConvertedOp):
    """Wait for all threads of the workgroup, and for their writes to LDS. Global accesses stay in flight."""

    syntax = "{attrs}"

    def convert(self, rewriter: Rewriter) -> None:
        chip = chip_of(rewriter)
        rewriter.op("llvm.fence", annotations=_ONLY_LDS, syncscope="workgroup", ordering="release")
        if GFX12.met_by(chip):
            rewriter.op("rocdl.s.barrier.signal", id=-1)
            rewriter.op("rocdl.s.barrier.wait", id=-1)
        elif (GFX90A | GFX10).met_by(chip):
            rewriter.op("rocdl.s.barrier")
        else:  # for these chips LLVM waits for every access before a barrier that it can see
            _assembly(rewriter, ";;;WARNING: BREAKS DEBUG WATCHES\ns_barrier")
        rewriter.op("llvm.fence", annotations=_ONLY_LDS, syncscope="workgroup", ordering="acquire")


@amdgpu.op("sched_barrier")
class SchedulingBarrier(ConvertedOp):
    """Let the scheduler move only these kinds of instruction across this point."""

    syntax = "allow = {opts} {attrs}"
    opts = fields.attr("opts", _KINDS)

    def convert(self, rewriter: Rewriter) -> None:
        rewriter.op("rocdl.sched.barrier", mask=int(self.opts))


class _Counts(Element):
    """`load(1) ds(0)`, in any order."""

    placed = _COUNTERS

    def read(self, reader: OpReader) -> bool:
        reader.attributes()
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return " ".join(f"{name}({op.properties[name]})" for name in _COUNTERS if name in op.properties)


@amdgpu.op("memory_counter_wait", needs=GFX9)
class CounterWait(ConvertedOp):
    """Wait until at most so many accesses of each kind are outstanding."""

    syntax = "{counts} {attrs}"
    counts = _Counts()
    load, store, ds, exp, tensor = (fields.optional_attr("", Int(I32, range(1 << 31))) for _ in _COUNTERS)

    def requirement(self) -> Needs:
        return self.definition.needs if self.tensor is None else GFX1250.due_to("the tensor counter")

    def convert(self, rewriter: Rewriter) -> None:
        chip = chip_of(rewriter)
        if GFX12.met_by(chip):
            for name in ("ds", "load", "store", "exp", "tensor"):
                if name in self.properties:
                    rewriter.op(f"rocdl.s.wait.{name}cnt", count=self._at_most(name))
            return
        exports = self._at_most("exp", _MOST_EXPORTS)
        if not GFX10.met_by(chip):  # one counter holds both loads and stores
            stated = [each for each in (self.load, self.store) if each is not None]
            memory, shared = (
                min(sum(stated), _MOST_ACCESSES) if stated else _MOST_ACCESSES,
                self._at_most("ds", 15),
            )
        else:
            memory, shared = self._at_most("load"), self._at_most("ds")
            if self.store is not None:  # LLVM has no intrinsic for the counter that stores have here
                _assembly(rewriter, f"s_waitcnt_vscnt null, {self._at_most('store')}")
        if RDNA3.met_by(chip):
            counts = memory << 10 | shared << 4 | exports
        else:
            counts = memory >> 4 << 14 | shared << 8 | exports << 4 | memory & 15
        rewriter.op("rocdl.s.waitcnt", counts=counts)

    def _at_most(self, name: str, most: int = _MOST_ACCESSES) -> int:
        count: int = self.properties.get(name, most)
        return min(count, most)
