"""Tree to LLVM IR text. This layer knows no particular op: each one lowers itself through a `Emitter`."""
