"""Hands the lowered modules to the back end, which parses the IR as we wrote it."""

from __future__ import annotations

from collections.abc import Sequence

from translator.backend.requests import Generated, Job
from translator.driver.passes.lower import Lowered
from translator.driver.translation import BackEndRun, Translation
from translator.lowering.module import ModuleBuilder
from translator.lowering.wide_structs import shortened, spelt_out
from translator.lowering.writer import write_module
from translator.support.diagnostics import Diagnostic, TranslationError
from translator.support.forks import no_fork


def generate_code(translation: Translation, lowered: list[Lowered]) -> BackEndRun:
    from translator.launch.signatures import signatures

    report, job, all_records = translation.report, translation.job, [each.records for each in lowered]
    if target := report.target:
        needs = [*translation.verifier.needs, *(each for records in all_records for each in records.needs)]
        job = job._replace(lowest_ptx=max((each.lowest_ptx(target.chip) for each in needs), default=0))
    written = [write_module(records, translation.verifier.named_structs) for records in all_records]
    units = list(map(spelt_out, written))
    declared = signatures(lowered, translation.root)

    def generate() -> BackEndRun:
        return BackEndRun(
            units, job, _generate(translation, units, written[0], all_records[0], job), declared
        )

    try:
        if translation.options.cache is None:
            run = generate()
        else:
            with no_fork:
                from translator.driver.cache import files_named_by, remembered

            translation.files_read |= files_named_by(job)
            inputs = [units, repr(job._replace(time_limit=0)), declared]
            run = generate() if translation.is_cached_whole else remembered(translation, inputs, generate)
    except TranslationError as error:
        _report_faults(translation, error.diagnostics, lowered)
        raise TranslationError([*report.errors, *report.warnings]) from None
    _report_faults(translation, run.made.warnings, lowered)
    return run


def _report_faults(translation: Translation, faults: Sequence[Diagnostic], lowered: list[Lowered]) -> None:
    if faults:
        with no_fork:
            from translator.driver.locate import report_faults

        report_faults(translation, faults, lowered)


def _generate(
    translation: Translation, units: list[str], written: str, first: ModuleBuilder, job: Job
) -> Generated:
    """`written` is the first unit before its wide structs were spelt out."""
    with no_fork:
        from translator.backend import client

    # Wide structs may keep their short names where those reach no output, and no other module.
    if not (job.is_ir or job.link or units[1:]):
        short, spellings = shortened(written, first, translation.verifier.named_structs)
        try:
            return client.generate(short, job, translation.llvm)
        except TranslationError as error:
            if not spellings or error.diagnostics[0].code != "invalid-ir":
                raise
    return client.generate(units, job, translation.llvm)
