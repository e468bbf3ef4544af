"""TMA, bulk copies and the shared memory of a cluster."""

import numpy as np
import pytest
from running import addresses, element, fault_of, kernel, ptx, run, shared, swizzled, wait

from translator import TensorMap, TranslationWarning

VARIABLES = shared("tile", 2048) + shared("full", 8, 8)
MAP = "%map: !llvm.ptr {llvm.align = 64 : i64, llvm.byval = !llvm.array<128 x i8>, nvvm.grid_constant}"
MEET = "nvvm.cluster.arrive  nvvm.cluster.wait"
START = f"""{addresses("tile", "full")}
  %is_first = llvm.icmp "eq" %thread, %c0 : i32
  %first = llvm.mul %block, %c128 : i32  %row = llvm.add %first, %thread : i32  %leads = llvm.icmp "eq" %row, %c0 : i32
  {element("%in_tile", "%tile", "%thread", "vector<4xi32>", 3)}  {element("%in_data", "%data", "%row", "vector<4xi32>")}
"""
equal = np.testing.assert_array_equal


def loading(copy, size=2048):
    """Thread 0 of block 0 copies, and then each block stores its tile."""
    body = f"""{START}
      scf.if %is_first {{
        nvvm.mbarrier.init %full, %c1 : !llvm.ptr<3>, i32
        nvvm.mbarrier.arrive.expect_tx %full, %c{size} : !llvm.ptr<3>, i32
      }}
      {MEET}
      scf.if %leads {{
        {copy}
      }}
      {wait("%full")}
      %piece = llvm.load %in_tile : !llvm.ptr<3> -> vector<4xi32>
      llvm.store %piece, %in_data : vector<4xi32>, !llvm.ptr<1>
      {MEET}"""
    return kernel(body, f"{MAP}, %data: !llvm.ptr<1>, %x: i32, %y: i32", VARIABLES)


def tensor_load(box="%x, %y", more=""):
    types = "!llvm.ptr<3>, !llvm.ptr"
    return f"nvvm.cp.async.bulk.tensor.shared.cluster.global %tile, %map, %full, box[{box}] {more} : {types}"


def numbers(*shape, dtype=np.int32):
    return np.arange(1, np.prod(shape) + 1).reshape(shape).astype(dtype)


