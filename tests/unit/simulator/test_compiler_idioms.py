"""What tile compilers emit, and a kernel written by hand seldom has."""

import gc

import numpy as np
import pytest
from running import by_threads

from translator.simulator.native.jit import MachineCode

equal = np.testing.assert_array_equal


def test_the_constraint_c_is_a_register_of_16_bits():
    x = np.array([0x1234, 0xFFFE], np.uint16)
    body = '%result = llvm.inline_asm "mov.u16 $0, $1;", "=c,c" %x : (i16) -> i16'
    equal(by_threads("sm_90", body, np.uint16, x=x), x)


@pytest.mark.parametrize("clamps", [False, True])
def test_amds_overflow_mode_clamps_finite_results(clamps):
    x = np.array([1e6, -1e6, np.inf, 3], np.float32)
    mode = f'llvm.call_intrinsic "llvm.amdgcn.s.setreg"(%c1473, %c{int(clamps)}) : (i32, i32) -> ()\n'
    half = by_threads("gfx950", mode + "%result = llvm.fptrunc %x : f32 to f16", np.float16, x=x)
    equal(half, [65504, -65504, np.inf, 3] if clamps else [np.inf, -np.inf, np.inf, 3])
    pair = "%result = rocdl.cvt.pk.bf8.f32 %x, %x -> %c0[false] : i32"
    byte = by_threads("gfx1201", mode + pair, np.uint32, x=x) & 255
    equal(byte, [0x7B, 0xFB, 0x7C, 0x42] if clamps else [0x7C, 0xFC, 0x7C, 0x42])


def test_code_that_llvm_refuses_is_freed_from_a_cycle():
    try:
        MachineCode("define i8 @f() { %a = add i8 %a, 1  ret i8 %a }", optimises=False)
    except RuntimeError as error:
        cycle = [error]
        cycle.append(cycle)
    assert "Only PHI nodes" in str(cycle[0])
    del cycle
    gc.collect()
