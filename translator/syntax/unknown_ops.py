"""Says why an op's name is unknown, and what would work."""

from __future__ import annotations

from translator.opdef.dialect import Registry
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief

# The mlir-opt passes that lower an op, by its name or else by its dialect.
_PASSES = {
    "affine": "--lower-affine",
    "affine.delinearize_index": "--affine-expand-index-ops",
    "affine.linearize_index": "--affine-expand-index-ops",
    "amdgpu": "--convert-amdgpu-to-rocdl",
    "bufferization": "--one-shot-bufferize and --convert-bufferization-to-memref",
    "complex": "--convert-complex-to-llvm",
    "gpu": "--convert-gpu-to-nvvm or --convert-gpu-to-rocdl",
    "gpu.launch": "--gpu-kernel-outlining",
    "linalg": "--convert-linalg-to-loops",
    "memref": "--finalize-memref-to-llvm",
    "memref.collapse_shape": "--expand-strided-metadata",
    "memref.expand_shape": "--expand-strided-metadata",
    "memref.realloc": "--expand-realloc",
    "nvgpu": "--convert-nvgpu-to-nvvm",
    "scf": "--convert-scf-to-cf",
    "tensor": "--one-shot-bufferize",
    "vector": "--convert-vector-to-llvm",
    "vector.multi_reduction": "--lower-vector-multi-reduction",
    "vector.print": "--convert-vector-to-scf and --convert-vector-to-llvm",
}


def unknown_op(name: str, registry: Registry) -> Problem:
    passes = _PASSES.get(name) or _PASSES.get(name.partition(".")[0])
    dialect, _ = registry.split(name)
    if passes:

        def advice() -> str:
            """Of a dialect that is taken in part, the name may be a slip for an op that is."""
            nearest = dialect and did_you_mean(name, [known.name for known in dialect.ops()])
            return f"run mlir-opt with {passes}{f'; or {nearest}' if nearest else ''}"

        return Problem(f"{brief(name)} was never lowered", code="unlowered-op", hint=advice)

    def hint() -> str | None:
        nearest = did_you_mean(name, [known.name for known in (dialect.ops() if dialect else registry.ops())])
        return nearest or (
            None if dialect or "." not in name else "lower it to the llvm, nvvm or rocdl dialect"
        )

    return Problem(f"there is no op '{brief(name)}'", code="unknown-op", hint=hint)
