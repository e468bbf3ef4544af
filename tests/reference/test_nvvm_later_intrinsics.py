"""The chips and PTX versions of the ops that LLVM 22 has no intrinsic for, held against ptxas alone."""

import re
import subprocess
from pathlib import Path

import pytest

import translator
from translator.targets import CHIPS, PTX_VERSIONS, Target, ptx_name

SOURCE = (Path(__file__).parents[1] / "lit" / "nvvm" / "later-intrinsics.mlir").read_text()
INLINE_PTX = re.compile(r"// begin inline asm\n\s*(.*)")
REGISTERS = ".reg .b16 %rs<99>; .reg .b32 %r<99>;"


@pytest.fixture(scope="module")
def instructions():
    """Each op's PTX, with what the op says it needs."""
    needs = [op.requirement() for op in translator.parse(SOURCE).walk() if op.name.startswith("nvvm.")]
    assembly = translator.compile(SOURCE, target="sm_120a", llvm_version=22).text
    return dict(zip(INLINE_PTX.findall(assembly), needs, strict=True))


@pytest.mark.parametrize(
    "name", ["sm_75", "sm_89", "sm_90", "sm_100a", "sm_120", "sm_120f", "sm_120a", "sm_121a"]
)
def test_ptxas_takes_them_exactly_where_they_claim(tool, instructions, tmp_path, name):
    chip = CHIPS[name]
    versions = [version for version in PTX_VERSIONS if version >= chip.lowest_ptx]
    firsts = {versions.index(needs.lowest_ptx(chip)) for needs in instructions.values()}
    for version in {versions[-1], *(versions[max(index - back, 0)] for index in firsts for back in (0, 1))}:
        header = f".version {ptx_name(version)}\n.target {name}\n.address_size 64\n.func f() {{ {REGISTERS}"
        said = subprocess.run(
            [tool("ptxas"), f"--gpu-name={name}", "-o", tmp_path / "cubin", "-"],
            input="\n".join([header, *instructions, "}"]),
            capture_output=True,
            text=True,
        ).stderr
        first_line = header.count("\n") + 2
        refused = {int(line) - first_line for line in re.findall(r"line (\d+); (?:error|fatal)", said)}
        unmet = {
            index
            for index, needs in enumerate(instructions.values())
            if not needs.met_by(Target(chip, version))
        }
        assert refused == unmet, f"at PTX {ptx_name(version)}: {said}"
