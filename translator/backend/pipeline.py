"""The steps from IR to the output that was asked for. They run in the worker."""

from __future__ import annotations

import gc
import re
from typing import Any

import llvmlite.binding as llvm

from translator.backend import ir_text, libraries, lld, misread, ptx91, ptxas, reading
from translator.backend.checks import silent_mistakes
from translator.backend.culprit import Fault
from translator.backend.intrinsics import unknown_to_22, unknown_to_both
from translator.backend.job import Emit, Generated, Job
from translator.backend.outline import Outline
from translator.backend.printer import RejectedError
from translator.backend.usage import usage_from_amd
from translator.backend.workshop import Workshop
from translator.support.diagnostics import Diagnostic, TranslationError
from translator.support.escapes import HELD_BACK
from translator.targets import NEWEST_PTX_IN_LLVM, Target

_OUTPUTS = {"nvidia": ("asm", "cubin"), "amd": ("asm", "obj", "hsaco"), "host": ("asm", "obj")}
_GROUP_BARRIER = "llvm.amdgcn.sched.group.barrier"

# Otherwise the parser aborts on a module that has debug info and fails verification.
llvm.set_option("", "-disable-auto-upgrade-debug-info")

_contexts: list[Any] = []


def _new_context() -> Any:
    _contexts.append(llvm.create_context())
    return _contexts[-1]


def clean_up() -> None:
    """Free what the last task left. Python's collector alone might free a context before its modules."""
    gc.collect()
    while _contexts:
        _contexts.pop().close()
    gc.freeze()  # what is left stays, and need not be looked at again


def generate(workshop: Workshop, ir: str | bytes, job: Job) -> Generated:
    for option in job.llvm_options:
        llvm.set_option("", option)
    return _Compilation(workshop, ir, job).run()


def reprint(workshop: Workshop, ir: str | bytes) -> str:
    module = reading.read(ir, _new_context())
    reading.verify(module)
    return str(module)


def complaint_about(workshop: Workshop, ir: str) -> str:
    try:
        ir_text.reprint(ir)
    except RejectedError as error:
        return str(error)
    return ""


def list_options(workshop: Workshop) -> None:
    """Have LLVM print its options, after which it ends the process."""
    llvm.initialize_all_targets()
    llvm.set_option("", "--help-list-hidden")


