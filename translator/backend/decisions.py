"""The decisions about one job: its machine, its PTX version, and which LLVM generates the code."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from translator.backend import link
from translator.backend.errors.fault import Fault
from translator.backend.errors.undefined import LIBRARY_PREFIXES
from translator.backend.llvm import target_machine
from translator.backend.llvm.intrinsics import has_changed, is_later
from translator.backend.llvm.module import Context
from translator.backend.llvm.source import IrSource
from translator.backend.prepare import device, host, maths, ptx91, settings, stack_atomics, tuning
from translator.backend.requests import Job, LlcTarget
from translator.backend.tools import ptxas
from translator.backend.tools.lld import Lld, Purpose
from translator.backend.tools.run import ToolRunner
from translator.support.diagnostics import TranslationError
from translator.targets.releases import LLVM_22, LLVM_24, Release, chosen_release

_OUTPUTS = {"nvidia": ("asm", "cubin"), "amd": ("asm", "obj", "hsaco"), "host": ("asm", "obj")}
_GROUP_BARRIER = "llvm.amdgcn.sched.group.barrier"
_CONSTRUCTORS = ("llvm.global_ctors", "llvm.global_dtors")


class Decisions:
    """`release` is the LLVM that was asked for. `generator` is the one that does the work, which may have to be later.

    `library_calls` has each function that a device library must provide, with the name that the source calls it by.
    """

    def __init__(
        self, sources: Sequence[IrSource], job: Job, runner: ToolRunner, lld: Lld, context: Context
    ) -> None:
        self.sources, self.job, self._runner, self._lld = sources, job, runner, lld
        triple = sources[0].triple if job.is_llc else job.triple
        self.machine = target_machine.machine_for(job.target or LlcTarget(), triple)
        self._check_output()
        self.makes_ptx = self.machine.vendor == "nvidia" and not job.is_ir
        on_gpu = self.machine.vendor != "host" and not job.is_ir
        self.release = chosen_release(job.llvm_version, makes_gpu_code=on_gpu)
        self.prints_as_llc_22 = job.is_llc and self.release is LLVM_22
        self.links_device_library = on_gpu and not job.is_llc
        is_transformed = not job.is_ir or bool(job.opt_level or job.link)
        self.prepares_device = self.machine.vendor != "host" and is_transformed and not self.prints_as_llc_22
        self.uses_stack = self.prepares_device and (bool(job.link) or stack_atomics.uses_stack(sources))
        self.rounds_to_bfloat = not (job.is_ir or job.is_llc) and host.rounds_to_bfloat(sources, self.machine)
        if self.rounds_to_bfloat:
            self.machine = host.without_flushing(self.machine, sources)
        if self.makes_ptx:
            self.machine = self.machine._replace(ptx=self._ptx_version())
        prepare = self.prepare_device if self.prepares_device else None
        self.libraries = [link.load(path, self.machine, context, prepare) for path in job.link]
        self.library_calls = self._library_calls() if self.links_device_library else {}
        self.generator = self._generator()
        options = self._own_options()
        if (target := self.machine.target) and on_gpu and self.generator is LLVM_24 and job.opt_level >= 2:
            tuning.free_accumulation_registers(sources, target, job)
            options += tuning.llvm_options(sources, target, job)
        self.job = job._replace(llvm_options=(*options, *job.llvm_options))

    @property
    def spelling(self) -> Release:
        """The release whose intrinsics and data layout the module must have."""
        return self.release if self.job.is_ir else self.generator

    def prepare_device(self, source: IrSource) -> None:
        data_layout = partial(target_machine.data_layout, self.machine, self.release)
        device.prepare(source, self.machine, data_layout, uses_stack=self.uses_stack)

    def _check_output(self) -> None:
        outputs = _OUTPUTS[self.machine.vendor]
        if not self.job.is_ir and self.job.emit not in outputs:
            message = f"{self.machine} has no '{self.job.emit}' output"
            raise Fault(message, f"its machine code comes as {' or '.join(outputs)}", code="usage").as_error()

    def _ptx_version(self) -> int:
        """The lowest that serves, since that loads on the oldest drivers."""
        target = self.machine.target
        assert target, "an NVIDIA machine always has a chip"
        if faults := [fault for source in self.sources for fault in ptx91.faults(source, target)]:
            raise TranslationError(faults)
        versions = [self.job.lowest_ptx, target.chip.lowest_ptx]
        for source in self.sources:
            versions.append(ptx91.VERSION if ptx91.conversions_in(source) else 0)
            versions.append(0 if self.prints_as_llc_22 else settings.ptx_asked_for(source))
        if not (target.ptx or self.job.is_llc) and any(source.inline_asm for source in self.sources):
            versions.append(ptxas.newest_version_up_to(LLVM_22.newest_ptx, self._runner))
        return target.ptx or min(max(versions), target.chip.highest_ptx)

    def _library_calls(self) -> dict[str, str]:
        """This also redirects the maths intrinsics, since which of them need the library shows only call by call."""
        assert self.machine.target, "only llc's jobs may lack a chip"
        chip = self.machine.target.chip
        readable = [library.module for library in self.libraries if library.module is not None]
        provided = {name for module in readable for name in module.defined_names()}
        provided |= {each.token.value for source in self.sources for each in source.definitions}
        defines_exact = chip.vendor == "nvidia" and len(readable) == len(self.libraries)
        calls: dict[str, str] = {}
        for source in self.sources:
            served = provided
            if defines_exact:
                served = provided | maths.define_exact_functions(
                    source, self.job.float_modes, provided, has_exact_frem=self.release is LLVM_24
                )
            calls |= maths.call_library(source, chip, self.job.float_modes, exact=self.release is LLVM_24)
            declared = [name for name, symbol in source.by_name.items() if symbol.keyword == "declare"]
            prefixes = LIBRARY_PREFIXES[chip.vendor]
            called = [name for name in declared if name in source.uses and name not in served]
            calls |= {name: name for name in called if name.startswith(prefixes)}
        return {name: written for name, written in calls.items() if name not in provided}

    def _generator(self) -> Release:
        later = next((library.path for library in self.libraries if library.module is None), None)
        if self.job.is_ir and self.release is LLVM_22 and later:
            message = f"'{later}' is from a later LLVM, so LLVM 22's IR cannot hold it"
            raise Fault(message, "use --llvm-version 24, or make machine code", code="link").as_error()
        if self.job.is_ir and (
            self.release is LLVM_22 or not (later or self.job.opt_level or self._is_unprintable())
        ):
            return LLVM_22
        if self.release is LLVM_24:
            need = Purpose("this IR" if self.job.is_ir else "machine code")
        elif later:
            need = Purpose(f"linking '{later}'")
        elif beyond := next(filter(None, map(self._beyond_llvm_22, self.sources)), None):
            need = beyond
        else:
            if self.job.emit == "hsaco":
                self._lld.require(Purpose("linking an hsaco"))
            return LLVM_22
        self._lld.require(need)
        return LLVM_24

    def _is_unprintable(self) -> bool:
        return self.job.emit == "llvm" and any(
            has_changed(name) for each in self.sources for name in each.intrinsics
        )

    def _beyond_llvm_22(self, source: IrSource) -> Purpose | None:
        """What the module has that only LLVM 24 compiles."""
        machine = self.machine
        for name in source.intrinsics:
            if is_later(name) and not ptx91.has_inline_form(name, source):
                return Purpose(f"'{name}'", symbol=name)
        if machine.ptx > ptx91.VERSION or (machine.target and machine.target.chip.since > LLVM_22.version):
            return Purpose(f"this code for {machine}")
        # llvmlite lists constructors in .ctors, which neither AMD's start-up kernel nor LLD runs.
        is_elf = machine.vendor == "amd" or "linux" in machine.triple
        if is_elf and (name := next((name for name in _CONSTRUCTORS if name in source.by_name), "")):
            return Purpose("a list of constructors", symbol=name)
        if machine.vendor != "amd":
            return None
        if self.library_calls:
            return Purpose("AMD's device library", symbol=next(iter(self.library_calls.values())))
        if source.inline_asm and (self.job.emit != "asm" or self.job.show_encoding):
            return Purpose("assembling inline asm", pattern=r"\basm\b")
        with_groups = source.holders(source.uses.get(_GROUP_BARRIER, []))
        if set(source.holders(source.inline_asm)).intersection(with_groups):
            return Purpose("scheduling inline asm in groups", symbol=_GROUP_BARRIER)
        return None

    def _own_options(self) -> list[str]:
        """They come before the user's, which thereby win."""
        modes, options = self.job.float_modes, []
        if self.makes_ptx and modes.fuse:
            options.append("-nvptx-fma-level=2")
        # libdevice approximates square roots unless it is told not to. In llvmlite an option costs a worker.
        may_link = self.generator is LLVM_24 or self.libraries or self.library_calls
        if self.machine.vendor == "nvidia" and may_link:
            options.append(f"-nvvm-reflect-add=__CUDA_PREC_SQRT={int(not modes.approximate_sqrt)}")
        return options
