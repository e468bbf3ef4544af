"""Results whose type MLIR 22 leaves to the text. It never checks one, so a wrong type passes if nothing reads it."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.rocdl.base import RocdlOp
from translator.ir.operation import Op, Value
from translator.ir.types import Type
from translator.ir.typesets import VALUE_TYPE
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.opdef.draft import Draft
from translator.opdef.fields import Result
from translator.support.problems import Level, Problem


class _ReadValues(dict[Op, set[Value]]):
    """The values that each function reads."""

    def __init__(self, module: ModuleBuilder) -> None:
        super().__init__()

    def __missing__(self, function: Op) -> set[Value]:
        read = self[function] = {value for op in function.walk() for value in op.operands}
        return read


def is_read(ir: Emitter, value: Value) -> bool:
    return value in ir.module.state(_ReadValues)[ir.body.owner]


class LooseResult(Result[Value]):
    """`actual` is the type that the intrinsic returns."""

    def __init__(self, actual: Type) -> None:
        super().__init__(VALUE_TYPE, "one", None)
        self.actual = actual

    @property
    def description(self) -> str:
        return str(self.actual)


class HasLooseResult(RocdlOp):
    res: LooseResult

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        super().prepare(draft)
        draft.types.setdefault("res", [cls.res.actual])

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        yield from super().verify_constants(ir)
        stated, actual = self.res.type, type(self).res.actual
        if stated is not actual:
            level: Level = "error" if is_read(ir, self.res) else "hardware"
            yield Problem(f"the result must be {actual}, not {stated}", code="type-mismatch", level=level)

    def lower(self, ir: Emitter) -> Value:
        return ir.intrinsic(self.intrinsic, *self.call_arguments(), returns=type(self).res.actual)
