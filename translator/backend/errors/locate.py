"""Finds the place in IR text that a fault's clues describe."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from translator.backend.errors.fault import Fault
from translator.backend.llvm.source import IrSource

_TYPE_SUFFIXES = r"(?:\.(?:v\d+)?(?:p|i|f|bf)\d+)*"


def locate(fault: Fault, sources: Sequence[IrSource]) -> None:
    """Point at the first use of what is at fault, else at its declaration, else at the function that holds it."""
    if fault.line:
        return
    places = [
        (rank, unit, offset) for unit, source in enumerate(sources) for rank, offset in _places(fault, source)
    ]
    if places:
        _, fault.unit, offset = min(places)
        fault.point_at(sources[fault.unit].text, offset)


def _places(fault: Fault, source: IrSource) -> Iterator[tuple[int, int]]:
    """Candidate offsets, each with a rank. A use in another function counts, since it may have been inlined."""
    function = source.by_name.get(fault.function) if fault.function else None
    for offset in _uses(fault, source):
        holder = source.holder(offset)
        if holder and holder.keyword == "declare" and offset <= holder.token.start:
            yield 3, offset
        else:
            yield (0 if function and holder == function else 1), offset
    if fault.symbol and (symbol := source.by_name.get(fault.symbol)):
        yield (0 if symbol.keyword != "declare" else 3), symbol.token.start
    if function:
        yield 2, function.start


def _uses(fault: Fault, source: IrSource) -> list[int]:
    matches = re.finditer(fault.pattern, source.text, re.MULTILINE) if fault.pattern else ()
    # A pattern that starts at a quote is about that string.
    starts = [
        found.start() for found in matches if source.lexer.is_code(found.start() - (found[0][:1] == '"'))
    ]
    if starts or not fault.symbol:
        return starts
    if not fault.symbol.startswith("llvm."):
        return [use.start for use in source.uses.get(fault.symbol, ())]
    # LLVM names an overloaded intrinsic with or without its types, whichever way it was written.
    stem = re.escape(re.sub(f"{_TYPE_SUFFIXES}$", "", fault.symbol))
    names = [fault.symbol] if fault.symbol in source.uses else source.intrinsics
    return [
        use.start for name in names if re.fullmatch(stem + _TYPE_SUFFIXES, name) for use in source.uses[name]
    ]
