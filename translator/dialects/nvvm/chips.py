"""Sets of chips that ops of several families need."""

from __future__ import annotations

from translator.lowering.emitter import Emitter
from translator.targets import Needs, Target, ptx, sm, sm_family

AMPERE = sm(80) & ptx(70)
CLUSTERS = sm(90) & ptx(78)  # Hopper's first instructions
HOPPER = sm(90) & ptx(80)  # Hopper's instructions that came with the tensor memory accelerator
BLACKWELL = sm(100) & ptx(86)
BLACKWELL_FAMILIES = sm_family(100, 110, 120) & ptx(86)
DATACENTRE_BLACKWELL = sm_family(100, 110) & ptx(86)
SM_107 = sm_family(107) & ptx(94)


def target_may_lack(ir: Emitter, needs: Needs) -> bool:
    """Whether the named chip fails `needs`, at the PTX version asked for or else at its oldest one."""
    target = ir.target
    return target is not None and not needs.met_by(Target(target.chip, target.ptx or target.chip.lowest_ptx))
