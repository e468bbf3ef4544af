// RUN: gpu-translate --strict %s --target sm_80 | FileCheck %s

// CHECK-LABEL: @copy_and_multiply(
func.func @copy_and_multiply(%global: memref<64x64xf16>, %shared: memref<64x64xf16, 3>, %i: index, %c: vector<2x2xf32>,
                             %metadata: vector<2xi16>) -> vector<2x2xf32> {
  // CHECK: cp.async.cg.shared.global.16.s(
  %0 = nvgpu.device_async_copy %global[%i, %i], %shared[%i, %i], 8, %i {bypassL1} : memref<64x64xf16> to memref<64x64xf16, 3>
  // CHECK: cp.async.commit.group()
  %1 = nvgpu.device_async_create_group %0
  // CHECK: cp.async.wait.group(i32 2)
  nvgpu.device_async_wait %1 {numGroups = 2 : i32}
  // CHECK: ldmatrix.sync.aligned.m8n8.x4.b16
  %a = nvgpu.ldmatrix %shared[%i, %i] {numTiles = 4 : i32, transpose = false} : memref<64x64xf16, 3> -> vector<4x2xf16>
  // CHECK: ldmatrix.sync.aligned.m8n8.x2.trans.b16
  %b = nvgpu.ldmatrix %shared[%i, %i] {numTiles = 2 : i32, transpose = true} : memref<64x64xf16, 3> -> vector<2x2xf16>
  // CHECK: mma.m16n8k16.row.col.f32.f32(
  %2 = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  // CHECK: "mma.sp.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {$0,$1,$2,$3},{$4,$5},{$6,$7},{$8,$9,$10,$11},$12,0x1;", "=f,=f,=f,=f,r,r,r,r,f,f,f,f,r"
  %3 = nvgpu.mma.sp.sync(%b, %b, %2) metadata(%metadata) {mmaShape = [16, 8, 16], sparsitySelector = 1 : i32} : (vector<2x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  // CHECK-COUNT-4: rcp.approx.ftz.f(
  %4 = nvgpu.rcp %3 {rounding = approx, ftz} : vector<2x2xf32>
  return %4 : vector<2x2xf32>
}

// CHECK-LABEL: @barriers(
func.func @barriers(%i: index) -> (i1, i32) {
  %0 = nvgpu.mbarrier.create -> <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4>
  // CHECK: mbarrier.init.shared(
  nvgpu.mbarrier.init %0[%i], %i : <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4>
  // CHECK: mbarrier.arrive.noComplete.shared(
  %1 = nvgpu.mbarrier.arrive.nocomplete %0[%i], %i : <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4> -> !nvgpu.mbarrier.token
  // CHECK: %[[TOKEN:.*]] = call i64 @llvm.nvvm.mbarrier.arrive.
  %2 = nvgpu.mbarrier.arrive %0[%i] : <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4> -> !nvgpu.mbarrier.token
  // CHECK: mbarrier.test.wait.{{.*}}, i64 %[[TOKEN]])
  %3 = nvgpu.mbarrier.test.wait %0[%i], %2 : <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4>, !nvgpu.mbarrier.token
  // CHECK: ptrtoint ptr addrspace(3) %{{.*}} to i32
  %4 = nvgpu.mbarrier.get %0[%i] : <memorySpace = #gpu.address_space<workgroup>, num_barriers = 4> -> i32
  return %3, %4 : i1, i32
}

// Two arms that differ only in a count need no branch.
// CHECK-LABEL: @alike_arms(
// CHECK: select i1 %0, i64 1, i64 32
// CHECK-NOT: br
// CHECK: mbarrier.init.shared(
// CHECK-NEXT: ret void
func.func @alike_arms(%alone: i1, %i: index) {
  %0 = nvgpu.mbarrier.create -> <memorySpace = 3>
  scf.if %alone {
    %one = arith.constant 1 : index
    nvgpu.mbarrier.init %0[%i], %one : <memorySpace = 3>
  } else {
    %warp = arith.constant 32 : index
    nvgpu.mbarrier.init %0[%i], %warp : <memorySpace = 3>
  }
  return
}
