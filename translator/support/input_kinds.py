"""Tells what kind of file an input is, so that one of the wrong kind is refused by name."""

from __future__ import annotations

import re

UTF_16, MLIR, MLIR_BYTECODE, LLVM_IR, LLVM_BITCODE = (
    "UTF-16",
    "MLIR",
    "MLIR bytecode",
    "LLVM IR",
    "LLVM bitcode",
)
BYTECODE_MAGIC = b"ML\xefR"
REMEDIES = {
    UTF_16: "save it as UTF-8",
    MLIR: "compile it with gpu-translate",
    MLIR_BYTECODE: "compile it with gpu-translate, or give it to the library as bytes",
    LLVM_IR: "compile it with gpu-llc",
    LLVM_BITCODE: "compile it with gpu-llc",
}

_TELLING_LENGTH = 4096
# A byte that is not UTF-8 is a surrogate, or its Latin-1 character if a library caller read the file that way.
_STARTS = {
    UTF_16: "\udcff\udcfe|\udcfe\udcff|[\t-~]\0[\t-~]\0|\0[\t-~]\0[\t-~]",
    MLIR_BYTECODE: "ML[\udcef\xef]R",
    LLVM_BITCODE: "BC[\udcc0\xc0]|\udcde\udcc0\x17\x0b",
    LLVM_IR: r"\s*(;|(target (triple|datalayout)|source_filename|@\S+) =|(define|declare) |%\S+ = type )",
    MLIR: r'(?:\s|//[^\n]*\n)*+(?:(?:builtin\.|gpu\.)?module\b(?!\s*(?:asm|;|/\*))|"?\w+\.\w|#\w+\s*=)',
}


def kind_of(data: str | bytes) -> str | None:
    start = data[:_TELLING_LENGTH]
    text = start if isinstance(start, str) else start.decode("utf-8-sig", "surrogateescape")
    return next((kind for kind, pattern in _STARTS.items() if re.match(pattern, text)), None)
