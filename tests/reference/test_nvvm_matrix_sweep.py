"""The warp and matrix ops over their attributes and types, against the reference."""

import subprocess
from itertools import product

import mma_cases
import pytest
from sweep import assert_same, differences, in_function, our_output, reference_outputs

F16X2 = "vector<2xf16>"
LAYOUTS = ("row", "col")


@pytest.fixture
def mlir_translate(tool):
    return tool("mlir-translate-22")


def struct(count, type):
    return f"!llvm.struct<({', '.join([type] * count)})>"


def names(name, count):
    return ", ".join([f"%{name}"] * count)


def warp_ops():
    pairs = ("!llvm.struct<(i32, i1)>", "!llvm.struct<(f32, i1)>", "!llvm.struct<(i32, i32)>")
    for type in ("i32", "f32", "i64"):
        for kind, flag, res in product(
            ("bfly", "up", "down", "idx"), ("", "{return_value_and_is_valid}"), ("i32", "f32", *pairs)
        ):
            yield type, f"nvvm.shfl.sync {kind} %i, %v, %j, %i {flag} : {type} -> {res}"
        for kind, res in product(("any", "all"), ("i32", "i64", *pairs)):
            yield type, f"nvvm.match.sync {kind} %i, %v : {type} -> {res}"
        for kind, absolute, nan in product(
            ["add", "and", "max", "min", "or", "umax", "umin", "xor", "fmin", "fmax"],
            ("true", "false"),
            ("true", "false"),
        ):
            yield type, f"nvvm.redux.sync {kind} %v, %i {{abs = {absolute}, nan = {nan}}} : {type} -> {type}"
    for kind, res in product(("any", "all", "ballot", "uni"), ("i1", "i32")):
        yield "i1", f"nvvm.vote.sync {kind} %i, %v -> {res}"
    for mask in ("", "%i"):
        yield "i1", f"nvvm.elect.sync {mask} -> i1"
    for mode, high in product(["default", "f4e", "b4e", "rc8", "ecl", "ecr", "rc16"], ("", ", %v")):
        yield "i32", f"nvvm.prmt <{mode}> %i, %j{high} : i32"
    for a, b, type in product(
        ("signed", "unsigned"), ("signed", "unsigned"), ("vector<4xi8>", "vector<2xi16>")
    ):
        for ways, high in (("4way", ""), ("2way", "{b_hi = true}"), ("2way", "{b_hi = false}"), ("2way", "")):
            yield type, f"nvvm.dot.accumulate.{ways} %v <{a}>, %b <{b}>, %i {high} : {type}, vector<4xi8>"


def warp_modules():
    return [in_function(f"%r = {op}", v=type, i="i32", j="i32", b="vector<4xi8>") for type, op in warp_ops()]


def matrix_moves():
    ops = []
    for m, n, layout, element, count in product(
        (8, 16), (8, 16), LAYOUTS, ("b16", "b8", "b8x16.b6x16_p32", "b8x16.b4x16_p64"), (1, 2, 3, 4)
    ):
        form = (
            f"layout = #nvvm.mma_layout<{layout}>, shape = #nvvm.ld_st_matrix_shape<m = {m}, n = {n}>,"
            f" eltType = #nvvm.ld_st_matrix_elt_type<{element}>"
        )
        ops.append(f"nvvm.stmatrix %p, {names('v', count)} {{{form}}} : !llvm.ptr<3>{', i32' * count}")
        for registers in (count, 2 * count):
            res = struct(registers, "i32") if registers > 1 else "i32"
            ops.append(f"%r = nvvm.ldmatrix %p {{num = {count} : i32, {form}}} : (!llvm.ptr<3>) -> {res}")
    return [in_function(op, p="!llvm.ptr<3>", v="i32") for op in ops]


WMMA_SHAPES = ((16, 16, 16), (32, 8, 16), (8, 32, 16), (16, 16, 8), (8, 8, 4))
WMMA_REGISTERS = {
    "f16": F16X2,
    "f32": "f32",
    "tf32": "i32",
    "s8": "i32",
    "u8": "i32",
    "s32": "i32",
    "f64": "f64",
}


def wmma_shape(m, n, k):
    return f"m = {m} : i32, n = {n} : i32, k = {k} : i32"


def wmma_moves():
    modules = []
    for shape, (element, type), (count, layout, space) in product(
        WMMA_SHAPES, WMMA_REGISTERS.items(), ((1, "row", 0), (2, "col", 1), (4, "row", 3), (8, "col", 3))
    ):
        pointer = f"!llvm.ptr<{space}>"
        form = (
            f"{wmma_shape(*shape)}, layout = #nvvm.mma_layout<{layout}>, eltype = #nvvm.mma_type<{element}>"
        )
        res = "f64" if (count, type) == (1, "f64") else struct(count, type)
        ops = [f"nvvm.wmma.store %p, %s, {names('v', count)} {{{form}}} : {pointer}{f', {type}' * count}"]
        ops += [
            f"%r = nvvm.wmma.load %p, %s {{{form}, frag = #nvvm.mma_frag<{frag}>}} : ({pointer}) -> {res}"
            for frag in "abc"
        ]
        modules += [in_function(op, p=pointer, s="i32", v=type) for op in ops]
    return modules


