"""Warp-level `mma` ops in every type, shape and option, valid or not, with registers counted by the ISA's rule."""

from itertools import product
from typing import NamedTuple

from sweep import in_function

F16X2 = "vector<2xf16>"
FP8 = ("e4m3", "e5m2")
F8F6F4 = (*FP8, "e3m2", "e2m3", "e2m1")
BITS = {"f16": 16, "bf16": 16, "tf32": 32, "f64": 64, "s8": 8, "u8": 8, "s4": 4, "u4": 4, "b1": 1}
ACCUMULATORS = {"f16": (F16X2, 2), "f32": ("f32", 1), "s32": ("i32", 1), "f64": ("f64", 1)}
_KIN = (("s8", "u8"), ("s4", "u4"), FP8)
_PAIRS = [(type, type) for type in ("f16", "bf16", "tf32", "f64", "b1")]
_PAIRS += [pair for kin in _KIN for pair in product(kin, kin)]
ROW_COL = "layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>"


class Case(NamedTuple):
    op: str
    a: str
    b: str
    c: str
    d: str
    m: int
    k: int
    options: str
    selector: int = 0

    @property
    def counts(self):
        """How many registers A and B take."""
        bits = BITS.get(self.a, 4 if "<mxf4" in self.options else 8) * self.copies
        per_register = 32 * (64 if self.a == "f64" else 32)
        return self.m * self.k * bits // per_register // (
            2 if ".sp" in self.op else 1
        ), 8 * self.k * bits // per_register

    @property
    def copies(self):
        return 4 if (self.a, self.m) == ("f16", 8) else 1

    def accumulator(self, element):
        type, packed = ACCUMULATORS[element]
        return [type] * (self.m * self.copies // 4 // packed)

    @property
    def module(self):
        ab = {"f16": F16X2, "f64": "f64"}.get(self.a, "i32")
        c = self.accumulator(self.c)
        groups = [
            f"{name}[{', '.join([f'%{name}'] * count)}]"
            for name, count in zip("ABC", (*self.counts, len(c)), strict=True)
        ]
        groups += ["sparseMetadata[%m] selector[%selector]"] * (".sp" in self.op)
        groups += ["scaleA[%m, %x, %y] scaleB[%n, %y, %x]"] * ("scale" in self.op)
        res = f"!llvm.struct<({', '.join(self.accumulator(self.d))})>"
        op = (
            f"%selector = llvm.mlir.constant({self.selector} : i32) : i32\n"
            f"  %r = nvvm.{self.op} {' '.join(groups)} {{shape = #nvvm.shape<m = {self.m}, n = 8, k = {self.k}>,"
            f" multiplicandAPtxType = #nvvm.mma_type<{self.a}>, multiplicandBPtxType = #nvvm.mma_type<{self.b}>"
            f"{', ' * bool(self.options)}{self.options}}} : ({ab}, {ab}, {c[0]}) -> {res}\n"
            f"  llvm.store %r, %out : {res}, !llvm.ptr"
        )
        return in_function(op, A=ab, B=ab, C=c[0], m="i32", n="i32", x="i16", y="i16", out="!llvm.ptr")


def _sums(a):
    if a == "f16":
        return list(product(("f16", "f32"), repeat=2))
    return [
        (type, type) for type in (("f16", "f32") if a in F8F6F4 else ("f32", "f64" if a == "f64" else "s32"))
    ]


def _options(a):
    overflows = [f"intOverflowBehavior = #nvvm.mma_int_overflow<{mode}>" for mode in ("wrapped", "satfinite")]
    if a == "b1":
        return ["", *(f"b1Op = #nvvm.mma_b1op<{name}>" for name in ("xor_popc", "and_popc"))]
    return ["", *overflows] if a[0] in "su" else [""]


def _plausible(cases):
    return [case for case in cases if all(1 <= count <= 8 for count in case.counts)]


def _joined(*options):
    return ", ".join(filter(None, options))


def dense():
    cases = [
        Case("mma.sync", a, b, c, d, m, k, _joined(ROW_COL, options))
        for (a, b), m, k in product(_PAIRS, (8, 16), (4, 8, 16, 32, 64, 128, 256))
        for (c, d), options in product(_sums(a), _options(a))
    ]
    for (c, d), a, b, (m, k) in product(_sums("f16"), ("row", "col"), ("row", "col"), ((8, 4), (16, 8))):
        layouts = f"layoutA = #nvvm.mma_layout<{a}>, layoutB = #nvvm.mma_layout<{b}>"
        cases.append(Case("mma.sync", "f16", "f16", c, d, m, k, layouts))
    return _plausible(dict.fromkeys(cases))


def sparse():
    cases = [
        Case("mma.sp.sync", a, b, c, d, 16, k, _joined(ordered, options))
        for (a, b), k, ordered in product(_PAIRS, (8, 16, 32, 64, 128), ("", "orderedMetadata"))
        for (c, d), options in product(_sums(a), _options(a))
    ]
    kind = "orderedMetadata, kind = #nvvm.mma_kind<f8f6f4>"
    cases += [
        Case("mma.sp.sync", a, b, c, c, 16, 64, kind) for a, b, c in product(F8F6F4, F8F6F4, ("f16", "f32"))
    ]
    return _plausible(cases)


def scaled():
    cases = []
    for op, kind, count, format in product(
        ("mma.block_scale", "mma.sp.block_scale"),
        ("mxf8f6f4", "mxf4", "mxf4nvf4"),
        (1, 2, 4),
        ("ue8m0", "ue4m3"),
    ):
        options = (
            f"kind = #nvvm.block_scale_kind<{kind}>, scaleVecSize = #nvvm.scale_vec_size<x{count}>,"
            f" blockScaleFormat = #nvvm.block_scale_format<{format}>{', orderedMetadata' * ('.sp' in op)}"
        )
        every_type = (kind, count, format) == ("mxf8f6f4", 1, "ue8m0")
        pairs = product(F8F6F4, F8F6F4) if every_type else (("e2m1", "e2m1"), ("e4m3", "e2m1"))
        k = (32 if kind == "mxf8f6f4" else 64) * (2 if ".sp" in op else 1)
        cases += [Case(op, a, b, "f32", "f32", 16, k, options) for a, b in pairs]
    return cases
