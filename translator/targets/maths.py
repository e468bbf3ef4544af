"""The functions of floats in the vendors' device libraries: NVIDIA's libdevice and AMD's ocml."""

from __future__ import annotations

from typing import NamedTuple


class Function(NamedTuple):
    """`exact` is the intrinsic or instruction of LLVM that gives the same result with no library, if there is one."""

    operands: int = 1
    exact: str = ""
    has_fast: bool = False  # whether libdevice has an approximation for f32
    ocml: str = ""  # its name there, if that is not C's


_ONLY_IN_LIBRARIES = (
    *("acos", "acosh", "asin", "asinh", "atan", "atanh", "cbrt", "cosh", "cospi", "erf", "erfc", "exp2"),
    *("expm1", "log1p", "rsqrt", "sinh", "sinpi", "tanh"),
)
# Each has the name that C gives it for doubles.
FUNCTIONS = {
    **dict.fromkeys(_ONLY_IN_LIBRARIES, Function()),
    **dict.fromkeys(("cos", "exp", "exp10", "log", "log10", "log2", "sin", "tan"), Function(has_fast=True)),
    **{name: Function(exact=name) for name in ("ceil", "fabs", "floor", "rint", "round", "sqrt", "trunc")},
    "atan2": Function(2),
    "fmod": Function(2, "frem"),
    "pow": Function(2, has_fast=True),
    "powi": Function(2, ocml="pown"),
    "copysign": Function(2, "copysign"),
    "fmax": Function(2, "maximumnum"),
    "fmin": Function(2, "minimumnum"),
    "fma": Function(3, "fma"),
}


class Classification(NamedTuple):
    classes: int  # the mask of llvm.is.fpclass
    libdevice: tuple[str, ...]  # its functions for f32 and for f64, if it has them


CLASSIFICATIONS = {
    "isnan": Classification(0x003, ("__nv_isnanf", "__nv_isnand")),
    "isinf": Classification(0x204, ("__nv_isinff", "__nv_isinfd")),
    "isfinite": Classification(0x1F8, ("__nv_finitef", "__nv_isfinited")),
    "isnormal": Classification(0x108, ()),
}


def library_name(vendor: str, function: str, bits: int, *, approximate: bool = False) -> str:
    """The function for floats of this width. libdevice has none for 16 bits."""
    row = FUNCTIONS[function]
    if vendor == "amd":
        return f"__ocml_{row.ocml or function}_f{bits}"
    return f"__nv_{function}" if bits == 64 else f"__nv_{'fast_' * (approximate and row.has_fast)}{function}f"
