"""The state that the passes of one translation share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from translator.backend.llvm_process import SHARED, Llvm
from translator.backend.requests import Job, RejectedError
from translator.dialects.builtin import Module
from translator.driver.options import Options
from translator.ir.report import Report, Source
from translator.opdef.verifier import Verifier
from translator.support.problems import Problem

if TYPE_CHECKING:
    from translator.dialects.gpu.targets import TargetAttribute


class Translation:
    """Holds the caller's options, the report of faults, and what each pass leaves for the later passes."""

    root: Module  # the whole input, as it was read or built
    job: Job  # what the back end is to do; `choose_job` sets it

    def __init__(self, source: Source, options: Options, llvm: Llvm = SHARED) -> None:
        self.options, self.llvm = options, llvm
        self.report = Report(source, options.target, options.strict)
        self.verifier = Verifier(options.registry, self.report)
        self.target_attribute: TargetAttribute | None = None  # of the modules that `select` chose
        self.needs_conversion: dict[Module, bool] = {}  # for each module that `verify` has seen

    def reprint(self, text: str, temporary_names: dict[str, str] | None = None) -> str:
        """The IR as LLVM prints it. Raises a `Problem` if LLVM refuses it."""
        try:
            return self.llvm.verify_and_print(text, temporary_names or {}, self.options.release.version)
        except RejectedError as error:
            raise Problem(str(error), code="invalid-ir") from None
