// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

#scope = #llvm.alias_scope<id = distinct[0]<>, domain = <id = distinct[1]<>>>
llvm.mlir.global external thread_local @counter() : i32

// CHECK-LABEL: define void @blocks(
llvm.func @blocks(%i: i32, %l: i64, %c: i8, %p: !llvm.ptr, %g: !llvm.ptr<1>) {
  // CHECK: call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) align 16 %4, ptr %3, i64 %1, i1 false)
  "llvm.intr.memcpy"(%g, %p, %l) <{isVolatile = false, arg_attrs = [{llvm.align = 16 : i64}, {}, {}]}> : (!llvm.ptr<1>, !llvm.ptr, i64) -> ()
  // CHECK: call void @llvm.memmove.p0.p0.i32(ptr %3, ptr %3, i32 %0, i1 true)
  "llvm.intr.memmove"(%p, %p, %i) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  // CHECK: call void @llvm.memset.p0.i64(ptr %3, i8 %2, i64 %1, i1 false), !alias.scope !1
  "llvm.intr.memset"(%p, %c, %l) <{isVolatile = false, alias_scopes = [#scope]}> : (!llvm.ptr, i8, i64) -> ()
  // CHECK: call void @llvm.memcpy.inline.p0.p1.i32(ptr %3, ptr addrspace(1) %4, i32 12, i1 false)
  "llvm.intr.memcpy.inline"(%p, %g) <{isVolatile = false, len = 12 : i32}> : (!llvm.ptr, !llvm.ptr<1>) -> ()
  // CHECK: call void @llvm.memset.inline.p0.i64(ptr %3, i8 %2, i64 8, i1 true)
  "llvm.intr.memset.inline"(%p, %c) <{isVolatile = true, len = 8 : i64}> : (!llvm.ptr, i8) -> ()
  // CHECK: call void @llvm.prefetch.p1(ptr addrspace(1) %4, i32 1, i32 2, i32 1)
  "llvm.intr.prefetch"(%g) <{rw = 1 : i32, hint = 2 : i32, cache = 1 : i32}> : (!llvm.ptr<1>) -> ()
  // CHECK: call void @llvm.experimental.noalias.scope.decl(metadata !1)
  llvm.intr.experimental.noalias.scope.decl #scope
  llvm.return
}

// CHECK-LABEL: define void @masked(
llvm.func @masked(%p: !llvm.ptr, %g: !llvm.ptr<1>, %vf: vector<4xf32>, %vi: vector<4xi32>, %m: vector<4xi1>, %vp: vector<4x!llvm.ptr>) {
  // CHECK: call <4 x float> @llvm.masked.load.v4f32.p1(ptr addrspace(1) align 16 %1, <4 x i1> %4, <4 x float> poison), !nontemporal !4
  llvm.intr.masked.load %g, %m {alignment = 16 : i32, nontemporal} : (!llvm.ptr<1>, vector<4xi1>) -> vector<4xf32>
  // CHECK: call void @llvm.masked.store.v4f32.p0(<4 x float> %2, ptr align 4 %0, <4 x i1> %4)
  llvm.intr.masked.store %vf, %p, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  // CHECK: call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 2 %5, <4 x i1> %4, <4 x i32> %3)
  llvm.intr.masked.gather %vp, %m, %vi {alignment = 2 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  // CHECK: call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %3, <4 x ptr> align 1 %5, <4 x i1> %4)
  llvm.intr.masked.scatter %vi, %vp, %m {alignment = 1 : i32} : vector<4xi32>, vector<4xi1> into vector<4x!llvm.ptr>
  // CHECK: call <4 x float> @llvm.masked.expandload.v4f32(ptr align 8 %0, <4 x i1> %4, <4 x float> %2)
  "llvm.intr.masked.expandload"(%p, %m, %vf) <{arg_attrs = [{llvm.align = 8 : i32}, {}, {}]}> : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  // CHECK: call void @llvm.masked.compressstore.v4f32(<4 x float> %2, ptr %0, <4 x i1> %4)
  "llvm.intr.masked.compressstore"(%vf, %p, %m) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  llvm.return
}

// CHECK-LABEL: define void @pointers(
llvm.func @pointers(%i: i32, %p: !llvm.ptr, %g: !llvm.ptr<1>, %vl: vector<4xi64>, %vp: vector<4x!llvm.ptr>) {
  %slot = llvm.alloca %i x i64 : (i32) -> !llvm.ptr
  // CHECK: call void @llvm.lifetime.start.p0(ptr %6)
  llvm.intr.lifetime.start %slot : !llvm.ptr
  // CHECK: call void @llvm.lifetime.end.p0(ptr %6)
  llvm.intr.lifetime.end %slot : !llvm.ptr
  // CHECK: call ptr @llvm.invariant.start.p1(i64 8, ptr addrspace(1) %2)
  %start = llvm.intr.invariant.start 8, %g : !llvm.ptr<1>
  // CHECK: call void @llvm.invariant.end.p1(ptr %7, i64 8, ptr addrspace(1) %2)
  llvm.intr.invariant.end %start, 8, %g : !llvm.ptr<1>
  // CHECK: call ptr @llvm.launder.invariant.group.p0(ptr %1)
  llvm.intr.launder.invariant.group %p : !llvm.ptr
  // CHECK: call ptr addrspace(1) @llvm.strip.invariant.group.p1(ptr addrspace(1) %2)
  llvm.intr.strip.invariant.group %g : !llvm.ptr<1>
  // CHECK: call ptr addrspace(5) @llvm.stacksave.p5()
  llvm.intr.stacksave : !llvm.ptr<5>
  // CHECK: call void @llvm.stackrestore.p0(ptr %1)
  llvm.intr.stackrestore %p : !llvm.ptr
  // CHECK: call <4 x ptr> @llvm.ptrmask.v4p0.v4i64(<4 x ptr> %4, <4 x i64> %3)
  llvm.intr.ptrmask %vp, %vl : (vector<4x!llvm.ptr>, vector<4xi64>) -> vector<4x!llvm.ptr>
  %counter = llvm.mlir.addressof @counter : !llvm.ptr
  // CHECK: call ptr @llvm.threadlocal.address.p0(ptr @counter)
  "llvm.intr.threadlocal.address"(%counter) : (!llvm.ptr) -> !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @variadic(
llvm.func @variadic(%p: !llvm.ptr, ...) {
  // CHECK: call void @llvm.va_start.p0(ptr %0)
  llvm.intr.vastart %p : !llvm.ptr
  // CHECK: call void @llvm.va_copy.p0(ptr %0, ptr %0)
  llvm.intr.vacopy %p to %p : !llvm.ptr, !llvm.ptr
  // CHECK: call void @llvm.va_end.p0(ptr %0)
  llvm.intr.vaend %p : !llvm.ptr
  llvm.return
}
