"""What is reported, what is not, and that no kernel harms its caller."""

import os
import signal
import threading

import numpy as np
import pytest
from running import addresses, element, fault_of, kernel, run, shared

from translator import TranslationError, TranslationWarning

OWN = element("%own", "%out", "%thread")
TILE = f"{addresses('tile')}  {element('%cell', '%tile', '%thread', space=3)}"
TO_CELL = "llvm.store %thread, %cell : i32, !llvm.ptr<3>"
FROM_CELL = "%value = llvm.load %cell : !llvm.ptr<3> -> i32"
KEEP = "llvm.store %value, %own : i32, !llvm.ptr<1>"
LOW = '%is_low = llvm.icmp "ult" %thread, %c16 : i32'
ACROSS = f"""%other = llvm.xor %thread, %c64 : i32  {element("%far", "%tile", "%other", space=3)}
%value = llvm.load %far : !llvm.ptr<3> -> i32"""
both_vendors = pytest.mark.parametrize("target", ["sm_90", "gfx950"])


def source(*lines, **keywords):
    return kernel("\n".join([OWN, TILE, *lines]), before=shared("tile", 512, 16), **keywords)


def fault_in(target, *lines, size=128, **keywords):
    return fault_of(source(*lines), target, np.zeros(size, np.int32), threads=128, **keywords)


def result_of(target, *lines, **keywords):
    run(source(*lines), target, out := np.zeros(128, np.int32), threads=128, **keywords)
    return out


@both_vendors
def test_a_race_names_both_accesses_and_both_threads(target):
    fault, lines = fault_in(target, TO_CELL, ACROSS, KEEP)
    assert (fault.code, sorted(lines)) == ("race", sorted([TO_CELL, ACROSS.splitlines()[1]]))
    assert (
        "thread (64, 0, 0) of block (0, 0, 0)" in fault.message
        and "thread (0, 0, 0)" in fault.notes[0].message
    )
    assert "barrier" in fault.hints[0]
    assert (result_of(target, TO_CELL, "gpu.barrier", ACROSS, KEEP) == np.arange(128) ^ 64).all()


@both_vendors
def test_a_write_after_another_warps_read_is_a_race(target):
    assert fault_in(target, TO_CELL, "gpu.barrier", ACROSS, KEEP, TO_CELL)[0].code == "race"


def test_lanes_race_on_nvidia_but_run_in_step_on_amd():
    lines = TO_CELL, ACROSS.replace("%c64", "%c1"), KEEP
    assert "nvvm.bar.warp.sync" in fault_in("sm_90", *lines)[0].hints[0]
    assert (result_of("gfx950", *lines) == np.arange(128) ^ 1).all()
    assert (
        result_of("sm_90", lines[0], "nvvm.bar.warp.sync %c4294967295 : i32", *lines[1:])
        == np.arange(128) ^ 1
    ).all()


@both_vendors
def test_uninitialised_memory_is_a_fault_only_once_it_is_used(target):
    written = LOW, f"scf.if %is_low {{ {TO_CELL} }}", FROM_CELL
    fault, lines = fault_in(target, *written, KEEP)
    assert (fault.code, lines) == ("uninitialised", [FROM_CELL, KEEP])
    chosen = "%chosen = llvm.select %is_low, %value, %c7 : i1, i32", KEEP.replace("%value", "%chosen")
    assert result_of(target, *written, *chosen).tolist() == [*range(16), *[7] * 112]


@both_vendors
def test_a_block_does_not_see_what_the_last_one_left(target):
    first = f'%is_first = llvm.icmp "eq" %block, %c0 : i32  scf.if %is_first {{ {TO_CELL} }}'
    assert "block (1, 0, 0)" in fault_in(target, first, FROM_CELL, KEEP, grid=2)[0].message


def test_an_undefined_row_of_a_spoils_only_that_row_of_an_mfma():
    lines = (
        '%row = llvm.and %thread, %c15 : i32  %fills = llvm.icmp "ne" %row, %c2 : i32',
        f"scf.if %fills {{ {TO_CELL} }}",
        "%a = llvm.load %cell : !llvm.ptr<3> -> f32",
        "%one = arith.constant 1.0 : f32  %zeros = arith.constant dense<0.0> : vector<4xf32>",
        "%d = rocdl.mfma.f32.16x16x4f32 %a, %one, %zeros, 0, 0, 0 : (f32, f32, vector<4xf32>) -> vector<4xf32>",
    )
    keep = "%sum = vector.extract %d[{}] : f32 from vector<4xf32>  llvm.store %sum, %own : f32, !llvm.ptr<1>"
    assert result_of("gfx942", *lines, keep.format(1))[0] == 1 + 17 + 33 + 49  # as subnormal numbers
    assert fault_in("gfx942", *lines, keep.format(2))[1] == [lines[2], keep.format(2)]


