"""Functions, calls and their attributes, one at a time, against the reference."""

from sweep import differences, in_function

from translator.dialects.llvm import llvm
from translator.dialects.llvm.functions import passthrough
from translator.dialects.llvm.module.linkage import CallingConvention, FramePointer, Linkage, UnwindTable

ACCESSES = ("none", "read", "write", "readwrite")
MEMORY_KINDS = ("other", "argMem", "inaccessibleMem", "errnoMem", "targetMem0", "targetMem1")
EFFECTS = [
    "memory_effects = #llvm.memory_effects<{}>".format(
        ", ".join(f"{kind} = {odd if kind == chosen else usual}" for kind in MEMORY_KINDS)
    )
    for chosen in MEMORY_KINDS
    for usual, odd in zip(ACCESSES, ("read", "none", "readwrite", "readwrite"), strict=True)
]
VALUES = {
    "no value": [""],
    "a string": [' = "ieee"', ' = ""'],
    "true or false": [" = true", " = false"],
    "an integer of type i32": [" = 8 : i32"],
    "array<i32: ...>": [" = array<i32: 1, 2, 3>"],
}


def declared_and_defined(attributes, words=""):
    for body in ("", "{ llvm.return }"):
        yield f"llvm.func {words} @f() attributes {{{attributes}}} {body}"


def test_function_attributes(tool):
    entries = [
        field.key + value
        for field in llvm.find_op("func").attrs
        if not field.key.startswith("sym_")
        for value in VALUES.get(field.kind.description, ())
    ]
    entries += [f'frame_pointer = #llvm.framePointerKind<"{kind}">' for kind in FramePointer]
    entries += [f"uwtable_kind = #llvm.uwtableKind<{kind}>" for kind in UnwindTable]
    entries += [f"alignment = {bytes}" for bytes in (1, 64)]
    entries += [
        *EFFECTS,
        "function_entry_count = 7",
        "optimize_none, no_inline",
        "no_inline, always_inline",
        "arm_streaming, arm_locally_streaming",
        'target_features = #llvm.target_features<["+a", "-b"]>',
        "vscale_range = #llvm.vscale_range<minRange = 2 : i32, maxRange = 0 : i32>",
        "vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi8>, is_signed = true>",
        'target_cpu = "a", passthrough = [["target-cpu", "b"]]',
    ]
    modules = [module for entry in entries for module in declared_and_defined(entry)]
    assert differences(tool("mlir-translate-22"), modules) == {}


def test_passthrough(tool):
    names = sorted(passthrough._FLAGS | passthrough._FOR_PARAMETERS - {"preallocated"})
    entries = [f'"{name}"' for name in [*names, "argmemonly", "odd name"]]
    entries += [f'["memory", "{number}"]' for number in (0, 1, 6, 0x1B, 0x9E4, 0xFFF)]
    entries += ['["uwtable", "1"]', '["uwtable", "sync"]', '["alignstack", "16"]', '["allockind", "4"]']
    entries += ['["vscale_range", "0x200000004"]', '["allocsize", "0xFFFFFFFF"]', '["allocsize", "1"]']
    modules = [f"llvm.func @f(i32, i32) attributes {{passthrough = [{entry}]}}" for entry in entries]
    assert differences(tool("mlir-translate-22"), modules) == {}


def test_words_before_the_name(tool):
    words = [*Linkage, *CallingConvention, "hidden", "protected", "unnamed_addr", "local_unnamed_addr"]
    # The reference lacks these two conventions, and prints an extern_weak definition that LLVM cannot read.
    words = [word for word in words if str(word) not in ("avr_signalcc", "amdgpu_pscc", "extern_weak")]
    modules = [module for word in words for module in declared_and_defined("", word)]
    assert differences(tool("mlir-translate-22"), modules) == {}


