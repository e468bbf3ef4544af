"""Compare the simulator's MMAs with mmasim's models of the hardware's rounding. It prints docs/simulator.md's table.

It needs `pip install mmasim==2.1.1`, which brings PyTorch.
"""

import sys
from functools import partial
from pathlib import Path

import numpy as np
import torch
from mmasim.amd.sim import MFMA
from mmasim.nv_ptx.sim import MMA, WGMMA, MMABlockScale, TCGen05MMA, TCGen05MMABlockScale

from translator.blockscale import InstructionDescriptor

sys.path.append(str(Path(__file__).parent / "unit" / "simulator"))

import test_register_mmas as registers
import test_tcgen05 as tcgen05
from narrow import WIDE, decoded, encoded, packed, scaled
from test_lanes import wgmma

RANDOM = np.random.default_rng(0)
LEAST_RESULTS = 4096


def factor(kind, rows, depth):
    """Normally distributed elements as the instruction takes them, and their values."""
    values = RANDOM.normal(size=(rows, depth))
    if kind in WIDE:
        return values.astype(WIDE[kind]), values.astype(WIDE[kind]).astype(np.float64)
    return encoded(values, kind), decoded(encoded(values, kind), kind)


def by_mma_sync(name, chip, a, b, c, *scales):
    a, b = registers.a_fragment(a), registers.b_fragment(b)
    a, b = (registers.words(packed(each, 4) if "k64" in name else each) for each in (a, b))
    more = registers.scale_registers(RANDOM, *scales, 0, 0, 0) if scales else {}
    rest = ", {0}, {{0, 0}}, {1}, {{0, 0}}" * bool(scales)
    got = registers.mma_sync(
        chip, f"mma.sync.aligned.{name}", rest, a=a, b=b, sum=registers.c_fragment(c), **more
    )
    return got.reshape(32, 2, 2).swapaxes(0, 1).reshape(16, 8)


def by_tcgen05(kind, type, scale_type, a, b, c, *scales):
    memories, rest, suffix = tcgen05.Memories(), "", ""
    memories.tensors[0, :, :32] = c.view(np.uint32)
    for name, start, rows in (("a", 0, a), ("b", tcgen05.B_START, b)):
        memories.share(name, start, packed(rows, 4) if type == "e2m1" else rows)
    for column, each in zip((tcgen05.A_SCALES, tcgen05.B_SCALES), scales, strict=False):
        memories.put_scales(column, 0, [each])
        rest, suffix = f"{rest}[$0 + {column}], ", f".block_scale.block{a.shape[1] // each.shape[1]}"
    fields = InstructionDescriptor(kind, 128, 32, type, type, scale_type=scale_type).encode()
    memories.run(
        f"tcgen05.mma.cta_group::1.kind::{kind}{suffix} [$0], $1, $2, {fields}, {rest}$3;",
        "l%a",
        "l%b",
        "b%true",
    )
    return memories.tensors[0, :, :32].view(np.float32)


def tensor(array, dtype):
    return torch.from_numpy(np.ascontiguousarray(array).view(np.uint8)).view(dtype)


def compare(model, ours, kind, scale_kind=None, adds=True):
    """The share of results with the same bits, and the largest difference in units of 2^-24 of the terms' sizes."""
    same, differences = [], []
    for _ in range(max(LEAST_RESULTS // (model.m * model.n), 1)):
        (a, left), (b, right) = factor(kind, model.m, model.k), factor(kind, model.n, model.k)
        c, scales = (RANDOM.normal(size=(model.m, model.n)) * 8 * adds).astype(np.float32), []
        if scale_kind:
            shapes = [(rows, model.k // model.block_size) for rows in (model.m, model.n)]
            scales = [encoded(2 ** RANDOM.uniform(-2, 2, shape), scale_kind) for shape in shapes]
            left, right = scaled(a, kind, scales[0], scale_kind), scaled(b, kind, scales[1], scale_kind)
        stored = [tensor(packed(each, 4) if kind == "e2m1" else each, model.a_type) for each in (a, b)]
        factors = [tensor(each, model.s_type) for each in scales]
        theirs = model(
            stored[0], stored[1].T, torch.from_numpy(c), *factors[:1], *(each.T for each in factors[1:])
        )
        difference = abs(ours(a, b, c, *scales).astype(np.float64) - theirs.numpy())
        same.append(difference == 0)
        differences.append(difference / (abs(left) @ abs(right).T + abs(c)) * 2**24)
    return f"{np.mean(same):.0%} | {np.max(differences):,.1f}"


def rows():
    for kind, arch, chip in (
        ("f16", "Ampere", "sm_80"),
        ("bf16", "Hopper", "sm_90"),
        ("e4m3", "Ada Lovelace", "sm_89"),
    ):
        shape, types = f"m16n8k{32 if kind == 'e4m3' else 16}", f"f32.{kind}.{kind}.f32"
        ours = partial(by_mma_sync, f"{shape}.row.col.{types}", chip)
        yield f"`mma.sync` | {chip} | {kind}", compare(MMA(arch, f"{shape}.{types}"), ours, kind)
    for kind, depth in (("f16", 16), ("e4m3", 32)):
        model = WGMMA("Hopper", f"m64n8k{depth}.f32.{kind}.{kind}")
        yield (
            f"`wgmma` | sm_90a | {kind}",
            compare(model, lambda a, b, c, kind=kind: -wgmma(a, b, kind), kind, adds=False),
        )
    model = TCGen05MMA("Blackwell", "m128n32k16.kind::f16.f32.f16.f16")
    yield "`tcgen05.mma` | sm_100a | f16", compare(model, partial(by_tcgen05, "f16", "f16", None), "f16")
    for title, kind, type, scale, depth, block in (
        ("MXFP8", "mxf8f6f4", "e4m3", "ue8m0", 32, 32),
        ("MXFP4", "mxf4", "e2m1", "ue8m0", 64, 32),
        ("NVFP4", "mxf4nvf4", "e2m1", "ue4m3", 64, 16),
    ):
        types = f"f32.{type}.{type}"
        model = TCGen05MMABlockScale(
            "Blackwell", f"m128n32k{depth}.kind::{kind}.block{block}.{types}.{scale}"
        )
        yield (
            f"`tcgen05.mma` | sm_100a | {title}",
            compare(model, partial(by_tcgen05, kind, type, scale), type, scale),
        )
        model = MMABlockScale("RTX Blackwell", f"m16n8k{depth}.kind::{kind}.block{block}.{types}.f32.{scale}")
        name = (
            f"m16n8k{depth}.row.col.kind::{kind}.block_scale.scale_vec::{depth // block}X.{types}.f32.{scale}"
        )
        yield (
            f"`mma.sync` | sm_120a | {title}",
            compare(model, partial(by_mma_sync, name, "sm_120a"), type, scale),
        )
    yield "MFMA | gfx942 | f16", compare(MFMA("CDNA3", "f32_16x16x16_f16"), registers.mfma_of_halves, "f16")


if __name__ == "__main__":
    print("| Instruction | Chip | Elements | Same bits | Largest difference |\n|---|---|---|---|---|")
    for row in rows():
        print(f"| {' | '.join(row)} |", flush=True)
