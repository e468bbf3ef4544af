"""The kernels of one compile."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from translator.backend.requests import Generated, Job
from translator.launch import amd, nvidia
from translator.launch.kernel import Kernel, with_implied_launch
from translator.launch.signatures import KernelSignature
from translator.support.escapes import from_bytes
from translator.targets import Target


def kernels_of(
    made: Generated,
    job: Job,
    units: Sequence[str] = (),
    signatures: Mapping[str, KernelSignature] | None = None,
) -> list[Kernel]:
    """IR and the host's code have none."""
    if job.is_ir or not isinstance(job.target, Target) or job.target.chip.vendor == "host":
        return []
    stated = signatures or {}
    declared = {name: signature.declared for name, signature in stated.items()}
    if job.target.chip.vendor == "amd":
        kernels = amd.kernels_in(made.code, units, declared)
    else:
        kernels = nvidia.kernels_in(
            from_bytes(made.ptx or made.code), made.ptxas_log, job.target.chip, declared
        )
    return [
        replace(kernel, formals=tuple(own.formals), bounds=own.bounds)
        if (own := stated.get(kernel.name))
        else with_implied_launch(kernel)  # a linked library's
        for kernel in kernels
    ]
