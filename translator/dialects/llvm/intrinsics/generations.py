"""Calls by name of intrinsics as other releases of LLVM have them, restated for LLVM 22."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from translator.ir.operation import Value
from translator.ir.types import I32, I64, PointerType
from translator.lowering.constants import POISON, UNDEF, ZERO, Constant, i1
from translator.lowering.emitter import Emitter
from translator.support.problems import Problem

Restated = tuple[str, list[Value]]
Restate = Callable[[Emitter, re.Match[str], list[Value]], Restated]

# Intrinsics that LLVM 22 lacks altogether, after `llvm.`. They are declared under the name that was given.
_LATER = (
    r"nvvm\.b?f16x2\.to\.(e2m1|e2m3|e3m2|e4m3|e5m2)x2\.r[nz](\.relu)?\.satfinite",
    r"nvvm\.((ff|bf16x2)\.to\.s2f6x2|s2f6x2\.to\.bf16x2)\.rn.*\.scale\.n2\.ue8m0",
    r"nvvm\.(e2m1|e2m3|e3m2|e4m3|e5m2)x2\.to\.bf16x2\.rn.*\.scale\.n2\.ue8m0",
    r"nvvm\.(tcgen05\.ld\.red|tensormap\.replace|movmatrix\.sync)\..+",
    r"amdgcn\.(wait\.)?asyncmark",
    r"amdgcn\.(global\.load\.async\.lds|load\.async\.to\.lds(\.p\d+)?)",
    r"amdgcn\.(raw|struct)(\.ptr)?\.buffer\.load\.async\.lds",
    r"amdgcn\.(ptr\.s\.buffer\.load|av\.(load|store)\.b128|wmma\.f64\.16x16x4\.f64)(\..+)?",
    r"amdgcn\.(cvt\.scalef32\.pk32\.(bf6|fp6)\.f32|s\.alloc\.vgpr|s\.prefetch\.inst(\.p\d+)?|s\.wait\.event)",
    r"nvvm\.((add|mul)\.rn(\.ftz)?\.sat\.(v2)?f16|fma\.rn\.oob(\..+)?|st\.async(\..+)?)",
    r"nvvm\.mma\.(sp\.ordered\.metadata\.)?block\.scale\..+\.mxf4nvf4\.scale\.4x\..+\.ue8m0",
    r"nvvm\.read\.ptx\.sreg\.(pm4|reserved_smem_offset_(0|1|begin|cap|end))",
    r"(pdep|pext|smulh|umulh)(\..+)?",
)
# Those that it has dropped. It still reads them, and turns them into their successors.
_EARLIER = (
    r"nvvm\.(barrier0(\.(popc|and|or))?|barrier|barrier\.n|bar\.sync|barrier\.sync(\.cnt)?)",
    r"nvvm\.ex2\.approx(\.ftz)?\.(f|d)",
    r"nvvm\.(abs\.bf16(x2)?|fabs\.(ftz\.)?f|fabs\.d|atomic\.load\.(inc|dec)\.32\.p\d+)",
)


def is_of_another_release(name: str) -> bool:
    return re.fullmatch(rf"(?=[\w.]+$)llvm\.({'|'.join(_LATER + _EARLIER)})", name, re.ASCII) is not None


def _without(ir: Emitter, arguments: list[Value], features: dict[int, str]) -> list[Value]:
    """The arguments but for the later ones at these positions, which must be at their default of zero."""
    features = {position % len(arguments): feature for position, feature in features.items()}
    for position, feature in features.items():
        constant = ir.constant(arguments[position])
        if constant is None or not _is_blank(constant):
            hint = f"pass a constant zero as argument {position + 1}"
            raise Problem(f"LLVM 22 lacks {feature}", code="unsupported", hint=hint)
    return [argument for position, argument in enumerate(arguments) if position not in features]


def _is_blank(constant: Constant) -> bool:
    if isinstance(constant.value, tuple):
        return all(map(_is_blank, constant.value))
    return constant.value in (0, ZERO, UNDEF, POISON)


def _dropping(features: dict[int, str], name: str = r"\g<0>") -> Restate:
    """`name` is LLVM 22's, as a template over the row's pattern."""
    return lambda ir, match, arguments: (match.expand(name), _without(ir, arguments, features))


def _in_space(arguments: Sequence[Value]) -> str:
    pointer = arguments[0].type
    return ".shared" if isinstance(pointer, PointerType) and pointer.space == 3 else ""


def _signed_wmma(ir: Emitter, match: re.Match[str], arguments: list[Value]) -> Restated:
    a, b, *rest = arguments
    return match[0], [i1(False), a, i1(False), b, *rest]


def _allocate(ir: Emitter, match: re.Match[str], arguments: list[Value]) -> Restated:
    kept = _without(ir, arguments, {-1: "exclusive allocation of tensor memory"})
    return f"nvvm.tcgen05.alloc{_in_space(kept)}.{match[1]}", kept


def _commit(ir: Emitter, match: re.Match[str], arguments: list[Value]) -> Restated:
    return f"nvvm.tcgen05.commit{match[1] or ''}{_in_space(arguments)}.{match[2]}", arguments


def _initialise(ir: Emitter, match: re.Match[str], arguments: list[Value]) -> Restated:
    kept = _without(ir, arguments, {-1: "the second layout of an mbarrier"})
    return f"nvvm.mbarrier.init{_in_space(kept)}", kept


def _widened(position: int, name: Callable[[list[Value]], str]) -> Restate:
    """For an integer that LLVM 22 takes only as an i64."""

    def restate(ir: Emitter, match: re.Match[str], arguments: list[Value]) -> Restated:
        if arguments[position].type is I32:
            arguments[position] = ir.cast("zext", arguments[position], I64)
        return name(arguments), arguments

    return restate


def _reduce(ir: Emitter, match: re.Match[str], arguments: list[Value]) -> Restated:
    operations = ("add", "min", "max", "inc", "dec", "and", "or", "xor")
    number = ir.integer(arguments.pop(-2))
    if number is None or number >= len(operations):
        raise Problem("the reduction must be a constant from 0 to 7", code="not-constant")
    return f"nvvm.cp.async.bulk.tensor.reduce.{operations[number]}.{match[1]}", arguments


def _rounded(ir: Emitter, match: re.Match[str], arguments: list[Value]) -> Restated:
    modes = ("rz", "rn", "rp", "rm")
    number = ir.integer(arguments.pop())
    if number is None or number >= len(modes):
        raise Problem("the rounding mode must be a constant from 0 to 3", code="not-constant")
    type = arguments[0].type.mangled
    suffix = {"f32": "f", "f64": "d", "v2f16": "f16x2", "v2bf16": "bf16x2"}.get(type, type)
    operation = match[1] if match[1] == "fma" else match[1][1:]
    return f"nvvm.{operation}.{modes[number]}{match[2]}.{suffix}", arguments


def _unsized(ir: Emitter, match: re.Match[str], arguments: list[Value]) -> Restated:
    return match[0], arguments[1:]


_VALID_PATTERN = {-1: "valid-data patterns for bulk copies"}
_IGNORED_BYTES = "ignoring bytes at the ends of a bulk copy"

# A pattern for the name after `llvm.`, the fewest arguments that the other form has, and how to restate it.
# A row is tried only on a call that LLVM 22 refuses as it stands.
_CHANGED: tuple[tuple[str, int, Restate], ...] = (
    (r"amdgcn\.wmma\.\w+\.16x16x(32\.b?f16|4\.f32)(\..+)?", 6, _signed_wmma),
    (
        r"amdgcn\.tensor\.(load\.to|store\.from)\.lds",
        6,
        _dropping({4: "a fifth group of a tensor descriptor"}),
    ),
    (r"amdgcn\.make\.buffer\.rsrc(\..+)?", 4, _widened(2, lambda _: "amdgcn.make.buffer.rsrc")),
    (r"nvvm\.tcgen05\.mma\.(?!ws).+", 1, _dropping({-1: "a collector for matrix B"})),
    (r"nvvm\.tcgen05\.commit(\.mc)?\.(cg[12])(\..+)?", 1, _commit),
    (r"nvvm\.tcgen05\.alloc\.(cg[12])(\.p\d)?", 3, _allocate),
    (r"nvvm\.tcgen05\.dealloc\.cg[12]", 3, _dropping({-1: "exclusive allocation of tensor memory"})),
    (r"nvvm\.(ff|b?f16x2)\.to\.e\dm\dx2\..+|nvvm\.ff2b?f16x2\..+", 2, _dropping({-1: "the pzo conversions"})),
    (r"nvvm\.mbarrier\.init(\.p\d)?", 3, _initialise),
    (
        r"nvvm\.mbarrier\..+\.space\.cluster",
        3,
        _dropping({-2: "multicast mbarriers", -1: "multicast mbarriers"}),
    ),
    (r"(nvvm\.cp\.async\.bulk\.global\.to\.shared\.cluster)(\.i16)?", 1, _dropping(_VALID_PATTERN, r"\1")),
    (r"(nvvm\.cp\.async\.bulk\.tensor\.g2s\..+\dd)(\.i16)?", 1, _dropping(_VALID_PATTERN, r"\1")),
    (
        r"nvvm\.cp\.async\.bulk\.global\.to\.shared\.cta",
        10,
        _dropping({4: _IGNORED_BYTES, 5: _IGNORED_BYTES, 8: _IGNORED_BYTES} | _VALID_PATTERN),
    ),
    (r"nvvm\.cp\.async\.bulk\.tensor\.reduce\.((tile|im2col)\.\dd)", 2, _reduce),
    (
        r"nvvm\.st\.bulk(\.p\d\.i\d+)?",
        3,
        _widened(1, lambda arguments: f"nvvm.st.bulk{'.shared.cta' * bool(_in_space(arguments))}"),
    ),
    (r"nvvm\.(fadd|fmul|fma)((?:\.ftz)?(?:\.sat)?)(\.(v2)?b?f\d\d)?", 3, _rounded),
    (r"lifetime\.(start|end)(\.p\d+)?", 2, _unsized),
)


def restated(ir: Emitter, name: str, arguments: Sequence[Value]) -> Restated | None:
    """LLVM 22's name and arguments for the call, if another release has changed this intrinsic."""
    for pattern, fewest, restate in _CHANGED:
        if len(arguments) >= fewest and (match := re.fullmatch(pattern, name.removeprefix("llvm."))):
            name, changed = restate(ir, match, list(arguments))
            return f"llvm.{name}", changed
    return None
