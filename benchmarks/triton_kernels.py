"""Triton kernels of the usual kinds, for `quality.py`."""

from typing import NamedTuple

import triton
import triton.language as tl
from triton.language.extra import libdevice


@triton.jit
def vector_add(x, y, out, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + at, tl.load(x + at, at < n) + tl.load(y + at, at < n), at < n)


@triton.jit
def gelu(x, out, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    values = tl.load(x + at, at < n).to(tl.float32)
    tl.store(out + at, 0.5 * values * (1 + libdevice.erf(values * 0.70710678)), at < n)


@triton.jit
def softmax(x, out, n, BLOCK: tl.constexpr):
    columns = tl.arange(0, BLOCK)
    at = tl.program_id(0) * n + columns
    row = tl.load(x + at, columns < n, -float("inf"))
    powers = tl.exp(row - tl.max(row))
    tl.store(out + at, powers / tl.sum(powers), columns < n)


@triton.jit
def layer_norm(x, weights, out, n, BLOCK: tl.constexpr):
    columns = tl.arange(0, BLOCK)
    at = tl.program_id(0) * n + columns
    row = tl.load(x + at, columns < n, 0).to(tl.float32)
    centred = tl.where(columns < n, row - tl.sum(row) / n, 0)
    scale = tl.rsqrt(tl.sum(centred * centred) / n + 1e-5)
    tl.store(out + at, centred * scale * tl.load(weights + columns, columns < n), columns < n)


@triton.jit
def matmul(a, b, c, n, k, TILE: tl.constexpr, STEP: tl.constexpr):
    rows = tl.program_id(0) * TILE + tl.arange(0, TILE)[:, None]
    columns = tl.program_id(1) * TILE + tl.arange(0, TILE)[None, :]
    total = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, k, STEP):
        depths = start + tl.arange(0, STEP)
        total = tl.dot(
            tl.load(a + rows * k + depths[None, :]), tl.load(b + depths[:, None] * n + columns), total
        )
    tl.store(c + rows * n + columns, total.to(tl.float16))


@triton.jit
def mxfp4_matmul(a, a_scales, b, b_scales, c, n, k, TILE: tl.constexpr, STEP: tl.constexpr):
    rows = tl.program_id(0) * TILE + tl.arange(0, TILE)
    columns = tl.program_id(1) * TILE + tl.arange(0, TILE)
    total = tl.zeros((TILE, TILE), tl.float32)
    for step in range(0, k // STEP):
        pairs = step * (STEP // 2) + tl.arange(0, STEP // 2)
        blocks = step * (STEP // 32) + tl.arange(0, STEP // 32)
        left = tl.load(a + rows[:, None] * k + pairs[None, :])
        right = tl.load(b + columns[None, :] * k + pairs[:, None])
        left_scales = tl.load(a_scales + rows[:, None] * n + blocks[None, :])
        right_scales = tl.load(b_scales + columns[:, None] * n + blocks[None, :])
        total = tl.dot_scaled(left, left_scales, "e2m1", right, right_scales, "e2m1", total)
    tl.store(c + rows[:, None] * n + columns[None, :], total)


@triton.jit
def attention(q, k, v, out, n, TILE: tl.constexpr, STEP: tl.constexpr, HEAD: tl.constexpr):
    rows, depths = tl.program_id(0) * TILE + tl.arange(0, TILE), tl.arange(0, HEAD)
    queries = tl.load(q + rows[:, None] * HEAD + depths[None, :])
    largest = tl.full((TILE,), -float("inf"), tl.float32)
    total, weights = tl.zeros((TILE, HEAD), tl.float32), tl.zeros((TILE,), tl.float32)
    for start in range(0, n, STEP):
        keys = start + tl.arange(0, STEP)
        scores = tl.dot(queries, tl.load(k + keys[None, :] * HEAD + depths[:, None])) * 0.18033688
        new_largest = tl.maximum(largest, tl.max(scores, 1))
        powers, shrinking = tl.exp2(scores - new_largest[:, None]), tl.exp2(largest - new_largest)
        values = tl.load(v + keys[:, None] * HEAD + depths[None, :])
        total = tl.dot(powers.to(tl.float16), values, total * shrinking[:, None])
        weights, largest = weights * shrinking + tl.sum(powers, 1), new_largest
    tl.store(out + rows[:, None] * HEAD + depths[None, :], (total / weights[:, None]).to(tl.float16))


class Case(NamedTuple):
    kernel: triton.JITFunction
    types: str  # of the parameters that are no constants; each is taken to be a multiple of 16
    constants: dict[str, int]
    waves_per_eu: int = 0


CASES = {
    "vector_add": Case(vector_add, "*fp32 *fp32 *fp32 i32", {"BLOCK": 1024}),
    "gelu": Case(gelu, "*fp16 *fp16 i32", {"BLOCK": 1024}),
    "softmax": Case(softmax, "*fp32 *fp32 i32", {"BLOCK": 4096}),
    "layer_norm": Case(layer_norm, "*bf16 *bf16 *bf16 i32", {"BLOCK": 4096}),
    "matmul": Case(matmul, "*fp16 *fp16 *fp16 i32 i32", {"TILE": 128, "STEP": 64}),
    "mxfp4_matmul": Case(mxfp4_matmul, "*u8 *u8 *u8 *u8 *fp32 i32 i32", {"TILE": 128, "STEP": 256}),
    "attention": Case(attention, "*fp16 *fp16 *fp16 *fp16 i32", {"TILE": 128, "STEP": 64, "HEAD": 64}, 2),
    "attention_free": Case(attention, "*fp16 *fp16 *fp16 *fp16 i32", {"TILE": 128, "STEP": 64, "HEAD": 64}),
    "attention_128": Case(
        attention, "*fp16 *fp16 *fp16 *fp16 i32", {"TILE": 128, "STEP": 64, "HEAD": 128}, 2
    ),
}
