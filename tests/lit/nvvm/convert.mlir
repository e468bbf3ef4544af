// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

#rn = #nvvm.fp_rnd_mode<rn>
#rz = #nvvm.fp_rnd_mode<rz>
#rp = #nvvm.fp_rnd_mode<rp>
#rna = #nvvm.fp_rnd_mode<rna>
#rs = #nvvm.fp_rnd_mode<rs>
#satfinite = #nvvm.sat_mode<satfinite>

// CHECK-LABEL: define void @to_tf32(
llvm.func @to_tf32(%x: f32, %y: f32, %bits: i32, %h: vector<2xf16>, %bf: vector<2xbf16>, %quad: vector<4xf32>, %bytes: vector<2xi8>, %byte: i8, %scales: i16) {
  // CHECK-NEXT: call i32 @llvm.nvvm.f2tf32.rna(float %0)
  %r0 = nvvm.convert.float.to.tf32 %x {rnd = #rna}
  // CHECK-NEXT: call i32 @llvm.nvvm.f2tf32.rna.satfinite(float %0)
  %r1 = nvvm.convert.float.to.tf32 %x {rnd = #rna, sat = #satfinite}
  // CHECK-NEXT: call i32 @llvm.nvvm.f2tf32.rn(float %0)
  %r2 = nvvm.convert.float.to.tf32 %x {rnd = #rn}
  // CHECK-NEXT: call i32 @llvm.nvvm.f2tf32.rz.relu(float %0)
  %r3 = nvvm.convert.float.to.tf32 %x {rnd = #rz, relu = true}
  // CHECK-NEXT: call i32 @llvm.nvvm.f2tf32.rn.relu.satfinite(float %0)
  %r4 = nvvm.convert.float.to.tf32 %x {rnd = #rn, sat = #satfinite, relu = true}
  // CHECK-NEXT: call i32 @llvm.nvvm.f2tf32.rz.satfinite(float %0)
  %r5 = nvvm.convert.float.to.tf32 %x {rnd = #rz, sat = #satfinite}
  llvm.return
}

// CHECK-LABEL: define void @to_16_bits(
llvm.func @to_16_bits(%x: f32, %y: f32, %bits: i32, %h: vector<2xf16>, %bf: vector<2xbf16>, %quad: vector<4xf32>, %bytes: vector<2xi8>, %byte: i8, %scales: i16) {
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.ff2f16x2.rn(float %0, float %1)
  %r0 = nvvm.convert.f32x2.to.f16x2 %x, %y {rnd = #rn} : vector<2xf16>
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.ff2f16x2.rz.relu(float %0, float %1)
  %r1 = nvvm.convert.f32x2.to.f16x2 %x, %y {rnd = #rz, relu = true} : vector<2xf16>
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.ff2f16x2.rn.relu.satfinite(float %0, float %1)
  %r2 = nvvm.convert.f32x2.to.f16x2 %x, %y {rnd = #rn, sat = #satfinite, relu = true} : vector<2xf16>
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.ff2f16x2.rz.satfinite(float %0, float %1)
  %r3 = nvvm.convert.f32x2.to.f16x2 %x, %y {rnd = #rz, sat = #satfinite} : vector<2xf16>
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.ff2f16x2.rs(float %0, float %1, i32 %2)
  %r4 = nvvm.convert.f32x2.to.f16x2 %x, %y, %bits {rnd = #rs} : vector<2xf16>
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.ff2f16x2.rs.relu.satfinite(float %0, float %1, i32 %2)
  %r5 = nvvm.convert.f32x2.to.f16x2 %x, %y, %bits {rnd = #rs, sat = #satfinite, relu = true} : vector<2xf16>
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rn(float %0, float %1)
  %r6 = nvvm.convert.f32x2.to.bf16x2 %x, %y {rnd = #rn} : vector<2xbf16>
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rz.relu(float %0, float %1)
  %r7 = nvvm.convert.f32x2.to.bf16x2 %x, %y {rnd = #rz, relu = true} : vector<2xbf16>
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rn.relu.satfinite(float %0, float %1)
  %r8 = nvvm.convert.f32x2.to.bf16x2 %x, %y {rnd = #rn, sat = #satfinite, relu = true} : vector<2xbf16>
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rz.satfinite(float %0, float %1)
  %r9 = nvvm.convert.f32x2.to.bf16x2 %x, %y {rnd = #rz, sat = #satfinite} : vector<2xbf16>
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs(float %0, float %1, i32 %2)
  %r10 = nvvm.convert.f32x2.to.bf16x2 %x, %y, %bits {rnd = #rs} : vector<2xbf16>
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rs.relu.satfinite(float %0, float %1, i32 %2)
  %r11 = nvvm.convert.f32x2.to.bf16x2 %x, %y, %bits {rnd = #rs, sat = #satfinite, relu = true} : vector<2xbf16>
  llvm.return
}

// CHECK-LABEL: define void @narrowing(
llvm.func @narrowing(%x: f32, %y: f32, %bits: i32, %h: vector<2xf16>, %bf: vector<2xbf16>, %quad: vector<4xf32>, %bytes: vector<2xi8>, %byte: i8, %scales: i16) {
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e2m1x2.rn.satfinite(float %0, float %1)
  // CHECK-NEXT: trunc i16 %{{[0-9]+}} to i8
  %r0 = nvvm.convert.f32x2.to.f4x2 %x, %y : i8 (f4E2M1FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite(float %0, float %1)
  // CHECK-NEXT: trunc i16 %{{[0-9]+}} to i8
  %r1 = nvvm.convert.f32x2.to.f4x2 %x, %y {relu = true} : i8 (f4E2M1FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e2m3x2.rn.satfinite(float %0, float %1)
  %r2 = nvvm.convert.f32x2.to.f6x2 %x, %y : i16 (f6E2M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite(float %0, float %1)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r3 = nvvm.convert.f32x2.to.f6x2 %x, %y {relu = true} : vector<2xi8> (f6E3M2FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e4m3x2.rn(float %0, float %1)
  %r4 = nvvm.convert.f32x2.to.f8x2 %x, %y {rnd = #rn, sat = #satfinite} : i16 (f8E4M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.e5m2x2.rn.relu(float %0, float %1)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r5 = nvvm.convert.f32x2.to.f8x2 %x, %y {rnd = #rn, sat = #satfinite, relu = true} : vector<2xi8> (f8E5M2)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.ue8m0x2.rz(float %0, float %1)
  %r6 = nvvm.convert.f32x2.to.f8x2 %x, %y {rnd = #rz} : i16 (f8E8M0FNU)
  // CHECK-NEXT: call i16 @llvm.nvvm.ff.to.ue8m0x2.rp.satfinite(float %0, float %1)
  %r7 = nvvm.convert.f32x2.to.f8x2 %x, %y {rnd = #rp, sat = #satfinite} : i16 (f8E8M0FNU)
  // CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e5m2x2.rn(<2 x half> %3)
  %r8 = nvvm.convert.f16x2.to.f8x2 %h : vector<2xf16> -> i16 (f8E5M2)
  // CHECK-NEXT: call i16 @llvm.nvvm.f16x2.to.e4m3x2.rn.relu(<2 x half> %3)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r9 = nvvm.convert.f16x2.to.f8x2 %h {relu = true} : vector<2xf16> -> vector<2xi8> (f8E4M3FN)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.ue8m0x2.rp(<2 x bfloat> %4)
  %r10 = nvvm.convert.bf16x2.to.f8x2 %bf {rnd = #rp} : vector<2xbf16> -> i16 (f8E8M0FNU)
  // CHECK-NEXT: call i16 @llvm.nvvm.bf16x2.to.ue8m0x2.rz.satfinite(<2 x bfloat> %4)
  // CHECK-NEXT: bitcast i16 %{{[0-9]+}} to <2 x i8>
  %r11 = nvvm.convert.bf16x2.to.f8x2 %bf {rnd = #rz, sat = #satfinite} : vector<2xbf16> -> vector<2xi8> (f8E8M0FNU)
  llvm.return
}

// CHECK-LABEL: define void @at_random(
llvm.func @at_random(%x: f32, %y: f32, %bits: i32, %h: vector<2xf16>, %bf: vector<2xbf16>, %quad: vector<4xf32>, %bytes: vector<2xi8>, %byte: i8, %scales: i16) {
  // CHECK-NEXT: call i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite(<4 x float> %5, i32 %2)
  %r0 = nvvm.convert.f32x4.to.f4x4 %quad, %bits : vector<4xf32> -> i16 (f4E2M1FN)
  // CHECK-NEXT: call <4 x i8> @llvm.nvvm.f32x4.to.e2m3x4.rs.relu.satfinite(<4 x float> %5, i32 %2)
  %r1 = nvvm.convert.f32x4.to.f6x4 %quad, %bits {relu = true} : vector<4xf32> -> vector<4xi8> (f6E2M3FN)
  // CHECK-NEXT: call <4 x i8> @llvm.nvvm.f32x4.to.e3m2x4.rs.satfinite(<4 x float> %5, i32 %2)
  %r2 = nvvm.convert.f32x4.to.f6x4 %quad, %bits : vector<4xf32> -> vector<4xi8> (f6E3M2FN)
  // CHECK-NEXT: call <4 x i8> @llvm.nvvm.f32x4.to.e4m3x4.rs.relu.satfinite(<4 x float> %5, i32 %2)
  %r3 = nvvm.convert.f32x4.to.f8x4 %quad, %bits {relu = true} : vector<4xf32> -> vector<4xi8> (f8E4M3FN)
  // CHECK-NEXT: call <4 x i8> @llvm.nvvm.f32x4.to.e5m2x4.rs.satfinite(<4 x float> %5, i32 %2)
  %r4 = nvvm.convert.f32x4.to.f8x4 %quad, %bits : vector<4xf32> -> vector<4xi8> (f8E5M2)
  llvm.return
}

// CHECK-LABEL: define void @widening(
llvm.func @widening(%x: f32, %y: f32, %bits: i32, %h: vector<2xf16>, %bf: vector<2xbf16>, %quad: vector<4xf32>, %bytes: vector<2xi8>, %byte: i8, %scales: i16) {
  // CHECK-NEXT: zext i8 %7 to i16
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.e2m1x2.to.f16x2.rn(i16 %{{[0-9]+}})
  %r0 = nvvm.convert.f4x2.to.f16x2 %byte : i8 (f4E2M1FN) -> vector<2xf16>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.e2m3x2.to.f16x2.rn.relu(i16 %{{[0-9]+}})
  %r1 = nvvm.convert.f6x2.to.f16x2 %bytes {relu = true} : vector<2xi8> (f6E2M3FN) -> vector<2xf16>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.e3m2x2.to.f16x2.rn(i16 %{{[0-9]+}})
  %r2 = nvvm.convert.f6x2.to.f16x2 %bytes : vector<2xi8> (f6E3M2FN) -> vector<2xf16>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.e4m3x2.to.f16x2.rn.relu(i16 %{{[0-9]+}})
  %r3 = nvvm.convert.f8x2.to.f16x2 %bytes {relu = true} : vector<2xi8> (f8E4M3FN) -> vector<2xf16>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x half> @llvm.nvvm.e5m2x2.to.f16x2.rn(i16 %{{[0-9]+}})
  %r4 = nvvm.convert.f8x2.to.f16x2 %bytes : vector<2xi8> (f8E5M2) -> vector<2xf16>
  // CHECK-NEXT: bitcast <2 x i8> %6 to i16
  // CHECK-NEXT: call <2 x bfloat> @llvm.nvvm.ue8m0x2.to.bf16x2(i16 %{{[0-9]+}})
  %r5 = nvvm.convert.f8x2.to.bf16x2 %bytes : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  llvm.return
}

// CHECK-LABEL: define void @other_generations(
llvm.func @other_generations(%x: f32, %y: f32, %bits: i32, %h: vector<2xf16>, %bf: vector<2xbf16>, %quad: vector<4xf32>, %bytes: vector<2xi8>, %byte: i8, %scales: i16) {
  // CHECK-NEXT: @llvm.nvvm.f2tf32.rna(float %0)
  %r0 = nvvm.cvt.float.to.tf32 %x {rnd = #rna}
  // CHECK-NEXT: @llvm.nvvm.ff.to.e3m2x2.rn.satfinite(float %0, float %1)
  %r1 = nvvm.convert.f32x2.to.f6x2 <e3m2> %x, %y : i16
  // CHECK-NEXT: @llvm.nvvm.bf16x2.to.ue8m0x2.rz(<2 x bfloat> %4)
  %r2 = nvvm.convert.bf16x2.to.f8x2 #nvvm.convert_fp8_type<ue8m0> %bf {rnd = #rz} : vector<2xbf16> -> i16
  // CHECK-NEXT: @llvm.nvvm.f16x2.to.e5m2x2.rn(<2 x half> %3)
  %r3 = "nvvm.convert.f16x2.to.f8x2"(%h) <{type = #nvvm.convert_fp8_type<e5m2>}> : (vector<2xf16>) -> i16
  // CHECK-NEXT: @llvm.nvvm.ff2f16x2.rs.relu(float %0, float %1, i32 %2)
  %r4 = nvvm.convert.f32x2.to.f16x2 %x, %y relu = true random_bits = %bits rnd = <rs> pzo = false : vector<2xf16>
  // CHECK-NEXT: @llvm.nvvm.ff.to.e2m3x2.rn.satfinite(float %0, float %1)
  %r5 = nvvm.convert.f32x2.to.f6x2 %x, %y rnd = <rn> : i16 (f6E2M3FN)
  llvm.return
}
