"""Faults of a whole function that show once the chip is known."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from translator.dialects.llvm.linkage import CallingConvention
from translator.ir.problems import Problem, brief
from translator.targets.chip import Chip

if TYPE_CHECKING:
    from translator.dialects.llvm.functions import Function

_PTX_NAME = re.compile(r"[A-Za-z][\w$]*|[_$%][\w$]+", re.ASCII)
# For each vendor: its name, the attribute that marks a kernel, and what its conventions start with.
_VENDORS = {"nvidia": ("NVIDIA", "nvvm.kernel", "ptx_"), "amd": ("AMD", "rocdl.kernel", "amdgpu_")}
_KERNEL_CONVENTIONS = (CallingConvention.PTX_KERNELCC, CallingConvention.AMDGPU_KERNELCC)


def check_for_chip(function: Function, chip: Chip) -> Iterator[Problem]:
    """`function` has a body."""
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
    elif (
        "gpu.kernel" in function.attributes
        and marker not in function.attributes
        and function.calling_convention not in _KERNEL_CONVENTIONS
    ):
        message = f"without '{marker}' it is a device function, which cannot be launched"
        hint = f"'gpu.kernel' means nothing to LLVM: add '{marker}'"
        yield Problem(message, code="not-a-kernel", level="warning", hint=hint, at="gpu.kernel")
    # LLVM renames local symbols that PTX cannot spell, but has to keep the others.
    if chip.vendor == "nvidia" and not function.is_local and not _PTX_NAME.fullmatch(function.label):
        hint = "use letters, digits, '_' and '$', or give the function internal linkage"
        yield Problem(f"PTX cannot spell the name '{brief(function.label)}'", code="symbol-name", hint=hint)
