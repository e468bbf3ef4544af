"""LLVM IR as tokens, and all calls of llvmlite."""
