"""Shuffles and reductions, run with a thread for each lane and models of the vendors' intrinsics."""

import struct
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import reduce

import numpy as np
import pytest
from host import Program

import translator

WAVE64_RDNA = {"gfx1030": 64, "gfx1100": 64}
LANES = {"sm_75": 32, "sm_90": 32, "gfx942": 64, "gfx1250": 32, **WAVE64_RDNA}


class Subgroup:
    """Only the lanes that are `present` run. Reading any other gives a wrong value."""

    def __init__(self, present, reach):
        self._reach = reach  # of ds_bpermute, in lanes
        self.present, self._own, self._offered = present, threading.local(), {}
        self._barrier = threading.Barrier(len(present), timeout=60)

    def run(self, program, *arrays):
        def one(lane):
            self._own.lane = lane
            program.call("f", *arrays)

        with ThreadPoolExecutor(len(self.present)) as pool:
            list(pool.map(one, self.present))

    def _exchange(self, word):
        self._offered[self._own.lane] = word
        self._barrier.wait()
        offered = dict(self._offered)
        self._barrier.wait()
        return offered

    def __call__(self, name, arguments):
        lane, words = self._own.lane, [int(each.view(np.int32)[0]) for each in arguments]
        if name.endswith("laneid"):
            return struct.pack("i", lane)
        if "mbcnt" in name:
            return struct.pack("i", words[1] + (min(lane, 32) if name.endswith("lo") else max(lane - 32, 0)))
        if "amdgcn.ballot" in name:
            return struct.pack("Q", sum(vote << each for each, vote in self._exchange(words[0] & 1).items()))
        if "ballot" in name or name.endswith("activemask"):
            return struct.pack("Q", sum(1 << each for each in self.present))
        if "readlane" in name or "wave.shuffle" in name:
            return struct.pack("i", self._exchange(words[0]).get(words[1], 12345))
        if name.endswith("redux.sync.max"):
            return struct.pack("i", max(self._exchange(words[0]).values()))
        if name.endswith("bpermute"):
            source = words[0] >> 2 & self._reach - 1 | lane & -self._reach
            return struct.pack("i", self._exchange(words[1]).get(source, 12345))
        if name.endswith("swizzle"):
            source = lane & 32 | (lane & words[1] & 31 | words[1] >> 5 & 31) ^ words[1] >> 10
            return struct.pack("i", self._exchange(words[0]).get(source, 12345))
        _, word, offset, edge = words
        mode = name.split(".")[3]
        source = {"bfly": lane ^ offset, "up": lane - offset, "down": lane + offset, "idx": offset}[mode]
        is_valid = source >= edge if mode == "up" else source <= edge
        return struct.pack("i?", self._exchange(word).get(source if is_valid else lane, 12345), is_valid)


def run(chip, type, body, values, present):
    """`body` makes %y and %valid of %x. This returns both for each lane."""
    source = f"""
      func.func @f(%in: memref<?x{type}>, %out: memref<?x{type}>, %flags: memref<?xi1>) {{
        %lane = gpu.lane_id
        %x = memref.load %in[%lane] : memref<?x{type}>
        {body}
        memref.store %y, %out[%lane] : memref<?x{type}>
        memref.store %valid, %flags[%lane] : memref<?xi1>
        return
      }}"""
    subgroup, out, flags = (
        Subgroup(present, 64 if chip == "gfx942" else 32),
        np.zeros_like(values),
        np.zeros(len(values), np.uint8),
    )
    features = "+wavefrontsize64" * (chip in WAVE64_RDNA)
    subgroup.run(
        Program(translator.translate(source, target=chip, features=features, strict=True), model=subgroup),
        values,
        out,
        flags,
    )
    return out, flags & 1


