"""Chips, PTX versions and features as tables, and a way to say which of them an op needs."""

from translator.targets.chip import NEWEST_PTX, NEWEST_PTX_IN_LLVM, PTX_VERSIONS, Chip, ptx_name
from translator.targets.needs import (
    AMD,
    ANY,
    NVIDIA,
    Needs,
    feature,
    gfx,
    ptx,
    sm,
    sm_arch,
    sm_below,
    sm_family,
    wave,
)
from translator.targets.target import CHIPS, Target

__all__ = [
    "AMD",
    "ANY",
    "CHIPS",
    "NEWEST_PTX",
    "NEWEST_PTX_IN_LLVM",
    "NVIDIA",
    "PTX_VERSIONS",
    "Chip",
    "Needs",
    "Target",
    "feature",
    "gfx",
    "ptx",
    "ptx_name",
    "sm",
    "sm_arch",
    "sm_below",
    "sm_family",
    "wave",
]
