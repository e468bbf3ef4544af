"""Python numbers as operands."""

import numpy as np
import pytest

import translator
from translator.ops import arith, llvm, memref, nvvm, rocdl
from translator.types import (
    F16,
    F32,
    I1,
    I8,
    I32,
    INDEX,
    PTR,
    MemRefType,
    PointerType,
    StructType,
    VectorType,
)

TYPES = {
    "byte": I8,
    "half": F16,
    "flag": I1,
    "lanes": VectorType(2, F32),
    "pair": StructType([I8, F16]),
    "ptr": PTR,
    "shared": PointerType(3),
    "index": INDEX,
    "array": MemRefType([4], F16),
}


def constants_of(build):
    """The types and values of the constants that `build` needs. Its parameters name the types of its values."""
    b, code = translator.Builder(), build.__code__
    with b.function("f", [TYPES[name] for name in code.co_varnames[: code.co_argcount]]) as values:
        build(*values)
    ops = [op for op in b.finish().walk() if op.name.endswith(".constant")]
    return "; ".join(str(op.value) for op in ops)


@pytest.mark.parametrize(
    ("build", "constants"),
    [
        (lambda byte: llvm.add(byte, 255), "255 : i8"),
        (lambda byte: llvm.sub(-128, byte), "-128 : i8"),
        (lambda byte: llvm.add(byte, np.int64(3)), "3 : i8"),
        (lambda: llvm.add(1, 2, result=I32), "1 : i32; 2 : i32"),
        (lambda byte: llvm.icmp("ult", 200, byte), "200 : i8"),
        (lambda half: llvm.fmul(half, 2), "2.0 : f16"),
        (lambda half: llvm.intr_maxnum(half, np.float32(0.5)), "0.5 : f16"),
        (lambda lanes: llvm.fadd(lanes, 1.5), "dense<1.5> : vector<2xf32>"),
        (lambda byte: llvm.select(True, byte, 0), "True; 0 : i8"),
        (lambda lanes: llvm.insertelement(lanes, 2, 1), "2.0 : f32; 1 : i64"),
        (lambda pair: llvm.insertvalue(pair, 2, 1), "2.0 : f16"),
        (lambda ptr: llvm.intr_memset(ptr, 0, 64), "0 : i8; 64 : i64"),
        (lambda ptr: llvm.getelementptr(ptr, [3], I8), ""),
        (lambda shared: nvvm.mbarrier_try_wait(shared, 1), "1 : i32"),
        (
            lambda: nvvm.shfl_sync(0xFFFFFFFF, 1.5, 1, 31, "up"),
            "4294967295 : i32; 1.5 : f32; 1 : i32; 31 : i32",
        ),
        (lambda: rocdl.mbcnt_lo(-1, 0), "-1 : i32; 0 : i32"),
        (lambda index: arith.muli(index, 4), "4 : index"),
        (lambda array: memref.store(1, array, [2]), "1.0 : f16; 2 : index"),
    ],
)
def test_a_number_takes_the_type_that_its_place_demands(build, constants):
    assert constants_of(build) == constants


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda byte: llvm.add(byte, 256), "'rhs': 256 does not fit in i8"),
        (lambda byte: llvm.add(byte, -129), "-129 does not fit in i8"),
        (lambda byte: llvm.add(byte, 10**5000), "the number does not fit in i8"),
        (lambda flag: llvm.xor(flag, 2), "2 does not fit in i1"),
        (lambda byte: llvm.icmp("slt", byte, 200), "200 does not fit in a signed i8"),
        (lambda byte: llvm.sdiv(byte, 128), "signed i8"),
        (lambda byte: arith.maxsi(byte, 128), "signed i8"),
        (lambda index: arith.addi(index, 1 << 64), "does not fit in index"),
        (lambda: arith.constant(300, I8), "300 does not fit in i8"),
        (lambda byte: llvm.add(byte, 1.0), "1.0 is no constant of type i8"),
        (lambda half: llvm.fadd(half, 70000), "70000 does not fit in f16"),
        (lambda half: llvm.fadd(half, 10**400), "does not fit in f16"),
        (lambda half: llvm.fadd(half, 1e-12), "1e-12 would be zero as f16"),
        (lambda ptr: llvm.load(0, I8), "nothing tells the type"),
        (lambda ptr: llvm.store(1, ptr), "nothing tells the type of the number that is given for 'value'"),
        (lambda: llvm.add(1, 2), "nothing tells the type"),
        (lambda: nvvm.shfl_sync(-1, 1, 1, 31, "up"), "nothing tells the type"),
        (lambda: llvm.call("unknown", [1]), "nothing tells the type"),
        (lambda pair: llvm.insertvalue(pair, 2, 7), "nothing tells the type"),
    ],
)
def test_a_number_that_does_not_fit_or_has_no_type_is_refused(build, words):
    with pytest.raises(translator.TranslationError, match=words):
        constants_of(build)


def test_a_refused_op_leaves_no_constants_behind():
    b = translator.Builder()
    with b.function("f", [F32]) as (x,), pytest.raises(translator.TranslationError):
        llvm.add(x, 1)
    assert "constant" not in str(b)
