"""The parser steps over the items of a list of types that it has read before, and must give the same type."""

import random

import pytest

import translator

FIELDS = {
    "i32": "i32",
    "i3": "i3",
    "f32": "float",
    "ptr": "ptr",
    "ptr<3>": "ptr addrspace(3)",
    "!llvm.ptr<1>": "ptr addrspace(1)",
    "vector<2xf16>": "<2 x half>",
    "array<2 x i8>": "[2 x i8]",
    "struct<(i32, ptr)>": "{ i32, ptr }",
    "!alias": "i16",
}


@pytest.mark.parametrize("seed", range(5))
def test_a_struct_has_the_fields_that_were_written(seed):
    rng = random.Random(seed)
    structs = [rng.choices(list(FIELDS), k=rng.randrange(1, 40)) for _ in range(20)]
    lines = [f"llvm.func @f{n}(!llvm.struct<({', '.join(fields)})>)" for n, fields in enumerate(structs)]
    ir = translator.translate("\n".join(["!alias = i16", *lines]))
    for n, fields in enumerate(structs):
        assert f"declare void @f{n}({{ {', '.join(map(FIELDS.get, fields))} }})" in ir


def test_a_structs_field_is_not_taken_for_a_type_in_a_signature():
    source = """llvm.func @f(!llvm.struct<(i32, ptr, ptr, i32)>)
llvm.func @g() attributes {other.type = (i32, ptr, i32) -> ()}"""
    with pytest.raises(translator.TranslationError, match=r"2:47: .*expected a type, but found 'ptr'"):
        translator.translate(source)
