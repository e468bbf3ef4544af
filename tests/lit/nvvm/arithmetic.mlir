// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: @bytes(
llvm.func @bytes(%low: i32, %high: i32, %selector: i32, %bytes: vector<4xi8>, %halves: vector<2xi16>) {
  // CHECK: @llvm.nvvm.prmt(i32 %0, i32 %1, i32 %2)
  %r0 = nvvm.prmt #nvvm.permute_mode<default> %selector, %low, %high : i32
  // CHECK: @llvm.nvvm.prmt.rc8(i32 %0, i32 %2)
  %r1 = nvvm.prmt <rc8> %selector, %low : i32
  // CHECK: bitcast <4 x i8> %3 to i32
  // CHECK: @llvm.nvvm.idp4a.s.u(i32 %{{[0-9]+}}, i32 %{{[0-9]+}}, i32 %0)
  %r2 = nvvm.dot.accumulate.4way %bytes <signed>, %bytes <unsigned>, %low : vector<4xi8>, vector<4xi8>
  // CHECK: bitcast <2 x i16> %4 to i32
  // CHECK: @llvm.nvvm.idp2a.u.s(i32 %{{[0-9]+}}, i32 %{{[0-9]+}}, i1 true, i32 %0)
  %r3 = nvvm.dot.accumulate.2way %halves <unsigned>, %bytes <signed>, %low {b_hi = true} : vector<2xi16>, vector<4xi8>
  llvm.return
}

// CHECK-LABEL: @wide_floats(
llvm.func @wide_floats(%x: f32, %y: f32, %d: f64, %pair: vector<2xf32>) {
  // CHECK: @llvm.nvvm.add.rn.f(float %0, float %1)
  %r0 = nvvm.addf %x, %y : f32
  // CHECK: @llvm.nvvm.add.rm.ftz.sat.f(float %0, float %1)
  %r1 = nvvm.addf %x, %y {rnd = #nvvm.fp_rnd_mode<rm>, sat = #nvvm.sat_mode<sat>, ftz = true} : f32
  // CHECK: @llvm.nvvm.add.rn.f(
  // CHECK: insertelement <2 x float> poison, float %{{[0-9]+}}, i32 0
  // CHECK: @llvm.nvvm.add.rn.f(
  // CHECK: insertelement <2 x float> %{{[0-9]+}}, float %{{[0-9]+}}, i32 1
  %r2 = nvvm.addf %pair, %pair : vector<2xf32>
  // CHECK: [[NEGATED:%[0-9]+]] = fneg double %2
  // CHECK: @llvm.nvvm.add.rz.d(double %2, double [[NEGATED]])
  %r3 = nvvm.subf %d, %d rnd = <rz> : f64
  // CHECK: @llvm.nvvm.fma.rp.ftz.f(float %0, float %1, float %0)
  %r4 = nvvm.fma %x, %y, %x, rnd = <rp> ftz = true : f32
  // CHECK: @llvm.nvvm.div.rn.d(
  %r5 = nvvm.divf %d, %d {rnd = #nvvm.fp_rnd_mode<rn>} : f64
  // CHECK: @llvm.nvvm.div.approx.f(float %0, float %1)
  %r6 = nvvm.divf %x, %y {approx = true} : f32
  // CHECK: @llvm.nvvm.div.full.ftz(float %0, float %1)
  %r7 = nvvm.divf %x, %y {full = true, ftz = true} : f32
  // CHECK: @llvm.nvvm.sqrt.rz.f(float %0)
  %r8 = nvvm.sqrt %x, rnd = <rz> : f32
  // CHECK: @llvm.nvvm.sqrt.approx.ftz.f(float %0)
  %r9 = nvvm.sqrt.approx %x {ftz = true} : f32
  // CHECK: @llvm.nvvm.rsqrt.approx.f(float %0)
  %r10 = nvvm.rsqrt %x : f32
  // CHECK: @llvm.nvvm.rsqrt.approx.ftz.d(double %2)
  %r11 = nvvm.rsqrt %d {ftz = true} : f64
  // CHECK: @llvm.nvvm.sin.approx.f(float %0)
  %r12 = nvvm.sin %x : f32
  // CHECK: @llvm.nvvm.cos.approx.ftz.f(float %0)
  %r13 = nvvm.cos %x ftz = true : f32
  // CHECK: @llvm.nvvm.lg2.approx.f(float %0)
  %r14 = nvvm.log2 %x : f32
  // CHECK: @llvm.nvvm.ex2.approx.ftz.f32(float %0)
  %r15 = nvvm.ex2 %x {ftz = true} : f32
  // CHECK: @llvm.nvvm.rcp.approx.ftz.f(float %0)
  %r16 = nvvm.rcp.approx.ftz.f %x : f32
  llvm.return
}

// CHECK-LABEL: @narrow_floats(
llvm.func @narrow_floats(%h: f16, %hh: vector<2xf16>, %b: bf16, %bb: vector<2xbf16>) {
  // CHECK: fadd half %0, %0
  %r0 = nvvm.addf %h, %h : f16
  // CHECK: @llvm.nvvm.add.rn.sat.v2f16(
  %r1 = nvvm.addf %hh, %hh {sat = #nvvm.sat_mode<sat>} : vector<2xf16>
  // CHECK: @llvm.nvvm.fma.rn.ftz.sat.f16(
  %r2 = nvvm.fma %h, %h, %h {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<sat>, ftz = true} : f16
  // CHECK: @llvm.nvvm.fma.rn.relu.f16x2(
  %r3 = nvvm.fma %hh, %hh, %hh {rnd = #nvvm.fp_rnd_mode<rn>, relu = true} : vector<2xf16>
  // CHECK: @llvm.nvvm.fma.rn.bf16x2(
  %r4 = nvvm.fma %bb, %bb, %bb {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xbf16>
  // CHECK: @llvm.nvvm.fma.rn.oob.relu.bf16(
  %r5 = nvvm.fma %b, %b, %b {rnd = #nvvm.fp_rnd_mode<rn>, oob = true, relu = true} : bf16
  llvm.return
}
