"""Runs a Triton kernel with no GPU, and then with a mistake in its launch: `python matmul.py gfx950`."""

import sys

import numpy as np
import simulated_gpu
import triton
import triton.language as tl

import translator


@triton.jit
def matmul(a, b, c, n, k, TILE: tl.constexpr):
    rows = tl.program_id(0) * TILE + tl.arange(0, TILE)[:, None]
    columns = tl.program_id(1) * TILE + tl.arange(0, TILE)[None, :]
    total = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, k, TILE):
        steps = start + tl.arange(0, TILE)
        left = tl.load(a + rows * k + steps[None, :])
        right = tl.load(b + steps[:, None] * n + columns)
        total = tl.dot(left, right, total)
    tl.store(c + rows * n + columns, total)


simulated_gpu.use(sys.argv[1] if sys.argv[1:] else "sm_100a")
random = np.random.default_rng(0)
a = random.integers(-4, 5, (128, 256)).astype(np.float16).view(simulated_gpu.Tensor)
b = random.integers(-4, 5, (256, 128)).astype(np.float16).view(simulated_gpu.Tensor)
c = np.zeros((128, 128), np.float32).view(simulated_gpu.Tensor)

matmul[2, 2](a, b, c, 128, 256, TILE=64)
print("equal to NumPy's:", np.array_equal(c, a.astype(np.float32) @ b.astype(np.float32)))

try:
    matmul[3, 2](a, b, c, 128, 256, TILE=64)  # one row of tiles too many
except translator.TranslationError as error:
    print(error)
