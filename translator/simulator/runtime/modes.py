"""The one bit of AMD's MODE register that is modelled: FP16_OVFL, which clamps results that overflow."""

from __future__ import annotations

from translator.simulator.native.jit import native
from translator.simulator.native.primitives import read_word
from translator.simulator.runtime.numbers import Rounding
from translator.simulator.runtime.state import Machine


@native
def set_overflow_mode(m: Machine, detail: int) -> None:
    m.overflow_modes[m.warp] = Rounding.CLAMPS if read_word(m.mailbox) & 1 else 0


@native
def overflow_mode(m: Machine) -> int:
    return m.overflow_modes[m.warp]