@pytest.mark.parametrize("chip", ["sm_90", "gfx942"])
@pytest.mark.parametrize(("width", "is_constant"), [(16, True), (23, True), (23, False), (None, True)])
@pytest.mark.parametrize(
    ("mode", "type", "dtype"),
    [("xor", "f32", "f4"), ("up", "f64", "f8"), ("down", "i8", "i1"), ("idx", "f16", "f2")],
)
def test_shuffles(chip, width, is_constant, mode, type, dtype):
    width = width or LANES[chip]
    body = f"""
        %offset = arith.constant 5 : i32
        %zero = arith.constant 0 : index
        %length = memref.dim %in, %zero : memref<?x{type}>
        %width = {f"arith.constant {width} : i32" if is_constant else "arith.index_cast %length : index to i32"}
        %y, %valid = gpu.shuffle {mode} %x, %offset, %width : {type}"""
    values = (np.arange(width) * 1.1 + 1).astype(dtype)
    out, flags = run(chip, type, body, values, range(width))
    for lane in range(width):
        source = {"xor": lane ^ 5, "up": lane - 5, "down": lane + 5, "idx": 5}[mode]
        assert flags[lane] == (0 <= source < width), lane
        assert not flags[lane] or out[lane] == values[source], lane


@pytest.mark.parametrize("chip", WAVE64_RDNA)
def test_a_shuffle_crosses_the_halves_of_a_wave(chip):
    body = """
        %own = arith.index_cast %lane : index to i32
        %last = arith.constant 63 : i32
        %width = arith.constant 64 : i32
        %mirror = arith.subi %last, %own : i32
        %y, %valid = gpu.shuffle idx %x, %mirror, %width : f64"""
    values = np.arange(64) * 1.1
    out, _ = run(chip, "f64", body, values, [0, 5, 31, 32, 58, 63])
    assert out[[0, 5, 31, 32, 58, 63]].tolist() == values[[63, 58, 32, 31, 5, 0]].tolist()


@pytest.mark.parametrize("chip", LANES)
@pytest.mark.parametrize("is_whole", [True, False])
@pytest.mark.parametrize(
    ("kind", "type", "dtype", "combine", "size", "stride"),
    [
        ("maxsi", "i32", "i4", max, None, 1),
        ("add", "f64", "f8", np.add, None, 1),
        ("mul", "i16", "i2", np.multiply, 4, 2),
    ],
)
def test_reductions(chip, is_whole, kind, type, dtype, combine, size, stride):
    lanes = LANES[chip]
    present = range(lanes) if is_whole else [1, 2, 3, 7, 9, lanes - 1]
    cluster = f"cluster(size = {size}, stride = {stride})" if size else ""
    body = f"""
        %y = gpu.subgroup_reduce {kind} %x {cluster} : ({type}) -> {type}
        %valid = arith.constant true"""
    values = (np.arange(lanes) * 7 % 11 - 12).astype(dtype)
    out, _ = run(chip, type, body, values, present)
    for lane in present:
        members = [each for each in present if not (each ^ lane) & ~(((size or lanes) - 1) * stride)]
        assert out[lane] == reduce(combine, values[members]), lane


@pytest.mark.parametrize("chip", ["sm_75", "gfx942"])
def test_a_uniform_reduction_in_a_block_smaller_than_a_subgroup(chip):
    body = "%y = gpu.subgroup_reduce minsi %x uniform : (i32) -> i32\n%valid = arith.constant true"
    out, _ = run(chip, "i32", body, np.arange(20000, 20024, dtype="i4"), range(24))
    assert out.tolist() == [20000] * 24


@pytest.mark.parametrize(("threads", "checks_lanes"), [(128, False), (96, True)])
def test_a_known_block_size_spares_the_check_for_absent_lanes(threads, checks_lanes):
    source = f"""
      func.func @f(%x: f32) -> f32 attributes {{gpu.known_block_size = array<i32: {threads}, 1, 1>}} {{
        %y = gpu.subgroup_reduce add %x uniform : (f32) -> f32
        return %y : f32
      }}"""
    assert ("ballot" in translator.translate(source, target="gfx942")) == checks_lanes


@pytest.mark.parametrize(
    ("around", "flag", "waits"),
    [("{}", "", True), ("scf.if %c {{ {} }}", "", False), ("scf.if %c {{ {} }}", "uniform", True)],
)
def test_nvidias_warp_waits_only_for_threads_that_are_sure_to_come(around, flag, waits):
    body = around.format(f"%y = gpu.subgroup_reduce add %x {flag} : (f32) -> f32")
    source = f"gpu.module @m {{ gpu.func @k(%x: f32, %c: i1) kernel {{ {body} gpu.barrier gpu.return }} }}"
    ir = translator.translate(source, target="sm_90")
    assert ("vote.ballot" in ir, "activemask" in ir) == (waits, not waits)
