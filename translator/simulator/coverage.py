"""Says which ops the simulator runs, without loading it. A test compares this with what it compiles."""

from __future__ import annotations

import re

_NOT_RUN = r"""
    llvm\.(indirectbr|blocktag|invoke|landingpad|resume|va_arg|mlir\.(alias|ifunc))
  | llvm\.intr\.(coro\..*|(experimental\.)?vp\..*|experimental\.constrained\.(?!fptrunc).*|matrix\..*|eh\..*|va\w+)
  | llvm\.intr\.(vscale|clmul|pdep|pext|modf|threadlocal\.address|vector\.repeat)
  | nvvm\.(.*s2f6x2.*|.*\.override|.*\.decompress_b|sparse\..*|mbarrier\.check_layout|store\.async\.global)
  | nvvm\.tcgen05\.(shift|ld\.red)
  | nvvm\.read\.ptx\.sreg\.(envreg\d+|n?smid|nwarpid|gridid|aggr\.smem\.size)
  | rocdl\.(smfmac|swmmac)\..*
  | rocdl\.s\.(get\..*|wakeup\.barrier)
  | rocdl\.s\.barrier\.(init|join|leave|signal\.\w+)
"""
_EXCEPTIONS = {
    r"llvm\.call": "to a variadic function, or to an undefined one that is not a device library's",
    r"llvm\.call_intrinsic|llvm\.inline_asm|nvvm\.inline_ptx": "with an instruction that is not modelled",
    r"llvm\.intr\.experimental\.constrained\.fptrunc": "where it assumes a mode other than the nearest",
    r"nvvm\.convert\.(\w+x2\.to\.f[468]x2|f8x2\.to\.\w+)": "with ue5m3, `pzo` or a scale for narrowing",
    r"nvvm\.cp\.async\.bulk\.tensor\.(?!prefetch).*": "in the im2col modes",
    r"nvvm\.fma": "with `oob`",
    r"nvvm\.(mma\.sync|wgmma\.mma_async|wmma\.\w+)": "for single bits, and Volta's m8n8k4 of f16",
    r"nvvm\.mma\.sp\.sync": "for tf32",
    r"nvvm\.tcgen05\.cp": "in the shape 4x256b",
    r"nvvm\.tcgen05\.mma(\.ws)?(\.sp)?": "with a shift, a mask of zero columns, or a sparse A of f16 or tf32",
    r"nvvm\.(ldmatrix|mbarrier\.(init|arrive.*|\w+_tx)|tcgen05\.(alloc|dealloc|commit))": "in sm_107's forms",
    r"rocdl\.mfma\.f64\..*": "with negations",
    r"rocdl\.tensor\..*": "with a descriptor that iterates",
}


def coverage(name: str) -> str | None:
    """None for an op of a higher dialect, which runs as the ops that it is converted to."""
    if not name.startswith(("llvm.", "nvvm.", "rocdl.")):
        return None
    if re.fullmatch(_NOT_RUN, name, re.VERBOSE):
        return "no"
    exception = next((text for pattern, text in _EXCEPTIONS.items() if re.fullmatch(pattern, name)), None)
    return f"yes, except {exception}" if exception else "yes"
