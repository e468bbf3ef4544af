// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: @op_mfma_f32_16x16x16bf16_1k(
llvm.func @op_mfma_f32_16x16x16bf16_1k(%a: vector<4xi16>, %b: vector<4xi16>, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16bf16.1k(<4 x i16> %0, <4 x i16> %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x16bf16.1k %a, %b, %c, %cbsz, %abid, %blgp : (vector<4xi16>, vector<4xi16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x16f16(
llvm.func @op_mfma_f32_16x16x16f16(%a: vector<4xf16>, %b: vector<4xf16>, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %0, <4 x half> %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x16f16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<4xf16>, vector<4xf16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x1f32(
llvm.func @op_mfma_f32_16x16x1f32(%a: f32, %b: f32, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.16x16x1f32(float %0, float %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x1f32 %a, %b, %c, %cbsz, %abid, %blgp : (f32, f32, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x2bf16(
llvm.func @op_mfma_f32_16x16x2bf16(%a: vector<2xi16>, %b: vector<2xi16>, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.16x16x2bf16(<2 x i16> %0, <2 x i16> %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x2bf16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<2xi16>, vector<2xi16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x32_bf16(
llvm.func @op_mfma_f32_16x16x32_bf16(%a: vector<8xbf16>, %b: vector<8xbf16>, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %0, <8 x bfloat> %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x32.bf16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<8xbf16>, vector<8xbf16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x32_bf8_bf8(
llvm.func @op_mfma_f32_16x16x32_bf8_bf8(%a: i64, %b: i64, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf8.bf8(i64 %0, i64 %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x32.bf8.bf8 %a, %b, %c, %cbsz, %abid, %blgp : (i64, i64, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x32_bf8_fp8(
llvm.func @op_mfma_f32_16x16x32_bf8_fp8(%a: i64, %b: i64, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf8.fp8(i64 %0, i64 %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x32.bf8.fp8 %a, %b, %c, %cbsz, %abid, %blgp : (i64, i64, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x32_f16(
llvm.func @op_mfma_f32_16x16x32_f16(%a: vector<8xf16>, %b: vector<8xf16>, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %0, <8 x half> %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x32.f16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<8xf16>, vector<8xf16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x32_fp8_bf8(
llvm.func @op_mfma_f32_16x16x32_fp8_bf8(%a: i64, %b: i64, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8(i64 %0, i64 %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x32.fp8.bf8 %a, %b, %c, %cbsz, %abid, %blgp : (i64, i64, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x32_fp8_fp8(
llvm.func @op_mfma_f32_16x16x32_fp8_fp8(%a: i64, %b: i64, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8(i64 %0, i64 %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x32.fp8.fp8 %a, %b, %c, %cbsz, %abid, %blgp : (i64, i64, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x4bf16_1k(
llvm.func @op_mfma_f32_16x16x4bf16_1k(%a: vector<4xi16>, %b: vector<4xi16>, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.16x16x4bf16.1k(<4 x i16> %0, <4 x i16> %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x4bf16.1k %a, %b, %c, %cbsz, %abid, %blgp : (vector<4xi16>, vector<4xi16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x4f16(
llvm.func @op_mfma_f32_16x16x4f16(%a: vector<4xf16>, %b: vector<4xf16>, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.16x16x4f16(<4 x half> %0, <4 x half> %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x4f16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x4f32(
llvm.func @op_mfma_f32_16x16x4f32(%a: f32, %b: f32, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %0, float %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x4f32 %a, %b, %c, %cbsz, %abid, %blgp : (f32, f32, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x8_xf32(
llvm.func @op_mfma_f32_16x16x8_xf32(%a: vector<2xf32>, %b: vector<2xf32>, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.16x16x8.xf32(<2 x float> %0, <2 x float> %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x8.xf32 %a, %b, %c, %cbsz, %abid, %blgp : (vector<2xf32>, vector<2xf32>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_16x16x8bf16(
llvm.func @op_mfma_f32_16x16x8bf16(%a: vector<2xi16>, %b: vector<2xi16>, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.16x16x8bf16(<2 x i16> %0, <2 x i16> %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.16x16x8bf16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<2xi16>, vector<2xi16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x16_bf16(
llvm.func @op_mfma_f32_32x32x16_bf16(%a: vector<8xbf16>, %b: vector<8xbf16>, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf16(<8 x bfloat> %0, <8 x bfloat> %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x16.bf16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<8xbf16>, vector<8xbf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x16_bf8_bf8(
llvm.func @op_mfma_f32_32x32x16_bf8_bf8(%a: i64, %b: i64, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf8.bf8(i64 %0, i64 %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x16.bf8.bf8 %a, %b, %c, %cbsz, %abid, %blgp : (i64, i64, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x16_bf8_fp8(
llvm.func @op_mfma_f32_32x32x16_bf8_fp8(%a: i64, %b: i64, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf8.fp8(i64 %0, i64 %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x16.bf8.fp8 %a, %b, %c, %cbsz, %abid, %blgp : (i64, i64, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x16_f16(
llvm.func @op_mfma_f32_32x32x16_f16(%a: vector<8xf16>, %b: vector<8xf16>, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %0, <8 x half> %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x16.f16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<8xf16>, vector<8xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x16_fp8_bf8(
llvm.func @op_mfma_f32_32x32x16_fp8_bf8(%a: i64, %b: i64, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.fp8.bf8(i64 %0, i64 %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x16.fp8.bf8 %a, %b, %c, %cbsz, %abid, %blgp : (i64, i64, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x16_fp8_fp8(
llvm.func @op_mfma_f32_32x32x16_fp8_fp8(%a: i64, %b: i64, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.fp8.fp8(i64 %0, i64 %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x16.fp8.fp8 %a, %b, %c, %cbsz, %abid, %blgp : (i64, i64, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x1f32(
llvm.func @op_mfma_f32_32x32x1f32(%a: f32, %b: f32, %c: vector<32xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <32 x float> @llvm.amdgcn.mfma.f32.32x32x1f32(float %0, float %1, <32 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x1f32 %a, %b, %c, %cbsz, %abid, %blgp : (f32, f32, vector<32xf32>, i32, i32, i32) -> vector<32xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x2bf16(
llvm.func @op_mfma_f32_32x32x2bf16(%a: vector<2xi16>, %b: vector<2xi16>, %c: vector<32xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <32 x float> @llvm.amdgcn.mfma.f32.32x32x2bf16(<2 x i16> %0, <2 x i16> %1, <32 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x2bf16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<2xi16>, vector<2xi16>, vector<32xf32>, i32, i32, i32) -> vector<32xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x2f32(
llvm.func @op_mfma_f32_32x32x2f32(%a: f32, %b: f32, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %0, float %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x2f32 %a, %b, %c, %cbsz, %abid, %blgp : (f32, f32, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x4_xf32(
llvm.func @op_mfma_f32_32x32x4_xf32(%a: vector<2xf32>, %b: vector<2xf32>, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.32x32x4.xf32(<2 x float> %0, <2 x float> %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x4.xf32 %a, %b, %c, %cbsz, %abid, %blgp : (vector<2xf32>, vector<2xf32>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x4bf16(
llvm.func @op_mfma_f32_32x32x4bf16(%a: vector<2xi16>, %b: vector<2xi16>, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.32x32x4bf16(<2 x i16> %0, <2 x i16> %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x4bf16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<2xi16>, vector<2xi16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x4bf16_1k(
llvm.func @op_mfma_f32_32x32x4bf16_1k(%a: vector<4xi16>, %b: vector<4xi16>, %c: vector<32xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4bf16.1k(<4 x i16> %0, <4 x i16> %1, <32 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x4bf16.1k %a, %b, %c, %cbsz, %abid, %blgp : (vector<4xi16>, vector<4xi16>, vector<32xf32>, i32, i32, i32) -> vector<32xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x4f16(
llvm.func @op_mfma_f32_32x32x4f16(%a: vector<4xf16>, %b: vector<4xf16>, %c: vector<32xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <32 x float> @llvm.amdgcn.mfma.f32.32x32x4f16(<4 x half> %0, <4 x half> %1, <32 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x4f16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<4xf16>, vector<4xf16>, vector<32xf32>, i32, i32, i32) -> vector<32xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x8bf16_1k(
llvm.func @op_mfma_f32_32x32x8bf16_1k(%a: vector<4xi16>, %b: vector<4xi16>, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8bf16.1k(<4 x i16> %0, <4 x i16> %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x8bf16.1k %a, %b, %c, %cbsz, %abid, %blgp : (vector<4xi16>, vector<4xi16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_32x32x8f16(
llvm.func @op_mfma_f32_32x32x8f16(%a: vector<4xf16>, %b: vector<4xf16>, %c: vector<16xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %0, <4 x half> %1, <16 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.32x32x8f16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<4xf16>, vector<4xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_4x4x1f32(
llvm.func @op_mfma_f32_4x4x1f32(%a: f32, %b: f32, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %0, float %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.4x4x1f32 %a, %b, %c, %cbsz, %abid, %blgp : (f32, f32, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_4x4x2bf16(
llvm.func @op_mfma_f32_4x4x2bf16(%a: vector<2xi16>, %b: vector<2xi16>, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.4x4x2bf16(<2 x i16> %0, <2 x i16> %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.4x4x2bf16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<2xi16>, vector<2xi16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_4x4x4bf16_1k(
llvm.func @op_mfma_f32_4x4x4bf16_1k(%a: vector<4xi16>, %b: vector<4xi16>, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.4x4x4bf16.1k(<4 x i16> %0, <4 x i16> %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.4x4x4bf16.1k %a, %b, %c, %cbsz, %abid, %blgp : (vector<4xi16>, vector<4xi16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f32_4x4x4f16(
llvm.func @op_mfma_f32_4x4x4f16(%a: vector<4xf16>, %b: vector<4xf16>, %c: vector<4xf32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.f32.4x4x4f16(<4 x half> %0, <4 x half> %1, <4 x float> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f32.4x4x4f16 %a, %b, %c, %cbsz, %abid, %blgp : (vector<4xf16>, vector<4xf16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f64_16x16x4f64(
llvm.func @op_mfma_f64_16x16x4f64(%a: f64, %b: f64, %c: vector<4xf64>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %0, double %1, <4 x double> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f64.16x16x4f64 %a, %b, %c, %cbsz, %abid, %blgp : (f64, f64, vector<4xf64>, i32, i32, i32) -> vector<4xf64>
  llvm.return
}

// CHECK-LABEL: @op_mfma_f64_4x4x4f64(
llvm.func @op_mfma_f64_4x4x4f64(%a: f64, %b: f64, %c: f64) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call double @llvm.amdgcn.mfma.f64.4x4x4f64(double %0, double %1, double %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.f64.4x4x4f64 %a, %b, %c, %cbsz, %abid, %blgp : (f64, f64, f64, i32, i32, i32) -> f64
  llvm.return
}

// CHECK-LABEL: @op_mfma_i32_16x16x16i8(
llvm.func @op_mfma_i32_16x16x16i8(%a: i32, %b: i32, %c: vector<4xi32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x16i8(i32 %0, i32 %1, <4 x i32> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.i32.16x16x16i8 %a, %b, %c, %cbsz, %abid, %blgp : (i32, i32, vector<4xi32>, i32, i32, i32) -> vector<4xi32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_i32_16x16x32_i8(
llvm.func @op_mfma_i32_16x16x32_i8(%a: i64, %b: i64, %c: vector<4xi32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x32.i8(i64 %0, i64 %1, <4 x i32> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.i32.16x16x32.i8 %a, %b, %c, %cbsz, %abid, %blgp : (i64, i64, vector<4xi32>, i32, i32, i32) -> vector<4xi32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_i32_16x16x4i8(
llvm.func @op_mfma_i32_16x16x4i8(%a: i32, %b: i32, %c: vector<16xi32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x i32> @llvm.amdgcn.mfma.i32.16x16x4i8(i32 %0, i32 %1, <16 x i32> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.i32.16x16x4i8 %a, %b, %c, %cbsz, %abid, %blgp : (i32, i32, vector<16xi32>, i32, i32, i32) -> vector<16xi32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_i32_16x16x64_i8(
llvm.func @op_mfma_i32_16x16x64_i8(%a: vector<4xi32>, %b: vector<4xi32>, %c: vector<4xi32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x64.i8(<4 x i32> %0, <4 x i32> %1, <4 x i32> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.i32.16x16x64.i8 %a, %b, %c, %cbsz, %abid, %blgp : (vector<4xi32>, vector<4xi32>, vector<4xi32>, i32, i32, i32) -> vector<4xi32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_i32_32x32x16_i8(
llvm.func @op_mfma_i32_32x32x16_i8(%a: i64, %b: i64, %c: vector<16xi32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x i32> @llvm.amdgcn.mfma.i32.32x32x16.i8(i64 %0, i64 %1, <16 x i32> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.i32.32x32x16.i8 %a, %b, %c, %cbsz, %abid, %blgp : (i64, i64, vector<16xi32>, i32, i32, i32) -> vector<16xi32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_i32_32x32x32_i8(
llvm.func @op_mfma_i32_32x32x32_i8(%a: vector<4xi32>, %b: vector<4xi32>, %c: vector<16xi32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x i32> @llvm.amdgcn.mfma.i32.32x32x32.i8(<4 x i32> %0, <4 x i32> %1, <16 x i32> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.i32.32x32x32.i8 %a, %b, %c, %cbsz, %abid, %blgp : (vector<4xi32>, vector<4xi32>, vector<16xi32>, i32, i32, i32) -> vector<16xi32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_i32_32x32x4i8(
llvm.func @op_mfma_i32_32x32x4i8(%a: i32, %b: i32, %c: vector<32xi32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <32 x i32> @llvm.amdgcn.mfma.i32.32x32x4i8(i32 %0, i32 %1, <32 x i32> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.i32.32x32x4i8 %a, %b, %c, %cbsz, %abid, %blgp : (i32, i32, vector<32xi32>, i32, i32, i32) -> vector<32xi32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_i32_32x32x8i8(
llvm.func @op_mfma_i32_32x32x8i8(%a: i32, %b: i32, %c: vector<16xi32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <16 x i32> @llvm.amdgcn.mfma.i32.32x32x8i8(i32 %0, i32 %1, <16 x i32> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.i32.32x32x8i8 %a, %b, %c, %cbsz, %abid, %blgp : (i32, i32, vector<16xi32>, i32, i32, i32) -> vector<16xi32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_i32_4x4x4i8(
llvm.func @op_mfma_i32_4x4x4i8(%a: i32, %b: i32, %c: vector<4xi32>) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(3 : i32) : i32
  // CHECK-NEXT: call <4 x i32> @llvm.amdgcn.mfma.i32.4x4x4i8(i32 %0, i32 %1, <4 x i32> %2, i32 1, i32 2, i32 3)
  %res = rocdl.mfma.i32.4x4x4i8 %a, %b, %c, %cbsz, %abid, %blgp : (i32, i32, vector<4xi32>, i32, i32, i32) -> vector<4xi32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_scale_f32_16x16x128_f8f6f4(
llvm.func @op_mfma_scale_f32_16x16x128_f8f6f4(%a: vector<6xi32>, %b: vector<4xi32>, %c: vector<4xf32>, %scaleA: i32, %scaleB: i32) {
  %cbsz = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(4 : i32) : i32
  %opselA = llvm.mlir.constant(1 : i32) : i32
  %opselB = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v6i32.v4i32(<6 x i32> %0, <4 x i32> %1, <4 x float> %2, i32 2, i32 4, i32 1, i32 %3, i32 2, i32 %4)
  %res = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %a, %b, %c, %cbsz, %blgp, %opselA, %scaleA, %opselB, %scaleB : (vector<6xi32>, vector<4xi32>, vector<4xf32>, i32, i32, i32, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_mfma_scale_f32_32x32x64_f8f6f4(
llvm.func @op_mfma_scale_f32_32x32x64_f8f6f4(%a: vector<6xi32>, %b: vector<4xi32>, %c: vector<16xf32>, %scaleA: i32, %scaleB: i32) {
  %cbsz = llvm.mlir.constant(2 : i32) : i32
  %blgp = llvm.mlir.constant(4 : i32) : i32
  %opselA = llvm.mlir.constant(1 : i32) : i32
  %opselB = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4.v6i32.v4i32(<6 x i32> %0, <4 x i32> %1, <16 x float> %2, i32 2, i32 4, i32 1, i32 %3, i32 2, i32 %4)
  %res = rocdl.mfma.scale.f32.32x32x64.f8f6f4 %a, %b, %c, %cbsz, %blgp, %opselA, %scaleA, %opselB, %scaleB : (vector<6xi32>, vector<4xi32>, vector<16xf32>, i32, i32, i32, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_16x16x128_bf8_bf8(
llvm.func @op_smfmac_f32_16x16x128_bf8_bf8(%a: vector<4xi32>, %b: vector<8xi32>, %c: vector<4xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.bf8.bf8(<4 x i32> %0, <8 x i32> %1, <4 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.16x16x128.bf8.bf8 %a, %b, %c, %index, %cbsz, %abid : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_16x16x128_bf8_fp8(
llvm.func @op_smfmac_f32_16x16x128_bf8_fp8(%a: vector<4xi32>, %b: vector<8xi32>, %c: vector<4xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.bf8.fp8(<4 x i32> %0, <8 x i32> %1, <4 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.16x16x128.bf8.fp8 %a, %b, %c, %index, %cbsz, %abid : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_16x16x128_fp8_bf8(
llvm.func @op_smfmac_f32_16x16x128_fp8_bf8(%a: vector<4xi32>, %b: vector<8xi32>, %c: vector<4xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.fp8.bf8(<4 x i32> %0, <8 x i32> %1, <4 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.16x16x128.fp8.bf8 %a, %b, %c, %index, %cbsz, %abid : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_16x16x128_fp8_fp8(
llvm.func @op_smfmac_f32_16x16x128_fp8_fp8(%a: vector<4xi32>, %b: vector<8xi32>, %c: vector<4xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x128.fp8.fp8(<4 x i32> %0, <8 x i32> %1, <4 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.16x16x128.fp8.fp8 %a, %b, %c, %index, %cbsz, %abid : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_16x16x32_bf16(
llvm.func @op_smfmac_f32_16x16x32_bf16(%a: vector<4xi16>, %b: vector<8xi16>, %c: vector<4xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x32.bf16(<4 x i16> %0, <8 x i16> %1, <4 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.16x16x32.bf16 %a, %b, %c, %index, %cbsz, %abid : (vector<4xi16>, vector<8xi16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_16x16x32_f16(
llvm.func @op_smfmac_f32_16x16x32_f16(%a: vector<4xf16>, %b: vector<8xf16>, %c: vector<4xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x32.f16(<4 x half> %0, <8 x half> %1, <4 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.16x16x32.f16 %a, %b, %c, %index, %cbsz, %abid : (vector<4xf16>, vector<8xf16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_16x16x64_bf16(
llvm.func @op_smfmac_f32_16x16x64_bf16(%a: vector<8xbf16>, %b: vector<16xbf16>, %c: vector<4xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf16(<8 x bfloat> %0, <16 x bfloat> %1, <4 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.16x16x64.bf16 %a, %b, %c, %index, %cbsz, %abid : (vector<8xbf16>, vector<16xbf16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_16x16x64_bf8_bf8(
llvm.func @op_smfmac_f32_16x16x64_bf8_bf8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<4xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf8.bf8(<2 x i32> %0, <4 x i32> %1, <4 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.16x16x64.bf8.bf8 %a, %b, %c, %index, %cbsz, %abid : (vector<2xi32>, vector<4xi32>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_16x16x64_bf8_fp8(
llvm.func @op_smfmac_f32_16x16x64_bf8_fp8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<4xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf8.fp8(<2 x i32> %0, <4 x i32> %1, <4 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.16x16x64.bf8.fp8 %a, %b, %c, %index, %cbsz, %abid : (vector<2xi32>, vector<4xi32>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_16x16x64_f16(
llvm.func @op_smfmac_f32_16x16x64_f16(%a: vector<8xf16>, %b: vector<16xf16>, %c: vector<4xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.f16(<8 x half> %0, <16 x half> %1, <4 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.16x16x64.f16 %a, %b, %c, %index, %cbsz, %abid : (vector<8xf16>, vector<16xf16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_16x16x64_fp8_bf8(
llvm.func @op_smfmac_f32_16x16x64_fp8_bf8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<4xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.fp8.bf8(<2 x i32> %0, <4 x i32> %1, <4 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.16x16x64.fp8.bf8 %a, %b, %c, %index, %cbsz, %abid : (vector<2xi32>, vector<4xi32>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_16x16x64_fp8_fp8(
llvm.func @op_smfmac_f32_16x16x64_fp8_fp8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<4xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.fp8.fp8(<2 x i32> %0, <4 x i32> %1, <4 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.16x16x64.fp8.fp8 %a, %b, %c, %index, %cbsz, %abid : (vector<2xi32>, vector<4xi32>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_32x32x16_bf16(
llvm.func @op_smfmac_f32_32x32x16_bf16(%a: vector<4xi16>, %b: vector<8xi16>, %c: vector<16xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x16.bf16(<4 x i16> %0, <8 x i16> %1, <16 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.32x32x16.bf16 %a, %b, %c, %index, %cbsz, %abid : (vector<4xi16>, vector<8xi16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_32x32x16_f16(
llvm.func @op_smfmac_f32_32x32x16_f16(%a: vector<4xf16>, %b: vector<8xf16>, %c: vector<16xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x16.f16(<4 x half> %0, <8 x half> %1, <16 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.32x32x16.f16 %a, %b, %c, %index, %cbsz, %abid : (vector<4xf16>, vector<8xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_32x32x32_bf16(
llvm.func @op_smfmac_f32_32x32x32_bf16(%a: vector<8xbf16>, %b: vector<16xbf16>, %c: vector<16xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.bf16(<8 x bfloat> %0, <16 x bfloat> %1, <16 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.32x32x32.bf16 %a, %b, %c, %index, %cbsz, %abid : (vector<8xbf16>, vector<16xbf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_32x32x32_bf8_bf8(
llvm.func @op_smfmac_f32_32x32x32_bf8_bf8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<16xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.bf8.bf8(<2 x i32> %0, <4 x i32> %1, <16 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.32x32x32.bf8.bf8 %a, %b, %c, %index, %cbsz, %abid : (vector<2xi32>, vector<4xi32>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_32x32x32_bf8_fp8(
llvm.func @op_smfmac_f32_32x32x32_bf8_fp8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<16xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.bf8.fp8(<2 x i32> %0, <4 x i32> %1, <16 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.32x32x32.bf8.fp8 %a, %b, %c, %index, %cbsz, %abid : (vector<2xi32>, vector<4xi32>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_32x32x32_f16(
llvm.func @op_smfmac_f32_32x32x32_f16(%a: vector<8xf16>, %b: vector<16xf16>, %c: vector<16xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.f16(<8 x half> %0, <16 x half> %1, <16 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.32x32x32.f16 %a, %b, %c, %index, %cbsz, %abid : (vector<8xf16>, vector<16xf16>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_32x32x32_fp8_bf8(
llvm.func @op_smfmac_f32_32x32x32_fp8_bf8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<16xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.fp8.bf8(<2 x i32> %0, <4 x i32> %1, <16 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.32x32x32.fp8.bf8 %a, %b, %c, %index, %cbsz, %abid : (vector<2xi32>, vector<4xi32>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_32x32x32_fp8_fp8(
llvm.func @op_smfmac_f32_32x32x32_fp8_fp8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<16xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x32.fp8.fp8(<2 x i32> %0, <4 x i32> %1, <16 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.32x32x32.fp8.fp8 %a, %b, %c, %index, %cbsz, %abid : (vector<2xi32>, vector<4xi32>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_32x32x64_bf8_bf8(
llvm.func @op_smfmac_f32_32x32x64_bf8_bf8(%a: vector<4xi32>, %b: vector<8xi32>, %c: vector<16xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.bf8.bf8(<4 x i32> %0, <8 x i32> %1, <16 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.32x32x64.bf8.bf8 %a, %b, %c, %index, %cbsz, %abid : (vector<4xi32>, vector<8xi32>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_32x32x64_bf8_fp8(
llvm.func @op_smfmac_f32_32x32x64_bf8_fp8(%a: vector<4xi32>, %b: vector<8xi32>, %c: vector<16xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.bf8.fp8(<4 x i32> %0, <8 x i32> %1, <16 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.32x32x64.bf8.fp8 %a, %b, %c, %index, %cbsz, %abid : (vector<4xi32>, vector<8xi32>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_32x32x64_fp8_bf8(
llvm.func @op_smfmac_f32_32x32x64_fp8_bf8(%a: vector<4xi32>, %b: vector<8xi32>, %c: vector<16xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.fp8.bf8(<4 x i32> %0, <8 x i32> %1, <16 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.32x32x64.fp8.bf8 %a, %b, %c, %index, %cbsz, %abid : (vector<4xi32>, vector<8xi32>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_f32_32x32x64_fp8_fp8(
llvm.func @op_smfmac_f32_32x32x64_fp8_fp8(%a: vector<4xi32>, %b: vector<8xi32>, %c: vector<16xf32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.smfmac.f32.32x32x64.fp8.fp8(<4 x i32> %0, <8 x i32> %1, <16 x float> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.f32.32x32x64.fp8.fp8 %a, %b, %c, %index, %cbsz, %abid : (vector<4xi32>, vector<8xi32>, vector<16xf32>, i32, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_i32_16x16x128_i8(
llvm.func @op_smfmac_i32_16x16x128_i8(%a: vector<4xi32>, %b: vector<8xi32>, %c: vector<4xi32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x128.i8(<4 x i32> %0, <8 x i32> %1, <4 x i32> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.i32.16x16x128.i8 %a, %b, %c, %index, %cbsz, %abid : (vector<4xi32>, vector<8xi32>, vector<4xi32>, i32, i32, i32) -> vector<4xi32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_i32_16x16x64_i8(
llvm.func @op_smfmac_i32_16x16x64_i8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<4xi32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x64.i8(<2 x i32> %0, <4 x i32> %1, <4 x i32> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.i32.16x16x64.i8 %a, %b, %c, %index, %cbsz, %abid : (vector<2xi32>, vector<4xi32>, vector<4xi32>, i32, i32, i32) -> vector<4xi32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_i32_32x32x32_i8(
llvm.func @op_smfmac_i32_32x32x32_i8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<16xi32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x i32> @llvm.amdgcn.smfmac.i32.32x32x32.i8(<2 x i32> %0, <4 x i32> %1, <16 x i32> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.i32.32x32x32.i8 %a, %b, %c, %index, %cbsz, %abid : (vector<2xi32>, vector<4xi32>, vector<16xi32>, i32, i32, i32) -> vector<16xi32>
  llvm.return
}

// CHECK-LABEL: @op_smfmac_i32_32x32x64_i8(
llvm.func @op_smfmac_i32_32x32x64_i8(%a: vector<4xi32>, %b: vector<8xi32>, %c: vector<16xi32>, %index: i32) {
  %cbsz = llvm.mlir.constant(1 : i32) : i32
  %abid = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: call <16 x i32> @llvm.amdgcn.smfmac.i32.32x32x64.i8(<4 x i32> %0, <8 x i32> %1, <16 x i32> %2, i32 %3, i32 1, i32 2)
  %res = rocdl.smfmac.i32.32x32x64.i8 %a, %b, %c, %index, %cbsz, %abid : (vector<4xi32>, vector<8xi32>, vector<16xi32>, i32, i32, i32) -> vector<16xi32>
  llvm.return
}

// Other operand types are another overload, and the result may be declared as any type of its size.
// CHECK-LABEL: @another_overload(
llvm.func @another_overload(%a: vector<8xi32>, %c: vector<4xf32>, %scale: i32) -> i128 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  // CHECK-NEXT: [[D:%[0-9]+]] = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(
  // CHECK-NEXT: bitcast <4 x float> [[D]] to i128
  %d = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %a, %a, %c, %zero, %zero, %zero, %scale, %zero, %scale : (vector<8xi32>, vector<8xi32>, vector<4xf32>, i32, i32, i32, i32, i32, i32) -> i128
  llvm.return %d : i128
}
