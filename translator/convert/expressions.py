"""Arithmetic on new values, written with Python's operators."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from typing import Any

from translator.convert.rewriter import Rewriter
from translator.ir.operation import Value
from translator.ir.types import I1, I32, I64, FloatType, IntType, Type, VectorType
from translator.support import limits
from translator.support.problems import Problem


class Expr:
    """A scalar or a vector. Each operator appends one llvm op; a Python number becomes a constant of this type.

    `>>` is the logical shift.
    """

    __slots__ = ("rewriter", "type", "value")

    def __init__(self, rewriter: Rewriter, value: Value) -> None:
        self.rewriter, self.value = rewriter, rewriter.value(value)
        self.type = self.value.type

    def like(self, other: Term) -> Expr:
        """The expression itself, or the number as a constant of this one's type."""
        if isinstance(other, Expr):
            return other
        return Expr(self.rewriter, self.rewriter.constant(other, self.type))

    def apply(self, mnemonic: str, *others: Term, result: Type | None = None, **fields: Any) -> Expr:
        """The op `llvm.mnemonic` on this and the others. The result has this type unless one is given."""
        operands = [self.value, *[self.like(other).value for other in others]]
        made = self.rewriter.op(f"llvm.{mnemonic}", *operands, result=result or self.type, **fields)
        return Expr(self.rewriter, made)

    @property
    def is_float(self) -> bool:
        return isinstance(self.type.scalar, FloatType)

    def __add__(self, other: Term) -> Expr:
        return self.apply("fadd" if self.is_float else "add", other)

    def __sub__(self, other: Term) -> Expr:
        return self.apply("fsub" if self.is_float else "sub", other)

    def __rsub__(self, other: float) -> Expr:
        return self.like(other) - self

    def __mul__(self, other: Term) -> Expr:
        return self.apply("fmul" if self.is_float else "mul", other)

    def __and__(self, other: Term) -> Expr:
        return self.apply("and", other)

    def __or__(self, other: Term) -> Expr:
        return self.apply("or", other)

    def __xor__(self, other: Term) -> Expr:
        return self.apply("xor", other)

    def __lshift__(self, other: Term) -> Expr:
        return self.apply("shl", other)

    def __rshift__(self, other: Term) -> Expr:
        return self.apply("lshr", other)

    def compare(self, predicate: str | int, other: Term, **fields: Any) -> Expr:
        mnemonic, result = "fcmp" if self.is_float else "icmp", self.type.with_scalar(I1)
        return self.apply(mnemonic, other, result=result, predicate=predicate, **fields)

    def select(self, if_true: Term, if_false: Term) -> Expr:
        """One of the two, of which at least one is an expression, by this condition."""
        model = if_true if isinstance(if_true, Expr) else if_false
        assert isinstance(model, Expr)
        return self.apply("select", model.like(if_true), model.like(if_false), result=model.type)

    def cast(self, mnemonic: str, scalar: Type, **fields: Any) -> Expr:
        """Each lane cast to `scalar`, unless it has that type already."""
        if self.type.scalar is scalar:
            return self
        return self.apply(mnemonic, result=self.type.with_scalar(scalar), **fields)

    def bitcast(self, type: Type) -> Expr:
        if type is self.type:
            return self
        if isinstance(type, VectorType) and isinstance(self.type, VectorType):
            narrow, wide = sorted([type.element.bits, self.type.element.bits])
            if narrow and wide % narrow:
                # LLVM does not see that packing such lanes undoes the shifts that unpacked them.
                if source := (sources := self.rewriter.reinterpreted()).get(self.value):
                    return Expr(self.rewriter, source).bitcast(type)
                sources[(repacked := self._repacked(type)).value] = self.value
                return repacked
        return self.apply("bitcast", result=type)

    def _repacked(self, type: VectorType) -> Expr:
        """A bitcast in which lanes straddle others, as six bits do in words.

        It is done with shifts, because LLVM 22's optimiser folds such a bitcast to a vector of the wrong length.
        """
        before, after = self.type.scalar.bits, type.element.bits
        old_lanes, common = self.cast("bitcast", IntType(before)).lanes(), IntType(max(before, after))
        new_lanes = []
        for start in range(0, after * lane_count(type), after):
            pieces = []
            for place in range(start // before, (start + after - 1) // before + 1):
                lane, shift = old_lanes[place].resize(common), place * before - start
                pieces.append(lane << shift if shift > 0 else lane >> -shift if shift else lane)
            new_lanes.append(reduce(or_, pieces).resize(IntType(after)))
        return vector_of(new_lanes).cast("bitcast", type.element)

    def resize(self, scalar: Type, *, signed: bool = False) -> Expr:
        """Each integer lane extended or truncated to `scalar`."""
        is_wider = scalar.bits > self.type.scalar.bits
        return self.cast(("sext" if signed else "zext") if is_wider else "trunc", scalar)

    def lane(self, position: int | Expr) -> Expr:
        if isinstance(position, int):
            position = constant(self.rewriter, position, I64)
        return self.apply("extractelement", position, result=self.type.scalar)

    def with_lane(self, position: int | Expr, value: Expr) -> Expr:
        if isinstance(position, int):
            position = constant(self.rewriter, position, I64)
        return self.apply("insertelement", value, position)

    def shuffle(self, mask: Sequence[int], second: Expr | None = None) -> Expr:
        """These lanes of this vector and then the second. -1 picks poison."""
        assert isinstance(self.type, VectorType)
        result = VectorType(len(mask), self.type.element, self.type.scalable)
        return self.apply("shufflevector", second or self, result=result, mask=tuple(mask))

    def lanes(self) -> list[Expr]:
        """The lanes of a vector, or the scalar alone."""
        if not isinstance(self.type, VectorType):
            return [self]
        return [self.lane(position) for position in range(lane_count(self.type))]

    def field(self, *position: int) -> Expr:
        """A part of a struct or an array."""
        return Expr(self.rewriter, self.rewriter.op("llvm.extractvalue", self.value, position=position))

    def with_field(self, position: Sequence[int], value: Expr) -> Expr:
        return self.apply("insertvalue", value, position=tuple(position))


Term = Expr | float


def constant(rewriter: Rewriter, number: float | Sequence[int], type: Type) -> Expr:
    return Expr(rewriter, rewriter.constant(number, type))


def poison(rewriter: Rewriter, type: Type) -> Expr:
    return Expr(rewriter, rewriter.poison(type))


def lane_count(type: Type) -> int:
    """How many lanes there are to build code or a constant for, one by one."""
    if not isinstance(type, VectorType):
        return 1
    if type.scalable:
        raise Problem(f"it is converted lane by lane, so {type} must have a fixed length", code="unsupported")
    if type.length > limits.LANES:
        raise limits.exceeded("the length of this vector", limits.LANES)
    return type.length


def vector_of(lanes: Sequence[Expr]) -> Expr:
    vector = poison(lanes[0].rewriter, VectorType(len(lanes), lanes[0].type))
    for position, lane in enumerate(lanes):
        vector = vector.with_lane(position, lane)
    return vector


def splat(scalar: Expr, type: Type) -> Expr:
    """The scalar in every lane of the type, if that is a vector."""
    if not isinstance(type, VectorType):
        return scalar
    mask = [0] * lane_count(VectorType(type.length, I1))
    return poison(scalar.rewriter, type).with_lane(0, scalar).shuffle(mask)


def to_words(value: Expr) -> list[Expr]:
    """The value as the pieces of 32 bits that move between lanes."""
    bits, count = value.type.bits, -(-value.type.bits // 32)
    if isinstance(value.type, VectorType) and count > 1 and not bits % 32:
        return value.bitcast(VectorType(count, I32)).lanes()
    whole = value.bitcast(IntType(bits)).resize(IntType(32 * count))
    return [(whole >> 32 * place if place else whole).resize(I32) for place in range(count)]


def from_words(words: Sequence[Expr], type: Type) -> Expr:
    if isinstance(type, VectorType) and len(words) > 1 and not type.bits % 32:
        return vector_of(words).bitcast(type)
    whole = words[0].resize(wide := IntType(32 * len(words)))
    for place, word in enumerate(words[1:], 1):
        whole = word.resize(wide) << 32 * place | whole
    return whole.resize(IntType(type.bits)).bitcast(type)


def lane_by_lane(function: Callable[..., Expr], *operands: Expr) -> Expr:
    """A function of scalars, applied to scalars or to each lane of vectors."""
    type = operands[0].type
    if not isinstance(type, VectorType):
        return function(*operands)
    positions = range(lane_count(type))
    return vector_of([function(*[operand.lane(position) for operand in operands]) for position in positions])
