// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: define void @hints(
llvm.func @hints(%d: f64, %i: i32, %l: i64, %b: i1, %c: i8, %p: !llvm.ptr, %g: !llvm.ptr<1>, %vf: vector<4xf32>) {
  // CHECK: call void @llvm.trap()
  llvm.intr.trap
  // CHECK: call void @llvm.debugtrap()
  llvm.intr.debugtrap
  // CHECK: call void @llvm.ubsantrap(i8 7)
  llvm.intr.ubsantrap <{failureKind = 7 : i8}>
  // CHECK: call void @llvm.assume(i1 %3)
  llvm.intr.assume %b : i1
  %true = llvm.mlir.constant(true) : i1
  // CHECK: call void @llvm.assume(i1 true) [ "align"(ptr %5, i64 %2), "nonnull"(ptr %5) ]
  llvm.intr.assume %true ["align"(%p, %l : !llvm.ptr, i64), "nonnull"(%p : !llvm.ptr)] : i1
  // CHECK: call i32 @llvm.expect.i32(i32 %1, i32 %1)
  llvm.intr.expect %i, %i : i32
  // CHECK: call i1 @llvm.expect.with.probability.i1(i1 %3, i1 true, double 2.500000e-01)
  llvm.intr.expect.with.probability %b, %true, 0.25 : i1
  // CHECK: call double @llvm.ssa.copy.f64(double %0)
  llvm.intr.ssa.copy %d : f64
  // CHECK: call i32 @llvm.eh.typeid.for.p0(ptr %5)
  llvm.intr.eh.typeid.for %p : (!llvm.ptr) -> i32
  // CHECK: call i1 @llvm.is.constant.v4f32(<4 x float> %7)
  "llvm.intr.is.constant"(%vf) : (vector<4xf32>) -> i1
  // CHECK: call i8 @llvm.annotation.i8.p1(i8 %4, ptr addrspace(1) %6, ptr addrspace(1) %6, i32 %1)
  "llvm.intr.annotation"(%c, %g, %g, %i) : (i8, !llvm.ptr<1>, !llvm.ptr<1>, i32) -> i8
  // CHECK: call ptr addrspace(1) @llvm.ptr.annotation.p1.p0(ptr addrspace(1) %6, ptr %5, ptr %5, i32 %1, ptr %5)
  "llvm.intr.ptr.annotation"(%g, %p, %p, %i, %p) : (!llvm.ptr<1>, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr<1>
  // CHECK: call void @llvm.var.annotation.p0.p1(ptr %5, ptr addrspace(1) %6, ptr addrspace(1) %6, i32 %1, ptr addrspace(1) %6)
  "llvm.intr.var.annotation"(%p, %g, %g, %i, %g) : (!llvm.ptr, !llvm.ptr<1>, !llvm.ptr<1>, i32, !llvm.ptr<1>) -> ()
  llvm.return
}

// CHECK-LABEL: define void @coroutine(
llvm.func @coroutine(%b: i1, %p: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %null = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.none : !llvm.token
  // CHECK: call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %id = llvm.intr.coro.id %zero, %null, %null, %null : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  // CHECK: call i64 @llvm.coro.size.i64()
  llvm.intr.coro.size : i64
  // CHECK: call i32 @llvm.coro.align.i32()
  llvm.intr.coro.align : i32
  // CHECK: call ptr @llvm.coro.begin(token %3, ptr %1)
  %handle = llvm.intr.coro.begin %id, %p : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  // CHECK: call token @llvm.coro.save(ptr %6)
  %saved = llvm.intr.coro.save %handle : (!llvm.ptr) -> !llvm.token
  // CHECK: call i8 @llvm.coro.suspend(token %7, i1 %0)
  llvm.intr.coro.suspend %saved, %b : i8
  // CHECK: call ptr @llvm.coro.promise(ptr %6, i32 0, i1 %0)
  llvm.intr.coro.promise %handle, %zero, %b : (!llvm.ptr, i32, i1) -> !llvm.ptr
  // CHECK: call void @llvm.coro.resume(ptr %6)
  llvm.intr.coro.resume %handle : !llvm.ptr
  // CHECK: call ptr @llvm.coro.free(token %3, ptr %6)
  llvm.intr.coro.free %id, %handle : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  // CHECK: call void @llvm.coro.end(ptr %6, i1 %0, token none)
  llvm.intr.coro.end %handle, %b, %none : (!llvm.ptr, i1, !llvm.token) -> !llvm.void
  llvm.return
}
