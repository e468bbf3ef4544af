"""amdgpu, nvgpu and whole programs against mlir-opt 22 and MLIR main: their syntax, and what they become."""

import itertools
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest
from mlir_main import ask_main
from samples import ROOT, quietly
from sweep import our_output

import translator

SAMPLES = sorted(
    path
    for folder in ("amdgpu", "nvgpu", "programs")
    for path in (ROOT / "tests/lit" / folder).glob("*.mlir")
    if "invalid" not in path.stem and "fault" not in path.stem
)


def run(*command, text):
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[:3000]
    return done.stdout


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_both_forms_pass_through_mlir_opt(path, tool):
    text, mlir_opt = path.read_text(), tool("mlir-opt-22")
    module, canonical = quietly(translator.parse, text), run(mlir_opt, text=text)
    for generic in (False, True):
        assert run(mlir_opt, text=translator.to_mlir(module, generic=generic)) == canonical
        reprinted = run(mlir_opt, *["--mlir-print-op-generic"] * generic, text=text)
        assert run(mlir_opt, text=translator.to_mlir(translator.parse(reprinted))) == canonical


def as_main_reads_it(generic):
    """MLIR 22's generic form, with what main has changed."""
    for old, new in (
        (r"#(\w+)<(\w+) (\w+)>", r"#\1.\2<\3>"),
        ("#amdgpu.mfma_perm_b", "#rocdl.mfma_perm_b"),
        ("#amdgpu.sched_barrier_opt", "#rocdl.sched_group_mask"),
        (r'("amdgpu.raw_buffer_atomic_(?!cmp).*: \((\w+),.*-> )\(\)', r"\1\2"),
        ("ftz, rounding = #nvgpu.rcp_rounding_mode<approx>", "approx = true, ftz = true"),
        (r'("gpu.launch".*operandSegmentSizes = array<[^>]*)>', r"\1, 0>"),
    ):
        generic = re.sub(old, new, generic)
    return generic


@pytest.mark.parametrize("action", ["print", "generic"])
def test_what_mlir_main_prints_is_read_alike(action, tool):
    tool("iree-lld")
    mlir_opt, texts = tool("mlir-opt-22"), [path.read_text() for path in SAMPLES]
    generic = [
        run(mlir_opt, "--mlir-print-op-generic", "--mlir-print-local-scope", text=text) for text in texts
    ]
    for text, printed in zip(texts, ask_main(action, map(as_main_reads_it, generic)), strict=True):
        assert not printed.startswith("error"), printed
        ours = translator.to_mlir(translator.parse(printed))
        assert translator.to_mlir(translator.parse(ours)) == ours
        # In MLIR 22 these atomics give no result.
        ours = re.sub(r"%\w+ = (amdgpu.raw_buffer_atomic_\w+) boundsCheck\(true\)", r"\1", ours)
        assert run(mlir_opt, text=ours) == run(mlir_opt, text=text)


def function(op, result, **parameters):
    listed = ", ".join(f"%{name}: {type}" for name, type in parameters.items())
    return f"func.func @f({listed}) -> {result} {{\n  %r = {op}\n  return %r : {result}\n}}\n"


def vector(length, element):
    return f"vector<{length}x{element}>" if length > 1 else element


def products(mnemonic, shapes, inputs, sums, suffix=""):
    for shape, (a, b), c in itertools.product(shapes.split(), inputs, sums):
        op = f"amdgpu.{mnemonic} {shape} %a * %b + %c {suffix} : {a}, {b}, {c}"
        yield function(op, c, a=a, b=b, c=c, i="vector<4xi8>")


def same(*types):
    return [(each, each) for each in types]


