"""Runs the checks that follow values through a kernel. They need a chip, and the data layout that lowering settles."""

from translator.driver.passes.lower import Lowered
from translator.driver.translation import Translation
from translator.support.forks import no_fork


def analyse(translation: Translation, lowered: list[Lowered]) -> None:
    for _, records in lowered if translation.report.target else ():
        if any(name.startswith("llvm.nvvm.tcgen05.") for name in records.functions):
            with no_fork:
                from translator.analysis.tcgen05 import check_module

            check_module(records)
    translation.report.raise_errors()
