"""Implied locations: for debug info, an op or argument with no `loc(...)` is located at its own text."""

from __future__ import annotations

import re

from translator.ir.locations import UNKNOWN_LOCATION, FileLocation, Location
from translator.ir.operation import Argument, Op, Repeat
from translator.ir.report import Source


def source_line(source: Source, offset: int) -> FileLocation:
    return FileLocation(source.filename, *source.line_and_column(offset))


def implied_locations_of(function: Op, source: Source) -> dict[Op | Repeat | Argument, Location]:
    """The place in the text of each op and block argument of the function that has no location."""
    offsets: dict[Op | Repeat | Argument, int] = {}
    for block in function.regions[0].blocks:
        for step in [step for step in block.steps if step.loc is UNKNOWN_LOCATION]:
            if step.offset is not None:
                offsets[step] = offsets[block.op_of(step)] = source.point(step.offset, None)
        start = block.offset
        for argument in block.arguments if block is not function.regions[0].blocks[0] else ():
            if argument.loc is UNKNOWN_LOCATION and start is not None:
                names = re.compile(r"%[\w$.\-]+").finditer(source.text, start)
                start = offsets[argument] = next(
                    (name.start() for name in names if name[0] == argument.name), start
                )
    return {holder: source_line(source, offset) for holder, offset in offsets.items()}
