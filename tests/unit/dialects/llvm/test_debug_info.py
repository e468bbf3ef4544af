"""Line tables from plain locations, and debug info that is very deep."""

import re
import subprocess
import sys

import pytest

import translator
from translator.dialects.llvm.debug.attributes import DILexicalBlock

PLAIN = """llvm.func @g()
llvm.func @f(%x: i32) {
  %y = llvm.add %x, %x : i32
  llvm.call @g() : () -> ()
  llvm.return
}
"""
LOCATED = """llvm.func @f(%x: i32) {
  %y = llvm.add %x, %x : i32 loc("y"("src/k.py":7:3))
  %z = llvm.mul %x, %x : i32 loc(callsite("lib/m.py":40:1 at "src/k.py":8:3))
  llvm.return
} loc("src/k.py":5:1)
"""
HEAD = """#file = #llvm.di_file<"a.c" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, subprogramFlags = Definition>
"""


def places(ir):
    """Each located instruction's opcode, file and line."""
    nodes = dict(re.findall(r"(?m)^(!\d+) = (.*)", ir))
    found = []
    for opcode, node in re.findall(r"(?m)^  (?:%\d+ = )?(\w+).*!dbg (!\d+)", ir):
        line, scope = re.search(r"line: (\d+).*scope: (!\d+)", nodes[node]).groups()
        file = nodes[re.search(r"file: (!\d+)", nodes[scope])[1]]
        found.append((opcode, re.search(r'filename: "(.*?)"', file)[1], int(line)))
    return found


def test_line_tables_follow_the_frontends_files():
    ir = translator.translate(LOCATED, line_tables=True)
    assert places(ir) == [("add", "k.py", 7), ("mul", "m.py", 40), ("ret", "k.py", 0)]
    assert re.search(r'DISubprogram\(name: "f", .*line: 5,', ir)
    assert "emissionKind: LineTablesOnly" in ir


def test_line_tables_fall_back_on_the_mlir_text():
    ir = translator.translate(PLAIN, line_tables=True, filename="in/f.mlir")
    assert places(ir) == [("add", "f.mlir", 3), ("call", "f.mlir", 4), ("ret", "f.mlir", 5)]
    assert ir.count("!DISubprogram") == 1  # a declaration gets none


def test_line_tables_leave_the_tree_as_it_was():
    module = translator.parse(PLAIN)
    before = translator.to_mlir(module)
    assert places(translator.translate(module, line_tables=True))
    assert translator.to_mlir(module) == before


def test_plain_locations_make_no_debug_info_and_load_none_of_its_code():
    script = "import sys, translator; print(translator.translate(sys.stdin.read()), *sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], input=LOCATED, capture_output=True, text=True)
    assert "define void @f" in done.stdout
    assert "!dbg" not in done.stdout
    assert "llvm.di_" not in done.stdout


def chain_of_types(length, name="t", link="baseType = {0}"):
    lines = [f'#{name}0 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">']
    for index in range(length):
        rest = link.format(f"#{name}{index}")
        lines.append(f"#{name}{index + 1} = #llvm.di_derived_type<tag = DW_TAG_member, {rest}>")
    return "\n".join([*lines, ""])


def with_variables(types, *names):
    ops = [
        f'llvm.intr.dbg.value #llvm.di_local_variable<scope = #f, type = {name}> = %x : i32 loc("a.c":1:1)'
        for name in names
    ]
    body = "\n".join([*ops, "llvm.return"])
    return f'{HEAD}{types}llvm.func @f(%x: i32) {{\n{body}\n}} loc(fused<#f>["a.c":1:1])'


def chain_of_calls(length):
    calls = [f"#l{index + 1} = loc(callsite(#l0 at #l{index}))\n" for index in range(length)]
    function = f"llvm.func @f() {{\nllvm.return loc(#l{length})\n}} loc(#l0)"
    return f'{HEAD}#l0 = loc(fused<#f>["a.c":1:1])\n{"".join(calls)}{function}'


def test_long_chains_translate():
    assert translator.translate(with_variables(chain_of_types(3000), "#t3000")).count("DIDerivedType") == 3000
    assert translator.translate(chain_of_calls(3000)).count("inlinedAt") == 3000


@pytest.mark.parametrize(
    "text", [with_variables(chain_of_types(5100), "#t5100"), chain_of_calls(5100)], ids="tc"
)
def test_a_chain_past_the_limit_is_refused(text):
    with pytest.raises(translator.TranslationError, match="past the limit of 5,000"):
        translator.translate(text)


def test_two_copies_of_a_graph_with_many_paths_become_one():
    link = "baseType = {0}, scope = {0}"
    types = chain_of_types(60, "a", link) + chain_of_types(60, "b", link)
    assert translator.translate(with_variables(types, "#a60", "#b60")).count("DIDerivedType") == 60


def test_call_sites_that_double_at_each_alias_are_refused():
    calls = [
        f'#l{n + 1} = loc(fused[callsite(#l{n} at #l0), callsite(#l{n} at fused<#f>["a.c":{n}:2])])\n'
        for n in range(60)
    ]
    function = "llvm.func @f() {\nllvm.return loc(#l60)\n} loc(#l0)"
    with pytest.raises(translator.TranslationError, match="the number of call sites"):
        translator.translate(f'{HEAD}#l0 = loc(fused<#f>["a.c":1:1])\n{"".join(calls)}{function}')


def test_a_chain_of_scopes_under_a_faulty_one_is_walked_once(monkeypatch):
    depth = 300
    lines = ["#b0 = #llvm.di_lexical_block<scope = #f, column = 3>"]  # a column needs a line
    lines += [f"#b{n + 1} = #llvm.di_lexical_block<scope = #b{n}, line = {n + 1}>" for n in range(depth)]
    ops = [f'%v{n} = llvm.add %x, %x : i32 loc(fused<#b{n}>["a.c":1:1])' for n in range(depth)]
    lines += ["llvm.func @f(%x: i32) {", *ops, "llvm.return", '} loc(fused<#f>["a.c":1:1])']
    visited, faults = [], DILexicalBlock.faults
    monkeypatch.setattr(DILexicalBlock, "faults", lambda block: visited.append(block) or faults(block))
    with pytest.raises(translator.TranslationError, match="needs a 'line'"):
        translator.translate(HEAD + "\n".join(lines))
    assert len(visited) == depth
