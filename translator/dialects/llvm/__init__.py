"""The `llvm` dialect: LLVM's instructions, symbols and metadata, and under `intr.` its general intrinsics."""

from translator.opdef.dialect import Dialect

llvm = Dialect("llvm", package=__name__, is_replayable=True)
