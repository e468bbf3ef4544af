"""Compiles a subset of Python to machine code for the host, so that the runtime is both fast and readable."""
