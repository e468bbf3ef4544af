"""LLVM 22's target machines, and what they do: optimise and emit."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from llvmlite import binding

from translator.backend.errors.fault import Fault
from translator.backend.llvm.module import Module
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
    return Machine(binding.get_process_triple(), cpu, features, target, relocation_model="pic")


def _native(changes: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    detected = filter(None, binding.get_host_cpu_features().flatten().split(","))
    return binding.get_host_cpu_name(), (*detected, *changes)


def _as_llc_would(flags: LlcTarget, module_triple: str) -> Machine:
    triple = _normalised(flags.triple) or module_triple
    if flags.arch:
        triple = "-".join(
            [flags.arch.replace("-", "_"), *(triple or binding.get_default_triple()).split("-")[1:]]
        )
    if not triple:  # llc would take the host's, which is of no use with a GPU's name
        triple = (flags.cpu in CHIPS and CHIPS[flags.cpu].triple) or binding.get_default_triple()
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
            hint = f"use -mtriple={target.chip.triple or binding.get_default_triple()}"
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
    with _created(_any_chip(machine), 0) as target_machine:
        return str(target_machine.target_data)


def _any_chip(machine: Machine) -> Machine:
    """For work that does not depend on the chip, which LLVM 22 may not know."""
    return Machine(machine.triple, "", (), None)


def _created(machine: Machine, level: int) -> binding.TargetMachine:
    _initialise()
    try:
        target = binding.Target.from_triple(machine.triple)
    except (RuntimeError, UnicodeError):
        hint = "the GPU triples are nvptx64-nvidia-cuda and amdgcn-amd-amdhsa"
        message = f"unknown target triple '{machine.triple}'"
        raise Fault(message, hint, code="unknown-chip", pattern=r"target\s+triple").as_error() from None
    return target.create_target_machine(
        cpu=machine.cpu,
        features=machine.feature_list(LLVM_22.newest_ptx),
        opt=level,
        reloc=_RELOCATION_MODELS.get(machine.relocation_model, machine.relocation_model),
        codemodel=machine.code_model,
    )


@cache
def _initialise() -> None:
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    binding.initialize_native_asmparser()


def set_options(options: tuple[str, ...]) -> None:
    _initialise()
    for option in options:
        binding.set_option("", option)


def drop_unused(module: Module, machine: Machine, *, inline: bool = False) -> None:
    """Remove what nothing uses. With `inline`, first inline the functions that are marked `alwaysinline`."""
    with _pass_builder(_any_chip(machine), 0) as builder:
        passes = binding.create_new_module_pass_manager()
        if inline:
            passes.add_always_inliner_pass()
        passes.add_global_dead_code_eliminate_pass()
        passes.run(module.ref, builder)


def optimise(module: Module, machine: Machine, job: Job) -> None:
    with _pass_builder(machine, job.codegen_level, job.opt_level) as builder:
        builder.getModulePassManager().run(module.ref, builder)


@contextmanager
def _pass_builder(machine: Machine, codegen_level: int, opt_level: int = 0) -> Iterator[binding.PassBuilder]:
    tuning = binding.create_pipeline_tuning_options(opt_level)
    tuning.slp_vectorization = opt_level >= 2
    with _created(machine, codegen_level) as created, binding.create_pass_builder(created, tuning) as builder:
        yield builder


def emit(module: Module, machine: Machine, job: Job, *, binary: bool) -> bytes:
    """An object or assembly. Emitting changes the module, so it can be done only once."""
    with _created(machine, job.codegen_level) as target_machine:
        target_machine.set_asm_verbosity(job.verbose_asm)
        try:
            # `emit_assembly` would decode the text, and a user's inline assembly need not be UTF-8.
            return bytes(target_machine._emit_to_memory(module.ref, use_object=binary))
        except RuntimeError:
            message = f"{machine} has no '{'obj' if binary else 'asm'}' output with these options"
            raise Fault(message, code="usage").as_error() from None
