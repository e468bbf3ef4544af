"""Holds the limits on rocdl's immediates and types against llvm-mc and llc, where those can tell."""

import re
import subprocess
import warnings

import pytest
import sweep
from rocdl_samples import samples

import translator
from translator.ir.types import I8, IntType, VectorType

VALUES = {
    "i": "i32",
    "f": "f32",
    "c": "vector<4xf32>",
    "two": "vector<2xi32>",
    "g": "!llvm.ptr<1>",
    "s": "!llvm.ptr<3>",
}
MFMA = "rocdl.mfma.f32.4x4x1f32 %f, %f, %c, 4, {}, {} : (f32, f32, vector<4xf32>) -> vector<4xf32>"
MFMA_ASM = "v_mfma_f32_4x4x1_16b_f32 a[0:3], v0, v1, a[0:3] cbsz:4"
TO_LDS = "rocdl.global.load.lds %g, %s, 4, #, 0"
# A chip, an op and its instruction, with # in the immediate's place.
IMMEDIATES = [
    ("gfx942", MFMA.format("#", 0), f"{MFMA_ASM} abid:#"),
    ("gfx942", MFMA.format(0, "#"), f"{MFMA_ASM} blgp:#"),
    ("gfx942", TO_LDS, "global_load_lds_dword v[2:3], off offset:#"),
    ("gfx1030", TO_LDS, "global_load_dword v[2:3], off offset:# lds"),
    (
        "gfx1250",
        "rocdl.global.load.async.to.lds.b32 %g, %s, #, 0 : !llvm.ptr<1>, !llvm.ptr<3>",
        "global_load_async_to_lds_b32 v0, v[2:3], off offset:#",
    ),
    (
        "gfx1250",
        "rocdl.cvt.scale.pk8.f16.fp8 %two, %i[#] : vector<8xf16>",
        "v_cvt_scale_pk8_f16_fp8 v[0:3], v[4:5], v6 scale_sel:#",
    ),
    ("gfx1200", "rocdl.cvt.f32.fp8 %i[#] : f32", "v_cvt_f32_fp8_e64 v0, v1 byte_sel:#"),
    (
        "gfx942",
        "%k = llvm.mlir.constant(# : i32) : i32 rocdl.ds_swizzle %i, %k : (i32, i32) -> i32",
        "ds_swizzle_b32 v0, v1 offset:#",
    ),
    ("gfx1200", "rocdl.s.wait.loadcnt #", "s_wait_loadcnt #"),
    ("gfx1200", "rocdl.s.barrier.signal id = #", "s_barrier_signal #"),
    ("gfx1200", "rocdl.s.barrier.signal.isfirst id = # -> i1", "s_barrier_signal_isfirst #"),
    ("gfx1200", "rocdl.s.get.barrier.state id = # -> i32", "s_get_barrier_state s0, #"),
    ("gfx1250", "rocdl.s.wait.asynccnt #", "s_wait_asynccnt #"),
]
EDGES = [edge for bits in (2, 3, 4, 6, 11, 12, 15, 16, 23) for edge in ((1 << bits) - 1, 1 << bits)] + [65]
EDGES += [~edge for edge in EDGES]


def _run(command, text):
    environment = {"LLVM_DISABLE_SYMBOLIZATION": "1"}
    return subprocess.run(command, input=text, capture_output=True, text=True, env=environment)


def _is_quiet(module, chip):
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            translator.translate(module, target=chip)
    except (translator.TranslationError, translator.TranslationWarning):
        return False
    return True


@pytest.mark.parametrize(("chip", "op", "instruction"), IMMEDIATES)
def test_an_immediate_ends_where_the_assembler_says(tool, chip, op, instruction):
    text = "".join(f"{instruction.replace('#', str(edge))}\n" for edge in EDGES)
    errors = _run([tool("llvm-mc-22"), "-triple=amdgcn-amd-amdhsa", f"-mcpu={chip}"], text).stderr
    refused = {EDGES[int(line) - 1] for line in re.findall(r":(\d+):\d+: error", errors)}
    modules = {edge: sweep.in_function(op.replace("#", str(edge)), **VALUES) for edge in EDGES}
    assert {edge for edge, module in modules.items() if not _is_quiet(module, chip)} == refused != set(EDGES)


