"""Compare our machine code with Triton 3.9's own, for the same kernels and float flags. Lower ratios are better.

It needs `pip install triton==3.9.0`, and no GPU. Both sides start from the MLIR that Triton hands to LLVM.
"""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
from typing import Any, NamedTuple
from unittest import mock

import click
import triton
from triton._C.libtriton import llvm
from triton.backends.compiler import GPUTarget
from triton.backends.nvidia.compiler import get_ptxas
from triton_kernels import CASES, Case

import translator
from translator.launch.amd import amd_metadata

TARGETS = {
    "sm_90a": GPUTarget("cuda", 90, 32),
    "sm_100a": GPUTarget("cuda", 100, 32),
    "gfx942": GPUTarget("hip", "gfx942", 64),
    "gfx950": GPUTarget("hip", "gfx950", 64),
}


class Cost(NamedTuple):
    instructions: int  # without the no-ops that only wait or pad
    loop_instructions: int  # in the longest loop
    registers: int
    spill_bytes: int


def by_triton(case: Case, chip: str) -> tuple[Any, str]:
    """Triton's compiled kernel, and the MLIR that it made that of."""
    types, handed_over = case.types.split(), []
    signature = dict(zip(case.kernel.arg_names, [*types, *["constexpr"] * len(case.constants)], strict=True))
    multiples = {(place,): [["tt.divisibility", 16]] for place in range(len(types))}
    source = triton.compiler.ASTSource(case.kernel, signature, case.constants, multiples)
    options = {"enable_fp_fusion": True} | (
        {"waves_per_eu": case.waves_per_eu} if chip.startswith("gfx") else {}
    )
    to_module, triton.knobs.compilation.always_compile = llvm.to_module, True

    def noted(module: Any, context: Any) -> Any:
        handed_over.append(module.str())
        return to_module(module, context)

    with mock.patch.object(llvm, "to_module", noted):
        return triton.compile(source, TARGETS[chip], options), handed_over[0]


def like_triton(case: Case, chip: str) -> dict[str, Any]:
    """The options that say what Triton says after MLIR. ptxas is Triton's, so that only the PTX differs."""
    if chip.startswith("sm_"):
        ptxas = get_ptxas(TARGETS[chip].arch).path
        return {"emit": "cubin", "fmad": True, "library_ftz": True, "ptxas": ptxas}
    waves = {"amdgpu-waves-per-eu": f"{case.waves_per_eu},{case.waves_per_eu}"} if case.waves_per_eu else {}
    return {"emit": "asm", "fmad": True, "preload_arguments": True, "kernel_attributes": waves}


def lengths(code: list[tuple[str, str]], branch: str) -> tuple[int, int]:
    """Of labelled instructions: their number, and the most from a label to a branch back to it."""
    places = {label: place for place, (label, _) in enumerate(code)}
    jumps = [(place, text.split()[-1]) for place, (_, text) in enumerate(code) if branch in text]
    spans = [place - places.get(label, place) for place, label in jumps]
    return len(code), max([span + 1 for span in spans if span > 0], default=0)


def cost_of_cubin(cubin: bytes) -> Cost:
    with tempfile.NamedTemporaryFile() as file:
        file.write(cubin)
        file.flush()
        command = [triton.knobs.nvidia.cuobjdump.path, "-sass", "-res-usage", file.name]
        listing = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    code = re.findall(r"(?m)^\s+/\*0*([0-9a-f]+)\*/\s+([^;]*)", listing)
    code = [(f"0x{address}", text.strip()) for address, text in code if not text.startswith("NOP")]
    registers, stack = re.search(r"REG:(\d+) STACK:(\d+)", listing).groups()
    return Cost(*lengths(code, "BRA"), int(registers), int(stack))


def cost_of_gcn(text: str) -> Cost:
    [kernel] = amd_metadata(text.encode())["amdhsa.kernels"]
    code = re.findall(r"(?m)^(?:(\.LBB\w+):.*\n(?:\s*[.;].*\n|\ts_nop.*\n)*)?\t(?!s_nop)([a-z][^;\n]*)", text)
    return Cost(*lengths(code, "branch"), int(kernel[".vgpr_count"]), 4 * int(kernel[".vgpr_spill_count"]))


def costs(case: Case, chip: str) -> tuple[Cost, Cost]:
    """Ours and Triton's."""
    theirs, mlir = by_triton(case, chip)
    ours = translator.compile(mlir, target=chip, **like_triton(case, chip))
    if chip.startswith("sm_"):
        return cost_of_cubin(ours.code), cost_of_cubin(theirs.asm["cubin"])
    return cost_of_gcn(ours.text), cost_of_gcn(theirs.asm["amdgcn"])


def cell(ours: int, theirs: int) -> str:
    return f"{ours / theirs:.2f} of {theirs}" if ours and theirs else str(ours)


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(CASES)))
@click.option("--chip", "chips", multiple=True, type=click.Choice(list(TARGETS)))
@click.option(
    "--most", type=float, help="Fail if instructions, registers or spills are over this many times Triton's."
)
def main(names: tuple[str, ...], chips: tuple[str, ...], most: float | None) -> None:
    worse = []
    click.echo(
        "| Kernel | Chip | Instructions | In the loop | Registers | Spilled bytes |\n|---|---|---|---|---|---|"
    )
    with tempfile.TemporaryDirectory() as os.environ["TRITON_CACHE_DIR"]:
        for name, chip in ((name, chip) for name in names or CASES for chip in chips or TARGETS):
            pairs = dict(zip(Cost._fields, zip(*costs(CASES[name], chip), strict=True), strict=True))
            click.echo(f"| {' | '.join([name, chip, *(cell(*pair) for pair in pairs.values())])} |")
            del pairs["loop_instructions"]
            worse += [f"{name} on {chip}"] * any(
                most and ours > most * theirs for ours, theirs in pairs.values()
            )
    if worse:
        raise click.ClickException(f"over {most} times Triton's: {', '.join(worse)}")


if __name__ == "__main__":
    main()
