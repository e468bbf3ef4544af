"""Time the simulator, with all checks on, beside NumPy and Triton's interpreter. It prints docs/simulator.md's table.

It needs `pip install triton==3.9.0 torch ml_dtypes`, and no GPU. Compiling is timed by itself.
"""

from __future__ import annotations

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import statistics
import time
from collections.abc import Callable
from typing import Any

import ml_dtypes
import numpy as np
import torch
import triton
import triton.language as tl
from quality import by_triton
from triton.runtime.interpreter import InterpretedFunction
from triton_kernels import CASES, Case, vector_add

import translator

RANDOM = np.random.default_rng(0)
Work = Callable[[], Any]


def seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def simulated(case: Case, chip: str, *arguments: Any, grid: Any) -> Work:
    """Triton adds two pointers to scratch memory, which these kernels do not use."""
    kernel = translator.simulate(by_triton(case, chip)[1], target=chip)[case.kernel.__name__]
    return lambda: kernel(*arguments, None, None, grid=grid)


def product(chip: str, size: int = 512, depth: int = 1024) -> tuple[Work, Work, Work]:
    """Ours, the peer's, and a check of the result. The kernel takes `depth` and `size` as its strides."""
    a, b = RANDOM.integers(0, 256, (2, size, depth), np.uint8)
    a_scales, b_scales = RANDOM.integers(126, 129, (2, size, size), np.uint8)
    c = np.zeros((size, size), np.float32)

    def dequantised(pairs: np.ndarray, scales: np.ndarray) -> np.ndarray:
        codes = np.stack([pairs[:, : depth // 2] & 15, pairs[:, : depth // 2] >> 4], -1).reshape(size, depth)
        factors = np.exp2(scales[:, : depth // 32].astype(np.float32) - 127)
        return codes.view(ml_dtypes.float4_e2m1fn).astype(np.float32) * np.repeat(factors, 32, 1)

    def by_numpy() -> np.ndarray:
        return dequantised(a, a_scales) @ dequantised(b, b_scales).T

    ours = simulated(
        CASES["mxfp4_matmul"], chip, a, a_scales, b, b_scales, c, size, depth, grid=(size // 128,) * 2
    )
    return ours, by_numpy, lambda: np.testing.assert_array_equal(c, by_numpy())


@triton.jit
def swiglu(x, y, out, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    gate = tl.load(x + at, at < n)
    tl.store(out + at, gate / (1 + tl.exp(-gate)) * tl.load(y + at, at < n), at < n)


def elementwise(kernel: triton.JITFunction, chip: str, size: int = 1 << 20) -> tuple[Work, Work, Work]:
    case, blocks = CASES["vector_add"]._replace(kernel=kernel), size // 1024
    x, y, got, want = RANDOM.normal(size=(4, size)).astype(np.float32)
    interpreted = InterpretedFunction(kernel.fn)[(blocks,)]
    return (
        simulated(case, chip, x, y, got, size, grid=blocks),
        lambda: interpreted(*map(torch.from_numpy, [x, y, want]), size, **case.constants),
        lambda: np.testing.assert_allclose(got, want, rtol=1e-5),
    )


WORKLOADS: dict[str, tuple[str, Callable[[str], tuple[Work, Work, Work]]]] = {
    "MXFP4 GEMM, 512 by 512 by 1,024": ("NumPy", product),
    "The same, 1,024 by 1,024 by 2,048": ("NumPy", lambda chip: product(chip, 1024, 2048)),
    "Adding 2^20 floats": ("The interpreter", lambda chip: elementwise(vector_add, chip)),
    "SwiGLU of 2^20 floats": ("The interpreter", lambda chip: elementwise(swiglu, chip)),
}


def main() -> None:
    print("| Kernel | Chip | Peer | Ratio | Seconds | First launch |\n|---|---|---|---|---|---|")
    for title, (peer, make) in WORKLOADS.items():
        for chip in ("sm_100a", "gfx950"):
            ours, theirs, check = make(chip)
            first = seconds(ours)
            rounds = [(seconds(ours), seconds(theirs)) for _ in range(5)]
            check()
            ratio = statistics.median(own / other for own, other in rounds)
            own, other = map(statistics.median, zip(*rounds, strict=True))
            print(
                f"| {title} | {chip} | {peer} | {ratio:.2g} | {own:.3f} / {other:.3f} | {first:.2f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
