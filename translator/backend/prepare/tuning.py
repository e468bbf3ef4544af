"""Settings for LLVM 24 that change only the speed of the code. `benchmarks/quality.py` measures them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from translator.backend.errors.undefined import LIBRARY_PREFIXES
from translator.backend.llvm.source import IrSource
from translator.backend.requests import Job
from translator.targets import Target, sm_family

_HAS_FLOAT_PAIRS = sm_family(100, 110)
_SCALAR_PRODUCT_OR_DIFFERENCE = re.compile(r"= f(?:mul|sub) (?:\w+ )*?float ")
_WHOLE_TILE = 32  # so many such ops are a tile's, and lie side by side
_NAMES_ACCUMULATORS = re.compile(r"(?:^|[,=&+*])(?:a\b|\{a)")  # in the constraints of inline asm


def llvm_options(sources: Sequence[IrSource], target: Target, job: Job) -> list[str]:
    """Both vendors' recent chips compute pairs of f32, which LLVM's SLP vectoriser deems too costly to gather.

    A negative threshold has it pair integers too, so only code that has much f32 arithmetic gets one.
    """
    if target.chip.vendor == "amd":
        # Pairs that start from any op with one use raise the pressure on registers, as far as to spill.
        options = ["-slp-vectorize-once-used=false"] * _uses_matrix_cores(sources)
        if options and target.chip.name == "gfx950" and _has_float_tiles(sources):
            options.append("-slp-threshold=-14")
        return options
    # CUDA 12.9's ptxas fuses a product and a sum of pairs even where both state their rounding.
    if job.float_modes.fuse and _HAS_FLOAT_PAIRS.met_by(target) and _has_float_tiles(sources):
        return ["-slp-min-reg-size=64", "-slp-max-reg-size=128", "-slp-threshold=-20"]
    return []


def free_accumulation_registers(sources: Sequence[IrSource], target: Target, job: Job) -> None:
    """LLVM sets half of the register file aside for AGPRs, unless it is told that no code insists on them."""
    has_choice = "gfx90a-insts" in target.features and _uses_matrix_cores(sources)
    if has_choice and not job.link and not any(map(_may_name_accumulators, sources)):
        for source in sources:
            source.add_function_attribute("amdgpu-agpr-alloc", "0")


def _uses_matrix_cores(sources: Sequence[IrSource]) -> bool:
    prefixes = ("llvm.amdgcn.mfma.", "llvm.amdgcn.smfmac.")
    return any(name.startswith(prefixes) for source in sources for name in source.intrinsics)


def _has_float_tiles(sources: Sequence[IrSource]) -> bool:
    found = (each for source in sources for each in _SCALAR_PRODUCT_OR_DIFFERENCE.finditer(source.text))
    return len(list(islice(found, _WHOLE_TILE))) == _WHOLE_TILE


def _may_name_accumulators(source: IrSource) -> bool:
    """In its inline asm, or in a function that it only declares."""
    known = ("llvm.", *LIBRARY_PREFIXES["amd"])
    if any(each.keyword == "declare" and not name.startswith(known) for name, each in source.by_name.items()):
        return True
    lexer = source.lexer
    constraints = (lexer.after(source.first_string(keyword), 2) for keyword in lexer.keywords("asm"))
    return any(_NAMES_ACCUMULATORS.search(each.value) for each in constraints)
