"""What tile compilers emit, and a kernel written by hand seldom has."""

import numpy as np
from running import by_threads

equal = np.testing.assert_array_equal


def test_the_constraint_c_is_a_register_of_16_bits():
    x = np.array([0x1234, 0xFFFE], np.uint16)
    body = '%result = llvm.inline_asm "mov.u16 $0, $1;", "=c,c" %x : (i16) -> i16'
    equal(by_threads("sm_90", body, np.uint16, x=x), x)
