"""Constant folding, which gives the results that LLVM's IR builder gives."""
