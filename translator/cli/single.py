"""What `gpu-translate` does with one input file."""

from __future__ import annotations

import gc
from collections.abc import Iterable, Iterator
from itertools import chain

from translator.cli.files import input_name, read_input, write_output
from translator.driver.options import MLIR_KINDS, Options
from translator.driver.translation import Translation
from translator.ir.report import Source
from translator.support.diagnostics import Diagnostic, TranslationError
from translator.support.escapes import from_bytes, to_bytes

SPLIT_MARKER = "// -----"


class Request:
    """The options of a translation, and the flags that serve lit tests."""

    def __init__(self, options: Options, split_marker: str, output_marker: str, verify: str | None) -> None:
        self.options, self.verify = options, verify
        self.split_marker, self.output_marker = split_marker, output_marker


class Outcome:
    """`output` holds what the good parts gave, even if others failed."""

    def __init__(self) -> None:
        self.text = ""
        self.output: Iterable[bytes] = ()
        self.diagnostics: list[Diagnostic] = []

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)


def run_one(path: str, output: str, request: Request, diagnostics_format: str) -> int:
    gc.disable()  # the process ends with this file
    outcome = process(path, request)
    if outcome.diagnostics:
        from translator.cli.report import show

        show(outcome.diagnostics, outcome.text, diagnostics_format)
    if not outcome.failed or output == "-":
        write_output(output, outcome.output)
    return int(outcome.failed)


def process(path: str, request: Request) -> Outcome:
    outcome = Outcome()
    outputs: list[Iterable[bytes]] = []
    try:
        outcome.text = from_bytes(read_input(path)).removeprefix("\ufeff")
    except TranslationError as error:
        outcome.diagnostics += error.diagnostics
        return outcome
    for source in _parts(outcome.text, input_name(path), request.split_marker):
        translation = Translation(source, request.options)
        if outputs and request.output_marker:
            outputs.append([to_bytes(f"{request.output_marker}\n")])
        try:
            outputs.append(_emit(translation))
            diagnostics = translation.report.warnings
        except TranslationError as error:
            outputs.append(())
            diagnostics = list(error.diagnostics)
        if request.verify:
            from translator.cli.expectations import surprises

            diagnostics = surprises(source, diagnostics, only_expected=request.verify == "only-expected")
        outcome.diagnostics += diagnostics
    outcome.output = chain.from_iterable(outputs)
    return outcome


def _parts(text: str, filename: str, marker: str) -> Iterator[Source]:
    line = 1
    for part in text.split(marker) if marker else [text]:
        yield Source(part, filename, line)
        line += part.count("\n") if marker else 0


def _emit(translation: Translation) -> Iterable[bytes]:
    options = translation.options
    if options.emit in MLIR_KINDS:
        from translator.syntax.printer import print_module

        source, generic = translation.report.source, options.emit != "mlir"
        return [to_bytes(print_module(translation.parse(), source, options.registry, generic=generic))]
    return [translation.generate().code] if options.needs_back_end else map(to_bytes, translation.ir_pieces())
