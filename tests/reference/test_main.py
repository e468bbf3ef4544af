"""What MLIR's main branch added, held against its own translator, LLVM 24 and ptxas."""

import importlib
import re
from itertools import product

import pytest
from kernels import assembly, by_chip, joined, ops_alone, quietly
from mlir_main import ask_main
from test_nvvm_sync_sweep import optional, spellings

import translator
from translator.dialects import STANDARD

T = "!llvm.ptr<6>"
COLLECTORS = [
    f"collector_a = {a} collector_b = {b}"
    for a, b in (("discard", "use"), ("fill", "lastuse"), ("use", "fill"))
]
GROUPS = ["cta_group = <cta_1>", "cta_group = <cta_2>"]
ROUNDINGS = optional(*(f"rnd = <{mode}>" for mode in ("rn", "rz", "rp", "rm", "rs")))


def type_of(name):
    """Values are named after their types, as in the names of overloaded intrinsics."""
    if vector := re.fullmatch(r"v(\d+)(.*)", name):
        return f"vector<{vector[1]}x{type_of(vector[2])}>"
    return f"!llvm.ptr<{name[1:]}>" if name[0] == "p" else name


def as_module(op):
    names = dict.fromkeys(re.findall(r"%((?:v\d+)?(?:p|i|b?f)\d+)\b", op))
    return f"llvm.func @f({', '.join(f'%{name}: {type_of(name)}' for name in names)}) {{\n{op}\nllvm.return\n}}\n"


def tensor_cores():
    for a, group, collectors in product(("i64", "p6"), GROUPS, optional(*COLLECTORS)):
        common, types = f"%p6, %{a}, %i64, %i32, %i1", f"{T}, {type_of(a)}, i64, i32, i1"
        for mask in ("", "v4i32", "v8i32"):
            more, extra = (f", mask = %{mask}", f", {type_of(mask)}") if mask else ("", "")
            yield f"nvvm.tcgen05.mma.decompress_b {common}, %p6{more} {group} {collectors} : ({types}, {T}{extra})"
        for scaling in optional("block_scale = block16", "block_scale = block32"):
            scaled = f"{common}, %p6, %p6"
            clauses = f"{group} {scaling} {collectors}"
            yield f"nvvm.tcgen05.mma.block_scale.decompress_b {scaled}, %p6 {clauses} : ({types}, {T}, {T}, {T})"
            for sparse, kind in product((0, 1), ("mxf4", "mxf4nvf4", "mxf8f6f4")):
                name = f"nvvm.tcgen05.mma{'.sp' * sparse}.block_scale"
                listed = types + f", {T}" * (2 + sparse)
                yield f"{name} {scaled}{', %p6' * sparse}, kind = {kind}, {clauses} : ({listed})"
        for sparse, kind, shift in product((0, 1), ("f16", "ti16", "i8"), optional("a_shift")):
            operands, listed = common + ", %p6" * sparse, types + f", {T}" * sparse
            clauses = f"kind = {kind}, {group} {collectors} {shift}"
            yield f"nvvm.tcgen05.mma{'.sp' * sparse} {operands}, {clauses} : ({listed})"
            yield f"nvvm.tcgen05.mma.ws{'.sp' * sparse} {operands} kind = {kind} : ({listed})"
    for space, exclusive in product("036", optional("exclusive = true")):
        yield f"nvvm.tcgen05.{'de' * (space == '6')}alloc %p{space}, %i32 {exclusive} : !llvm.ptr<{space}>, i32"
    for space, mask, early in product("03", ("", "i16", "i32"), optional("smem_a_read = true")):
        masking, extra = (f", multicast_mask = %{mask}", f", {mask}") if mask else ("", "")
        yield f"nvvm.tcgen05.commit %p{space}{masking} {early} : !llvm.ptr<{space}>{extra}"


