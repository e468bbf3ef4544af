"""What `gpu-translate` does with one input file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from translator.backend.llvm_process import Llvm
from translator.cli.files import input_name, read_text, refuse_overwriting, write_output
from translator.driver import pipeline
from translator.driver.options import MLIR_KINDS, Options
from translator.driver.translation import BackEndRun, Translation
from translator.ir.report import BytecodeSource, Source
from translator.support.diagnostics import Diagnostic, TranslationError
from translator.support.escapes import from_bytes, to_bytes
from translator.support.input_kinds import BYTECODE_MAGIC

_TEXT_KINDS = ("llvm", "asm", *MLIR_KINDS)


class Run(NamedTuple):
    """For `--run`: the function to call, and the kinds of check that the simulator leaves out."""

    entry: str
    ignore: tuple[str, ...]


class FileSettings(NamedTuple):
    """What is done with each input: the options of its translation, and the flags that serve lit tests."""

    options: Options
    split_marker: str
    output_marker: str
    verify: str | None
    kernels_json: str | None  # the file for the launch data
    run: Run | None = None


class FileResult:
    """`output` holds what the good parts gave, even if others failed."""

    def __init__(self) -> None:
        self.text = ""
        self.log = ""  # what LLVM printed because its options asked for that
        self.runs: list[BackEndRun] = []
        self.vendor = ""  # of the chip that was compiled for
        self.output: Iterable[bytes] = ()
        self.diagnostics: list[Diagnostic] = []

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)


def run_one(path: str, output: str, settings: FileSettings, diagnostics_format: str, llvm: Llvm) -> int:
    kept = [] if settings.options.emit in MLIR_KINDS else [path]
    refuse_overwriting(output, [*kept, *settings.options.link])
    refuse_overwriting(settings.kernels_json or "-", [path, *settings.options.link])
    result = process(path, settings, llvm)
    if result.diagnostics or result.log:
        from translator.cli.report import show

        show(result.diagnostics, result.text, diagnostics_format, result.log)
    if not result.failed or output == "-":
        write_output(output, result.output)
    if settings.kernels_json and not result.failed:
        write_output(settings.kernels_json, [_kernels_as_json(result.runs)])
    return int(result.failed)


def _kernels_as_json(runs: list[BackEndRun]) -> bytes:
    import json

    from translator.compiled import Compiled

    kernels = {name: kernel.as_data() for run in runs for name, kernel in Compiled(run, ()).kernels.items()}
    return json.dumps(kernels, indent=2).encode() + b"\n"


def process(path: str, settings: FileSettings, llvm: Llvm) -> FileResult:
    result = FileResult()
    outputs: list[Iterable[bytes]] = []
    try:
        result.text = read_text(path).removeprefix("\ufeff")
    except TranslationError as error:
        result.diagnostics += error.diagnostics
        return result
    sources: Iterable[Source] = _parts(result.text, input_name(path), settings.split_marker)
    if result.text.startswith(from_bytes(BYTECODE_MAGIC)):
        sources, result.text = [BytecodeSource(to_bytes(result.text), input_name(path))], ""
    for source in sources:
        translation = Translation(source, settings.options, llvm)
        if outputs and not settings.run and (settings.output_marker or settings.options.emit in _TEXT_KINDS):
            outputs.append([to_bytes(f"{settings.output_marker}\n")])
        try:
            outputs.append(
                _run(translation, settings.run, result) if settings.run else _emit(translation, result)
            )
            diagnostics = translation.report.warnings
        except TranslationError as error:
            outputs.append(())
            diagnostics = list(error.diagnostics)
        if target := translation.report.target:
            result.vendor = target.chip.vendor
        if settings.verify:
            from translator.cli.expectations import surprises

            diagnostics = surprises(source, diagnostics, settings.verify)
        result.diagnostics += diagnostics
    result.output = chain.from_iterable(outputs)
    return result


def _parts(text: str, filename: str, marker: str) -> Iterator[Source]:
    line = 1
    for part in text.split(marker) if marker else [text]:
        yield Source(part, filename, line)
        line += part.count("\n") if marker else 0


def _run(translation: Translation, run: Run, result: FileResult) -> Iterable[bytes]:
    """The program has written its output by the time that this returns."""
    from translator.runner.program import run_program

    result.log += run_program(translation, *run)
    return ()


def _emit(translation: Translation, result: FileResult) -> Iterable[bytes]:
    options = translation.options
    if options.emit == "converted-mlir":
        return [to_bytes(pipeline.converted_mlir(translation))]
    if options.emit in MLIR_KINDS:
        from translator.syntax.printer import print_module

        module, generic = pipeline.parse(translation), options.emit != "mlir"
        return [to_bytes(print_module(module, translation.report.source, options.registry, generic=generic))]
    if options.emit == "llvm":
        return map(to_bytes, pipeline.translate(translation))
    result.runs.append(run := pipeline.compile(translation))
    result.log += run.made.log
    return [run.made.code]
