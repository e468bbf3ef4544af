"""The PTX instruction that each of LLVM 24's `nvvm` intrinsics stands for. Their pointers become generic addresses."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from translator.ir.types import PointerType, VectorType
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.instructions import Instruction, Results, meaning, perform
from translator.simulator.code.pointers import space_of
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.thread import ThreadCode, generic

Operands = list[list[Bits]]
_Respell = Callable[[Instruction, Operands], tuple[str, Operands]]
_TENSOR_SPACE = 6
_TYPES = {
    **{
        "f": "f32",
        "d": "f64",
        "h": "f16",
        "i": "s32",
        "ui": "u32",
        "s": "s16",
        "us": "u16",
        "ll": "s64",
        "ull": "u64",
    },
    **{name: name for name in ("f16", "f16x2", "bf16", "bf16x2", "f32")},
}
_TYPE, _FLOAT = f"({'|'.join(_TYPES)})", "(f|d|f32|b?f16(?:x2)?)"
_MODES = ("rz", "rn", "rp", "rm")
_REDUCTIONS = ("add", "min", "max", "inc", "dec", "and", "or", "xor")
_MMA_KINDS = ("f16", "tf32", "f8f6f4", "i8")


def _respelt(pattern: str) -> Callable[[_Respell], _Respell]:
    def register(respell: _Respell) -> _Respell:
        @meaning(rf"nvvm\.{pattern}")
        def body(code: ThreadCode, i: Instruction) -> Results:
            operands = []
            for parts, type in zip(i.operands, i.types, strict=True):
                if isinstance(type, PointerType) and type.space != _TENSOR_SPACE:
                    parts = [generic(space_of(code, type), parts[0])]
                # A register holds a pair of halves.
                operands.append([join(parts)] if parts[0].width < 32 else parts)
            name, operands = respell(i, operands)
            return perform(code, Instruction(name, operands, addresses={1} if ".tensor" in i.name else set()))

        return respell

    return register


def _require_defaults(i: Instruction, *indices: int) -> None:
    for index in indices:
        if i[index].constant != 0:
            raise unmodelled(f"'llvm.{i.name}' with argument {index % len(i.operands) + 1} set")


def _row(pattern: str, template: str, order: Sequence[int] | None = None, zeros: Sequence[int] = ()) -> None:
    """The template takes the pattern's groups, and `order` picks the arguments. `zeros` must be at their defaults."""

    def respell(i: Instruction, operands: Operands) -> tuple[str, Operands]:
        _require_defaults(i, *zeros)
        return template.format(*i.groups), operands if order is None else [operands[index] for index in order]

    _respelt(pattern)(respell)


# Registers, addresses and hints
_row(r"read\.ptx\.sreg\.(cluster|lanemask|globaltimer)\.(\w+(?:\.[xyz])?)", "%{0}_{1}")
_row(r"read\.ptx\.sreg\.(.+)", "%{0}")
_row(r"is_explicit_cluster", "%is_explicit_cluster")
_row(
    r"(exit|nanosleep|setmaxnreg|griddepcontrol|prefetchu?|applypriority|cp\.async\.bulk\.prefetch)(?:\..+)?",
    "{0}",
)
_row(r"(?:pm\.event\.mask|cp\.async\.bulk\.tensor\.prefetch\..+)", "prefetch")
_row(r"isspacep\.shared\.cluster", "isspacep.shared::cluster")
_row(r"isspacep\.(\w+)", "isspacep.{0}")
_row(r"mapa", "mapa.u64")
_row(r"getctarank(?:\.shared\.cluster)?", "getctarank.u64")
_row(r"(?:internal\.addrspace\.wrap|move\.\w+)", "mov.b64")


