"""LLD from the amd extra: it links code objects, and its link-time optimiser is a later code generator."""

from __future__ import annotations

import re

from translator.backend import complaints
from translator.backend.culprit import Fault
from translator.backend.job import Emit, Generated, Job
from translator.backend.machine import Machine
from translator.backend.tools import AMD_EXTRA
from translator.backend.workshop import Workshop
from translator.support.diagnostics import TranslationError
from translator.targets import NEWEST_PTX

INSTALL_HINT = f"install the amd extra: {AMD_EXTRA}"

_ASSEMBLER_ERROR = re.compile(r"error: .*?<inline asm>:\d+:\d+: (?:error: )?(.*)\n(.*)")
# That LLVM would have the chip in the triple, which LLVM 22 cannot write.
_OLD_TRIPLE_WARNING = re.compile(r".*no subarch in the target triple.*\n")


def link_code_object(code: bytes, machine: Machine, workshop: Workshop) -> Generated:
    workshop.write("module.o", code)
    return _run(["-shared", "module.o", "-o", "out"], "out", machine, workshop)


def generate(
    bitcode: bytes, libraries: list[str], emit: Emit, job: Job, machine: Machine, workshop: Workshop
) -> Generated:
    """Compile a module that is already optimised, unless it has yet to meet its `libraries`."""
    workshop.write("module.bc", bitcode)
    options = [*job.llvm_options]
    if features := machine.features_with_ptx(NEWEST_PTX):
        options.append(f"-mattr={features}")
    # A relocatable link keeps every function, as llc does; libraries need a full one to shed the unused.
    flags = ["-shared" if libraries or emit == "hsaco" else "-r", "module.bc", *libraries, "-o", "out"]
    output = "out"
    if emit == "asm":
        flags.append("--lto-emit-asm")
        options.append("-no-integrated-as")  # like llc's text, inline asm is copied and not checked
        output = "out.lto.s"
    elif emit == "obj" and libraries:
        flags.append("--lto-obj-path=module.o")
        output = "module.o"
    passes = f"default<O{job.opt_level}>,globaldce" if libraries else "verify"
    flags += [
        f"--lto-O{int(bool(libraries))}",
        f"--lto-newpm-passes={passes}",
        f"--lto-CGO{job.codegen_level}",
    ]
    flags += [f"-plugin-opt=mcpu={machine.cpu}", *(f"-mllvm={option}" for option in options)]
    return _run(flags, output, machine, workshop)


def _run(flags: list[str], output: str, machine: Machine, workshop: Workshop) -> Generated:
    assert workshop.toolbox.iree_lld, "callers say what the extra is needed for"
    status, log = workshop.run(workshop.toolbox.iree_lld, "-flavor", "gnu", *flags)
    log = _OLD_TRIPLE_WARNING.sub("", log)
    if status != 0:
        faults = [_bad_assembly(*found) for found in dict.fromkeys(_ASSEMBLER_ERROR.findall(log))]
        raise TranslationError(faults or [complaints.failure(log, status, str(machine), machine.target)])
    warnings, rest = complaints.split_warnings(log)
    return Generated(workshop.read(output), tuple(warnings), log=rest)


def _bad_assembly(said: str, statement: str) -> Fault:
    words = statement.split()
    return Fault(
        f"the assembler refuses the inline asm: {said}",
        f"the instruction is: {' '.join(words)[:200]}",
        code="inline-asm",
        pattern=rf'\basm\b[^"\n]*"[^"]*{re.escape(words[0]) if words else ""}',
    )
