"""Lowers a shape once, with stand-ins for its operands, so that each op of that shape only fills in a format."""

from __future__ import annotations

import copy
from collections.abc import Callable, Container, Mapping, Sequence
from typing import TYPE_CHECKING

from translator.ir.locations import Location
from translator.ir.operation import LiteralOperand, Op, Shape, Value
from translator.ir.problems import Problem
from translator.lowering.builder import Builder, Temporary
from translator.lowering.constants import Constant

if TYPE_CHECKING:
    from translator.lowering.body import Body
    from translator.lowering.module import ModuleBuilder

# Users' text is escaped before it reaches the IR, so these characters never occur there otherwise.
_OPEN, _CLOSE, _INDEX = "\1", "\2", "\3"
Speller = Callable[[str, Sequence[Value], Mapping[Value, str], str], str]


class Plan:
    """`format` takes the location's suffix, the operands' texts, and then a number for each temporary.

    The commonest plans have `spell` instead, which takes the result's name, the operands, their texts and the suffix.
    `result` is a constant, or an index into those arguments. The plan does not hold for an op in which
    all operands of one of the `watched` groups are constants, since the lowering asked about those.
    For an op that is `indexed_by` a property, `text` has a hole for the `index`.
    """

    __slots__ = (
        "_operands",
        "_text",
        "format",
        "guard",
        "other_guard",
        "result",
        "spell",
        "temporaries",
        "watched",
    )

    def __init__(
        self,
        text: str,
        operands: int,
        temporaries: int,
        result: Constant | int | None,
        watched: Sequence[Sequence[int]],
        index: str = "",
    ) -> None:
        self._text, self._operands = text, operands
        text = text.replace(_INDEX, index)
        self.temporaries, self.result, self.watched = temporaries, result, tuple(watched)
        # Unless both of these operands are constants, a `spell` holds.
        shared = (
            [index for index in watched[0] if all(index in group for group in watched)] if watched else [0]
        )
        self.guard, self.other_guard = (shared[0], shared[:2][-1]) if shared else (0, 0)
        is_simple = temporaries == 1 and result == operands + 1 and "\n" not in text
        self.spell = _speller(text) if is_simple and shared else None
        if text and not self.spell:
            text = text.replace("{", "{{").replace("}", "}}").replace(_OPEN, "{").replace(_CLOSE, "}")
        self.format = "" if self.spell else text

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


def _speller(text: str) -> Speller | None:
    """For one instruction with a result and few operands, a function that is several times faster than `format`."""
    pieces = text.replace(_CLOSE, _OPEN).split(_OPEN)[2:-2]  # between the result's name and the suffix
    words, places = pieces[::2], [int(slot) - 1 for slot in pieces[1::2]]
    if len(places) == 1:
        (a, b), (i,) = words, places
        return lambda name, of, texts, end: f"{name}{a}{texts[of[i]]}{b}{end}"
    if len(places) == 2:
        (a, b, c), (i, j) = words, places
        return lambda name, of, texts, end: f"{name}{a}{texts[of[i]]}{b}{texts[of[j]]}{c}{end}"
    if len(places) == 3:
        (a, b, c, d), (i, j, k) = words, places
        return lambda name, of, texts, end: (
            f"{name}{a}{texts[of[i]]}{b}{texts[of[j]]}{c}{texts[of[k]]}{d}{end}"
        )
    return None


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


class _Recorder(Builder):
    def __init__(self, body: Body, op: Op) -> None:
        super().__init__(body, op)
        self.temporaries = 0
        self.used_module = bool(op.attributes)  # annotations are applied through it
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
        return f"%{_OPEN}{len(self._op.operands) + self.temporaries}{_CLOSE}"


def _index_of(shape: Shape) -> int | None:
    indices = shape.properties.get(shape.definition.node.indexed_by, ())
    return int(indices[0]) if len(indices) == 1 else None


def known_plan(shape: Shape) -> Plan | None:
    """The shape's plan, if there is no need to record it."""
    if shape.plan is None and shape.family and shape.family.plan:
        shape.plan = shape.family.plan.with_index(str(_index_of(shape)))
    return shape.plan


def record(op: Op, body: Body) -> Plan | None:
    """The plan for all ops of this one's shape, or None if each must be lowered by itself."""
    if op.successors or op.regions or op.results[1:]:
        return None
    model = type(op)()
    model.shared, model.results = op.shared, op.results
    if (own_index := _index_of(op.shared)) is not None:
        model.shared = copy.copy(op.shared)
        model.shared.properties = {**op.properties, op.indexed_by: (_AnyIndex(own_index),)}
    model.operands = tuple(
        [
            each if isinstance(each, LiteralOperand) else _StandIn(each, index)
            for index, each in enumerate(op.operands)
        ]
    )
    recorder = _Recorder(body, op)
    try:
        results = body.run(model, recorder)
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
            result = int(value.name.strip(f"%{_OPEN}{_CLOSE}")) if value.name else None  # void has no name
        else:
            result = body.constant(value)
    plan = Plan(text, len(op.operands), recorder.temporaries, result, list(recorder.watched), str(own_index))
    if not recorder.used_module and not (
        isinstance(result, Constant) and isinstance(result.value, tuple)
    ):  # a splat may be vast
        op.shared.plan = plan
    return plan
