"""NVFP4 on sm_100a: a quantiser, and a warp-specialised GEMM that TMA feeds through four stages.

`python examples/nvfp4_gemm.py` runs both kernels in the simulator, and checks them against NumPy. Both assemble with
ptxas, but neither has run on a GPU.

In NVFP4 an element is E2M1, two to a byte. Each block of 16 elements along K has an E4M3 scale, and the whole matrix
has one more scale, an f32. The block scales are kept in NVIDIA's tiled layout, which the tensor core reads as it is.
"""

from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import translator
from translator import Builder, TensorMap, Value
from translator.blockscale import (
    InstructionDescriptor,
    SharedMemoryDescriptor,
    tiled_scale_offset,
    tiled_scale_size,
)
from translator.ops import llvm, nvvm, vector
from translator.types import F32, I8, I32, I64, PTR, ArrayType, PointerType, VectorType

GLOBAL = PointerType(1)
BLOCK = 16  # the elements that share a scale
LARGEST_E2M1, LARGEST_E4M3 = 6, 448

TILE = 128  # a thread block computes TILE x TILE of the product
STEP = 256  # the elements along K in one stage
STAGES = 4
MMA_K = 64  # the elements along K in one MMA, whose four scales in each row are one tile of the tiled layout
MMAS = STEP // MMA_K
SCALE_TILE_BYTES, SCALE_TILE_COLUMNS = 512, 4
DATA_BYTES, SCALE_BYTES = TILE * STEP // 2, MMAS * SCALE_TILE_BYTES  # of one operand in one stage
OPERAND_BYTES = DATA_BYTES + SCALE_BYTES
SHARED_BYTES = STAGES * 2 * OPERAND_BYTES
COLUMNS = (
    TILE + STAGES * 2 * MMAS * SCALE_TILE_COLUMNS
)  # of tensor memory: the sums, then each stage's scales
LOAD_WARP, MMA_WARP, FIRST_EPILOGUE_WARP, WARPS = 0, 1, 2, 6

DATA = SharedMemoryDescriptor(start_address=0, leading_offset=16, stride_offset=1024, swizzle="128b")
SCALES = SharedMemoryDescriptor(start_address=0, leading_offset=0, stride_offset=128)
MMA = InstructionDescriptor("mxf4nvf4", m=TILE, n=TILE, a_type="e2m1", b_type="e2m1", scale_type="ue4m3")


def plus(address: Value, offset: Value | int) -> Value:
    """The offset counts bytes or, in tensor memory, columns."""
    return llvm.getelementptr(address, [offset], I8)


