"""Says why an op's name is unknown, and what would work."""

from __future__ import annotations

from translator.opdef.dialect import Registry
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief

# The mlir-opt passes that lower an op, by its name or else by its dialect.
_PASSES = {
    "affine": "--lower-affine",
    "amdgpu": "--convert-amdgpu-to-rocdl",
    "arith": "--convert-arith-to-llvm",
    "cf": "--convert-cf-to-llvm",
    "complex": "--convert-complex-to-llvm",
    "func": "--convert-func-to-llvm",
    "gpu": "--convert-gpu-to-nvvm or --convert-gpu-to-rocdl",
    "gpu.launch": "--gpu-kernel-outlining",
    "index": "--convert-index-to-llvm",
    "linalg": "--convert-linalg-to-loops",
    "math": "--convert-math-to-llvm",
    "memref": "--finalize-memref-to-llvm",
    "nvgpu": "--convert-nvgpu-to-nvvm",
    "return": "--convert-func-to-llvm",
    "scf": "--convert-scf-to-cf and --convert-cf-to-llvm",
    "tensor": "--one-shot-bufferize",
    "ub": "--convert-ub-to-llvm",
    "vector": "--convert-vector-to-llvm",
    "builtin.unrealized_conversion_cast": "--reconcile-unrealized-casts",
    "unrealized_conversion_cast": "--reconcile-unrealized-casts",
}


def unknown_op(name: str, registry: Registry) -> Problem:
    if name in ("gpu.binary", "gpu.launch_func"):
        message = f"{name} is not supported: it embeds or launches compiled device code"
        advice = (
            "translate the gpu.module before --gpu-module-to-binary runs, and launch it through the driver"
        )
        return Problem(message, code="unlowered-op", hint=advice)
    passes = _PASSES.get(name) or _PASSES.get(name.partition(".")[0])
    if passes:
        return Problem(
            f"{brief(name)} was never lowered", code="unlowered-op", hint=f"run mlir-opt with {passes}"
        )
    dialect, mnemonic = registry.split(name)
    if dialect and (reason := dialect.refusal(mnemonic)):
        return Problem(f"{name} is not supported yet: {reason}", code="unsupported")

    def hint() -> str | None:
        nearest = did_you_mean(name, [known.name for known in (dialect.ops() if dialect else registry.ops())])
        return nearest or (
            None if dialect or "." not in name else "lower it to the llvm, nvvm or rocdl dialect"
        )

    return Problem(f"there is no op '{brief(name)}'", code="unknown-op", hint=hint)