def memory():
    scopes = [f"scope = {scope}" for scope in ("cta", "gpu", "sys")]
    for type in ("i8", "i16", "i32", "i64", "i128", "f32"):
        flags = optional("multimem = true"), optional("mmio = true")
        yield from spellings(f"nvvm.store.async.global %p1, %{type}", scopes, *flags, f": <1>, {type}")
        yield f"nvvm.store.async.shared %p7, %{type}, mbarrier = %p7 : <7>, {type}, <7>"
    for space, number in product("0137", "012"):
        pointer = f"!llvm.ptr<{space}>"
        yield f"nvvm.mbarrier.init %p{space}, %i32 layout = {number} : {pointer}, i32"
        yield f"%r = nvvm.mbarrier.check_layout %p{space} layout = {number} : {pointer} -> i1"
        yield f"nvvm.prefetch.valid_addr level = L{number}, %p{space} : {pointer}"
        yield from (f"nvvm.st.bulk %p{space}, size = %{size} : {pointer}, {size}" for size in ("i32", "i64"))
    yield from spellings(
        ["rocdl.asyncmark", "rocdl.wait.asyncmark 2"],
        optional("stages = all", "stages = tensor", "stages = global_load_async_to_lds|buffer_global_load"),
    )


def tensor_copies():
    def listed(word, type, count):
        return f"{word}[{', '.join([type] * count)}]" if count else ""

    for rank, mode in product(range(1, 7), ("tile", "im2col", "im2col_w", "tile_scatter4")):
        box, hint = listed("box", "%i32", rank), "l2_cache_hint = %i64" * (rank % 2)
        for name, reduction in (("global.shared.cta", ""), ("reduce", ", reduction = max")):
            op, ending = (
                f"nvvm.cp.async.bulk.tensor.{name}",
                f"{hint}{reduction} mode = {mode} : !llvm.ptr, <3>",
            )
            yield f"{op} %p0, %p3, {box} {ending}"
            for sizes, lower, upper in product((0, rank - 1, rank), (0, rank - 1, rank), (0, 1)):
                fields = (
                    listed("tensor_size", "%i16", sizes),
                    listed("lower_stride", "%i32", lower),
                    listed("upper_stride", "%i16", upper),
                )
                yield f"{op}.override %p0, %p3, %p1, {box} {' '.join(fields)} {ending}, <1>"


def conversions():
    modes = ROUNDINGS, optional("relu = true"), optional("pzo = true")
    for source, operands, before in (
        ("f32", "%f32, %f32", ""),
        ("f16", "%v2f16", "v2f16"),
        ("bf16", "%v2bf16", "v2bf16"),
    ):
        for format in ("f4E2M1FN", "f6E2M3FN", "f6E3M2FN", "f8E4M3FN", "f8E5M2", "f8E8M0FNU"):
            saturations = optional("sat = <satfinite>") if format[1] == "8" and source != "f16" else ""
            types = f": {before and f'{type_of(before)} ->'} {'i8' if format[1] == '4' else 'i16'} ({format})"
            yield from spellings(
                f"%r = nvvm.convert.{source}x2.to.{format[:2]}x2 {operands}", saturations, *modes, types
            )
            if source == "bf16" and format != "f8E8M0FNU":  # MLIR 22 has that one
                packed = "i8" if format[1] == "4" else "v2i8"
                yield from spellings(
                    f"%r = nvvm.convert.{format[:2]}x2.to.bf16x2 %{packed}",
                    *map(optional, ("scale_factor = %i16", "sat = <satfinite>", "relu = true")),
                    f": {type_of(packed)} ({format}) -> vector<2xbf16>",
                )
    for half in ("f16", "bf16"):
        start = f"%r = nvvm.convert.f32x2.to.{half}x2 %f32, %f32"
        yield from spellings(start, optional("random_bits = %i32"), *modes, f": vector<2x{half}>")


def arithmetic():
    flags = optional("sat = <sat>"), optional("ftz = true")
    for scalar, pair in product(("f16", "bf16", "f32", "f64"), ("", "v2")):
        value, type = f"%{pair}{scalar}", f": {type_of(pair + scalar)}"
        names = [f"%r = nvvm.{name}" for name in ("addf", "subf", "mulf")]
        yield from spellings(names, f"{value}, {value}", ROUNDINGS, *flags, type)
        more = optional("relu = true"), optional("oob = true")
        yield from spellings(f"%r = nvvm.fma {value}, {value}, {value},", ROUNDINGS[1:4], *flags, *more, type)


