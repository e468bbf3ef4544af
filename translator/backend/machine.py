"""From a target, as either command names it, to LLVM's target machine."""

from __future__ import annotations

from functools import cache
from typing import Any, NamedTuple

import llvmlite.binding as llvm

from translator.backend.culprit import Fault
from translator.backend.job import LlcTarget
from translator.targets import CHIPS, NEWEST_PTX_IN_LLVM, Target
from translator.targets.chip import Vendor

_DEFAULT_NVIDIA_CHIP = "sm_30"
_ARCH_VENDORS: dict[str, Vendor] = {"nvptx": "nvidia", "nvptx64": "nvidia", "amdgcn": "amd"}
_GPU_SYSTEMS = ("cuda", "nvcl", "amdhsa", "amdpal", "mesa3d")


class Machine(NamedTuple):
    triple: str
    cpu: str
    features: str  # without the PTX version
    target: Target | None  # where the chip is in our tables
    ptx: int = 0  # 0 leaves it to LLVM
    relocation_model: str = "default"
    code_model: str = "default"

    @property
    def vendor(self) -> Vendor:
        return vendor_of(self.triple)

    @property
    def data_layout(self) -> str:
        return str(self.create(0).target_data)

    def features_with_ptx(self, newest: int) -> str:
        return f"+ptx{min(self.ptx, newest)}" if self.ptx else self.features

    def create(self, level: int) -> Any:
        _initialise()
        try:
            family = llvm.Target.from_triple(self.triple)
        except RuntimeError:
            hint = "the GPU triples are nvptx64-nvidia-cuda and amdgcn-amd-amdhsa"
            message = f"unknown target triple '{self.triple}'"
            raise Fault(message, hint, code="unknown-chip", pattern=r"target\s+triple").alone() from None
        return family.create_target_machine(
            cpu=self.cpu,
            features=self.features_with_ptx(NEWEST_PTX_IN_LLVM),
            opt=level,
            reloc=self.relocation_model,
            codemodel=self.code_model,
        )

    def __str__(self) -> str:
        return self.cpu or self.triple


@cache
def _initialise() -> None:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    llvm.initialize_native_asmparser()


def vendor_of(triple: str) -> Vendor:
    return _ARCH_VENDORS.get(triple.partition("-")[0], "host")


@cache
def host_triple_and_layout() -> tuple[str, str]:
    """What a module for the `host` chip starts with. Safe to call in any process."""
    machine = machine_for(Target(CHIPS["host"]), "")
    return machine.triple, machine.data_layout


def machine_for(target: Target | LlcTarget, module_triple: str) -> Machine:
    if isinstance(target, LlcTarget):
        return _as_llc_would(target, module_triple)
    if target.chip.vendor != "host":
        return Machine(
            target.chip.triple, target.chip.name, ",".join(target.changes), target, target.ptx or 0
        )
    cpu, features = _native(",".join(target.changes))
    return Machine(llvm.get_process_triple(), cpu, features, target, relocation_model="pic")


def _native(changes: str) -> tuple[str, str]:
    features = ",".join(filter(None, (llvm.get_host_cpu_features().flatten(), changes)))
    return llvm.get_host_cpu_name(), features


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
    cpu, features = flags.cpu, ",".join(word if word[0] in "+-" else f"+{word}" for word in words)
    target = None
    if vendor == "host":
        if cpu in ("host", "native"):
            cpu, features = _native(features)
    elif vendor == "nvidia" or cpu not in ("", "generic", "generic-hsa"):
        target = Target.parse(cpu or _DEFAULT_NVIDIA_CHIP, features)
        if target.chip.vendor != vendor:
            message = f"{cpu} is not a chip of the triple '{triple}'"
            hint = f"use -mtriple={target.chip.triple or llvm.get_default_triple()}"
            raise Fault(message, hint, code="unknown-chip", pattern=r"target\s+triple").alone()
        cpu, features = cpu or target.chip.name, ",".join(target.changes)
    ptx = (target and target.ptx) or 0
    return Machine(triple, cpu, features, target, ptx, flags.relocation_model, flags.code_model)


def _normalised(triple: str) -> str:
    """Put `unknown` in the gaps of a triple, as llc does with the one in its flags."""
    parts = triple.split("-")
    if len(parts) > 1 and parts[1].startswith((*_GPU_SYSTEMS, "linux", "windows")):
        parts.insert(1, "")
    return "-".join(part or "unknown" for part in parts) if triple else ""
