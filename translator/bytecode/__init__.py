"""Decodes MLIR bytecode into generic MLIR text, which then meets the same reader, checks and limits as any text."""
