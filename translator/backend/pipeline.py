"""The steps from IR to the output that was asked for. They run in a worker."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from typing import Any

from translator.backend import link
from translator.backend.checks import silent_mistakes
from translator.backend.errors import undefined
from translator.backend.errors.chips import unknown_intrinsic
from translator.backend.errors.fault import Fault
from translator.backend.llvm import symbols, target_machine
from translator.backend.llvm.intrinsics import is_later
from translator.backend.llvm.parse import LaterBitcodeError, new_context, parse, source_of, verify
from translator.backend.llvm.source import Source
from translator.backend.machine import Machine
from translator.backend.prepare import maths, ptx91, settings, upgrade
from translator.backend.requests import Emit, Generated, Job, LlcTarget
from translator.backend.tools import assembly, ptxas, target_id
from translator.backend.tools.lld import Libraries, Lld
from translator.backend.tools.run import ToolRunner
from translator.support import process
from translator.support.diagnostics import Diagnostic, TranslationError
from translator.support.escapes import from_bytes, quote, to_bytes
from translator.targets.releases import LLVM_22, LLVM_24, RELEASES, Release

_OUTPUTS = {"nvidia": ("asm", "cubin"), "amd": ("asm", "obj", "hsaco"), "host": ("asm", "obj")}
_GROUP_BARRIER = "llvm.amdgcn.sched.group.barrier"
_CONSTRUCTORS = ("llvm.global_ctors", "llvm.global_dtors")


class Compilation:
    """One job: prepare each module's text, parse, check, link, and generate code with LLVM 22 or 24."""

    def __init__(self, units: Sequence[str | bytes], job: Job, runner: ToolRunner, lld: Lld) -> None:
        self.job, self.runner, self.lld = job, runner, lld
        self.context = new_context()
        self.warnings: list[Diagnostic] = []
        try:
            self.sources = [source_of(ir, self.context) for ir in units]
        except LaterBitcodeError:
            message = "the bitcode is from a later LLVM than 22, which cannot read it"
            raise Fault(message, "give the module as text", code="wrong-input").as_error() from None
        own_triple = self.sources[0].triple
        self.machine = target_machine.machine_for(
            job.target or LlcTarget(), own_triple if job.is_llc else job.triple
        )
        on_gpu = self.machine.vendor != "host" and not job.is_ir
        self.release = RELEASES[job.llvm_version] if job.llvm_version else LLVM_24 if on_gpu else LLVM_22
        self.libraries = [link.load(path, self.machine, self.context) for path in job.link]
        self.generator = self.release
        self.mark = ""  # of the inline PTX that stands for PTX 9.1's conversions

    def run(self) -> Generated:
        self._check_output()
        if self.machine.vendor == "nvidia" and not self.job.is_ir:
            self._choose_ptx()
        replaced = self._replace_maths()
        self.generator = self._choose_generator(needs_library=bool(replaced))
        self._set_options()
        module = link.merge([self._read(unit) for unit in range(len(self.sources))], self.sources)
        libraries = self._link(module, replaced)
        try:
            made = (
                self._by_llvm_22(module) if self.generator is LLVM_22 else self._by_llvm_24(module, libraries)
            )
            if self.job.emit == "cubin":
                made = self._assemble(made)
        except TranslationError as error:
            said = {getattr(fault, "symbol", "") for fault in error.diagnostics}
            others = [warning for warning in self.warnings if getattr(warning, "symbol", "") not in said]
            raise TranslationError([*error.diagnostics, *others]) from None
        return made._replace(warnings=(*self.warnings, *made.warnings))

    def _check_output(self) -> None:
        outputs = _OUTPUTS[self.machine.vendor]
        if not self.job.is_ir and self.job.emit not in outputs:
            message = f"{self.machine} has no '{self.job.emit}' output"
            raise Fault(message, f"its machine code comes as {' or '.join(outputs)}", code="usage").as_error()
        if self.job.emit == "cubin":
            ptxas.require_ptxas(self.runner)

    def _choose_ptx(self) -> None:
        """The lowest version that serves, since that loads on the oldest drivers."""
        target = self.machine.target
        assert target, "an NVIDIA machine always has a chip"
        if faults := [fault for source in self.sources for fault in ptx91.faults(source, target)]:
            raise TranslationError(faults)
        versions = [self.job.lowest_ptx, target.chip.lowest_ptx]
        for source in self.sources:
            versions.append(ptx91.VERSION if ptx91.conversions_in(source) else 0)
            versions.append(0 if self._prints_as_llc_22 else settings.ptx_asked_for(source))
            versions.append(LLVM_22.newest_ptx if source.inline_asm and not self.job.is_llc else 0)
        self.machine = self.machine._replace(ptx=target.ptx or min(max(versions), target.chip.highest_ptx))

    @property
    def _prints_as_llc_22(self) -> bool:
        return self.job.is_llc and self.release is LLVM_22

    @property
    def _links_device_library(self) -> bool:
        return not self.job.is_ir and not self.job.is_llc and self.machine.vendor != "host"

    def _replace_maths(self) -> list[str]:
        replaced = []
        for source in self.sources:
            if self.job.float_modes.never_fuse:
                maths.never_fuse(source)
            if self._links_device_library and self.machine.target:
                chip, exact = self.machine.target.chip, self.release is LLVM_24
                replaced += maths.call_library(source, chip, self.job.float_modes, exact=exact)
        return replaced

    def _choose_generator(self, *, needs_library: bool) -> Release:
        """LLVM 22, if that was asked for and can do the job."""
        later = next((library.path for library in self.libraries if library.module is None), None)
        if self.job.is_ir and self.release is LLVM_22:
            if later:
                message = f"'{later}' is from a later LLVM, so LLVM 22's IR cannot hold it"
                raise Fault(message, "use --llvm-version 24, or make machine code", code="link").as_error()
            return LLVM_22
        if self.job.is_ir and not (later or self.job.opt_level):
            return LLVM_22  # it only prints
        if self.release is LLVM_24:
            self.lld.require("optimising LLVM 24's IR" if self.job.is_ir else "machine code")
        elif later:
            self.lld.require(f"linking '{later}'")
        elif not any(self._exceeds_llvm_22(source, needs_library) for source in self.sources):
            if self.job.emit == "hsaco":
                self.lld.require("linking an hsaco")
            return LLVM_22
        return LLVM_24

    def _exceeds_llvm_22(self, source: Source, needs_library: bool) -> bool:
        """Whether the module has something that only LLVM 24 compiles. That LLVM must then be there."""
        machine, target = self.machine, self.machine.target
        for name in source.intrinsics:
            if is_later(name) and not ptx91.has_inline_form(name, source):
                return bool(self.lld.require(f"'{name}'", symbol=name))
        if machine.ptx > ptx91.VERSION or (target and target.chip.since > LLVM_22.version):
            return bool(self.lld.require(f"this code for {machine}"))
        # llvmlite lists constructors in .ctors, which neither AMD's start-up kernel nor LLD runs.
        is_elf = machine.vendor == "amd" or "linux" in machine.triple
        if is_elf and any(name in source.by_name for name in _CONSTRUCTORS):
            return bool(self.lld.require("a list of constructors", pattern=r"@llvm\.global_[cd]tors"))
        if machine.vendor != "amd":
            return False
        if (
            self._links_device_library
            and not self.libraries
            and (needs_library or self._library_calls(source))
        ):
            return bool(self.lld.require("linking AMD's device libraries"))
        if source.inline_asm and (self.job.emit != "asm" or self.job.show_encoding):
            return bool(self.lld.require("assembling inline asm", pattern=r"\basm\b"))
        grouped = set(source.holders(source.inline_asm)) & set(
            source.holders(source.uses.get(_GROUP_BARRIER, []))
        )
        return bool(grouped and self.lld.require("scheduling inline asm in groups", symbol=_GROUP_BARRIER))

    def _library_calls(self, source: Source) -> bool:
        prefixes = undefined.LIBRARY_PREFIXES[self.machine.vendor]
        declared = [name for name, symbol in source.by_name.items() if symbol.keyword == "declare"]
        return any(name.startswith(prefixes) and name in source.uses for name in declared)

    def _set_options(self) -> None:
        options = list(self.job.llvm_options)
        if self.machine.vendor == "nvidia":
            if self.job.float_modes.fuse and not any(
                option.startswith("-nvptx-fma-level") for option in options
            ):
                options.append("-nvptx-fma-level=2")
            links = self.libraries or any(map(self._library_calls, self.sources)) or self._has_wrappers
            if self.generator is LLVM_24 or (links and not self.job.is_llc):
                # libdevice approximates square roots unless it is told not to. An option of the user's comes later.
                exact = not self.job.float_modes.approximate_sqrt
                options.insert(0, f"-nvvm-reflect-add=__CUDA_PREC_SQRT={int(exact)}")
        self.job = self.job._replace(llvm_options=tuple(options))
        if options and self.generator is LLVM_22:
            process.retire()
            target_machine.set_options(self.job.llvm_options)

    @property
    def _has_wrappers(self) -> bool:
        return any(source.has_wrappers for source in self.sources)

    def _read(self, unit: int) -> Any:
        """One module, prepared, verified and checked."""
        source = self.sources[unit]
        try:
            self._prepare(source)
            module = parse(source, self.context)
            verify(module)
            if not self.job.is_ir and (faults := list(silent_mistakes(source, module, self.machine))):
                raise TranslationError(faults)
        except TranslationError as error:
            for fault in error.diagnostics:
                if isinstance(fault, Fault):
                    fault.unit = unit
            raise
        return module

    def _prepare(self, source: Source) -> None:
        job, machine = self.job, self.machine
        spelling = self.release if job.is_ir else self.generator
        source.insert(0, f"source_filename = {quote(job.filename)}")
        if job.target and job.sets_layout:
            settings.set_layout(source, self._triple(source), target_machine.data_layout(machine, spelling))
        if job.is_ir and machine.vendor != "host":
            settings.add_features(source, (f"+ptx{machine.ptx}",) if machine.ptx else machine.features)
        elif not job.is_ir:
            settings.set_features(source, machine.features, spelling)
        settings.set_modes(source, job, machine)
        if machine.vendor == "nvidia" and not job.is_ir:
            if not self._prints_as_llc_22:
                settings.keep_ptxas_optimising(source)
            if self.generator is LLVM_22 and ptx91.conversions_in(source):
                self.mark = ptx91.unused_mark(self.sources)
                ptx91.as_inline_ptx(source, self.mark)
        if spelling is LLVM_24 and (faults := list(upgrade.upgrade(source))):
            raise TranslationError(faults)
        upgrade.hide_foreign_intrinsics(source, spelling)

    def _triple(self, source: Source) -> str:
        """LLD assembles a module's own asm before it knows the chip, unless the triple names it."""
        triple, chip = self.machine.triple, re.fullmatch(r"gfx(\d+)(\w\w)", self.machine.cpu)
        names_chip = chip and source.has_module_asm and self.generator is LLVM_24
        return triple.replace("amdgcn", f"amdgpu{chip[1]}.{chip[2]}", 1) if chip and names_chip else triple

    def _link(self, module: Any, replaced: list[str]) -> Libraries:
        """Link what llvmlite can read, and return what is left for LLD."""
        machine, vendor = self.machine, self.machine.vendor
        public = {*symbols.defined_names(module), *(name for each in self.sources for name in each.aliases)}
        later = [library.path for library in self.libraries if library.module is None]
        readable = [library for library in self.libraries if library.module is not None]
        for library in readable:
            link.link(module, library)
        if readable or self._has_wrappers or (self.job.opt_level and self.generator is LLVM_24):
            link.internalise(module, public | set(symbols.defined_names(module) if later else ()))
            target_machine.drop_unused(module, machine, inline=self._has_wrappers)
        wanted = (
            self._undefined(module, undefined.LIBRARY_PREFIXES[vendor]) if self._links_device_library else []
        )
        on_demand: list[str] = []
        if vendor == "nvidia" and wanted:
            self._link_libdevice(module, wanted, replaced, public)
        elif vendor == "amd" and (wanted or later) and self.generator is LLVM_24:
            folder = self.runner.toolbox.rocm_libraries
            on_demand = [os.path.join(folder, name) for name in ("ocml.bc", "ockl.bc")] if folder else []
        elif wanted:
            raise TranslationError(undefined.not_in_library(name, ()) for name in wanted)
        if vendor == "amd" and machine.target and (self.libraries or on_demand):
            flag = self.sources[0].module_flag("amdhsa_code_object_version")
            abi = self.job.code_object_version or (int(flag.text) if flag else 0)
            for_lld = bool(later or on_demand)
            link.link(
                module,
                link.rocm_controls(machine.target, self.job.float_modes, abi, self.context, for_lld=for_lld),
            )
        if readable:
            verify(module)
        if self._links_device_library and not later:
            self.warnings += filter(
                None, (undefined.foreign_maths(name, vendor) for name in self._undefined(module))
            )
        return Libraries(later, on_demand, public, wanted if on_demand else ())

    def _undefined(self, module: Any, prefixes: tuple[str, ...] = ("",)) -> list[str]:
        """The functions that are called and not defined. A declaration that the source never uses does not count."""
        unused = {name for source in self.sources for name in source.by_name}.difference(
            *(source.uses for source in self.sources)
        )
        dropped = self._has_wrappers  # then the unused ones are gone already
        names = [name for name in symbols.undefined_functions(module) if name.startswith(prefixes)]
        return [name for name in names if dropped or name not in unused]

    def _link_libdevice(self, module: Any, wanted: list[str], replaced: list[str], public: set[str]) -> None:
        if not self.runner.toolbox.libdevice:
            called = [name for name in wanted if any(name in source.uses for source in self.sources)]
            raise TranslationError(
                map(undefined.needs_libdevice, dict.fromkeys([*called, *replaced] or wanted))
            )
        libdevice = link.load(self.runner.toolbox.libdevice, self.machine, self.context)
        known = symbols.defined_names(libdevice.module)
        if missing := [name for name in wanted if name not in known]:
            raise TranslationError(undefined.not_in_library(name, known) for name in missing)
        link.link(module, libdevice)
        link.internalise(module, public)
        target_machine.drop_unused(module, self.machine)

    def _restore_names(self, module: Any) -> None:
        names = {key: name for source in self.sources for key, name in source.temporary_names.items()}
        for function in list(module.functions) if names else ():
            if name := names.get(function.name):
                function.name = name
                signature = LLVM_24.intrinsic(name)
                if function.name != name and not (signature and signature.is_overloaded):
                    raise Fault(
                        f"'{name}' is called with different types", code="invalid-ir", symbol=name
                    ).as_error()

    def _by_llvm_22(self, module: Any) -> Generated:
        job, machine = self.job, self.machine
        if job.opt_level:
            for function in module.functions:
                # An intrinsic that the optimiser does not know may be a barrier, and must stay where it is.
                if any(function.name in source.temporary_names for source in self.sources):
                    function.add_function_attribute("convergent")
            target_machine.optimise(module, machine, job)
        if job.is_ir:
            self._restore_names(module)
            module.name = module.source_file
            return Generated(module.as_bitcode() if job.emit == "bc" else to_bytes(str(module)))
        dumped = (
            target_machine.emit(module.clone(), _dumping(machine), job, binary=True)
            if self._shows_encoding
            else b""
        )
        code = target_machine.emit(module, machine, job, binary=job.emit in ("obj", "hsaco"))
        if job.emit == "hsaco":
            return self.lld.link_code_object(code, machine)
        if machine.ptx == ptx91.VERSION:
            code = re.sub(rb"(?m)^\.version 9\.0$", b".version 9.1", code, count=1)
        if self.mark:
            code = to_bytes(ptx91.tidy(from_bytes(code), self.mark))
        return Generated(assembly.with_encodings(code, dumped) if dumped else code)

    @property
    def _shows_encoding(self) -> bool:
        return self.job.show_encoding and self.job.emit == "asm" and self.machine.vendor == "amd"

    def _by_llvm_24(self, module: Any, libraries: Libraries) -> Generated:
        job = self.job
        machine = self.machine._replace(features=settings.known_to_llvm_24(self.machine.features))
        emit: Emit = "asm" if job.emit == "cubin" else job.emit
        self._restore_names(module)
        bitcode = module.as_bitcode()
        made = self.lld.generate(bitcode, libraries, emit, job, machine)
        if job.is_ir:
            return made
        # On AMD, a dropped intrinsic that LLVM 24 does not upgrade becomes a call of a function with that name.
        dropped = [name for name in self._undefined(module, ("llvm.",)) if not LLVM_24.intrinsic(name)]
        if left := [name for name in dropped if re.search(re.escape(name.encode()) + rb"[@\0]", made.code)]:
            raise TranslationError(map(unknown_intrinsic, left))
        code = made.code
        if machine.vendor == "amd":
            code = target_id.in_assembly(code) if emit == "asm" else target_id.in_object(code)
        if emit == "asm" and not job.verbose_asm:
            code = assembly.without_comments(code, machine.vendor)
        if self._shows_encoding:
            code = assembly.with_encodings(
                code, self.lld.generate(bitcode, libraries, "obj", job, _dumping(machine)).code
            )
        return made._replace(code=code)

    def _assemble(self, made: Generated) -> Generated:
        pinned = bool(self.machine.target and self.machine.target.ptx)
        self.warnings += made.warnings
        cubin = ptxas.assemble(
            made.code, self.machine.cpu, self.job.ptxas_options, self.runner, may_raise_version=not pinned
        )
        return cubin._replace(log=made.log)


def _dumping(machine: Machine) -> Machine:
    return machine._replace(features=(*machine.features, "+dumpcode"))
