"""How large a launch each chip takes."""

from translator.targets.chip import Chip

MOST_THREADS = 1024  # in a block
# In kilobytes, with the opt-in that a launch of more than 48 needs. From the CUDA C++ Programming Guide.
_NVIDIA_SHARED = {70: 96, 72: 96, 75: 64, 80: 163, 86: 99, 87: 163, 88: 99, 89: 99, 120: 99, 121: 99}
_AMD_SHARED = {"gfx6": 32, "gfx950": 160, "gfx125": 320, "gfx12-5": 320}


def shared_memory_bytes(chip: Chip) -> int:
    """What one block can have, static and dynamic together."""
    if chip.vendor == "nvidia":
        return 1024 * _NVIDIA_SHARED.get(chip.sm, 227 if chip.sm >= 90 else 48)
    return 1024 * next((size for prefix, size in _AMD_SHARED.items() if chip.name.startswith(prefix)), 64)


def largest_block(chip: Chip) -> tuple[int, int, int]:
    return MOST_THREADS, MOST_THREADS, 64 if chip.vendor == "nvidia" else MOST_THREADS


def largest_cluster(chip: Chip) -> int:
    """In blocks. NVIDIA needs an opt-in for more than 8."""
    return 16 if chip.sm >= 90 or "clusters" in chip.features else 1


def largest_grid(chip: Chip, threads: tuple[int, int, int]) -> tuple[int, int, int]:
    """In blocks. AMD's dispatch packet counts threads, in 32 bits."""
    if chip.vendor == "nvidia":
        return (1 << 31) - 1, 65535, 65535
    x, y, z = (((1 << 32) - 1) // size for size in threads)
    return x, y, z