def sparsity():
    for element, bits, dense in product(("i8", "i16"), (2, 4), (2, 4, 8, 12, 32, 256, 512, 1024)):
        whole = f"v{dense}{element}"
        for kept in {max(dense // share, 1) for share in (1, 2, 4, 16)}:
            part, words = f"v{kept}{element}", -(-kept * bits // 32)
            for indices in ("i32", f"v{words}i32", f"v{words + 1}i32"):
                types = f"{type_of(indices)}, {type_of(part)}"
                yield f"%r:2 = nvvm.sparse.compress %i32, %{whole} idx_size = {bits} : i32, {type_of(whole)} -> {types}"
                for group in (2, 4, 8, 16):
                    clauses = f"idx_size = {bits} num_tgt = {group}"
                    yield f"%r = nvvm.sparse.decompress %{indices}, %{part} {clauses} : {types} -> {type_of(whole)}"


def llvm_intrinsics():
    """Every op of our lit test, as it stands and with vectors."""
    from test_later_generator import LIT

    for line in (LIT / "llvm" / "intrinsics-of-main.mlir").read_text().splitlines():
        if "llvm.intr." in line and "token" not in line:
            op = line.strip().replace("%f", "%f32").replace("%i", "%i32").replace("%v", "%v4f32")
            op = op.replace("%m", "%v4i1").replace("%p", "%p0")
            yield op
            if "vector" not in op and ("constrained" not in op or not re.search(r"\.(l+r|powi)", op)):
                yield (
                    re.sub(r"(?<!%)\b([fi]\d\d)\b", r"vector<2x\1>", op)
                    .replace("%f", "%v2f")
                    .replace("%i", "%v2i")
                )


FAMILIES = [tensor_cores, memory, tensor_copies, conversions, arithmetic, sparsity, llvm_intrinsics]


def body(ir):
    """A function's instructions, without the comments that label immediates. None for a module that is refused."""
    if ir is None or ir.startswith("error"):
        return None
    lines = re.search(r"(?ms)^define .*?\{\n(.*?)^\}", ir)[1]
    lines = lines.replace("\n  ret void\n", "")
    return re.sub(r"/\*.*?\*/ | #\d+| strictfp", "", lines)


@pytest.mark.parametrize("dialect", ["llvm", "nvvm", "rocdl"])
def test_we_have_every_op_of_main(dialect):
    classes = vars(importlib.import_module(f"iree.compiler.dialects._{dialect}_ops_gen")).values()
    names = {
        each.OPERATION_NAME for each in classes if isinstance(each, type) and hasattr(each, "OPERATION_NAME")
    }
    assert len(names) > 100
    assert sorted(name for name in names if not STANDARD.find_op(name)) == []


@pytest.mark.parametrize("family", FAMILIES)
def test_we_accept_what_main_does_and_write_the_same_instructions(family):
    ops = list(dict.fromkeys(family()))
    modules = list(map(as_module, ops))
    theirs = ask_main("translate", modules)
    assert any(map(body, theirs))
    ours = [body(quietly(translator.translate, module, llvm_version=24)) for module in modules]
    differences = [
        f"{op}\n  main: {body(ir) or ir[:200]}\n  ours: {own}"
        for op, ir, own in zip(ops, theirs, ours, strict=True)
        if body(ir) != own
    ]
    assert not differences, f"{len(differences)} of {len(ops)} differ:\n" + "\n".join(differences[:40])


@pytest.mark.parametrize("family", FAMILIES[:-1])
def test_each_variant_compiles_and_assembles(tool, family):
    tool("ptxas", ptx="9.4")
    samples = [each for op in dict.fromkeys(family()) for each in ops_alone(as_module(op))]
    groups = by_chip(samples, [("sm_107a", ""), ("sm_100a", ""), ("gfx1250", "")], llvm_version=24)
    assert groups
    for (chip, features), group in groups.items():
        failed = {
            each.op: str(code)
            for each, code in assembly(group, chip, features).items()
            if not isinstance(code, str)
        }
        assert not failed
        assert quietly(
            translator.compile, joined(group), target=chip, emit="hsaco" if "gfx" in chip else "cubin"
        )
