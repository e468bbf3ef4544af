"""Shuffles, rotations, broadcasts and reductions, simulated for each family of chips."""

from functools import reduce

import numpy as np
import pytest
from samples import CHIP_FAMILIES

import translator

WAVE64_RDNA = {"gfx1030": 64, "gfx1100": 64}
LANES = {"sm_75": 32, **CHIP_FAMILIES, **WAVE64_RDNA}


def run(chip, type, body, values, present=None):
    """`body` makes %y and %valid of %x, in the threads that are `present`. This returns both for each thread."""
    if present is not None:
        body = f"scf.if %is_present {{ {body} STORES }}"
    stores = f"""memref.store %y, %out[%thread] : memref<?x{type}>
          memref.store %valid, %flags[%thread] : memref<?xi1>"""
    source = f"""gpu.module @m {{
      gpu.func @f(%in: memref<?x{type}>, %out: memref<?x{type}>, %flags: memref<?xi1>) kernel {{
        %thread = gpu.thread_id x
        %x = memref.load %in[%thread] : memref<?x{type}>
        %is_present = memref.load %flags[%thread] : memref<?xi1>
        {body.replace("STORES", stores) if present is not None else f"{body} {stores}"}
        gpu.return
      }}
    }}"""
    out, flags = np.zeros_like(values), np.isin(np.arange(len(values)), present)
    features = "+wavefrontsize64" * (chip in WAVE64_RDNA)
    kernels = translator.simulate(source, target=chip, features=features, strict=True)
    kernels["f"](values, out, flags, threads=len(values))
    return out, flags


@pytest.mark.parametrize("chip", ["sm_90a", "gfx942", "gfx1200"])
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
        %other, %valid = gpu.shuffle {mode} %x, %offset, %width : {type}
        %y = arith.select %valid, %other, %x : {type}"""
    values = (np.arange(width) * 1.1 + 1).astype(dtype)
    out, flags = run(chip, type, body, values)
    for lane in range(width):
        source = {"xor": lane ^ 5, "up": lane - 5, "down": lane + 5, "idx": 5}[mode]
        assert flags[lane] == (0 <= source < width), lane
        assert out[lane] == values[source if flags[lane] else lane], lane


@pytest.mark.parametrize("chip", WAVE64_RDNA)
def test_a_shuffle_crosses_the_halves_of_a_wave(chip):
    body = """
        %own = arith.index_cast %thread : index to i32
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
    out, _ = run(chip, "i32", body, np.arange(20000, 20024, dtype="i4"))
    assert out.tolist() == [20000] * 24


@pytest.mark.parametrize("chip", LANES)
@pytest.mark.parametrize("threads", [1, 77, 256])
def test_reductions_over_a_block(chip, threads):
    body = """
        %sum = gpu.all_reduce add %x {} : (i64) -> i64
        %z = arith.muli %sum, %x : i64
        %y = gpu.all_reduce %z {
        ^bb0(%a: i64, %b: i64):
          %c = arith.xori %a, %b : i64
          gpu.yield %c : i64
        } : (i64) -> i64
        %valid = arith.constant true"""
    values = np.arange(threads) ** 3 + 5
    out, _ = run(chip, "i64", body, values)
    assert (out == np.bitwise_xor.reduce(values * values.sum())).all()


@pytest.mark.parametrize("chip", LANES)
@pytest.mark.parametrize("width", [8, None])
def test_rotations(chip, width):
    values, width = np.arange(LANES[chip]) * 1.1, width or LANES[chip]
    body = f"""
        %other, %valid = gpu.rotate %x, 3, {width} : f64
        %y = arith.select %valid, %other, %x : f64"""
    out, _ = run(chip, "f64", body, values)
    assert out.tolist() == [*np.roll(values[:width], -3), *values[width:]]


@pytest.mark.parametrize("chip", LANES)
@pytest.mark.parametrize(("kind", "source"), [("first_active_lane", 3), ("specific_lane %nine", 9)])
def test_broadcasts(chip, kind, source):
    body = f"""
        %nine = arith.constant 9 : i32
        %y = gpu.subgroup_broadcast %x, {kind} : f64
        %valid = arith.constant true"""
    values, present = np.arange(LANES[chip]) * 1.1, [3, 4, 9, LANES[chip] - 1]
    out, _ = run(chip, "f64", body, values, present)
    assert (out[present] == values[source]).all()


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
