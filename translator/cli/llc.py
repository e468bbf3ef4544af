"""gpu-llc: compile LLVM IR with llc's flags."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import click

from translator import __version__
from translator.backend import client
from translator.backend.llvm_process import Llvm
from translator.backend.requests import FloatModes, Job, LlcTarget
from translator.cli.files import input_name, read_input, refuse_overwriting, write_output
from translator.cli.flags import LlvmStyleCommand, Unknown, common_flags, switch
from translator.support.diagnostics import TranslationError, usage_error
from translator.targets import CHIPS, PTX_VERSIONS

_SUFFIXES = {"asm": ".s", "obj": ".o"}
_DENORMAL_MODES = click.Choice(["ieee", "preserve-sign", "positive-zero", "dynamic"])
_FRAME_POINTERS = click.Choice(["all", "non-leaf", "non-leaf-no-reserve", "reserved", "none"])
_RELOCATION_MODELS = click.Choice(["default", "static", "pic", "dynamic-no-pic"])
_CODE_MODELS = click.Choice(["default", "small", "kernel", "medium", "large"])
# These flags stand for the function attribute of the same name.
_ATTRIBUTE_FLAGS = ("frame-pointer", "denormal-fp-math", "denormal-fp-math-f32")
# Checking an option against LLVM's list costs a process, which these common ones are spared.
_COMMON_LLVM_OPTIONS = {"global-isel": False, "global-isel-abort": True, "verify-machineinstrs": False}
# Flags of llc that its library cannot be told, and what does the same.
_UNSUPPORTED = {
    "enable-no-nans-fp-math": "put the flag 'nnan' on the instructions",
    "enable-no-infs-fp-math": "put the flag 'ninf' on the instructions",
    "enable-no-signed-zeros-fp-math": "put the flag 'nsz' on the instructions",
    "run-pass": "machine IR cannot be read",
    **dict.fromkeys(["help-hidden", "help-list", "help-list-hidden"], "use -help"),
}


class _LlcCommand(LlvmStyleCommand):
    def respelt(
        self, context: click.Context, arguments: Sequence[str], unknown: Unknown | None = None
    ) -> list[str]:
        """One of LLVM's own options becomes `--llvm-option`. Which of those exist depends on `-llvm-version`."""
        ours = super().respelt(context, arguments, lambda name, value, rest: [])
        versions = [value for flag, value in pairwise(ours) if flag == "--llvm-version"]
        known, unasked = dict(_COMMON_LLVM_OPTIONS), [22] if versions[-1:] == ["22"] else [24, 22]

        def pass_through(name: str, value: str | None, rest: Iterator[str]) -> list[str]:
            if name in _UNSUPPORTED:
                raise usage_error(f"llc's flag '-{name}' is not supported", _UNSUPPORTED[name])
            while name not in known and unasked:
                known.update(client.llvm_options(unasked.pop(0), context.obj) | known)
                if versions:
                    unasked.clear()
            if name not in known:
                raise client.unknown_option(name, [*known, *self.flags(context)])
            value = next(rest, None) if value is None and known[name] else value
            return ["--llvm-option", f"-{name}" if value is None else f"-{name}={value}"]

        return super().respelt(context, arguments, pass_through)


