// RUN: mlir-translate --mlir-to-llvmir --split-input-file --strict %s | FileCheck %s

// CHECK-LABEL: define void @overloads(
llvm.func @overloads(%v: vector<2xf16>, %n: i32, %p: !llvm.ptr) {
  %c = llvm.mlir.constant(true) : i1
  // CHECK-NEXT: call afn <2 x half> @llvm.sqrt.v2f16(<2 x half> %0)
  %0 = llvm.call_intrinsic "llvm.sqrt"(%v) {fastmathFlags = #llvm.fastmath<afn>} : (vector<2xf16>) -> vector<2xf16>
  // CHECK-NEXT: call i32 @llvm.amdgcn.readfirstlane.i32(i32 noundef %1)
  %1 = llvm.call_intrinsic "llvm.amdgcn.readfirstlane"(%n) : (i32 {llvm.noundef}) -> i32
  // CHECK-NEXT: call void @llvm.assume(i1 true) [ "nonnull"(ptr %2) ]
  llvm.call_intrinsic "llvm.assume"(%c) ["nonnull"(%p : !llvm.ptr)] : (i1) -> ()
  // CHECK-NEXT: call void (...) @llvm.fake.use(i32 %1, ptr %2)
  llvm.call_intrinsic "llvm.fake.use"(%n, %p) : (i32, !llvm.ptr) -> ()
  // MLIR 20 has the attributes last.
  // CHECK-NEXT: call nsz <2 x half> @llvm.sqrt.v2f16(<2 x half> %0)
  %2 = llvm.call_intrinsic "llvm.sqrt"(%v) : (vector<2xf16>) -> vector<2xf16> {fastmathFlags = #llvm.fastmath<nsz>}
  llvm.return
}
// Declarations come in the order of first use.
// CHECK: declare <2 x half> @llvm.sqrt.v2f16(
// CHECK: declare i32 @llvm.amdgcn.readfirstlane.i32(
// CHECK: declare void @llvm.assume(

// -----

// CHECK-LABEL: define void @later_amd(
llvm.func @later_amd(%a: vector<16xf16>, %c: vector<8xf32>, %g4: vector<4xi32>, %g8: vector<8xi32>, %p: !llvm.ptr<1>, %n: i32) {
  %no = llvm.mlir.constant(false) : i1
  %s0 = llvm.mlir.constant(0 : i16) : i16
  %i0 = llvm.mlir.constant(0 : i32) : i32
  %blank = llvm.mlir.constant(dense<0> : vector<8xi32>) : vector<8xi32>
  // CHECK-NEXT: @llvm.amdgcn.wmma.f32.16x16x32.f16.v8f32.v16f16(i1 false, <16 x half> %0, i1 false, <16 x half> %0, i16 0, <8 x float> %1, i1 false, i1 false)
  %0 = llvm.call_intrinsic "llvm.amdgcn.wmma.f32.16x16x32.f16"(%a, %a, %s0, %c, %no, %no) : (vector<16xf16>, vector<16xf16>, i16, vector<8xf32>, i1, i1) -> vector<8xf32>
  // CHECK-NEXT: @llvm.amdgcn.tensor.load.to.lds(<4 x i32> %2, <8 x i32> %3, <4 x i32> %2, <4 x i32> %2, i32 0)
  llvm.call_intrinsic "llvm.amdgcn.tensor.load.to.lds"(%g4, %g8, %g4, %g4, %blank, %i0) : (vector<4xi32>, vector<8xi32>, vector<4xi32>, vector<4xi32>, vector<8xi32>, i32) -> ()
  // CHECK-NEXT: %[[WIDE:[0-9]+]] = zext i32 %5 to i64
  // CHECK-NEXT: @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %4, i16 0, i64 %[[WIDE]], i32 0)
  %1 = llvm.call_intrinsic "llvm.amdgcn.make.buffer.rsrc"(%p, %s0, %n, %i0) : (!llvm.ptr<1>, i16, i32, i32) -> !llvm.ptr<8>
  // CHECK-NEXT: call void @llvm.amdgcn.wait.asyncmark(i16 0)
  llvm.call_intrinsic "llvm.amdgcn.wait.asyncmark"(%s0) : (i16) -> ()
  llvm.return
}
// CHECK: declare void @llvm.amdgcn.wait.asyncmark(i16)

// -----

// CHECK-LABEL: define void @later_nvidia(
llvm.func @later_nvidia(%s: !llvm.ptr<3>, %t: !llvm.ptr<6>, %n: i32, %d: i64, %f: f32, %p: !llvm.ptr, %far: !llvm.ptr<7>, %g: !llvm.ptr<1>) {
  %no = llvm.mlir.constant(false) : i1
  %mask = llvm.mlir.constant(0 : i16) : i16
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: @llvm.nvvm.tcgen05.alloc.shared.cg1(ptr addrspace(3) %0, i32 %2)
  llvm.call_intrinsic "llvm.nvvm.tcgen05.alloc.cg1.p3"(%s, %n, %no) : (!llvm.ptr<3>, i32, i1) -> ()
  // CHECK-NEXT: @llvm.nvvm.tcgen05.dealloc.cg1(ptr addrspace(6) %1, i32 %2)
  llvm.call_intrinsic "llvm.nvvm.tcgen05.dealloc.cg1"(%t, %n, %no) : (!llvm.ptr<6>, i32, i1) -> ()
  // CHECK-NEXT: @llvm.nvvm.tcgen05.commit.mc.shared.cg2(ptr addrspace(3) %0, i16 0)
  llvm.call_intrinsic "llvm.nvvm.tcgen05.commit.mc.cg2.p3.i16"(%s, %mask) : (!llvm.ptr<3>, i16) -> ()
  // CHECK-NEXT: @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) %1, i64 %3, i64 %3, i32 %2, i1 false, {{.*}}i32 0, {{.*}}i32 1, {{[^,]*}}i32 0)
  llvm.call_intrinsic "llvm.nvvm.tcgen05.mma.shared"(%t, %d, %d, %n, %no, %0, %1, %0, %0) : (!llvm.ptr<6>, i64, i64, i32, i1, i32, i32, i32, i32) -> ()
  // CHECK-NEXT: @llvm.nvvm.ff.to.e4m3x2.rn(float %4, float %4)
  %a = llvm.call_intrinsic "llvm.nvvm.ff.to.e4m3x2.rn"(%f, %f, %no) : (f32, f32, i1) -> i16
  // CHECK-NEXT: @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %0, i32 %2)
  llvm.call_intrinsic "llvm.nvvm.mbarrier.init.p3"(%s, %n, %0) : (!llvm.ptr<3>, i32, i32) -> ()
  // CHECK-NEXT: @llvm.nvvm.mbarrier.arrive.scope.cta.space.cluster(ptr addrspace(7) %6, i32 %2)
  llvm.call_intrinsic "llvm.nvvm.mbarrier.arrive.scope.cta.space.cluster"(%far, %n, %0, %no) : (!llvm.ptr<7>, i32, i32, i1) -> ()
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(ptr addrspace(7) %6, ptr addrspace(3) %0, ptr addrspace(1) %7, i32 %2, i16 0, i64 %3, i1 false, i1 false)
  llvm.call_intrinsic "llvm.nvvm.cp.async.bulk.global.to.shared.cluster.i16"(%far, %s, %g, %n, %mask, %d, %no, %no, %0) : (!llvm.ptr<7>, !llvm.ptr<3>, !llvm.ptr<1>, i32, i16, i64, i1, i1, i32) -> ()
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.global.to.shared.cta(ptr addrspace(3) %0, ptr addrspace(3) %0, ptr addrspace(1) %7, i32 %2, i64 %3, i1 false)
  llvm.call_intrinsic "llvm.nvvm.cp.async.bulk.global.to.shared.cta"(%s, %s, %g, %n, %0, %0, %d, %no, %no, %0) : (!llvm.ptr<3>, !llvm.ptr<3>, !llvm.ptr<1>, i32, i32, i32, i64, i1, i1, i32) -> ()
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d(ptr addrspace(3) %0, ptr addrspace(3) %0, ptr %5, i32 %2, i64 %3, i1 false)
  llvm.call_intrinsic "llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d"(%s, %s, %p, %n, %d, %no, %0) : (!llvm.ptr<3>, !llvm.ptr<3>, !llvm.ptr, i32, i64, i1, i32) -> ()
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.1d(ptr addrspace(3) %0, ptr %5, i32 %2, i64 %3, i1 false)
  llvm.call_intrinsic "llvm.nvvm.cp.async.bulk.tensor.reduce.tile.1d"(%s, %p, %n, %d, %1, %no) : (!llvm.ptr<3>, !llvm.ptr, i32, i64, i32, i1) -> ()
  // CHECK-NEXT: @llvm.nvvm.add.rn.ftz.f(float %4, float %4)
  %b = llvm.call_intrinsic "llvm.nvvm.fadd.ftz.f32"(%f, %f, %1) : (f32, f32, i32) -> f32
  // CHECK-NEXT: @llvm.nvvm.st.bulk.shared.cta(ptr addrspace(3) %0, i64 1, i64 0)
  %zero = llvm.mlir.constant(0 : i64) : i64
  llvm.call_intrinsic "llvm.nvvm.st.bulk.p3.i32"(%s, %1, %zero) : (!llvm.ptr<3>, i32, i64) -> ()
  llvm.return
}

// -----

// LLVM's parser would upgrade these names, and abort on the second one's signature.
// CHECK: declare void @llvm.nvvm.barrier0()
// CHECK: declare void @llvm.x86.sse2.pcmpeq.b()
llvm.func @llvm.nvvm.barrier0()
llvm.func @llvm.x86.sse2.pcmpeq.b()

// CHECK: define void @earlier(
llvm.func @earlier() {
  // CHECK-NEXT: call void @llvm.x86.sse2.pcmpeq.b()
  llvm.call @llvm.x86.sse2.pcmpeq.b() : () -> ()
  // CHECK-NEXT: call void @llvm.nvvm.barrier0()
  llvm.call_intrinsic "llvm.nvvm.barrier0"() : () -> ()
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i8 : (i64) -> !llvm.ptr
  // CHECK: call void @llvm.lifetime.start.p0(ptr %1)
  llvm.call_intrinsic "llvm.lifetime.start"(%one, %slot) : (i64, !llvm.ptr) -> ()
  llvm.return
}

// -----

// An op and a call by name share the declaration of an intrinsic that LLVM 22 lacks.
// CHECK-LABEL: define void @marks(
// CHECK-NEXT: call void @llvm.amdgcn.asyncmark()
// CHECK-NEXT: call void @llvm.amdgcn.asyncmark()
llvm.func @marks() {
  rocdl.asyncmark
  llvm.call_intrinsic "llvm.amdgcn.asyncmark"() : () -> ()
  llvm.return
}
