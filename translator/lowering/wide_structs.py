"""Short names for long struct types, for as long as LLVM has the text.

Tile compilers spell a struct of a hundred fields on thousands of lines, and LLVM's parser and printer would
spend most of their time on those. So LLVM sees a named struct, and the long spelling is put back afterwards.
Users' quotes and backslashes are always escaped, so their text never looks like one of these names.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

from translator.ir.types import WIDE_PREFIX, StructType, wide_struct
from translator.lowering.module import ModuleBuilder

# These are compiled on first use, since most modules have no wide struct.
_NAME = rf'({re.escape(WIDE_PREFIX)}\d+")'
_DEFINITIONS = rf'{re.escape(WIDE_PREFIX)}\d+" = type .*\n'
_HEADER = r"source_filename .*(?:\ntarget .*)*"  # LLVM wants these lines first
_FLAT_STRUCT = r"(\{ [^{}\n]*\})"
_PIECE_CHARACTERS = 1 << 16


def _spellings(names: Iterable[str]) -> dict[str, str]:
    return {name: struct.llvm if (struct := wide_struct(name)) else name for name in set(names)}


def spelt_out(text: str, spellings: Mapping[str, str] | None = None) -> str:
    """The text with no short names."""
    if WIDE_PREFIX not in text:
        return text
    parts = re.split(_NAME, text)
    parts[1::2] = map((spellings or _spellings(parts[1::2])).__getitem__, parts[1::2])
    return "".join(parts)


def shortened(
    text: str, module: ModuleBuilder, named_structs: Iterable[StructType]
) -> tuple[str, dict[str, str]]:
    """The module's text with short names throughout, defined, and their spellings. Every line stays where it was.

    LLVM refuses the result if the spelling of a struct stood inside a string, since a short name has quotes.
    """
    if WIDE_PREFIX not in text or any(struct.llvm.startswith(WIDE_PREFIX) for struct in named_structs):
        return spelt_out(text), {}
    # A declared function keeps its literal structs, which an intrinsic requires and a library's function has.
    declared = "\n".join([function.type.llvm for function in module.functions.values() if not function.code])
    spellings = {}
    for name, spelling in _spellings(re.findall(_NAME, text)).items():
        if spelling in declared or not re.fullmatch(_FLAT_STRUCT, spelling):
            text = text.replace(name, spelling)
        else:
            spellings[name] = spelling
    if not spellings:
        return text, spellings
    names = {spelling: name for name, spelling in spellings.items()}
    parts = re.split(_FLAT_STRUCT, text)
    parts[1::2] = map(names.get, parts[1::2], parts[1::2])
    definitions = [f" {name} = type {spelling}" for name, spelling in spellings.items()]
    parts[0] = re.sub(_HEADER, lambda header: "".join([header[0], *definitions]), parts[0], count=1)
    return "".join(parts), spellings


def restored(printed: str, spellings: Mapping[str, str]) -> Iterator[str]:
    """What LLVM would have printed, given what it printed for the shortened text.

    That may be many times as long, so it comes in pieces, which a command can write and forget.
    """
    first = re.search(_DEFINITIONS, printed) if spellings else None
    if first is None:
        yield printed
        return
    start, end = printed.rfind("\n\n", 0, first.start()) + 1, printed.index("\n\n", first.start()) + 1
    paragraph = re.sub(_DEFINITIONS, "", printed[start:end])  # of all named structs
    yield spelt_out(printed[:start] + (paragraph if paragraph.strip() else ""), spellings)
    while end < len(printed):
        start, end = end, printed.find("\n", end + _PIECE_CHARACTERS) + 1 or len(printed)
        yield spelt_out(printed[start:end], spellings)
