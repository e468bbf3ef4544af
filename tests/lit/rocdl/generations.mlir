// RUN: mlir-translate --mlir-to-llvmir --strict %s | FileCheck %s
// RUN: mlir-translate --emit mlir %s | mlir-translate --mlir-to-llvmir | FileCheck %s

// CHECK-LABEL: @mfma(
llvm.func @mfma(%a: f32, %c: vector<4xf32>, %d: f64, %four: vector<4xi32>, %six: vector<6xi32>, %s: i32, %two: vector<2xi32>) {
  // CHECK-NEXT: mfma.f32.4x4x1f32(float %0, float %0, <4 x float> %1, i32 1, i32 2, i32 3)
  %0 = rocdl.mfma.f32.4x4x1f32 %a, %a, %c, 1, 2, 3 : (f32, f32, vector<4xf32>) -> vector<4xf32>
  // CHECK-NEXT: mfma.f32.4x4x1f32(float %0, float %0, <4 x float> %1, i32 1, i32 0, i32 6)
  %1 = rocdl.mfma.f32.4x4x1f32 %a, %a, %c, 1, 0, bcast_third_16 : (f32, f32, vector<4xf32>) -> vector<4xf32>
  // CHECK-NEXT: mfma.f64.4x4x4f64(double %2, double %2, double %2, i32 0, i32 0, i32 5)
  %2 = rocdl.mfma.f64.4x4x4f64 %d, %d, %d, 0, 0, neg_a|neg_c : (f64, f64, f64) -> f64
  // CHECK-NEXT: f8f6f4.v4i32.v6i32(<4 x i32> %3, <6 x i32> %4, <4 x float> %1, i32 4, i32 3, i32 1, i32 %5, i32 2, i32 %5)
  %3 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %four, %six, %c, fp4_e2m1, fp6_e3m2, 1, %s, 2, %s : (vector<4xi32>, vector<6xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>
  // CHECK-NEXT: f8f6f4.v4i32.v6i32(<4 x i32> %3, <6 x i32> %4, <4 x float> %1, i32 4, i32 2, i32 3, i32 %5, i32 0, i32 %5)
  %4 = "rocdl.mfma.scale.f32.16x16x128.f8f6f4"(%four, %six, %c, %s, %s) <{blgp = #rocdl<matrix_format fp6_e2m3>, cbsz = #rocdl.matrix_format<fp4_e2m1>, opselA = 3 : i32, opselB = 0 : i32}> : (vector<4xi32>, vector<6xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>
  // CHECK-NEXT: smfmac.i32.16x16x64.i8(<2 x i32> %6, <4 x i32> %3, <4 x i32> %3, i32 %5, i32 0, i32 1)
  %5 = rocdl.smfmac.i32.16x16x64.i8 %two, %four, %four, %s, 0, 1 : (vector<2xi32>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  // CHECK-NEXT: mfma.f64.4x4x4f64(double %2, double %2, double %2, i32 0, i32 0, i32 3)
  %6 = "rocdl.mfma.f64.4x4x4f64"(%d, %d, %d) <{abid = 0 : i32, blgp = #rocdl<mfma_neg_modifier neg_a|neg_b>, cbsz = 0 : i32}> : (f64, f64, f64) -> f64
  llvm.return
}

// CHECK-LABEL: @wmma(
llvm.func @wmma(%h: vector<16xf16>, %c: vector<8xf32>, %four: vector<4xi32>, %eight: vector<8xi32>, %s: i32) {
  %yes = llvm.mlir.constant(true) : i1
  %no = llvm.mlir.constant(false) : i1
  // CHECK-NEXT: iu8.v8i32.v4i32(i1 true, <4 x i32> %2, i1 false, <4 x i32> %2, <8 x i32> %3, i1 true)
  %0 = rocdl.wmma.i32.16x16x16.iu8 %yes, %four, %no, %four, %eight, %yes : (i1, vector<4xi32>, i1, vector<4xi32>, vector<8xi32>, i1) -> vector<8xi32>
  // CHECK-NEXT: iu8.v8i32.v4i32(i1 false, <4 x i32> %2, i1 true, <4 x i32> %2, <8 x i32> %3, i1 false)
  %1 = rocdl.wmma.i32.16x16x16.iu8 %no, %four, %yes, %four, %eight, %no : (i1, vector<4xi32>, i1, vector<4xi32>, vector<8xi32>, i1) -> vector<8xi32>
  // CHECK-NEXT: f16.v16f16.v16f16(<16 x half> %0, <16 x half> %0, <16 x half> %0, i1 true)
  %2 = rocdl.wmma.f16.16x16x16.f16 %h, %h, %h <opsel = true> : (vector<16xf16>, vector<16xf16>, vector<16xf16>) -> vector<16xf16>
  // CHECK-NEXT: f16.v8f32.v16f16(i1 false, <16 x half> %0, i1 false, <16 x half> %0, i16 3, <8 x float> %1, i1 true, i1 false)
  %3 = rocdl.wmma.f32.16x16x32.f16 %h, %h, %c, modC = neg_abs {reuseA = true} : (vector<16xf16>, vector<16xf16>, vector<8xf32>) -> vector<8xf32>
  // CHECK-NEXT: (i32 4, <8 x i32> %3, i32 4, <8 x i32> %3, i16 1, <8 x float> %1, i32 1, i32 2, i32 %4, i32 0, i32 2, i32 %4, i1 false, i1 true)
  %4 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %eight, %eight, %c, %s, %s, fmtA = fp4_e2m1, fmtB = fp4_e2m1, modC = neg, scaleAType = row1, fmtScaleA = e4m3, scaleBType = row0, fmtScaleB = e4m3 <reuseB = true> : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @buffers(
llvm.func @buffers(%r: !llvm.ptr<8>, %o: i32, %x: f32, %g: !llvm.ptr<1>, %stride: i16, %n: i45, %words: vector<4xi32>) -> f32 {
  // CHECK-NEXT: buffer.load.f32(ptr addrspace(8) %0, i32 %1, i32 %1, i32 3)
  %0 = rocdl.raw.ptr.buffer.load %r, %o, %o, gfx942<sc0|nt> : f32
  // CHECK-NEXT: buffer.store.f32(float %2, ptr addrspace(8) %0, i32 %1, i32 %1, i32 -2147483647)
  rocdl.raw.ptr.buffer.store %x, %r, %o, %o, pre_gfx12<glc|volatile> : f32
  // CHECK-NEXT: buffer.load.f32(ptr addrspace(8) %0, i32 %1, i32 %1, i32 27)
  %1 = "rocdl.raw.ptr.buffer.load"(%r, %o, %o) <{aux = #rocdl.gfx12_cache_policy<lu|scope_sys>}> : (!llvm.ptr<8>, i32, i32) -> f32
  // CHECK-NEXT: buffer.load.f32(ptr addrspace(8) %0, i32 %1, i32 %1, i32 18)
  %2 = "rocdl.raw.ptr.buffer.load"(%r, %o, %o) <{aux = #rocdl<gfx942_cache_policy nt|sc1>}> : (!llvm.ptr<8>, i32, i32) -> f32
  // CHECK-NEXT: buffer.load.f32(ptr addrspace(8) %0, i32 %1, i32 %1, i32 0)
  %3 = "rocdl.raw.ptr.buffer.load"(%r, %o, %o) : (!llvm.ptr<8>, i32, i32) -> f32
  // CHECK-NEXT: [[WIDE:%[0-9]+]] = zext i45 %5 to i64
  // CHECK-NEXT: make.buffer.rsrc.p7.p1(ptr addrspace(1) %3, i16 %4, i64 [[WIDE]], i32 %1)
  %4 = rocdl.make.buffer.rsrc %g, %stride, %n, %o : <1>, i45 to <7>
  // CHECK-NEXT: [[WIDE:%[0-9]+]] = zext i32 %1 to i64
  // CHECK-NEXT: make.buffer.rsrc.p8.p1(ptr addrspace(1) %3, i16 %4, i64 [[WIDE]], i32 %1)
  %5 = rocdl.make.buffer.rsrc %g, %stride, %o, %o : !llvm.ptr<1> to !llvm.ptr<8>
  // CHECK-NEXT: raw.buffer.atomic.cmpswap.i32(i32 %1, i32 %1, <4 x i32> %6, i32 %1, i32 %1, i32 2)
  %6 = rocdl.raw.buffer.atomic.cmpswap(%o, %o, %words, %o, %o, 2) : i32, vector<4xi32>
  // CHECK-NEXT: [[OLD:%[0-9]+]] = call float @llvm.amdgcn.raw.ptr.buffer.atomic.fadd.f32(float %2, ptr addrspace(8) %0, i32 %1, i32 %1, i32 17)
  %old = rocdl.raw.ptr.buffer.atomic.fadd %x, %r, %o, %o, gfx12_atomic<return|scope_dev> : f32
  // CHECK-NEXT: ret float [[OLD]]
  llvm.return %old : f32
}

// CHECK-LABEL: @copies(
llvm.func @copies(%g: !llvm.ptr<1>, %l: !llvm.ptr<3>, %four: vector<4xi32>, %eight: vector<8xi32>) {
  %zeros = llvm.mlir.zero : vector<8xi32>
  %size = llvm.mlir.constant(4 : i32) : i32
  %zero = llvm.mlir.constant(0 : i32) : i32
  // CHECK-NEXT: global.load.lds(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 4, i32 0, i32 0)
  rocdl.global.load.lds %g, %l, %size, %zero, %zero
  // CHECK-NEXT: global.load.lds(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 4, i32 4, i32 0)
  "rocdl.global.load.lds"(%g, %l, %size, %size, %zero) : (!llvm.ptr<1>, !llvm.ptr<3>, i32, i32, i32) -> ()
  // CHECK-NEXT: load.to.lds.p1(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 8, i32 16)
  rocdl.load.to.lds %g, %l, 16, 8, gfx942<sc1> : <1>
  // CHECK-NEXT: global.prefetch(ptr addrspace(1) %0, i32 8)
  rocdl.global.prefetch %g, gfx12<scope_se> : !llvm.ptr<1>
  // CHECK-NEXT: global.prefetch(ptr addrspace(1) %0, i32 16)
  "rocdl.global.prefetch"(%g) <{cachePolicy = 16 : i32}> : (!llvm.ptr<1>) -> ()
  // CHECK-NEXT: tensor.load.to.lds(<4 x i32> %2, <8 x i32> %3, <4 x i32> %2, <4 x i32> %2, i32 1)
  rocdl.tensor.load.to.lds %four, %eight, %four, %four, %zeros cachepolicy 1 : vector<4xi32>, vector<8xi32>
  // CHECK-NEXT: tensor.store.from.lds(<4 x i32> %2, <8 x i32> %3, <4 x i32> %2, <4 x i32> %2, i32 2)
  rocdl.tensor.store.from.lds %four, %eight, %four, %four, %zeros, gfx12<ht> : vector<4xi32>, vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @waits(
llvm.func @waits(%barrier: !llvm.ptr<15>, %x: i32) {
  // CHECK-NEXT: s.waitcnt(i32 49279)
  rocdl.waitcnt 49279
  // CHECK-NEXT: s.barrier.signal(i32 -1)
  rocdl.s.barrier.signal -1
  // CHECK-NEXT: s.wait.dscnt(i16 3)
  "rocdl.s.wait.dscnt"() <{id = 3 : i16}> : () -> ()
  // CHECK-NEXT: sched.barrier(i32 6)
  rocdl.sched.barrier valu|salu
  // CHECK-NEXT: sched.barrier(i32 288)
  "rocdl.sched.barrier"() <{mask = #rocdl<sched_group_mask vmem_read|ds_read>}> : () -> ()
  // CHECK-NEXT: sched.group.barrier(i32 8, i32 2, i32 1)
  rocdl.sched.group.barrier mfma_wmma, 2, 1
  // CHECK-NEXT: [[IN_LDS:%[0-9]+]] = addrspacecast ptr addrspace(15) %0 to ptr addrspace(3)
  // CHECK-NEXT: s.barrier.init(ptr addrspace(3) [[IN_LDS]], i32 4)
  rocdl.s.barrier.init %barrier member_cnt = 4 : !llvm.ptr<15>
  // CHECK-NEXT: amdgcn.asyncmark()
  "rocdl.asyncmark"() <{stages = #rocdl.async_stages<all>}> : () -> ()
  %byte = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: cvt.f32.fp8(i32 %1, i32 2)
  %0 = rocdl.cvt.f32.fp8 %x[%byte] : f32
  llvm.return
}
