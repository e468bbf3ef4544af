"""Cubins and their PTX in one fatbin, with NVIDIA's tool."""

from collections.abc import Sequence

from translator.backend.errors.fault import Fault
from translator.backend.requests import CUDA_EXTRA, Image
from translator.backend.tools.run import ToolRunner


def pack(images: Sequence[Image], runner: ToolRunner) -> bytes:
    """The driver takes the cubin that suits the GPU, or else compiles the newest PTX that does."""
    if runner.toolbox.fatbinary is None:
        message = "making a fatbin needs fatbinary, which was not found"
        raise Fault(message, f"install it with: {CUDA_EXTRA}", code="missing-tool").as_error()
    # With no compression, drivers older than the tool can read it too.
    flags = ["--64", "--compress=false", "--create=module.fatbin"]
    for chip, cubin, ptx in images:
        for kind, name, code in (("elf", f"{chip}.cubin", cubin), ("ptx", f"{chip}.ptx", ptx)):
            runner.write(name, code)
            flags.append(f"--image3=kind={kind},sm={chip.removeprefix('sm_')},file={name}")
    status, log = runner.run(runner.toolbox.fatbinary, *flags)
    if status:
        raise Fault(f"fatbinary ended with status {status}: {log.strip()[-300:]}", code="ptxas").as_error()
    return runner.read("module.fatbin")