def build_quantiser(b: Builder) -> None:
    """Each thread quantises one block. Launch it with at least as many threads as there are blocks."""
    parameters = {"x": GLOBAL, "data": GLOBAL, "scales": GLOBAL, "matrix_scale": F32, "rows": I32, "k": I32}
    with b.kernel("quantise", parameters, threads=128) as (x, data, scales, matrix_scale, rows, k):
        block, blocks_in_row = nvvm.read_ptx_sreg_ctaid_x() * 128 + nvvm.read_ptx_sreg_tid_x(), k // BLOCK
        row, column = divmod(block, blocks_in_row)
        with b.if_(row < rows):
            floats, codes = VectorType(BLOCK, F32), VectorType(BLOCK // 2, I8)
            loaded = llvm.load(llvm.getelementptr(x, [block], floats), floats, alignment=16)
            values = [llvm.extractelement(loaded, lane) for lane in range(BLOCK)]

            # The scale maps the block's largest magnitude to E2M1's. The elements are divided by it as it was rounded.
            wanted = reduce(llvm.intr_maxnum, map(abs, values)) / LARGEST_E2M1 / matrix_scale
            pair = nvvm.convert_f32x2_to_f8x2(
                0, wanted, "e4m3", result=VectorType(2, I8), rounding="rn", saturation="satfinite"
            )
            place = tiled_scale_offset(row, column, blocks_in_row)
            llvm.store(llvm.extractelement(pair, 0), plus(scales, place))
            rounded = llvm.fpext(llvm.extractelement(nvvm.convert_f8x2_to_f16x2(pair, "e4m3"), 0), F32)
            factor = llvm.select(rounded > 0, 1 / (rounded * matrix_scale), 0)

            packed = llvm.mlir_poison(codes)
            for byte in range(BLOCK // 2):
                low, high = values[2 * byte] * factor, values[2 * byte + 1] * factor
                packed = llvm.insertelement(packed, nvvm.convert_f32x2_to_f4x2(high, low, "e2m1"), byte)
            llvm.store(packed, llvm.getelementptr(data, [block], codes))


class Pipeline:
    """The stages in shared memory. Step i along K uses stage i % STAGES, and is that stage's round i // STAGES."""

    def __init__(self, b: Builder) -> None:
        self.b = b
        self.memory = b.shared(None, alignment=1024)  # a swizzle is a function of the address
        self.loaded = b.shared(ArrayType(STAGES, I64))  # mbarriers: a stage's copies have landed
        self.vacated = b.shared(ArrayType(STAGES, I64))  # its MMAs have finished with it
        self.done = b.shared(I64)  # all the MMAs have finished

    def initialise(self) -> None:
        nvvm.mbarrier_init(self.done, 1)
        for stage in range(STAGES):
            nvvm.mbarrier_init(plus(self.loaded, 8 * stage), 1)
            nvvm.mbarrier_init(plus(self.vacated, 8 * stage), 1)
        nvvm.fence_proxy("async.shared", space="cta")  # TMA reaches the mbarriers through the async proxy

    def tiles(self, stage: Value, operand: int) -> tuple[Value, Value]:
        """Where the elements and the scales of A or B are."""
        data = plus(self.memory, (2 * stage + operand) * OPERAND_BYTES)
        return data, plus(data, DATA_BYTES)

    def wait(self, barrier: Value, round: Value | int) -> None:
        """A new mbarrier counts the round before its first as complete."""
        with self.b.while_(lambda: ~nvvm.mbarrier_try_wait(barrier, round & 1)):
            pass


class Operand(NamedTuple):
    tensor_map: Value
    scales: Value
    tile: Value  # which 128 rows this thread block multiplies


def load(b: Builder, pipeline: Pipeline, operands: list[Operand], steps: Value) -> None:
    with b.for_(0, steps) as step:
        round, stage = divmod(step.index, STAGES)
        pipeline.wait(plus(pipeline.vacated, 8 * stage), round - 1)
        loaded = plus(pipeline.loaded, 8 * stage)
        nvvm.mbarrier_arrive_expect_tx(loaded, 2 * OPERAND_BYTES)
        for number, operand in enumerate(operands):
            data, scales = pipeline.tiles(stage, number)
            corner = [step.index * (STEP // 2), operand.tile * TILE]
            nvvm.cp_async_bulk_tensor_shared_cluster_global(
                data, operand.tensor_map, corner, loaded, cta_only=True
            )
            # A step's scales lie next to each other in the tiled layout, so a flat copy fetches them.
            first = tiled_scale_offset(
                operand.tile * TILE, step.index * (STEP // BLOCK), steps * (STEP // BLOCK)
            )
            nvvm.cp_async_bulk_shared_cluster_global(scales, plus(operand.scales, first), loaded, SCALE_BYTES)


def multiply(b: Builder, pipeline: Pipeline, sums: Value, steps: Value) -> None:
    descriptor = MMA.encode(cta_group=1, block_size=BLOCK)
    with b.for_(0, steps) as step:
        round, stage = divmod(step.index, STAGES)
        pipeline.wait(plus(pipeline.loaded, 8 * stage), round)
        nvvm.tcgen05_fence("after")
        for part in range(MMAS):
            data, scales = [], []
            for number in range(2):
                data_tile, scale_tiles = pipeline.tiles(stage, number)
                data.append(b.describe(data_tile, DATA._replace(start_address=part * MMA_K // 2)))
                scales.append(plus(sums, TILE + ((2 * stage + number) * MMAS + part) * SCALE_TILE_COLUMNS))
                # A thread's copies and its later MMAs run in order, so nothing need wait between them.
                source = b.describe(scale_tiles, SCALES._replace(start_address=part * SCALE_TILE_BYTES))
                nvvm.tcgen05_cp(scales[-1], source, "shape_32x128b", multicast="warpx4")
            adds = True if part else step.index > 0  # the very first MMA overwrites the sums
            nvvm.tcgen05_mma_block_scale(
                sums,
                data[0],
                data[1],
                descriptor,
                adds,
                scales[0],
                scales[1],
                "cta_1",
                "mxf4nvf4",
                scaling="block16",
            )
        nvvm.tcgen05_commit(plus(pipeline.vacated, 8 * stage))
    nvvm.tcgen05_commit(pipeline.done)


def store(b: Builder, own_lanes: Value, destination: Value, factor: Value) -> None:
    """Copies this thread's row of the tile out of tensor memory."""
    floats = VectorType(32, F32)
    with b.for_(0, TILE, 32) as column:
        bits = nvvm.tcgen05_ld(plus(own_lanes, column.index), "shape_32x32b", VectorType(32, I32))
        nvvm.tcgen05_wait("load")
        scaled = llvm.bitcast(bits, floats) * vector.broadcast(factor, floats)
        llvm.store(scaled, llvm.getelementptr(destination, [column.index], F32), alignment=16)


def synchronise() -> None:
    nvvm.tcgen05_fence("before")
    nvvm.barrier0()
    nvvm.tcgen05_fence("after")


def build_gemm(b: Builder) -> None:
    """C = factor * A * transpose(B). M and N are multiples of TILE, and K is a positive multiple of STEP.

    Launch it on a grid of (N / TILE, M / TILE), with SHARED_BYTES of dynamic shared memory.
    """
    maps = {"a_map": PTR, "b_map": PTR}
    parameters = maps | {
        "a_scales": GLOBAL,
        "b_scales": GLOBAL,
        "c": GLOBAL,
        "factor": F32,
        "n": I32,
        "k": I32,
    }
    by_value = {"llvm.byval": ArrayType(128, I8), "llvm.align": 64, "nvvm.grid_constant": None}
    with b.kernel(
        "gemm", parameters, threads=32 * WARPS, parameter_attributes=dict.fromkeys(maps, by_value)
    ) as (a_map, b_map, a_scales, b_scales, c, factor, n, k):
        tile_m, tile_n = nvvm.read_ptx_sreg_ctaid_y(), nvvm.read_ptx_sreg_ctaid_x()
        warp, lane = divmod(nvvm.read_ptx_sreg_tid_x(), 32)
        pipeline, allocation = Pipeline(b), b.shared(I32)
        with b.if_(warp.eq(LOAD_WARP) & lane.eq(0)):
            pipeline.initialise()
        with b.if_(warp.eq(MMA_WARP)):  # a whole warp allocates
            nvvm.tcgen05_alloc(allocation, COLUMNS)
            nvvm.tcgen05_relinquish_alloc_permit()
        synchronise()
        sums = llvm.inttoptr(llvm.load(allocation, I32), PointerType(6))

        # Each warp has one role. They meet only at the pipeline's mbarriers.
        with b.if_(warp.eq(LOAD_WARP) & lane.eq(0)):
            operands = [Operand(a_map, a_scales, tile_m), Operand(b_map, b_scales, tile_n)]
            load(b, pipeline, operands, k // STEP)
        with b.if_(warp.eq(MMA_WARP) & lane.eq(0)):
            multiply(b, pipeline, sums, k // STEP)
        with b.if_(warp >= FIRST_EPILOGUE_WARP):
            pipeline.wait(pipeline.done, 0)
            nvvm.tcgen05_fence("after")
            # Row r of the tile is lane r of tensor memory, and a warp may read only quarter `warp % 4` of the lanes.
            first_lane = warp % 4 * 32
            row = llvm.zext(tile_m * TILE + first_lane + lane, I64)
            start = row * llvm.zext(n, I64) + llvm.zext(tile_n * TILE, I64)
            store(b, plus(sums, first_lane << 16), llvm.getelementptr(c, [start], F32), factor)

        synchronise()
        with b.if_(warp.eq(MMA_WARP)):
            nvvm.tcgen05_dealloc(sums, COLUMNS)


def build() -> translator.Module:
    b = Builder(target="sm_100a")
    build_quantiser(b)
    build_gemm(b)
    return b.finish()


class Quantised(NamedTuple):
    data: NDArray[np.uint8]
    scales: NDArray[np.uint8]
    matrix_scale: float

    def values(self) -> NDArray[np.float64]:
        """The numbers that the codes stand for."""
        e2m1 = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6, -0, -0.5, -1, -1.5, -2, -3, -4, -6])
        elements = e2m1[np.stack([self.data & 15, self.data >> 4], axis=-1)].reshape(
            len(self.data), -1, BLOCK
        )
        rows, columns = np.indices(elements.shape[:2])
        exponent, fraction = np.divmod(self.scales[tiled_scale_offset(rows, columns, elements.shape[1])], 8)
        scales = (fraction / 8 + (exponent > 0)) * 2.0 ** (np.maximum(exponent, 1) - 7.0)
        return np.asarray(elements * scales[..., None] * self.matrix_scale).reshape(len(self.data), -1)


def quantise(kernels: Any, x: NDArray[np.float32]) -> Quantised:
    rows, k = x.shape
    matrix_scale = float(np.abs(x).max() / np.float32(LARGEST_E2M1 * LARGEST_E4M3)) or 1.0
    data, scales = np.zeros((rows, k // 2), np.uint8), np.zeros(tiled_scale_size(rows, k // BLOCK), np.uint8)
    kernels["quantise"](x, data, scales, matrix_scale, rows, k, grid=-(-x.size // BLOCK // 128))
    return Quantised(data, scales, matrix_scale)


def gemm(kernels: Any, a: Quantised, b: Quantised) -> NDArray[np.float32]:
    m, n, k = len(a.data), len(b.data), 2 * a.data.shape[1]
    a_map, b_map = (TensorMap(each.data, box=(TILE, STEP // 2), swizzle="128b") for each in (a, b))
    c, factor = np.empty((m, n), np.float32), a.matrix_scale * b.matrix_scale
    arguments = a_map, b_map, a.scales, b.scales, c, factor, n, k
    kernels["gemm"](*arguments, grid=(n // TILE, m // TILE), dynamic_shared=SHARED_BYTES)
    return c


def main() -> None:
    kernels = translator.simulate(build())
    random = np.random.default_rng(0)
    x, y = (random.standard_normal((rows, 6 * STEP), np.float32) for rows in (2 * TILE, 3 * TILE))
    a, b = quantise(kernels, x), quantise(kernels, y)
    c = gemm(kernels, a, b)
    np.testing.assert_allclose(c, a.values() @ b.values().T, rtol=1e-4, atol=1e-3)
    print(f"The {c.shape[0]} x {c.shape[1]} x {x.shape[1]} product agrees with NumPy's.")
    print(f"Quantising changed the matrix by {np.linalg.norm(a.values() - x) / np.linalg.norm(x):.1%}.")


if __name__ == "__main__":
    main()
