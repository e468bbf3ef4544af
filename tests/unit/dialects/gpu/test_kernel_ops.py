"""Ids, shared memory, printing and matrices, simulated for each family of chips."""

import numpy as np
import pytest
from samples import CHIP_FAMILIES, simulated_kernel

NVIDIA = [chip for chip in CHIP_FAMILIES if chip.startswith("sm")]
WITH_CLUSTERS = ["sm_90a", "sm_100a", "sm_120a", "gfx1250"]


def check_ids(chip, expected, **sizes):
    """Each thread stores what each op gives at its own place in the grid."""
    type = "memref<?x?x?x?xindex>"
    lines = [f"%{axis} = gpu.global_id {axis}" for axis in "xyz"]
    for row, op in enumerate(expected):
        lines.append(f"%row{row} = arith.constant {row} : index  %id{row} = gpu.{op}")
        lines.append(f"memref.store %id{row}, %out[%row{row}, %x, %y, %z] : {type}")
    out = np.full((len(expected), *np.multiply(sizes["grid"], sizes["threads"])), -1)
    simulated_kernel(chip, f"%out: {type}", "\n".join(lines))(out, **sizes)
    for found, (op, values) in zip(out, expected.items(), strict=True):
        np.testing.assert_array_equal(found, values, op)


@pytest.mark.parametrize(("chip", "lanes"), CHIP_FAMILIES.items())
def test_ids_and_sizes(chip, lanes):
    grid, threads = (2, 3, 4), (7, 5, 3)
    places = np.indices(np.multiply(grid, threads))
    number = np.ravel_multi_index(places, threads, mode="wrap", order="F")
    expected = {"lane_id": number % lanes, "subgroup_id : index": number // lanes}
    expected |= {"subgroup_size : index": lanes, "num_subgroups : index": -(-105 // lanes)}
    for axis, place, blocks, size in zip("xyz", places, grid, threads, strict=True):
        expected |= {f"thread_id {axis}": place % size, f"block_id {axis}": place // size}
        expected |= {f"block_dim {axis}": size, f"grid_dim {axis}": blocks}
    check_ids(chip, expected, grid=grid, threads=threads)


@pytest.mark.parametrize("chip", WITH_CLUSTERS)
def test_the_ids_and_sizes_of_clusters(chip):
    grid, cluster, expected = (6, 4, 5), (3, 2, 1), {}
    for axis, place, blocks, size in zip("xyz", np.indices(grid), grid, cluster, strict=True):
        expected |= {f"cluster_block_id {axis}": place % size, f"cluster_id {axis}": place // size}
        expected |= {f"cluster_dim_blocks {axis}": size, f"cluster_dim {axis}": blocks // size}
    check_ids(chip, expected, grid=grid, threads=1, cluster=cluster)


@pytest.mark.parametrize(
    ("chip", "scope"),
    [
        *((chip, scope) for chip in CHIP_FAMILIES for scope in ("workgroup", "subgroup")),
        *((chip, "cluster") for chip in WITH_CLUSTERS[:-1]),
    ],
)
def test_a_barrier_orders_static_and_dynamic_shared_memory(chip, scope):
    space, distance = "#gpu.address_space<workgroup>", 31 if scope == "subgroup" else 127
    shared, private = f"memref<128xf32, {space}>", "memref<1xf32, #gpu.address_space<private>>"
    body = f"""
      %zero = arith.constant 0 : index
      %distance = arith.constant {distance} : index
      %own = gpu.thread_id x
      %other = arith.xori %own, %distance : index
      %bytes = gpu.dynamic_shared_memory : memref<?xi8, {space}>
      %dynamic = memref.view %bytes[%zero][] : memref<?xi8, {space}> to {shared}
      %x = memref.load %data[%own] : memref<128xf32>
      %square = arith.mulf %x, %x : f32
      memref.store %x, %static[%own] : {shared}
      memref.store %square, %dynamic[%own] : {shared}
      memref.store %x, %private[%zero] : {private}
      gpu.barrier scope <{scope}>
      %a = memref.load %static[%other] : {shared}
      %b = memref.load %dynamic[%other] : {shared}
      %c = memref.load %private[%zero] : {private}
      %sum = arith.addf %a, %b : f32
      %y = arith.mulf %sum, %c : f32
      memref.store %y, %data[%own] : memref<128xf32>"""
    memory = f"workgroup(%static : {shared}) private(%private : {private})"
    data, other = np.arange(128, dtype=np.float32), np.arange(128) ^ distance
    simulated_kernel(chip, "%data: memref<128xf32>", body, memory)(data, threads=128, dynamic_shared=512)
    np.testing.assert_array_equal(data, (other + other**2) * np.arange(128))


@pytest.mark.parametrize("chip", CHIP_FAMILIES)
def test_printing(chip, capsys):
    body = 'gpu.printf "%d %lld %.2f %5.1f|\\n", %a, %b, %c, %d : i32, i64, f32, f64'
    simulated_kernel(chip, "%a: i32, %b: i64, %c: f32, %d: f64", body)(-3, 1 << 40, 0.25, 2.5, threads=2)
    assert capsys.readouterr().out == "-3 1099511627776 0.25   2.5|\n" * 2


@pytest.mark.parametrize("chip", NVIDIA)
@pytest.mark.parametrize(
    ("factor", "total", "dtypes"),
    [("f16", "f32", ("f2", "f4")), ("f16", "f16", ("f2", "f2")), ("si8", "i32", ("i1", "i4"))],
)
@pytest.mark.parametrize(("m", "n"), [(16, 16), (32, 8), (8, 32)])
def test_a_product_of_matrices(chip, factor, total, dtypes, m, n):
    shapes, stored = {"a": (m, 16), "b": (n, 16), "c": (m, n)}, factor.removeprefix("s")
    a, b, c = f"memref<{m}x16x{stored}>", f"memref<{n}x16x{stored}>", f"memref<{m}x{n}x{total}>"
    fa, fb = f'!gpu.mma_matrix<{m}x16x{factor}, "AOp">', f'!gpu.mma_matrix<16x{n}x{factor}, "BOp">'
    fc = f'!gpu.mma_matrix<{m}x{n}x{total}, "COp">'
    body = f"""
      %z = arith.constant 0 : index
      %fa = gpu.subgroup_mma_load_matrix %a[%z, %z] {{leadDimension = 16 : index}} : {a} -> {fa}
      %fb = gpu.subgroup_mma_load_matrix %b[%z, %z] {{leadDimension = 16 : index, transpose}} : {b} -> {fb}
      %fc = gpu.subgroup_mma_load_matrix %c[%z, %z] {{leadDimension = {n} : index}} : {c} -> {fc}
      %fd = gpu.subgroup_mma_compute %fa, %fb, %fc {{b_transpose}} : {fa}, {fb} -> {fc}
      gpu.subgroup_mma_store_matrix %fd, %c[%z, %z] {{leadDimension = {n} : index}} : {fc}, {c}"""
    random = np.random.default_rng(0)
    x, y, z = (random.integers(-8, 8, shape).astype(dtypes[name == "c"]) for name, shape in shapes.items())
    expected = x.astype(np.int32) @ y.T + z
    simulated_kernel(chip, f"%a: {a}, %b: {b}, %c: {c}", body)(x, y, z, threads=32)
    np.testing.assert_array_equal(z, expected)


@pytest.mark.parametrize("chip", NVIDIA)
@pytest.mark.parametrize(("type", "dtype"), [("f32", "f4"), ("f16", "f2")])
def test_the_elements_of_a_matrix(chip, type, dtype):
    memref, matrix = f"memref<16x16x{type}>", f'!gpu.mma_matrix<16x16x{type}, "COp">'
    body = f"""
      %z = arith.constant 0 : index
      %one = arith.constant 1 : index
      %eight = arith.constant 8 : index
      %three = arith.constant 3.0 : {type}
      %x = gpu.subgroup_mma_load_matrix %data[%z, %z] {{leadDimension = 16 : index}} : {memref} -> {matrix}
      %threes = gpu.subgroup_mma_constant_matrix %three : {matrix}
      %sum = gpu.subgroup_mma_elementwise addf %x, %threes : ({matrix}, {matrix}) -> {matrix}
      %most = gpu.subgroup_mma_elementwise maxf %sum, %threes : ({matrix}, {matrix}) -> {matrix}
      %y = scf.for %i = %z to %eight step %one iter_args(%old = %most) -> {matrix} {{
        %element = gpu.subgroup_mma_extract_thread_local %old[%i] : {matrix} -> {type}
        %tripled = arith.mulf %element, %three : {type}
        %new = gpu.subgroup_mma_insert_thread_local %tripled, %old[%i] : {type}, {matrix} -> {matrix}
        scf.yield %new : {matrix}
      }}
      gpu.subgroup_mma_store_matrix %y, %data[%z, %z] {{leadDimension = 16 : index}} : {matrix}, {memref}"""
    data = np.arange(-128, 128, dtype=dtype).reshape(16, 16)
    expected = np.maximum(data + 3, 3) * 3
    simulated_kernel(chip, f"%data: {memref}", body)(data, threads=32)
    np.testing.assert_array_equal(data, expected)