@_respelt(r"mapa\.shared\.cluster")
def _map_shared(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    return "mapa.shared::cluster.u32", [[operands[0][0][:32]], operands[1]]


# Arithmetic
_row(r"prmt", "prmt.b32")
_row(r"prmt\.([fb]4e)", "prmt.b32.{0}")
_row(r"prmt\.(rc8|ecl|ecr|rc16)", "prmt.b32.{0}", [0, 0, 1])
_row(r"idp4a\.([su])\.([su])", "dp4a.{0}32.{1}32")
_row(r"bmsk\.(\w+)", "bmsk.{0}.b32")
_row(r"sext\.(\w+)", "szext.{0}.s32")
_row(r"zext\.(\w+)", "szext.{0}.u32")
_row(r"fsh([lr])\.clamp", "shf.{0}.clamp.b32", [1, 0, 2])
_row(r"div\.full(\.ftz)?", "div.full{0}.f32")


def _type_of(i: Instruction) -> str:
    return i.returns.scalar.mlir + (f"x{i.returns.length}" if isinstance(i.returns, VectorType) else "")


@_respelt(r"idp2a\.([su])\.([su])")
def _dot(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    return "dp2a.{}.{}32.{}32".format("hi" if i.immediate(2) else "lo", *i.groups), [
        *operands[:2],
        operands[3],
    ]


@_respelt(r"flo\.([su])")
def _find_top_bit(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    return f"bfind{'.shiftamt' * i.immediate(1)}.{i.groups[0]}{i[0].width}", operands[:1]


@_respelt(rf"(mulhi|mul24|sad)\.{_TYPE}")
def _on_integers(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    return (
        f"{ {'mulhi': 'mul.hi', 'mul24': 'mul24.lo', 'sad': 'sad'}[i.groups[0]] }.{_TYPES[i.groups[1]]}",
        operands,
    )


@_respelt(r"f(add|mul|ma)((?:\.ftz|\.sat|\.relu)*)")
def _rounded(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    name = "fma" if i.groups[0] == "ma" else i.groups[0]
    return f"{name}.{_MODES[i.immediate(-1)]}{i.groups[1]}.{_type_of(i)}", operands[:-1]


@_respelt(
    r"(?:f(?=min|max|abs))?(add|mul|fma|div|rcp|sqrt|rsqrt|sin|cos|lg2|ex2|tanh|min|max|abs|neg)"
    rf"((?:\.(?:r[nzmp]|approx|ftz|sat|relu|nan|xorsign|abs))*)(?:\.{_FLOAT})?"
)
def _on_floats(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    return f"{i.groups[0]}{i.groups[1].replace('nan', 'NaN')}.{_type_of(i)}", operands


@_respelt(rf"(floor|ceil|trunc|round|saturate)(\.ftz)?\.{_FLOAT}")
def _to_whole(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    mode = {"floor": "rmi", "ceil": "rpi", "trunc": "rzi", "round": "rni", "saturate": "sat"}[i.groups[0]]
    return f"cvt.{mode}{i.groups[1]}.{_type_of(i)}.{_type_of(i)}", operands


# Conversions
_OPTIONS = r"((?:\.(?:r[nzmps]a?|relu|satfinite|ftz))*)"


@_respelt(rf"{_TYPE}2{_TYPE}\.(r[nzmp])(\.ftz)?(?<!f16\.r.)")
def _convert_scalar(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    source, result = _TYPES[i.groups[0]], _TYPES[i.groups[1]]
    _require_defaults(i, *range(1, len(operands)))
    return f"cvt.{i.groups[2]}{'i' * ('f' not in result)}{i.groups[3]}.{result}.{source}", operands[:1]


@_respelt(
    rf"(ff?|f32x4|b?f16x2|u?e\dm\dx2)(?:2|\.to\.)(tf32|b?f16(?:x2)?|u?e\dm\dx[24]){_OPTIONS}(\.scale\.n2\.ue8m0)?"
)
def _convert_packed(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    source, result, options, scale = i.groups
    if i[-1].width == 1:  # the mode for zeros that later chips have
        _require_defaults(i, -1)
        operands = operands[:-1]
    options += ".satfinite" * result.startswith("e") + ".scaled::n2::ue8m0" * bool(scale)
    return f"cvt{options}.{result}.{'f32' if source in ('f', 'ff', 'f32x4') else source}", operands


# Warps and barriers
_row(r"shfl\.sync\.(\w+)\.[if]32p?", "shfl.sync.{0}.b32", [1, 2, 3, 0])
_row(r"vote\.(\w+)\.sync", "vote.sync.{0}.pred", [1, 0])
_row(r"match\.(any|all)\.sync\.i(32|64)p?", "match.{0}.sync.b{1}", [1, 0])
_row(r"redux\.sync\.(add|min|max|and|or|xor)", "redux.sync.{0}.s32")
_row(r"redux\.sync\.([uf])(min|max)((?:\.abs|\.NaN)*)", "redux.sync.{1}{2}.{0}32")
_row(r"activemask", "activemask.b32")
_row(
    r"(elect\.sync|bar\.warp\.sync|barrier\.cluster\..+|membar\.\w+|fence\.(?:proxy|mbarrier_init|sc)\..+)",
    "{0}",
)
_row(r"fence\.(acquire|release)\.sync_restrict\..+", "fence.{0}")
_row(r"(barrier\.cta\..+)\.(?:all|count)", "{0}")
_row(r"barrier(?:\.n)?|nvvm\.bar\.sync", "bar.sync")
_row(r"barrier\.sync(?:\.cnt)?", "barrier.sync")


@_respelt(r"barrier0(?:\.(popc|and|or))?")
def _barrier_zero(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    return f"bar.red.{i.groups[0]}" if i.groups[0] else "bar.sync", [[number(0)], *operands]


# Memory
_row(r"ldmatrix\.(.+)", "ldmatrix.{0}")
_row(r"((?:st|mov)matrix\..+)", "{0}")
_row(r"cp\.async\.(commit|wait)\.(group|all)", "cp.async.{0}_{1}")
_row(r"cp\.async\.mbarrier\.arrive(\.noinc)?(?:\.shared)?", "cp.async.mbarrier.arrive{0}")
_row(r"st\.bulk", "st.bulk")


@_respelt(r"ldu\.global\.[fip]")
def _load_uniform(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    return f"ldu.global.b{i.returns.bits or 64}", operands


@_respelt(
    r"atomic\.(?:load\.)?(add|and|or|xor|min|max|inc|dec|exch|cas)\.(?:gen\.[fi]\.(?:cta|sys)|32(?:\.p\d+)?)"
)
def _atomic(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    return f"atom.{i.groups[0]}.{i.returns.mlir.replace('i', 's')}", operands


@_respelt(r"cp\.async\.(c[ag])\.shared\.global\.(\d+)(?:\.s)?")
def _copy(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    return f"cp.async.{i.groups[0]}", [*operands[:2], [number(int(i.groups[1]))], *operands[2:]]


@_respelt(r"st\.async")
def _store_async(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    return f"st.async.mbarrier::complete_tx::bytes.b{i[1].width}", operands


# mbarriers
_SCOPES = r"(?:\.relaxed)?(?:\.scope\.\w+\.space\.(cta|cluster)|\.shared)?"
_row(r"mbarrier\.init", "mbarrier.init", [0, 1], zeros=[2])
_row(r"mbarrier\.inval(?:\.shared)?", "mbarrier.inval")
_row(r"mbarrier\.pending\.count", "mbarrier.pending_count.b64")
_row(rf"mbarrier\.(test|try)\.wait(\.parity)?(?:\.tl)?{_SCOPES}", "mbarrier.{0}_wait{1}")


@_respelt(rf"mbarrier\.((?:arrive(?:\.drop)?)?\.?(?:expect\.tx|complete\.tx|noComplete)?){_SCOPES}")
def _signal(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    _require_defaults(i, *range(3, len(operands)))
    return f"mbarrier.{i.groups[0].replace('.drop', '_drop').replace('.tx', '_tx')}", operands[:2]


# Bulk copies
_row(r"cp\.async\.bulk\.(commit|wait)\.group(\.read)?", "cp.async.bulk.{0}_group{1}")
_row(
    r"cp\.async\.bulk\.global\.to\.shared\.cta",
    "cp.async.bulk.shared::cta.global",
    [0, 2, 3, 1],
    zeros=[8, 9],
)
_row(r"cp\.async\.bulk\.shared\.cta\.to\.cluster", "cp.async.bulk.shared::cluster.shared::cta", [0, 2, 3, 1])
_row(r"cp\.async\.bulk\.shared\.cta\.to\.global", "cp.async.bulk.global.shared::cta")
_row(r"cp\.async\.bulk\.shared\.cta\.to\.global\.bytemask", "cp.async.bulk.global.shared::cta.cp_mask")
_row(r"clusterlaunchcontrol\.try_cancel\.async\.shared", "clusterlaunchcontrol.try_cancel")
_row(
    r"clusterlaunchcontrol\.try_cancel\.async\.multicast\.shared",
    "clusterlaunchcontrol.try_cancel.multicast::cluster::all",
)
_row(r"(clusterlaunchcontrol\.query_cancel\.\w+)(?:\.[xyz])?", "{0}")


@_respelt(r"cp\.async\.bulk\.global\.to\.shared\.cluster")
def _copy_to_cluster(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    _require_defaults(i, -1)
    to, mbarrier, source, size, mask, *_ = operands
    return f"cp.async.bulk.shared::cluster.global{'.multicast::cluster' * i.immediate(6)}", [
        to,
        source,
        size,
        mbarrier,
        mask,
    ]


def _corner(operands: Operands, rank: str, mode: str) -> list[Bits]:
    return [operand[0] for operand in operands[: 5 if mode else int(rank)]]


@_respelt(r"cp\.async\.bulk\.tensor\.g2s(\.cta)?\.tile(?:\.(gather4))?\.(\d)d")
def _load_tensor(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    _require_defaults(i, -1)
    is_own, mode, rank = i.groups
    to, mbarrier, map, *rest = operands
    corner = _corner(rest, rank, mode)
    name = f"cp.async.bulk.tensor.{rank}d.shared::{'cta' if is_own else 'cluster'}.global"
    name += f".tile::{mode}" * bool(mode)
    if not is_own:
        name += ".multicast::cluster" * i.immediate(-4) + ".cta_group::2" * (i.immediate(-2) == 2)
    return name, [to, map, corner, mbarrier, rest[len(corner)]]


@_respelt(r"cp\.async\.bulk\.tensor\.(s2g|reduce)\.tile(?:\.(scatter4))?\.(\d)d")
def _store_tensor(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    (direction, mode, rank), (source, map, *rest) = i.groups, operands
    name = f"async.bulk.tensor.{rank}d.global.shared::cta" + f".tile::{mode}" * bool(mode)
    name = f"cp.reduce.{name}.{_REDUCTIONS[i.immediate(-2)]}" if direction == "reduce" else f"cp.{name}"
    return name, [map, _corner(rest, rank, mode), source]


@_respelt(r"tensormap\.replace\.(.+)")
def _replace_field(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    return f"tensormap.replace.tile.{i.groups[0].replace('.', '_')}", operands


# Matrices
_row(r"(wgmma\.\w+\.sync\.aligned)", "{0}")
_row(r"wmma\.(\w+)\.load\.([abc])\.(row|col)(?:\.stride)?\.(\w+)", "wmma.load.{1}.{2}.{0}.{3}")
_row(r"tcgen05\.(alloc|dealloc)\.cg([12])", "tcgen05.{0}.cta_group::{1}", [0, 1], zeros=[2])
_row(r"tcgen05\.relinq\.alloc\.permit\.cg([12])", "tcgen05.relinquish_alloc_permit.cta_group::{0}")
_row(r"tcgen05\.wait\.(ld|st)", "tcgen05.wait::{0}")
_row(r"tcgen05\.fence\.(before|after)\.thread\.sync", "tcgen05.fence::{0}_thread_sync")
_row(r"tcgen05\.commit\.cg([12])", "tcgen05.commit.cta_group::{0}")
_row(r"tcgen05\.commit\.mc\.cg([12])", "tcgen05.commit.cta_group::{0}.multicast::cluster")


def _all_types(types: list[str]) -> str:
    """An intrinsic leaves out the types of D, A, B and C that follow from the others."""
    if len(types) > 2:
        return ".".join(types)
    if types[0] in ("f16", "f32"):
        return f"{types[0]}.f16.f16.{types[-1]}"
    sums = "f64" if types[0] == "f64" else "f32" if "f" in types[0] else "s32"
    return f"{sums}.{types[0]}.{types[-1]}.{sums}"


@_respelt(
    r"mma(\.sp)?(?:\.ordered\.metadata)?(\.block\.scale)?\.(m\w+\.row\.col(?:\.satfinite)?)"
    r"(?:(?:\.kind)?\.((?:mx)?f8f6f4|mxf4|mxf4nvf4))?(?:\.scale\.(\d)x)?\.(.+)"
)
def _mma(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    sparse, scaled, shape, kind, count, types = i.groups
    options = (
        f".kind::{kind}" * bool(kind) + ".block_scale" * bool(scaled) + f".scale_vec::{count}X" * bool(count)
    )
    return f"mma{sparse}.{shape}{options}.{_all_types(types.split('.'))}", operands


@_respelt(r"wmma\.(\w+)\.mma\.((?:row|col)\.(?:row|col)(?:\.rn)?)\.(.+?)(\.satfinite)?")
def _wmma(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    shape, layouts, types, saturation = i.groups
    return f"wmma.mma.{layouts}.{shape}.{_all_types(types.split('.'))}{saturation}", operands


@_respelt(r"wmma\.(\w+)\.store\.d\.(row|col)(\.stride)?\.(\w+)")
def _store_fragment(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    shape, layout, _, kind = i.groups
    end = len(operands) - bool(i.groups[2])
    fragment = [operand[0] for operand in operands[1:end]]
    return f"wmma.store.d.{layout}.{shape}.{kind}", [operands[0], fragment, *operands[end:]]


@_respelt(r"tcgen05\.(ld|st)\.(\w+\.x\d+)")
def _move_tensor_memory(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    packing = f".{'un' * ('st' in i)}pack::16b" * i.immediate(-1)
    return f"tcgen05.{i.groups[0]}.{i.groups[1]}{packing}", operands[:-1]


@_respelt(r"tcgen05\.cp\.(\w+)(\.b\dx16_p\d\d)?\.cg([12])")
def _copy_to_tensor_memory(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    shape = re.sub(r"_(warpx\d)_?", r".\1::", i.groups[0]).removesuffix("::")
    return f"tcgen05.cp.cta_group::{i.groups[2]}.{shape}{i.groups[1]}", operands


@_respelt(
    r"tcgen05\.mma(\.ws)?(\.sp)?\.(?:shared|tensor)(?:\.(mx\w+)\.block_scale(\.block\d\d)?)?(\.scale_d)?"
    r"(?:\.disable_output_lane\.cg([12]))?"
)
def _tcgen05_mma(i: Instruction, operands: Operands) -> tuple[str, Operands]:
    """The intrinsic has the flag that adds D before the optional operands, and its immediates last."""
    ws, sparse, scaled_kind, block, scales_d, masked_group = i.groups
    d, a, b, descriptor, adds, *rest = operands
    indices = [rest.pop(0)] if sparse else []
    scales = [rest.pop(0), rest.pop(0)] if scaled_kind else []
    shift = [rest.pop(0)] if scales_d else []
    mask = [rest.pop(0)] if masked_group else []
    numbers = [operand[0].constant or 0 for operand in rest]
    if not scaled_kind and numbers[0] >= len(_MMA_KINDS):
        raise unmodelled("this kind of MMA")
    kind = f"{scaled_kind}.block_scale{block}" if scaled_kind else _MMA_KINDS[numbers.pop(0)]
    group = masked_group or (1 if ws else numbers[0])
    return f"tcgen05.mma{ws}{sparse}.cta_group::{group}.kind::{kind}", [
        d,
        a,
        b,
        *indices,
        descriptor,
        *scales,
        *mask,
        adds,
        *shift,
    ]
