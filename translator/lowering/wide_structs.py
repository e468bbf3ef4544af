"""Short names for long struct types, for as long as LLVM has the text.

Tile compilers spell a struct of a hundred fields on thousands of lines, and LLVM's parser and printer would
spend most of their time on those. So LLVM sees a named struct, and the long spelling is put back afterwards.
Users' quotes and backslashes are always escaped, so their text never looks like one of these names.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from translator.ir.types import WIDE_PREFIX, wide_struct

_NAME = re.compile(rf'({re.escape(WIDE_PREFIX)}\d+")')
_DEFINITIONS = re.compile(rf'{re.escape(WIDE_PREFIX)}\d+" = type .*\n')
_HEADER = re.compile(r"(?:(?:source_filename|target) .*\n)*")  # LLVM wants these lines first
_FLAT_STRUCT = re.compile(r"\{ [^{}\n]*\}")


def _spellings(names: Iterable[str]) -> dict[str, str]:
    return {name: struct.llvm if (struct := wide_struct(name)) else name for name in set(names)}


def spelt_out(text: str) -> str:
    """The text with no short names."""
    parts = _NAME.split(text)
    parts[1::2] = map(_spellings(parts[1::2]).__getitem__, parts[1::2])
    return "".join(parts)


def shortened(text: str, intrinsics: Iterable[str]) -> str:
    """The text with short names throughout, defined. `intrinsics` are declarations, which need literal structs."""
    declared, names = "\n".join(intrinsics), {}
    for name, spelling in _spellings(_NAME.findall(text)).items():
        if spelling in declared or not _FLAT_STRUCT.fullmatch(spelling):
            text = text.replace(name, spelling)
        else:
            names[spelling] = name
    if not names:
        return text
    text = _FLAT_STRUCT.sub(lambda struct: names.get(struct[0], struct[0]), text)
    definitions = [f"{name} = type {spelling}\n" for spelling, name in names.items()]
    return _HEADER.sub(lambda header: "".join([header[0], *definitions]), text, count=1)


def restored(printed: str) -> str:
    """What LLVM would have printed, given what it printed for the shortened text."""
    first = _DEFINITIONS.search(printed)
    if first is None:
        return printed
    start, end = printed.rfind("\n\n", 0, first.start()) + 1, printed.index("\n\n", first.start()) + 1
    paragraph = _DEFINITIONS.sub("", printed[start:end])  # of all named structs
    return spelt_out(printed[:start] + (paragraph if paragraph.strip() else "") + printed[end:])