def test_a_shuffle_from_an_absent_lane_is_a_fault_only_once_it_is_used():
    shuffle = "%value = nvvm.shfl.sync down %c65535, %thread, %c1, %c31 : i32 -> i32"
    assert "absent lane" in fault_in("sm_90", LOW, f"scf.if %is_low {{ {shuffle}\n{KEEP} }}")[0].message
    guarded = f'%is_inside = llvm.icmp "ult" %thread, %c15 : i32  scf.if %is_inside {{ {KEEP} }}'
    assert result_of("sm_90", LOW, f"scf.if %is_low {{ {shuffle}\n{guarded} }}")[:16].tolist() == [
        *range(1, 16),
        0,
    ]


@both_vendors
@pytest.mark.parametrize("count", [16, 64])
def test_a_barrier_that_some_threads_pass_by(target, count):
    after = KEEP.replace("%value", "%thread")
    fault, lines = fault_in(
        target, LOW.replace("16", str(count)), "scf.if %is_low {", "gpu.barrier", "}", after
    )
    assert (fault.code, lines[0]) == ("divergence", "gpu.barrier")


@both_vendors
def test_threads_may_return_before_a_barrier(target):
    work = TO_CELL, "gpu.barrier", FROM_CELL, KEEP
    assert result_of(target, LOW, "scf.if %is_low {", *work, "}").sum() == sum(range(16))


@both_vendors
@pytest.mark.parametrize(
    ("lines", "code", "words"),
    [
        (["%value = llvm.sdiv %c7, %thread : i32"], "division-by-zero", "thread (0, 0, 0)"),
        (["%value = llvm.add %thread, %c2147483600 overflow<nsw> : i32"], "broken-promise", "nsw"),
        (["%value = llvm.shl %c1, %thread : i32"], "broken-promise", "thread (32, 0, 0)"),
        (
            [
                "%wild = llvm.inttoptr %l140737488351232 : i64 to !llvm.ptr<1>",
                "%value = llvm.load %wild : !llvm.ptr<1> -> i32",
            ],
            "out-of-bounds",
            "in no array",
        ),
        (
            ["%null = llvm.mlir.zero : !llvm.ptr<1>", "%value = llvm.load %null : !llvm.ptr<1> -> i32"],
            "out-of-bounds",
            "null pointer",
        ),
        (
            [element("%before", "%own", "-1"), "%value = llvm.load %before : !llvm.ptr<1> -> i32"],
            "out-of-bounds",
            "byte -4 of the argument 'out'",
        ),
        (
            [
                element("%beyond", "%cell", "1", space=3),
                "%value = llvm.add %c1, %c1 : i32",
                "llvm.store %c1, %beyond : i32, !llvm.ptr<3>",
            ],
            "out-of-bounds",
            "byte 512 of @tile",
        ),
        (["%value = llvm.load %own {alignment = 8} : !llvm.ptr<1> -> i32"], "misaligned", "byte 4 of"),
        (
            [LOW, "%value = llvm.add %c1, %c1 : i32", "llvm.intr.assume %is_low : i1"],
            "broken-promise",
            "thread (16, 0, 0)",
        ),
        (["%value = llvm.add %c1, %c1 : i32", '"llvm.intr.trap"() : () -> ()'], "trap", "thread (0, 0, 0)"),
    ],
)
def test_faults_of_one_thread(target, lines, code, words):
    fault, found = fault_in(target, *lines, KEEP)
    assert (fault.code, found[0]) == (code, lines[-1]) and words in fault.message


def test_misaligned_shared_memory_is_a_fault_on_nvidia_and_a_warning_on_amd():
    lines = TO_CELL, FROM_CELL.replace("%cell", "%cell {alignment = 16}"), KEEP
    assert fault_in("sm_90", *lines)[0].code == "misaligned"
    with pytest.warns(TranslationWarning, match="byte 4 of @tile"):
        assert (result_of("gfx950", *lines) == np.arange(128)).all()


def test_a_register_outside_its_range():
    fault, _ = fault_in("sm_90", "%value = nvvm.read.ptx.sreg.tid.x range <i32, 0, 64> : i32", KEEP)
    assert fault.code == "broken-promise" and "its value is 64" in fault.message


def test_a_failed_assertion_has_its_text():
    fault, _ = fault_in("sm_90", LOW, 'cf.assert %is_low, "too many threads"')
    assert fault.code == "trap" and "'too many threads'" in fault.message


