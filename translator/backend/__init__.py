"""The only layer that imports llvmlite or starts a program."""
