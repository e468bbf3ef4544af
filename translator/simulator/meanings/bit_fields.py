"""Work on bits that both vendors have instructions for."""

from __future__ import annotations

from translator.simulator.code.bits import Bits, least


def extract_field(value: Bits, start: Bits, length: Bits, *, signed: bool) -> Bits:
    """A field that runs past the top of the value takes the value's own extension."""
    shifted = value.shift("ashr" if signed else "lshr", start)
    spare = length.like(value.width) - least(length, value.width)
    return length.test("eq", 0).choose(0, (shifted << spare).shift("ashr" if signed else "lshr", spare))


def truth_table(table: int, a: Bits, b: Bits, c: Bits) -> Bits:
    """Bit `4a + 2b + c` of the table is the result for those inputs."""
    result = a.like(0)
    for row in range(8):
        if table >> row & 1:
            result |= (a if row & 4 else ~a) & (b if row & 2 else ~b) & (c if row & 1 else ~c)
    return result
