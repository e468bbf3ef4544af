"""Control over running threads and grids: sleeping, stopping, registers, events and dependent launches."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.chips import (
    CLUSTERS,
)
from translator.ir.operation import Op
from translator.ir.types import I16, I32
from translator.lowering.constants import i16, i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.lowering.table import Table
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, optional_attr
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import INT32, Int
from translator.support.problems import Problem
from translator.syntax.elements import AttrElement, Element, Writer
from translator.syntax.op_reader import OpReader
from translator.targets import ptx, sm, sm_arch, sm_family

_plain = Table(nvvm, "llvm.nvvm.", syntax="{attrs}")
_plain("exit", (), None, "End this thread.")
_plain("breakpoint", (), None, "Stop in the debugger.", intrinsic="llvm.debugtrap")

Table(nvvm, "llvm.nvvm.", args="duration", syntax="{attrs} {duration}", needs=sm(70) & ptx(63))(
    "nanosleep", (I32,), None, "Suspend this thread for up to twice a number of nanoseconds."
)


@nvvm.op("pmevent")
class PerformanceEvent(LoweredOp):
    """Trigger one of the sixteen performance-monitor events, or those of a mask."""

    syntax = "{attrs} (id = {event})? (mask = {mask})?"
    event = optional_attr("eventId", Int(I32, range(16)), clause="id")
    mask = optional_attr("maskedEventId", Int(I16), clause="mask")

    def verify(self) -> Iterator[Problem]:
        if (self.event is None) == (self.mask is None):
            yield Problem("it takes either an id or a mask", hint="write `id = 3` or `mask = 8`")

    def lower(self, ir: Emitter) -> None:
        mask = (self.mask or 0) if self.event is None else 1 << self.event
        ir.intrinsic("llvm.nvvm.pm.event.mask", i16(mask))


class RegisterAction(Keyword, mnemonic="nvvm.action", style="spaced"):
    INCREASE, DECREASE = range(2)


@nvvm.op("setmaxregister", (sm_arch(90) | sm_family(100, 110, 120)) & ptx(80))
class SetMaxRegisters(LoweredOp):
    """Raise or lower the number of registers that each thread of this warpgroup owns, to 24, 32, ... or 256."""

    syntax = "{action} {count} {attrs}"
    action = attr("action", RegisterAction)
    count = attr("regCount", INT32)

    def verify(self) -> Iterator[Problem]:
        if self.count not in range(24, 257, 8):
            message = f"a thread cannot own {self.count} registers"
            yield Problem(message, code="out-of-range", hint="use a multiple of 8 from 24 to 256")

    def lower(self, ir: Emitter) -> None:
        direction = "inc" if self.action is RegisterAction.INCREASE else "dec"
        ir.intrinsic(f"llvm.nvvm.setmaxnreg.{direction}.sync.aligned.u32", i32(self.count))


class GridAction(Keyword, mnemonic="nvvm.grid_dep_action", style="spaced"):
    WAIT, LAUNCH_DEPENDENTS = range(2)


# MLIR 21 has an op for each action.
_NAMED_ACTIONS = {
    "griddepcontrol.wait": GridAction.WAIT,
    "griddepcontrol.launch.dependents": GridAction.LAUNCH_DEPENDENTS,
}


def _named_action(draft: Draft) -> GridAction | None:
    return _NAMED_ACTIONS.get(draft.name.removeprefix("nvvm."))


class _ActionUnlessNamed(Element):
    placed = ("action",)

    def read(self, reader: OpReader) -> bool:
        return _named_action(reader.draft) is not None or AttrElement(GridDependency.action).read(reader)

    def write(self, op: Op, writer: Writer) -> str:
        return AttrElement(GridDependency.action).write(op, writer)


@nvvm.op("griddepcontrol", CLUSTERS, formerly=list(_NAMED_ACTIONS))
class GridDependency(LoweredOp):
    """Wait for the grids that this one depends on, or let those that depend on it start."""

    syntax = "{written_action} {attrs}"
    action = attr("kind", GridAction)
    written_action = _ActionUnlessNamed()

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if (action := _named_action(draft)) is not None:
            draft.attributes[cls.action.key] = action

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic(f"llvm.nvvm.griddepcontrol.{str(self.action).replace('_', '.')}")
