"""Changes to assembly text that neither llvmlite nor LLD can be told to make."""

from __future__ import annotations

import io
import re
from typing import Any

from translator.targets.chip import Vendor

_COMMENT_STARTS = {"nvidia": b"//", "amd": b";"}
_NO_COMMENTS = (
    rb";;#ASMSTART.*?;;#ASMEND|// begin inline asm.*?// end inline asm"
    rb'|\.amdgpu_metadata.*?\.end_amdgpu_metadata|"(?:\\.|[^"\\\n])*"'
)


def without_comments(code: bytes, vendor: Vendor) -> bytes:
    """Inline asm stays as it was written, and so does AMD's metadata."""
    if vendor not in _COMMENT_STARTS:
        return code
    comment = rb"^[ \t]*%b[^\n]*\n|[ \t]*%b[^\n]*" % (_COMMENT_STARTS[vendor], _COMMENT_STARTS[vendor])
    return re.sub(
        rb"([ \t]*(?:%b))|%b" % (_NO_COMMENTS, comment), rb"\1", code, flags=re.MULTILINE | re.DOTALL
    )


def with_encodings(code: bytes, dumped: bytes) -> bytes:
    """Follow each AMD instruction by its bytes. `dumped` is the same code as an object, with the feature `dumpcode`."""
    from elftools.elf.elffile import ELFFile

    section: Any = ELFFile(io.BytesIO(dumped)).get_section_by_name(".AMDGPU.disasm")
    encodings: dict[bytes, list[bytes]] = {}
    for text, words in re.findall(
        rb"(?m)^\s*(.*?) *; ((?:[0-9A-F]{8} ?)+)$", section.data() if section else b""
    ):
        data = b"".join(bytes.fromhex(word.decode())[::-1] for word in words.split())
        encodings.setdefault(text, []).append(b",".join(b"0x%02x" % byte for byte in data))

    def annotate(line: re.Match[bytes]) -> bytes:
        if not encodings.get(line[1]):
            return line[0]
        comment = b"\n%b%b" % (b" " * 40, line[2]) if line[2] else b""
        return b"\t%b ; encoding: [%b]%b" % (line[1].ljust(31), encodings[line[1]].pop(0), comment)

    return re.sub(rb"(?m)^\t([a-z][^;\n]*?) *(;.*)?$", annotate, code)


def without_needless_debug(ptx: bytes) -> bytes:
    """`.target ..., debug` turns ptxas's optimiser off. Only the debug info of variables needs that."""
    if re.search(rb"// DW_TAG_(?:variable|formal_parameter)\n", ptx):
        return ptx
    return re.sub(rb"(?m)^(\.target .*), debug$", rb"\1", ptx, count=1)
