"""Names the cause when the input is no MLIR text at all."""

from __future__ import annotations

import re

from translator.support.problems import Problem

# Bytes that are not UTF-8 were read as surrogates.
_KINDS = (
    ("\udcff\udcfe|\udcfe\udcff|[\t-~]\0[\t-~]\0|\0[\t-~]\0[\t-~]", "UTF-16", "save it as UTF-8"),
    ("ML[\udcef\xef]R", "MLIR bytecode", "turn it into text with mlir-opt"),
    ("BC[\udcc0\xc0]", "LLVM bitcode", "compile it with gpu-llc"),
    (
        r"\s*(;|(target (triple|datalayout)|source_filename|@\S+) =|(define|declare) |%\S+ = type )",
        "LLVM IR",
        "compile it with gpu-llc",
    ),
)


def wrong_input(text: str) -> Problem | None:
    for pattern, kind, hint in _KINDS:
        if re.match(pattern, text[:4096]):
            return Problem(
                f"the input is {kind}, not MLIR text in UTF-8", code="wrong-input", hint=hint, offset=0
            )
    return None
