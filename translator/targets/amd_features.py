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
_OTHERS = (_MODES, _GENERATIONS, _ARITHMETIC, _ENCODINGS, _REGISTERS, _MEMORY, _IMAGES, _ORDERING, _ERRATA)

AMD_FEATURES = frozenset("".join(_OTHERS).split()).union(*(chip.features for chip in AMD_CHIPS))
