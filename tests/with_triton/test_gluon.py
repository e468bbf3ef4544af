"""Gluon, in which the kernel's author places each copy, barrier and wait."""

import numpy as np
import pytest
from arrays import only, tensor, whole, wide, zeros
from numpy.testing import assert_array_equal
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import cdna4, cdna5
from triton.experimental.gluon.language.nvidia import ampere, blackwell, hopper
from triton.experimental.gluon.language.nvidia.hopper import mbarrier, tma
from triton.experimental.gluon.nvidia.hopper import TensorDescriptor

import translator

pytestmark = pytest.mark.usefixtures("chip")


def assert_faults(launch, *codes):
    with pytest.raises(translator.TranslationError) as raised:
        launch()
    assert raised.value.diagnostics[0].code in codes


@gluon.jit
def places(M: gl.constexpr, N: gl.constexpr, layout: gl.constexpr):
    rows, columns = gl.arange(0, M, gl.SliceLayout(1, layout)), gl.arange(0, N, gl.SliceLayout(0, layout))
    return rows[:, None] * N + columns[None, :]


@gluon.jit
def staged_copy(x, out, CHIP: gl.constexpr, PENDING: gl.constexpr):
    layout: gl.constexpr = gl.BlockedLayout([1, 4], [8 if CHIP == "gfx950" else 4, 8], [4, 1], [1, 0])
    tile = gl.allocate_shared_memory(gl.float32, [32, 32], gl.SwizzledSharedLayout(1, 1, 1, [1, 0]))
    if CHIP == "sm_80":
        ampere.async_copy.async_load(tile, x + places(32, 32, layout))
    elif CHIP == "gfx950":
        cdna4.async_copy.global_load_to_shared(tile, x + places(32, 32, layout))
    else:
        cdna5.async_copy.global_to_shared(tile, x + places(32, 32, layout))
    if CHIP == "sm_80":
        ampere.async_copy.commit_group()
        ampere.async_copy.wait_group(PENDING)
    else:
        cdna4.async_copy.commit_group()
        cdna4.async_copy.wait_group(PENDING)
    gl.store(out + places(32, 32, layout), tile.permute([1, 0]).load(layout))


@only("sm_80", "gfx950", "gfx1250")
def test_asynchronous_copies(chip):
    x, out = whole((32, 32), np.float32), zeros((32, 32))
    staged_copy[(1,)](x, out, chip, PENDING=0)
    assert_array_equal(out, x.T)
    assert_faults(lambda: staged_copy[(1,)](x, out, chip, PENDING=1), "race")


