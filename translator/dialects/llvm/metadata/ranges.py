"""Ranges of integers, for parameters, results and loads."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.ir.types import IntType
from translator.opdef.fields import attr
from translator.opdef.kinds import INT, TYPE
from translator.opdef.records import Record
from translator.support.problems import Problem


@llvm.record
class ConstantRange(Record, mnemonic="llvm.constant_range"):
    """The integers from `lower` up to but not including `upper`, wrapping round if need be."""

    positional = 3
    type, lower, upper = attr("type", TYPE), attr("lower", INT), attr("upper", INT)

    @property
    def bounds(self) -> tuple[int, int]:
        """`lower` and `upper` as signed numbers of the type."""
        half = 1 << self.type.bits - 1
        return (self.lower + half) % (2 * half) - half, (self.upper + half) % (2 * half) - half

    @property
    def text(self) -> str:
        """LLVM's attribute. The full range says nothing, so it has none."""
        lower, upper = self.bounds
        return "" if lower == upper == -1 else f"range({self.type.llvm} {lower}, {upper})"

    def verify(self) -> Iterator[Problem]:
        if not isinstance(self.type, IntType) or not self.type.llvm:
            yield Problem(f"a range needs a signless integer type, not {self.type}", code="invalid-attribute")
        elif self.bounds[0] == self.bounds[1] and self.bounds[0] not in (0, -1):
            yield Problem(
                f"the range starts and ends at {self.lower}",
                code="out-of-range",
                hint=f"the upper bound is not included: write {self.lower + 1} for that one value",
            )
