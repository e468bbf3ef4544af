"""The dialects whose ops are converted before lowering.

They are named here, and not in their packages, so that input with none of their ops imports none of those.
"""

from translator.opdef.dialect import Dialect


def _dialect(name: str) -> Dialect:
    return Dialect(name, package=f"translator.dialects.{name}", has_annotations=False)


func, arith, math, index, cf = map(_dialect, ("func", "arith", "math", "index", "cf"))
ub, scf, affine, memref, vector = map(_dialect, ("ub", "scf", "affine", "memref", "vector"))
HIGHER = (func, arith, math, index, cf, ub, scf, affine, memref, vector)
