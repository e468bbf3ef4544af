"""What LLVM is told of GPU code before it optimises, for MLIR, for libraries and for gpu-llc."""

import ctypes
import re
import subprocess
import sysconfig
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from elftools.elf.elffile import ELFFile
from host import Program
from samples import function

import translator
from translator.backend.llvm.source import IrSource
from translator.backend.prepare import stack_atomics
from translator.backend.tools import find


def llc(ir, chip):
    command = [Path(sysconfig.get_path("scripts"), "gpu-llc"), f"-mcpu={chip}"]
    return subprocess.run(command, input=ir, capture_output=True, text=True, check=True).stdout


def between_equal_branches(middle):
    """A kernel in which LLVM would thread the first branch through `middle` to the second."""
    return f"""llvm.func @k(%a: !llvm.ptr<1>, %b: !llvm.ptr<1>, %f: !llvm.ptr) attributes {{nvvm.kernel}} {{
        %t = nvvm.read.ptx.sreg.tid.x : i32
        %zero = llvm.mlir.constant(0 : i32) : i32
        %first = llvm.icmp "eq" %t, %zero : i32
        llvm.cond_br %first, ^before, ^join
      ^before:
        llvm.store %t, %a : i32, !llvm.ptr<1>
        llvm.br ^join
      ^join:
        {middle}
        llvm.cond_br %first, ^after, ^end
      ^after:
        llvm.store %t, %b : i32, !llvm.ptr<1>
        llvm.br ^end
      ^end:
        llvm.return
      }}"""


CALL = "llvm.call @meet() : () -> ()"
MEET = "llvm.func internal @meet() { nvvm.barrier0 llvm.return }"


@pytest.mark.parametrize(
    ("others", "middle", "instruction"),
    [
        (MEET, CALL, r"bar\.sync"),
        ("llvm.func @meet()", CALL, r"call\.uni"),
        ("", "llvm.call %f() : !llvm.ptr, () -> ()", r"\tcall"),
        ("", 'llvm.inline_asm has_side_effects "bar.sync 1; // (", "" : () -> ()', r"bar\.sync"),
    ],
)
@pytest.mark.parametrize("llvm_version", [22, 24])
def test_what_may_be_a_barrier_is_not_copied(others, middle, instruction, llvm_version):
    ptx = translator.compile(
        others + between_equal_branches(middle), target="sm_90", llvm_version=llvm_version
    )
    assert len(re.findall(instruction, ptx.text)) == 1


@pytest.mark.parametrize("emit", ["llvm", "bc"])
def test_a_linked_library_is_prepared_too(tmp_path, emit):
    helper = 'llvm.func @meet() { llvm.inline_asm has_side_effects "bar.sync 1;", "" : () -> () llvm.return }'
    (tmp_path / "library").write_bytes(translator.compile(helper, target="sm_90", emit=emit).code)
    source = "llvm.func @meet()" + between_equal_branches(CALL)
    assert translator.compile(source, target="sm_90", link=[tmp_path / "library"]).text.count("bar.sync") == 1


def test_only_optimised_ir_is_marked():
    source = MEET + between_equal_branches(CALL)
    assert "@meet() {" in translator.translate(source, target="sm_90")
    optimised = translator.compile(source, target="sm_90", emit="llvm", opt_level=2).text
    assert optimised.count("call void @llvm.nvvm.barrier") == 1


def test_variables_have_the_alignment_that_the_optimiser_assumes():
    ptx = llc(
        """%pair = type { i8, <8 x float> }
        @few = addrspace(3) global [3 x float] undef
        @tile = addrspace(3) global [64 x float] undef, section "s"
        @stated = addrspace(3) global [64 x float] undef, align 4
        @text = addrspace(1) constant [17 x i8] c"a ] long { string"
        @pairs = addrspace(1) global [1 x %pair] [%pair { i8 1, <8 x float> zeroinitializer }]""",
        "sm_90",
    )
    declared = {name: int(align) for align, name in re.findall(r"\.align (\d+) \.b8 (\w+)", ptx)}
    assert declared == {"few": 4, "tile": 16, "stated": 4, "text": 16, "pairs": 32}


