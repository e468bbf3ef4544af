"""What the nvgpu ops compute, in the simulator and in NumPy."""

import ml_dtypes
import numpy as np
import pytest
from samples import simulated_kernel

import translator

DTYPES = {
    **{"f16": np.float16, "bf16": ml_dtypes.bfloat16, "f32": np.float32, "i8": np.int8, "i32": np.int32},
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
}


def numbers(element, *shape):
    return np.random.default_rng(shape).integers(-4, 5, shape).astype(DTYPES[element])


def launch(chip, parameters, body, *arguments, threads):
    start = "%zero = arith.constant 0 : index  %thread = gpu.thread_id x"
    simulated_kernel(chip, parameters, f"{start} {body}")(*arguments, threads=threads)


def indices(**maps):
    return "\n".join(
        f"%{name} = affine.apply affine_map<(t) -> ({map})>(%thread)" for name, map in maps.items()
    )


@pytest.mark.parametrize(
    ("element", "total"), [("f16", "f32"), ("f16", "f16"), ("bf16", "f32"), ("i8", "i32"), ("f32", "f32")]
)
def test_a_warp_copies_loads_and_multiplies(element, total):
    """The first 16 rows are A, and the next 8 are the columns of B. The rest are copied, and not used."""
    word = 4 // np.dtype(DTYPES[element]).itemsize
    k, row = 8 * word, 4 * word
    source, shared, sums = f"memref<32x{k}x{element}>", f"memref<32x{k}x{element}, 3>", f"vector<2x2x{total}>"
    a, b = f"vector<4x{word}x{element}>", f"vector<2x{word}x{element}>"
    body = f"""
      {indices(half=row, a_row="t mod 16", a_column=f"t floordiv 16 * {row}", b_row="16 + t mod 8")}
      {indices(b_column=f"t floordiv 8 mod 2 * {row}", top="t floordiv 4", bottom="t floordiv 4 + 8")}
      {indices(left="t mod 4 * 2")}
      %shared = memref.alloc() {{alignment = 16}} : {shared}
      %first = nvgpu.device_async_copy %in[%thread, %zero], %shared[%thread, %zero], {row} : {source} to {shared}
      %second = nvgpu.device_async_copy %in[%thread, %half], %shared[%thread, %half], {row} {{bypassL1}}
        : {source} to {shared}
      %group = nvgpu.device_async_create_group %first, %second
      nvgpu.device_async_wait %group
      gpu.barrier
      %a = nvgpu.ldmatrix %shared[%a_row, %a_column] {{numTiles = 4 : i32, transpose = false}} : {shared} -> {a}
      %b = nvgpu.ldmatrix %shared[%b_row, %b_column] {{numTiles = 2 : i32, transpose = false}} : {shared} -> {b}
      %c = arith.constant dense<{"1" if total == "i32" else "1.0"}> : {sums}
      %d = nvgpu.mma.sync(%a, %b, %c) {{mmaShape = [16, 8, {k}] {", tf32Enabled" * (element == "f32")}}}
        : ({a}, {b}, {sums}) -> {sums}
      %upper = vector.extract %d[0] : vector<2x{total}> from {sums}
      %lower = vector.extract %d[1] : vector<2x{total}> from {sums}
      vector.store %upper, %out[%top, %left] : memref<16x8x{total}>, vector<2x{total}>
      vector.store %lower, %out[%bottom, %left] : memref<16x8x{total}>, vector<2x{total}>"""
    rows, out = numbers(element, 32, k), np.zeros((16, 8), DTYPES[total])
    launch("sm_80", f"%in: {source}, %out: memref<16x8x{total}>", body, rows, out, threads=32)
    np.testing.assert_array_equal(out, rows[:16].astype(float) @ rows[16:24].astype(float).T + 1)