@click.command("gpu-llc", cls=_LlcCommand)
@click.argument("file", default="-")
@click.option(
    "-o", "--output", metavar="FILE", help="Output; - is standard output. Default: FILE.s or FILE.o."
)
@click.option("--mtriple", default="", metavar="TRIPLE", help="Target triple, in place of the module's.")
@click.option("--march", default="", metavar="ARCH", help="The triple's first part: nvptx64 or amdgcn.")
@click.option("--mcpu", default="", metavar="CHIP", help="Chip, such as sm_90a; 'help' lists them.")
@click.option("--mattr", multiple=True, metavar="LIST", help="Features, such as +ptx88; 'help' lists them.")
@click.option("-O", "level", type=click.Choice(range(4)), default=2, help="-O0 to -O3. Default: -O2.")
@click.option("--filetype", type=click.Choice(["asm", "obj", "null"]), default="asm", help="What to write.")
@switch("--asm-verbose", default=True, help="Comments in the assembly. Default: true.")
@switch("--show-mc-encoding", help="Follow each AMD instruction by its bytes.")
@click.option(
    "--fp-contract", type=click.Choice(["fast", "on", "off"]), help="Which multiplies and adds may be fused."
)
@click.option("--frame-pointer", type=_FRAME_POINTERS, metavar="KIND", help="Which functions keep one.")
@click.option("--denormal-fp-math", type=_DENORMAL_MODES, metavar="MODE", help="What becomes of denormals.")
@click.option("--denormal-fp-math-f32", type=_DENORMAL_MODES, metavar="MODE", help="The same, for f32 alone.")
@click.option("--relocation-model", type=_RELOCATION_MODELS, default="default", help="As in llc.")
@click.option("--code-model", type=_CODE_MODELS, default="default", help="As in llc.")
@click.option("--llvm-option", "llvm_options", multiple=True, hidden=True)
@common_flags
@click.version_option(__version__, message="%(prog)s %(version)s (LLVM 22 and 24)")
@click.pass_obj
def command(llvm: Llvm, /, file: str, output: str | None, diagnostics_format: str, **flags: Any) -> int:
    """Compile LLVM IR (.ll or .bc; standard input if FILE is - or absent) to PTX or AMD GCN.

    LLVM's own options, such as -global-isel and -verify-machineinstrs, are passed through.
    """
    ir, log = b"", ""
    try:
        if flags["mcpu"] == "help" or "help" in flags["mattr"]:
            write_output("-", [f"{line}\n".encode() for line in _chips_and_features()])
            return 0
        output = output or _default_output(file, _SUFFIXES.get(flags["filetype"], ""))
        if flags["filetype"] != "null":
            refuse_overwriting(output, [file])
        ir = read_input(file)
        made = client.generate(ir, _job(file, flags), llvm)
        log = made.log
        if flags["filetype"] != "null":
            write_output(output, [made.code])
        diagnostics, status = made.warnings, 0
    except TranslationError as error:
        diagnostics, status = error.diagnostics, 1
    if diagnostics or log:
        from translator.cli.report import show

        for found in diagnostics:
            found.filename = found.filename or "gpu-llc"
        show(diagnostics, client.text_of(ir), diagnostics_format, log)
    return status


def _job(file: str, flags: dict[str, Any]) -> Job:
    triple, features = flags["mtriple"], ",".join(flags["mattr"])
    attributes = [(name, flags[name.replace("-", "_")]) for name in _ATTRIBUTE_FLAGS]
    return Job(
        LlcTarget(
            triple, flags["march"], flags["mcpu"], features, flags["relocation_model"], flags["code_model"]
        ),
        emit="obj" if flags["filetype"] == "obj" else "asm",
        llvm_version=flags["llvm_version"],
        codegen_level=flags["level"],
        float_modes=FloatModes(fuse=flags["fp_contract"] == "fast", never_fuse=flags["fp_contract"] == "off"),
        function_attributes=tuple((key, value) for key, value in attributes if value),
        llvm_options=flags["llvm_options"],
        verbose_asm=flags["asm_verbose"],
        show_encoding=flags["show_mc_encoding"],
        filename=input_name(file),
        time_limit=flags["time_limit"],
    )


def _default_output(file: str, suffix: str) -> str:
    stem, extension = os.path.splitext(file)
    return file if file == "-" else (stem if extension in (".ll", ".bc") else file) + suffix


def _chips_and_features() -> Iterator[str]:
    from translator.targets.amd_features import AMD_FEATURES

    features = {"nvidia": [f"ptx{version}" for version in PTX_VERSIONS], "amd": sorted(AMD_FEATURES)}
    for vendor, title in (("nvidia", "NVIDIA"), ("amd", "AMD")):
        chips = [chip.name for chip in CHIPS.values() if chip.vendor == vendor]
        yield f"{title} chips: {' '.join(chips)}"
        yield f"{title} features: {' '.join(features[vendor])}"
