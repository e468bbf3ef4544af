"""gpu-translate: MLIR to LLVM IR or machine code, with mlir-translate's flags."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import click

from translator import __version__
from translator.cli.files import write_output
from translator.cli.single import SPLIT_MARKER, Request, run_one
from translator.driver.options import IR_KINDS, MACHINE_KINDS, MLIR_KINDS, Options, usage_error
from translator.support.diagnostics import TranslationError
from translator.support.limits import TIME_LIMIT

# mlir-translate's flags that may stand with or without a value, and the value that they then have.
_OPTIONAL_VALUES = {"--split-input-file": SPLIT_MARKER, "--verify-diagnostics": "all"}


@click.command("gpu-translate", context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option(
    "--mlir-to-llvmir", is_flag=True, expose_value=False, help="Translate to LLVM IR (the default)."
)
@click.option("-o", "output", metavar="FILE", help="Output; - is standard output (the default).")
@click.option("--output-dir", metavar="DIR", help="Write one output for each input into DIR.")
@click.option(
    "-j", "--jobs", type=click.IntRange(1), default=1, metavar="N", help="Inputs to work on at once."
)
@click.option("--target", metavar="CHIP", help="Check and compile for sm_*, gfx* or host.")
@click.option("--features", default="", metavar="LIST", help="The chip's features, such as +ptx88.")
@click.option(
    "--emit",
    type=click.Choice([*IR_KINDS, *MACHINE_KINDS, *MLIR_KINDS]),
    default="llvm",
    help="What to write.",
)
@click.option(
    "-O", "opt_level", type=click.IntRange(0, 3), metavar="N", help="Optimise; machine code defaults to -O2."
)
@click.option("-g", "line_tables", is_flag=True, help="Make line tables from plain loc(...).")
@click.option("--gpu-module", metavar="NAME", help="The gpu.module to translate.")
@click.option("--kernel", "kernels", multiple=True, metavar="NAME", help="Mark a function as a kernel.")
@click.option("--link", multiple=True, metavar="FILE", help="Link bitcode, such as ocml.")
@click.option(
    "--time-limit",
    type=click.FloatRange(0, min_open=True),
    default=TIME_LIMIT,
    metavar="SECONDS",
    help="For code generation.",
)
@click.option(
    "--mlir-version",
    type=click.Choice(["20", "21", "22", "23", "main"]),
    default="22",
    help="Settles text that releases read differently.",
)
@click.option("--strict", is_flag=True, help="Make warnings errors.")
@click.option("--diagnostics-format", type=click.Choice(["text", "json"]), default="text")
@click.option(
    "--split-input-file",
    default="",
    metavar="[=MARKER]",
    help="Translate each part between `// -----` lines.",
)
@click.option(
    "--output-split-marker", default="", metavar="MARKER", help="A line to put between the parts' outputs."
)
@click.option(
    "--verify-diagnostics",
    type=click.Choice(["all", "only-expected"]),
    metavar="[=only-expected]",
    help="Check diagnostics against expected-* comments.",
)
@click.option(
    "--allow-unregistered-dialect",
    is_flag=True,
    expose_value=False,
    help="Other dialects' attributes always pass.",
)
@click.option("--no-implicit-module", is_flag=True, help="Require one module around all ops.")
@click.option("--list-ops", is_flag=True, help="Describe the ops whose names match FILE, taken as a pattern.")
@click.option("--explain-descriptor", metavar="VALUE", help="Print the fields of a tcgen05 descriptor.")
@click.option("--kind", metavar="KIND", help="The descriptor's kind: that of its MMA, or smem.")
@click.version_option(__version__, "--version", message="gpu-translate %(version)s (LLVM 22)")
def command(
    *,
    files: tuple[str, ...],
    output: str | None,
    output_dir: str | None,
    jobs: int,
    mlir_version: str,
    diagnostics_format: str,
    split_input_file: str,
    output_split_marker: str,
    verify_diagnostics: str | None,
    no_implicit_module: bool,
    list_ops: bool,
    explain_descriptor: str | None,
    kind: str | None,
    **translation: Any,
) -> int:
    """Translate MLIR in the llvm, nvvm and rocdl dialects to LLVM IR, PTX or AMD GCN.

    Reads standard input if FILE is - or absent. Flags take one dash or two.
    """
    try:
        options = Options(
            mlir_version=24 if mlir_version == "main" else int(mlir_version),
            implicit_module=not no_implicit_module,
            one_shot=output_dir is None,
            **translation,
        )
        request = Request(options, split_input_file, output_split_marker, verify_diagnostics)
        if list_ops or explain_descriptor is not None:
            from translator.cli import queries

            answer = (
                queries.list_ops(files, options)
                if list_ops
                else queries.explain(explain_descriptor, kind, options)
            )
            write_output(output or "-", [answer.encode()])
            return 0
        if output_dir is not None:
            from translator.cli.batch import run_batch

            if output is not None or not files:
                raise usage_error("--output-dir takes input files, and no -o")
            return run_batch(files, output_dir, jobs, request, diagnostics_format)
        if files[1:]:
            raise usage_error("several inputs need --output-dir")
        return run_one(files[0] if files else "-", output or "-", request, diagnostics_format)
    except TranslationError as error:
        from translator.cli.report import show

        show(error.diagnostics, None, diagnostics_format)
        return 1


def run(arguments: list[str]) -> int:
    try:
        with command.make_context("gpu-translate", list(_with_two_dashes(arguments))) as context:
            return int(command.invoke(context))
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.ClickException as error:
        raise usage_error(error.format_message(), "see gpu-translate --help") from None


def _with_two_dashes(arguments: list[str]) -> Iterator[str]:
    """LLVM's tools take long flags with one dash, which click would read as runs of one-letter flags."""
    options = [option for option in command.params if isinstance(option, click.Option)]
    takes_value = {flag: not option.is_flag for option in options for flag in option.opts}
    rest = iter(arguments)
    for argument in rest:
        name, equals, value = argument.lstrip("-").partition("=")
        if argument == "--":
            yield from (argument, *rest)
        elif not argument.startswith("-") or not name:
            yield argument
        elif name[0] in "Oj" and name[1:].isdigit():
            yield from (f"-{name[0]}", name[1:])
        else:
            flag = f"--{name}" if name[1:] else f"-{name}"
            if equals:
                yield from (flag, value) if takes_value.get(flag) else (f"{flag}={value}",)
            elif flag in _OPTIONAL_VALUES:
                yield from (flag, _OPTIONAL_VALUES[flag])
            else:
                yield flag
                if takes_value.get(flag) and (following := next(rest, None)) is not None:
                    yield following
