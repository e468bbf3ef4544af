"""Translate MLIR's llvm, nvvm and rocdl dialects to LLVM IR, PTX and AMD GCN."""

from translator.api import Compiled, compile, parse, to_mlir, translate
from translator.diagnostics import Diagnostic, TranslationError, TranslationWarning

__version__ = "0.1.0"
__all__ = [
    "Compiled",
    "Diagnostic",
    "TranslationError",
    "TranslationWarning",
    "compile",
    "parse",
    "to_mlir",
    "translate",
]
