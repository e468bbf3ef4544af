"""The state that the passes of one translation share."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from translator.backend.llvm_process import SHARED, Llvm
from translator.backend.requests import Generated, Job, RejectedError
from translator.dialects.builtin import Module
from translator.driver.options import Options
from translator.ir.report import Report, Source
from translator.opdef.verifier import Verifier
from translator.support.problems import Problem

if TYPE_CHECKING:
    from translator.dialects.gpu.targets import TargetAttribute
    from translator.launch.signatures import KernelSignature


class BackEndRun(NamedTuple):
    """What the back end was given, and what it made of that. `signatures` are those of the kernels."""

    units: list[str]
    job: Job
    made: Generated
    signatures: dict[str, KernelSignature]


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
        self.is_cached_whole = False  # whether the cache's key is the source, or else each job's IR
        self.files_read: dict[str, str] = {}  # with their digests, where there is a cache

    def nested(self, options: Options) -> Translation:
        """A translation of the same source for another chip, whose code becomes part of this one's."""
        inner = Translation(self.report.source, options, self.llvm)
        inner.is_cached_whole, inner.files_read = self.is_cached_whole, self.files_read
        return inner

    def reprint(self, text: str, temporary_names: dict[str, str] | None = None) -> str:
        """The IR as LLVM prints it. Raises a `Problem` if LLVM refuses it."""
        try:
            return self.llvm.verify_and_print(text, temporary_names or {}, self.options.release.version)
        except RejectedError as error:
            raise Problem(str(error), code="invalid-ir") from None
