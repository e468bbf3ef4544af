"""Accesses, atomics, addresses and loop hints: the same verdicts and the same bytes as the reference."""

from itertools import product

from sweep import assert_same, in_function

from translator.dialects.llvm.instructions.atomics import AtomicOperation
from translator.dialects.llvm.metadata import loop_annotations as loops
from translator.opdef.fields import declared_fields

ORDERINGS = ["not_atomic", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"]
TYPES = [
    "i1",
    "i8",
    "i48",
    "i64",
    "i128",
    "bf16",
    "f64",
    "f128",
    "!llvm.ptr<3>",
    "vector<2xf16>",
    "vector<2xi32>",
]


def using(op, type="i32"):
    return in_function(op.replace("TYPE", type), p="!llvm.ptr", x=type)


def test_orderings(tool):
    ops = [
        op
        for first in ORDERINGS
        for op in (
            f"llvm.load %p atomic {first} {{alignment = 8}} : !llvm.ptr -> TYPE",
            f"llvm.store %x, %p atomic {first} {{alignment = 8}} : TYPE, !llvm.ptr",
            f"llvm.atomicrmw add %p, %x {first} : !llvm.ptr, TYPE",
            f"llvm.fence {first}",
            *(f"llvm.cmpxchg %p, %x, %x {first} {second} : !llvm.ptr, TYPE" for second in ORDERINGS),
        )
    ]
    assert_same(tool("mlir-translate-22"), map(using, ops))


def test_types(tool):
    ops = [
        "llvm.load %p : !llvm.ptr -> TYPE",
        "llvm.store %x, %p atomic release {alignment = 16} : TYPE, !llvm.ptr",
        "llvm.cmpxchg %p, %x, %x seq_cst acquire : !llvm.ptr, TYPE",
        *(f"llvm.atomicrmw {operation} %p, %x monotonic : !llvm.ptr, TYPE" for operation in AtomicOperation),
    ]
    assert_same(tool("mlir-translate-22"), [using(op, type) for op, type in product(ops, TYPES)])


def test_addresses(tool):
    flags = ["", "inbounds", "nusw", "nuw", "nusw|nuw", "nuw|inbounds", "inbounds_flag|nusw", "inbounds_flag"]
    indices = ["%x", "%x, 1", "0, %x", "%x, 2", "-1, 1, %x", "%x, 0, 0", "0, 1, %x, 3"]
    element = "!llvm.struct<(i8, array<2 x vector<4xf32>>)>"
    ops = [
        f"llvm.getelementptr {flag} %p[{listed}] : (!llvm.ptr, TYPE) -> !llvm.ptr, {element}"
        for flag, listed in product(flags, indices)
    ]
    assert_same(tool("mlir-translate-22"), map(using, ops))


def settings(hints):
    """Each hint of the record with each value that is worth trying."""
    for field in declared_fields(hints).values():
        if isinstance(field, loops.Followup):
            yield f"{field.key} = <mustProgress = true>"
        elif type(field) is loops.Count:
            yield f"{field.key} = 6 : i32"
        elif isinstance(field, loops.Groups):
            yield f"{field.key} = <id = distinct[0]<>>, <id = distinct[1]<>>"
        elif isinstance(field, loops.Hint):
            yield from (f"{field.key} = false", f"{field.key} = true")
        elif hasattr(field.kind, "record"):
            yield from (f"{field.key} = <{inner}>" for inner in settings(field.kind.record))
            yield f"{field.key} = <{all_at_once(field.kind.record)}>"


def all_at_once(hints):
    return ", ".join({setting.partition(" ")[0]: setting for setting in settings(hints)}.values())


def test_loop_hints(tool):
    cases = [*settings(loops.LoopAnnotation), all_at_once(loops.LoopAnnotation)]
    ops = [f"llvm.br ^next {{loop_annotation = #llvm.loop_annotation<{case}>}}\n^next:" for case in cases]
    assert_same(tool("mlir-translate-22"), map(in_function, ops))
