// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// These translate for a later LLVM; no code can be generated for them here.

#satfinite = #nvvm.sat_mode<satfinite>

// CHECK-LABEL: define void @widening(
llvm.func @widening(%x: f32, %y: f32, %bits: i32, %h: vector<2xf16>, %bf: vector<2xbf16>, %quad: vector<4xf32>, %bytes: vector<2xi8>, %byte: i8, %scales: i16) {
  // CHECK-NEXT: zext i8 %7 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.e2m1x2.to.bf16x2.rn.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 32639)
  %r0 = nvvm.convert.f4x2.to.bf16x2 %byte : i8 (f4E2M1FN) -> vector<2xbf16>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.e2m3x2.to.bf16x2.rn.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 %8)
  %r1 = nvvm.convert.f6x2.to.bf16x2 %bytes, %scales : vector<2xi8> (f6E2M3FN) -> vector<2xbf16>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.e3m2x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 32639)
  %r2 = nvvm.convert.f6x2.to.bf16x2 %bytes {sat = #satfinite} : vector<2xi8> (f6E3M2FN) -> vector<2xbf16>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.e4m3x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 %8)
  %r3 = nvvm.convert.f8x2.to.bf16x2 %bytes, %scales {sat = #satfinite, relu = true} : vector<2xi8> (f8E4M3FN) -> vector<2xbf16>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.e5m2x2.to.bf16x2.rn.relu.scale.n2.ue8m0(i16 %{{[0-9]+}}, i16 32639)
  %r4 = nvvm.convert.f8x2.to.bf16x2 %bytes {relu = true} : vector<2xi8> (f8E5M2) -> vector<2xbf16>
  llvm.return
}
