"""What code generation is asked for, and what it gives back."""

from __future__ import annotations

from typing import Literal, NamedTuple

from translator.support.diagnostics import Diagnostic
from translator.support.limits import TIME_LIMIT
from translator.targets import Target

Emit = Literal["llvm", "bc", "asm", "obj", "cubin", "hsaco"]


class LlcTarget(NamedTuple):
    """A target as llc's flags give it. What they leave empty comes from the module, then from LLVM.

    Nothing is chosen on the user's behalf: no PTX version above the chip's default, and no device library.
    """

    triple: str = ""
    arch: str = ""
    cpu: str = ""
    features: str = ""
    relocation_model: str = "default"
    code_model: str = "default"


class Job(NamedTuple):
    target: Target | LlcTarget
    emit: Emit = "asm"
    opt_level: int = 0  # of the optimisation pipeline, which 0 leaves out
    codegen_level: int = 2  # llc's -O
    lowest_ptx: int = 0  # what the module's ops need; a version in the target overrides it
    link: tuple[str, ...] = ()  # paths of bitcode or IR files
    llvm_options: tuple[str, ...] = ()  # each with its value, as in `-global-isel=1`
    verbose_asm: bool = True
    filename: str = ""  # of the IR, for diagnostics and the module's name
    time_limit: float = TIME_LIMIT  # seconds


class KernelUsage(NamedTuple):
    """What one kernel takes of the chip. Sizes are in bytes."""

    name: str
    registers: int  # per thread; on AMD, vector and accumulation registers together
    scalar_registers: int  # per wave; NVIDIA reports none
    spill_bytes: int  # of registers stored to make room, per thread
    stack_bytes: int  # per thread, spills included
    shared_bytes: int  # static shared memory (LDS) per block


class Generated(NamedTuple):
    code: bytes
    warnings: tuple[Diagnostic, ...] = ()
    kernels: tuple[KernelUsage, ...] = ()  # for a cubin, and for AMD machine code in any form
    log: str = ""  # whatever else LLVM printed, as it does when its options ask for that
