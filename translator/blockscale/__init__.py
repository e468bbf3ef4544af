"""The packed descriptors and scale layout of NVIDIA's tcgen05 tensor cores.

To LLVM and ptxas a descriptor is a plain integer, so a wrong field compiles without complaint. Each `check_`
function returns one sentence per fault, and an empty list for a value that the hardware accepts. Context
that is left out is unknown, and counts in the value's favour.
"""

from translator.blockscale.explain import explain_descriptor
from translator.blockscale.instruction import InstructionDescriptor, check_instruction_descriptor
from translator.blockscale.kinds import MMA_KINDS, AccumulatorType, ElementType, MmaKindName, ScaleType
from translator.blockscale.scale_layout import tiled_scale_offset, tiled_scale_size
from translator.blockscale.shared_memory import (
    SharedMemoryDescriptor,
    Swizzle,
    check_shared_memory_descriptor,
    check_swizzle,
)
from translator.blockscale.tensor_memory import check_scale_id, check_tensor_memory_columns

__all__ = [
    "MMA_KINDS",
    "AccumulatorType",
    "ElementType",
    "InstructionDescriptor",
    "MmaKindName",
    "ScaleType",
    "SharedMemoryDescriptor",
    "Swizzle",
    "check_instruction_descriptor",
    "check_scale_id",
    "check_shared_memory_descriptor",
    "check_swizzle",
    "check_tensor_memory_columns",
    "explain_descriptor",
    "tiled_scale_offset",
    "tiled_scale_size",
]
