"""LLVM 22's target machines, and what they do: optimise and emit."""

from __future__ import annotations

from functools import cache
from typing import Any

import llvmlite.binding as llvm

from translator.backend.errors.fault import Fault
from translator.backend.machine import Machine, vendor_of
from translator.backend.requests import Job, LlcTarget
from translator.targets import CHIPS, Target
from translator.targets.releases import LLVM_22, Release

_DEFAULT_NVIDIA_CHIP = "sm_30"
_GPU_SYSTEMS = ("cuda", "nvcl", "amdhsa", "amdpal", "mesa3d")
_RELOCATION_MODELS = {"dynamic-no-pic": "dynamicnopic"}  # where llvmlite's name is not llc's


def machine_for(target: Target | LlcTarget, triple: str = "") -> Machine:
    """`triple` is the module's for an `LlcTarget`, and otherwise replaces the chip's usual one."""
    if isinstance(target, LlcTarget):
        return _as_llc_would(target, triple)
    if target.chip.vendor != "host":
        return Machine(
            triple or target.chip.triple, target.chip.name, target.changes, target, target.ptx or 0
        )
    cpu, features = _native(target.changes)
    return Machine(llvm.get_process_triple(), cpu, features, target, relocation_model="pic")


def _native(changes: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    return llvm.get_host_cpu_name(), (
        *filter(None, llvm.get_host_cpu_features().flatten().split(",")),
        *changes,
    )


def _as_llc_would(flags: LlcTarget, module_triple: str) -> Machine:
    triple = _normalised(flags.triple) or module_triple
    if flags.arch:
        triple = "-".join(
            [flags.arch.replace("-", "_"), *(triple or llvm.get_default_triple()).split("-")[1:]]
        )
    if not triple:  # llc would take the host's, which is of no use with a GPU's name
        triple = (flags.cpu in CHIPS and CHIPS[flags.cpu].triple) or llvm.get_default_triple()
    vendor = vendor_of(triple)
    words = filter(None, map(str.strip, flags.features.split(",")))
    cpu, features = flags.cpu, tuple(word if word[0] in "+-" else f"+{word}" for word in words)
    target = None
    if vendor == "host":
        if cpu in ("host", "native"):
            cpu, features = _native(features)
    elif vendor == "nvidia" or cpu not in ("", "generic", "generic-hsa"):
        target = Target.parse(cpu or _DEFAULT_NVIDIA_CHIP, ",".join(features))
        if target.chip.vendor != vendor:
            message = f"{cpu} is not a chip of the triple '{triple}'"
            hint = f"use -mtriple={target.chip.triple or llvm.get_default_triple()}"
            raise Fault(message, hint, code="unknown-chip", pattern=r"target\s+triple").as_error()
        cpu, features = cpu or target.chip.name, target.changes
    ptx = (target and target.ptx) or 0
    return Machine(triple, cpu, features, target, ptx, flags.relocation_model, flags.code_model)


def _normalised(triple: str) -> str:
    """Put `unknown` in the gaps of a triple, as llc does with the one in its flags."""
    parts = triple.split("-")
    if len(parts) > 1 and parts[1].startswith((*_GPU_SYSTEMS, "linux", "windows")):
        parts.insert(1, "")
    return "-".join(part or "unknown" for part in parts) if triple else ""


def data_layout(machine: Machine, release: Release) -> str:
    chip = next((chip for chip in CHIPS.values() if chip.vendor == machine.vendor != "host"), None)
    if chip and release is not LLVM_22:  # with LLVM 22, options such as -nvptx-short-ptr change the layout
        return release.data_layout(chip, machine.triple)
    return str(_create(_any_chip(machine), 0).target_data)


def _any_chip(machine: Machine) -> Machine:
    """For work that does not depend on the chip, which LLVM 22 may not know."""
    return Machine(machine.triple, "", (), None)


def _create(machine: Machine, level: int) -> Any:
    _initialise()
    try:
        family = llvm.Target.from_triple(machine.triple)
    except RuntimeError:
        hint = "the GPU triples are nvptx64-nvidia-cuda and amdgcn-amd-amdhsa"
        message = f"unknown target triple '{machine.triple}'"
        raise Fault(message, hint, code="unknown-chip", pattern=r"target\s+triple").as_error() from None
    return family.create_target_machine(
        cpu=machine.cpu,
        features=machine.feature_list(LLVM_22.newest_ptx),
        opt=level,
        reloc=_RELOCATION_MODELS.get(machine.relocation_model, machine.relocation_model),
        codemodel=machine.code_model,
    )


@cache
def _initialise() -> None:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    llvm.initialize_native_asmparser()


def set_options(options: tuple[str, ...]) -> None:
    """They hold for the rest of the process. LLVM ignores an unknown one without a word."""
    _initialise()
    for option in options:
        llvm.set_option("", option)


def drop_unused(module: Any, machine: Machine, *, inline: bool = False) -> None:
    """Remove what nothing uses. With `inline`, first inline the functions that are marked `alwaysinline`."""
    passes = llvm.create_new_module_pass_manager()
    if inline:
        passes.add_always_inliner_pass()
    passes.add_global_dead_code_eliminate_pass()
    tuning = llvm.create_pipeline_tuning_options(0)
    passes.run(module, llvm.create_pass_builder(_create(_any_chip(machine), 0), tuning))


def optimise(module: Any, machine: Machine, job: Job) -> None:
    tuning = llvm.create_pipeline_tuning_options(job.opt_level)
    tuning.slp_vectorization = job.opt_level >= 2
    builder = llvm.create_pass_builder(_create(machine, job.codegen_level), tuning)
    builder.getModulePassManager().run(module, builder)


def emit(module: Any, machine: Machine, job: Job, *, binary: bool) -> bytes:
    """An object or assembly. Emitting changes the module, so it can be done only once."""
    target_machine = _create(machine, job.codegen_level)
    target_machine.set_asm_verbosity(job.verbose_asm)
    try:
        return bytes(
            target_machine.emit_object(module) if binary else target_machine.emit_assembly(module).encode()
        )
    except UnicodeDecodeError as error:  # inline asm may hold any bytes
        return bytes(error.object)
    except RuntimeError:
        message = f"{machine} has no '{'obj' if binary else 'asm'}' output with these options"
        raise Fault(message, code="usage").as_error() from None
