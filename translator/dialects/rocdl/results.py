"""Results whose type MLIR 22 leaves to the text, and never checks. Frontends declare another of the same size."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.rocdl.base import RocdlOp
from translator.ir.operation import Op, Value
from translator.ir.types import Type
from translator.ir.typesets import VALUE_TYPE
from translator.lowering.constants import Reinterpreted
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.opdef.draft import Draft
from translator.opdef.fields import Result
from translator.support.problems import Level, Problem


class _Readers(dict[Op, dict[Value, set[str]]]):
    """For each function, the names of the ops that read each of its values."""

    def __init__(self, module: ModuleBuilder) -> None:
        super().__init__()

    def __missing__(self, function: Op) -> dict[Value, set[str]]:
        readers = self[function] = {}
        for op in function.walk():
            for value in op.operands:
                readers.setdefault(value, set()).add(op.name)
        return readers


def readers(ir: Emitter, value: Value) -> set[str]:
    return ir.module.state(_Readers)[ir.body.owner].get(value, set())


def check_stated_type(ir: Emitter, result: Value, actual: Type) -> Iterator[Problem]:
    if result.type.bits != actual.bits or getattr(result.type, "scalable", False):
        level: Level = "error" if readers(ir, result) else "hardware"
        message = f"the result must be {actual}, or another type of its size, not {result.type}"
        yield Problem(message, code="type-mismatch", level=level)


def as_stated(ir: Emitter, value: Value, result: Value) -> Value:
    """The intrinsic's value under the type that the text gives the result."""
    if value.type is result.type or not (names := readers(ir, result)):
        return value
    if names == {"llvm.bitcast"}:  # the reference casts the intrinsic's own value, in one step
        return Reinterpreted(result.type, value)
    return ir.cast("bitcast", value, result.type)


class LooseResult(Result[Value]):
    """A result that the text may declare with another type than the intrinsic's `actual` one."""

    def __init__(self, actual: Type) -> None:
        super().__init__(VALUE_TYPE, "one", None)
        self.actual = actual

    @property
    def description(self) -> str:
        return str(self.actual)


class HasLooseResult(RocdlOp):
    res: LooseResult

    @classmethod
    def infers_result(cls) -> bool:
        return True

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        super().prepare(draft)
        draft.types.setdefault("res", [cls.res.actual])

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        yield from check_stated_type(ir, self.res, type(self).res.actual)

    def lower(self, ir: Emitter) -> Value:
        overloads = [getattr(self, name).type for name in self.overloads]
        returns = type(self).res.actual
        value = ir.intrinsic(self.intrinsic, *self.call_arguments(), returns=returns, overloads=overloads)
        return as_stated(ir, value, self.res)
