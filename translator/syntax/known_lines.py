"""What the fast path knows of a line: the shape that the grammar made of it, and where its operands stand.

A family's key has holes for more than the line's %names: for its labels, or for an index.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from translator.ir.operation import LiteralOperand, Op, Shape, Value
from translator.opdef.dialect import Registry
from translator.opdef.op import DefinedOp, defined
from translator.opdef.shape_checks import check_shape
from translator.support.problems import Problem
from translator.syntax.cache import Memory
from translator.syntax.parser import PATTERNS
from translator.syntax.windows import HOLE, key_and_names

LOCATION = " loc("
_split_at_labels = re.compile(f"({PATTERNS['BLOCK']})", re.ASCII).split
_find_index = re.compile(rf"{HOLE}\[([0-9]{{1,9}})\]").search
_FAMILY_HOLE = "\n"  # no line holds one


class Known(NamedTuple):
    """`sources` has each operand's place among the line's names, or the literal that it is.

    Where a name stands twice there is no telling which operand is which, so at the places in `twins` it must again.
    """

    shape: Shape
    names: int  # how many the line has
    sources: Sequence[int | Value]
    twins: Sequence[tuple[int, int]]
    labels: Sequence[str]  # of its successors
    lasts: bool  # whether it holds in every file


class KnownLines:
    def __init__(self, registry: Registry, memory: Memory[Known]) -> None:
        self._registry, self._memory = registry, memory
        self._probes: dict[Shape, DefinedOp] = {}  # for each family, an op to run its checks on

    def get(self, key: str) -> Known | None:
        """What is known of a line without its location, or of one that differs from it in labels or an index."""
        if known := self._memory.entries.get(key):
            return known
        if "^" in key:
            parts = _split_at_labels(key)
            family = self._memory.entries.get(_FAMILY_HOLE.join(parts[::2]))
            return family._replace(labels=parts[1::2]) if family and family.labels else None
        if (index := _find_index(key)) and (family := self._memory.entries.get(_family_of(key, index))):
            known = self._with_index(family, int(index[1]))
            if known:
                self._memory.add(key, known, lasts=known.lasts)
        return known

    def _with_index(self, family: Known, index: int) -> Known | None:
        """From the shape of `%s[17]` that of `%s[18]`, provided that the op's checks pass with the same types."""
        like = family.shape
        if like not in self._probes:
            probe = like.definition.node()
            probe.shared = like
            probe.operands = tuple(map(Value, like.operand_types))
            probe.results = tuple(map(Value, like.result_types))
            check_shape(probe, self._registry)
            self._probes[like] = probe
        if like.problems:
            return None
        probe = self._probes[like]
        properties = {**like.properties, probe.indexed_by: (index,)}
        probe.shared = shape = Shape(
            like.definition, properties, like.attributes, like.operand_types, like.result_types, like.spans
        )
        try:
            if any(probe.verify()):
                return None
        except Problem:
            return None
        shape.family, shape.problems = like, ()
        shape.named_structs, shape.is_plain = like.named_structs, like.is_plain
        return Known(shape, *family[1:])

    def learn(self, op: Op, text: str, *, lasts: bool) -> None:
        """Remember the op whose whole text this is, if the names and labels there are just its own."""
        key, names = key_and_names(text)
        own = [value.name for value in (*op.results, *op.operands) if not isinstance(value, LiteralOperand)]
        if sorted(own) != sorted(names) or (op.results and names[0] != own[0]) or HOLE in text:
            return
        labels = [block.name for block in op.successors]
        places: dict[str, int] = {}
        twins = [(first, at) for at, name in enumerate(names) if (first := places.setdefault(name, at)) != at]
        sources = [places.get(value.name, value) for value in op.operands]
        known = Known(op.shared, len(names), sources, twins, labels, lasts)
        if labels:
            parts = _split_at_labels(key)
            if parts[1::2] == labels:
                self._memory.add(_FAMILY_HOLE.join(parts[::2]), known, lasts=lasts)
            return
        self._memory.add(key, known, lasts=lasts)
        index = _find_index(key) if defined(op).indexed_by else None
        if index and op.properties.get(defined(op).indexed_by) == (int(index[1]),):
            self._memory.add(_family_of(key, index), known, lasts=lasts)


def _family_of(key: str, index: re.Match[str]) -> str:
    return f"{key[: index.start(1)]}{_FAMILY_HOLE}#{key[index.end(1) :]}"