def test_endless_recursion():
    function = "llvm.func @again() { llvm.call @again() : () -> ()  llvm.return }"
    fault, _ = fault_of(kernel("llvm.call @again() : () -> ()", "", function), "sm_90", threads=1)
    assert "stack overflows" in fault.message


POLL = "%seen = llvm.load volatile %out : !llvm.ptr<1> -> i32"
SPIN = (
    "scf.while : () -> () {",
    POLL,
    '%waits = llvm.icmp "eq" %seen, %c0 : i32  scf.condition(%waits) } do { scf.yield }',
)
COUNTING = """scf.while (%n = %l1) : (i64) -> i64 {
  %next = llvm.add %n, %l2 : i64  %goes = llvm.icmp "ne" %next, %l0 : i64  scf.condition(%goes) %next : i64
} do { ^body(%m: i64): scf.yield %m : i64 }"""


@both_vendors
def test_a_spin_that_nothing_can_end_is_a_deadlock(target):
    fault, lines = fault_in(target, *SPIN, grid=3)
    assert (fault.code, lines[0]) == ("deadlock", POLL)


@both_vendors
@pytest.mark.parametrize("writer", ["%thread, %c127", "%block, %c5"])
def test_a_spin_may_wait_for_a_later_warp_or_block(target, writer):
    write = f"""%writes = llvm.icmp "eq" {writer} : i32
      scf.if %writes {{ llvm.store volatile %c9, %out : i32, !llvm.ptr<1> }}"""
    assert result_of(target, write, *SPIN, grid=6)[0] == 9


def test_an_endless_loop_ends_at_the_time_limit():
    assert fault_in("sm_90", COUNTING, options={"time_limit": 0.1})[0].code == "time-limit"


@pytest.mark.parametrize("grid", [1, 64])
def test_ctrl_c_ends_a_launch_and_leaves_the_arrays(grid):
    text, out = source(KEEP.replace("%value", "%c1"), COUNTING), np.zeros(128, np.int32)
    fault_of(text, "sm_90", out, threads=128, options={"time_limit": 0.01})  # so that the runtime is compiled
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        run(text, "sm_90", out, threads=128, grid=grid)
    assert not out.any()


def test_a_failed_launch_leaves_its_arrays_as_they_were():
    out = np.full(100, 7, np.int32)
    fault_of(source(KEEP.replace("%value", "%thread")), "sm_90", out, threads=128)
    assert (out == 7).all()


def test_with_bounds_ignored_a_stray_store_is_lost():
    whole = np.zeros(128, np.int32)
    run(
        source(KEEP.replace("%value", "%c1")),
        "sm_90",
        whole[:100],
        threads=128,
        options={"ignore": ["bounds"]},
    )
    assert whole.tolist() == [1] * 100 + [0] * 28


def test_each_kind_of_check_is_turned_off_by_itself():
    lines = TO_CELL, ACROSS, KEEP
    assert fault_in("sm_90", *lines, options={"ignore": ["races"]})[0].code == "uninitialised"
    assert result_of("sm_90", *lines, options={"ignore": ["races", "uninitialised"]})[64] == 0
    with pytest.raises(TranslationError, match="races"):
        result_of("sm_90", options={"ignore": ["race"]})


def test_what_is_not_modelled_is_refused_before_any_thread_runs():
    unreached = "%value = nvvm.read.ptx.sreg.envreg3 : i32"
    fault, lines = fault_in(
        "sm_90", '%never = llvm.icmp "eq" %block, %c9 : i32  scf.if %never {', unreached, "}"
    )
    assert (fault.code, lines) == ("not-simulated", [unreached])


@pytest.mark.parametrize(
    ("attributes", "sizes", "words"),
    [
        ("nvvm.maxntid = array<i32: 64>", {"threads": 128}, "1 to 64 threads"),
        ("nvvm.reqntid = array<i32: 64>", {"threads": 32}, "requires blocks of (64, 1, 1)"),
        ("", {"threads": (32, 33)}, "beyond the limit"),
        ("", {"threads": 1, "grid": (1, 65536)}, "beyond the limit"),
        ("", {"threads": 1, "dynamic_shared": 232448}, "512 static and 232448 dynamic"),
        ("nvvm.cluster_dim = array<i32: 2>", {"threads": 1, "grid": 3}, "no whole number of clusters"),
    ],
)
def test_a_launch_beyond_its_bounds(attributes, sizes, words):
    fault, _ = fault_of(source(attributes=attributes), "sm_90", None, **sizes)
    assert fault.code == "launch-bounds" and words in fault.message
