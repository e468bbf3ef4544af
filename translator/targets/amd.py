"""AMD's chips, and the features that decide which instructions each has, under LLVM's names."""

from __future__ import annotations

from translator.targets.chip import Chip


def _set(names: str) -> frozenset[str]:
    return frozenset(names.split())


# Groups that come and go together.
_IMAGES = _set("image-insts extended-image-insts")
_MIN_MAX_F32 = _set("atomic-fmin-fmax-global-f32 atomic-fmin-fmax-flat-f32")
_MIN_MAX_F64 = _set("atomic-fmin-fmax-global-f64 atomic-fmin-fmax-flat-f64")
_FADD_ATOMICS = _set("atomic-fadd-no-rtn-insts atomic-fadd-rtn-insts")
_PACKED_ATOMICS = _set("atomic-ds-pk-add-16-insts atomic-flat-pk-add-16-insts atomic-global-pk-add-bf16-inst")
_FIRST_DOTS = _set("dot1-insts dot2-insts dot7-insts dot10-insts")
_RDNA_DOTS = _FIRST_DOTS | _set("dot5-insts dot6-insts")
_SCALAR_WRITES = _set("scalar-stores scalar-atomics")
_GFX950_AND_GFX1250 = _set(
    "ashr-pk-insts bf16-cvt-insts bitop3-insts cvt-pk-f16-f32-inst minimum3-maximum3-f32"
    " minimum3-maximum3-pkf16 permlane16-swap prng-inst atomic-buffer-pk-add-bf16-inst"
)

# GCN.
_EVERY_CHIP = _set("cube-insts cvt-pknorm-vop2-insts fp64 lerp-inst sad-insts")
_SINCE_GFX7 = _EVERY_CHIP | _set("ci-insts flat-address-space qsad-insts")
_SINCE_GFX8 = _SINCE_GFX7 | _set("16-bit-insts dpp gfx8-insts")
_SINCE_GFX9 = _SINCE_GFX8 | _set("cvt-norm-insts cvt-pknorm-vop3-insts flat-global-insts gfx9-insts vop3p")
_UNTIL_GFX10 = _set("gws s-memtime-inst")
_GCN = _UNTIL_GFX10 | _IMAGES | _set("gds mad-mac-f32-insts")
_GFX6 = _EVERY_CHIP | _GCN | _set("atomic-fmin-fmax-global-f32 atomic-fmin-fmax-global-f64")
_GFX7 = _SINCE_GFX7 | _GCN | _MIN_MAX_F32 | _MIN_MAX_F64
_GFX8 = _SINCE_GFX8 | _GCN | _set("gcn3-encoding s-memrealtime scalar-stores")
_GFX9_AND_GFX10 = _SINCE_GFX9 | _UNTIL_GFX10 | _set("s-memrealtime vmem-to-lds-load-insts")
_GFX9 = _GFX9_AND_GFX10 | _GCN | _SCALAR_WRITES | _set("gcn3-encoding xnack-support")
_GFX904 = _GFX9 | {"fma-mix-insts"}
_GFX906 = _GFX904 | _FIRST_DOTS | _set("dl-insts sramecc-support")

# CDNA.
_CDNA1 = _GFX906 | _set("mai-insts dot3-insts dot4-insts dot5-insts dot6-insts atomic-fadd-no-rtn-insts")
_CDNA2 = (
    _CDNA1 - _set("gds extended-image-insts")
    | _FADD_ATOMICS
    | _MIN_MAX_F64
    | _set("gfx90a-insts atomic-buffer-global-pk-add-f16-insts flat-buffer-global-fadd-f64-inst")
    | _set("packed-fp32-ops kernarg-preload dpp-64bit")
)
_CDNA3_AND_4 = (
    _CDNA2 - _set("image-insts mad-mac-f32-insts")
    | _PACKED_ATOMICS
    | _set("gfx940-insts flat-atomic-fadd-f32-inst")
)
_CDNA_FP8 = _set("fp8-insts fp8-conversion-insts")
_CDNA3 = _CDNA3_AND_4 | _CDNA_FP8 | {"xf32-insts"}
_CDNA4 = (
    _CDNA3_AND_4
    | _CDNA_FP8
    | _GFX950_AND_GFX1250
    | _set("gfx950-insts dot12-insts dot13-insts permlane32-swap f32-to-f16bf16-cvt-sr-insts")
    | _set("fp8-cvt-scale-insts bf8-cvt-scale-insts fp4-cvt-scale-insts fp6bf6-cvt-scale-insts")
    | {"f16bf16-to-fp6bf6-cvt-scale-insts"}
)

