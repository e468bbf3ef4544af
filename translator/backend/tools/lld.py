"""IREE's LLD. It links code objects, and its link-time optimiser is LLVM 24's optimiser and code generator."""

import os
import re
import subprocess
from collections.abc import Collection, Sequence
from typing import NamedTuple

from translator.backend.errors import messages
from translator.backend.errors.fault import Fault
from translator.backend.errors.undefined import not_in_library, undefined_symbol
from translator.backend.llvm.source import IrSource
from translator.backend.machine import Machine
from translator.backend.requests import GENERATOR_VARIABLE, IREE_VERSION, Emit, Generated, Job
from translator.backend.tools.run import ToolRunner
from translator.support.diagnostics import TranslationError
from translator.targets.releases import LLVM_24

# A module's `llvm.dependent-libraries` could name a linker script, and that a file to write.
_ALWAYS = ("--no-dependent-libraries", "--no-demangle", "--threads=1", "--color-diagnostics=never")
_OUTPUTS: dict[Emit, tuple[list[str], str]] = {
    "llvm": (["-r", "--lto-emit-llvm"], ""),
    "bc": (["-r", "--lto-emit-llvm"], "out"),
    # Like llc's text, inline asm is copied and not checked.
    "asm": (["-r", "--lto-emit-asm", "-mllvm=-no-integrated-as"], "out.lto.s"),
    "obj": (["-r", "--lto-obj-path=out.o"], "out.o"),
    "hsaco": (["-shared", "--no-undefined"], "out"),
}
_ASSEMBLER_ERROR = r"error: .*?<inline asm>:\d+:\d+: (?:error: )?(.*)\n(.*)"
_TRACE = r"(?m)^.*: (?:reference to|lazy definition of|(?:common )?(definition) of) (.*)\n"
# That LLVM would have the chip in the triple, which ROCm's tools do not know yet.
_OLD_TRIPLE_WARNING = r".*no subarch in the target triple.*\n"
_PRINTED_MODULE = "; ModuleID = "
_OWN_FOLDER = (
    f"give it a folder of its own: pip install --no-deps --target DIR iree-base-compiler=={IREE_VERSION},"
    f" and set {GENERATOR_VARIABLE}=DIR"
)
_WITHOUT = "where that has no wheel, write IR with --emit llvm, or use LLVM 22 with --llvm-version 22"


class Purpose(NamedTuple):
    """What LLD is needed for, with the clues to its place that a `Fault` takes."""

    subject: str
    symbol: str = ""
    pattern: str = ""


class Libraries(NamedTuple):
    """Bitcode that LLD is to link. Only the `public` names stay visible, and the rest goes if nothing uses it."""

    named: Sequence[str] = ()
    on_demand: Sequence[str] = ()  # each is read only if it defines something that is still undefined
    public: Collection[str] = ()
    expected: Collection[str] = ()  # functions that one of them must define


