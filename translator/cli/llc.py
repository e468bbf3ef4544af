"""gpu-llc: compile LLVM IR with llc's flags."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import Any

from translator import __version__
from translator.backend import client
from translator.backend.llvm_process import Llvm
from translator.backend.requests import FloatModes, Job, LlcTarget
from translator.cli.files import input_name, read_input, refuse_overwriting, write_output
from translator.cli.flags import COMMON, LEVEL, Flag, choice, help_text, read_arguments, switch
from translator.support.diagnostics import TranslationError, usage_error
from translator.targets import CHIPS, PTX_VERSIONS

_DESCRIPTION = """Compile LLVM IR (.ll or .bc; standard input if FILE is - or absent) to PTX or AMD GCN. \
LLVM's own options, such as -global-isel and -verify-machineinstrs, are passed through."""
_SUFFIXES = {"asm": ".s", "obj": ".o"}
_DENORMAL_MODES = choice(["ieee", "preserve-sign", "positive-zero", "dynamic"])
_FRAME_POINTERS = choice(["all", "non-leaf", "non-leaf-no-reserve", "reserved", "none"])

# Flags that stand for the function attribute of the same name.
_ATTRIBUTE_FLAGS = (
    Flag("frame-pointer", "Which functions keep one.", "KIND", _FRAME_POINTERS),
    Flag("denormal-fp-math", "What becomes of denormal values.", "MODE", _DENORMAL_MODES),
    Flag("denormal-fp-math-f32", "The same, for f32 alone.", "MODE", _DENORMAL_MODES),
)
FLAGS = (
    Flag("o", "Output; - is standard output. Default: FILE.s or FILE.o.", "FILE", key="output"),
    Flag("mtriple", "Target triple, in place of the module's.", "TRIPLE", default=""),
    Flag("march", "The triple's first part: nvptx64 or amdgcn.", "ARCH", default=""),
    Flag("mcpu", "Chip, such as sm_90a; 'help' lists them.", "CHIP", default=""),
    Flag("mattr", "Features, such as +ptx88; 'help' lists them.", "LIST", repeats=True),
    Flag("O", "-O0 to -O3. Default: -O2.", "N", LEVEL, 2, key="level"),
    Flag("filetype", "What to write.", "asm|obj|null", choice(["asm", "obj", "null"]), "asm"),
    switch("asm-verbose", "Comments in the assembly. Default: true.", default=True),
    switch("show-mc-encoding", "Follow each AMD instruction by its bytes."),
    Flag(
        "fp-contract", "Which multiplies and adds may be fused.", "fast|on|off", choice(["fast", "on", "off"])
    ),
    *_ATTRIBUTE_FLAGS,
    Flag(
        "relocation-model",
        "As in llc.",
        "MODEL",
        choice(["default", "static", "pic", "dynamic-no-pic"]),
        "default",
    ),
    Flag(
        "code-model",
        "As in llc.",
        "MODEL",
        choice(["default", "small", "kernel", "medium", "large"]),
        "default",
    ),
    *COMMON,
)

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


def run(arguments: Sequence[str], llvm: Llvm) -> int:
    ir, log, diagnostics_format = b"", "", "text"
    try:
        files, flags, passed_through = _read_arguments(arguments, llvm)
        diagnostics_format = flags["diagnostics_format"]
        if (answer := _answer(flags)) is not None:
            write_output("-", [answer.encode()])
            return 0
        if files[1:]:
            raise usage_error(f"there is more than one input: '{files[0]}' and '{files[1]}'")
        file = files[0] if files else "-"
        output = flags["output"] or _default_output(file, _SUFFIXES.get(flags["filetype"], ""))
        if flags["filetype"] != "null":
            refuse_overwriting(output, [file])
        ir = read_input(file)
        made = client.generate(ir, _job(file, flags, passed_through), llvm)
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


def _read_arguments(arguments: Sequence[str], llvm: Llvm) -> tuple[list[str], dict[str, Any], list[str]]:
    """The files, our flags, and LLVM's own options. Which of those exist depends on -llvm-version."""
    version = read_arguments(arguments, COMMON, lambda name, value, rest: None)[1]["llvm_version"]
    known, unasked = dict(_COMMON_LLVM_OPTIONS), [22, 24] if version == 22 else [24, 22]
    passed_through: list[str] = []

    def pass_through(name: str, value: str | None, rest: Iterator[str]) -> None:
        if name in _UNSUPPORTED:
            raise usage_error(f"llc's flag '-{name}' is not supported", _UNSUPPORTED[name])
        while name not in known and unasked:
            known.update(client.llvm_options(unasked.pop(0), llvm) | known)
            if version:
                unasked.clear()
        if name not in known:
            raise client.unknown_option(
                name, [*known, *(each for flag in FLAGS for each in flag.names.split())]
            )
        value = next(rest, None) if value is None and known[name] else value
        passed_through.append(f"-{name}" if value is None else f"-{name}={value}")

    return *read_arguments(arguments, FLAGS, pass_through), passed_through


def _job(file: str, flags: dict[str, Any], llvm_options: list[str]) -> Job:
    triple, features = flags["mtriple"], ",".join(flags["mattr"])
    attributes = [(flag.names, flags[flag.destination]) for flag in _ATTRIBUTE_FLAGS]
    return Job(
        LlcTarget(
            triple, flags["march"], flags["mcpu"], features, flags["relocation_model"], flags["code_model"]
        ),
        emit="obj" if flags["filetype"] == "obj" else "asm",
        llvm_version=flags["llvm_version"],
        codegen_level=flags["level"],
        float_modes=FloatModes(fuse=flags["fp_contract"] == "fast", never_fuse=flags["fp_contract"] == "off"),
        function_attributes=tuple((key, value) for key, value in attributes if value),
        llvm_options=tuple(llvm_options),
        verbose_asm=flags["asm_verbose"],
        show_encoding=flags["show_mc_encoding"],
        filename=input_name(file),
        time_limit=flags["time_limit"],
    )


def _default_output(file: str, suffix: str) -> str:
    stem, extension = os.path.splitext(file)
    return file if file == "-" else (stem if extension in (".ll", ".bc") else file) + suffix


def _answer(flags: dict[str, Any]) -> str | None:
    """The text for a flag that asks a question, and needs no input."""
    if flags["help"]:
        return help_text("gpu-llc", "[FILE]", _DESCRIPTION, FLAGS)
    if flags["version"]:
        return f"gpu-llc {__version__} (LLVM 22 and 24)\n"
    if flags["mcpu"] == "help" or "help" in flags["mattr"]:
        return "".join(f"{line}\n" for line in _chips_and_features())
    return None


def _chips_and_features() -> Iterator[str]:
    from translator.targets.amd_features import AMD_FEATURES

    features = {"nvidia": [f"ptx{version}" for version in PTX_VERSIONS], "amd": sorted(AMD_FEATURES)}
    for vendor, title in (("nvidia", "NVIDIA"), ("amd", "AMD")):
        chips = [chip.name for chip in CHIPS.values() if chip.vendor == vendor]
        yield f"{title} chips: {' '.join(chips)}"
        yield f"{title} features: {' '.join(features[vendor])}"