# RDNA.
_SINCE_GFX10 = _SINCE_GFX9 | _MIN_MAX_F32 | _set("gfx10-insts dpp8 dl-insts fma-mix-insts")
_GFX10 = _SINCE_GFX10 | _GFX9_AND_GFX10 | _IMAGES | _MIN_MAX_F64 | {"gds"}
_RDNA1 = _GFX10 | _SCALAR_WRITES | _set("get-wave-id-inst mad-mac-f32-insts xnack-support")
_GFX10_3 = _set("gfx10-3-insts gfx10_a-encoding gfx10_b-encoding")
_RDNA2 = _GFX10 | _GFX10_3 | _RDNA_DOTS
_SINCE_GFX11 = (
    _SINCE_GFX10
    | _GFX10_3
    | _FADD_ATOMICS
    | _set("gfx11-insts dot7-insts dot8-insts flat-atomic-fadd-f32-inst")
)
_RDNA3_AND_4 = _SINCE_GFX11 | _IMAGES | _set("dot9-insts dot10-insts dot12-insts")
_RDNA3 = _RDNA3_AND_4 | _set("gfx11 dot5-insts gds gws wmma-256b-insts")
_GFX11_7 = (
    _RDNA3 - {"dot5-insts", "wmma-256b-insts"}
    | {"wmma-128b-insts"}
    | _set(
        "gfx11-7-insts salu-float dot11-insts fp8-conversion-insts minimum3-maximum3-f16 minimum3-maximum3-f32"
    )
)
_SINCE_GFX12 = (
    _SINCE_GFX11
    | _PACKED_ATOMICS
    | _set("gfx12-insts fp8-conversion-insts salu-float minimum3-maximum3-f16 minimum3-maximum3-f32")
    | _set("atomic-buffer-global-pk-add-f16-insts atomic-buffer-pk-add-bf16-inst")
)
_RDNA4 = _RDNA3_AND_4 | _SINCE_GFX12 | _set("dot11-insts bvh-dual-bvh-8-insts wmma-128b-insts")
_WMMA_WITH_K_128 = _set("wmma-16x16x128fp8-insts wmma-f4-insts")
_GFX1250 = (
    _SINCE_GFX12
    | _WMMA_WITH_K_128
    | _set("wmma-n16-insts tdm-insts")
    | _GFX950_AND_GFX1250
    | _MIN_MAX_F64
    | _set("gfx1250-insts clusters mcast-load-insts vmem-pref-insts transpose-load-f4f6-insts")
    | _set("bf16-pk-insts bf16-trans-insts fp8e5m3-insts tanh-insts tensor-cvt-lut-insts")
    | _set("add-min-max-insts pk-add-min-max-insts packed-fp32-ops flat-buffer-global-fadd-f64-inst")
    | _set("lds-barrier-arrive-atomic s-wakeup-barrier-inst setprio-inc-wg-inst wait-xcnt")
    | _set("kernarg-preload sramecc-support xnack-support")
)
_GFX12_5_GENERIC = (
    _GFX1250
    - _WMMA_WITH_K_128
    - {"wmma-n16-insts"}
    - _set(
        "cube-insts cvt-norm-insts cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts lerp-inst qsad-insts sad-insts"
        " xnack-support"
    )
)
_GFX13 = (
    _SINCE_GFX12
    | _IMAGES
    | _MIN_MAX_F64
    | _set("gfx13-insts gfx1250-insts clusters ashr-pk-insts bitop3-insts permlane16-swap prng-inst")
    | _set(
        "bf16-cvt-insts bf16-pk-insts bf16-trans-insts cvt-pk-f16-f32-inst tanh-insts tensor-cvt-lut-insts"
    )
    | _set("f16bf16-to-fp6bf6-cvt-scale-insts s-wakeup-barrier-inst")
)

