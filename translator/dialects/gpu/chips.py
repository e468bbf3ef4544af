"""What the device ops ask about the chip."""

from __future__ import annotations

from translator.convert.rewriter import Rewriter
from translator.support.problems import Problem


def gpu_vendor(rewriter: Rewriter) -> str:
    """`nvidia` or `amd`."""
    if rewriter.vendor not in ("nvidia", "amd"):
        hint = "name one with --target, such as sm_90 or gfx950"
        raise Problem("it needs a GPU chip", code="wrong-chip", hint=hint)
    return rewriter.vendor


def is_single_thread(rewriter: Rewriter) -> bool:
    """Whether a gpu.module is being translated for the host, where it runs as a grid of one thread."""
    return rewriter.vendor == "host" and rewriter.module.name == "gpu.module"


def check_host(rewriter: Rewriter) -> None:
    if rewriter.vendor in ("nvidia", "amd"):
        hint = "translate host code with --target host, and name its kernels' chip with --device-target"
        raise Problem("only host code can do this", code="wrong-chip", hint=hint)
