"""A hint that names passes of mlir-opt is tried: after those passes, the input must translate."""

import re
import subprocess
from pathlib import Path

import pytest

import translator
from translator.dialects import STANDARD
from translator.syntax.unknown_ops import unknown_op

PARAMETERS = """%m: memref<8xf32>, %n: memref<8x8xf32>, %shape: memref<2xindex>, %i: index, %x: f32, %v: vector<4xf32>,
    %t: vector<4x4xf32>, %mask: vector<4xi1>, %z: complex<f32>, %s: vector<[4]xf32>"""
BOUNDS = "%c0 = arith.constant 0 : index\n%c1 = arith.constant 1 : index\n"
CONTRACTION = """{indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
    iterator_types = ["reduction"]}"""

# Code that a kernel may hold. Each ends by giving `%r`, or by storing.
IN_KERNELS = [
    "affine.for %j = 0 to 8 {\n%0 = affine.load %m[%j] : memref<8xf32>\naffine.store %0, %m[0] : memref<8xf32>\n}",
    "affine.if affine_set<(i) : (i - 2 >= 0)>(%i) {\naffine.vector_store %v, %m[0] : memref<8xf32>, vector<4xf32>\n}",
    "%r = affine.vector_load %m[0] : memref<8xf32>, vector<4xf32>",
    "affine.prefetch %m[0], read, locality<3>, data : memref<8xf32>",
    "%r:2 = affine.delinearize_index %i into (4, 4) : index, index",
    "%r = affine.linearize_index [%i, %i] by (4, 4) : index",
    "memref.alloca_scope {\n%0 = memref.alloca() : memref<4xf32>\n}",
    "%r = memref.distinct_objects %m : memref<8xf32>",
    "memref.prefetch %m[%i], read, locality<3>, data : memref<8xf32>",
    "%r = memref.realloc %m : memref<8xf32> to memref<16xf32>",
    "%r = memref.reshape %m(%shape) : (memref<8xf32>, memref<2xindex>) -> memref<?x?xf32>",
    f"%r = vector.contract {CONTRACTION} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32",
    "%r = vector.outerproduct %v, %v : vector<4xf32>, vector<4xf32>",
    "%r = vector.scalable.extract %s[0] : vector<4xf32> from vector<[4]xf32>",
    "%r = vector.scalable.insert %v, %s[0] : vector<4xf32> into vector<[4]xf32>",
    "%r = vector.type_cast %m : memref<8xf32> to memref<vector<8xf32>>",
    "vector.mask %mask { vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<8xf32> } : vector<4xi1>",
    "%r = vector.multi_reduction <add>, %t, %v [1] : vector<4x4xf32> to vector<4xf32>",
    "vector.transfer_write %t, %n[%i, %i] : vector<4x4xf32>, memref<8x8xf32>",
    "%r = complex.exp %z : complex<f32>",
    "%0 = tensor.from_elements %x : tensor<1xf32>\n%r = tensor.extract %0[%i] : tensor<1xf32>",
    "%r = bufferization.clone %m : memref<8xf32> to memref<8xf32>",
]
# Parallel work, which must become a kernel and not a loop.
PARALLEL = [
    BOUNDS
    + "scf.parallel (%j) = (%c0) to (%i) step (%c1) {\nmemref.store %x, %m[%j] : memref<8xf32>\nscf.reduce\n}",
    "scf.forall (%j) in (8) {\nmemref.store %x, %m[%j] : memref<8xf32>\n}",
    "affine.parallel (%j) = (0) to (8) {\naffine.store %x, %m[%j] : memref<8xf32>\n}",
    "linalg.fill ins(%x : f32) outs(%n : memref<8x8xf32>)",
]
WHOLE_MODULES = [
    "func.func @f(%t: tensor<4xf32>) {\nreturn\n}",
    "func.func @f(%m: memref<8xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>) {\nreturn\n}",
    """func.func @f(%m: memref<?xf32>, %i: index, %t: !gpu.async.token) {
      %0, %1 = gpu.create_dn_tensor async [%t] %m, %i : index into memref<?xf32>
      return
    }""",
]


def function(body):
    return f"func.func @f({PARAMETERS}) {{\n{body}\nreturn\n}}"


def as_hinted(source, target, tool):
    """The source after the passes that our first hint names."""
    with pytest.raises(translator.TranslationError) as caught:
        translator.translate(source, target=target)
    [hint] = caught.value.diagnostics[0].hints
    passes = re.findall(r"--[\w=-]+", hint)
    assert passes, hint
    done = subprocess.run([tool("mlir-opt-22"), *passes], input=source, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("body", IN_KERNELS, ids=lambda body: re.search(r"[a-z]+\.[\w.]+", body)[0])
def test_the_passes_give_what_translates_for_a_gpu(body, tool):
    assert "define" in translator.translate(as_hinted(function(body), "sm_80", tool), target="sm_80")


@pytest.mark.parametrize("body", PARALLEL, ids=["parallel", "forall", "affine", "linalg"])
def test_parallel_work_becomes_a_kernel(body, tool):
    ptx = translator.compile(as_hinted(function(body), "sm_80", tool), target="sm_80").text
    assert ".entry f_kernel" in ptx
    assert "%ctaid.x" in ptx


@pytest.mark.parametrize("source", WHOLE_MODULES, ids=["tensor", "layout", "sparse"])
def test_the_passes_give_what_translates_for_the_host(source, tool):
    assert "define" in translator.translate(as_hinted(source, "host", tool), target="host")


def test_no_op_of_mlir_is_taken_for_a_misspelling(tool):
    headers = Path(tool("mlir-opt-22")).resolve().parents[1] / "include/mlir/Dialect"
    if not headers.is_dir():
        pytest.skip("the names come from the headers of libmlir-22-dev")
    pattern = re.compile(r'getOperationName\(\) \{\s*return ::llvm::StringLiteral\("([\w.]+)"')
    names = {name for path in headers.glob("**/*.h.inc") for name in pattern.findall(path.read_text())}
    assert "vector.contract" in names
    for name in names:
        if not STANDARD.find_op(name):
            hint = unknown_op(name, STANDARD).hint
            assert "did you mean" not in ((hint() if callable(hint) else hint) or "did you mean"), name
