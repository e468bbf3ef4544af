"""The dialects whose ops are converted before lowering.

They are named here, and not in their packages, so that input with none of their ops imports none of those.
"""

from translator.opdef.dialect import Dialect
from translator.targets import AMD, ANY, NVIDIA, Needs


def _dialect(name: str, needs: Needs = ANY) -> Dialect:
    return Dialect(name, needs, package=f"translator.dialects.{name}", has_annotations=False)


func, arith, math, index, cf = map(_dialect, ("func", "arith", "math", "index", "cf"))
ub, scf, affine, memref, vector = map(_dialect, ("ub", "scf", "affine", "memref", "vector"))
amdgpu, nvgpu = _dialect("amdgpu", AMD), _dialect("nvgpu", NVIDIA)
HIGHER = (func, arith, math, index, cf, ub, scf, affine, memref, vector, amdgpu, nvgpu)
