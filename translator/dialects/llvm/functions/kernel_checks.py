"""Faults of a whole function that show once the chip is known."""

from __future__ import annotations

import math
from collections.abc import Iterator

from translator.dialects.llvm.functions.fields import FunctionFields
from translator.ir.types import VOID
from translator.support.problems import Problem, brief
from translator.targets.chip import Chip
from translator.targets.nvidia import is_ptx_name

# For each vendor: its name, the attribute that marks a kernel, and what its conventions start with.
_VENDORS = {"nvidia": ("NVIDIA", "nvvm.kernel", "ptx_"), "amd": ("AMD", "rocdl.kernel", "amdgpu_")}
_LARGEST_WORK_GROUP = 1024


def check_for_chip(function: FunctionFields, chip: Chip) -> Iterator[Problem]:
    """Check a function that has a body against the chip's vendor: its kernel marker, convention and name."""
    if chip.vendor not in _VENDORS:
        return
    marker, convention = _VENDORS[chip.vendor][1], str(function.calling_convention)
    hint = f"mark kernels for {chip} with '{marker}'"
    vendor, foreign_marker, prefix = _VENDORS["amd" if chip.vendor == "nvidia" else "nvidia"]
    if foreign_marker in function.attributes:
        message = f"'{foreign_marker}' makes it a kernel for {vendor} chips, and {chip} is not one"
        yield Problem(message, code="wrong-chip", hint=hint, at=foreign_marker)
    elif convention.startswith(prefix):
        message = f"the calling convention {convention} is for {vendor} chips, and {chip} is not one"
        yield Problem(message, code="wrong-chip", hint=hint, at=convention)
    elif "gpu.kernel" in function.attributes and not function.is_kernel:
        message = f"without '{marker}' it is a device function, which cannot be launched"
        hint = f"'gpu.kernel' means nothing to LLVM: add '{marker}'"
        yield Problem(message, code="not-a-kernel", level="warning", hint=hint, at="gpu.kernel")
    if chip.vendor == "amd" and function.is_kernel:
        yield from _check_amd_kernel(function)
    # LLVM renames local symbols that PTX cannot spell, but has to keep the others.
    if chip.vendor == "nvidia" and not function.is_local and not is_ptx_name(function.label):
        hint = "use letters, digits, '_' and '$', or give the function internal linkage"
        yield Problem(f"PTX cannot spell the name '{brief(function.label)}'", code="symbol-name", hint=hint)


def _check_amd_kernel(kernel: FunctionFields) -> Iterator[Problem]:
    if kernel.type.result is not VOID:
        message = f"a kernel returns nothing, not {brief(kernel.type.result)}"
        yield Problem(message, code="type-mismatch", hint="store the result through a pointer")
    if (size := math.prod(kernel.reqd_work_group_size or ())) > _LARGEST_WORK_GROUP:
        message = f"a work-group has at most {_LARGEST_WORK_GROUP} work-items, not {size}"
        yield Problem(message, code="out-of-range", at="reqd_work_group_size")
