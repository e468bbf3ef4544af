// RUN: gpu-translate --strict %s | FileCheck %s
// RUN: gpu-translate --emit mlir %s | gpu-translate | FileCheck %s
// RUN: gpu-translate --emit generic-mlir %s | gpu-translate | FileCheck %s

// LLVM 22 lacks these ops' intrinsics altogether, so its IR declares them as LLVM 24 does.

// CHECK-LABEL: define void @compressed_b(
llvm.func @compressed_b(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1, %lanes: vector<4xi32>) {
  // CHECK-NEXT: @llvm.nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale.block32.decompress_b({{.*}} %0, i32 2, i32 2, i32 0)
  nvvm.tcgen05.mma.block_scale.decompress_b %t, %t, %desc, %i, %e, %t, %t, %t cta_group = <cta_2> collector_a = fill
    : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  // CHECK-NEXT: @llvm.nvvm.tcgen05.mma.shared.f8f6f4.disable_output_lane.cg1.decompress_b({{.*}} <4 x i32> %4, i32 0, i32 3)
  nvvm.tcgen05.mma.decompress_b %t, %desc, %desc, %i, %e, %t, mask = %lanes cta_group = <cta_1> collector_b = use
    : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, vector<4xi32>)
  llvm.return
}

// CHECK-LABEL: define void @overrides(
llvm.func @overrides(%map: !llvm.ptr, %from: !llvm.ptr<3>, %to: !llvm.ptr<1>, %i: i32, %s: i16) {
  // CHECK-NEXT: .s2g.im2col.w.override.addr.3d(ptr addrspace(3) %1, ptr %0, ptr addrspace(1) %2, i32 %3, i32 %3, i32 %3, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.global.shared.cta.override %map, %from, %to, box[%i, %i, %i] mode = im2col_w : !llvm.ptr, <3>, <1>
  // CHECK-NEXT: .reduce.tile.override.addr.dim.stride.2d({{.*}} %2, i16 %4, i16 %4, i32 %3, i16 %4, i32 %3, i32 %3, i64 0, i32 5, i1 false)
  nvvm.cp.async.bulk.tensor.reduce.override %map, %from, %to, box[%i, %i] tensor_size[%s, %s] lower_stride[%i] upper_stride[%s],
    reduction = and : !llvm.ptr, <3>, <1>
  llvm.return
}

// CHECK-LABEL: define void @memory(
llvm.func @memory(%global: !llvm.ptr<1>, %own: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %i: i32) {
  // CHECK-NEXT: call void @llvm.nvvm.st.async.gpu.i32(ptr addrspace(1) %0, i32 %3, i1 true)
  nvvm.store.async.global %global, %i scope = gpu multimem = true : <1>, i32
  // CHECK-NEXT: call void @llvm.nvvm.st.async.i32(ptr addrspace(7) %2, i32 %3, ptr addrspace(7) %2)
  nvvm.store.async.shared %remote, %i, mbarrier = %remote : <7>, i32, <7>
  // CHECK-NEXT: call void @llvm.nvvm.prefetch.L1.32B.valid_addr.p1(ptr addrspace(1) %0)
  nvvm.prefetch.valid_addr level = L1, %global : !llvm.ptr<1>
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.check_layout.p3(ptr addrspace(3) %1, i32 1)
  %second = nvvm.mbarrier.check_layout %own layout = 1 : !llvm.ptr<3> -> i1
  // LLVM 22 has this one, for a wider size.
  // CHECK-NEXT: %[[SIZE:[0-9]+]] = zext i32 %3 to i64
  // CHECK-NEXT: call void @llvm.nvvm.st.bulk.shared.cta(ptr addrspace(3) %1, i64 %[[SIZE]], i64 0)
  nvvm.st.bulk %own, size = %i : !llvm.ptr<3>, i32
  llvm.return
}

// CHECK-LABEL: define <8 x i8> @sparsity(
llvm.func @sparsity(%descriptor: i32, %dense: vector<8xi8>) -> vector<8xi8> {
  // CHECK-NEXT: call { i32, <4 x i8> } @llvm.nvvm.spcompress.i32.v4i8.v8i8(<8 x i8> %1, i32 %0, i32 2, i32 4)
  %indices, %kept = nvvm.sparse.compress %descriptor, %dense idx_size = 2 : i32, vector<8xi8> -> i32, vector<4xi8>
  // CHECK: call <8 x i8> @llvm.nvvm.spdecompress.v8i8.i32.v4i8(i32 %4, <4 x i8> %5, i32 2, i32 4)
  %again = nvvm.sparse.decompress %indices, %kept idx_size = 2 num_tgt = 4 : i32, vector<4xi8> -> vector<8xi8>
  llvm.return %again : vector<8xi8>
}

// CHECK-LABEL: define void @products(
llvm.func @products(%f: f32, %h: f16) {
  // CHECK-NEXT: call float @llvm.nvvm.mul.rz.ftz.f(float %0, float %0)
  %0 = nvvm.mulf %f, %f rnd = <rz> ftz = true : f32
  // CHECK-NEXT: call float @llvm.nvvm.fmul.sat.f32(float %0, float %0, i32 1)
  %1 = nvvm.mulf %f, %f sat = <sat> : f32
  // CHECK-NEXT: fmul half %1, %1
  %2 = nvvm.mulf %h, %h : f16
  // CHECK-NEXT: call half @llvm.nvvm.fadd.ftz.f16(half %1, half %1, i32 1)
  %3 = nvvm.addf %h, %h ftz = true : f16
  llvm.return
}
