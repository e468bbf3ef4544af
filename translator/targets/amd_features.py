"""Every feature name that may be asked for on an AMD chip."""

from translator.targets.amd import AMD_CHIPS

# Choices that are a user's to make.
_MODES = """
wavefrontsize16 wavefrontsize32 wavefrontsize64 assembler-permissive-wavesize cumode tgsplit xnack sramecc
real-true16 precise-memory trap-handler relaxed-buffer-oob-mode enable-prt-strict-null enable-ds128
enable-flat-scratch flat-for-global unaligned-access-mode auto-waitcnt-before-barrier block-vgpr-csr
safe-cu-prefetch safe-smem-prefetch load-store-opt promote-alloca si-scheduler unsafe-ds-offset-folding
max-private-element-size-4 max-private-element-size-8 max-private-element-size-16 dumpcode DumpCode
"""
# The rest describes the hardware to LLVM, and gates no op.
_GENERATIONS = """
southern-islands sea-islands volcanic-islands gfx9 gfx10 gfx11 gfx12 gcn3-encoding gfx7-gfx8-gfx9-insts
requires-cov6
"""
_ARITHMETIC = """
add-no-carry-insts add-sub-u64-insts lshl-add-u64-inst mad-u32-inst int-clamp-insts fmaf fast-fmaf
fast-denormal-f32 fmacf64-inst pk-fmac-f16-inst mad-mix-insts fma-mix-bf16-insts half-rate-64-ops
full-rate-64-ops ieee-minimum-maximum-insts min3-max3-pkf16 pseudo-scalar-trans trig-reduced-range
"""
_ENCODINGS = """
64-bit-literals vop3-literal inv-2pi-inline-imm vopd true16 dpp-src1-sgpr no-sdst-cmpx movrel vgpr-index-mode
sdwa sdwa-mav sdwa-omod sdwa-out-mods-vopc sdwa-scalar sdwa-sdst
"""
_REGISTERS = """
1024-addressable-vgprs allocate1_5xvgprs vgpr-align2 d16-write-vgpr32 architected-sgprs aperture-regs
packed-tid shader-cycles-register shader-cycles-hi-lo-registers
"""
_MEMORY = """
addressablelocalmemorysize32768 addressablelocalmemorysize65536 addressablelocalmemorysize163840
addressablelocalmemorysize327680 ldsbankcount16 ldsbankcount32 ds-src2-insts architected-flat-scratch
flat-scratch-insts scalar-flat-scratch-insts globally-addressable-scratch flat-gvs-mode flat-inst-offsets
unaligned-buffer-access unaligned-ds-access unaligned-scratch-access scalar-dwordx3-loads restricted-soffset
45-bit-num-records-buffer-resource unpacked-d16-vmem atomic-csub-no-rtn-insts emulated-system-scope-atomics
atomic-buffer-global-pk-add-f16-no-rtn-insts agent-scope-fine-grained-remote-memory-atomics
memory-atomic-fadd-f32-denormal-support
"""
_IMAGES = """
a16 g16 r128-a16 mimg-r128 nsa-encoding partial-nsa-encoding default-component-zero
default-component-broadcast point-sample-accel
"""
_ORDERING = """
vscnt back-off-barrier max-hard-clause-length-32 max-hard-clause-length-63 required-export-priority
vmem-write-vgpr-in-order waits-before-system-scope-stores no-data-dep-hazard
"""
_ERRATA = """
cvt-fp8-vop1-bug flat-segment-offset-bug image-gather4-d16-bug image-store-d16-bug inst-fwd-prefetch-bug
lds-misaligned-bug mad-intra-fwd-bug mfma-inline-literal-bug msaa-load-dst-sel-bug nsa-clause-bug
nsa-to-vmem-bug negative-scratch-offset-bug negative-unaligned-scratch-offset-bug offset-3f-bug
priv-enabled-trap2-nop-bug sgpr-init-bug user-sgpr-init16-bug setreg-vgpr-msb-fixup
lds-branch-vmem-war-hazard smem-to-vector-write-hazard valu-trans-use-hazard vcmpx-exec-war-hazard
vcmpx-permlane-hazard vmem-to-scalar-write-hazard
"""
_SINCE_LLVM_24 = """
gfx1250-strict
1536-physical-vgprs 32-bit-num-records-buffer-resource addressablelocalmemorysize196608 agpr-alloc
async-load-to-lds-insts async-store-from-lds-insts asynccnt atomic-cond-sub-clamp-flat-insts
atomic-ds-cond-sub-clamp-insts bf16-from-upper-fp32 block16-cvt-scale-insts buffer-inv-inst
bvh-ray-tracing-insts cache-fill-size cvt-fp8-byte-sel cvt-fp8-sdwa-src-sel cvt-sr-pk-bf16-f32-inst
datacachelinesize128 dpp-row-bcast dpp-wavefront-shifts dx10-clamp-and-ieee-mode exclusive-scan-insts
f16-fp8-conversion-insts f32-to-fp6bf6-cvt-scale-insts flat-offset-bits-12 flat-offset-bits-24
flat-signed-offset fma-legacy32-insts formatted-mubuf-insts fp6bf6-to-f16bf16f32-cvt-scale-insts
fp8-f16-conversion-insts get-doorbell-id gfx11-7-insts gfx1250-valu-blocking-cycles gfx1251-gemm-insts
gfx125x-lowest-rate-wmma gfx13 gfx13-insts half-addressable-physical-local-memory indexed-resources
instcachelinesize128 instcachelinesize64 lds-alloc-granularity-1024 lds-alloc-granularity-1280
lds-alloc-granularity-2048 lds-alloc-granularity-256 lds-alloc-granularity-512 lds-atomic-add-f64
lds-encoding-granularity-1024 lds-encoding-granularity-1280 lds-encoding-granularity-2048
lds-encoding-granularity-256 lds-encoding-granularity-512 ldsbankcount64 load-monitor-insts mad-nc-64-32-insts
max-waves-per-eu-10 max-waves-per-eu-16 max-waves-per-eu-20 max-waves-per-eu-8 min-max-i64-insts
mixed-load-store-clauses mqsad-insts mqsad-pk-insts msaa-load-insts msad-insts mtbuf-insts
needs-aligned-2addr-lds needs-tdm-drain no-f16-pseudo-scalar-trans-inline-constants no-mtype-nc
no-sleep-forever ocp-fp8-conversion-insts packed-fp32-single-sgpr-ops packed-fp64-single-sgpr-ops
packed-u64-single-sgpr-ops permlane16-insts pops-exiting-wave-id requires-initial-unclause-vmem
s-add-pc-i64-inst s-barrier-leave-imm s-wakeup-imm salu-minimum-maximum-insts slow-max-min-mul-i64-insts
smem-prefetch-insts sramecc-on-off-modes supports-wave32 supports-wave64 supports-wgp swmmac-gfx1200-insts
swmmac-gfx1250-insts tdm-insts tgsplit-support trans-coexecution-hazard unusable-s-add-pc-i64 v-mov-b64-inst
v-mul-u64-inst vgpr-msbs vop3px2-increments-va-vdst-twice vopd-interlock-hazard vopd3-f64-opy-src-hazard
vperm-pk16-hazard wave-match-insts wmma-128b-insts wmma-16x16x128fp8-insts wmma-256b-insts
wmma-coexecution-hazards wmma-f4-insts wmma-n16-insts xnack-on-off-modes
"""
_OTHERS = (
    _MODES,
    _GENERATIONS,
    _ARITHMETIC,
    _ENCODINGS,
    _REGISTERS,
    _MEMORY,
    _IMAGES,
    _ORDERING,
    _ERRATA,
    _SINCE_LLVM_24,
)

AMD_FEATURES = frozenset("".join(_OTHERS).split()).union(*(chip.features for chip in AMD_CHIPS))
