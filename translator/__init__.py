"""Translate MLIR's llvm, nvvm and rocdl dialects to LLVM IR, PTX and AMD GCN."""

from translator.api import translate
from translator.diagnostics import Diagnostic, TranslationError, TranslationWarning

__version__ = "0.1.0"
__all__ = ["Diagnostic", "TranslationError", "TranslationWarning", "translate"]
