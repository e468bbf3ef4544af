"""gpu-llc: compile LLVM IR with llc's flags."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from typing import NoReturn

import click

from translator import __version__
from translator.backend.codegen import generate, llvm_options
from translator.backend.job import Job, LlcTarget
from translator.backend.source import text_of
from translator.cli.files import input_name, read_input, run_command, write_output
from translator.cli.report import show
from translator.support.diagnostics import Diagnostic, TranslationError, did_you_mean
from translator.support.limits import TIME_LIMIT
from translator.targets import CHIPS, PTX_VERSIONS

_RELOCATION_MODELS = {
    "default": "default",
    "static": "static",
    "pic": "pic",
    "dynamic-no-pic": "dynamicnopic",
}
_CODE_MODELS = ("default", "small", "kernel", "medium", "large")
_SUFFIXES = {"asm": ".s", "obj": ".o"}

# Checking an option against LLVM's list costs a process, which these common ones are spared.
_COMMON_LLVM_OPTIONS = {"global-isel": False, "global-isel-abort": True, "verify-machineinstrs": False}
# Flags of llc that its library cannot be told, and what does the same in the IR.
_FLAGS_OF_LLC_ALONE = {
    "frame-pointer": 'give functions the attribute "frame-pointer"',
    "denormal-fp-math": 'give functions the attribute "denormal-fp-math"',
    "denormal-fp-math-f32": 'give functions the attribute "denormal-fp-math-f32"',
    "fp-contract": "put the flag 'contract' on the instructions that may be fused",
    "enable-no-nans-fp-math": "put the flag 'nnan' on the instructions",
    "enable-no-infs-fp-math": "put the flag 'ninf' on the instructions",
    "enable-no-signed-zeros-fp-math": "put the flag 'nsz' on the instructions",
    "run-pass": "machine IR cannot be read",
}


def _flag(name: str) -> tuple[str, str]:
    return f"-{name}", f"--{name}"


@click.command("gpu-llc", context_settings={"help_option_names": ["-h", *_flag("help")]})
@click.argument("file", default="-")
@click.option("-o", "output", metavar="FILE", help="Output; - is standard output. Default: FILE.s or FILE.o.")
@click.option(
    *_flag("mtriple"), default="", metavar="TRIPLE", help="Target triple, in place of the module's."
)
@click.option(*_flag("march"), default="", metavar="ARCH", help="The triple's first part: nvptx64 or amdgcn.")
@click.option(*_flag("mcpu"), default="", metavar="CHIP", help="Chip, such as sm_90a; 'help' lists them.")
@click.option(
    *_flag("mattr"), multiple=True, metavar="LIST", help="Features, such as +ptx88; 'help' lists them."
)
@click.option(
    "-O", "level", type=click.IntRange(0, 3), default=2, metavar="N", help="-O0 to -O3. Default: -O2."
)
@click.option(*_flag("filetype"), type=click.Choice(["asm", "obj", "null"]), default="asm")
@click.option(*_flag("asm-verbose"), type=bool, default=True, help="Comments in the assembly. Default: true.")
@click.option(*_flag("relocation-model"), type=click.Choice(list(_RELOCATION_MODELS)), default="default")
@click.option(*_flag("code-model"), type=click.Choice(_CODE_MODELS), default="default")
@click.option(
    *_flag("time-limit"),
    type=click.FloatRange(0, min_open=True),
    default=TIME_LIMIT,
    metavar="SECONDS",
    help=f"Give up after this long. Default: {TIME_LIMIT:g}.",
)
@click.option(*_flag("diagnostics-format"), type=click.Choice(["text", "json"]), default="text")
@click.version_option(__version__, *_flag("version"), message="gpu-llc %(version)s (LLVM 22)")
@click.pass_obj
def command(
    passed_through: tuple[str, ...],
    /,
    *,
    file: str,
    output: str | None,
    mtriple: str,
    march: str,
    mcpu: str,
    mattr: tuple[str, ...],
    level: int,
    filetype: str,
    asm_verbose: bool,
    relocation_model: str,
    code_model: str,
    time_limit: float,
    diagnostics_format: str,
) -> int:
    """Compile LLVM IR (.ll or .bc; standard input if FILE is - or absent) to PTX or AMD GCN.

    Flags take one dash or two. LLVM's own options, such as -global-isel, -global-isel-abort=2 and
    -verify-machineinstrs, are passed through.
    """
    if mcpu == "help" or "help" in mattr:
        write_output("-", ["".join(f"{line}\n" for line in _chips_and_features()).encode()])
        return 0
    job = Job(
        LlcTarget(mtriple, march, mcpu, ",".join(mattr), _RELOCATION_MODELS[relocation_model], code_model),
        emit="obj" if filetype == "obj" else "asm",
        codegen_level=level,
        llvm_options=passed_through,
        verbose_asm=asm_verbose,
        filename=input_name(file),
        time_limit=time_limit,
    )
    ir = b""
    try:
        ir = read_input(file)
        made = generate(ir, job, one_shot=True)
        if made.log:
            click.echo(made.log, err=True, nl=False)
        if made.warnings:
            show(made.warnings, text_of(ir), diagnostics_format)
        if filetype != "null":
            write_output(output or _default_output(file, _SUFFIXES[filetype]), [made.code])
    except TranslationError as error:
        show(error.diagnostics, text_of(ir), diagnostics_format)
        return 1
    return 0


def main() -> NoReturn:
    run_command(_run)


def _run() -> int:
    ours, passed_through = _sort_arguments(sys.argv[1:])
    try:
        with command.make_context("gpu-llc", ours, obj=passed_through) as context:
            return int(command.invoke(context))
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.ClickException as error:
        raise _usage_error(error.format_message()) from None


def _sort_arguments(arguments: list[str]) -> tuple[list[str], tuple[str, ...]]:
    """Tell our arguments from LLVM's options, which click would read as runs of one-letter flags."""
    own_names = {"h", "help", *(flag.lstrip("-") for option in command.params[1:] for flag in option.opts)}
    own_switches = {"h", "help", "version"}
    known = _COMMON_LLVM_OPTIONS
    ours: list[str] = []
    passed_through: list[str] = []
    rest = iter(arguments)
    for argument in rest:
        name, equals, value = argument.lstrip("-").partition("=")
        if argument == "--":
            ours += [argument, *rest]
        elif argument == "-" or not argument.startswith("-"):
            ours.append(argument)
        elif name.startswith("O") and name[1:].isdigit():
            ours += ["-O", name[1:]]
        elif name == "asm-verbose" and not equals:
            ours += ["-asm-verbose", "true"]
        elif name in own_names:
            takes_next = not equals and name not in own_switches
            ours += [f"-{name}", *([value] if equals else _next_one(rest) if takes_next else [])]
        else:
            if name not in known and known is _COMMON_LLVM_OPTIONS:
                known = llvm_options(one_shot=True)
            _check_llvm_option(name, known, own_names)
            values = [value] if equals else _next_one(rest) if known[name] else []
            passed_through.append("=".join([f"-{name}", *values]))
    return ours, tuple(passed_through)


def _next_one(arguments: Iterator[str]) -> list[str]:
    following = next(arguments, None)
    return [] if following is None else [following]


def _check_llvm_option(name: str, known: dict[str, bool], own_names: set[str]) -> None:
    if name in _FLAGS_OF_LLC_ALONE:
        raise _usage_error(f"llc's flag '-{name}' is not supported", _FLAGS_OF_LLC_ALONE[name])
    if name.startswith("help-"):
        raise _usage_error(f"llc's flag '-{name}' is not supported", "use -help")
    if name not in known:
        hint = did_you_mean(f"-{name}", (f"-{each}" for each in (*own_names, *known)))
        raise _usage_error(f"unknown flag '-{name}'", hint)


def _usage_error(message: str, hint: str | None = None) -> TranslationError:
    return TranslationError(
        [Diagnostic(message, code="usage", filename="gpu-llc", hints=filter(None, [hint]))]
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
