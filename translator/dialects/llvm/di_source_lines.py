"""An op or argument with no `loc(...)` stands where its own text does, as far as debug info goes."""

from __future__ import annotations

import re

from translator.ir.locations import UNKNOWN_LOCATION, FileLocation
from translator.ir.operation import Argument, Op
from translator.lowering.module import ModuleBuilder

_NAMES = re.compile(r"%[\w$.\-]+")


def source_line(module: ModuleBuilder, offset: int) -> FileLocation:
    source = module.report.source
    return FileLocation(source.filename, *source.line_and_column(offset))


def lend_source_lines(module: ModuleBuilder, function: Op) -> None:
    """Give each op and block argument that lacks a location one, for this module alone."""
    source = module.report.source
    offsets: dict[Op | Argument, int] = {}
    for block in function.regions[0].blocks:
        for op in [op for op in block.ops if op.loc is UNKNOWN_LOCATION]:
            if op.offset is not None:
                offsets[op] = source.point(op.offset, None)
        start = block.offset
        for argument in block.arguments if block is not function.regions[0].blocks[0] else ():
            if argument.loc is UNKNOWN_LOCATION and start is not None:
                name = _NAMES.finditer(source.text, start)
                start = offsets[argument] = next((m.start() for m in name if m[0] == argument.name), start)
    module.lent_locations |= {holder: source_line(module, offset) for holder, offset in offsets.items()}
