"""The builder's fast path: a call that differs from an earlier one only in its values and numbers gets its shape.

The first such call is made with placeholders for those. If the op asks for more than their types, or looks up a
symbol, nothing is recorded, and each call is checked in full.
"""

from __future__ import annotations

from typing import Any, NamedTuple, NoReturn

from translator.building.numbers import Arguments
from translator.convert.drafts import make_op
from translator.dialects import STANDARD
from translator.ir.operation import LiteralOperand, Op, Shape, Value
from translator.ir.types import Type
from translator.lowering.op import LoweredOp
from translator.opdef.definition import Definition
from translator.opdef.dialect import Registry
from translator.opdef.op import defined
from translator.opdef.shape_checks import check_shape
from translator.support.problems import Problem
from translator.syntax.families import join_family
from translator.targets import Target


class KnownCall(NamedTuple):
    """`sources` has each operand's position among the call's values and numbers, or the literal that it is.

    `numbers` has the position of each number, the type of its constant, and whether the op reads that as signed.
    """

    shape: Shape
    sources: tuple[int | Value, ...]
    numbers: tuple[tuple[int, Type, bool], ...]


def split_call(definition: Definition, fields: dict[str, Any]) -> tuple[tuple[object, ...] | None, list[Any]]:
    """The call's key, and the values and numbers that it leaves out. A call with unusual arguments has no key."""
    key: list[object] = [definition]
    given: list[Any] = []
    takes_numbers = definition.number_operands
    for name, argument in fields.items():
        key.append(name)
        kind = type(argument)
        if is_list := kind is list or kind is tuple:
            key.append(kind)
        for each in argument if is_list else (argument,):
            if isinstance(each, Value):
                key.append(each.type)
                given.append(each)
            elif name in takes_numbers and type(each) in (int, float, bool):
                key.append((type(each),))
                given.append(each)
            elif each is None or isinstance(each, (Type, int, str)):
                key.append((type(each), each))  # 1, True and an enum's member may be equal
            else:
                return None, given
    return tuple(key), given


class _NotRecordableError(BaseException):
    """The op depends on more than the call's key. No `except Exception` in an op can swallow this."""


def _refuse(*arguments: object) -> NoReturn:
    raise _NotRecordableError


class _AnyValue(Value):
    __slots__ = ("position",)
    origin = property(_refuse)

    def __init__(self, type: Type, position: int) -> None:
        self.type, self.name, self.position = type, "", position


class _AnySymbols(dict[str, Op]):
    get = __getitem__ = __contains__ = __iter__ = _refuse

    def __bool__(self) -> bool:
        return True


def record(
    definition: Definition, fields: dict[str, Any], registry: Registry, target: Target | None
) -> KnownCall | None:
    """What every call with the key of this one makes, if that is a faultless op that a `Repeat` can hold."""
    node, stand_ins = definition.node, dict[str, Any]()
    positions: dict[tuple[str, int], int] = {}
    numbers: list[tuple[int, Type, bool]] = []

    def stand_in(name: str, place: int, each: Any) -> Any:
        if isinstance(each, Value) or (
            name in definition.number_operands and type(each) in (int, float, bool)
        ):
            position = positions[name, place] = len(positions)
            return _AnyValue(each.type, position) if isinstance(each, Value) else each
        return each

    def constant(name: str, place: int, number: object, type: Type, is_signed: bool) -> Value:
        numbers.append((positions[name, place], type, is_signed))
        return _AnyValue(type, positions[name, place])

    # A user's op may have hooks that answer differently each time.
    if (
        node.is_terminator
        or definition.regions
        or STANDARD.dialects.get(definition.dialect.name) is not definition.dialect
    ):
        return None
    for name, argument in fields.items():
        if type(argument) in (list, tuple):
            stand_ins[name] = type(argument)(stand_in(name, *each) for each in enumerate(argument))
        else:
            stand_ins[name] = stand_in(name, 0, argument)
    result, symbols = stand_ins.pop("result", None), _AnySymbols()
    if stand_ins.pop("attributes", None) is not None:
        return None
    try:
        Arguments(definition, stand_ins, result, None, symbols).replace_numbers(constant)
        op = defined(make_op(definition, (), stand_ins, result, None, symbols, target))
        if check_shape(op, registry) or (target and not op.requirement().met_by(target)):
            return None
    except (_NotRecordableError, Problem):
        return None
    if op.results[1:] or op.regions or "callee" in op.properties or is_global(op):
        return None
    sources = [each.position if isinstance(each, _AnyValue) else each for each in op.operands]
    used = {each for each in sources if isinstance(each, int)}
    if len(used) < len(positions) or not all(isinstance(each, int | LiteralOperand) for each in sources):
        return None
    join_family(op)
    return KnownCall(op.shared, tuple(sources), tuple(numbers))


def is_global(op: Op) -> bool:
    """Whether the op can stand only at the top of a module."""
    return op.symbol is not None or getattr(type(op), "lower", None) is LoweredOp.lower
