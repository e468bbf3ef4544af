"""The compiled loops, where they were built. `tests/fuzz_native.py` fuzzes them under sanitizers as well."""

import gc
import random
import sys

import fuzz_native
import pytest
import random_programs
from variants import sampled

from translator import fastpath

native = pytest.importorskip("translator.fastpath._native")


def test_they_are_what_runs():
    assert fastpath.loops is native
    assert fastpath.implementation() == "compiled"


def test_they_agree_with_their_twin():
    fuzz_native.fuzz(native, seed=1, rounds=30)


def test_they_leak_no_object():
    text = random_programs.module(random_programs.functions(0, count=2, size=60).values())

    def blocks_after_more_work():
        rng = random.Random(0)
        for _ in range(10):
            sampled(text)
        for _ in range(1000):
            fuzz_native.compare_on_text(native, rng)
            fuzz_native.pass_nonsense(native, rng)
        gc.collect()
        return sys.getallocatedblocks()

    settled = blocks_after_more_work()
    assert blocks_after_more_work() - settled < 200  # one object for each line or call would be thousands
