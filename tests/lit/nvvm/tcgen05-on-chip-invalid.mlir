// RUN: mlir-translate --target sm_100a --split-input-file --verify-diagnostics %s

// The descriptor is right for mxf4nvf4 with UE4M3 scales, and the one of B is well formed.
llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %e: i1) {
  %c = llvm.mlir.constant(0x08200480 : i32) : i32
  %b = llvm.mlir.constant(0x4000404000010040 : i64) : i64
  nvvm.tcgen05.mma.block_scale %t, %desc, %b, %c, %e, %t, %t, kind = mxf4nvf4, cta_group = <cta_1> block_scale = block16 : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  // expected-warning @below {{UE4M3 scales need block size 16}}
  nvvm.tcgen05.mma.block_scale %t, %desc, %desc, %c, %e, %t, %t, kind = mxf4nvf4, cta_group = <cta_1> block_scale = block32 : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  // expected-warning @below {{the op is sparse, but the descriptor says that A is dense}}
  nvvm.tcgen05.mma.sp.block_scale %t, %desc, %desc, %c, %e, %t, %t, %t, kind = mxf4nvf4, cta_group = <cta_1> block_scale = block16 : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// -----

// A descriptor that is put together from constants is checked too.
llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %e: i1) {
  %fields = llvm.mlir.constant(0x00A00000 : i32) : i32
  %rows = llvm.mlir.constant(0x10000000 : i32) : i32
  %c = llvm.or %fields, %rows : i32
  // expected-warning @below {{M is 256}}
  nvvm.tcgen05.mma.block_scale %t, %desc, %desc, %c, %e, %t, %t, kind = mxf8f6f4, cta_group = <cta_1> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  %b = llvm.mlir.constant(0x6000404000010040 : i64) : i64
  // expected-warning @below {{B's descriptor 0x6000404000010040: the swizzle (bits 61-63) has code 3}}
  nvvm.tcgen05.mma.block_scale %t, %desc, %b, %i, %e, %t, %t, kind = mxf4, cta_group = <cta_1> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  // expected-warning @below {{has code 3}}
  nvvm.tcgen05.cp %t, %b, shape = shape_128x256b
  llvm.return
}

// -----

llvm.func @f(%i: i32, %e: i1, %byte: i8) {
  %swizzle = llvm.mlir.constant(5 : i8) : i8
  %far = llvm.mlir.constant(16384 : i32) : i32
  // expected-warning @below {{has code 5}}
  // expected-warning @below {{the leading offset 16384 is cut to 14 bits}}
  %r = nvvm.tcgen05.mma_smem_desc(%i, %far, %i, %byte, %e, %swizzle) : (i32, i32, i32, i8, i1, i8) -> i64
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %s: !llvm.ptr<3>) {
  %c = llvm.mlir.constant(48 : i32) : i32
  // expected-warning @below {{a power of two from 32 to 512, not 48}}
  nvvm.tcgen05.alloc %s, %c : !llvm.ptr<3>, i32
  // expected-warning @below {{not 48}}
  nvvm.tcgen05.dealloc %t, %c : !llvm.ptr<6>, i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  nvvm.tcgen05.relinquish_alloc_permit group = <cta_2>
  // expected-error @below {{its CTA group is cta_1, but @f also runs nvvm.tcgen05.relinquish_alloc_permit}}
  nvvm.tcgen05.mma.ws %t, %t, %desc, %i, %e kind = f16 : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1)
  llvm.return
}

// -----

llvm.func @leaf() {
  // expected-error @below {{its CTA group is cta_1, but @kernel also runs}}
  nvvm.tcgen05.relinquish_alloc_permit
  llvm.return
}
llvm.func @middle() {
  llvm.call @leaf() : () -> ()
  llvm.call @middle() : () -> ()
  llvm.return
}
llvm.func @kernel() {
  llvm.call @middle() : () -> ()
  nvvm.tcgen05.relinquish_alloc_permit group = <cta_2>
  llvm.return
}

// -----

// Separate kernels may differ.
llvm.func @single() {
  nvvm.tcgen05.relinquish_alloc_permit
  llvm.return
}
llvm.func @pair() {
  nvvm.tcgen05.relinquish_alloc_permit group = <cta_2>
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{does not exist on sm_100a}}
  %r:2 = nvvm.tcgen05.ld.red min %t shape = shape_32x32b : vector<2xf32>, f32
  llvm.return
}

// -----

llvm.func @lonely() attributes {nvvm.kernel, nvvm.cluster_dim = array<i32: 1, 1, 1>} {
  // expected-warning @below {{a cluster of @lonely has 1 CTA}}
  nvvm.tcgen05.relinquish_alloc_permit {group = #nvvm.cta_group<cta_2>}
  llvm.return
}

llvm.func @paired() attributes {nvvm.kernel, nvvm.cluster_dim = array<i32: 2, 1, 1>} {
  nvvm.tcgen05.relinquish_alloc_permit {group = #nvvm.cta_group<cta_2>}
  llvm.return
}