@pytest.mark.parametrize("op", ["s.setprio ", "s.sleep ", "s.nop ", "s.barrier.wait id = "])
def test_a_scalar_instruction_takes_what_the_assembler_does_not_truncate(tool, op):
    name = op.split()[0].replace(".", "_")
    command = [tool("llvm-mc-22"), "-triple=amdgcn", "-mcpu=gfx1200", "-show-encoding"]
    listing = _run(command, "".join(f"{name} {edge}\n" for edge in EDGES)).stdout
    fields = [int(high + low, 16) for low, high in re.findall(r"encoding: \[0x(..),0x(..),", listing)]
    kept = {
        edge for edge, field in zip(EDGES, fields, strict=True) if edge in (field, (field ^ 0x8000) - 0x8000)
    }
    assert {edge for edge in EDGES if _is_quiet(sweep.in_function(f"rocdl.{op}{edge}"), "gfx1200")} == kept


@pytest.mark.parametrize("chip", ["gfx908", "gfx90a", "gfx950", "gfx1010", "gfx1030", "gfx1200", "gfx1250"])
def test_waves_per_eu_end_at_the_occupancy_of_an_empty_kernel(tool, chip):
    kernel = "llvm.func @k() attributes {rocdl.kernel, rocdl.waves_per_eu = %d} { llvm.return }"
    llc = [tool("llc-22"), "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={chip}"]
    empty = "define amdgpu_kernel void @k() { ret void }"
    most = int(re.search(r"Occupancy: (\d+)", _run(llc, empty).stdout)[1])
    assert _is_quiet(kernel % most, chip) and not _is_quiet(kernel % (most + 1), chip)


@pytest.mark.parametrize(
    "op",
    [
        "rocdl.raw.ptr.buffer.load %r, %i, %i, 0 : {0}",
        "rocdl.readlane %v, %i : ({0}, i32) -> {0}",
    ],
)
def test_we_refuse_the_types_that_llc_cannot_compile(tool, op):
    llc = [tool("llc-22"), "-O1", "-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx1100"]
    vectors = [f"vector<{shape}>" for shape in ("4xi8", "3xf16", "8xbf16", "1xi32", "3xi32", "2xf64")]
    for type in ["i8", "i48", "i128", "bf16", "!llvm.ptr<3>", "!llvm.ptr<8>", *vectors]:
        module = (
            f"llvm.func @f(%r: !llvm.ptr<8> {{llvm.inreg}}, %i: i32, %v: {type}) -> {type} {{\n"
            f"%x = {op.format(type)}\nllvm.return %x : {type}\n}}"
        )
        compiles = _run(llc, translator.translate(module)).returncode == 0
        assert _is_quiet(module, "gfx1100") == compiles, type


def _declared_as(sample, type):
    """The op with another result type, which a bitcast turns back, as frontends write it."""
    function = sample._replace(op=f"{sample.op.rpartition('->')[0]}-> {type}").function("f")
    cast = f"%cast = llvm.bitcast %res : {type} to {sample.result}\n  llvm.return %cast"
    return function.replace("llvm.return %res", cast)


def test_a_result_may_have_another_type_of_the_same_size(tool):
    modules = {}
    for sample in samples():
        # LLVM compiles a ballot only as an integer, though the reference writes any type.
        if sample.result and (sample.result.bits or 0) >= 8 and sample.mnemonic != "ballot":
            bits = sample.result.bits
            other = VectorType(bits // 8, I8) if isinstance(sample.result, IntType) else IntType(bits)
            modules.setdefault(sample.mnemonic, _declared_as(sample, other))
    theirs = sweep.reference_outputs(tool("mlir-translate-22"), list(modules.values()))
    taken = [name for name, ir in zip(modules, theirs, strict=True) if ir and ir is not sweep.CRASHED]
    assert "cvt.pk.f32.fp8" in taken
    assert [name for name in taken if not sweep.our_output(modules[name])] == []


def test_a_fixed_result_may_not_have_another_size():
    fixed = {each.mnemonic: each for each in samples() if each.mnemonic.startswith(("cvt.", "mfma."))}
    for name, sample in fixed.items():
        wider = IntType(2 * sample.result.bits)
        op = f"{sample.op.rpartition('->')[0]}-> {wider}"
        assert sweep.our_output(sample.function("f")), name
        assert not sweep.our_output(sample._replace(op=op, result=wider).function("f")), name
