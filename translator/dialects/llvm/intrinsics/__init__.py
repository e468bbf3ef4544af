"""The `llvm.intr` ops."""