def test_parameter_attributes(tool):
    later = {"llvm.writable", "llvm.dead_on_unwind", "llvm.dead_on_return", "llvm.nofpclass"}
    values = {
        "no value": "",
        "a type": " = i32",
        "#llvm.constant_range<...>": " = #llvm.constant_range<i32, -1, 9>",
    }
    modules = []
    for annotation in llvm.annotations():
        if "parameter" in annotation.places and annotation.name not in later:
            entry = annotation.name + values.get(annotation.kind.description, " = 8 : i64")
            for type in ("!llvm.ptr", "i32", "f32"):
                marked = f"{type} {{{entry}}}"
                callee = f"llvm.func @g({type}) -> {type}\n"
                modules += [
                    f"llvm.func @f({marked}) -> {type}",
                    f"llvm.func @f() -> ({marked})",
                ]
                # Nothing in the reference checks the types of these two at a call.
                if annotation.name not in ("llvm.nofree", "llvm.writeonly") or type == "!llvm.ptr":
                    modules.append(callee + in_function(f"llvm.call @g(%a) : ({marked}) -> {type}", a=type))
    assert differences(tool("mlir-translate-22"), modules) == {}


def test_calls(tool):
    callees = "llvm.func @g(f32) -> f32\nllvm.func @v(i32, ...)\n"
    entries = [
        "convergent",
        "no_unwind",
        "will_return",
        "no_inline",
        "always_inline",
        "inline_hint",
        *EFFECTS,
    ]
    ops = [f"llvm.call @g(%f) {{{entry}}} : (f32) -> f32" for entry in entries]
    ops += [f"llvm.call {words} @g(%f) : (f32) -> f32" for words in ("tail", "notail", "fastcc tail")]
    results = ["i32", "vector<2xf16>", "!llvm.array<2 x f32>"]
    results += [f"!llvm.struct<{body}>" for body in ("(f32, f32)", "(f32, f64)", '"s", (f32)', "()")]
    ops += [
        f"llvm.call %p() {{fastmathFlags = #llvm.fastmath<nnan, afn>}} : !llvm.ptr, () -> {type}"
        for type in results
    ]
    ops += [
        "llvm.call @v(%i, %f) vararg(!llvm.func<void (i32, ...)>) : (i32, f32) -> ()",
        "llvm.call @v(%i, %f) vararg(!llvm.func<void (i32, f32, ...)>) : (i32, f32) -> ()",
        'llvm.call @g(%f) ["a"(%i, %p : i32, !llvm.ptr), "b"()] {no_unwind} : (f32) -> f32',
        'llvm.call_intrinsic "llvm.fma"(%f, %f, %f) : (f32, f32, f32) -> f32',
        'llvm.call_intrinsic "llvm.fma.f64"(%f, %f, %f) : (f32, f32, f32) -> f32',
        'llvm.call_intrinsic "llvm.fma"(%f, %f) : (f32, f32) -> f32',
        'llvm.call_intrinsic "llvm.frexp"(%f) : (f32) -> !llvm.struct<(f32, i32)>',
        'llvm.call_intrinsic "llvm.ptrmask"(%p, %i) : (!llvm.ptr, i32) -> i32',
        'llvm.call_intrinsic "llvm.nvvm.fmax.f"(%f, %f) : (f32, f32) -> f32',
        'llvm.call_intrinsic "llvm.nvvm.fmax.f.f32"(%f, %f) : (f32, f32) -> f32',
        'llvm.call_intrinsic "llvm.amdgcn.s.sleep"(%i) : (i32) -> ()',
        'llvm.call_intrinsic "llvm.fake.use"(%i, %f) : (i32, f32) -> ()',
        'llvm.inline_asm is_align_stack asm_dialect = intel "a \\22b\\0A", "=r,0,~{memory}" %i : (i32) -> i32',
        'llvm.inline_asm operand_attrs = [{elementtype = i8}] "", "=r,*m" %p : (!llvm.ptr) -> i32',
        'llvm.inline_asm operand_attrs = [{}, {elementtype = i8}] "", "=*m" %p : (!llvm.ptr) -> ()',
        "llvm.va_arg %p : (!llvm.ptr) -> f64",
    ]
    modules = [callees + in_function(op, f="f32", i="i32", p="!llvm.ptr") for op in ops]
    assert differences(tool("mlir-translate-22"), modules) == {}
