"""Makes an op of Python values, for the public builder and for the rewriter."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from translator.ir.attributes import UNIT_ATTR, Attribute, DenseElements, FloatAttr, IntegerAttr
from translator.ir.operation import Block, Op, Region, Value
from translator.ir.types import I1, FloatType, Type, VectorType
from translator.opdef.definition import Definition
from translator.opdef.draft import ALL_RESULTS, Draft, literal_operand
from translator.opdef.fields import Attr, Operand, RegionField, Result, Successor, VariadicRegions
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief, counted
from translator.targets import Target


def make_op(
    definition: Definition,
    operands: Sequence[Any],
    fields: dict[str, Any],
    result: Type | Sequence[Type] | None = None,
    attributes: Mapping[str, Any] | None = None,
    symbols: Mapping[str, Op] | None = None,
    target: Target | None = None,
) -> Op:
    """An op that is not yet verified. `operands` fill the operand fields in order, and `fields` go by name."""
    draft = Draft(definition)
    draft.target = target
    name_operands(definition, operands, fields)
    if result is not None:
        draft.types[ALL_RESULTS] = _types(result)
    definition.node.build(draft, fields, symbols or {})
    _fill(draft, fields)
    draft.attributes |= {key: _raw(value) for key, value in (attributes or {}).items()}
    return draft.assemble()


def name_operands(definition: Definition, operands: Sequence[Any], fields: dict[str, Any]) -> None:
    """Add operands that were given in order to the fields that were given by name."""
    if len(operands) > len(definition.operands):
        raise Problem(f"it takes {counted(len(definition.operands), 'operand')}, not {len(operands)}")
    for field, value in zip(definition.operands, operands, strict=False):
        if fields.setdefault(field.name, value) is not value:
            raise Problem(f"the operand '{field.name}' is given twice")


def number_attribute(number: float | Sequence[float], type: Type) -> Attribute:
    """A constant of a scalar or vector type. One number fills a vector."""
    scalar, numbers = type.scalar, [number] if isinstance(number, int | float) else number
    if not isinstance(scalar, FloatType) and any(isinstance(each, float) for each in numbers):
        raise Problem(f"{brief(number)} is no constant of type {brief(type)}", code="type-mismatch")
    width = scalar.bits or 64  # an index has at most as many
    for each in () if isinstance(scalar, FloatType) else numbers:
        if not -(1 << width) // 2 <= each < 1 << width:
            raise Problem(f"{brief(each)} does not fit in {scalar}", code="out-of-range")
    bits = [scalar.format.encode(each) if isinstance(scalar, FloatType) else int(each) for each in numbers]
    if not isinstance(number, int | float) and len(bits) != getattr(type, "length", None):
        raise Problem(f"{brief(type)} is no vector of {counted(len(bits), 'lane')}", code="type-mismatch")
    if isinstance(type, VectorType):
        return DenseElements(type, bits[:1] if len(set(bits)) == 1 else bits)
    if isinstance(type, FloatType):
        return FloatAttr(bits[0], type)
    return bool(bits[0]) if type is I1 else IntegerAttr(bits[0], type)


def _fill(draft: Draft, given: Mapping[str, Any]) -> None:
    definition = draft.definition
    for name in given:
        if name not in definition.fields:
            hint = did_you_mean(name, definition.fields) or f"its fields are: {', '.join(definition.fields)}"
            raise Problem(f"it has no field '{name}'", code="unknown-attribute", hint=hint)
    for name, field in definition.fields.items():
        value = given.get(name)
        if isinstance(field, RegionField):
            draft.regions.append(Region() if value is None else _checked(value, Region, name))
        elif value is None:
            continue
        elif isinstance(field, VariadicRegions):
            draft.regions += [_checked(each, Region, name) for each in _several(value)]
        elif isinstance(field, Attr):
            draft.attributes[field.key] = value
        elif isinstance(field, Successor):
            draft.successors += [_checked(each, Block, name) for each in _several(value)]
        elif isinstance(field, Result):
            draft.types[name] = _types(value)
        elif isinstance(field, Operand) and field.literal and not isinstance(value, Value):
            draft.values[name] = [literal_operand(field, value)]
        else:
            draft.values[name] = [_checked(each, Value, name) for each in _several(value)]


def _several(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _types(value: Any) -> list[Type]:
    return [_checked(each, Type, "result") for each in _several(value)]


def _checked(value: Any, expected: type, name: str) -> Any:
    if not isinstance(value, expected):
        hint = "make a constant with Builder.constant" if isinstance(value, int | float) else None
        raise Problem(
            f"'{name}' takes a {expected.__name__}, not {brief(repr(value))}", code="type-mismatch", hint=hint
        )
    return value


def _raw(value: Any) -> Any:
    """None stands for a unit attribute, as in `{"nvvm.kernel": None}`."""
    return UNIT_ATTR if value is None else tuple(value) if isinstance(value, list) else value
