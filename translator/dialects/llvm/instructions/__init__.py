"""The ops that are LLVM instructions or constants."""
