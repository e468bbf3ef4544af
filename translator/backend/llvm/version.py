"""The version of llvmlite, which is known without loading LLVM."""

import llvmlite

LLVMLITE_VERSION: str = llvmlite.__version__
