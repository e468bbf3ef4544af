"""LLVM's own intrinsics, and the device libraries."""

from translator.simulator.meanings.common import floats, hints, integers, libraries, memory, printing

__all__ = ["floats", "hints", "integers", "libraries", "memory", "printing"]