def test_wmma_loads_and_stores(mlir_translate):
    # The reference leaves an i32 where the op promises a struct of one; we wrap it.
    found = differences(mlir_translate, wmma_moves())
    assert len(found) == 4
    assert all("struct<(i32)>" in module and "insertvalue { i32 }" in how for module, how in found.items())


def wmma_products():
    modules = []
    for shape, (element, inputs), (accumulator, sums), (a, b) in product(
        WMMA_SHAPES,
        (("f16", 16), ("tf32", 8), ("s8", 4), ("u8", 4), ("s8", 5), ("u8", 5), ("f64", 2)),
        (("f16", 4), ("f32", 8), ("s32", 8), ("f64", 2)),
        (("row", "col"), ("col", "row")),
    ):
        ab, c = WMMA_REGISTERS[element], WMMA_REGISTERS[accumulator]
        op = (
            f"%r = nvvm.wmma.mma {names('a', inputs)}, {names('c', sums)} {{{wmma_shape(*shape)},"
            f" layoutA = #nvvm.mma_layout<{a}>, layoutB = #nvvm.mma_layout<{b}>,"
            f" eltypeA = #nvvm.mma_type<{element}>, eltypeB = #nvvm.mma_type<{accumulator}>}}"
            f" : ({', '.join([ab] * inputs + [c] * sums)}) -> {struct(sums, c)}"
        )
        modules.append(in_function(op, a=ab, c=c))
    return modules


@pytest.mark.parametrize("family", [warp_modules, matrix_moves, wmma_products])
def test_same_as_the_reference(mlir_translate, family):
    assert_same(mlir_translate, family())


def only_ours(case):
    """The valid forms that the reference refuses."""
    if "scale" in case.op:
        return "<x4>" in case.options and "<ue8m0>" in case.options
    return case.a in mma_cases.F8F6F4 or (case.a, case.m) == ("f64", 16)


@pytest.mark.parametrize(
    ("cases", "valid"), [(mma_cases.dense, 94), (mma_cases.sparse, 138), (mma_cases.scaled, 58)]
)
def test_mma(mlir_translate, cases, valid):
    ours = {case: our_output(case.module) for case in cases()}
    accepted = [case for case, ir in ours.items() if ir]
    assert len(accepted) == valid
    crashing = [case for case in ours if (case.m, case.c, case.d) == (8, "f32", "f16")]  # slow to ask
    assert not any(ours[case] for case in crashing)
    compared = [case for case in ours if case not in crashing and not (ours[case] and only_ours(case))]
    assert_same(mlir_translate, [case.module for case in compared])
    # LLVM gives attributes only to the intrinsics that it knows, and has checked their types by now.
    unknown = [case for case in accepted if "\nattributes #0" not in ours[case]]
    assert unknown == [case for case in accepted if "scale" in case.op and only_ours(case)]


def test_sparsity_selectors(mlir_translate):
    shapes = {
        (case.a, case.k): case
        for case in mma_cases.sparse()
        if not only_ours(case) and our_output(case.module)
    }
    assert_same(
        mlir_translate, [case._replace(selector=n).module for case in shapes.values() for n in range(5)]
    )


def wgmma_modules():
    inputs = {"f16": 16, "bf16": 16, "tf32": 8, "e4m3": 32, "e5m2": 32, "s8": 32, "u8": 32}
    registers = {"f16": (F16X2, 4), "f32": ("f32", 2), "s32": ("i32", 2)}
    forms = [(a, b, d, 8, "row", "col", "") for a, b, d in product(inputs, inputs, registers)]
    for a, d in (("bf16", "f32"), ("e4m3", "f16"), ("s8", "s32")):
        forms += [(a, a, d, n, "row", "col", "") for n in (12, 24, 40, 48, 256, 264)]
        forms += [(a, a, d, 8, *rest) for rest in product(LAYOUTS, LAYOUTS, (", <satfinite>", ", <wrapped>"))]
    for a, b, d, n, a_layout, b_layout, overflow in forms:
        type = struct(n // registers[d][1], registers[d][0])
        op = (
            f"%r = nvvm.wgmma.mma_async %a, %b, %d, #nvvm.shape<m = 64, n = {n}, k = {inputs[a]}>,"
            f" D [<{d}>, <one>{overflow}], A [<{a}>, <{'one' if d == 's32' else 'neg'}>, <{a_layout}>],"
            f" B [<{b}>, <one>, <{b_layout}>] : {type} -> {type}"
        )
        yield in_function(op, a="i64", b="i64", d=type)


def test_wgmma_against_the_conversion_pass(tool, mlir_translate):
    modules = list(wgmma_modules())
    converted = subprocess.run(
        [tool("mlir-opt-22"), "--convert-nvvm-to-llvm", "--split-input-file"],
        input="\n// -----\n".join(modules),
        capture_output=True,
        text=True,
    ).stdout.split("// -----")
    outputs = reference_outputs(mlir_translate, converted)
    expected = [ir if text.strip() else None for text, ir in zip(converted, outputs, strict=True)]
    assert any(expected)
    assert [module for module, ir in zip(modules, expected, strict=True) if our_output(module) != ir] == []
