// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: @op_cvt_f32_bf8(
llvm.func @op_cvt_f32_bf8(%srcA: i32) {
  // CHECK-NEXT: call float @llvm.amdgcn.cvt.f32.bf8(i32 %0, i32 2)
  %res = rocdl.cvt.f32.bf8 %srcA[2] : f32
  llvm.return
}

// CHECK-LABEL: @op_cvt_f32_fp8(
llvm.func @op_cvt_f32_fp8(%srcA: i32) {
  // CHECK-NEXT: call float @llvm.amdgcn.cvt.f32.fp8(i32 %0, i32 2)
  %res = rocdl.cvt.f32.fp8 %srcA[2] : f32
  llvm.return
}

// CHECK-LABEL: @op_cvt_pk_bf8_f32(
llvm.func @op_cvt_pk_bf8_f32(%srcA: f32, %srcB: f32, %old: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.pk.bf8.f32(float %0, float %1, i32 %2, i1 true)
  %res = rocdl.cvt.pk.bf8.f32 %srcA, %srcB -> %old[true] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_pk_f32_bf8(
llvm.func @op_cvt_pk_f32_bf8(%src: i32) {
  // CHECK-NEXT: call <2 x float> @llvm.amdgcn.cvt.pk.f32.bf8(i32 %0, i1 true)
  %res = rocdl.cvt.pk.f32.bf8 %src[true] : vector<2xf32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_pk_f32_fp8(
llvm.func @op_cvt_pk_f32_fp8(%src: i32) {
  // CHECK-NEXT: call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %0, i1 true)
  %res = rocdl.cvt.pk.f32.fp8 %src[true] : vector<2xf32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_pk_fp8_f32(
llvm.func @op_cvt_pk_fp8_f32(%srcA: f32, %srcB: f32, %old: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %0, float %1, i32 %2, i1 true)
  %res = rocdl.cvt.pk.fp8.f32 %srcA, %srcB -> %old[true] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_pkrtz(
llvm.func @op_cvt_pkrtz(%srcA: f32, %srcB: f32) {
  // CHECK-NEXT: call <2 x half> @llvm.amdgcn.cvt.pkrtz(float %0, float %1)
  %res = rocdl.cvt.pkrtz %srcA, %srcB : vector<2xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk16_bf16_bf6(
llvm.func @op_cvt_scale_pk16_bf16_bf6(%src: vector<3xi32>, %scale: i32) {
  // CHECK-NEXT: call <16 x bfloat> @llvm.amdgcn.cvt.scale.pk16.bf16.bf6(<3 x i32> %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk16.bf16.bf6 %src, %scale[5] : vector<16xbf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk16_bf16_fp6(
llvm.func @op_cvt_scale_pk16_bf16_fp6(%src: vector<3xi32>, %scale: i32) {
  // CHECK-NEXT: call <16 x bfloat> @llvm.amdgcn.cvt.scale.pk16.bf16.fp6(<3 x i32> %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk16.bf16.fp6 %src, %scale[5] : vector<16xbf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk16_f16_bf6(
llvm.func @op_cvt_scale_pk16_f16_bf6(%src: vector<3xi32>, %scale: i32) {
  // CHECK-NEXT: call <16 x half> @llvm.amdgcn.cvt.scale.pk16.f16.bf6(<3 x i32> %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk16.f16.bf6 %src, %scale[5] : vector<16xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk16_f16_fp6(
llvm.func @op_cvt_scale_pk16_f16_fp6(%src: vector<3xi32>, %scale: i32) {
  // CHECK-NEXT: call <16 x half> @llvm.amdgcn.cvt.scale.pk16.f16.fp6(<3 x i32> %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk16.f16.fp6 %src, %scale[5] : vector<16xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk16_f32_bf6(
llvm.func @op_cvt_scale_pk16_f32_bf6(%src: vector<3xi32>, %scale: i32) {
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.cvt.scale.pk16.f32.bf6(<3 x i32> %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk16.f32.bf6 %src, %scale[5] : vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk16_f32_fp6(
llvm.func @op_cvt_scale_pk16_f32_fp6(%src: vector<3xi32>, %scale: i32) {
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.cvt.scale.pk16.f32.fp6(<3 x i32> %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk16.f32.fp6 %src, %scale[5] : vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk8_bf16_bf8(
llvm.func @op_cvt_scale_pk8_bf16_bf8(%src: vector<2xi32>, %scale: i32) {
  // CHECK-NEXT: call <8 x bfloat> @llvm.amdgcn.cvt.scale.pk8.bf16.bf8(<2 x i32> %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk8.bf16.bf8 %src, %scale[5] : vector<8xbf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk8_bf16_fp4(
llvm.func @op_cvt_scale_pk8_bf16_fp4(%src: i32, %scale: i32) {
  // CHECK-NEXT: call <8 x bfloat> @llvm.amdgcn.cvt.scale.pk8.bf16.fp4(i32 %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk8.bf16.fp4 %src, %scale[5] : vector<8xbf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk8_bf16_fp8(
llvm.func @op_cvt_scale_pk8_bf16_fp8(%src: vector<2xi32>, %scale: i32) {
  // CHECK-NEXT: call <8 x bfloat> @llvm.amdgcn.cvt.scale.pk8.bf16.fp8(<2 x i32> %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk8.bf16.fp8 %src, %scale[5] : vector<8xbf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk8_f16_bf8(
llvm.func @op_cvt_scale_pk8_f16_bf8(%src: vector<2xi32>, %scale: i32) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.cvt.scale.pk8.f16.bf8(<2 x i32> %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk8.f16.bf8 %src, %scale[5] : vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk8_f16_fp4(
llvm.func @op_cvt_scale_pk8_f16_fp4(%src: i32, %scale: i32) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.cvt.scale.pk8.f16.fp4(i32 %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk8.f16.fp4 %src, %scale[5] : vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk8_f16_fp8(
llvm.func @op_cvt_scale_pk8_f16_fp8(%src: vector<2xi32>, %scale: i32) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.cvt.scale.pk8.f16.fp8(<2 x i32> %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk8.f16.fp8 %src, %scale[5] : vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk8_f32_bf8(
llvm.func @op_cvt_scale_pk8_f32_bf8(%src: vector<2xi32>, %scale: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.bf8(<2 x i32> %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk8.f32.bf8 %src, %scale[5] : vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk8_f32_fp4(
llvm.func @op_cvt_scale_pk8_f32_fp4(%src: i32, %scale: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.fp4(i32 %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk8.f32.fp4 %src, %scale[5] : vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scale_pk8_f32_fp8(
llvm.func @op_cvt_scale_pk8_f32_fp8(%src: vector<2xi32>, %scale: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.cvt.scale.pk8.f32.fp8(<2 x i32> %0, i32 %1, i32 5)
  %res = rocdl.cvt.scale.pk8.f32.fp8 %src, %scale[5] : vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_2xpk16_bf6_f32(
llvm.func @op_cvt_scalef32_2xpk16_bf6_f32(%src0: vector<16xf32>, %src1: vector<16xf32>, %scale: f32) {
  // CHECK-NEXT: call <6 x i32> @llvm.amdgcn.cvt.scalef32.2xpk16.bf6.f32(<16 x float> %0, <16 x float> %1, float %2)
  %res = rocdl.cvt.scalef32.2xpk16.bf6.f32 %src0, %src1, %scale : vector<6xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_2xpk16_fp6_f32(
llvm.func @op_cvt_scalef32_2xpk16_fp6_f32(%src0: vector<16xf32>, %src1: vector<16xf32>, %scale: f32) {
  // CHECK-NEXT: call <6 x i32> @llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32(<16 x float> %0, <16 x float> %1, float %2)
  %res = rocdl.cvt.scalef32.2xpk16.fp6.f32 %src0, %src1, %scale : vector<6xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_f16_bf8(
llvm.func @op_cvt_scalef32_f16_bf8(%oldVdst: vector<2xf16>, %src: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x half> @llvm.amdgcn.cvt.scalef32.f16.bf8(<2 x half> %0, i32 %1, float %2, i32 3, i1 true)
  %res = rocdl.cvt.scalef32.f16.bf8 %src[3], %scale -> %oldVdst[true] : vector<2xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_f16_fp8(
llvm.func @op_cvt_scalef32_f16_fp8(%oldVdst: vector<2xf16>, %src: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x half> @llvm.amdgcn.cvt.scalef32.f16.fp8(<2 x half> %0, i32 %1, float %2, i32 3, i1 true)
  %res = rocdl.cvt.scalef32.f16.fp8 %src[3], %scale -> %oldVdst[true] : vector<2xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_f32_bf8(
llvm.func @op_cvt_scalef32_f32_bf8(%src: i32, %scale: f32) {
  // CHECK-NEXT: call float @llvm.amdgcn.cvt.scalef32.f32.bf8(i32 %0, float %1, i32 3)
  %res = rocdl.cvt.scalef32.f32.bf8 %src[3], %scale : f32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_f32_fp8(
llvm.func @op_cvt_scalef32_f32_fp8(%src: i32, %scale: f32) {
  // CHECK-NEXT: call float @llvm.amdgcn.cvt.scalef32.f32.fp8(i32 %0, float %1, i32 3)
  %res = rocdl.cvt.scalef32.f32.fp8 %src[3], %scale : f32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_bf16_bf8(
llvm.func @op_cvt_scalef32_pk_bf16_bf8(%src: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.bf8(i32 %0, float %1, i1 true)
  %res = rocdl.cvt.scalef32.pk.bf16.bf8 %src[true], %scale : vector<2xbf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_bf16_fp4(
llvm.func @op_cvt_scalef32_pk_bf16_fp4(%src: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp4(i32 %0, float %1, i32 3)
  %res = rocdl.cvt.scalef32.pk.bf16.fp4 %src[3], %scale : vector<2xbf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_bf16_fp8(
llvm.func @op_cvt_scalef32_pk_bf16_fp8(%src: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp8(i32 %0, float %1, i1 true)
  %res = rocdl.cvt.scalef32.pk.bf16.fp8 %src[true], %scale : vector<2xbf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_bf8_bf16(
llvm.func @op_cvt_scalef32_pk_bf8_bf16(%oldVdst: vector<2xi16>, %src0: vector<2xbf16>, %scale: f32) {
  // CHECK-NEXT: call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.bf16(<2 x i16> %0, <2 x bfloat> %1, float %2, i1 true)
  %res = rocdl.cvt.scalef32.pk.bf8.bf16 %src0, %scale -> %oldVdst[true] : vector<2xi16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_bf8_f16(
llvm.func @op_cvt_scalef32_pk_bf8_f16(%oldVdst: vector<2xi16>, %src0: vector<2xf16>, %scale: f32) {
  // CHECK-NEXT: call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.f16(<2 x i16> %0, <2 x half> %1, float %2, i1 true)
  %res = rocdl.cvt.scalef32.pk.bf8.f16 %src0, %scale -> %oldVdst[true] : vector<2xi16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_bf8_f32(
llvm.func @op_cvt_scalef32_pk_bf8_f32(%oldVdst: vector<2xi16>, %src0: f32, %src1: f32, %scale: f32) {
  // CHECK-NEXT: call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.f32(<2 x i16> %0, float %1, float %2, float %3, i1 true)
  %res = rocdl.cvt.scalef32.pk.bf8.f32 %src0, %src1, %scale -> %oldVdst[true] : vector<2xi16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_f16_bf8(
llvm.func @op_cvt_scalef32_pk_f16_bf8(%src: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.bf8(i32 %0, float %1, i1 true)
  %res = rocdl.cvt.scalef32.pk.f16.bf8 %src[true], %scale : vector<2xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_f16_fp4(
llvm.func @op_cvt_scalef32_pk_f16_fp4(%src: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.fp4(i32 %0, float %1, i32 3)
  %res = rocdl.cvt.scalef32.pk.f16.fp4 %src[3], %scale : vector<2xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_f16_fp8(
llvm.func @op_cvt_scalef32_pk_f16_fp8(%src: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x half> @llvm.amdgcn.cvt.scalef32.pk.f16.fp8(i32 %0, float %1, i1 true)
  %res = rocdl.cvt.scalef32.pk.f16.fp8 %src[true], %scale : vector<2xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_f32_bf8(
llvm.func @op_cvt_scalef32_pk_f32_bf8(%src: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.bf8(i32 %0, float %1, i1 true)
  %res = rocdl.cvt.scalef32.pk.f32.bf8 %src[true], %scale : vector<2xf32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_f32_fp4(
llvm.func @op_cvt_scalef32_pk_f32_fp4(%src: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.fp4(i32 %0, float %1, i32 3)
  %res = rocdl.cvt.scalef32.pk.f32.fp4 %src[3], %scale : vector<2xf32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_f32_fp8(
llvm.func @op_cvt_scalef32_pk_f32_fp8(%src: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.fp8(i32 %0, float %1, i1 true)
  %res = rocdl.cvt.scalef32.pk.f32.fp8 %src[true], %scale : vector<2xf32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_fp4_bf16(
llvm.func @op_cvt_scalef32_pk_fp4_bf16(%oldVdst: i32, %src: vector<2xbf16>, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.bf16(i32 %0, <2 x bfloat> %1, float %2, i32 2)
  %res = rocdl.cvt.scalef32.pk.fp4.bf16 %src, %scale -> %oldVdst[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_fp4_f16(
llvm.func @op_cvt_scalef32_pk_fp4_f16(%oldVdst: i32, %src: vector<2xf16>, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.f16(i32 %0, <2 x half> %1, float %2, i32 2)
  %res = rocdl.cvt.scalef32.pk.fp4.f16 %src, %scale -> %oldVdst[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_fp4_f32(
llvm.func @op_cvt_scalef32_pk_fp4_f32(%oldVdst: i32, %src0: f32, %src1: f32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.f32(i32 %0, float %1, float %2, float %3, i32 2)
  %res = rocdl.cvt.scalef32.pk.fp4.f32 %src0, %src1, %scale -> %oldVdst[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_fp8_bf16(
llvm.func @op_cvt_scalef32_pk_fp8_bf16(%oldVdst: vector<2xi16>, %src0: vector<2xbf16>, %scale: f32) {
  // CHECK-NEXT: call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.bf16(<2 x i16> %0, <2 x bfloat> %1, float %2, i1 true)
  %res = rocdl.cvt.scalef32.pk.fp8.bf16 %src0, %scale -> %oldVdst[true] : vector<2xi16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_fp8_f16(
llvm.func @op_cvt_scalef32_pk_fp8_f16(%oldVdst: vector<2xi16>, %src0: vector<2xf16>, %scale: f32) {
  // CHECK-NEXT: call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f16(<2 x i16> %0, <2 x half> %1, float %2, i1 true)
  %res = rocdl.cvt.scalef32.pk.fp8.f16 %src0, %scale -> %oldVdst[true] : vector<2xi16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk_fp8_f32(
llvm.func @op_cvt_scalef32_pk_fp8_f32(%oldVdst: vector<2xi16>, %src0: f32, %src1: f32, %scale: f32) {
  // CHECK-NEXT: call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f32(<2 x i16> %0, float %1, float %2, float %3, i1 true)
  %res = rocdl.cvt.scalef32.pk.fp8.f32 %src0, %src1, %scale -> %oldVdst[true] : vector<2xi16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk16_bf6_bf16(
llvm.func @op_cvt_scalef32_pk16_bf6_bf16(%src: vector<16xbf16>, %scale: f32) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.bf6.bf16(<16 x bfloat> %0, float %1)
  %res = rocdl.cvt.scalef32.pk16.bf6.bf16 %src, %scale : vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk16_bf6_f16(
llvm.func @op_cvt_scalef32_pk16_bf6_f16(%src: vector<16xf16>, %scale: f32) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.bf6.f16(<16 x half> %0, float %1)
  %res = rocdl.cvt.scalef32.pk16.bf6.f16 %src, %scale : vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk16_bf6_f32(
llvm.func @op_cvt_scalef32_pk16_bf6_f32(%src: vector<16xf32>, %scale: f32) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.bf6.f32(<16 x float> %0, float %1)
  %res = rocdl.cvt.scalef32.pk16.bf6.f32 %src, %scale : vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk16_fp6_bf16(
llvm.func @op_cvt_scalef32_pk16_fp6_bf16(%src: vector<16xbf16>, %scale: f32) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.fp6.bf16(<16 x bfloat> %0, float %1)
  %res = rocdl.cvt.scalef32.pk16.fp6.bf16 %src, %scale : vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk16_fp6_f16(
llvm.func @op_cvt_scalef32_pk16_fp6_f16(%src: vector<16xf16>, %scale: f32) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.fp6.f16(<16 x half> %0, float %1)
  %res = rocdl.cvt.scalef32.pk16.fp6.f16 %src, %scale : vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk16_fp6_f32(
llvm.func @op_cvt_scalef32_pk16_fp6_f32(%src: vector<16xf32>, %scale: f32) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.cvt.scalef32.pk16.fp6.f32(<16 x float> %0, float %1)
  %res = rocdl.cvt.scalef32.pk16.fp6.f32 %src, %scale : vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk32_bf16_bf6(
llvm.func @op_cvt_scalef32_pk32_bf16_bf6(%src: vector<6xi32>, %scale: f32) {
  // CHECK-NEXT: call <32 x bfloat> @llvm.amdgcn.cvt.scalef32.pk32.bf16.bf6(<6 x i32> %0, float %1)
  %res = rocdl.cvt.scalef32.pk32.bf16.bf6 %src, %scale : vector<32xbf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk32_bf16_fp6(
llvm.func @op_cvt_scalef32_pk32_bf16_fp6(%src: vector<6xi32>, %scale: f32) {
  // CHECK-NEXT: call <32 x bfloat> @llvm.amdgcn.cvt.scalef32.pk32.bf16.fp6(<6 x i32> %0, float %1)
  %res = rocdl.cvt.scalef32.pk32.bf16.fp6 %src, %scale : vector<32xbf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk32_bf6_bf16(
llvm.func @op_cvt_scalef32_pk32_bf6_bf16(%src: vector<32xbf16>, %scale: f32) {
  // CHECK-NEXT: call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.bf6.bf16(<32 x bfloat> %0, float %1)
  %res = rocdl.cvt.scalef32.pk32.bf6.bf16 %src, %scale : vector<6xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk32_bf6_f16(
llvm.func @op_cvt_scalef32_pk32_bf6_f16(%src: vector<32xf16>, %scale: f32) {
  // CHECK-NEXT: call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.bf6.f16(<32 x half> %0, float %1)
  %res = rocdl.cvt.scalef32.pk32.bf6.f16 %src, %scale : vector<6xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk32_f16_bf6(
llvm.func @op_cvt_scalef32_pk32_f16_bf6(%src: vector<6xi32>, %scale: f32) {
  // CHECK-NEXT: call <32 x half> @llvm.amdgcn.cvt.scalef32.pk32.f16.bf6(<6 x i32> %0, float %1)
  %res = rocdl.cvt.scalef32.pk32.f16.bf6 %src, %scale : vector<32xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk32_f16_fp6(
llvm.func @op_cvt_scalef32_pk32_f16_fp6(%src: vector<6xi32>, %scale: f32) {
  // CHECK-NEXT: call <32 x half> @llvm.amdgcn.cvt.scalef32.pk32.f16.fp6(<6 x i32> %0, float %1)
  %res = rocdl.cvt.scalef32.pk32.f16.fp6 %src, %scale : vector<32xf16>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk32_f32_bf6(
llvm.func @op_cvt_scalef32_pk32_f32_bf6(%src: vector<6xi32>, %scale: f32) {
  // CHECK-NEXT: call <32 x float> @llvm.amdgcn.cvt.scalef32.pk32.f32.bf6(<6 x i32> %0, float %1)
  %res = rocdl.cvt.scalef32.pk32.f32.bf6 %src, %scale : vector<32xf32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk32_f32_fp6(
llvm.func @op_cvt_scalef32_pk32_f32_fp6(%src: vector<6xi32>, %scale: f32) {
  // CHECK-NEXT: call <32 x float> @llvm.amdgcn.cvt.scalef32.pk32.f32.fp6(<6 x i32> %0, float %1)
  %res = rocdl.cvt.scalef32.pk32.f32.fp6 %src, %scale : vector<32xf32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk32_fp6_bf16(
llvm.func @op_cvt_scalef32_pk32_fp6_bf16(%src: vector<32xbf16>, %scale: f32) {
  // CHECK-NEXT: call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.fp6.bf16(<32 x bfloat> %0, float %1)
  %res = rocdl.cvt.scalef32.pk32.fp6.bf16 %src, %scale : vector<6xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk32_fp6_f16(
llvm.func @op_cvt_scalef32_pk32_fp6_f16(%src: vector<32xf16>, %scale: f32) {
  // CHECK-NEXT: call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.fp6.f16(<32 x half> %0, float %1)
  %res = rocdl.cvt.scalef32.pk32.fp6.f16 %src, %scale : vector<6xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk8_bf8_bf16(
llvm.func @op_cvt_scalef32_pk8_bf8_bf16(%src: vector<8xbf16>, %scale: f32) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.bf8.bf16(<8 x bfloat> %0, float %1)
  %res = rocdl.cvt.scalef32.pk8.bf8.bf16 %src, %scale : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk8_bf8_f16(
llvm.func @op_cvt_scalef32_pk8_bf8_f16(%src: vector<8xf16>, %scale: f32) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.bf8.f16(<8 x half> %0, float %1)
  %res = rocdl.cvt.scalef32.pk8.bf8.f16 %src, %scale : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk8_bf8_f32(
llvm.func @op_cvt_scalef32_pk8_bf8_f32(%src: vector<8xf32>, %scale: f32) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.bf8.f32(<8 x float> %0, float %1)
  %res = rocdl.cvt.scalef32.pk8.bf8.f32 %src, %scale : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk8_fp4_bf16(
llvm.func @op_cvt_scalef32_pk8_fp4_bf16(%src: vector<8xbf16>, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.pk8.fp4.bf16(<8 x bfloat> %0, float %1)
  %res = rocdl.cvt.scalef32.pk8.fp4.bf16 %src, %scale : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk8_fp4_f16(
llvm.func @op_cvt_scalef32_pk8_fp4_f16(%src: vector<8xf16>, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.pk8.fp4.f16(<8 x half> %0, float %1)
  %res = rocdl.cvt.scalef32.pk8.fp4.f16 %src, %scale : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk8_fp4_f32(
llvm.func @op_cvt_scalef32_pk8_fp4_f32(%src: vector<8xf32>, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.pk8.fp4.f32(<8 x float> %0, float %1)
  %res = rocdl.cvt.scalef32.pk8.fp4.f32 %src, %scale : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk8_fp8_bf16(
llvm.func @op_cvt_scalef32_pk8_fp8_bf16(%src: vector<8xbf16>, %scale: f32) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.fp8.bf16(<8 x bfloat> %0, float %1)
  %res = rocdl.cvt.scalef32.pk8.fp8.bf16 %src, %scale : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk8_fp8_f16(
llvm.func @op_cvt_scalef32_pk8_fp8_f16(%src: vector<8xf16>, %scale: f32) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.fp8.f16(<8 x half> %0, float %1)
  %res = rocdl.cvt.scalef32.pk8.fp8.f16 %src, %scale : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_pk8_fp8_f32(
llvm.func @op_cvt_scalef32_pk8_fp8_f32(%src: vector<8xf32>, %scale: f32) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.cvt.scalef32.pk8.fp8.f32(<8 x float> %0, float %1)
  %res = rocdl.cvt.scalef32.pk8.fp8.f32 %src, %scale : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_bf8_bf16(
llvm.func @op_cvt_scalef32_sr_bf8_bf16(%oldVdst: i32, %src0: bf16, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.bf16(i32 %0, bfloat %1, i32 %2, float %3, i32 2)
  %res = rocdl.cvt.scalef32.sr.bf8.bf16 %src0, %seed, %scale -> %oldVdst[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_bf8_f16(
llvm.func @op_cvt_scalef32_sr_bf8_f16(%oldVdst: i32, %src0: f16, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.f16(i32 %0, half %1, i32 %2, float %3, i32 2)
  %res = rocdl.cvt.scalef32.sr.bf8.f16 %src0, %seed, %scale -> %oldVdst[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_bf8_f32(
llvm.func @op_cvt_scalef32_sr_bf8_f32(%oldVdst: i32, %src0: f32, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.f32(i32 %0, float %1, i32 %2, float %3, i32 2)
  %res = rocdl.cvt.scalef32.sr.bf8.f32 %src0, %seed, %scale -> %oldVdst[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_fp8_bf16(
llvm.func @op_cvt_scalef32_sr_fp8_bf16(%oldVdst: i32, %src0: bf16, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.bf16(i32 %0, bfloat %1, i32 %2, float %3, i32 2)
  %res = rocdl.cvt.scalef32.sr.fp8.bf16 %src0, %seed, %scale -> %oldVdst[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_fp8_f16(
llvm.func @op_cvt_scalef32_sr_fp8_f16(%oldVdst: i32, %src0: f16, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.f16(i32 %0, half %1, i32 %2, float %3, i32 2)
  %res = rocdl.cvt.scalef32.sr.fp8.f16 %src0, %seed, %scale -> %oldVdst[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_fp8_f32(
llvm.func @op_cvt_scalef32_sr_fp8_f32(%oldVdst: i32, %src0: f32, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.f32(i32 %0, float %1, i32 %2, float %3, i32 2)
  %res = rocdl.cvt.scalef32.sr.fp8.f32 %src0, %seed, %scale -> %oldVdst[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk_fp4_bf16(
llvm.func @op_cvt_scalef32_sr_pk_fp4_bf16(%oldVdst: i32, %src: vector<2xbf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.bf16(i32 %0, <2 x bfloat> %1, i32 %2, float %3, i32 2)
  %res = rocdl.cvt.scalef32.sr.pk.fp4.bf16 %src, %seed, %scale -> %oldVdst[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk_fp4_f16(
llvm.func @op_cvt_scalef32_sr_pk_fp4_f16(%oldVdst: i32, %src: vector<2xf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16(i32 %0, <2 x half> %1, i32 %2, float %3, i32 2)
  %res = rocdl.cvt.scalef32.sr.pk.fp4.f16 %src, %seed, %scale -> %oldVdst[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk_fp4_f32(
llvm.func @op_cvt_scalef32_sr_pk_fp4_f32(%oldVdst: i32, %src: vector<2xf32>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32(i32 %0, <2 x float> %1, i32 %2, float %3, i32 2)
  %res = rocdl.cvt.scalef32.sr.pk.fp4.f32 %src, %seed, %scale -> %oldVdst[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk16_bf6_bf16(
llvm.func @op_cvt_scalef32_sr_pk16_bf6_bf16(%src: vector<16xbf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.bf16(<16 x bfloat> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk16.bf6.bf16 %src, %seed, %scale : vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk16_bf6_f16(
llvm.func @op_cvt_scalef32_sr_pk16_bf6_f16(%src: vector<16xf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f16(<16 x half> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk16.bf6.f16 %src, %seed, %scale : vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk16_bf6_f32(
llvm.func @op_cvt_scalef32_sr_pk16_bf6_f32(%src: vector<16xf32>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f32(<16 x float> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk16.bf6.f32 %src, %seed, %scale : vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk16_fp6_bf16(
llvm.func @op_cvt_scalef32_sr_pk16_fp6_bf16(%src: vector<16xbf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.bf16(<16 x bfloat> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk16.fp6.bf16 %src, %seed, %scale : vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk16_fp6_f16(
llvm.func @op_cvt_scalef32_sr_pk16_fp6_f16(%src: vector<16xf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f16(<16 x half> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk16.fp6.f16 %src, %seed, %scale : vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk16_fp6_f32(
llvm.func @op_cvt_scalef32_sr_pk16_fp6_f32(%src: vector<16xf32>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f32(<16 x float> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk16.fp6.f32 %src, %seed, %scale : vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk32_bf6_bf16(
llvm.func @op_cvt_scalef32_sr_pk32_bf6_bf16(%src: vector<32xbf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.bf16(<32 x bfloat> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk32.bf6.bf16 %src, %seed, %scale : vector<6xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk32_bf6_f16(
llvm.func @op_cvt_scalef32_sr_pk32_bf6_f16(%src: vector<32xf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f16(<32 x half> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk32.bf6.f16 %src, %seed, %scale : vector<6xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk32_bf6_f32(
llvm.func @op_cvt_scalef32_sr_pk32_bf6_f32(%src: vector<32xf32>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f32(<32 x float> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk32.bf6.f32 %src, %seed, %scale : vector<6xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk32_fp6_bf16(
llvm.func @op_cvt_scalef32_sr_pk32_fp6_bf16(%src: vector<32xbf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.bf16(<32 x bfloat> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk32.fp6.bf16 %src, %seed, %scale : vector<6xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk32_fp6_f16(
llvm.func @op_cvt_scalef32_sr_pk32_fp6_f16(%src: vector<32xf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f16(<32 x half> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk32.fp6.f16 %src, %seed, %scale : vector<6xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk32_fp6_f32(
llvm.func @op_cvt_scalef32_sr_pk32_fp6_f32(%src: vector<32xf32>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f32(<32 x float> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk32.fp6.f32 %src, %seed, %scale : vector<6xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk8_bf8_bf16(
llvm.func @op_cvt_scalef32_sr_pk8_bf8_bf16(%src: vector<8xbf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.bf16(<8 x bfloat> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk8.bf8.bf16 %src, %seed, %scale : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk8_bf8_f16(
llvm.func @op_cvt_scalef32_sr_pk8_bf8_f16(%src: vector<8xf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f16(<8 x half> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk8.bf8.f16 %src, %seed, %scale : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk8_bf8_f32(
llvm.func @op_cvt_scalef32_sr_pk8_bf8_f32(%src: vector<8xf32>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f32(<8 x float> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk8.bf8.f32 %src, %seed, %scale : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk8_fp4_bf16(
llvm.func @op_cvt_scalef32_sr_pk8_fp4_bf16(%src: vector<8xbf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.bf16(<8 x bfloat> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk8.fp4.bf16 %src, %seed, %scale : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk8_fp4_f16(
llvm.func @op_cvt_scalef32_sr_pk8_fp4_f16(%src: vector<8xf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f16(<8 x half> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk8.fp4.f16 %src, %seed, %scale : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk8_fp4_f32(
llvm.func @op_cvt_scalef32_sr_pk8_fp4_f32(%src: vector<8xf32>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f32(<8 x float> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk8.fp4.f32 %src, %seed, %scale : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk8_fp8_bf16(
llvm.func @op_cvt_scalef32_sr_pk8_fp8_bf16(%src: vector<8xbf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.bf16(<8 x bfloat> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk8.fp8.bf16 %src, %seed, %scale : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk8_fp8_f16(
llvm.func @op_cvt_scalef32_sr_pk8_fp8_f16(%src: vector<8xf16>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f16(<8 x half> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk8.fp8.f16 %src, %seed, %scale : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_scalef32_sr_pk8_fp8_f32(
llvm.func @op_cvt_scalef32_sr_pk8_fp8_f32(%src: vector<8xf32>, %seed: i32, %scale: f32) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f32(<8 x float> %0, i32 %1, float %2)
  %res = rocdl.cvt.scalef32.sr.pk8.fp8.f32 %src, %seed, %scale : vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_cvt_sr_bf8_f32(
llvm.func @op_cvt_sr_bf8_f32(%srcA: f32, %srcB: i32, %old: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.sr.bf8.f32(float %0, i32 %1, i32 %2, i32 2)
  %res = rocdl.cvt.sr.bf8.f32 %srcA, %srcB -> %old[2] : i32
  llvm.return
}

// CHECK-LABEL: @op_cvt_sr_fp8_f32(
llvm.func @op_cvt_sr_fp8_f32(%srcA: f32, %srcB: i32, %old: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cvt.sr.fp8.f32(float %0, i32 %1, i32 %2, i32 2)
  %res = rocdl.cvt.sr.fp8.f32 %srcA, %srcB -> %old[2] : i32
  llvm.return
}
