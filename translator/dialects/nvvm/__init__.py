"""The `nvvm` dialect: NVIDIA's GPUs."""

from translator.ir.dialect import Dialect
from translator.targets import NVIDIA

nvvm = Dialect(
    "nvvm",
    NVIDIA,
    package=__name__,
    index={
        "cluster": "mapa",
        "convert_narrowing": "convert.",
        "cp_async_bulk": "st.bulk",
        "execution": "setmaxregister griddepcontrol nanosleep pmevent exit breakpoint",
        "fence": "memory.barrier",
        "float_math": "addf subf divf fma sqrt rsqrt sin cos log2 ex2 rcp",
        "fragments": "shape",
        "ldmatrix": "stmatrix movmatrix ld_st_matrix",
        "packed_bytes": "prmt dot.",
        "tcgen05_ld_st": "tcgen05.ld tcgen05.st",
        "tcgen05_memory": "tcgen05.",
        "tcgen05_mma": "tcgen05.mma",
        "warp": "shfl vote match redux elect bar.warp",
    },
)
