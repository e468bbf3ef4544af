"""Lowers a shape once, with placeholders for its operands, so that each op of that shape only fills in a plan.

A lowering that asks for anything that may differ between two such ops gets no plan, and is run for each of them.
"""

from __future__ import annotations

from typing import NoReturn

from translator.fastpath.marks import INDEX
from translator.ir.locations import Location
from translator.ir.operation import LiteralOperand, Op, Shape, Value
from translator.ir.values import Plan
from translator.lowering.body import Body, Temporary
from translator.lowering.constants import Constant
from translator.lowering.emitter import Emitter
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp, run_hooks
from translator.support.problems import Problem

# This stands on both sides of the position of a plan's argument. Users' text is escaped, so it never holds it.
_SLOT = "\6"
_SUFFIX = f"{_SLOT}0{_SLOT}"


class _NotReplayableError(BaseException):
    """The lowering depends on more than the op's shape. No `except Exception` in an op can swallow this."""


def _refuse(*arguments: object) -> NoReturn:
    raise _NotReplayableError


class _AnyOperand(Value):
    """An operand, of which only the type is known."""

    __slots__ = ("index",)
    origin = property(_refuse)

    def __init__(self, operand: Value, index: int) -> None:
        self.type, self.name, self.index = operand.type, f"{_SLOT}{index + 1}{_SLOT}", index


class _AnyLocation(Location):
    resolved = spell = _refuse


class _AnyIndex:
    """An index that can only be spelt. It is no `int`, so nothing computed from it can get into a family's plan."""

    __eq__ = __index__ = __bool__ = _refuse

    def __str__(self) -> str:
        return INDEX


class _Recorder(Emitter):
    body = location = property(_refuse)

    def __init__(self, body: Body, op: Op) -> None:
        super().__init__(body, op)
        self.temporaries = 0
        self.inputs = len(op.operands) + len(op.successors)
        self.used_module = False
        self.folds_if: dict[tuple[int, ...], None] = {}

    @property
    def module(self) -> ModuleBuilder:
        self.used_module = True
        return self._body.module

    def report(self, problem: Problem) -> None:
        _refuse()

    def constants(self, *values: Value) -> list[Constant] | None:
        if any(isinstance(value, Temporary) for value in values):
            return None
        if indices := tuple([value.index for value in values if isinstance(value, _AnyOperand)]):
            self.folds_if[indices] = None
            return None
        return super().constants(*values)

    def ref(self, value: Value) -> str:
        return value.name if isinstance(value, _AnyOperand) else super().ref(value)

    def successor_labels(self) -> list[str]:
        return [f"label {_SLOT}{index + 1}{_SLOT}" for index in range(len(self._op.operands), self.inputs)]

    def _new_name(self) -> str:
        self.temporaries += 1
        return f"{_SLOT}{self.inputs + self.temporaries}{_SLOT}"


def is_first_use(shape: Shape) -> bool:
    """Whether this is the shape's first op. Most shapes have no second op, so recording a plan would not pay.

    A shape with an index is recorded at once, since its whole family can use the plan.
    """
    was_lowered, shape.is_lowered = shape.is_lowered, True
    return not (was_lowered or shape.index)


def note_constant(shape: Shape, constant: Constant) -> None:
    """Give a shape with no operands the plan of always being this short constant."""
    shape.plan = Plan((), 0, constant, constant.text, ())


def record(op: LoweredOp, body: Body) -> Plan | None:
    """The plan for all ops of this one's shape or family, or None if each must be lowered by itself."""
    if op.regions or op.results[1:] or not op.definition.dialect.is_replayable:
        return None
    recorder = _Recorder(body, op)
    try:
        results = run_hooks(_model_of(op), recorder)
    except (_NotReplayableError, Problem):
        return None
    result: Constant | int | None = None
    for value in results:
        if op.results and value.type is not op.results[0].type:
            return None
        if isinstance(value, _AnyOperand):
            result = value.index + 1
            recorder.folds_if[(value.index,)] = None  # a constant that passes through is still one
        elif isinstance(value, Temporary):
            result = int(value.name.strip(_SLOT)) if value.name else None  # void has no name
        else:
            result = body.constant(value)
    text = "".join([f"{line}{_SUFFIX * is_instruction}\n" for line, is_instruction in recorder.lines])
    text = text.replace(INDEX, f"{INDEX}{_SLOT}{recorder.inputs + recorder.temporaries + 1}{_SLOT}")
    plan = Plan(
        tuple([int(piece) if at % 2 else piece for at, piece in enumerate(text.split(_SLOT)) if piece]),
        recorder.temporaries,
        result,
        result.text if isinstance(result, Constant) and result.is_short else None,
        tuple(recorder.folds_if),
    )
    is_aggregate = isinstance(result, Constant) and isinstance(result.value, tuple)  # a splat may be vast
    if not (recorder.used_module or is_aggregate):
        (op.shared.family or op.shared).plan = plan
    return plan


def _model_of(op: LoweredOp) -> LoweredOp:
    """An op of the same shape, with placeholders for its operands and location."""
    model = type(op)()
    model.successors = op.successors
    model.shared, model.results, model.loc = op.shared, op.results, _AnyLocation()
    if op.shared.index:
        model.shared = op.shared.with_properties({**op.properties, op.indexed_by: (_AnyIndex(),)})
    model.operands = tuple(
        [
            each if isinstance(each, LiteralOperand) else _AnyOperand(each, at)
            for at, each in enumerate(op.operands)
        ]
    )
    return model
