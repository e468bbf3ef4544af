"""The data that the loops work on. `_native.c` reads these tuples by position, and repeats the characters."""

from typing import NamedTuple

from translator.ir.operation import Shape, Value
from translator.ir.types import Type

HOLE = "\0"  # stands for the name of each %value and ^block in the key of a line of MLIR
LOCATION = " loc("  # the last one on a line ends its key

# In the lines of a function, each of these and a number stand for what only the writer can spell. Users' text is
# escaped before it reaches the IR, so it never holds them. A line without those numbers is a template.
VALUE = "\1"
LABEL = "\2"
DEBUG_LOCATION = "\3"  # a whole `, !dbg !N`; the number is the node's
INDEX = "\4"  # of a member of an aggregate; it is spelt as the number itself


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
