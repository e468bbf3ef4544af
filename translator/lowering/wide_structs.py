"""Short names for long struct types, for as long as LLVM has the text.

Tile compilers spell a struct of a hundred fields on thousands of lines, and LLVM's parser and printer would
spend most of their time on those. So LLVM sees a named struct, and the long spelling is put back afterwards.
Users' quotes and backslashes are always escaped, so their text never looks like one of these names.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from translator.ir.types import WIDE_PREFIX, StructType, wide_struct

_NAME = re.compile(rf'({re.escape(WIDE_PREFIX)}\d+")')
_DEFINITION = re.compile(rf'{re.escape(WIDE_PREFIX)}\d+" = type .*\n')
_HEADER = re.compile(r"(?:(?:source_filename|target) .*\n)*")  # LLVM wants these lines first


def _structs_in(text: str) -> dict[str, StructType]:
    return {name: struct for name in set(_NAME.findall(text)) if (struct := wide_struct(name))}


def spelt_out(text: str) -> str:
    """The text with no short names."""
    parts = _NAME.split(text)
    spellings = {name: struct.llvm if (struct := wide_struct(name)) else name for name in set(parts[1::2])}
    parts[1::2] = map(spellings.__getitem__, parts[1::2])
    return "".join(parts)


def shortened(text: str, intrinsics: Iterable[str]) -> str:
    """The text with short names throughout, defined. `intrinsics` are declarations, which need literal structs."""
    declared = "\n".join(intrinsics)
    if WIDE_PREFIX not in text:
        return text
    structs = sorted(_structs_in(text).items(), key=lambda entry: -len(entry[1].llvm))
    for name, struct in structs:
        if struct.llvm in declared:
            text = text.replace(name, struct.llvm)
    structs = [(name, struct) for name, struct in structs if struct.llvm not in declared]
    # With no space after its brace, the body in a definition is not itself shortened.
    definitions = [f"{name} = type {{{struct.llvm[2:]}\n" for name, struct in reversed(structs)]
    text = _HEADER.sub(lambda header: "".join([header[0], *definitions]), text, count=1)
    for name, struct in structs:
        text = text.replace(struct.llvm, name)
    return text


def restored(printed: str) -> str:
    """What LLVM would have printed, given what it printed for the shortened text."""
    without, count = _DEFINITION.subn("", printed)
    if not count:
        return printed
    # The definitions had a paragraph to themselves, unless there are other named structs.
    start = printed.index(WIDE_PREFIX)
    if without[start - 2 : start + 1] == "\n\n\n":
        without = without[:start] + without[start + 1 :]
    return spelt_out(without)
