"""The kernels of one compile."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from translator.backend.requests import Generated, Job
from translator.launch import amd, nvidia
from translator.launch.kernel import Kernel
from translator.launch.signatures import Declared
from translator.support.escapes import from_bytes
from translator.targets import Target


def kernels_of(
    made: Generated,
    job: Job,
    units: Sequence[str] = (),
    declared: Mapping[str, Sequence[Declared]] | None = None,
) -> list[Kernel]:
    """IR and the host's code have none."""
    if job.is_ir or not isinstance(job.target, Target) or job.target.chip.vendor == "host":
        return []
    if job.target.chip.vendor == "amd":
        return list(amd.kernels_in(made.code, units, declared or {}))
    return list(
        nvidia.kernels_in(from_bytes(made.ptx or made.code), made.ptxas_log, job.target.chip, declared or {})
    )
