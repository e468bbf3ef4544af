"""Families of lines that differ only in their literals: a constant's number or string, an index, a symbol's name.

An op names the fields that these give in `literal_fields`. A new line of a family gets a copy of the shape that the
grammar made of an earlier one, with those fields replaced, provided that the op's own checks pass.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from translator.fastpath import reading
from translator.fastpath.marks import HOLE
from translator.ir.attributes import FloatAttr, IntegerAttr
from translator.ir.values import Shape, Value
from translator.opdef.dialect import Registry
from translator.opdef.op import DefinedOp
from translator.opdef.shape_checks import check_shape
from translator.support.cache import SharedCache
from translator.support.escapes import to_bytes
from translator.support.problems import Problem
from translator.syntax import literals
from translator.syntax.parse_table import PATTERNS

_STRING_LITERAL = r'[^"{<#!:/]*+' + rf"(?<=\()({PATTERNS['STRING']})"  # at the end of the line's plain start
_built_families: SharedCache[Shape] = SharedCache()
_LONGEST_INDEX = 9  # digits; such an index fits every integer type that a list of indices has


def split_literals(key: str) -> tuple[str, list[str]]:
    """The key of a line's family, and the line's literals: its numbers and symbols, and a string that follows them."""
    key, tokens = reading.split_literals(key)
    if '("' not in key or not (string := re.compile(_STRING_LITERAL).match(key)) or HOLE in string[1]:
        return key, tokens
    try:
        length = len(to_bytes(literals.string(string[1])))  # it stays in the key, since it may give a type
    except Problem:
        return key, tokens
    return f'{key[: string.start(1)]}\n"{length}{key[string.end() :]}', [*tokens, string[1]]


def note_index(op: DefinedOp) -> bool:
    """If the op's `indexed_by` is one index, note that on its shape, and return True."""
    indices = op.properties.get(op.indexed_by, ())
    if len(indices) == 1 and indices[0] >= 0:
        op.shared.index = str(indices[0])
    return bool(op.shared.index)


def join_family(op: DefinedOp) -> None:
    """Let a verified op that was built, and not read, share the plan of those that differ only in their index."""
    if note_index(op):
        shape = op.shared
        others = [(key, value) for key, value in op.properties.items() if key != op.indexed_by]
        key = (shape.definition, *shape.operand_types, *shape.result_types, *others)
        if (first := _built_families.entries.get(key)) is None:
            _built_families.add(key, shape)
        shape.family = first


class Family:
    """`model` is the shape of the line that the grammar read."""

    def __init__(self, op: DefinedOp) -> None:
        self.model = op.shared
        self._indexed_by = op.indexed_by if note_index(op) else ""
        self._verifies_literals = op.verifies_literals()
        self._keys = [getattr(type(op), name).key for name in op.literal_fields.split()]
        self._operands = tuple(map(Value, self.model.operand_types))
        self._results = tuple(map(Value, self.model.result_types))

    def is_given_by(self, tokens: Sequence[str]) -> bool:
        """Whether these literals, and no others, are what the model's fields hold."""
        try:
            return self._properties(tokens) == self.model.properties
        except Problem:
            return False

    def member(self, tokens: Sequence[str], registry: Registry) -> Shape | None:
        """The shape of the line with these literals, or None if anything is wrong with it."""
        model = self.model
        if model.problems is None:
            check_shape(self._op_with(model), registry)
        if model.problems:
            return None
        try:
            if self._indexed_by:
                index = _index(tokens[0])
                shape = model.with_properties({**model.properties, self._indexed_by: (index,)})
                shape.family, shape.index = model, str(index)
            else:
                shape = model.with_properties(self._properties(tokens))
            return None if self._verifies_literals and any(self._op_with(shape).verify()) else shape
        except Problem:
            return None

    def _op_with(self, shape: Shape) -> DefinedOp:
        op: DefinedOp = shape.definition.node()
        op.shared, op.operands, op.results = shape, self._operands, self._results
        return op

    def _properties(self, tokens: Sequence[str]) -> dict[str, Any]:
        properties, rest = dict(self.model.properties), iter(tokens)
        for key in self._keys:
            if key in properties:
                properties[key] = _replaced(properties[key], rest)
        if next(rest, None):
            raise _mismatch()
        return properties


def _replaced(value: Any, tokens: Iterator[str]) -> Any:
    """A value like this one, made of as many of the tokens as it has literals."""
    kind = type(value)
    if kind is tuple:  # of indices, among which a negative number stands for an operand
        return tuple(
            [_index(next(tokens, "")) if type(each) is int and each >= 0 else each for each in value]
        )
    if kind is not str and kind is not IntegerAttr and kind is not FloatAttr:
        return value
    token = next(tokens, "")
    if not token or (kind is str) != (token[0] in '@"') or (kind is IntegerAttr and "." in token):
        raise _mismatch()
    if kind is str:
        return token[1:] if token[0] == "@" else literals.string(token)
    return kind(literals.number(token, value.type) if value.type else literals.integer(token), value.type)


def _index(token: str) -> int:
    if not token.isdigit() or len(token) > _LONGEST_INDEX:
        raise _mismatch()
    return int(token)


def _mismatch() -> Problem:
    """It is never shown: the grammar reads the line instead."""
    return Problem("the literals are not those of this family")
