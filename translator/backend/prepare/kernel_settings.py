"""What frontends set on their kernels after MLIR: function attributes, and the preloading of arguments."""

from __future__ import annotations

from collections.abc import Sequence

from translator.backend.errors.fault import Fault
from translator.backend.llvm.source import Entity, IrSource
from translator.backend.prepare.device import kernels
from translator.backend.requests import Job

_NOT_PRELOADED = {"inreg", "byref", "byval", "nest"}


def check(sources: Sequence[IrSource], job: Job) -> None:
    if job.kernel_attributes and not any(map(kernels, sources)):
        hint = "mark one with nvvm.kernel or rocdl.kernel, or name it with --kernel"
        raise Fault("there is no kernel to give the attributes to", hint, code="usage").as_error()


def apply(source: IrSource, job: Job) -> None:
    for kernel in kernels(source) if job.kernel_attributes or job.preloads_arguments else ():
        if job.kernel_attributes:
            source.override_attributes(kernel, " ".join(job.kernel_attributes))
        if job.preloads_arguments and "amdgpu_kernel" in source.words_before_name(kernel):
            _preload(source, kernel)


def _preload(source: IrSource, kernel: Entity) -> None:
    """Of the parameters that are `inreg`, LLVM preloads as many as the chip has registers for."""
    lexer = source.lexer
    token = lexer.after(kernel.token, 2)
    while token.text not in (")", ""):
        token = first = source.type_at(token)[1]
        words = set()
        while token.text not in (",", ")", ""):
            words.add(token.text)
            token = lexer.after(lexer.last_of_group(token))
        if words.isdisjoint(_NOT_PRELOADED):
            source.insert(first.start, "inreg")
        token = lexer.after(token) if token.text == "," else token
