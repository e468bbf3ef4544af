"""Reads the source into one module."""

import copy

from translator.dialects.builtin import Module, module_of
from translator.driver.options import MLIR_VERSIONS
from translator.driver.translation import Translation
from translator.ir.report import BytecodeSource, Report, UnseenSource
from translator.opdef.dialect import Registry
from translator.support import limits
from translator.support.diagnostics import TranslationError
from translator.support.forks import no_fork
from translator.support.problems import Problem
from translator.syntax.reader import read_ops


def read(translation: Translation) -> Module:
    """Syntax errors stay in the report, so that `verify` can add those of the ops that were read."""
    if isinstance(translation.report.source, BytecodeSource):
        translation.report.source = _decoded(translation.report.source, translation.options.registry)
    if isinstance(translation.report.source, UnseenSource) and (release := translation.report.source.release):
        translation.options = copy.copy(translation.options)
        translation.options.mlir_version = min(max(release, MLIR_VERSIONS[0]), MLIR_VERSIONS[-1])
    report, options = translation.report, translation.options
    if len(report.source.text) > limits.INPUT_CHARACTERS:
        raise limits.exceeded("the length of the input", limits.INPUT_CHARACTERS)
    try:
        block = read_ops(report, options.registry, version=options.mlir_version, fast_path=options.fast_path)
    except TranslationError:
        _refuse_wrong_input(report)
        raise
    if block.has_parse_error:
        _refuse_wrong_input(report)
    elif len(block.ops) == 1 and isinstance(block.ops[0], Module):
        return block.ops[0]
    elif not options.implicit_module:
        hint = "wrap the ops in `module { ... }`"
        raise Problem("the input must be exactly one module", code="syntax", hint=hint, offset=0)
    return module_of(block)


def _decoded(source: BytecodeSource, registry: Registry) -> UnseenSource:
    with no_fork:
        from translator.bytecode.operations import as_text
        from translator.bytecode.sections import Bytecode

    if len(source.data) > limits.INPUT_CHARACTERS:
        raise limits.exceeded("the length of the input", limits.INPUT_CHARACTERS)
    file = Bytecode(source.data)
    return UnseenSource(as_text(file, registry), source.filename, file.release)


def _refuse_wrong_input(report: Report) -> None:
    from translator.support import input_kinds

    kind = input_kinds.kind_of(report.source.text)
    if kind and kind != input_kinds.MLIR:
        report.errors.clear()  # they only describe the symptoms
        message = f"the input is {kind}, not MLIR text in UTF-8"
        raise Problem(message, code="wrong-input", hint=input_kinds.REMEDIES[kind], offset=0)