@gluon.jit
def produce(a, b, left, right, full, empty, steps):
    for step in range(steps):
        slot = step % 2
        mbarrier.wait(empty.index(slot), step // 2 & 1 ^ 1)
        mbarrier.expect(full.index(slot), a.block_type.nbytes + b.block_type.nbytes)
        tma.async_load(a, [0, step * 64], full.index(slot), left.index(slot))
        tma.async_load(b, [step * 64, 0], full.index(slot), right.index(slot))


@gluon.jit
def consume_by_wgmma(c, left, right, full, empty, steps, WAITS: gl.constexpr):
    layout: gl.constexpr = gl.NVMMADistributedLayout([3, 0], [4, 1], [16, 64, 16])
    total = gl.zeros([128, 64], gl.float32, layout)
    for step in range(steps):
        slot = step % 2
        if WAITS:
            mbarrier.wait(full.index(slot), step // 2 & 1)
        pending = hopper.warpgroup_mma(left.index(slot), right.index(slot), total, is_async=True)
        total = hopper.warpgroup_mma_wait(0, deps=[pending])
        mbarrier.arrive(empty.index(slot))
    gl.store(c + places(128, 64, layout), total)


@gluon.jit
def consume_by_tcgen05(c, left, right, full, empty, steps, WAITS: gl.constexpr):
    total = blackwell.allocate_tensor_memory(
        gl.float32, [128, 64], blackwell.TensorMemoryLayout((128, 64), 1)
    )
    for step in range(steps):
        slot = step % 2
        if WAITS:
            mbarrier.wait(full.index(slot), step // 2 & 1)
        blackwell.tcgen05_mma(left.index(slot), right.index(slot), total, use_acc=step > 0)
        blackwell.tcgen05_commit(empty.index(slot))
    mbarrier.wait(empty.index((steps - 1) % 2), (steps - 1) // 2 & 1)
    result = total.load()
    gl.store(c + places(128, 64, result.type.layout), result)


@gluon.jit
def consume(c, left, right, full, empty, steps, HOPPER: gl.constexpr, WAITS: gl.constexpr):
    if HOPPER:
        consume_by_wgmma(c, left, right, full, empty, steps, WAITS)
    else:
        consume_by_tcgen05(c, left, right, full, empty, steps, WAITS)


@gluon.jit
def pipeline(a, b, c, steps, HOPPER: gl.constexpr, WAITS: gl.constexpr):
    left = gl.allocate_shared_memory(a.dtype, [2, 128, 64], a.layout)
    right = gl.allocate_shared_memory(b.dtype, [2, 64, 64], b.layout)
    full = gl.allocate_shared_memory(gl.int64, [2, 1], mbarrier.MBarrierLayout())
    empty = gl.allocate_shared_memory(gl.int64, [2, 1], mbarrier.MBarrierLayout())
    for slot in gl.static_range(2):
        mbarrier.init(full.index(slot), 1)
        mbarrier.init(empty.index(slot), 1)
    gl.warp_specialize(
        [
            (consume, (c, left, right, full, empty, steps, HOPPER, WAITS)),
            (produce, (a, b, left, right, full, empty, steps)),
        ],
        [1],
        [24],
    )


def described(array, box):
    return TensorDescriptor.from_tensor(array, box, gl.NVMMASharedLayout.get_default_for(box, gl.float16))


@only("sm_90a", "sm_100a")
def test_a_producer_and_a_consumer(chip):
    a, b, c = whole((128, 320), np.float16), whole((320, 64), np.float16, 1), zeros((128, 64))
    arguments = described(a, [128, 64]), described(b, [64, 64]), c, 5, chip == "sm_90a"
    pipeline[(1,)](*arguments, WAITS=True)
    assert_array_equal(c, wide(a) @ wide(b))
    assert_faults(lambda: pipeline[(1,)](*arguments, WAITS=False), "race", "uninitialised")


@gluon.jit
def through_tensor_memory(x, out):
    tile = gl.allocate_shared_memory(gl.float32, [128, 64], gl.NVMMASharedLayout(128, 32))
    layout: gl.constexpr = gl.BlockedLayout([1, 4], [4, 8], [4, 1], [1, 0])
    tile.store(gl.load(x + places(128, 64, layout)))
    held = blackwell.allocate_tensor_memory(gl.float32, [128, 64], blackwell.TensorMemoryLayout((128, 64), 1))
    done = gl.allocate_shared_memory(gl.int64, [1], mbarrier.MBarrierLayout())
    mbarrier.init(done, 1)
    hopper.fence_async_shared()
    blackwell.tcgen05_copy(tile, held)
    blackwell.tcgen05_commit(done)
    mbarrier.wait(done, 0)
    mbarrier.invalidate(done)
    result = held.load()
    gl.store(out + places(128, 64, result.type.layout), result)


@only("sm_100a")
def test_a_copy_to_tensor_memory():
    x, out = whole((128, 64), np.float32, most=1000), zeros((128, 64))
    through_tensor_memory[(1,)](x, out)
    assert_array_equal(out, x)


@gluon.jit
def moved_tile(x, rows, out, HOW: gl.constexpr):
    padded: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[32, 4]], [16, 32], [1, 0])
    layout: gl.constexpr = gl.BlockedLayout([1, 4], [4, 8], [4, 1], [1, 0])
    source = cdna5.tdm.make_tensor_descriptor(x, [12, 28], [28, 1], [16, 32], padded)
    tile = gl.allocate_shared_memory(gl.float32, [16, 32], padded)
    if HOW == "barrier":
        done = gl.allocate_shared_memory(gl.int64, [1], cdna5.mbarrier.MBarrierLayout())
        cdna5.mbarrier.init(done, 4)
        cdna5.tdm.async_load(source, [0, 0], tile, mbarrier=done)
        cdna5.mbarrier.wait(done, 0)
    elif HOW == "gather":
        whole_wave: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([16, 1], [1, 32], [1, 4], [1, 0]))
        cdna5.tdm.async_gather(source, gl.load(rows + gl.arange(0, 16, whole_wave)), tile)
        cdna5.tdm.async_wait(0)
    else:
        cdna5.tdm.async_load(source, [0, 0], tile)
        cdna5.tdm.async_wait(0 if HOW == "count" else 1)
    gl.store(out + places(16, 32, layout), tile.load(layout))


@only("gfx1250")
@pytest.mark.parametrize(
    "how, index", [("count", None), ("barrier", None), ("gather", "i2"), ("gather", "i4")]
)
def test_the_tensor_data_mover(how, index):
    x, out, rows = whole((12, 28), np.float32), tensor(np.ones((16, 32)), np.float32), np.arange(16)
    rows = tensor(rows * 5 % 16 if index else rows, index or "i4")
    moved_tile[(1,)](x, rows, out, how)
    assert_array_equal(out, np.pad(x, [(0, 4), (0, 4)])[rows])
    assert_faults(lambda: moved_tile[(1,)](x, rows, out, "too early"), "race")


@gluon.jit
def handed_over(x, out):
    layout: gl.constexpr = gl.BlockedLayout([1, 4], [4, 8], [4, 1], [1, 0])
    tile = gl.allocate_shared_memory(gl.float32, [32, 32], gl.SwizzledSharedLayout(1, 1, 1, [1, 0]))
    done = gl.allocate_shared_memory(gl.int64, [1], cdna5.mbarrier.MBarrierLayout())
    cdna5.mbarrier.init(done, 256)
    cdna5.async_copy.global_to_shared(tile, x + places(32, 32, layout))
    cdna5.async_copy.mbarrier_arrive(done)
    cdna5.mbarrier.arrive(done)
    cdna5.mbarrier.wait(done, 0)
    gl.store(out + places(32, 32, layout), tile.permute([1, 0]).load(layout))


@only("gfx1250")
def test_a_barrier_in_lds():
    x, out = whole((32, 32), np.float32), zeros((32, 32))
    handed_over[(1,)](x, out)
    assert_array_equal(out, x.T)
