"""NVIDIA's chips."""

from __future__ import annotations

import re

from translator.targets.chip import NEWEST_PTX, Chip

# The PTX version that introduced each target.
_INTRODUCED = {
    "20": 32, "21": 32,  # Fermi
    "30": 32, "32": 40, "35": 32, "37": 41,  # Kepler
    "50": 40, "52": 41, "53": 42,  # Maxwell
    "60": 50, "61": 50, "62": 50,  # Pascal
    "70": 60, "72": 61, "75": 63,  # Volta and Turing
    "80": 70, "86": 71, "87": 74, "88": 90, "89": 78,  # Ampere and Ada
    "90": 78, "90a": 80,  # Hopper
    "100": 86, "100a": 86, "100f": 88,  # Blackwell
    "101": 86, "101a": 86, "101f": 88,
    "103": 88, "103a": 88, "103f": 88,
    "107": 94, "107a": 94, "107f": 94,
    "110": 90, "110a": 90, "110f": 90,
    "120": 87, "120a": 87, "120f": 88,
    "121": 88, "121a": 88, "121f": 88,
}  # fmt: skip

# PTX 9.0 renamed sm_101 to sm_110, and no longer takes the old name.
RENAMED = {101: 110}
_LAST_PTX_WITH_OLD_NAMES = 88


def is_ptx_name(name: str) -> bool:
    """Whether PTX can spell this symbol. LLVM renames only those that are not exported."""
    return bool(re.fullmatch(r"[A-Za-z][\w$]*|[_$%][\w$]+", name, re.ASCII))


def _chip(number: str, introduced: int) -> Chip:
    suffix = number.lstrip("0123456789")
    sm = int(number.removesuffix(suffix))
    highest = _LAST_PTX_WITH_OLD_NAMES if sm in RENAMED else NEWEST_PTX
    return Chip(
        f"sm_{number}",
        "nvidia",
        sm=sm,
        suffix=suffix,
        lowest_ptx=introduced,
        highest_ptx=highest,
        wave_sizes=(32,),
        since=24 if sm == 107 else 22,
    )


NVIDIA_CHIPS = [_chip(number, introduced) for number, introduced in _INTRODUCED.items()]
