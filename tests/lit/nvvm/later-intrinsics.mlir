// REQUIRES: ptxas-isa-9.1
// RUN: mlir-translate %s --target sm_120a --emit asm --llvm-version 22 -o %t
// RUN: FileCheck %s < %t
// RUN: %ptxas-verify -arch=sm_120a < %t

// LLVM 22 has no intrinsics for these, so for a named chip they become inline PTX.

!h = vector<2xf16>

// CHECK-LABEL: .func later(
llvm.func @later(%h: !h, %i: i32, %f: f32, %d: f64, %id: i16, %b: bf16) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %id0 = llvm.mlir.constant(0 : i16) : i16
  // CHECK: movmatrix.sync.aligned.m8n8.trans.b16 %r
  %r2 = nvvm.movmatrix %i {shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : i32
  // CHECK: add.rn.ftz.sat.f16x2 %r
  %r3 = nvvm.addf %h, %h {sat = #nvvm.sat_mode<sat>, ftz = true} : !h
  // CHECK: fma.rn.oob.relu.bf16 %rs
  %r4 = nvvm.fma %b, %b, %b {rnd = #nvvm.fp_rnd_mode<rn>, oob = true, relu = true} : bf16
  // CHECK: mma.sync.aligned.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue8m0
  %r5 = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f] scaleA[%i, %id0, %id] scaleB[%i, %id0, %id]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1,
    kind = mxf4nvf4, scale_vec_size = x4, block_scale_format = ue8m0
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X
  %r6 = nvvm.mma.sp.block_scale A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero] scaleA[%i, %id, %id] scaleB[%i, %id, %id]
    shape = <m = 16, n = 8, k = 128>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1,
    kind = mxf4nvf4, scale_vec_size = x4, block_scale_format = ue8m0
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}
