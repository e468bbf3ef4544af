"""Arguments, global memory, printing, and grids that run on several cores."""

import subprocess
import sys

import numpy as np
import pytest
from running import by_threads, element, kernel, run

import translator
from translator.simulator.running import cores, grid

COPY = """gpu.module @kernels {
  gpu.func @copy(%from: memref<?x4xf32, strided<[?, ?], offset: ?>>, %to: memref<?x4xf32>, %shift: i8) kernel
      attributes {known_block_size = array<i32: 4, 1, 1>} {
    %row = gpu.block_id x
    %column = gpu.thread_id x
    %value = memref.load %from[%row, %column] : memref<?x4xf32, strided<[?, ?], offset: ?>>
    %extra = arith.sitofp %shift : i8 to f32
    %sum = arith.addf %value, %extra : f32
    memref.store %sum, %to[%row, %column] : memref<?x4xf32>
    gpu.return
  }
}"""
TABLE = np.arange(12, dtype=np.float32).reshape(3, 4)
equal = np.testing.assert_array_equal


@pytest.fixture(scope="module")
def copy():
    return translator.simulate(COPY, target="gfx1201")["copy"]


class OnlyDlpack:
    def __init__(self, array):
        self.__dlpack__, self.ndim = array.__dlpack__, array.ndim


@pytest.mark.parametrize("wrap", [np.asarray, OnlyDlpack])
def test_a_memref_takes_one_array_with_its_strides(copy, wrap):
    source, out = np.arange(64, dtype=np.float32).reshape(8, 8).T[1:7:2, 2:6], np.zeros((3, 4), np.float32)
    copy(wrap(source), wrap(out), -2, grid=3)
    equal(out, source - 2)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ((TABLE, TABLE), TypeError, r"takes 3 arguments \(from, to, shift\), not 2"),
        ((TABLE, TABLE.astype(np.float64), 0), TypeError, "'to' .* float64"),
        ((TABLE, TABLE.T, 0), ValueError, r"'to' .* shape \(4, 3\)"),
        ((TABLE, np.asfortranarray(TABLE), 0), ValueError, "'to' .* contiguous"),
        ((TABLE[::-1], TABLE, 0), ValueError, "'from' .* negative stride"),
        (([1.0], TABLE, 0), TypeError, "'from' takes an array"),
        ((TABLE, TABLE, 300), ValueError, "shift"),
        ((TABLE, TABLE, 1.5), TypeError, "shift"),
        ((TABLE, TABLE, TABLE), TypeError, "'shift' takes a number"),
        ((TABLE, np.broadcast_to(TABLE, (3, 4)), 0), translator.TranslationError, "'to', which is read-only"),
    ],
)
def test_a_wrong_argument_is_refused_by_name(copy, arguments, error, words):
    with pytest.raises(error, match=words):
        copy(*arguments, grid=3)


@pytest.mark.parametrize(
    ("shape", "box", "swizzle", "words"),
    [
        ((8, 6), (8, 4), "none", "multiples of 16"),
        ((8, 64), (8, 64), "64b", "spans only 64"),
        ((8, 8), (8,), "none", "2 sizes"),
        ((8, 8), (8, 8), "16b", "'128b'"),
    ],
)
def test_a_tensor_map_that_the_driver_would_refuse(shape, box, swizzle, words):
    with pytest.raises(ValueError, match=words):
        translator.TensorMap(np.zeros(shape, np.float32), box, swizzle)


def test_a_tensor_map_needs_an_aligned_array():
    with pytest.raises(ValueError, match="aligned to 16"):
        translator.TensorMap(np.zeros((8, 8), np.float32)[:, 1:], (8, 4))


def test_an_unknown_kernel_lists_the_others():
    with pytest.raises(KeyError, match="the kernels are copy"):
        translator.simulate(translator.parse(COPY), target="sm_80")["cpy"]


@pytest.mark.parametrize("target", [None, "host"])
def test_it_needs_a_gpu_as_its_target(target):
    with pytest.raises(translator.TranslationError, match="sm_90"):
        translator.simulate(COPY, target=target)


