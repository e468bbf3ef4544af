"""The chip tables against LLVM 22's own tools, and against the LLVM 24 in LLD."""

import re
import subprocess

import llvmlite.binding as llvm
import pytest

from translator.backend.llvm.target_machine import data_layout, machine_for
from translator.targets import CHIPS, NEWEST_PTX_IN_LLVM, PTX_VERSIONS, Target, ptx_name
from translator.targets.amd import CODE_NAMES
from translator.targets.amd_features import AMD_FEATURES
from translator.targets.releases import LLVM_22, LLVM_24

# An instruction that assembles exactly where the feature is.
PROBES = {
    "gfx9-insts": "s_mul_hi_u32 s0, s1, s2",
    "gfx10-insts": "v_permlane16_b32 v0, v1, s0, s1",
    "gfx11-insts": "s_delay_alu 0",
    "gfx12-insts": "s_wait_loadcnt 0",
    "gfx1250-insts": "s_wait_asynccnt 0",
    "gfx90a-insts": "v_accvgpr_mov_b32 a0, a1",
    "gfx940-insts": "v_mfma_i32_16x16x32_i8 a[0:3], v[0:1], v[2:3], a[0:3]",
    "gfx950-insts": "ds_read_b64_tr_b4 v[0:1], v2",
    "mai-insts": "v_accvgpr_read_b32 v0, a0",
    "fp8-insts": "v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[0:1], v[2:3], a[0:3]",
    "xf32-insts": "v_mfma_f32_16x16x8_xf32 a[0:3], v[0:1], v[2:3], a[0:3]",
    "fp8-conversion-insts": "v_cvt_f32_fp8 v0, v1",
    "fp4-cvt-scale-insts": "v_cvt_scalef32_pk_f32_fp4 v[0:1], v2, v3",
    "fp8-cvt-scale-insts": "v_cvt_scalef32_f32_fp8 v0, v1, v2",
    "bf8-cvt-scale-insts": "v_cvt_scalef32_f32_bf8 v0, v1, v2",
    "fp6bf6-cvt-scale-insts": "v_cvt_scalef32_pk32_f32_fp6 v[0:31], v[32:37], v38",
    "permlane16-swap": "v_permlane16_swap_b32 v0, v1",
    "permlane32-swap": "v_permlane32_swap_b32 v0, v1",
    "prng-inst": "v_prng_b32 v0, v1",
    "bitop3-insts": "v_bitop3_b32 v0, v1, v2, v3",
    "tanh-insts": "v_tanh_f32 v0, v1",
    "dot7-insts": "v_dot4_u32_u8 v0, v1, v2, v3",
    "dot10-insts": "v_dot2_f32_f16 v0, v1, v2, v3",
    "salu-float": "s_add_f32 s0, s1, s2",
    "s-memtime-inst": "s_memtime s[0:1]",
}


def run(*command, text=""):
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    return done.stdout + done.stderr


def names_in(help):
    chips, features = help.split("Available features")[:2]
    return [set(re.findall(r"(?m)^  (\S+) +- ", part)) for part in (chips, features)]


def listed(llc, arch):
    return names_in(run(llc, f"-march={arch}", "-mattr=help"))


def listed_by_llvm_24(lld, folder, name):
    """The chips and features of the back end that compiles for this chip."""
    chip = CHIPS[name]
    module = llvm.parse_assembly("")
    module.triple, module.data_layout = machine_for(Target(chip)).triple, LLVM_24.data_layout(chip)
    (folder / "empty.bc").write_bytes(module.as_bitcode())
    options = ["-flavor", "gnu", "-shared", "--lto-emit-asm", "--plugin-opt=mcpu=help"]
    return names_in(run(lld, *options, folder / "empty.bc", "-o", folder / "empty.s"))


def of(vendor):
    return [chip for chip in CHIPS.values() if chip.vendor == vendor and chip.since == 22]


def test_nvidia_names(tool):
    chips, features = listed(tool("llc-22"), "nvptx64")
    assert {chip.name for chip in of("nvidia")} == chips
    assert {f"ptx{version}" for version in PTX_VERSIONS if version <= NEWEST_PTX_IN_LLVM} == features - chips


def test_amd_names(tool, tmp_path):
    chips, features = listed(tool("llc-22"), "amdgcn")
    assert {chip.name for chip in of("amd")} | set(CODE_NAMES) == chips - {"generic", "generic-hsa"}
    later_chips, later_features = listed_by_llvm_24(tool("iree-lld"), tmp_path, "gfx942")
    assert {name for name, chip in CHIPS.items() if chip.vendor == "amd" and chip.since == 24} == (
        later_chips - chips
    )
    assert features | later_features == AMD_FEATURES


def test_each_nvidia_chip_starts_at_its_ptx_version(tool):
    for chip in of("nvidia"):
        printed = run(tool("llc-22"), "-march=nvptx64", f"-mcpu={chip}")
        assert f".version {ptx_name(chip.lowest_ptx)}\n" in printed, chip


def test_amd_features_agree_with_the_assembler(tool):
    for chip in of("amd"):
        printed = run(tool("llvm-mc-22"), "-triple=amdgcn", f"-mcpu={chip}", text="\n".join(PROBES.values()))
        refused = {int(line) for line in re.findall(r"<stdin>:(\d+):\d+: error", printed)}
        assembled = {name for line, name in enumerate(PROBES, 1) if line not in refused}
        assert assembled == chip.features & set(PROBES), chip


@pytest.mark.parametrize("name", ["sm_90", "gfx942"])
def test_data_layouts(name):
    assert CHIPS[name].data_layout == data_layout(machine_for(Target.parse(name)), LLVM_22)
