"""What a chip asks of globals, and the layout that their addresses fold under."""

import pytest

import translator

SHARED = "llvm.mlir.global internal @tile({}) {{addr_space = 3 : i32}} : i32"


def error_of(source, **options):
    with pytest.raises(translator.TranslationError) as caught:
        translator.translate(source, **options)
    [error] = caught.value.diagnostics
    return error


@pytest.mark.parametrize(
    ("target", "value"), [("sm_90", "1 : i32"), ("gfx942", "1 : i32"), ("gfx942", "0 : i32")]
)
def test_shared_memory_takes_no_initial_value(target, value):
    assert error_of(SHARED.format(value), target=target).code == "initialized-shared-memory"
    assert f"global i32 {value[0]}" in translator.translate(SHARED.format(value), strict=True)
    assert "global i32 undef" in translator.translate(SHARED.format(""), target=target, strict=True)


def test_zeros_in_shared_memory_are_a_warning_for_nvidia():
    with pytest.warns(translator.TranslationWarning, match="shared memory cannot have an initial value"):
        translator.translate(SHARED.format("0 : i32"), target="sm_90")


def test_ptx_cannot_spell_every_name():
    source = "llvm.mlir.global {} @table.0(1) {{addr_space = 1 : i32}} : i64"
    assert error_of(source.format("external"), target="sm_90").code == "symbol-name"
    assert "@table.0" in translator.translate(source.format("internal"), target="sm_90", strict=True)
    assert "@table.0" in translator.translate(source.format("external"), target="gfx942", strict=True)


@pytest.mark.parametrize(("target", "offset"), [(None, "i64 4"), ("sm_90", "i64 8"), ("gfx942", "i32 8")])
def test_offsets_follow_the_chips_layout(target, offset):
    source = """
      llvm.mlir.global internal @pair() {addr_space = 3 : i32} : !llvm.struct<(i32, i64)>
      llvm.func @second() -> !llvm.ptr<3> {
        %pair = llvm.mlir.addressof @pair : !llvm.ptr<3>
        %second = llvm.getelementptr %pair[0, 1] : (!llvm.ptr<3>) -> !llvm.ptr<3>, !llvm.struct<(i32, i64)>
        llvm.return %second : !llvm.ptr<3>
      }"""
    assert f"@pair, {offset})" in translator.translate(source, target=target)


def test_a_chain_of_expressions_stays_in_proportion():
    steps = "".join(f"%{step + 1} = llvm.sub %{step}, %{step} : i64\n" for step in range(1, 200))
    ir = translator.translate(f"""
      llvm.func @double() -> i64 {{
        %self = llvm.mlir.addressof @double : !llvm.ptr
        %0 = llvm.ptrtoint %self : !llvm.ptr to i64
        %1 = llvm.add %0, %0 : i64
        {steps}
        llvm.return %200 : i64
      }}""")
    assert "= sub i64" in ir
    assert len(ir) < 1 << 20
