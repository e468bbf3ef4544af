// RUN: mlir-translate --mlir-to-llvmir --strict %s | FileCheck %s

// CHECK-LABEL: define void @earlier(
llvm.func @earlier(%p: !llvm.ptr, %n: i32) {
  %slot = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  // CHECK: call void @llvm.lifetime.start.p0(ptr %3)
  llvm.intr.lifetime.start 4, %slot : !llvm.ptr
  // CHECK-NEXT: call void @llvm.lifetime.end.p0(ptr %3)
  "llvm.intr.lifetime.end"(%slot) <{size = -1 : i64}> : (!llvm.ptr) -> ()
  // LLVM 22 has no marker for what is not an alloca.
  llvm.intr.lifetime.start 4, %p : !llvm.ptr
  // CHECK-NEXT: ret void
  llvm.return
}

// CHECK-LABEL: define void @later(
llvm.func @later(%p: !llvm.ptr, %m: vector<4xi1>, %v: vector<4xf32>, %ps: vector<4x!llvm.ptr>, %f: f32, %e: vector<4xi32>) {
  // CHECK: @llvm.masked.load.v4f32.p0(ptr align 8 %0, <4 x i1> %1, <4 x float> %2), !nontemporal
  llvm.intr.masked.load(%p, %m, %v), alignment(8) <nontemporal> : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  // CHECK: @llvm.masked.store.v4f32.p0(<4 x float> %2, ptr %0, <4 x i1> %1)
  llvm.intr.masked.store(%v, %p, %m) : vector<4xf32>, vector<4xi1> into !llvm.ptr
  // CHECK: @llvm.masked.gather.v4f32.v4p0(<4 x ptr> align 4 %3, <4 x i1> %1, <4 x float> poison)
  "llvm.intr.masked.gather"(%ps, %m) <{alignment = 4 : i64}> : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  // CHECK: @llvm.masked.scatter.v4f32.v4p0(<4 x float> %2, <4 x ptr> align 4 %3, <4 x i1> %1)
  llvm.intr.masked.scatter(%v, %ps, %m), alignment(4) : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  // CHECK: @llvm.matrix.transpose.v4f32(<4 x float> %2, i32 1, i32 4)
  llvm.intr.matrix.transpose %v, rows = 1, columns = 4 : vector<4xf32> into vector<4xf32>
  // CHECK: call reassoc float @llvm.vector.reduce.fadd.v4f32(float %4, <4 x float> %2)
  llvm.intr.vector.reduce.fadd(%f, %v) fastmath<reassoc> : (f32, vector<4xf32>) -> f32
  // CHECK: @llvm.ldexp.v4f32.v4i32(<4 x float> %2, <4 x i32> %5)
  llvm.intr.ldexp(%v, %e) : (vector<4xf32>, vector<4xi32>) -> vector<4xf32>
  // CHECK: @llvm.ubsantrap(i8 3)
  llvm.intr.ubsantrap failureKind = 3
  // CHECK: call void (...) @llvm.fake.use(ptr %0, float %4)
  llvm.intr.fake.use %p, %f : !llvm.ptr, f32
  llvm.return
}

// CHECK-LABEL: define void @constrained_with_flags(
llvm.func @constrained_with_flags(%x: f32) {
  // CHECK: call nnan double @llvm.experimental.constrained.fpext.f64.f32(
  %0 = llvm.intr.experimental.constrained.fpext %x ignore fastmath<nnan> : f32 to f64
  llvm.return
}

#scope = #llvm.alias_scope<id = "s", domain = <id = "d">>

// CHECK-LABEL: define void @masked_with_metadata(
llvm.func @masked_with_metadata(%v: vector<2xf32>, %p: !llvm.ptr, %m: vector<2xi1>) {
  // CHECK: call void @llvm.masked.store.v2f32.p0(<2 x float> %0, ptr align 4 %1, <2 x i1> %2), !alias.scope !{{[0-9]+}}, !nontemporal
  llvm.intr.masked.store(%v, %p, %m), alignment(4) <nontemporal, alias_scopes = [#scope]> : vector<2xf32>, vector<2xi1> into !llvm.ptr
  llvm.return
}
