// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

!h = vector<2xf16>

// CHECK-LABEL: @dense(
llvm.func @dense(%h: !h, %i: i32, %f: f32, %d: f64, %id: i16) {
  // CHECK: @llvm.nvvm.mma.m8n8k4.col.row.f32.f16(
  %r0 = nvvm.mma.sync A[%h, %h] B[%h, %h] C[%h, %h, %h, %h]
    {layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>, shape = #nvvm.shape<m = 8, n = 8, k = 4>}
    : (!h, !h, !h) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.m16n8k8.row.col.f16.f16(
  %r1 = nvvm.mma.sync A[%h, %h] B[%h] C[%h, %h]
    shape = <m = 16, n = 8, k = 8>, multiplicand_a_ptx_type = f16, multiplicand_b_ptx_type = f16, layout_a = row, layout_b = col
    : (!h, !h, !h) -> !llvm.struct<(!h, !h)>
  // CHECK: @llvm.nvvm.mma.m16n8k16.row.col.f32.f32(
  %r2 = nvvm.mma.sync A[%h, %h, %h, %h] B[%h, %h] C[%f, %f, %f, %f]
    shape = <m = 16, n = 8, k = 16>, multiplicand_a_ptx_type = f16, multiplicand_b_ptx_type = f16, layout_a = row, layout_b = col
    : (!h, !h, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.m16n8k8.row.col.bf16(
  %r3 = nvvm.mma.sync A[%i, %i] B[%i] C[%f, %f, %f, %f]
    shape = <m = 16, n = 8, k = 8>, multiplicand_a_ptx_type = bf16, multiplicand_b_ptx_type = bf16, layout_a = row, layout_b = col
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.m16n8k8.row.col.tf32(
  %r4 = nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f]
    shape = <m = 16, n = 8, k = 8>, multiplicand_a_ptx_type = tf32, multiplicand_b_ptx_type = tf32, layout_a = row, layout_b = col
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.m8n8k4.row.col.f64(
  %r5 = nvvm.mma.sync A[%d] B[%d] C[%d, %d]
    shape = <m = 8, n = 8, k = 4>, multiplicand_a_ptx_type = f64, multiplicand_b_ptx_type = f64, layout_a = row, layout_b = col
    : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  // CHECK: @llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8.u8(
  %r6 = nvvm.mma.sync A[%i] B[%i] C[%i, %i]
    shape = <m = 8, n = 8, k = 16>, multiplicand_a_ptx_type = s8, multiplicand_b_ptx_type = u8, layout_a = row, layout_b = col, int_overflow = satfinite
    : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  // CHECK: @llvm.nvvm.mma.m16n8k32.row.col.u8(
  %r7 = nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%i, %i, %i, %i]
    shape = <m = 16, n = 8, k = 32>, multiplicand_a_ptx_type = u8, multiplicand_b_ptx_type = u8, layout_a = row, layout_b = col, int_overflow = wrapped
    : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  // CHECK: @llvm.nvvm.mma.m8n8k32.row.col.s4(
  %r8 = nvvm.mma.sync A[%i] B[%i] C[%i, %i]
    shape = <m = 8, n = 8, k = 32>, multiplicand_a_ptx_type = s4, multiplicand_b_ptx_type = s4, layout_a = row, layout_b = col, int_overflow = wrapped
    : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  // CHECK: @llvm.nvvm.mma.m16n8k64.row.col.u4.s4(
  %r9 = nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%i, %i, %i, %i]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = u4, multiplicand_b_ptx_type = s4, layout_a = row, layout_b = col, int_overflow = wrapped
    : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  // CHECK: @llvm.nvvm.mma.xor.popc.m8n8k128.row.col.b1(
  %r10 = nvvm.mma.sync A[%i] B[%i] C[%i, %i]
    shape = <m = 8, n = 8, k = 128>, multiplicand_a_ptx_type = b1, multiplicand_b_ptx_type = b1, layout_a = row, layout_b = col, b1_op = xor_popc
    : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  // CHECK: @llvm.nvvm.mma.and.popc.m8n8k128.row.col.b1(
  %r11 = nvvm.mma.sync A[%i] B[%i] C[%i, %i]
    shape = <m = 8, n = 8, k = 128>, multiplicand_a_ptx_type = b1, multiplicand_b_ptx_type = b1, layout_a = row, layout_b = col, b1_op = and_popc
    : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  // CHECK: @llvm.nvvm.mma.xor.popc.m16n8k256.row.col.b1(
  %r12 = nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%i, %i, %i, %i]
    shape = <m = 16, n = 8, k = 256>, multiplicand_a_ptx_type = b1, multiplicand_b_ptx_type = b1, layout_a = row, layout_b = col, b1_op = xor_popc
    : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// MLIR 22 refuses these, though LLVM 22 has them.
// CHECK-LABEL: @dense_beyond_22(
llvm.func @dense_beyond_22(%h: !h, %i: i32, %f: f32, %d: f64, %id: i16) {
  // CHECK: @llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e5m2.f32(
  %r0 = nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f]
    shape = <m = 16, n = 8, k = 32>, multiplicand_a_ptx_type = e4m3, multiplicand_b_ptx_type = e5m2, layout_a = row, layout_b = col
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e5m2.f16(
  %r1 = nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%h, %h]
    shape = <m = 16, n = 8, k = 32>, multiplicand_a_ptx_type = e5m2, multiplicand_b_ptx_type = e5m2, layout_a = row, layout_b = col
    : (i32, i32, !h) -> !llvm.struct<(!h, !h)>
  // CHECK: @llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e4m3.f32(
  %r2 = nvvm.mma.sync A[%i, %i] B[%i] C[%f, %f, %f, %f]
    shape = <m = 16, n = 8, k = 16>, multiplicand_a_ptx_type = e4m3, multiplicand_b_ptx_type = e4m3, layout_a = row, layout_b = col
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.m16n8k16.row.col.f64(
  %r3 = nvvm.mma.sync A[%d, %d, %d, %d, %d, %d, %d, %d] B[%d, %d, %d, %d] C[%d, %d, %d, %d]
    shape = <m = 16, n = 8, k = 16>, multiplicand_a_ptx_type = f64, multiplicand_b_ptx_type = f64, layout_a = row, layout_b = col
    : (f64, f64, f64) -> !llvm.struct<(f64, f64, f64, f64)>
  llvm.return
}

// CHECK-LABEL: @sparse(
llvm.func @sparse(%h: !h, %i: i32, %f: f32, %d: f64, %id: i16) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  // CHECK: @llvm.nvvm.mma.sp.m16n8k16.row.col.f16.f16(
  %r1 = nvvm.mma.sp.sync A[%h, %h] B[%h, %h] C[%h, %h] sparseMetadata[%i] selector[%zero]
    shape = <m = 16, n = 8, k = 16>, multiplicand_a_ptx_type = f16, multiplicand_b_ptx_type = f16
    : (!h, !h, !h) -> !llvm.struct<(!h, !h)>
  // CHECK: @llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.bf16(
  %r2 = nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero]
    shape = <m = 16, n = 8, k = 32>, multiplicand_a_ptx_type = bf16, multiplicand_b_ptx_type = bf16, ordered_metadata
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.sp.m16n8k8.row.col.tf32(
  %r3 = nvvm.mma.sp.sync A[%i, %i] B[%i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero]
    shape = <m = 16, n = 8, k = 8>, multiplicand_a_ptx_type = tf32, multiplicand_b_ptx_type = tf32
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.sp.m16n8k64.row.col.s8.u8(
  %r4 = nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%i, %i, %i, %i] sparseMetadata[%i] selector[%zero]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = s8, multiplicand_b_ptx_type = u8, int_overflow = wrapped
    : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  // CHECK: @llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4(
  %r5 = nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%i, %i, %i, %i] sparseMetadata[%i] selector[%zero]
    shape = <m = 16, n = 8, k = 128>, multiplicand_a_ptx_type = s4, multiplicand_b_ptx_type = s4, int_overflow = satfinite
    : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  // CHECK: @llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32(
  %r6 = nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e4m3, multiplicand_b_ptx_type = e5m2
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32(
  %r7 = nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e4m3, multiplicand_b_ptx_type = e4m3, ordered_metadata
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16(
  %r8 = nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%h, %h] sparseMetadata[%i] selector[%zero]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e3m2, ordered_metadata, kind = f8f6f4
    : (i32, i32, !h) -> !llvm.struct<(!h, !h)>
  llvm.return
}

// CHECK-LABEL: @block_scaled(
llvm.func @block_scaled(%h: !h, %i: i32, %f: f32, %d: f64, %id: i16) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  // CHECK: @llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0(
  %r1 = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f] scaleA[%i, %id, %id] scaleB[%i, %id, %id]
    shape = <m = 16, n = 8, k = 32>, multiplicand_a_ptx_type = e2m3, multiplicand_b_ptx_type = e5m2,
    kind = mxf8f6f4, scale_vec_size = x1, block_scale_format = ue8m0
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0(
  %r2 = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f] scaleA[%i, %id, %id] scaleB[%i, %id, %id]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1,
    kind = mxf4, scale_vec_size = x2, block_scale_format = ue8m0
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3(
  %r3 = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f] scaleA[%i, %id, %id] scaleB[%i, %id, %id]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1,
    kind = mxf4nvf4, scale_vec_size = x4, block_scale_format = ue4m3
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue8m0(
  %r4 = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f] scaleA[%i, %id, %id] scaleB[%i, %id, %id]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1,
    kind = mxf4nvf4, scale_vec_size = x4, block_scale_format = ue8m0
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0(
  %r5 = nvvm.mma.sp.block_scale A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero] scaleA[%i, %id, %id] scaleB[%i, %id, %id]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e4m3, multiplicand_b_ptx_type = e2m1,
    kind = mxf8f6f4, scale_vec_size = x1, block_scale_format = ue8m0
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0(
  %r6 = nvvm.mma.sp.block_scale A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero] scaleA[%i, %id, %id] scaleB[%i, %id, %id]
    shape = <m = 16, n = 8, k = 128>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1,
    kind = mxf4, scale_vec_size = x2, block_scale_format = ue8m0
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0(
  %r7 = nvvm.mma.sp.block_scale A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero] scaleA[%i, %id, %id] scaleB[%i, %id, %id]
    shape = <m = 16, n = 8, k = 128>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1,
    kind = mxf4nvf4, scale_vec_size = x2, block_scale_format = ue8m0
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// MLIR 22 verifies this and then crashes.
// CHECK-LABEL: @registers_in_vectors(
llvm.func @registers_in_vectors(%a: vector<4xi32>, %b: vector<2xi32>, %c: vector<4xf32>, %i: i32, %id: i16) {
  // CHECK: %9 = extractelement <4 x i32> %0, i32 3
  // CHECK: %11 = extractelement <2 x i32> %1, i32 1
  // CHECK: .ue8m0(i32 %6, i32 %7, i32 %8, i32 %9, i32 %10, i32 %11, float %12, float %13, float %14, float %15, i32 %3, i16 %4,
  // CHECK: %23 = extractvalue { float, float, float, float } %16, 3
  // CHECK: %24 = insertelement <4 x float> %22, float %23, i32 3
  // CHECK: insertvalue { <4 x float> } poison, <4 x float> %24, 0
  %r0 = nvvm.mma.block_scale A[%a] B[%b] C[%c] scaleA[%i, %id, %id] scaleB[%i, %id, %id]
    {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>,
     kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>}
    : (vector<4xi32>, vector<2xi32>, vector<4xf32>) -> !llvm.struct<(vector<4xf32>)>
  llvm.return
}
