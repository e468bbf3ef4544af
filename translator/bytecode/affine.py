"""The encodings of affine maps and strided layouts, which releases after MLIR 22 no longer write as text."""

from __future__ import annotations

from translator.bytecode.entries import Entries, Entry
from translator.bytecode.stream import Stream
from translator.support import limits

_DYNAMIC = -(1 << 63)  # a size or a stride that is known only at run time
_IDENTITY, _PERMUTATION, _PROJECTION, _GENERAL = range(4)
_DIMENSION, _SYMBOL, _CONSTANT = range(3)
_OPERATORS = ("+", "*", "mod", "floordiv", "ceildiv")
_MOST_NAMES = 1 << 12


def _names(letter: str, count: int) -> str:
    if count > _MOST_NAMES:
        raise limits.exceeded("the number of an affine map's inputs", _MOST_NAMES)
    return ", ".join([f"{letter}{number}" for number in range(count)])


def _expression(stream: Stream, depth: int = 0) -> str:
    if depth > limits.NESTING:
        raise limits.exceeded("the depth of this affine expression", limits.NESTING)
    kind = stream.number()
    if kind <= _CONSTANT:
        return str(stream.signed()) if kind == _CONSTANT else f"{'ds'[kind]}{stream.number()}"
    operator = stream.choice(_OPERATORS, kind - _CONSTANT - 1)
    return f"({_expression(stream, depth + 1)} {operator} {_expression(stream, depth + 1)})"


def affine_map(entries: Entries, stream: Stream) -> Entry:
    count, form = divmod(stream.number(), 4)
    results = dimensions = _names("d", count)
    symbols = _names("s", stream.number()) if form == _GENERAL else ""
    if form == _GENERAL:
        results = ", ".join([_expression(stream) for _ in stream.count()])
    elif form != _IDENTITY:
        places = stream.count(count if form == _PERMUTATION else None)
        results = ", ".join([f"d{stream.number()}" for _ in places])
    return Entry(f"affine_map<({dimensions}){f'[{symbols}]' * bool(symbols)} -> ({results})>")


def integer_set(entries: Entries, stream: Stream) -> Entry:
    dimensions, symbols = _names("d", stream.number()), _names("s", stream.number())
    sides = [_expression(stream) for _ in stream.count()]
    constraints = ", ".join([f"{side} {'==' if stream.boolean() else '>='} 0" for side in sides])
    return Entry(f"affine_set<({dimensions})[{symbols}] : ({constraints})>")


def strided_layout(entries: Entries, stream: Stream) -> Entry:
    offset, strides = extent(stream), [extent(stream) for _ in stream.count()]
    return Entry(f"strided<[{', '.join(strides)}], offset: {offset}>")


def extent(stream: Stream) -> str:
    return "?" if (number := stream.signed()) == _DYNAMIC else str(number)