@pytest.mark.parametrize("target", ["sm_90", "gfx942"])
def test_all_empty_shared_arrays_are_the_one_dynamic_memory(target):
    source = """
      llvm.mlir.global private @a.b() {addr_space = 3 : i32} : !llvm.array<0 x i8>
      llvm.mlir.global external @c() {addr_space = 3 : i32, alignment = 64 : i64} : !llvm.array<0 x f32>
      llvm.func @k(%out: !llvm.ptr<1>) {
        %a = llvm.mlir.addressof @a.b : !llvm.ptr<3>
        %c = llvm.mlir.addressof @c : !llvm.ptr<3>
        %old = llvm.mlir.constant(1111 : i32) : i32
        %new = llvm.mlir.constant(2222 : i32) : i32
        llvm.store %old, %a : i32, !llvm.ptr<3>
        llvm.store %new, %c : i32, !llvm.ptr<3>
        %read = llvm.load %a : !llvm.ptr<3> -> i32
        llvm.store %read, %out : i32, !llvm.ptr<1>
        llvm.return
      }"""
    compiled = translator.compile(source, target=target, kernels=["k"])
    assert not re.search("1111|0x457", compiled.text) and re.search("2222|0x8ae", compiled.text)
    assert (compiled.kernels["k"].shared_bytes, compiled.kernels["k"].uses_dynamic_shared) == (0, True)


@pytest.mark.parametrize("linkage", ["internal", "private", "linkonce", "available_externally", "hidden"])
def test_a_kernel_can_be_loaded_whatever_its_linkage(linkage):
    source = f"llvm.func {linkage} @k() {{ llvm.return }}"
    code = translator.compile(source, target="gfx942", emit="hsaco", kernels=["k"]).code
    assert ELFFile(BytesIO(code)).get_section_by_name(".dynsym").get_symbol_by_name("k.kd")
    assert ".entry k(" in translator.compile(source, target="sm_90", kernels=["k"]).text


def test_the_last_lane_survives_a_false_range():
    ir = """define amdgpu_kernel void @k(ptr addrspace(1) %p) {
        %low = call noundef range(i32 0, 32) i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
        %is_upper = icmp eq i32 %low, 32
        br i1 %is_upper, label %store, label %end
      store:
        store i32 1, ptr addrspace(1) %p
        br label %end
      end:
        ret void
      }"""
    assert "global_store" in llc(ir, "gfx942")
    promise = "{res_attrs = [{llvm.range = #llvm.constant_range<i32, 0, 32>}]}"
    source = function(f"%n = rocdl.mbcnt.lo %x, %x {promise} : (i32, i32) -> i32\nllvm.return", "%x: i32")
    assert "range(i32 0, 33)" in translator.translate(source, target="gfx942")
    assert "range(i32 0, 32)" in translator.translate(source)


ATOMICS = {
    "atomicrmw volatile {} ptr %p, i32 %v monotonic, align 4": {
        **{"xchg": 5, "add": 12, "sub": 2, "and": 5, "or": 7, "xor": 2, "nand": -6},
        **{"max": 7, "min": 5, "umax": 7, "umin": 5},
        **{"uinc_wrap": 0, "udec_wrap": 5, "usub_cond": 2, "usub_sat": 2},
    },
    'cmpxchg weak ptr %p, i32 {}, i32 %v syncscope("block") acq_rel monotonic': {7: 5, 8: 7},
}


@pytest.mark.parametrize(("form", "results"), ATOMICS.items())
def test_an_atomic_on_the_stack_is_a_plain_update(form, results):
    for variant, expected in results.items():
        last = "extractvalue {i32, i1} %r, 0" if "cmpxchg" in form else "freeze i32 %r"
        source = IrSource(
            f"define i32 @f(ptr %p, i32 %v) {{ %r = {form.format(variant)}\n%old = {last} ret i32 %old }}"
        )
        stack_atomics.guard(source)
        ir = source.edited().replace("@llvm.nvvm.isspacep.local", "@is_local")
        memory = ctypes.c_int32(7)
        program = Program(ir + "\ndefine i1 @is_local(ptr %p) { ret i1 true }")
        assert program.call("f", ctypes.pointer(memory), 5, returns=ctypes.c_int32) == 7
        assert memory.value == expected, variant


def test_only_a_pointer_that_may_reach_the_stack_is_tested():
    ir = """define ptx_kernel void @k(ptr %out, i1 %c) {
        %slot = alloca i32
        store volatile i32 0, ptr %slot
        %either = select i1 %c, ptr %slot, ptr %out
        %old = atomicrmw add ptr POINTER, i32 1 monotonic, !noundef !0
        %seen = load atomic i32, ptr POINTER acquire, align 4
        store atomic i32 %seen, ptr POINTER release, align 4
        ret void
      }
      !0 = !{}"""
    assert "isspacep.local" in llc(ir.replace("POINTER", "%either"), "sm_90")
    traced = llc(ir.replace("POINTER", "%out"), "sm_90")
    assert "isspacep" not in traced and "atom.relaxed.sys.global.add" in traced
    assert not re.search(r"atom\.|acquire|release", llc(ir.replace("POINTER", "%slot"), "sm_90"))


