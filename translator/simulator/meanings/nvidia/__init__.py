"""NVIDIA's instructions, under their names in PTX. `intrinsics` gives those names to LLVM's intrinsics."""

from translator.simulator.meanings.nvidia import (
    barriers,
    bulk_copies,
    convert,
    float_arithmetic,
    integer_arithmetic,
    intrinsics,
    mbarriers,
    memory,
    mma,
    registers,
    tcgen05_mma,
    tensor_copies,
    tensor_memory,
    warps,
    wgmma,
    wmma,
)

__all__ = [
    "barriers",
    "bulk_copies",
    "convert",
    "float_arithmetic",
    "integer_arithmetic",
    "intrinsics",
    "mbarriers",
    "memory",
    "mma",
    "registers",
    "tcgen05_mma",
    "tensor_copies",
    "tensor_memory",
    "warps",
    "wgmma",
    "wmma",
]