class Lld:
    def __init__(self, runner: ToolRunner) -> None:
        self._runner = runner
        self._waiting: subprocess.Popen[bytes] | None = None

    def start_early(self) -> None:
        """LLD takes a while to load. It can do that now, and then wait for its arguments on a pipe."""
        toolbox = self._runner.toolbox
        if toolbox.iree_lld and toolbox.iree_version == IREE_VERSION and os.name == "posix":
            self._waiting = self._runner.start(toolbox.iree_lld, "-flavor", "gnu", "@/dev/stdin")

    def stop(self) -> None:
        if self._waiting:
            with self._waiting as process:
                process.kill()

    def require(self, purpose: Purpose) -> str:
        toolbox = self._runner.toolbox
        if toolbox.iree_lld and toolbox.iree_version == IREE_VERSION:
            return toolbox.iree_lld
        place = f"'{toolbox.iree_folder}', which {GENERATOR_VARIABLE} names," if toolbox.iree_folder else ""
        if toolbox.iree_lld:
            found = f"but {place or 'this environment'} has {toolbox.iree_version or 'an unknown version'}"
        else:
            found = f"but {place} has none" if place else "which was not found"
        message = f"{purpose.subject} needs the LLVM 24 of iree-base-compiler {IREE_VERSION}, {found}"
        install = f"install it with: pip install iree-base-compiler=={IREE_VERSION}"
        hints = (_OWN_FOLDER,) if toolbox.iree_lld or place else (install, _WITHOUT)
        raise Fault(
            message, *hints, code="missing-tool", pattern=purpose.pattern, symbol=purpose.symbol
        ).as_error()

    def option_listing(self) -> str:
        return self._run(["-mllvm=--help-list-hidden"])[1]

    def link_code_object(self, code: bytes, machine: Machine) -> Generated:
        self._runner.write("module.o", code)
        warnings, log = messages.split_warnings(self._succeed([*_OUTPUTS["hsaco"][0], "module.o"], machine))
        return Generated(self._runner.read("out"), tuple(warnings), log)

    def generate(
        self, bitcode: bytes, libraries: Libraries, emit: Emit, job: Job, machine: Machine
    ) -> Generated:
        self._runner.write("module.bc", bitcode)
        flags, output = _OUTPUTS[emit]
        passes = [f"default<O{job.opt_level}>"] if job.opt_level else ["verify"]
        options = [*_machine_options(machine), *job.llvm_options]
        if libraries.named or libraries.on_demand:
            # The file holds patterns, one to a line.
            patterns = [
                re.sub(r"([][*?{}\\])", r"\\\1", re.sub(r"\s|^#", "\0", name)) for name in libraries.public
            ]
            self._runner.write(
                "public", "\n".join(patterns).replace("\0", "?").encode(errors="surrogateescape")
            )
            options.append("-internalize-public-api-file=public")
            passes = ["internalize", "globaldce", f"default<O{job.opt_level}>", "globaldce"]
        log = self._succeed(
            [
                *flags,
                "module.bc",
                *libraries.named,
                *["--start-lib", *libraries.on_demand, "--end-lib"],
                *[f"--trace-symbol={name}" for name in libraries.expected],
                f"--lto-O{job.opt_level}",
                f"--lto-newpm-passes={','.join([*passes, *['print'] * (emit == 'llvm')])}",
                f"--lto-CGO{job.codegen_level}",
                *[f"-mllvm={option}" for option in options],
            ],
            machine,
            libraries,
        )
        log, start, text = log.partition(_PRINTED_MODULE) if emit == "llvm" else (log, "", "")
        warnings, log = messages.split_warnings(log)
        return Generated(
            self._runner.read(output) if output else (start + text).encode(), tuple(warnings), log
        )

    def _succeed(self, arguments: list[str], machine: Machine, libraries: Libraries | None = None) -> str:
        status, log = self._run(["-v", *arguments, "-o", "out"])
        if banner := re.search(r"(?m)^.*LLD (\d+)\.\d.*\n", log):
            log = log.replace(banner[0], "", 1)
            if int(banner[1]) != LLVM_24.version:
                message = f"'{self._runner.toolbox.iree_lld}' is from LLVM {banner[1]}, not {LLVM_24.version}"
                raise Fault(message, _OWN_FOLDER, code="missing-tool").as_error()
        if not (status or log or (libraries and libraries.expected)):
            return log
        log = re.sub(_OLD_TRIPLE_WARNING, "", log)
        if (
            machine.vendor == "host" and machine.target
        ):  # LLVM 22 detects some features that LLVM 24 has dropped
            detected = "|".join(map(re.escape, set(machine.features) - set(machine.target.changes)))
            log = re.sub(rf"(?m)^'({detected})' is not a recognized feature.*\n", "", log)
        faults = messages.unrecognised(log)
        if libraries and libraries.expected and not faults:
            defined = {name for definition, name in re.findall(_TRACE, log) if definition}
            if missing := [name for name in libraries.expected if name not in defined]:
                known = self._defined_in([*libraries.named, *libraries.on_demand])
                faults = [not_in_library(name, known) for name in missing]
            log = re.sub(_TRACE, "", log)
        if status and not faults:
            faults = [_bad_assembly(*found) for found in dict.fromkeys(re.findall(_ASSEMBLER_ERROR, log))]
            undefined = re.findall(r"error: undefined (?:hidden |protected )?symbol: (.*)", log)
            faults += [undefined_symbol(name, machine.vendor) for name in undefined]
            faults = faults or [messages.failure(log, status, str(machine), machine.target)]
        if faults:
            raise TranslationError(faults)
        return log

    def _defined_in(self, libraries: list[str]) -> list[str]:
        printed = self._run(["-r", *libraries, "-o", "out", "--lto-emit-llvm", "--lto-newpm-passes=print"])[1]
        return [function.token.value for function in IrSource(printed).definitions]

    def _run(self, arguments: list[str]) -> tuple[int, str]:
        arguments = [*_ALWAYS, *arguments]
        process, self._waiting = self._waiting, None
        if process is None:
            return self._runner.run(
                self.require(Purpose("listing its options")), "-flavor", "gnu", *arguments
            )
        escaped = (re.sub(r"""([\s\\'"])""", r"\\\1", argument) for argument in arguments)
        return self._runner.finish(process, os.fsencode("\n".join(escaped)))


def _machine_options(machine: Machine) -> list[str]:
    values = {
        "mcpu": machine.cpu,
        "mattr": machine.feature_list(LLVM_24.newest_ptx),
        "relocation-model": machine.relocation_model,
        "code-model": machine.code_model,
    }
    return [f"-{name}={value}" for name, value in values.items() if value not in ("", "default")]


def _bad_assembly(said: str, statement: str) -> Fault:
    words = statement.split()
    return Fault(
        f"the assembler refuses the inline asm: {said}",
        f"the instruction is: {' '.join(words)[:200]}",
        code="inline-asm",
        pattern=rf'\basm\b[^"\n]*"[^"]*{re.escape(words[0]) if words else ""}',
    )
