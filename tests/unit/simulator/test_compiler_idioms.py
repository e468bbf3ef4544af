"""What tile compilers emit, and a kernel written by hand seldom has."""

import gc

import numpy as np
import pytest
from running import addresses, by_threads, fault_of, run, shared, type_of

from translator.simulator.native.jit import MachineCode

equal = np.testing.assert_array_equal


def test_the_constraint_c_is_a_register_of_16_bits():
    x = np.array([0x1234, 0xFFFE], np.uint16)
    body = '%result = llvm.inline_asm "mov.u16 $0, $1;", "=c,c" %x : (i16) -> i16'
    equal(by_threads("sm_90", body, np.uint16, x=x), x)


@pytest.mark.parametrize("clamps", [False, True])
def test_amds_overflow_mode_clamps_finite_results(clamps):
    x = np.array([1e6, -1e6, np.inf, 3], np.float32)
    mode = f'llvm.call_intrinsic "llvm.amdgcn.s.setreg"(%c1473, %c{int(clamps)}) : (i32, i32) -> ()\n'
    half = by_threads("gfx950", mode + "%result = llvm.fptrunc %x : f32 to f16", np.float16, x=x)
    equal(half, [65504, -65504, np.inf, 3] if clamps else [np.inf, -np.inf, np.inf, 3])
    pair = "%result = rocdl.cvt.pk.bf8.f32 %x, %x -> %c0[false] : i32"
    byte = by_threads("gfx1201", mode + pair, np.uint32, x=x) & 255
    equal(byte, [0x7B, 0xFB, 0x7C, 0x42] if clamps else [0x7C, 0xFC, 0x7C, 0x42])


def test_code_that_llvm_refuses_is_freed_from_a_cycle():
    try:
        MachineCode("define i8 @f() { %a = add i8 %a, 1  ret i8 %a }", optimises=False)
    except RuntimeError as error:
        cycle = [error]
        cycle.append(cycle)
    assert "Only PHI nodes" in str(cycle[0])
    del cycle
    gc.collect()


def tile_copy(wait):
    """The tensor data mover copies 4 rows of 8 from an array of 3 by 6, and pads each row with 2 words."""
    return f"""gpu.module @kernels {{
      gpu.func @kernel(%x: memref<3x6xi32, 1>, %out: memref<40xi32, 1>) workgroup(%lds: memref<40xi32, 3>) kernel {{
        %zero = arith.constant 0 : index  %two = arith.constant 2 : i32  %eight = arith.constant 8 : i32
        %i = gpu.thread_id x
        memref.store %two, %lds[%i] : memref<40xi32, 3>
        gpu.barrier
        %wave = gpu.subgroup_id : index
        %is_first = arith.cmpi eq, %wave, %zero : index
        scf.if %is_first {{
          %base = amdgpu.make_dma_base %x[%zero, %zero], %lds[%zero]
            : memref<3x6xi32, 1>, memref<40xi32, 3> -> !amdgpu.tdm_base<i32>
          %tile = amdgpu.make_dma_descriptor %base globalSize [3, 6] globalStride [6, 1] sharedSize [4, 8]
            padShared(%two every %eight) : !amdgpu.tdm_base<i32> -> !amdgpu.tdm_descriptor
          amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
          {wait}
        }}
        gpu.barrier
        %word = memref.load %lds[%i] : memref<40xi32, 3>
        memref.store %word, %out[%i] : memref<40xi32, 1>
        gpu.return
      }}
    }}"""


def test_the_tensor_data_mover_fills_and_pads():
    x, out = np.arange(10, 28, dtype=np.int32).reshape(3, 6), np.zeros(40, np.int32)
    run(tile_copy("rocdl.s.wait.tensorcnt 0"), "gfx1250", x, out, threads=40)
    equal(out.reshape(4, 10), np.pad(np.pad(x, [(0, 1), (0, 2)]), [(0, 0), (0, 2)], constant_values=2))
    fault, lines = fault_of(tile_copy("rocdl.s.wait.tensorcnt 1"), "gfx1250", x, out, threads=40)
    assert fault.code == "race"
    assert lines[1].startswith("amdgpu.tensor_load_to_lds")


def test_a_barrier_in_lds_borrows_from_its_phase():
    body = f"""{addresses("cell")}
      llvm.store %start, %cell : i64, !llvm.ptr<3>
      %result = rocdl.ds.atomic.barrier.arrive.rtn.b64 %cell, %l1 : !llvm.ptr<3>, i64 -> i64"""
    start = np.full(5, 2 << 32 | 2, np.uint64)
    old = by_threads("gfx1250", body, np.uint64, before=shared("cell", 8), start=start)
    equal(old, 2 << 32 | np.array([2, 1, 0, 7 << 29 | 2, 7 << 29 | 1]))


def library_call(target, name, dtype, *arrays):
    types, result = ", ".join(map(type_of, arrays)), type_of(np.zeros(1, dtype))
    operands = {f"x{index}": array for index, array in enumerate(arrays)}
    body = f"%result = llvm.call @{name}(%{', %'.join(operands)}) : ({types}) -> {result}"
    return by_threads(target, body, dtype, before=f"llvm.func @{name}({types}) -> {result}", **operands)


@pytest.mark.parametrize(
    "target, name, dtype", [("sm_90", "__nv_nextafterf", "f4"), ("gfx942", "__ocml_nextafter_f64", "f8")]
)
def test_the_next_float(target, name, dtype):
    values = np.array([0, 1, -1, np.finfo(dtype).smallest_subnormal, np.inf, -np.inf, np.nan], dtype)
    start, goal = (each.ravel() for each in np.meshgrid(values, values))
    equal(library_call(target, name, dtype, start, goal), np.nextafter(start, goal))


def test_the_libraries_integer_functions():
    a, b = np.array([[0, 2**31 - 1, -7, 5], [1, 2**31 - 2, 2, -(2**31)]])
    x, y = a.astype("i4"), b.astype("i4")
    equal(library_call("sm_90", "__nv_hadd", "i4", x, y), a + b >> 1)
    equal(library_call("sm_90", "__nv_urhadd", "u4", x, y), a % 2**32 + b % 2**32 + 1 >> 1)
    equal(library_call("sm_90", "__nv_sad", "u4", x, y, x), (abs(a - b) + a) % 2**32)
    equal(library_call("sm_90", "__nv_hiloint2double", "f8", x >> 8, y).view("i8"), a >> 8 << 32 | b % 2**32)
    equal(library_call("sm_90", "__nv_double2hiint", "u4", np.array([1.0, -2])), [0x3FF00000, 0xC0000000])
    equal(library_call("gfx942", "__ockl_clz_u32", "i4", x), [32, 1, 0, 29])
    equal(library_call("gfx942", "__ockl_popcount_u32", "i4", x), [0, 31, 30, 2])
