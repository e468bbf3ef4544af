"""The data that the loops work on. The compiled ones read these tuples by position, and repeat the characters."""

import re
from typing import TYPE_CHECKING, NamedTuple

from translator.ir.operation import Repeat, Shape, Value
from translator.ir.types import Type

NAME = r"[A-Za-z0-9_$.\-]+"  # as in the grammar's VALUE and BLOCK
HOLE = "\0"  # stands for the name of each %value and ^block in the key of a line of MLIR
LOCATION = " loc("  # the last one on a line ends its key
# Up to the first string, attribute, type or comment, every number and symbol is one that the op's own syntax reads.
PLAIN_START = r'[^"{<#!:/]*+'

# In the lines of a function, each of these and a number stand for what only the writer can spell. Users' text is
# escaped before it reaches the IR, so it never holds them. A line without those numbers is a template.
VALUE = "\1"
LABEL = "\2"
DEBUG_LOCATION = "\3"  # a whole `, !dbg !N`; the number is the node's
INDEX = "\4"  # of a member of an aggregate, or of an element; it is spelt as the number itself


class Row(Repeat):
    """A `Repeat` as the compiled reader makes it, in half the memory: with no string for its name and no tuple.

    It has up to three operands, with None for those that it lacks. `source` is the text that `offset` points into,
    or else the name itself: one that was assigned, or the empty one of an op with no result.
    """

    __slots__ = ("second", "third")

    if not TYPE_CHECKING:
        source, first = Repeat.name, Repeat.operands  # the same slots

        @property
        def name(self):
            is_text = "\n" in self.source
            return re.compile(f"%{NAME}").search(self.source, self.offset)[0] if is_text else self.source

        @name.setter
        def name(self, name):
            self.source = name

        @property
        def operands(self):
            if self.second is None:
                return () if self.first is None else (self.first,)
            return (self.first, self.second) if self.third is None else (self.first, self.second, self.third)

        @property
        def results(self):
            return (self,) if self.source else ()


class KnownLine(NamedTuple):
    """What the grammar made of every line that has one key."""

    shape: Shape
    result_type: Type | None
    operand_types: tuple[Type, ...]
    # Each operand's position among the line's names, or the literal that it is.
    sources: tuple[int | Value, ...]
    # Pairs of positions that held one name, so that there is no telling which operand is which. They must again.
    equal_names: tuple[tuple[int, int], ...]


class Plan(NamedTuple):
    """How to lower any op of one shape.

    `format` takes the debug location, the operands, the successors, the `temporaries` new values, and then the
    shape's `index`. Each of its lines ends with a newline.
    """

    format: str
    temporaries: int
    result: Value | int | None  # a constant, or a position among the format's arguments
    result_text: str | None  # of a constant, if that is short
    # The plan does not hold if one of these groups of operands is constant.
    folds_if: tuple[tuple[int, ...], ...]
