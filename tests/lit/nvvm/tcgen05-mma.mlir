// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

!t = !llvm.ptr<6>
#f16 = #nvvm.tcgen05_mma_kind<f16>
#tf32 = #nvvm.tcgen05_mma_kind<tf32>
#f8f6f4 = #nvvm.tcgen05_mma_kind<f8f6f4>
#i8 = #nvvm.tcgen05_mma_kind<i8>
#cta_1 = #nvvm.cta_group<cta_1>
#cta_2 = #nvvm.cta_group<cta_2>
#discard = #nvvm.tcgen05_mma_collectorop<discard>
#lastuse = #nvvm.tcgen05_mma_collectorop<lastuse>
#fill = #nvvm.tcgen05_mma_collectorop<fill>
#use = #nvvm.tcgen05_mma_collectorop<use>
#b1 = #nvvm.tcgen05_mma_collectorb<b1>
#b2 = #nvvm.tcgen05_mma_collectorb<b2>
#b3 = #nvvm.tcgen05_mma_collectorb<b3>

// CHECK-LABEL: define void @dense(
llvm.func @dense(%d: !t, %at: !t, %as: i64, %b: i64, %i: i32, %e: i1, %m: !t, %m4: vector<4xi32>, %m8: vector<8xi32>, %z: i64) {
  %scale = llvm.mlir.constant(15 : i64) : i64
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, i32 0, i32 1, i32 0)
  nvvm.tcgen05.mma %d, %as, %b, %i, %e {kind = #f16, ctaGroup = #cta_1} : (!t, i64, i64, i32, i1)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.tensor(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, /* kind=tf32 */ i32 1, /* cta_group= */ i32 2, /* collector=lastuse */ i32 1)
  nvvm.tcgen05.mma %d, %at, %b, %i, %e {kind = #tf32, ctaGroup = #cta_2, collectorOp = #lastuse} : (!t, !t, i64, i32, i1)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, i32 2, i32 1, i32 2)
  nvvm.tcgen05.mma %d, %as, %b, %i, %e {kind = #f8f6f4, ctaGroup = #cta_1, collectorOp = #fill} : (!t, i64, i64, i32, i1)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.tensor(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, /* kind=i8 */ i32 3, /* cta_group= */ i32 2, /* collector=use */ i32 3)
  nvvm.tcgen05.mma %d, %at, %b, %i, %e {kind = #i8, ctaGroup = #cta_2, collectorOp = #use} : (!t, !t, i64, i32, i1)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared.scale_d(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, i64 15, i32 0, i32 2, i32 0)
  nvvm.tcgen05.mma %d, %as, %b, %i, %e scale = %scale {kind = #f16, ctaGroup = #cta_2} : (!t, i64, i64, i32, i1, i64)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.tensor.scale_d.ashift(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, i64 15, i32 1, i32 1, i32 1)
  nvvm.tcgen05.mma %d, %at, %b, %i, %e scale = %scale {kind = #tf32, ctaGroup = #cta_1, collectorOp = #lastuse, aShift} : (!t, !t, i64, i32, i1, i64)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg1(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, <4 x i32> %7, i32 3, i32 2)
  nvvm.tcgen05.mma %d, %as, %b, %i, %e mask = %m4 {kind = #i8, ctaGroup = #cta_1, collectorOp = #fill} : (!t, i64, i64, i32, i1, vector<4xi32>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg2.ashift(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, <8 x i32> %8, i32 2, i32 1)
  nvvm.tcgen05.mma %d, %at, %b, %i, %e mask = %m8 {kind = #f8f6f4, ctaGroup = #cta_2, collectorOp = #lastuse, aShift} : (!t, !t, i64, i32, i1, vector<8xi32>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, i64 15, <8 x i32> %8, i32 0, i32 0)
  nvvm.tcgen05.mma %d, %at, %b, %i, %e scale = %scale mask = %m8 {kind = #f16, ctaGroup = #cta_2, aShift} : (!t, !t, i64, i32, i1, i64, vector<8xi32>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, i64 15, <4 x i32> %7, i32 1, i32 3)
  nvvm.tcgen05.mma %d, %as, %b, %i, %e scale = %scale mask = %m4 {kind = #tf32, ctaGroup = #cta_1, collectorOp = #use} : (!t, i64, i64, i32, i1, i64, vector<4xi32>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.tensor.ashift(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, i32 0, i32 1, i32 0)
  nvvm.tcgen05.mma %d, %at, %b, %i, %e {kind = #f16, ctaGroup = #cta_1, aShift} : (!t, !t, i64, i32, i1)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.tensor.ashift(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, i32 3, i32 1, i32 0)
  nvvm.tcgen05.mma %d, %at, %b, %i, %e {kind = #i8, ctaGroup = #cta_1, aShift} : (!t, !t, i64, i32, i1)
  llvm.return
}

// CHECK-LABEL: define void @dense_weight_stationary(
llvm.func @dense_weight_stationary(%d: !t, %at: !t, %as: i64, %b: i64, %i: i32, %e: i1, %m: !t, %m4: vector<4xi32>, %m8: vector<8xi32>, %z: i64) {
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.shared(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, i32 0, i32 0, i32 0)
  nvvm.tcgen05.mma.ws %d, %as, %b, %i, %e {kind = #f16} : (!t, i64, i64, i32, i1)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.tensor.zero_col_mask(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, i64 %9, i32 1, i32 1, i32 2)
  nvvm.tcgen05.mma.ws %d, %at, %b, %i, %e, %z {kind = #tf32, collectorBBuffer = #b1, collectorOp = #fill} : (!t, !t, i64, i32, i1, i64)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.shared.zero_col_mask(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, i64 %9, i32 2, i32 2, i32 3)
  nvvm.tcgen05.mma.ws %d, %as, %b, %i, %e, %z {kind = #f8f6f4, collectorBBuffer = #b2, collectorOp = #use} : (!t, i64, i64, i32, i1, i64)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.tensor(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, i32 3, i32 3, i32 1)
  nvvm.tcgen05.mma.ws %d, %at, %b, %i, %e {kind = #i8, collectorBBuffer = #b3, collectorOp = #lastuse} : (!t, !t, i64, i32, i1)
  llvm.return
}

// CHECK-LABEL: define void @sparse(
llvm.func @sparse(%d: !t, %at: !t, %as: i64, %b: i64, %i: i32, %e: i1, %m: !t, %m4: vector<4xi32>, %m8: vector<8xi32>, %z: i64) {
  %scale = llvm.mlir.constant(15 : i64) : i64
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.shared(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i32 0, i32 1, i32 0)
  nvvm.tcgen05.mma.sp %d, %as, %b, %i, %e, %m {kind = #f16, ctaGroup = #cta_1} : (!t, i64, i64, i32, i1, !t)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.tensor(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i32 1, i32 2, i32 1)
  nvvm.tcgen05.mma.sp %d, %at, %b, %i, %e, %m {kind = #tf32, ctaGroup = #cta_2, collectorOp = #lastuse} : (!t, !t, i64, i32, i1, !t)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.shared(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i32 2, i32 1, i32 2)
  nvvm.tcgen05.mma.sp %d, %as, %b, %i, %e, %m {kind = #f8f6f4, ctaGroup = #cta_1, collectorOp = #fill} : (!t, i64, i64, i32, i1, !t)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.tensor(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i32 3, i32 2, i32 3)
  nvvm.tcgen05.mma.sp %d, %at, %b, %i, %e, %m {kind = #i8, ctaGroup = #cta_2, collectorOp = #use} : (!t, !t, i64, i32, i1, !t)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.shared.scale_d(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i64 15, i32 0, i32 2, i32 0)
  nvvm.tcgen05.mma.sp %d, %as, %b, %i, %e, %m scale = %scale {kind = #f16, ctaGroup = #cta_2} : (!t, i64, i64, i32, i1, !t, i64)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.ashift(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i64 15, i32 1, i32 1, i32 1)
  nvvm.tcgen05.mma.sp %d, %at, %b, %i, %e, %m scale = %scale {kind = #tf32, ctaGroup = #cta_1, collectorOp = #lastuse, aShift} : (!t, !t, i64, i32, i1, !t, i64)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, <4 x i32> %7, i32 3, i32 2)
  nvvm.tcgen05.mma.sp %d, %as, %b, %i, %e, %m mask = %m4 {kind = #i8, ctaGroup = #cta_1, collectorOp = #fill} : (!t, i64, i64, i32, i1, !t, vector<4xi32>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, <8 x i32> %8, i32 2, i32 1)
  nvvm.tcgen05.mma.sp %d, %at, %b, %i, %e, %m mask = %m8 {kind = #f8f6f4, ctaGroup = #cta_2, collectorOp = #lastuse, aShift} : (!t, !t, i64, i32, i1, !t, vector<8xi32>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i64 15, <8 x i32> %8, i32 0, i32 0)
  nvvm.tcgen05.mma.sp %d, %at, %b, %i, %e, %m scale = %scale mask = %m8 {kind = #f16, ctaGroup = #cta_2, aShift} : (!t, !t, i64, i32, i1, !t, i64, vector<8xi32>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i64 15, <4 x i32> %7, i32 1, i32 3)
  nvvm.tcgen05.mma.sp %d, %as, %b, %i, %e, %m scale = %scale mask = %m4 {kind = #tf32, ctaGroup = #cta_1, collectorOp = #use} : (!t, i64, i64, i32, i1, !t, i64, vector<4xi32>)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.tensor.ashift(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i32 0, i32 1, i32 0)
  nvvm.tcgen05.mma.sp %d, %at, %b, %i, %e, %m {kind = #f16, ctaGroup = #cta_1, aShift} : (!t, !t, i64, i32, i1, !t)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.sp.tensor.ashift(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i32 3, i32 1, i32 0)
  nvvm.tcgen05.mma.sp %d, %at, %b, %i, %e, %m {kind = #i8, ctaGroup = #cta_1, aShift} : (!t, !t, i64, i32, i1, !t)
  llvm.return
}

// CHECK-LABEL: define void @sparse_weight_stationary(
llvm.func @sparse_weight_stationary(%d: !t, %at: !t, %as: i64, %b: i64, %i: i32, %e: i1, %m: !t, %m4: vector<4xi32>, %m8: vector<8xi32>, %z: i64) {
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.sp.shared(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i32 0, i32 0, i32 0)
  nvvm.tcgen05.mma.ws.sp %d, %as, %b, %i, %e, %m {kind = #f16} : (!t, i64, i64, i32, i1, !t)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i64 %9, i32 1, i32 1, i32 2)
  nvvm.tcgen05.mma.ws.sp %d, %at, %b, %i, %e, %m, %z {kind = #tf32, collectorBBuffer = #b1, collectorOp = #fill} : (!t, !t, i64, i32, i1, !t, i64)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.sp.shared.zero_col_mask(ptr addrspace(6) %0, i64 %2, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i64 %9, i32 2, i32 2, i32 3)
  nvvm.tcgen05.mma.ws.sp %d, %as, %b, %i, %e, %m, %z {kind = #f8f6f4, collectorBBuffer = #b2, collectorOp = #use} : (!t, i64, i64, i32, i1, !t, i64)
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.mma.ws.sp.tensor(ptr addrspace(6) %0, ptr addrspace(6) %1, i64 %3, i32 %4, i1 %5, ptr addrspace(6) %6, i32 3, i32 3, i32 1)
  nvvm.tcgen05.mma.ws.sp %d, %at, %b, %i, %e, %m {kind = #i8, collectorBBuffer = #b3, collectorOp = #lastuse} : (!t, !t, i64, i32, i1, !t)
  llvm.return
}

// CHECK-LABEL: define void @clauses(
llvm.func @clauses(%d: !t, %at: !t, %as: i64, %b: i64, %i: i32, %e: i1, %m: !t, %m4: vector<4xi32>, %m8: vector<8xi32>, %z: i64) {
  %scale = llvm.mlir.constant(3 : i64) : i64
  // CHECK-NEXT: @llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift({{.*}}, i64 3, <8 x i32> %8, i32 1, i32 1)
  nvvm.tcgen05.mma %d, %at, %b, %i, %e mask = %m8 scale = %scale, kind = tf32, cta_group = <cta_2> a_shift collector_a = lastuse : (!t, !t, i64, i32, i1, i64, vector<8xi32>)
  // CHECK-NEXT: @llvm.nvvm.tcgen05.mma.ws.shared({{.*}}, i1 %5, i32 2, i32 1, i32 3)
  nvvm.tcgen05.mma.ws %d, %as, %b, %i, %e kind = f8f6f4 collector_b = use collector_b_buffer = b1 : (!t, i64, i64, i32, i1)
  llvm.return
}

// CHECK-LABEL: define void @descriptor(
llvm.func @descriptor(%start: i32, %leading: i32, %stride: i32, %base: i8, %mode: i1, %swizzle: i8) {
  // CHECK-NEXT: and i32 %0, 16383
  // CHECK-NEXT: zext i32 %{{[0-9]+}} to i64
  // CHECK-NEXT: shl i64 %{{[0-9]+}}, 0
  // CHECK-NEXT: or i64 0, %{{[0-9]+}}
  // CHECK-NEXT: and i32 %1, 16383
  // CHECK-NEXT: zext i32 %{{[0-9]+}} to i64
  // CHECK-NEXT: shl i64 %{{[0-9]+}}, 16
  // CHECK-NEXT: or i64 %{{[0-9]+}}, %{{[0-9]+}}
  // CHECK-NEXT: and i32 %2, 16383
  // CHECK-NEXT: zext i32 %{{[0-9]+}} to i64
  // CHECK-NEXT: shl i64 %{{[0-9]+}}, 32
  // CHECK-NEXT: or i64 %{{[0-9]+}}, %{{[0-9]+}}
  // CHECK-NEXT: or i64 %{{[0-9]+}}, 70368744177664
  // CHECK-NEXT: zext i8 %3 to i32
  // CHECK-NEXT: and i32 %{{[0-9]+}}, 7
  // CHECK-NEXT: zext i32 %{{[0-9]+}} to i64
  // CHECK-NEXT: shl i64 %{{[0-9]+}}, 49
  // CHECK-NEXT: or i64 %{{[0-9]+}}, %{{[0-9]+}}
  // CHECK-NEXT: zext i1 %4 to i32
  // CHECK-NEXT: and i32 %{{[0-9]+}}, 1
  // CHECK-NEXT: zext i32 %{{[0-9]+}} to i64
  // CHECK-NEXT: shl i64 %{{[0-9]+}}, 52
  // CHECK-NEXT: or i64 %{{[0-9]+}}, %{{[0-9]+}}
  // CHECK-NEXT: zext i8 %5 to i32
  // CHECK-NEXT: and i32 %{{[0-9]+}}, 7
  // CHECK-NEXT: zext i32 %{{[0-9]+}} to i64
  // CHECK-NEXT: shl i64 %{{[0-9]+}}, 61
  // CHECK-NEXT: or i64 %{{[0-9]+}}, %{{[0-9]+}}
  %r0 = nvvm.tcgen05.mma_smem_desc(%start, %leading, %stride, %base, %mode, %swizzle) : (i32, i32, i32, i8, i1, i8) -> i64
  llvm.return
}

// Start 1024, offsets of 16 and 1024 bytes, and the 128-byte swizzle make 0x4000404000010040.
// CHECK-LABEL: define i64 @constant_descriptor(
// CHECK-NEXT: ret i64 4611756662049538112
llvm.func @constant_descriptor() -> i64 {
  %64 = llvm.mlir.constant(64 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %0 = llvm.mlir.constant(0 : i8) : i8
  %no = llvm.mlir.constant(false) : i1
  %2 = llvm.mlir.constant(2 : i8) : i8
  %r = nvvm.tcgen05.mma_smem_desc(%64, %1, %64, %0, %no, %2) : (i32, i32, i32, i8, i1, i8) -> i64
  llvm.return %r : i64
}
