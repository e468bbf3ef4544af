"""Lowers a shape once, with stand-ins for its operands, so that each op of that shape only fills in a format."""

from __future__ import annotations

import copy
from collections.abc import Container, Sequence

from translator.ir.locations import Location
from translator.ir.operation import LiteralOperand, Op, Shape, Value
from translator.lowering.body import Body, Temporary
from translator.lowering.constants import Constant
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp, run_hooks
from translator.support.problems import Problem

# Users' text is escaped before it reaches the IR, so these characters never occur there otherwise.
_OPEN, _CLOSE, _INDEX = "\1", "\2", "\3"
# One instruction with a result and one to three operands, as a plain tuple, which is quick to unpack: two operands
# that must both be constants for it to fold, the number of operands in its text, their indices, and the words around.
Line = tuple[int, int, int, int, int, int, str, str, str, str]


class Plan:
    """`format` takes the location's suffix, the operands' texts, and then a name for each temporary.

    `result` is a constant, or an index into those arguments. The plan does not hold for an op in which
    all operands of one of the `watched` groups are constants, since the lowering asked about those.
    For an op that is `indexed_by` a property, `text` has a hole for the `index`.
    """

    __slots__ = ("_format", "_index", "_operands", "_text", "line", "result", "temporaries", "watched")

    def __init__(
        self,
        text: str,
        operands: int,
        temporaries: int,
        result: Constant | int | None,
        watched: Sequence[Sequence[int]],
        index: str = "",
    ) -> None:
        self._text, self._operands, self._index, self._format = text, operands, index, ""
        self.temporaries, self.result, self.watched = temporaries, result, tuple(watched)
        is_simple = temporaries == 1 and result == operands + 1 and "\n" not in text
        self.line = _line(text.replace(_INDEX, index), watched) if is_simple else None

    @property
    def format(self) -> str:
        if not self._format:
            text = self._text.replace("{", "{{").replace("}", "}}").replace(_INDEX, self._index)
            self._format = text.replace(_OPEN, "{").replace(_CLOSE, "}")
        return self._format

    def with_index(self, index: str) -> Plan:
        return Plan(self._text, self._operands, self.temporaries, self.result, self.watched, index)

    def folds(self, operands: Sequence[Value], constants: Container[Value]) -> bool:
        """Whether the plan does not hold for these operands."""
        for group in self.watched:
            for index in group:
                if operands[index] not in constants:
                    break
            else:
                return True
        return False


def _line(text: str, watched: Sequence[Sequence[int]]) -> Line | None:
    pieces = text.replace(_CLOSE, _OPEN).split(_OPEN)[2:-2]  # between the result's name and the suffix
    guards = sorted(set(watched[0]).intersection(*watched[1:])) if watched else [0]
    arity = len(pieces) // 2
    if not (guards and 1 <= arity <= 3):
        return None
    a, i, b, j, c, k, d = pieces + ["0", ""] * (3 - arity)
    return guards[0], guards[:2][-1], arity, int(i) - 1, int(j) - 1, int(k) - 1, a, b, c, d


class _ParticularError(Exception):
    """The lowering depends on more than the op's shape."""


class _StandIn(Value):
    __slots__ = ("index",)

    def __init__(self, operand: Value, index: int) -> None:
        super().__init__(operand.type, f"{_OPEN}{index + 1}{_CLOSE}")
        self.index = index


class _AnyIndex(int):
    def __str__(self) -> str:
        return _INDEX


class _Recorder(Emitter):
    def __init__(self, body: Body, op: Op) -> None:
        super().__init__(body, op)
        self.temporaries = 0
        self.used_module = False
        self.watched: dict[tuple[int, ...], None] = {}

    @property
    def module(self) -> ModuleBuilder:
        self.used_module = True
        return self._body.module

    @property
    def body(self) -> Body:
        raise _ParticularError

    @property
    def location(self) -> Location:
        raise _ParticularError

    def report(self, problem: Problem) -> None:
        raise _ParticularError

    def constants(self, *values: Value) -> list[Constant] | None:
        if any(isinstance(value, Temporary) for value in values):
            return None
        if indices := tuple([value.index for value in values if isinstance(value, _StandIn)]):
            self.watched[indices] = None
            return None
        return super().constants(*values)

    def ref(self, value: Value) -> str:
        return value.name if isinstance(value, _StandIn) else super().ref(value)

    def _new_name(self) -> str:
        self.temporaries += 1
        return f"{_OPEN}{len(self._op.operands) + self.temporaries}{_CLOSE}"


def _index_of(shape: Shape) -> int | None:
    indices = shape.properties.get(shape.definition.node.indexed_by, ())
    return int(indices[0]) if len(indices) == 1 else None


def known_plan(shape: Shape) -> Plan | None:
    """The shape's plan, if there is no need to record it."""
    if shape.plan is None and shape.family and shape.family.plan:
        shape.plan = shape.family.plan.with_index(str(_index_of(shape)))
    plan: Plan | None = shape.plan
    return plan


def record(op: Op, body: Body) -> Plan | None:
    """The plan for all ops of this one's shape, or None if each must be lowered by itself."""
    if op.successors or op.regions or op.results[1:]:
        return None
    model: LoweredOp = op.definition.node()
    model.shared, model.results = op.shared, op.results
    if (own_index := _index_of(op.shared)) is not None:
        model.shared = copy.copy(op.shared)
        model.shared.properties = {**op.properties, model.indexed_by: (_AnyIndex(own_index),)}
    model.operands = tuple(
        [
            each if isinstance(each, LiteralOperand) else _StandIn(each, index)
            for index, each in enumerate(op.operands)
        ]
    )
    recorder = _Recorder(body, op)
    try:
        results = run_hooks(model, recorder)
    except (_ParticularError, Problem):
        return None
    text = "\n".join(
        [f"{line}{_OPEN}0{_CLOSE}" if is_instruction else line for line, is_instruction in recorder.lines]
    )
    result: Constant | int | None = None
    for value in results:
        if isinstance(value, _StandIn):
            result = value.index + 1
            recorder.watched[(value.index,)] = None  # a constant that passes through is still one
        elif isinstance(value, Temporary):
            result = int(value.name.strip(_OPEN + _CLOSE)) if value.name else None  # void has no name
        else:
            result = body.constant(value)
    plan = Plan(text, len(op.operands), recorder.temporaries, result, list(recorder.watched), str(own_index))
    if not recorder.used_module and not (
        isinstance(result, Constant) and isinstance(result.value, tuple)
    ):  # a splat may be vast
        op.shared.plan = plan
    return plan
