"""Stack slots, scopes and triples that only a known chip makes wrong."""

import pytest

import translator

ALLOCA = "llvm.func @f(%n: i32) {{\n  %p = llvm.alloca %n x f32 : (i32) -> !llvm.ptr<{}>\n  llvm.return\n}}"
FENCE = 'llvm.func @f() {{\n  llvm.fence syncscope("{}") acquire\n  llvm.return\n}}'


def refusal(source, target):
    with pytest.raises(translator.TranslationError) as caught:
        translator.translate(source, target=target)
    [found] = caught.value.diagnostics
    assert (found.line, found.code) == (2, "wrong-chip")
    return found


def test_amd_has_its_stack_in_the_private_address_space():
    assert "!llvm.ptr<5>" in refusal(ALLOCA.format(0), "gfx942").hints[0]
    assert "addrspace(5)" in translator.translate(ALLOCA.format(5), target="gfx942")
    assert "alloca float" in translator.translate(ALLOCA.format(0), target="sm_90")


@pytest.mark.parametrize(
    ("scope", "target", "better"),
    [
        ("agent", "sm_90", "device"),
        ("workgroup-one-as", "sm_90", "block"),
        ("cluster", "sm_80", "device"),
        ("singlethread", "sm_90", "block"),
        ("block", "gfx942", "workgroup"),
        ("wavefrot", "gfx942", "wavefront"),
    ],
)
def test_a_foreign_scope_is_refused_with_the_chips_own(scope, target, better):
    assert better in refusal(FENCE.format(scope), target).hints[0]
    assert f'syncscope("{better}")' in translator.translate(FENCE.format(better), target=target)
    assert f'syncscope("{scope}")' in translator.translate(FENCE.format(scope))


def test_one_thread_is_too_narrow_a_scope_only_for_memory_that_threads_share():
    source = """llvm.func @f(%p: !llvm.ptr<SPACE>) {
      llvm.load %p atomic syncscope("singlethread") acquire {alignment = 4} : !llvm.ptr<SPACE> -> i32
      llvm.return
    }"""
    assert "block" in refusal(source.replace("SPACE", "1"), "sm_90").hints[0]
    assert "load atomic" in translator.translate(source.replace("SPACE", "5"), target="sm_90")


def test_a_triple_of_another_vendor_is_not_replaced_in_silence():
    with pytest.warns(UserWarning, match="but sm_90 is nvptx64"):
        translator.translate(
            'module attributes {llvm.target_triple = "amdgcn-amd-amdhsa"} {}', target="sm_90"
        )
