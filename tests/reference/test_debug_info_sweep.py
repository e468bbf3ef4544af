"""Debug info against the reference: our lit files, and seeded random locations and graphs of types."""

import random
import subprocess
from pathlib import Path

from sweep import assert_same

import translator

LIT = Path(__file__).parent.parent / "lit" / "llvm"
HEAD = """
#a = #llvm.di_file<"a.c" in "/">
#b = #llvm.di_file<"b.h" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #a, isOptimized = true,
                              emissionKind = Full>
#type = #llvm.di_subroutine_type<>
"""


def subprogram(name, number, file="#a"):
    return (
        f"#{name} = #llvm.di_subprogram<id = distinct[{number}]<>, compileUnit = #unit, scope = #a, "
        f'name = "{name}", file = {file}, line = {number}, subprogramFlags = Definition, type = #type>'
    )


def random_locations(rng):
    lines, scopes = [HEAD], {}
    for number, name in enumerate("fgh", 1):
        lines.append(subprogram(name, number, rng.choice(["#a", "#b"])))
        scopes[name] = [f"#{name}"]
        for index in range(4):
            where = f"scope = {rng.choice(scopes[name])}, file = {rng.choice(['#a', '#a', '#b'])}"
            block = f"block<{where}, line = {rng.randint(1, 3)}>"
            block = rng.choice([block, f"block_file<{where}, discriminator = {index}>"])
            lines.append(f"#{name}{index} = #llvm.di_lexical_{block}")
            scopes[name].append(f"#{name}{index}")

    def location(function, depth):
        plain = f'"a.c":{rng.randint(1, 3)}:{rng.choice([1, 2, 70000])}'
        kind = rng.choice(
            ["scoped", "scoped", "name", "call", "call", "fused", "fused"] if depth else ["scoped"]
        )
        if kind == "name":
            return f'"n"({location(function, depth - 1)})'
        if kind == "call":
            callee = rng.choice([location(rng.choice("gh"), depth - 1)] * 5 + [plain, "unknown"])
            return f"callsite({callee} at {location(function, depth - 1)})"
        if kind == "fused":
            return f"fused[{', '.join(location(function, depth - 1) for _ in range(rng.randint(1, 3)))}]"
        return f"fused<{rng.choice(scopes[function])}>[{plain}]"

    ops = [f"  llvm.intr.debugtrap loc({location('f', 3)})" for _ in range(8)]
    tail = ["  llvm.br ^next(%x : i32)", "^next(%y: i32):", "  llvm.return", '} loc(fused<#f>["a.c":1:1])']
    return "\n".join([*lines, "llvm.func @f(%x: i32) {", *ops, *tail, ""])


def random_types(rng):
    identities = iter(range(10, 1000))

    def type(depth, enclosing):
        kind = rng.choice(
            ["basic", "itself", "pointer", "struct", "struct", "array"] if depth else ["itself"]
        )
        if kind == "itself" and enclosing:
            return f"#llvm.di_composite_type<recId = distinct[{rng.choice(enclosing)}]<>, isRecSelf = true>"
        if kind == "pointer":
            return (
                f"#llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = {type(depth - 1, enclosing)}>"
            )
        if kind == "array":
            rest = f"baseType = {type(depth - 1, enclosing)}, elements = #llvm.di_subrange<count = 2>"
            return f"#llvm.di_composite_type<tag = DW_TAG_array_type, {rest}>"
        if kind == "struct":
            identity = next(identities) if rng.random() < 0.7 else None
            inner = [*enclosing, identity] if identity else enclosing
            members = ", ".join(
                f"#llvm.di_derived_type<tag = DW_TAG_member, baseType = {type(depth - 1, inner)}>"
                for _ in range(rng.randint(1, 2))
            )
            rec = f"recId = distinct[{identity}]<>, " if identity else ""
            return f"#llvm.di_composite_type<{rec}tag = DW_TAG_structure_type, elements = {members}>"
        return f'#llvm.di_basic_type<tag = DW_TAG_base_type, name = "t{rng.randint(0, 1)}">'

    ops = [
        f"  llvm.intr.dbg.value #llvm.di_local_variable<scope = #f, type = {type(4, [])}> = %x : i32"
        ' loc("a.c":1:1)'
        for _ in range(3)
    ]
    tail = ["  llvm.return loc(unknown)", '} loc(fused<#f>["a.c":1:1])', ""]
    return "\n".join([HEAD, subprogram("f", 1), "llvm.func @f(%x: i32) {", *ops, *tail])


def test_the_lit_file_gives_the_same_bytes(tool):
    for module in (LIT / "debug-info.mlir").read_text().split("// -----\n"):
        assert_same(tool("mlir-translate-22"), [module])


def test_locations_are_inlined_and_merged_alike(tool):
    rng = random.Random(1)
    first, *rest = [random_locations(rng) for _ in range(60)]
    assert_same(tool("mlir-translate-22"), [first])  # alone, so that its own lines are numbered alike
    stated = [module.replace("i32)\n^next(%y: i32):\n  llvm.return", UNKNOWN_TAIL) for module in rest]
    assert_same(tool("mlir-translate-22"), stated)


UNKNOWN_TAIL = "i32) loc(unknown)\n^next(%y: i32 loc(unknown)):\n  llvm.return loc(unknown)"


def test_recursive_types_are_tied_alike(tool):
    rng = random.Random(2)
    assert_same(tool("mlir-translate-22"), [random_types(rng) for _ in range(40)])


def test_compile_units_are_listed_alike(tool):
    unit = HEAD.partition("#unit")[2].partition("#type")[0].replace("[0]", "[9]").replace("#a", "#b")
    variable = 'var = <scope = #other, name = "v", file = #a, line = 1, type = #type>'
    module = f"""{HEAD}#other{unit}{subprogram("f", 1)}
    llvm.mlir.global external @v() {{dbg_exprs = [#llvm.di_global_variable_expression<{variable}>]}} : i32
    llvm.func @f() {{ llvm.return loc(unknown) }} loc(fused<#f>["a.c":1:1])"""
    assert_same(tool("mlir-translate-22"), [module])


def test_llc_and_ptxas_take_our_line_tables(tool, tmp_path):
    source = (LIT.parents[2] / "examples" / "saxpy.mlir").read_text()
    ir = translator.translate(source, target="sm_90", line_tables=True, filename="saxpy.mlir")
    ptx = tmp_path / "saxpy.ptx"
    subprocess.run([tool("llc-22"), "-mcpu=sm_90", "-o", ptx], input=ir, text=True, check=True)
    assert '"saxpy.mlir"' in ptx.read_text()
    assert "\t.loc\t" in ptx.read_text()
    subprocess.run(
        [tool("ptxas"), "-arch=sm_90", "-lineinfo", "-o", tmp_path / "saxpy.cubin", ptx], check=True
    )
