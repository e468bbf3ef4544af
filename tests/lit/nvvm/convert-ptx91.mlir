// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// All 24 intrinsics of PTX 9.1's conversions, which LLVM 22 lacks. With no scales the call gets 0x7F7F, two ones.

#rn = #nvvm.fp_rnd_mode<rn>
#satfinite = #nvvm.sat_mode<satfinite>

// CHECK-LABEL: define void @narrowing(
llvm.func @narrowing(%x: f32, %y: f32, %bits: i32, %h: vector<2xf16>, %bf: vector<2xbf16>, %quad: vector<4xf32>, %bytes: vector<2xi8>, %byte: i8, %scales: i16) {
  // CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e2m1x2.rn.satfinite(<2 x half> %3)
  // CHECK-NEXT: trunc i16 %{{[0-9]+}} to i8
  %r0 = nvvm.convert.f16x2.to.f4x2 %h : vector<2xf16> -> i8 (f4E2M1FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e2m1x2.rn.relu.satfinite(<2 x half> %3)
  // CHECK-NEXT: trunc i16 %{{[0-9]+}} to i8
  %r1 = nvvm.convert.f16x2.to.f4x2 %h {relu = true} : vector<2xf16> -> i8 (f4E2M1FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e2m3x2.rn.satfinite(<2 x half> %3)
  %r2 = nvvm.convert.f16x2.to.f6x2 %h : vector<2xf16> -> i16 (f6E2M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e2m3x2.rn.relu.satfinite(<2 x half> %3)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r3 = nvvm.convert.f16x2.to.f6x2 %h {relu = true} : vector<2xf16> -> vector<2xi8> (f6E2M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e3m2x2.rn.satfinite(<2 x half> %3)
  %r4 = nvvm.convert.f16x2.to.f6x2 %h : vector<2xf16> -> i16 (f6E3M2FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e3m2x2.rn.relu.satfinite(<2 x half> %3)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r5 = nvvm.convert.f16x2.to.f6x2 %h {relu = true} : vector<2xf16> -> vector<2xi8> (f6E3M2FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e2m1x2.rn.satfinite(<2 x bfloat> %4)
  // CHECK-NEXT: trunc i16 %{{[0-9]+}} to i8
  %r6 = nvvm.convert.bf16x2.to.f4x2 %bf : vector<2xbf16> -> i8 (f4E2M1FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e2m1x2.rn.relu.satfinite(<2 x bfloat> %4)
  // CHECK-NEXT: trunc i16 %{{[0-9]+}} to i8
  %r7 = nvvm.convert.bf16x2.to.f4x2 %bf {relu = true} : vector<2xbf16> -> i8 (f4E2M1FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e2m3x2.rn.satfinite(<2 x bfloat> %4)
  %r8 = nvvm.convert.bf16x2.to.f6x2 %bf : vector<2xbf16> -> i16 (f6E2M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e2m3x2.rn.relu.satfinite(<2 x bfloat> %4)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r9 = nvvm.convert.bf16x2.to.f6x2 %bf {relu = true} : vector<2xbf16> -> vector<2xi8> (f6E2M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e3m2x2.rn.satfinite(<2 x bfloat> %4)
  %r10 = nvvm.convert.bf16x2.to.f6x2 %bf : vector<2xbf16> -> i16 (f6E3M2FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e3m2x2.rn.relu.satfinite(<2 x bfloat> %4)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r11 = nvvm.convert.bf16x2.to.f6x2 %bf {relu = true} : vector<2xbf16> -> vector<2xi8> (f6E3M2FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e4m3x2.rn.satfinite(<2 x bfloat> %4)
  %r12 = nvvm.convert.bf16x2.to.f8x2 %bf {rnd = #rn, sat = #satfinite} : vector<2xbf16> -> i16 (f8E4M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e4m3x2.rn.relu.satfinite(<2 x bfloat> %4)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r13 = nvvm.convert.bf16x2.to.f8x2 %bf {rnd = #rn, sat = #satfinite, relu = true} : vector<2xbf16> -> vector<2xi8> (f8E4M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e5m2x2.rn.satfinite(<2 x bfloat> %4)
  %r14 = nvvm.convert.bf16x2.to.f8x2 %bf {rnd = #rn, sat = #satfinite} : vector<2xbf16> -> i16 (f8E5M2)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.e5m2x2.rn.relu.satfinite(<2 x bfloat> %4)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r15 = nvvm.convert.bf16x2.to.f8x2 %bf {rnd = #rn, sat = #satfinite, relu = true} : vector<2xbf16> -> vector<2xi8> (f8E5M2)
  llvm.return
}

// CHECK-LABEL: define void @fixed_point(
llvm.func @fixed_point(%x: f32, %y: f32, %bits: i32, %h: vector<2xf16>, %bf: vector<2xbf16>, %quad: vector<4xf32>, %bytes: vector<2xi8>, %byte: i8, %scales: i16) {
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.s2f6x2.rn.satfinite.scale.n2.ue8m0(float %0, float %1, i16 32639)
  %r0 = nvvm.convert.f32x2.to.s2f6x2 %x, %y : i16
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.s2f6x2.rn.satfinite.scale.n2.ue8m0(<2 x bfloat> %4, i16 32639)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r1 = nvvm.convert.bf16x2.to.s2f6x2 %bf : vector<2xbf16> -> vector<2xi8>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.s2f6x2.to.bf16x2.rn.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 32639)
  %r2 = nvvm.convert.s2f6x2.to.bf16x2 %bytes : vector<2xi8> -> vector<2xbf16>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.s2f6x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 %8)
  %r3 = nvvm.convert.s2f6x2.to.bf16x2 %bytes, %scales {sat = #satfinite} : vector<2xi8> -> vector<2xbf16>
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.s2f6x2.rn.relu.satfinite.scale.n2.ue8m0(float %0, float %1, i16 %8)
  %r4 = nvvm.convert.f32x2.to.s2f6x2 %x, %y, %scales {relu = true} : i16
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.s2f6x2.rn.relu.satfinite.scale.n2.ue8m0(<2 x bfloat> %4, i16 %8)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r5 = nvvm.convert.bf16x2.to.s2f6x2 %bf scale_factor = %scales relu = true : vector<2xbf16> -> vector<2xi8>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.s2f6x2.to.bf16x2.rn.relu.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 32639)
  %r6 = nvvm.convert.s2f6x2.to.bf16x2 %bytes {relu = true} : vector<2xi8> -> vector<2xbf16>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.s2f6x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 %8)
  %r7 = nvvm.convert.s2f6x2.to.bf16x2 %bytes, %scales {sat = #satfinite, relu = true} : vector<2xi8> -> vector<2xbf16>
  llvm.return
}