@pytest.mark.parametrize(
    ("element", "total", "m", "n", "k", "flags"),
    [
        *[("f16", "f32", 128, 128, 64, flags) for flags in ("", "transposeA", "transposeB")],
        ("bf16", "f32", 128, 128, 128, "transposeA, transposeB"),
        ("f16", "f16", 64, 64, 32, "transposeA, transposeB"),
        ("f32", "f32", 128, 24, 32, ""),
        ("f8E4M3FN", "f32", 128, 64, 128, ""),
        ("i8", "i32", 64, 32, 128, ""),
    ],
)
def test_a_warpgroup_multiplies(element, total, m, n, k, flags):
    a, b, out = numbers(element, m, k), numbers(element, k, n), np.zeros((m, n), DTYPES[total])
    barrier = "!nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>"
    sums, width = f"!nvgpu.warpgroup.accumulator<fragmented = vector<{m}x{n}x{total}>>", 128 // a.itemsize
    parameters, tensor_maps, types, setup, copies = [], [], [], [], []
    for name, matrix, stored in (
        ("a", a, a.T if "transposeA" in flags else a),
        ("b", b, b if "transposeB" in flags else b.T),
    ):
        whole = f"memref<{matrix.shape[0]}x{matrix.shape[1]}x{element}, 3>"
        box, memory = f"memref<{len(stored)}x{width}x{element}, 3>", f"memref<{matrix.nbytes}xi8, 3>"
        map = f"""!nvgpu.tensormap.descriptor<tensor = {box}, swizzle = swizzle_128b, l2promo = none, oob = zero,
          interleave = none>"""
        parameters.append(f"%{name}_map: {map}")
        tensor_maps.append(translator.TensorMap(np.ascontiguousarray(stored), (len(stored), width), "128b"))
        types.append(f"!nvgpu.warpgroup.descriptor<tensor = {whole}>")
        setup.append(f"""%{name}_bytes = memref.alloc() {{alignment = 1024}} : {memory}
          %{name}_whole = memref.view %{name}_bytes[%zero][] : {memory} to {whole}
          %{name} = nvgpu.warpgroup.generate.descriptor %{name}_whole, %{name}_map : {whole}, {map} -> {types[-1]}""")
        for left in range(0, stored.shape[1], width):
            at = f"%{name}{left}"
            copies.append(f"""{at} = arith.constant {left} : index
              {at}_byte = arith.constant {left * len(stored) * a.itemsize} : index
              {at}_box = memref.view %{name}_bytes[{at}_byte][] : {memory} to {box}
              nvgpu.tma.async.load %{name}_map[{at}, %zero], %barrier[%zero] to {at}_box
                : {map}, {barrier} -> {box}""")
    body = f"""{" ".join(setup)}
      %one = arith.constant 1 : index  %bytes = arith.constant {a.nbytes + b.nbytes} : index
      %even = arith.constant false
      %leads = arith.cmpi eq, %thread, %zero : index
      %barrier = nvgpu.mbarrier.create -> {barrier}
      nvgpu.mbarrier.init %barrier[%zero], %one, predicate = %leads : {barrier}
      gpu.barrier
      scf.if %leads {{
        nvgpu.mbarrier.arrive.expect_tx %barrier[%zero], %bytes : {barrier}
        {" ".join(copies)}
      }}
      nvgpu.mbarrier.try_wait.parity %barrier[%zero], %even, %bytes : {barrier}
      %c = nvgpu.warpgroup.mma.init.accumulator -> {sums}
      %d = nvgpu.warpgroup.mma %a, %b, %c {{waitGroup = 0 {flags and f", {flags}"}}}
        : {", ".join(types)}, {sums} -> {sums}
      nvgpu.warpgroup.mma.store %d, %out : {sums} to memref<{m}x{n}x{total}>"""
    parameters.append(f"%out: memref<{m}x{n}x{total}>")
    launch("sm_90a", ", ".join(parameters), body, *tensor_maps, out, threads=128)
    np.testing.assert_array_equal(out, a.astype(float) @ b.astype(float))
