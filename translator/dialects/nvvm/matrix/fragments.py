"""What the matrix ops share: layouts, shapes, element types, and the registers that hold a thread's part."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, Self, TypeVar

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.types import F16X2, WARP_SIZE
from translator.ir.attributes import Attribute
from translator.ir.operation import Value
from translator.ir.types import F32, F64, I32, StructType, Type
from translator.opdef.fields import attr
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import INT32
from translator.opdef.records import Record, RecordKind
from translator.support.problems import Problem, brief

Shape = TypeVar("Shape", bound=Record)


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


class ShapeKind(RecordKind[Shape]):
    """From Python, a shape may be its sizes, `(16, 8, 16)`, or PTX's spelling of them, `"m16n8k16"`."""

    given_as = "Sequence[int] | str"

    def __init__(self, record: type[Shape], sides: str) -> None:
        super().__init__(record)
        self._sides = sides
        self.description = f"#{record.mnemonic}<{', '.join(f'{side} = ...' for side in sides)}>"

    def read(self, raw: Attribute) -> Shape:
        if isinstance(raw, str) and (found := re.fullmatch(r"(\d{1,9})".join([*self._sides, ""]), raw)):
            raw = tuple(map(int, found.groups()))
        if isinstance(raw, tuple | list) and [type(size) for size in raw] == [int] * len(self._sides):
            return self.record(**dict(zip(self._sides, raw, strict=True)))
        return super().read(raw)


MMA_SHAPE = ShapeKind(MmaShape, "mnk")


class Fragment(NamedTuple):
    """The registers in which one thread holds its part of a matrix."""

    registers: int
    type: Type

    @classmethod
    def holding(cls, elements: int, bits: int, type: Type) -> Self:
        """A lane's fragment of a matrix whose elements are spread evenly over a warp."""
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
    expected = [type for fragment in fragments for type in fragment.types]
    if list(found) != expected:
        message = f"{what} must be {', '.join(map(str, fragments))}, not {spell_registers(found)}"
        is_as_wide = [type.bits for type in found] == [type.bits for type in expected]
        hint = "convert each register with llvm.bitcast" if is_as_wide else None
        yield Problem(message, code="type-mismatch", hint=hint)


def check_result(value: Value, fragment: Fragment, *, always_struct: bool = False) -> Iterator[Problem]:
    expected = StructType(fragment.types) if always_struct else fragment.packed
    if value.type is not expected:
        words = f"a struct of {fragment}" if isinstance(expected, StructType) else expected
        message = f"the result must be {words}, not {brief(value.type)}"
        yield Problem(message, code="type-mismatch", hint=f"use {expected}")
