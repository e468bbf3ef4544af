"""AMD's instructions, under the names of LLVM's intrinsics."""

from translator.simulator.meanings.amd import (
    arithmetic,
    convert,
    memory,
    mfma,
    registers,
    sync,
    tensor_copies,
    waves,
    wmma,
)

__all__ = ["arithmetic", "convert", "memory", "mfma", "registers", "sync", "tensor_copies", "waves", "wmma"]