def mfmas(fp8, bf8):
    inputs = same(
        "f32", "f64", "vector<4xf16>", "vector<8xf16>", "vector<4xbf16>", "vector<8xbf16>", "vector<2xbf16>"
    )
    inputs += [*same("vector<4xi8>", "vector<8xi8>", "vector<16xi8>"), (vector(8, fp8), vector(8, bf8))]
    for m, k in itertools.product((4, 16, 32), (1, 2, 4, 8, 16, 32, 64)):
        for a, b in inputs:
            count = int(re.match(r"(?:vector<(\d+)x)?", a)[1] or 1)
            blocks, element = count * 64 // (m * k), "f64" if a == "f64" else "i32" if "i8" in a else "f32"
            if blocks in (1, 2, 4, 16):
                suffix = f"{{blocks = {blocks} : i32}} blgp = none"
                yield from products(
                    "mfma", f"{m}x{m}x{k}", [(a, b)], [vector(m * m * blocks // 64, element)], suffix
                )


def wmmas(length, lanes):
    """`length` is that of A and B for k = 16, and `lanes` that of the sum."""
    floats = same(vector(length, "f16"), vector(length, "bf16"))
    yield from products("wmma", "16x16x16", floats, [vector(lanes, "f32")])
    for (a, b), element in zip(floats, ("f16", "bf16"), strict=True):
        yield from products(
            "wmma", "16x16x16", [(a, b)], [vector(lanes * 2 if length == 16 else lanes, element)]
        )
    integers = same(*(vector(length, element) for element in ("si8", "i8", "i4")))
    yield from products("wmma", "16x16x16", integers, [vector(lanes, "i32")], "{clamp}")


def scaled_mfmas():
    formats = ("f8E4M3FN", "f8E5M2", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN")
    for (shape, lanes), a, b in itertools.product(
        (("16x16x128", 4), ("32x32x64", 16)), formats, formats[::2]
    ):
        types = {"s": "vector<4xf8E8M0FNU>", "a": vector(32, a), "t": "f8E8M0FNU", "b": vector(32, b)}
        types["c"] = vector(lanes, "f32")
        op = f"amdgpu.scaled_mfma {shape} (%s[3] * %a) * (%t[0] * %b) + %c : {', '.join(types.values())}"
        yield function(op, types["c"], **types)
        yield from products("mfma", shape, [(types["a"], types["b"])], [types["c"]], "blgp = none")


def moves():
    for type in ("i8", "f16", "i32", "f64", "vector<2xi32>", "vector<4xf16>"):
        yield function(f"amdgpu.swizzle_bitmode %a 1 2 4 : {type}", type, a=type)
        yield function(f"amdgpu.permlane_swap %a 16 : {type}", type, a=type)
    for type, kind in zip(
        ("f16", "i16", "f64"), ("row_ror(7 : i32)", "wave_shr", "row_bcast_31"), strict=True
    ):
        yield function(f"amdgpu.dpp %a %b {kind} : {type}", type, a=type, b=type)
    for type in ("vector<16xi6>", "vector<8xf8E5M2>", "vector<4xbf16>"):
        op = f"amdgpu.transpose_load %m[%i] : memref<64xi8, 3> -> {type}"
        yield function(op, type, m="memref<64xi8, 3>", i="index")


FAMILIES = {
    "gfx908": lambda: mfmas("f8E4M3FNUZ", "f8E5M2FNUZ"),
    "gfx942": lambda: mfmas("f8E4M3FNUZ", "f8E5M2FNUZ"),
    "gfx950": lambda: [*mfmas("f8E4M3FN", "f8E5M2"), *scaled_mfmas(), *moves()],
    "gfx1100": lambda: wmmas(16, 8),
    "gfx1201": lambda: wmmas(8, 8),
}


def optimised(ir, tool):
    """Each function's instructions after -O2, by name."""
    text = run(tool("opt-22"), "-S", "-passes=default<O2>,function(normalize),strip", text=ir)
    plain = re.sub(r"\b(nuw|nsw|disjoint|noundef|tail|range\(.*?\)) | #\d+", "", text)
    return dict(re.findall(r"(?ms)^define [^\n]*?@(f\d+)\([^\n]*\n(.*?)^}", plain))


@pytest.mark.parametrize("chip", FAMILIES)
def test_what_we_accept_becomes_what_mlir_opt_makes_of_it(chip, tool):
    accepted = [module for module in FAMILIES[chip]() if our_output(module, target=chip)]
    assert len(accepted) >= 6
    source = "".join(module.replace("@f", f"@f{number}") for number, module in enumerate(accepted))
    passes = f"--convert-amdgpu-to-rocdl=chipset={chip}", "--convert-to-llvm", "--reconcile-unrealized-casts"
    theirs = run(
        tool("mlir-translate-22"), "--mlir-to-llvmir", text=run(tool("mlir-opt-22"), *passes, text=source)
    )
    ours = re.sub(r"(?m)^target .*\n", "", translator.translate(source, target=chip))
    assert optimised(ours, tool) == optimised(theirs, tool)
    assert translator.compile(source, target=chip).text.count(".Lfunc_end") >= len(accepted)


def test_a_program_prints_what_it_does_under_mlir_runner(tool):
    path, runner = ROOT / "tests/lit/programs/printing.mlir", Path(tool("mlir-runner-22")).resolve()
    libraries = [
        str(next(runner.parents[1].glob(f"lib/libmlir_{each}runner_utils.so*"))) for each in ("", "c_")
    ]
    passes = "--convert-vector-to-scf --expand-strided-metadata --lower-affine --convert-scf-to-cf"
    passes += " --convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts"
    lowered = run(tool("mlir-opt-22"), *passes.split(), text=path.read_text())
    theirs = run(runner, "--entry-point-result=void", f"--shared-libs={','.join(libraries)}", text=lowered)
    for text in (path.read_text(), lowered):
        ours = run(Path(sysconfig.get_path("scripts"), "gpu-translate"), "--run", text=text)
        assert re.sub("0x[0-9a-f]+", "", ours) == re.sub("0x[0-9a-f]+", "", theirs)