_WAVE64, _EITHER_WAVE, _WAVE32 = (64,), (32, 64), (32,)

# In order of generation, so that a run of neighbours can be named by its two ends.
_TABLE: tuple[tuple[str, frozenset[str], tuple[int, ...]], ...] = (
    ("600 601 602", _GFX6, _WAVE64),
    ("700 701 702 703 704 705", _GFX7, _WAVE64),
    ("801", _GFX8 | {"xnack-support"}, _WAVE64),
    ("802 803 805", _GFX8, _WAVE64),
    ("810", _GFX8 | {"xnack-support"}, _WAVE64),
    ("900 902 9-generic", _GFX9, _WAVE64),
    ("904", _GFX904, _WAVE64),
    ("906", _GFX906, _WAVE64),
    ("908", _CDNA1, _WAVE64),
    ("909", _GFX9, _WAVE64),
    ("90a", _CDNA2, _WAVE64),
    ("90c", _GFX9, _WAVE64),
    ("942", _CDNA3, _WAVE64),
    ("950", _CDNA4, _WAVE64),
    ("9-4-generic", _CDNA3_AND_4, _WAVE64),
    ("1010 10-1-generic", _RDNA1, _EITHER_WAVE),
    ("1011 1012", _RDNA1 | _RDNA_DOTS, _EITHER_WAVE),
    ("1013", _RDNA1 | {"gfx10_a-encoding"}, _EITHER_WAVE),
    ("1030 1031 1032 1033 1034 1035 1036 10-3-generic", _RDNA2, _EITHER_WAVE),
    ("1100 1101 1102 1103 11-generic", _RDNA3, _EITHER_WAVE),
    ("1150 1151 1152 1153", _RDNA3 | {"salu-float"}, _EITHER_WAVE),
    ("1154", _RDNA3 | {"salu-float"}, _EITHER_WAVE),
    ("1170 1171 1172 11-7-generic", _GFX11_7, _EITHER_WAVE),
    ("1200 1201 12-generic", _RDNA4, _EITHER_WAVE),
    ("1250", _GFX1250, _WAVE32),
    ("1250-strict", _GFX1250 - _WMMA_WITH_K_128 - {"fp8e5m3-insts"}, _WAVE32),
    ("1251", _GFX1250 | {"dpp-64bit"}, _WAVE32),
    ("12-5-generic", _GFX12_5_GENERIC, _WAVE32),
    ("1310 13-generic", _GFX13, _EITHER_WAVE),
)
_SINCE_24 = _set("1154 1170 1171 1172 11-7-generic 1250-strict 12-5-generic 1310 13-generic")

AMD_CHIPS = [
    Chip(
        f"gfx{number}",
        "amd",
        features=features,
        wave_sizes=wave_sizes,
        since=24 if number in _SINCE_24 else 22,
    )
    for numbers, instructions, wave_sizes in _TABLE
    for features in [instructions | {f"wavefrontsize{wave_sizes[0]}"}]
    for number in numbers.split()
]

# The names that the first chips had before they were numbered.
CODE_NAMES = {
    "tahiti": "gfx600", "pitcairn": "gfx601", "verde": "gfx601", "hainan": "gfx602", "oland": "gfx602",
    "kaveri": "gfx700", "hawaii": "gfx701", "kabini": "gfx703", "mullins": "gfx703", "bonaire": "gfx704",
    "carrizo": "gfx801", "iceland": "gfx802", "tonga": "gfx802", "fiji": "gfx803", "polaris10": "gfx803",
    "polaris11": "gfx803", "tongapro": "gfx805", "stoney": "gfx810",
}  # fmt: skip
