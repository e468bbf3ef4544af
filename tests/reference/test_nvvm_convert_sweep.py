"""The modes and types of MLIR 22's conversions, swept against mlir-translate."""

from itertools import product

import pytest
from sweep import assert_same, in_function

H, BF, I8X2 = "vector<2xf16>", "vector<2xbf16>", "vector<2xi8>"
VALUES = {"x": "f32", "bits": "i32", "h": H, "bf": BF, "quad": "vector<4xf32>", "bytes": I8X2, "byte": "i8"}
FORMATS = ("f4E2M1FN", "f6E2M3FN", "f6E3M2FN", "f8E4M3FN", "f8E5M2", "f8E8M0FNU", "f8E4M3", "f16")
PACKED = ("i8", "i16", I8X2, "vector<4xi8>")

RND = [f"rnd = #nvvm.fp_rnd_mode<{mode}>" for mode in ("none", "rn", "rm", "rp", "rz", "rna", "rs")]
SAT = ["sat = #nvvm.sat_mode<none>", "sat = #nvvm.sat_mode<satfinite>"]
RELU = ["relu = false", "relu = true"]


def narrowing(source="", formats=FORMATS):
    return [f": {source and f'{source} -> '}{packed} ({format})" for packed in PACKED for format in formats]


def widening(source, formats=FORMATS):
    return [f": {source} ({format}) -> {result}" for format in formats for result in (H, BF)]


# Each op with its operands, its attributes, and the ways to end it. Later releases gave two of them
# more formats, which we take and the reference does not, so those are left out.
CONVERSIONS = {
    "float.to.tf32 %x": ([RND, SAT, RELU], [""]),
    **{
        f"f32x2.to.{half}x2 %x, %x{bits}": ([RND, SAT, RELU], [f": {H}", f": {BF}"])
        for half in ("f16", "bf16")
        for bits in ("", ", %bits")
    },
    "f32x2.to.f4x2 %x, %x": ([RELU], narrowing()),
    "f32x2.to.f6x2 %x, %x": ([RELU], narrowing()),
    "f32x2.to.f8x2 %x, %x": ([RND, SAT, RELU], narrowing()),
    "f16x2.to.f8x2 %h": ([RELU], narrowing(H)),
    "bf16x2.to.f8x2 %bf": ([RND, SAT], narrowing(BF, FORMATS[5:])),
    **{f"f32x4.to.f{bits}x4 %quad, %bits": ([RELU], narrowing("vector<4xf32>")) for bits in (4, 6, 8)},
    "f4x2.to.f16x2 %byte": ([RELU], widening("i8")),
    "f6x2.to.f16x2 %bytes": ([RELU], widening(I8X2)),
    "f8x2.to.f16x2 %bytes": ([RELU], widening(I8X2)),
    "f8x2.to.bf16x2 %bytes": ([], widening(I8X2, FORMATS[5:])),
}


def conversions(op):
    modes, endings = CONVERSIONS[op]
    return [
        in_function(f"%r = nvvm.convert.{op} {{{', '.join(attributes)}}} {ending}", **VALUES)
        for *attributes, ending in product(*modes, endings)
    ]


@pytest.mark.parametrize("op", CONVERSIONS)
def test_conversion(op, tool):
    # Main added rz to FP8, which LLVM 22's IR cannot hold, so both sides refuse it.
    assert_same(tool("mlir-translate-22"), conversions(op))