def test_an_array_that_was_aligned_by_slicing_keeps_its_alignment():
    text = kernel("llvm.store %c1, %out : i32, !llvm.ptr<1>", "%out: !llvm.ptr<1> {llvm.align = 256 : i64}")
    for whole in [np.zeros(400 + size, np.uint8) for size in range(0, 128, 16)]:
        run(text, "sm_90", aligned := whole[-whole.ctypes.data % 256 :], threads=1)
        assert aligned[0] == 1
        with pytest.raises(ValueError, match="aligned to 256"):
            run(text, "sm_90", aligned[4:], threads=1)


def test_a_struct_takes_a_tuple():
    struct = "!llvm.struct<(i8, ptr<1>, f64)>"
    body = f"""%to = llvm.extractvalue %fields[1] : {struct}  %value = llvm.extractvalue %fields[2] : {struct}
      llvm.store %value, %to : f64, !llvm.ptr<1>"""
    run(kernel(body, f"%fields: {struct}"), "sm_90", (1, out := np.zeros(1), 2.5), threads=1)
    assert out[0] == 2.5


def test_a_global_variable_keeps_its_value_between_launches():
    variable = "llvm.mlir.global @count(10 : i32) {addr_space = 1 : i32} : i32"
    body = """%count = llvm.mlir.addressof @count : !llvm.ptr<1>
      %old = llvm.atomicrmw add %count, %c1 monotonic : !llvm.ptr<1>, i32
      %most = llvm.atomicrmw max %out, %old monotonic : !llvm.ptr<1>, i32"""
    launch = translator.simulate(kernel(body, before=variable), target="gfx942", kernels=["kernel"])["kernel"]
    for want in (10 + 299, 10 + 599):
        launch(out := np.zeros(1, np.int32), grid=3, threads=100)
        assert out[0] == want


def test_a_buffer_reads_zeros_beyond_its_size():
    body = """%stride = arith.constant 0 : i16
      %buffer = rocdl.make.buffer.rsrc %a_rows, %stride, %l40, %c159744 : <1> to <8>
      %offset = llvm.mul %thread, %c4 : i32
      %result = rocdl.raw.ptr.buffer.load %buffer, %offset, %c0, %c0 : vector<2xi32>"""
    got = by_threads("gfx942", body, np.int32, 2, a=np.arange(1, 17, dtype=np.int32))
    equal(got.T, [[*range(1, 11), *[0] * 6], [*range(2, 11), *[0] * 7]])


@pytest.mark.parametrize("target", ["sm_90", "gfx950"])
def test_printf(target, capsys):
    body = r"""%half = arith.constant -0.5 : f32  %minus = llvm.sub %c0, %thread : i32
      gpu.printf "%d: %3d %#x %.2f %lld%%\n", %block, %minus, %c255, %half, %l5000000000 : i32, i32, i32, f32, i64"""
    run(kernel(body, ""), target, grid=2, threads=2)
    lines = [f"{block}: {-thread:3} 0xff -0.50 5000000000%" for block in range(2) for thread in range(2)]
    assert capsys.readouterr().out.splitlines() == lines


@pytest.mark.parametrize("step", [0, 1])
def test_several_cores_give_the_result_of_running_the_blocks_in_order(step, monkeypatch):
    """With a step of 1, each block reads what the one before it wrote."""
    monkeypatch.setattr(grid, "usable_cores", lambda: 3)
    monkeypatch.setattr(cores, "_WORTH_A_THREAD", 1e-9)
    body = f"""{element("%from", "%out", "%block")}  {element("%to", "%from", step)}
      %old = llvm.load %from : !llvm.ptr<1> -> i32  %new = llvm.add %old, %c1 : i32
      llvm.store %new, %to : i32, !llvm.ptr<1>"""
    run(kernel(body), "sm_90", out := np.zeros(50000 + step, np.int32), grid=50000, threads=1)
    equal(out, np.arange(50001) if step else 1)


def test_the_simulator_loads_only_when_it_is_used():
    check = "assert not {'numpy', 'translator.simulator'} & set(sys.modules)"
    subprocess.run(
        [sys.executable, "-c", f"import sys, translator; translator.translate(''); {check}"], check=True
    )
