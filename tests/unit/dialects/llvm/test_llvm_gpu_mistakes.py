"""Code of the llvm dialect that is valid IR, and wrong on a GPU."""

import pytest

import translator

STORE = "llvm.store %i, %p : i32, !llvm.ptr<{}>"
ATOMIC = "%0 = llvm.cmpxchg %p, {0}, {0} monotonic monotonic {{alignment = {2} : i64}} : !llvm.ptr, {1}"
ASM = '%0 = llvm.inline_asm "{}", "=r,{}" {} : ({}) -> i32'


def function(body, space=0):
    return f"llvm.func @f(%p: !llvm.ptr<{space}>, %i: i32, %l: i64, %q: i128) {{\n{body}\nllvm.return\n}}"


def findings(source, target):
    try:
        return translator.compile(source, target=target).warnings
    except translator.TranslationError as error:
        return error.diagnostics


@pytest.mark.parametrize(
    ("source", "target", "severity", "words"),
    [
        (function(STORE.format(4), 4), "sm_90", "error", "constant memory"),
        (function(STORE.format(4), 4), "gfx942", "warning", "constant memory"),
        (function(STORE.format(6), 6), "sm_100a", "error", "tcgen05.st"),
        (function("%0 = llvm.load %p : !llvm.ptr<8> -> f32", 8), "gfx950", "error", "raw.ptr.buffer"),
        (
            function("%0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32"),
            "sm_60",
            "error",
            "sm_70",
        ),
        (
            function("llvm.call @g() : () -> ()") + "llvm.func fastcc @g() { llvm.return }",
            "gfx942",
            "warning",
            "llvm.call fastcc @g",
        ),
        (function(ATOMIC.format("%i", "i32", 2)), "sm_90", "error", "alignment = 4"),
        (function(ATOMIC.format("%q", "i128", 16)), "sm_80", "error", "sm_90"),
        (function(ATOMIC.format("%q", "i128", 16)), "gfx950", "error", "no atomics of 16 bytes"),
        (function("%0 = llvm.alloca %i x f32 : (i32) -> !llvm.ptr<3>"), "sm_90", "error", "llvm.mlir.global"),
        (
            function("%0 = llvm.addrspacecast %p : !llvm.ptr<1> to !llvm.ptr<3>", 1),
            "sm_90",
            "warning",
            "separate",
        ),
        (function(ASM.format("mov.b32 %0, %1;", "r", "%i", "i32")), "sm_90", "warning", "write $0"),
        (function(ASM.format("mov.b32 $0, $1;", "r", "%l", "i64")), "sm_90", "warning", "use 'l'"),
        (
            function('llvm.call_intrinsic "llvm.amdgcn.s.sleep"(%i) : (i32) -> ()'),
            "gfx950",
            "error",
            "argument 1 of 'llvm.amdgcn.s.sleep' must be a constant",
        ),
        (
            function("llvm.call @k() : () -> ()") + "llvm.func @k() attributes {nvvm.kernel} { llvm.return }",
            "sm_90",
            "warning",
            "cannot be called",
        ),
        ("\nllvm.mlir.global @g(1 : i32) {addr_space = 9 : i32} : i32", "sm_90", "error", "address space 9"),
        (
            "\nllvm.mlir.global internal @g() {addr_space = 3 : i32} : !llvm.array<12289 x f32>",
            "sm_80",
            "warning",
            "49,156 bytes",
        ),
        (
            "\nllvm.func @k(%i: i32) -> i32 attributes {rocdl.kernel} { llvm.return %i : i32 }",
            "gfx950",
            "error",
            "returns nothing",
        ),
        (
            "\nllvm.func amdgpu_kernelcc @k() attributes {reqd_work_group_size = array<i32: 64, 32, 1>} {"
            " llvm.return }",
            "gfx950",
            "error",
            "not 2048",
        ),
    ],
)
def test_a_mistake_is_reported_at_its_line(source, target, severity, words):
    [found] = findings(source, target)
    assert (found.line, found.severity) == (2, severity)
    assert words in " ".join([found.message, *found.hints])


@pytest.mark.parametrize(
    ("body", "target", "version", "instruction"),
    [
        (ATOMIC.format("%q", "i128", 16), "sm_90", "8.3", "cas.b128"),
        (
            "%0 = llvm.alloca %i x i32 : (i32) -> !llvm.ptr\nllvm.store %0, %p : !llvm.ptr, !llvm.ptr",
            "sm_80",
            "7.3",
            "alloca.u64",
        ),
    ],
)
def test_the_ptx_version_rises_to_what_the_code_needs(body, target, version, instruction):
    made = translator.compile(function(body), target=target)
    assert not made.warnings
    assert f".version {version}" in made.text and instruction in made.text