@pytest.mark.parametrize("ftz", [False, True])
@pytest.mark.parametrize(
    ("float", "bits", "op", "mask"),
    [("f32", 32, "xor", 1 << 31), ("f64", 64, "and", (1 << 63) - 1), ("f16", 16, "xor", 1 << 15)],
)
def test_integer_code_on_a_sign_stays_exact(tool, float, bits, op, mask, ftz):
    tool("ptxas")
    body = f"""%bits = llvm.bitcast %x : {float} to i{bits}
      %mask = llvm.mlir.constant({mask} : i{bits}) : i{bits}
      %new = llvm.{op} %bits, %mask : i{bits}
      %y = llvm.bitcast %new : i{bits} to {float}
      %z = llvm.fmul %y, %w : {float}
      llvm.store STORED, %p : {float}, !llvm.ptr<1>
      llvm.return"""
    source = function(body, f"%x: {float}, %w: {float}, %p: !llvm.ptr<1>")
    stored, multiplied = (
        translator.compile(
            source.replace("STORED", each), target="sm_90", emit="cubin", kernels=["f"], ftz=ftz
        ).asm
        for each in ("%y", "%z")
    )
    assert re.search(rf"{op}\.b{bits} .*0x{mask:X};", stored) and not re.search(r"\t(neg|abs)\.", stored)
    assert re.search(r"\t(neg|abs)\.", multiplied)


def test_exact_functions_need_no_libdevice(monkeypatch):
    monkeypatch.setattr(find, "libdevice", lambda: None)
    unary = [f"math.{name} %x" for name in ("absf", "ceil", "floor", "round", "roundeven", "sqrt", "trunc")]
    others = [f"{name} %x, %y" for name in ("arith.maxnumf", "arith.minnumf", "arith.remf", "math.copysign")]
    source = "".join(
        f"func.func @f{n}_{type}(%x: {type}, %y: {type}) -> {result} {{ %r = {op} : {type} return %r : {result} }}"
        for type in ("f16", "f32", "f64")
        for n, op in enumerate([*unary, *others, "math.fma %x, %y, %x", "math.isnan %x", "math.isfinite %x"])
        for result in ["i1" if ".is" in op else type]
    )
    ptx = translator.compile(source, target="sm_90", strict=True).text
    assert "call" not in ptx and "sqrt.rn.f32" in ptx and "max.f64" in ptx


def test_bf16_keeps_subnormals_on_the_host(tool, tmp_path):
    source = """func.func @f(%x: f32, %y: f64, %out: memref<2xbf16>) {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %a = arith.truncf %x : f32 to bf16
        %b = arith.truncf %y : f64 to bf16
        memref.store %a, %out[%c0] : memref<2xbf16>
        memref.store %b, %out[%c1] : memref<2xbf16>
        return
      }"""
    (tmp_path / "f.o").write_bytes(
        translator.compile(source, target="host", emit="obj", bare_pointers=True).code
    )
    subprocess.run(
        [tool("iree-lld"), "-flavor", "gnu", "-shared", "-o", "f.so", "f.o"], cwd=tmp_path, check=True
    )
    out, above_a_tie = np.zeros(2, np.uint16), 1 + 2.0**-8 + 2.0**-40
    ctypes.CDLL(tmp_path / "f.so").f(ctypes.c_float(2.0**-127), ctypes.c_double(above_a_tie), out.ctypes)
    assert out.tolist() == [0x0040, 0x3F81]


def test_inline_ptx_gets_the_version_of_an_older_ptxas(tmp_path):
    older = tmp_path / "ptxas"
    older.write_text(
        "#!/bin/sh\necho \"fatal : Unsupported .version 9.0; current version is '8.8'\"\nexit 255\n"
    )
    older.chmod(0o755)
    source = function('llvm.inline_asm has_side_effects "trap;", "" : () -> ()\nllvm.return')
    assert "\n.version 8.8\n" in translator.compile(source, target="sm_90", ptxas=older).text


def test_a_binary_with_no_kernel_draws_a_warning():
    (warning,) = translator.compile(function("llvm.return"), target="gfx942", emit="hsaco").warnings
    assert (warning.code, warning.line) == ("not-a-kernel", 1)
    library = function("llvm.return %x : i32", "%x: i32", "i32")
    assert not translator.compile(library, target="gfx942", emit="hsaco").warnings
