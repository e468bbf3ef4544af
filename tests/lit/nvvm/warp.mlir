// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: @exchange(
llvm.func @exchange(%mask: i32, %i: i32, %f: f32, %lane: i32, %clamp: i32, %wide: i64, %p: i1) {
  // CHECK: call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 %0, i32 %1, i32 %3, i32 %4)
  %r0 = nvvm.shfl.sync bfly %mask, %i, %lane, %clamp : i32 -> i32
  // CHECK: call { float, i1 } @llvm.nvvm.shfl.sync.up.f32p(i32 %0, float %2, i32 %3, i32 %4)
  %r1 = nvvm.shfl.sync up %mask, %f, %lane, %clamp {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>
  // CHECK: @llvm.nvvm.shfl.sync.idx.i32p(
  %r2 = nvvm.shfl.sync idx %mask, %i, %lane, %clamp return_value_and_is_valid : i32 -> !llvm.struct<(i32, i1)>
  // CHECK: @llvm.nvvm.shfl.sync.down.f32(
  %r3 = "nvvm.shfl.sync"(%mask, %f, %lane, %clamp) <{kind = #nvvm<shfl_kind down>}> : (i32, f32, i32, i32) -> f32
  // CHECK: call i1 @llvm.nvvm.vote.uni.sync(i32 %0, i1 %6)
  %r4 = nvvm.vote.sync uni %mask, %p -> i1
  // CHECK: call i32 @llvm.nvvm.vote.ballot.sync(i32 %0, i1 %6)
  %r5 = nvvm.vote.sync ballot %mask, %p -> i32
  // CHECK: call i32 @llvm.nvvm.vote.ballot.sync(i32 %1, i1 %6)
  %r6 = nvvm.vote.ballot.sync %i, %p : i32
  // CHECK: call i32 @llvm.nvvm.match.any.sync.i32(i32 %0, i32 %1)
  %r7 = nvvm.match.sync any %mask, %i : i32 -> i32
  // CHECK: @llvm.nvvm.match.all.sync.i64p(i32 %0, i64 %5)
  %r8 = nvvm.match.sync all %mask, %wide : i64 -> !llvm.struct<(i32, i1)>
  // CHECK: call i32 @llvm.nvvm.redux.sync.umax(i32 %1, i32 %0)
  %r9 = nvvm.redux.sync umax %i, %mask : i32 -> i32
  // CHECK: @llvm.nvvm.redux.sync.xor(i32 %1, i32 %0)
  %r10 = "nvvm.redux.sync"(%i, %mask) <{kind = #nvvm.reduction_kind<xor>}> : (i32, i32) -> i32
  // CHECK: call float @llvm.nvvm.redux.sync.fmin.abs.NaN(float %2, i32 %0)
  %r11 = nvvm.redux.sync fmin %f, %mask {abs = true, nan = true} : f32 -> f32
  // CHECK: call { i32, i1 } @llvm.nvvm.elect.sync(i32 -1)
  // CHECK: extractvalue { i32, i1 } %{{[0-9]+}}, 1
  %r12 = nvvm.elect.sync -> i1
  // CHECK: @llvm.nvvm.elect.sync(i32 %0)
  %r13 = nvvm.elect.sync %mask -> i1
  // CHECK: call void @llvm.nvvm.bar.warp.sync(i32 %0)
  nvvm.bar.warp.sync %mask : i32
  llvm.return
}
