"""IR as the caller gave it: telling bitcode from text, and text from other things."""

from __future__ import annotations

import re

from translator.backend.culprit import Fault

_BITCODE_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")
_MLIR = re.compile(r'(?:\s|//[^\n]*\n)*+(?:(?:builtin\.|gpu\.)?module\b(?!\s+asm)|"?\w+\.\w|#\w+\s*=)')


def is_bitcode(ir: str | bytes) -> bool:
    return isinstance(ir, bytes) and ir.startswith(_BITCODE_MAGIC)


def text_of(ir: str | bytes) -> str:
    """The text to show and to search for culprits; bitcode has none."""
    if isinstance(ir, str):
        return ir
    return "" if is_bitcode(ir) else ir.decode("utf-8-sig", "surrogateescape")


def parsable_text(ir: str | bytes) -> str:
    """The text for LLVM's parser, with every line where it was."""
    if isinstance(ir, bytes) and ir.startswith(b"ML\xefR"):
        raise Fault("this is MLIR bytecode, not LLVM IR", code="wrong-input").alone()
    if isinstance(ir, bytes) and ir.startswith(_UTF16_MARKS):
        raise Fault("the input is UTF-16 text", "save it as UTF-8", code="wrong-input").alone()
    text = text_of(ir)
    if _MLIR.match(text):
        raise Fault("this is MLIR, not LLVM IR", "gpu-translate compiles MLIR", code="wrong-input").alone()
    if "\0" in text:  # the parser would take it for the end
        fault = Fault("the input has a NUL byte", r"in a string, write it as \00", code="wrong-input")
        fault.point_at(text, text.index("\0"))
        raise fault.alone()
    # A byte that is not UTF-8 becomes the escape that means the same in a string and nothing in a comment.
    return text if text.isascii() else re.sub("[\udc80-\udcff]", lambda b: f"\\{ord(b[0]) & 0xFF:02X}", text)
