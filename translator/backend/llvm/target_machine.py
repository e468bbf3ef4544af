"""LLVM 22's target machines, and what they do: optimise and emit."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_bool, c_int, c_size_t, string_at
from functools import cache

from translator.backend.errors.fault import Fault
from translator.backend.llvm.module import Module
from translator.backend.llvm.native import Ref, call, call_for_text, set_option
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
    return Machine(call_for_text("GetProcessTriple")[1], cpu, features, target, relocation_model="pic")


def _native(changes: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    detected = filter(None, call_for_text("GetHostCPUFeatures", returns=c_int)[1].split(","))
    return call_for_text("GetHostCPUName")[1], (*sorted(detected, key=lambda feature: feature[1:]), *changes)


def _default_triple() -> str:
    return call_for_text("GetDefaultTargetTriple")[1]


def _as_llc_would(flags: LlcTarget, module_triple: str) -> Machine:
    triple = _normalised(flags.triple) or module_triple
    if flags.arch:
        triple = "-".join([flags.arch.replace("-", "_"), *(triple or _default_triple()).split("-")[1:]])
    if not triple:  # llc would take the host's, which is of no use with a GPU's name
        triple = (flags.cpu in CHIPS and CHIPS[flags.cpu].triple) or _default_triple()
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
            hint = f"use -mtriple={target.chip.triple or _default_triple()}"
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
        data = call("CreateTargetMachineData", target_machine)
        layout = call_for_text("CopyStringRepOfTargetData", data)[1]
        call("DisposeTargetData", data)
    return layout


def _any_chip(machine: Machine) -> Machine:
    """For work that does not depend on the chip, which LLVM 22 may not know."""
    return Machine(machine.triple, "", (), None)


@contextmanager
def _created(machine: Machine, level: int) -> Iterator[Ref]:
    _initialise()
    family, _ = call_for_text("GetTargetFromTriple", machine.triple)
    if not family:
        hint = "the GPU triples are nvptx64-nvidia-cuda and amdgcn-amd-amdhsa"
        message = f"unknown target triple '{machine.triple}'"
        raise Fault(message, hint, code="unknown-chip", pattern=r"target\s+triple").as_error()
    chip = machine.triple, machine.cpu, machine.feature_list(LLVM_22.newest_ptx)
    models = _RELOCATION_MODELS.get(machine.relocation_model, machine.relocation_model), machine.code_model
    prints_machine_code, is_for_jit, abi = 0, 0, ""
    target_machine = call(
        "CreateTargetMachine", family, *chip, level, *models, prints_machine_code, is_for_jit, abi
    )
    try:
        yield target_machine
    finally:
        call("DisposeTargetMachine", target_machine)


@cache
def _initialise() -> None:
    for part in ("AllTargetInfos", "AllTargets", "AllTargetMCs", "AllAsmPrinters", "NativeAsmParser"):
        call(f"Initialize{part}")


def set_options(options: tuple[str, ...]) -> None:
    _initialise()
    for option in options:
        set_option(option)


def drop_unused(module: Module, machine: Machine, *, inline: bool = False) -> None:
    """Remove what nothing uses. With `inline`, first inline the functions that are marked `alwaysinline`."""
    with _pass_builder(_any_chip(machine), 0) as builder:
        passes = call("CreateNewModulePassManager")
        if inline:
            call("module_AddAlwaysInlinerPass", passes)
        call("module_AddGlobalDCEPass", passes)
        _run(passes, module, builder)


def optimise(module: Module, machine: Machine, job: Job) -> None:
    with _pass_builder(machine, job.codegen_level, vectorises=job.opt_level >= 2) as builder:
        _run(call("buildPerModuleDefaultPipeline", builder, job.opt_level), module, builder)


@contextmanager
def _pass_builder(machine: Machine, level: int, *, vectorises: bool = False) -> Iterator[Ref]:
    with _created(machine, level) as target_machine:
        tuning = call("CreatePipelineTuningOptions")
        call("PTOSetSLPVectorization", tuning, c_bool(vectorises))
        builder = call("CreatePassBuilder", target_machine, tuning)
        yield builder
        call("DisposePassBuilder", builder)
        call("DisposePipelineTuningOptions", tuning)


def _run(passes: Ref, module: Module, builder: Ref) -> None:
    call("RunNewModulePassManager", passes, module.ref, builder)
    call("DisposeNewModulePassManger", passes)  # llvmlite's spelling


def emit(module: Module, machine: Machine, job: Job, *, binary: bool) -> bytes:
    """An object or assembly. Emitting changes the module, so it can be done only once."""
    with _created(machine, job.codegen_level) as target_machine:
        call("SetTargetMachineAsmVerbosity", target_machine, int(job.verbose_asm))
        buffer, _ = call_for_text("TargetMachineEmitToMemory", target_machine, module.ref, int(binary))
    if not buffer:
        message = f"{machine} has no '{'obj' if binary else 'asm'}' output with these options"
        raise Fault(message, code="usage").as_error()
    code = string_at(call("GetBufferStart", buffer), call("GetBufferSize", buffer, returns=c_size_t))
    call("DisposeMemoryBuffer", buffer)
    return code
