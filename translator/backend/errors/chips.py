"""Which chips have an intrinsic, for the families where LLVM does not check or does not say."""

from __future__ import annotations

import re

from translator.backend.errors.fault import Fault
from translator.targets import AMD, NVIDIA, Needs, Target, feature, sm_arch, sm_family

_GFX950, _GFX1250 = feature("gfx950-insts"), feature("gfx1250-insts")

# Patterns for the start of a name after `llvm.`; the first match counts. A row may be broader than the
# truth for some of its members, but never narrower.
_FAMILIES: tuple[tuple[str, Needs], ...] = (
    (r"amdgcn\.cvt\.scalef32\.(sr\.)?pk(8|16)\.", _GFX1250),
    (r"amdgcn\.cvt\.scalef32\.", _GFX950),
    (r"amdgcn\.cvt\.scale\.", _GFX1250),
    (r"amdgcn\.(mfma\.scale|ds\.read\.tr)", _GFX950),
    (r"amdgcn\.smfmac\.", feature("gfx940-insts")),
    (r"amdgcn\.mfma\.", feature("mai-insts")),
    (r"amdgcn\.wmma\.scale", _GFX1250),
    (r"amdgcn\.wmma\.", feature("gfx11-insts")),
    (r"amdgcn\.swmmac\.", feature("gfx12-insts")),
    (r"amdgcn\.s\.(barrier\.(signal|wait|init|join|leave)|get\.(named\.)?barrier)", feature("gfx12-insts")),
    (
        r"amdgcn\.(s\.wait\.(async|tensor)cnt|tensor\.|global\.(load\.async\.to|store\.async\.from)\.lds)",
        _GFX1250,
    ),
    (r"amdgcn\.", AMD),
    (r"nvvm\.tcgen05\.", sm_family(100, 110)),
    (r"nvvm\.wgmma\.", sm_arch(90)),
    (r"nvvm\.", NVIDIA),
)


def refusal(intrinsic: str, target: Target) -> Fault | None:
    """The error for calling `intrinsic` on a target that is known to lack it."""
    name = intrinsic.removeprefix("llvm.")
    # Patterns take a while to compile, so those of other vendors are passed over.
    rows = [row for row in _FAMILIES if row[0].startswith(name.partition(".")[0])]
    needs = next((needs for pattern, needs in rows if re.match(pattern, name)), None)
    return None if needs is None else unmet(intrinsic, needs, target)


def unmet(intrinsic: str, needs: Needs, target: Target) -> Fault | None:
    if needs.met_by(target):
        return None
    phrase, hint = needs.explain(target)
    return Fault(f"'{intrinsic}' {phrase}", hint, code="wrong-chip", symbol=intrinsic)


def unknown_intrinsic(intrinsic: str) -> Fault:
    message = f"'{intrinsic}' is no intrinsic of LLVM 22 or of LLVM 24"
    return Fault(message, code="unknown-intrinsic", symbol=intrinsic)
