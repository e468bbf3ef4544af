"""What the lanes of a warp or a wave do together."""

import numpy as np
import pytest
from running import addresses, by_threads, element, ptx, shared, swizzled

from translator.blockscale import SharedMemoryDescriptor

LANE, WAVE = np.arange(32), np.arange(64)
VALUES = np.random.default_rng(0).integers(-1000, 1000, 64, np.int32)
equal = np.testing.assert_array_equal


@pytest.mark.parametrize(
    ("mode", "operand", "clamp", "source"),
    [
        ("bfly", 5, 31, LANE ^ 5),
        ("down", 3, 31, np.where(LANE < 29, LANE + 3, LANE)),
        ("up", 2, 0, np.where(LANE > 1, LANE - 2, LANE)),
        ("idx", 3, 0x181F, LANE // 8 * 8 + 3),
        ("down", 1, 0x181F, np.where(LANE % 8 < 7, LANE + 1, LANE)),
    ],
)
def test_shuffles(mode, operand, clamp, source):
    body = f"%result = nvvm.shfl.sync {mode} %c4294967295, %a, %c{operand}, %c{clamp} : i32 -> i32"
    equal(by_threads("sm_80", body, np.int32, a=VALUES[:32]), VALUES[source])


def mask(flags):
    return sum(1 << int(lane) for lane in np.flatnonzero(flags))


@pytest.mark.parametrize(
    ("text", "want"),
    [
        ("redux.sync.add.s32 $0, $1, -1;", VALUES[:32].sum()),
        ("redux.sync.min.s32 $0, $1, -1;", VALUES[:32].min()),
        ("redux.sync.max.u32 $0, $1, -1;", VALUES[:32].view(np.uint32).max()),
        ("{ .reg .pred p; setp.lt.s32 p, $1, 0; vote.sync.ballot.b32 $0, p, -1; }", mask(VALUES[:32] < 0)),
        (
            "{ .reg .b32 t; and.b32 t, $1, 3; match.any.sync.b32 $0, t, -1; }",
            [mask(VALUES[:32] & 3 == each & 3) for each in VALUES[:32]],
        ),
        ("{ .reg .pred p; elect.sync _|p, -1; selp.b32 $0, 7, 0, p; }", 7 * (LANE == 0)),
        ("{ .reg .pred p; setp.lt.s32 p, $1, 0; bar.red.popc.u32 $0, 1, p; }", (VALUES[:32] < 0).sum()),
    ],
)
def test_votes_and_reductions(text, want):
    got = by_threads("sm_90", ptx(text, "r%a", result="r%result"), np.uint32, a=VALUES[:32])
    equal(got, np.asarray(want, np.int64) % (1 << 32))


def test_the_two_sides_of_a_branch_each_have_their_own_lanes():
    ballot = "rocdl.ballot %true : i64"
    body = f"""%is_low = llvm.icmp "slt" %a, %c0 : i32
      %side = scf.if %is_low -> i64 {{ %x = {ballot}  scf.yield %x : i64 }} else {{ %x = {ballot}  scf.yield %x : i64 }}
      %all = {ballot}
      %result = llvm.xor %side, %all : i64"""
    got = by_threads("gfx942", body, np.uint64, a=VALUES)
    assert got.tolist() == [mask((VALUES < 0) != (each < 0)) for each in VALUES]


def test_lanes_that_leave_a_loop_early_wait_for_the_others():
    body = """%last = scf.for %i = %c0 to %a step %c1 iter_args(%seen = %l0) -> i64 : i32 {
        %lanes = rocdl.ballot %true : i64
        scf.yield %lanes : i64
      }
      %all = rocdl.ballot %true : i64
      %result = llvm.and %last, %all : i64"""
    counts = np.int32(WAVE % 5 + 1)
    assert by_threads("gfx950", body, np.uint64, a=counts).tolist() == [
        mask(counts >= each) for each in counts
    ]


@pytest.mark.parametrize(
    ("op", "want"),
    [
        ("rocdl.update.dpp %c7, %a with 273, 15, 15, false : i32", np.where(WAVE % 16, VALUES[WAVE - 1], 7)),
        ("rocdl.update.dpp %c7, %a with 273, 15, 15, true : i32", np.where(WAVE % 16, VALUES[WAVE - 1], 0)),
        ("rocdl.update.dpp %c7, %a with 27, 5, 15, false : i32", np.where(WAVE & 16, 7, VALUES[WAVE ^ 3])),
        ("rocdl.update.dpp %c7, %a with 320, 15, 15, false : i32", VALUES[WAVE ^ 15]),
        ("rocdl.ds_swizzle %a, %c8223 : (i32, i32) -> i32", VALUES[WAVE ^ 8]),
        ("rocdl.ds_bpermute %a, %a : (i32, i32) -> i32", VALUES[VALUES >> 2 & 63]),
        ("rocdl.readlane %a, %c41 : (i32, i32) -> i32", VALUES[41]),
        ("rocdl.readfirstlane %a : i32", VALUES[0]),
    ],
)
def test_moves_between_the_lanes_of_a_wave(op, want):
    equal(by_threads("gfx950", f"%result = {op}", np.int32, a=VALUES), want)


def staged(type, then):
    return f"""{addresses("tile")}  {element("%own", "%tile", "%thread", type, 3)}
      llvm.store %a, %own : {type}, !llvm.ptr<3>
      nvvm.barrier0
      {then}"""


@pytest.mark.parametrize("transposes", [False, True])
def test_ldmatrix(transposes):
    rows, struct = np.arange(256, dtype=np.int16).reshape(32, 8), "!llvm.struct<(i32, i32, i32, i32)>"
    text = f"ldmatrix.sync.aligned.m8n8.x4{'.trans' * transposes}.shared.b16 {{$0, $1, $2, $3}}, [$4];"
    load = f'%result = llvm.inline_asm has_side_effects "{text}", "=r,=r,=r,=r,r" %own : (!llvm.ptr<3>) -> {struct}'
    got = by_threads(
        "sm_80", staged("vector<8xi16>", load), np.int16, 8, before=shared("tile", 512), result=struct, a=rows
    )
    matrices = rows.reshape(4, 8, 8).swapaxes(1, 2) if transposes else rows
    equal(got, matrices.reshape(4, 32, 2).swapaxes(0, 1).reshape(32, 8))


def wgmma(a, b, kind="f16", transposes_a=False):
    """A, of 64 rows, times minus the transpose of B, of 8."""
    tile, struct = np.zeros(4096, np.uint8), "!llvm.struct<(f32, f32, f32, f32)>"
    tile[:2048], tile[2048:2304] = swizzled(a.T, 128) if transposes_a else swizzled(a, 32), swizzled(b, 32)
    descriptors = [
        SharedMemoryDescriptor(0, 16, *((1024, "128b") if transposes_a else (256, "32b"))),
        SharedMemoryDescriptor(2048, 16, 256, "32b"),
    ]
    first, second = (each.encode(chip="sm_90a") for each in descriptors)
    product = f"""nvvm.fence.proxy {{kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}}
      nvvm.barrier0
      %start = llvm.ptrtoint %tile : !llvm.ptr<3> to i64  %units = llvm.lshr %start, %l4 : i64
      %left = llvm.add %l{first}, %units : i64  %right = llvm.add %l{second}, %units : i64
      %zeros = llvm.mlir.zero : {struct}
      nvvm.wgmma.fence.aligned
      %result = nvvm.wgmma.mma_async %left, %right, %zeros, #nvvm.shape<m = 64, n = 8, k = {a.shape[1]}>,
        D [<f32>, <one>], A [<{kind}>, <one>, <{"col" if transposes_a else "row"}>],
        B [<{kind}>, <neg>, <col>] : {struct} -> {struct}
      nvvm.wgmma.commit.group.sync.aligned
      nvvm.wgmma.wait.group.sync.aligned 0"""
    rows = tile.view(np.int32).reshape(128, 8)
    got = by_threads(
        "sm_90a",
        staged("vector<8xi32>", product),
        np.float32,
        4,
        before=shared("tile", 4096),
        result=struct,
        a=rows,
    )
    return got.reshape(4, 32, 2, 2).swapaxes(1, 2).reshape(64, 8)


@pytest.mark.parametrize("transposes_a", [False, True])
def test_wgmma(transposes_a):
    a, b = (np.random.default_rng(rows).integers(-9, 9, (rows, 16)).astype(np.float16) for rows in (64, 8))
    equal(wgmma(a, b, transposes_a=transposes_a), -a @ b.T)
