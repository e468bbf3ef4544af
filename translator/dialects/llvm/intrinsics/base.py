"""What the `llvm.intr` ops share: forms of syntax, sets of types, and the checks between their types."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from translator.dialects.llvm import llvm
from translator.dialects.llvm.flags import HasFastMath, llvm_flags
from translator.ir.operation import Op, Value
from translator.ir.types import I1, VOID, Type, TypeSet, VectorType
from translator.ir.typesets import FLOAT, INTEGER, POINTER, vector_of
from translator.lowering.emitter import Emitter
from translator.lowering.table import IntrinsicOp, Table
from translator.opdef.draft import Draft
from translator.opdef.fields import Field
from translator.support.problems import Level, Problem, brief

CALL = "({operands}) {attrs} : {signature}"
BARE_CALL = "{operands} {attrs} : {signature}"
MASK, INTEGER_VECTOR, FLOAT_VECTOR, POINTER_VECTOR = map(vector_of, (I1, INTEGER, FLOAT, POINTER))
Fields = Sequence[TypeSet | Field[Any]]


class Intrinsic(IntrinsicOp):
    """`wrong_result` is the level at which a result type other than `returns` is reported.

    Where the intrinsic's name does not list that type, MLIR lets it pass and only a use of it fails.
    """

    wrong_result: ClassVar[Level] = "error"

    @classmethod
    def implied_result(cls, operands: Sequence[Type]) -> Type | None:
        """The result's type, where it follows from those of the operands."""
        return None

    @classmethod
    def infers_result(cls) -> bool:
        return any("implied_result" in vars(each) for each in cls.__mro__ if each is not Intrinsic)

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import imply_result

        super().build(draft, given, symbols)
        pairs = [(given.get(field.name), field.types) for field in draft.definition.operands]
        types = [value.type for value, legal in pairs if isinstance(value, Value) and value.type in legal]
        if len(types) == len(pairs):
            imply_result(draft, given, cls.implied_result(types))

    @property
    def returns(self) -> Type:
        """The type that the intrinsic really gives."""
        return self.implied_result(self.shared.operand_types) or (
            self.results[0].type if self.results else VOID
        )

    def verify(self) -> Iterator[Problem]:
        if self.results and (stated := self.results[0].type) is not self.returns:
            message = f"the result must be {brief(self.returns)}, not {brief(stated)}"
            yield Problem(message, code="type-mismatch", level=self.wrong_result)

    def overloaded_types(self) -> list[Type]:
        return [getattr(self, name).type for name in self.overloads]

    def call(self, ir: Emitter, **options: Any) -> Value:
        arguments, overloads = self.call_arguments(), self.overloaded_types()
        return ir.intrinsic(self.intrinsic, *arguments, returns=self.returns, overloads=overloads, **options)


class FastIntrinsic(Intrinsic, HasFastMath):
    def lower(self, ir: Emitter) -> Value:
        return self.call(ir, flags=llvm_flags(self.fastmath))


class Lanewise(Intrinsic):
    """All its vectors have the same number of lanes."""

    def verify(self) -> Iterator[Problem]:
        yield from super().verify()
        types = (*self.shared.operand_types, *self.shared.result_types)
        vectors = [type for type in types if isinstance(type, VectorType)]
        for vector in vectors[1:]:
            if problem := check_lanes(vectors[0], vector):
                yield problem
                return


class Conversion(Intrinsic):
    """Its result has a lane for each lane of its first operand."""

    def verify(self) -> Iterator[Problem]:
        if problem := check_lanes(self.operands[0].type, self.results[0].type):
            yield problem


def check_lanes(model: Type, other: Type) -> Problem | None:
    if model.with_scalar(I1) is other.with_scalar(I1):
        return None
    return Problem(
        f"{brief(other)} must have as many lanes as {brief(model)}",
        code="type-mismatch",
        hint=f"use {brief(model.with_scalar(other.scalar))}",
    )


def table(
    args: str = "",
    syntax: str | tuple[str, ...] = (),
    overloads: str = "",
    base: type[Intrinsic] = Intrinsic,
) -> Table:
    return Table(llvm, "llvm.", args=args, syntax=syntax, overloads=overloads, base=base)