@pytest.mark.parametrize("width", [16, 32, 64, 128])
def test_a_load_swizzles_its_box(width):
    array, out, box = numbers(256, 64), np.zeros(2048, np.uint8), (2048 // width, width // 4)
    map = TensorMap(array, box, "none" if width == 16 else f"{width}b")
    run(loading(tensor_load()), "sm_90", map, out, 32, 3, threads=128)
    equal(out, swizzled(array[3 : 3 + box[0], 32 : 32 + box[1]], width))


@pytest.mark.parametrize(("fill", "value"), [("zero", 0), ("nan", np.nan)])
@pytest.mark.parametrize(("x", "y"), [(-4, -3), (8, 10), (64, 0)])
def test_a_load_fills_what_is_outside_the_tensor(x, y, fill, value):
    array, out = numbers(20, 20, dtype=np.float32), np.ones((32, 16), np.float32)
    run(loading(tensor_load()), "sm_90", TensorMap(array, (32, 16), fill=fill), out, x, y, threads=128)
    equal(out, np.pad(array, 64, constant_values=value)[64 + y : 96 + y, 64 + x : 80 + x])


def test_a_map_with_a_shape_and_strides_of_its_own():
    array, out = numbers(140), np.zeros((32, 16), np.int32)
    map = TensorMap(array, (32, 16), shape=(32, 16), strides=(4, 1))
    run(loading(tensor_load()), "sm_90", map, out, 0, 0, threads=128)
    equal(out, np.lib.stride_tricks.sliding_window_view(array, 16)[::4])
    with pytest.raises(ValueError, match="needs 2 strides"):
        TensorMap(array, (32, 16), shape=(32, 16))


def test_a_load_in_three_dimensions_with_steps():
    array, out = numbers(9, 40, 32), np.zeros((4, 8, 16), np.int32)
    map = TensorMap(array, (4, 16, 16), steps=(1, 2, 1))
    run(loading(tensor_load("%x, %y, %c2")), "sm_90", map, out, 8, 5, threads=128)
    equal(out, array[2:6, 5:21:2, 8:24])


def test_a_load_pads_narrow_elements_and_counts_only_their_bytes():
    array, out = numbers(16, 128, dtype=np.uint8), np.zeros((16, 8, 16), np.uint8)
    map = TensorMap(array, (16, 128), packing="16u4_align16b")
    run(loading(tensor_load(), 1024), "sm_100a", map, out, 128, 0, threads=128)
    equal(out[..., :8].reshape(16, 64), array[:, 64:])


def test_a_multicast_reaches_each_block_of_its_mask():
    array, out = numbers(32, 16), np.zeros((4, 32, 16), np.int32)
    copy = "%mask = arith.constant 15 : i16\n" + tensor_load(more="multicast_mask = %mask")
    arguments, sizes = (TensorMap(array, (32, 16)), out, 0, 0), {"grid": 4, "cluster": 4, "threads": 128}
    run(loading(copy), "sm_90a", *arguments, **sizes)
    equal(out, [array] * 4)
    fault, _ = fault_of(loading(copy.replace("15", "11")), "sm_90a", *arguments, **sizes)
    assert fault.code == "deadlock" and "block (2, 0, 0)" in fault.message and "2048 bytes" in fault.message


def test_a_bulk_copy_of_plain_bytes():
    data = numbers(2, 512)
    copy = ptx(
        "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [$0], [$1 + 2048], 2048, [$2];",
        "s%tile",
        "g%data",
        "s%full",
    )
    run(loading(copy), "sm_90", bytes(128), data, 0, 0, threads=128)
    equal(data[0], numbers(2, 512)[1])


def storing(copy):
    body = f"""{START}
      %piece = llvm.load %in_data : !llvm.ptr<1> -> vector<4xi32>
      llvm.store %piece, %in_tile : vector<4xi32>, !llvm.ptr<3>
      nvvm.fence.proxy {{kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}}
      nvvm.barrier0
      scf.if %is_first {{
        {copy} : !llvm.ptr, <3>
        nvvm.cp.async.bulk.commit.group
        nvvm.cp.async.bulk.wait_group 0
      }}"""
    return kernel(body, f"{MAP}, %data: !llvm.ptr<1>", VARIABLES)


STORE = "nvvm.cp.async.bulk.tensor.global.shared.cta %map, %tile, box[%c8, %c12]"


def test_a_store_undoes_the_swizzle_and_is_clipped():
    array, tile, want = np.zeros((20, 24), np.int32), numbers(16, 32), np.zeros((20, 24))
    run(storing(STORE), "sm_90", TensorMap(array, (16, 32), "128b"), swizzled(tile, 128), threads=128)
    want[12:, 8:] = tile[:8, :16]
    equal(array, want)


@pytest.mark.parametrize(("name", "reduce"), [("add", np.sum), ("max", np.max)])
def test_blocks_reduce_into_one_box(name, reduce):
    array = np.zeros((28, 40), np.int32)
    tiles = np.random.default_rng(0).integers(0, 99, (5, 16, 32), np.int32)
    copy = f"nvvm.cp.async.bulk.tensor.reduce %map, %tile, box[%c8, %c12], reduction = {name}"
    run(storing(copy), "sm_90", TensorMap(array, (16, 32)), tiles, grid=5, threads=128)
    equal(array[12:, 8:], reduce(tiles, 0))


@pytest.mark.parametrize("missing", ["nvvm.barrier0", "nvvm.cp.async.bulk.wait_group 0"])
def test_a_store_needs_a_barrier_before_it_and_a_wait_after_it(missing):
    map = TensorMap(np.zeros((28, 40), np.int32), (16, 32))
    fault, lines = fault_of(storing(STORE).replace(missing, ""), "sm_90", map, numbers(512), threads=128)
    assert fault.code in ("race", "uninitialised") and STORE in lines[0]


def test_a_missing_proxy_fence_is_a_warning():
    text = storing(STORE).replace("nvvm.fence.proxy", "//")
    arguments = TensorMap(np.zeros((28, 40), np.int32), (16, 32)), numbers(512)
    fault, lines = fault_of(text, "sm_90", *arguments, threads=128, options={"strict": True})
    assert "proxy fence" in fault.message and "llvm.store" in lines[1] and not arguments[0].array.any()
    with pytest.warns(TranslationWarning, match="proxy fence"):
        run(text, "sm_90", *arguments, threads=128)


EXCHANGE = kernel(
    f"""{START}
    %piece = llvm.load %in_data : !llvm.ptr<1> -> vector<4xi32>
    llvm.store %piece, %in_tile : vector<4xi32>, !llvm.ptr<3>
    {MEET} // before
    %peer = llvm.xor %block, %c1 : i32
    %rank = llvm.and %peer, %c1 : i32
    %far = nvvm.mapa %in_tile, %rank : !llvm.ptr<3> -> !llvm.ptr<7>
    %other = llvm.load %far : !llvm.ptr<7> -> vector<4xi32>
    llvm.store %other, %in_data : vector<4xi32>, !llvm.ptr<1>
    {MEET} // after""",
    "%data: !llvm.ptr<1>",
    VARIABLES,
)


def test_blocks_read_each_others_shared_memory():
    data = numbers(3, 2, 512)
    run(EXCHANGE, "sm_90", data, grid=6, cluster=2, threads=128)
    equal(data, numbers(3, 2, 512)[:, ::-1])


@pytest.mark.parametrize(("missing", "words"), [("before", "race"), ("after", "has exited")])
def test_an_exchange_needs_both_of_the_clusters_barriers(missing, words):
    fault, _ = fault_of(
        EXCHANGE.replace(f"{MEET} // {missing}", ""), "sm_90", numbers(1024), grid=2, cluster=2, threads=128
    )
    assert words in fault.message
