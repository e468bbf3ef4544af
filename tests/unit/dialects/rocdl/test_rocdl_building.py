"""rocdl ops made from plain Python values, and their fields in the tree."""

import re

import pytest

import translator
from translator.dialects.rocdl import rocdl
from translator.enums import (
    Gfx12Policy,
    Gfx942Policy,
    InstructionKinds,
    MatrixFormat,
    WmmaModifier,
    WmmaScaleFormat,
)
from translator.types import F32, I16, I32, I64, PointerType, VectorType

FP4, FP8 = MatrixFormat.FP4_E2M1, MatrixFormat.FP8_E4M3


def built(parameters, make):
    builder = translator.Builder()
    with builder.function("f", parameters) as values:
        make(builder.op, *values)
        builder.op("llvm.return")
    return builder.finish()


def calls(module):
    """The arguments of each call, without their types."""
    found = re.findall(r"call [^@]*@llvm\.amdgcn\.[\w.]+\((.*)\)", translator.translate(module))
    return [" ".join(each.split()[-1] for each in listed.split(", ") if each) for listed in found]


def first(module, name):
    return next(op for op in module.walk() if op.name.startswith(name))


def test_field_names_are_snake_case():
    assert [name for op in rocdl.ops() for name in op.fields if name != name.lower()] == []


def test_constant_operands_take_numbers_and_enums_and_default_to_zero():
    def make(op, a, b, c, scale, x):
        name = "rocdl.mfma.scale.f32.16x16x128.f8f6f4"
        op(name, a, b, c, fmt_a=FP4, fmt_b="fp8_e5m2", scale_a=scale, scale_b=scale, scale_byte_b=3)
        op("rocdl.mfma.f32.4x4x1f32", x, x, c, cbsz=2)
        op("rocdl.ds_swizzle", scale, 31)

    module = built([VectorType(4, I32), VectorType(8, I32), VectorType(4, F32), I32, F32], make)
    assert calls(module) == ["%0 %1 %2 4 1 0 %3 3 %3", "%4 %4 %2 2 0 0", "%3 31"]


def test_buffers():
    def make(op, base, lds, stride, count, offset):
        buffer = op("rocdl.make.buffer.rsrc", base, stride, count, offset)
        policy = Gfx942Policy.SC0 | Gfx942Policy.NT
        value = op("rocdl.raw.ptr.buffer.load", buffer, offset, offset, cache_policy=policy, result=F32)
        op("rocdl.raw.ptr.buffer.atomic.fadd", value, buffer, offset, offset)
        op("rocdl.raw.ptr.buffer.load.lds", buffer, lds, size=4, voffset=offset, soffset=offset)
        op("rocdl.global.prefetch", base, cache_policy=Gfx12Policy.SCOPE_DEV)

    module = built([PointerType(1), PointerType(3), I16, I64, I32], make)
    assert calls(module)[1:] == ["%6 %4 %4 3", "%7 %6 %4 %4 0", "%6 %1 4 %4 %4 0 0", "%0 16"]
    assert first(module, "rocdl.global.prefetch").cache_policy is Gfx12Policy.SCOPE_DEV


def test_codes_are_enums_in_the_tree_and_integers_in_the_text():
    def make(op, a, c, scale):
        name = "rocdl.wmma.scale.f32.16x16x128.f8f6f4"
        op(name, a, a, c, scale, scale, fmt_a=FP4, fmt_scale_a=WmmaScaleFormat.E4M3)
        op("rocdl.sched.barrier", mask=InstructionKinds.VALU | InstructionKinds.SALU)

    text = translator.to_mlir(built([VectorType(16, I32), VectorType(8, F32), I32], make))
    assert "{fmtA = 4 : i32, fmtScaleA = 2 : i32}" in text and "rocdl.sched.barrier 6" in text
    module = translator.parse(text)
    wmma = first(module, "rocdl.wmma")
    assert wmma.fmt_a is FP4 and wmma.fmt_b is FP8 and wmma.mod_c is WmmaModifier.NONE
    assert InstructionKinds.SALU in first(module, "rocdl.sched").mask


def test_an_enum_of_another_field_is_refused():
    def make(op, a, c, scale):
        op("rocdl.wmma.scale.f32.16x16x128.f8f6f4", a, a, c, scale, scale, fmt_scale_a=FP8)

    with pytest.raises(translator.TranslationError, match="expected a WmmaScaleFormat, but found a Matrix"):
        built([VectorType(16, I32), VectorType(8, F32), I32], make)


def test_bounds_are_a_range():
    module = built([], lambda op: op("rocdl.workitem.id.x", bounds=range(64)))
    assert "call range(i32 0, 64) i32 @llvm.amdgcn.workitem.id.x()" in translator.translate(module)


def test_immediates_describe_their_legal_values():
    fields = rocdl.find_op("mfma.scale.f32.32x32x64.f8f6f4").fields
    assert "fp4_e2m1 (4)" in fields["fmt_a"].description and "0 to 3" in fields["scale_byte_a"].description
    assert "0 to 15" in rocdl.find_op("cvt.scale.pk8.f32.fp4").fields["scale_select"].kind.description