class _Compilation:
    def __init__(self, workshop: Workshop, ir: str | bytes, job: Job) -> None:
        self.workshop = workshop
        self.job = job
        self.context = _new_context()
        self.module, self.machine = reading.read_for_machine(ir, job, self.context)
        self.outline = Outline(str(self.module))
        self.rewrite = ptx91.Rewrite(self.outline)
        self.later_libraries: list[str] = []
        self.warnings: list[Diagnostic] = []

    def run(self) -> Generated:
        if self.job.emit in ("llvm", "bc"):
            return self._as_ir()
        self._check()
        if self.machine.vendor == "nvidia" and self.machine.target:
            self._prepare_for_ptx(self.machine.target)
        self._link_and_optimise(find_libdevice=isinstance(self.job.target, Target))
        if isinstance(self.job.target, Target) and not self.later_libraries:
            self.warnings += libraries.unresolved_maths(self.outline, self.machine, self.workshop.toolbox)
        try:
            made = self._machine_code()
        except TranslationError as error:
            raise TranslationError([*error.diagnostics, *self.warnings]) from None
        kernels = usage_from_amd(made.code) if self.machine.vendor == "amd" else made.kernels
        return made._replace(warnings=(*self.warnings, *made.warnings), kernels=kernels)

    def _as_ir(self) -> Generated:
        self._link_and_optimise(find_libdevice=False)
        for path in self.later_libraries:
            message = f"'{path}' is from a later LLVM, so it can only be linked into machine code"
            raise Fault(message, code="link").alone()
        misread.release(self.module, self.outline.held_back)
        self.module.name = self.module.source_file
        return Generated(self.module.as_bitcode() if self.job.emit == "bc" else str(self.module).encode())

    def _check(self) -> None:
        outputs = _OUTPUTS[self.machine.vendor]
        if self.job.emit not in outputs:
            message = f"{self.machine} has no '{self.job.emit}' output"
            raise Fault(message, f"its machine code comes as {' or '.join(outputs)}", code="usage").alone()
        if self.job.emit == "cubin":
            ptxas.require_ptxas(self.workshop)
        if self.job.emit == "hsaco":
            self._require_lld("making an hsaco needs a linker")
        faults = list(silent_mistakes(self.outline, self.machine))
        if self.machine.target and not faults:
            types = {
                name: str(self.module.get_function(name).global_value_type)
                for name in self.rewrite.intrinsics
            }
            faults += self.rewrite.faults(self.machine.target, types)
        if faults:
            raise TranslationError(faults)

    def _require_lld(self, purpose: str, *, pattern: str = "") -> None:
        if not self.workshop.toolbox.iree_lld:
            raise Fault(purpose, lld.INSTALL_HINT, code="missing-tool", pattern=pattern).alone()

    def _prepare_for_ptx(self, target: Target) -> None:
        """Choose the PTX version, and replace the conversions that LLVM 22 lacks."""
        version = max(self.job.lowest_ptx, target.chip.lowest_ptx)
        if self.outline.unknown_intrinsics:
            version = max(version, ptx91.VERSION)
        elif self.outline.has_inline_asm and isinstance(self.job.target, Target):
            version = max(version, NEWEST_PTX_IN_LLVM)
        self.machine = self.machine._replace(ptx=target.ptx or min(version, target.chip.highest_ptx))
        if self.rewrite.intrinsics:
            self.module = reading.parse(self.rewrite.ir(), self.context)
            self.outline = Outline(str(self.module))

    def _link_and_optimise(self, *, find_libdevice: bool) -> None:
        if self.job.link:
            self._link(self.job.link)
        libdevice = (
            self.workshop.toolbox.libdevice if find_libdevice and self.machine.vendor == "nvidia" else None
        )
        if libdevice and libraries.wants_libdevice(self.outline):
            self._link((libdevice,))
        if self.job.opt_level:
            for name in self.outline.unknown_intrinsics:  # it may be a barrier, and must stay where it is
                held = HELD_BACK * (name in self.outline.held_back)
                self.module.get_function(held + name).add_function_attribute("convergent")
            builder = self._pass_builder()
            builder.getModulePassManager().run(self.module, builder)
            self.outline = Outline(str(self.module))

    def _link(self, paths: tuple[str, ...]) -> None:
        self.later_libraries += libraries.link(self.module, paths, self.machine, self.context)
        passes = llvm.create_new_module_pass_manager()
        passes.add_global_dead_code_eliminate_pass()
        passes.run(self.module, self._pass_builder())
        self.outline = Outline(str(self.module))

    def _pass_builder(self) -> Any:
        tuning = llvm.create_pipeline_tuning_options(self.job.opt_level)
        tuning.slp_vectorization = self.job.opt_level >= 2
        return llvm.create_pass_builder(self.machine.create(self.job.codegen_level), tuning)

    def _machine_code(self) -> Generated:
        emit = self.job.emit
        if self.machine.vendor == "nvidia":
            made = self._ptx()
            if emit == "cubin":
                self.warnings += made.warnings
                free = not (self.machine.target and self.machine.target.ptx)
                return ptxas.assemble(made.code, self.machine.cpu, self.workshop, may_raise_version=free)
            return made
        if self._needs_later_llvm():
            return self._from_later_llvm(emit)
        code = self._emit("asm" if emit == "asm" else "obj")
        return lld.link_code_object(code, self.machine, self.workshop) if emit == "hsaco" else Generated(code)

    def _ptx(self) -> Generated:
        made = self._from_later_llvm("asm") if self._needs_later_llvm() else Generated(self._emit("asm"))
        text = made.code.decode(errors="surrogateescape")
        if self.machine.ptx == ptx91.VERSION:
            text = re.sub(r"(?m)^\.version 9\.0$", ".version 9.1", text, count=1)
        if self.rewrite.intrinsics:
            text = self.rewrite.tidy(text)
        return made._replace(code=text.encode(errors="surrogateescape"))

    def _emit(self, kind: Emit) -> bytes:
        target_machine = self.machine.create(self.job.codegen_level)
        target_machine.set_asm_verbosity(self.job.verbose_asm)
        try:
            emitted = (target_machine.emit_object if kind == "obj" else target_machine.emit_assembly)(
                self.module
            )
        except UnicodeDecodeError as error:  # inline asm may hold any bytes
            return bytes(error.object)
        except RuntimeError:
            raise Fault(
                f"{self.machine} has no '{kind}' output with these options", code="usage"
            ).alone() from None
        return emitted.encode() if isinstance(emitted, str) else bytes(emitted)

    def _needs_later_llvm(self) -> bool:
        """Whether LLVM 22 falls short. With no later one at hand, that is an error or at best a warning."""
        available = bool(self.workshop.toolbox.iree_lld)
        unknown = self.outline.unknown_intrinsics
        if unknown and not available:
            raise TranslationError(map(unknown_to_22, unknown))
        for path in self.later_libraries:
            self._require_lld(f"'{path}' is from a later LLVM than 22")
        if self.machine.vendor != "amd":
            return bool(unknown or self.later_libraries)
        needs_assembler = self.job.emit != "asm" and self.outline.has_inline_asm
        if needs_assembler:
            self._require_lld("inline asm in a binary needs an assembler", pattern=r"\basm\b")
        grouped = [
            each.name for each in self.outline.defined if each.calls(_GROUP_BARRIER) and each.has_inline_asm
        ]
        if not available:
            message = (
                "LLVM 22 puts inline asm in no scheduling group, so the order may not be the one asked for"
            )
            self.warnings += [
                Fault(
                    message,
                    lld.INSTALL_HINT,
                    code="later-llvm",
                    severity="warning",
                    symbol=_GROUP_BARRIER,
                    function=name,
                )
                for name in grouped
            ]
        return available and bool(unknown or self.later_libraries or needs_assembler or grouped)

    def _from_later_llvm(self, emit: Emit) -> Generated:
        misread.release(self.module, self.outline.held_back)
        bitcode = self.module.as_bitcode()
        made = lld.generate(bitcode, self.later_libraries, emit, self.job, self.machine, self.workshop)
        # An intrinsic that it does not know either has become a call to a function of that name.
        if left := [name for name in self.outline.unknown_intrinsics if _names(made.code, name)]:
            raise TranslationError(map(unknown_to_both, left))
        return made


def _names(code: bytes, symbol: str) -> bool:
    return bool(re.search(re.escape(symbol.encode()) + rb"(?![\w.])", code))
