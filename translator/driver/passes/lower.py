"""Has each op emit its instructions into the records of an LLVM module."""

from typing import NamedTuple

from translator.dialects.builtin import Module
from translator.driver.translation import Translation
from translator.lowering.module import ModuleBuilder
from translator.lowering.wide_structs import spelt_out
from translator.lowering.writer import write_module


class Lowered(NamedTuple):
    """The module is kept because it is lowered again to find the op at fault."""

    module: Module
    records: ModuleBuilder


def lower(
    translation: Translation, module: Module, *, marked: bool = False, shields: bool = False
) -> Lowered:
    """`ModuleBuilder` explains `marked` and `shields`."""
    options, report, job = translation.options, translation.report, translation.job
    records = ModuleBuilder(
        options.registry,
        report,
        translation.reprint,
        replays=options.fast_path,
        marked=marked,
        shields=shields,
    )
    records.line_tables, records.version = options.line_tables, options.mlir_version
    records.release = options.release
    if (target := report.target) and job.sets_layout:
        layout = options.release.data_layout(target.chip, job.triple)
        records.fix_machine(job.triple or target.chip.triple, layout)
    module.lower_as_root(records)
    records.finish()
    return Lowered(module, records)


def ir_text(translation: Translation, lowered: Lowered) -> str:
    """The IR as we spell it, before LLVM has seen it."""
    return spelt_out(write_module(lowered.records, translation.verifier.named_structs))
