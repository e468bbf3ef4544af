"""What the matrix ops share: layouts, shapes, element types, and the registers that hold a thread's part."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from translator.dialects.nvvm import nvvm
from translator.ir.fields import attr
from translator.ir.keywords import Keyword
from translator.ir.kinds import INT32
from translator.ir.operation import Value
from translator.ir.problems import Problem, brief
from translator.ir.records import Record
from translator.ir.types import F16, F32, F64, I32, StructType, Type, VectorType

WARP_SIZE = 32
F16X2 = VectorType(2, F16)


class Layout(Keyword, mnemonic="nvvm.mma_layout"):
    ROW, COL = range(2)


class IntegerOverflow(Keyword, mnemonic="nvvm.mma_int_overflow"):
    WRAPPED, SATFINITE = range(2)


class MmaType(Keyword, mnemonic="nvvm.mma_type"):
    F16, F32, TF32, U8, S8, S32, B1, U4, S4, BF16, F64, E4M3, E5M2, E3M2, E2M3, E2M1 = range(16)

    @property
    def register(self) -> Type:
        """The type of a register that holds such elements."""
        return _REGISTERS.get(self, I32)


_REGISTERS = {MmaType.F16: F16X2, MmaType.F32: F32, MmaType.F64: F64}


@nvvm.record
class MmaShape(Record, mnemonic="nvvm.shape"):
    """A is m by k, and B is k by n."""

    m, n, k = attr("m", INT32), attr("n", INT32), attr("k", INT32)

    @property
    def geometry(self) -> str:
        """As PTX spells it."""
        return f"m{self.m}n{self.n}k{self.k}"


class Fragment(NamedTuple):
    """The registers in which one thread holds its part of a matrix."""

    registers: int
    type: Type

    @classmethod
    def holding(cls, elements: int, bits: int, type: Type) -> Fragment:
        """For that many elements of that width, spread evenly over a warp."""
        return cls(elements * bits // (WARP_SIZE * type.bits), type)

    @property
    def types(self) -> list[Type]:
        return [self.type] * self.registers

    @property
    def packed(self) -> Type:
        """The type of an op's result that holds it."""
        return StructType(self.types) if self.registers > 1 else self.type

    def __str__(self) -> str:
        return f"{self.registers} x {self.type}"


def spell_registers(types: Sequence[Type]) -> str:
    """As in `4 x i32, 2 x f32`."""
    return brief(", ".join(f"{len(list(run))} x {type}" for type, run in groupby(types))) or "nothing"


def check_operands(what: str, found: Sequence[Type], *fragments: Fragment) -> Iterator[Problem]:
    if list(found) != [type for fragment in fragments for type in fragment.types]:
        message = f"{what} must be {', '.join(map(str, fragments))}, not {spell_registers(found)}"
        yield Problem(message, code="type-mismatch")


def check_result(value: Value, fragment: Fragment, *, always_struct: bool = False) -> Iterator[Problem]:
    expected = StructType(fragment.types) if always_struct else fragment.packed
    if value.type is not expected:
        words = f"a struct of {fragment}" if isinstance(expected, StructType) else expected
        message = f"the result must be {words}, not {brief(value.type)}"
        yield Problem(message, code="type-mismatch", hint=f"use {expected}")
