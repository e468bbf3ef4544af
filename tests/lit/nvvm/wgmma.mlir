// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

!floats = !llvm.struct<(f32, f32, f32, f32)>
!halves = !llvm.struct<(vector<2xf16>, vector<2xf16>)>
!integers = !llvm.struct<(i32, i32, i32, i32)>

// CHECK-LABEL: @multiply(
llvm.func @multiply(%a: i64, %b: i64, %floats: !floats, %halves: !halves, %integers: !integers) {
  // CHECK: @llvm.nvvm.wgmma.fence.sync.aligned()
  nvvm.wgmma.fence.aligned
  // CHECK: wgmma.mma_async.sync.aligned.m64n8k16.f32.bf16.bf16 {$0, $1, $2, $3}, $8, $9, p, $11,  $12, $13,  $14;
  // CHECK: "=f,=f,=f,=f,0,1,2,3,l,l,n,n,n,n,n"(float %6, float %7, float %8, float %9, i64 %0, i64 %1, i32 0, i32 -1, i32 1, i32 1, i32 0)
  %r1 = nvvm.wgmma.mma_async %a, %b, %floats, #nvvm.shape<m = 64, n = 8, k = 16>,
    D [<f32>, <zero>], A [<bf16>, <neg>, <col>], B [<bf16>, <one>, <col>] : !floats -> !floats
  // CHECK: wgmma.mma_async.sync.aligned.m64n8k32.f16.e4m3.e5m2 {$0, $1}, $4, $5, p, $7,  $8;
  %r2 = nvvm.wgmma.mma_async %a, %b, %halves, #nvvm.shape<m = 64, n = 8, k = 32>,
    D [<f16>, <one>], A [<e4m3>, <one>, <row>], B [<e5m2>, <one>, <col>] : !halves -> !halves
  // CHECK: wgmma.mma_async.sync.aligned.m64n8k8.f32.tf32.tf32 {$0
  %r3 = nvvm.wgmma.mma_async %a, %b, %floats, #nvvm.shape<m = 64, n = 8, k = 8>,
    D [<f32>, <one>], A [<tf32>, <one>, <row>], B [<tf32>, <one>, <col>] : !floats -> !floats
  // CHECK: wgmma.mma_async.sync.aligned.m64n8k32.s32.s8.s8.satfinite {$0, $1, $2, $3}, $8, $9, p;
  %r4 = nvvm.wgmma.mma_async %a, %b, %integers, #nvvm.shape<m = 64, n = 8, k = 32>,
    D [<s32>, <one>, <satfinite>], A [<s8>, <one>, <row>], B [<s8>, <one>, <col>] : !integers -> !integers
  // CHECK: wgmma.mma_async.sync.aligned.m64n8k32.s32.u8.s8 {$0
  %r5 = nvvm.wgmma.mma_async %a, %b, %integers, #nvvm.shape<m = 64, n = 8, k = 32>,
    D [<s32>, <one>], A [<u8>, <one>, <row>], B [<s8>, <one>, <col>] : !integers -> !integers
  // CHECK: wgmma.mma_async.sync.aligned.m64n8k256.s32.b1.b1.and.popc {$0
  %r6 = nvvm.wgmma.mma_async %a, %b, %integers, #nvvm.shape<m = 64, n = 8, k = 256>,
    D [<s32>, <one>], A [<b1>, <one>, <row>], B [<b1>, <one>, <col>] : !integers -> !integers
  // CHECK: @llvm.nvvm.wgmma.commit_group.sync.aligned()
  nvvm.wgmma.commit.group.sync.aligned
  // CHECK: @llvm.nvvm.wgmma.wait_group.sync.aligned(i64 2)
  nvvm.wgmma.wait.group.sync.aligned 2
  llvm.return
}
