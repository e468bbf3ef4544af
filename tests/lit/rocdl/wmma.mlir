// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: @op_swmmac_bf16_16x16x32_bf16(
llvm.func @op_swmmac_bf16_16x16x32_bf16(%a: vector<8xi16>, %b: vector<16xi16>, %c: vector<8xi16>, %index: i32) {
  // CHECK-NEXT: call <8 x i16> @llvm.amdgcn.swmmac.bf16.16x16x32.bf16.v8i16.v8i16.v16i16.i32(<8 x i16> %0, <16 x i16> %1, <8 x i16> %2, i32 %3)
  %res = rocdl.swmmac.bf16.16x16x32.bf16 %a, %b, %c, %index : (vector<8xi16>, vector<16xi16>, vector<8xi16>, i32) -> vector<8xi16>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_bf16_16x16x64_bf16(
llvm.func @op_swmmac_bf16_16x16x64_bf16(%a: vector<16xbf16>, %b: vector<32xbf16>, %c: vector<8xbf16>, %index: i32) {
  // CHECK-NEXT: call <8 x bfloat> @llvm.amdgcn.swmmac.bf16.16x16x64.bf16.v8bf16.v16bf16.v32bf16.i32(i1 true, <16 x bfloat> %0, i1 false, <32 x bfloat> %1, <8 x bfloat> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.bf16.16x16x64.bf16 %a, %b, %c, %index {reuseB = true, signA = true} : (vector<16xbf16>, vector<32xbf16>, vector<8xbf16>, i32) -> vector<8xbf16>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_bf16f32_16x16x64_bf16(
llvm.func @op_swmmac_bf16f32_16x16x64_bf16(%a: vector<16xbf16>, %b: vector<32xbf16>, %c: vector<8xbf16>, %index: i32) {
  // CHECK-NEXT: call <8 x bfloat> @llvm.amdgcn.swmmac.bf16f32.16x16x64.bf16.v8bf16.v16bf16.v32bf16.i32(i1 true, <16 x bfloat> %0, i1 false, <32 x bfloat> %1, <8 x bfloat> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.bf16f32.16x16x64.bf16 %a, %b, %c, %index {reuseB = true, signA = true} : (vector<16xbf16>, vector<32xbf16>, vector<8xbf16>, i32) -> vector<8xbf16>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f16_16x16x128_bf8_bf8(
llvm.func @op_swmmac_f16_16x16x128_bf8_bf8(%a: vector<8xi32>, %b: vector<16xi32>, %c: vector<8xf16>, %index: i32) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.swmmac.f16.16x16x128.bf8.bf8.v8f16.v8i32.v16i32.i32(<8 x i32> %0, <16 x i32> %1, <8 x half> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.f16.16x16x128.bf8.bf8 %a, %b, %c, %index {reuseB = true} : (vector<8xi32>, vector<16xi32>, vector<8xf16>, i32) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f16_16x16x128_bf8_fp8(
llvm.func @op_swmmac_f16_16x16x128_bf8_fp8(%a: vector<8xi32>, %b: vector<16xi32>, %c: vector<8xf16>, %index: i32) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.swmmac.f16.16x16x128.bf8.fp8.v8f16.v8i32.v16i32.i32(<8 x i32> %0, <16 x i32> %1, <8 x half> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.f16.16x16x128.bf8.fp8 %a, %b, %c, %index {reuseB = true} : (vector<8xi32>, vector<16xi32>, vector<8xf16>, i32) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f16_16x16x128_fp8_bf8(
llvm.func @op_swmmac_f16_16x16x128_fp8_bf8(%a: vector<8xi32>, %b: vector<16xi32>, %c: vector<8xf16>, %index: i32) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.swmmac.f16.16x16x128.fp8.bf8.v8f16.v8i32.v16i32.i32(<8 x i32> %0, <16 x i32> %1, <8 x half> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.f16.16x16x128.fp8.bf8 %a, %b, %c, %index {reuseB = true} : (vector<8xi32>, vector<16xi32>, vector<8xf16>, i32) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f16_16x16x128_fp8_fp8(
llvm.func @op_swmmac_f16_16x16x128_fp8_fp8(%a: vector<8xi32>, %b: vector<16xi32>, %c: vector<8xf16>, %index: i32) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.swmmac.f16.16x16x128.fp8.fp8.v8f16.v8i32.v16i32.i32(<8 x i32> %0, <16 x i32> %1, <8 x half> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.f16.16x16x128.fp8.fp8 %a, %b, %c, %index {reuseB = true} : (vector<8xi32>, vector<16xi32>, vector<8xf16>, i32) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f16_16x16x32_f16(
llvm.func @op_swmmac_f16_16x16x32_f16(%a: vector<8xf16>, %b: vector<16xf16>, %c: vector<8xf16>, %index: i32) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.swmmac.f16.16x16x32.f16.v8f16.v8f16.v16f16.i32(<8 x half> %0, <16 x half> %1, <8 x half> %2, i32 %3)
  %res = rocdl.swmmac.f16.16x16x32.f16 %a, %b, %c, %index : (vector<8xf16>, vector<16xf16>, vector<8xf16>, i32) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f16_16x16x64_f16(
llvm.func @op_swmmac_f16_16x16x64_f16(%a: vector<16xf16>, %b: vector<32xf16>, %c: vector<8xf16>, %index: i32) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.swmmac.f16.16x16x64.f16.v8f16.v16f16.v32f16.i32(i1 true, <16 x half> %0, i1 false, <32 x half> %1, <8 x half> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.f16.16x16x64.f16 %a, %b, %c, %index {reuseB = true, signA = true} : (vector<16xf16>, vector<32xf16>, vector<8xf16>, i32) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f32_16x16x128_bf8_bf8(
llvm.func @op_swmmac_f32_16x16x128_bf8_bf8(%a: vector<8xi32>, %b: vector<16xi32>, %c: vector<8xf32>, %index: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x128.bf8.bf8.v8f32.v8i32.v16i32.i32(<8 x i32> %0, <16 x i32> %1, <8 x float> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.f32.16x16x128.bf8.bf8 %a, %b, %c, %index {reuseB = true} : (vector<8xi32>, vector<16xi32>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f32_16x16x128_bf8_fp8(
llvm.func @op_swmmac_f32_16x16x128_bf8_fp8(%a: vector<8xi32>, %b: vector<16xi32>, %c: vector<8xf32>, %index: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8.v8f32.v8i32.v16i32.i32(<8 x i32> %0, <16 x i32> %1, <8 x float> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.f32.16x16x128.bf8.fp8 %a, %b, %c, %index {reuseB = true} : (vector<8xi32>, vector<16xi32>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f32_16x16x128_fp8_bf8(
llvm.func @op_swmmac_f32_16x16x128_fp8_bf8(%a: vector<8xi32>, %b: vector<16xi32>, %c: vector<8xf32>, %index: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x128.fp8.bf8.v8f32.v8i32.v16i32.i32(<8 x i32> %0, <16 x i32> %1, <8 x float> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.f32.16x16x128.fp8.bf8 %a, %b, %c, %index {reuseB = true} : (vector<8xi32>, vector<16xi32>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f32_16x16x128_fp8_fp8(
llvm.func @op_swmmac_f32_16x16x128_fp8_fp8(%a: vector<8xi32>, %b: vector<16xi32>, %c: vector<8xf32>, %index: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8.v8f32.v8i32.v16i32.i32(<8 x i32> %0, <16 x i32> %1, <8 x float> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.f32.16x16x128.fp8.fp8 %a, %b, %c, %index {reuseB = true} : (vector<8xi32>, vector<16xi32>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f32_16x16x32_bf16(
llvm.func @op_swmmac_f32_16x16x32_bf16(%a: vector<8xi16>, %b: vector<16xi16>, %c: vector<8xf32>, %index: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x32.bf16.v8f32.v8i16.v16i16.i32(<8 x i16> %0, <16 x i16> %1, <8 x float> %2, i32 %3)
  %res = rocdl.swmmac.f32.16x16x32.bf16 %a, %b, %c, %index : (vector<8xi16>, vector<16xi16>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f32_16x16x32_bf8_bf8(
llvm.func @op_swmmac_f32_16x16x32_bf8_bf8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<8xf32>, %index: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x32.bf8.bf8.v8f32.v2i32.v4i32.i32(<2 x i32> %0, <4 x i32> %1, <8 x float> %2, i32 %3)
  %res = rocdl.swmmac.f32.16x16x32.bf8.bf8 %a, %b, %c, %index : (vector<2xi32>, vector<4xi32>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f32_16x16x32_bf8_fp8(
llvm.func @op_swmmac_f32_16x16x32_bf8_fp8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<8xf32>, %index: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x32.bf8.fp8.v8f32.v2i32.v4i32.i32(<2 x i32> %0, <4 x i32> %1, <8 x float> %2, i32 %3)
  %res = rocdl.swmmac.f32.16x16x32.bf8.fp8 %a, %b, %c, %index : (vector<2xi32>, vector<4xi32>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f32_16x16x32_f16(
llvm.func @op_swmmac_f32_16x16x32_f16(%a: vector<8xf16>, %b: vector<16xf16>, %c: vector<8xf32>, %index: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x32.f16.v8f32.v8f16.v16f16.i32(<8 x half> %0, <16 x half> %1, <8 x float> %2, i32 %3)
  %res = rocdl.swmmac.f32.16x16x32.f16 %a, %b, %c, %index : (vector<8xf16>, vector<16xf16>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f32_16x16x32_fp8_bf8(
llvm.func @op_swmmac_f32_16x16x32_fp8_bf8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<8xf32>, %index: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x32.fp8.bf8.v8f32.v2i32.v4i32.i32(<2 x i32> %0, <4 x i32> %1, <8 x float> %2, i32 %3)
  %res = rocdl.swmmac.f32.16x16x32.fp8.bf8 %a, %b, %c, %index : (vector<2xi32>, vector<4xi32>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f32_16x16x32_fp8_fp8(
llvm.func @op_swmmac_f32_16x16x32_fp8_fp8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<8xf32>, %index: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x32.fp8.fp8.v8f32.v2i32.v4i32.i32(<2 x i32> %0, <4 x i32> %1, <8 x float> %2, i32 %3)
  %res = rocdl.swmmac.f32.16x16x32.fp8.fp8 %a, %b, %c, %index : (vector<2xi32>, vector<4xi32>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f32_16x16x64_bf16(
llvm.func @op_swmmac_f32_16x16x64_bf16(%a: vector<16xbf16>, %b: vector<32xbf16>, %c: vector<8xf32>, %index: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x64.bf16.v8f32.v16bf16.v32bf16.i32(i1 true, <16 x bfloat> %0, i1 false, <32 x bfloat> %1, <8 x float> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.f32.16x16x64.bf16 %a, %b, %c, %index {reuseB = true, signA = true} : (vector<16xbf16>, vector<32xbf16>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_f32_16x16x64_f16(
llvm.func @op_swmmac_f32_16x16x64_f16(%a: vector<16xf16>, %b: vector<32xf16>, %c: vector<8xf32>, %index: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x64.f16.v8f32.v16f16.v32f16.i32(i1 true, <16 x half> %0, i1 false, <32 x half> %1, <8 x float> %2, i32 %3, i1 false, i1 true)
  %res = rocdl.swmmac.f32.16x16x64.f16 %a, %b, %c, %index {reuseB = true, signA = true} : (vector<16xf16>, vector<32xf16>, vector<8xf32>, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_i32_16x16x128_iu8(
llvm.func @op_swmmac_i32_16x16x128_iu8(%a: vector<8xi32>, %b: vector<16xi32>, %c: vector<8xi32>, %index: i32) {
  // CHECK-NEXT: call <8 x i32> @llvm.amdgcn.swmmac.i32.16x16x128.iu8.v8i32.v8i32.v16i32.i32(i1 true, <8 x i32> %0, i1 false, <16 x i32> %1, <8 x i32> %2, i32 %3, i1 false, i1 true, i1 true)
  %res = rocdl.swmmac.i32.16x16x128.iu8 %a, %b, %c, %index {clamp = true, reuseB = true, signA = true} : (vector<8xi32>, vector<16xi32>, vector<8xi32>, i32) -> vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_i32_16x16x32_iu4(
llvm.func @op_swmmac_i32_16x16x32_iu4(%a: i32, %b: vector<2xi32>, %c: vector<8xi32>, %index: i32) {
  // CHECK-NEXT: call <8 x i32> @llvm.amdgcn.swmmac.i32.16x16x32.iu4.v8i32.i32.v2i32.i32(i1 true, i32 %0, i1 false, <2 x i32> %1, <8 x i32> %2, i32 %3, i1 true)
  %res = rocdl.swmmac.i32.16x16x32.iu4 %a, %b, %c, %index {clamp = true, signA = true} : (i32, vector<2xi32>, vector<8xi32>, i32) -> vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_i32_16x16x32_iu8(
llvm.func @op_swmmac_i32_16x16x32_iu8(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<8xi32>, %index: i32) {
  // CHECK-NEXT: call <8 x i32> @llvm.amdgcn.swmmac.i32.16x16x32.iu8.v8i32.v2i32.v4i32.i32(i1 true, <2 x i32> %0, i1 false, <4 x i32> %1, <8 x i32> %2, i32 %3, i1 true)
  %res = rocdl.swmmac.i32.16x16x32.iu8 %a, %b, %c, %index {clamp = true, signA = true} : (vector<2xi32>, vector<4xi32>, vector<8xi32>, i32) -> vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @op_swmmac_i32_16x16x64_iu4(
llvm.func @op_swmmac_i32_16x16x64_iu4(%a: vector<2xi32>, %b: vector<4xi32>, %c: vector<8xi32>, %index: i32) {
  // CHECK-NEXT: call <8 x i32> @llvm.amdgcn.swmmac.i32.16x16x64.iu4.v8i32.v2i32.v4i32.i32(i1 true, <2 x i32> %0, i1 false, <4 x i32> %1, <8 x i32> %2, i32 %3, i1 true)
  %res = rocdl.swmmac.i32.16x16x64.iu4 %a, %b, %c, %index {clamp = true, signA = true} : (vector<2xi32>, vector<4xi32>, vector<8xi32>, i32) -> vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_bf16_16x16x16_bf16(
llvm.func @op_wmma_bf16_16x16x16_bf16(%a: vector<16xi16>, %b: vector<16xi16>, %c: vector<16xi16>) {
  // CHECK-NEXT: call <16 x i16> @llvm.amdgcn.wmma.bf16.16x16x16.bf16.v16i16.v16i16(<16 x i16> %0, <16 x i16> %1, <16 x i16> %2, i1 false)
  %res = rocdl.wmma.bf16.16x16x16.bf16 %a, %b, %c : (vector<16xi16>, vector<16xi16>, vector<16xi16>) -> vector<16xi16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_bf16_16x16x32_bf16(
llvm.func @op_wmma_bf16_16x16x32_bf16(%a: vector<16xbf16>, %b: vector<16xbf16>, %c: vector<8xbf16>) {
  // CHECK-NEXT: call <8 x bfloat> @llvm.amdgcn.wmma.bf16.16x16x32.bf16.v8bf16.v16bf16(i1 true, <16 x bfloat> %0, i1 false, <16 x bfloat> %1, i16 2, <8 x bfloat> %2, i1 false, i1 true)
  %res = rocdl.wmma.bf16.16x16x32.bf16 %a, %b, %c {modC = 2 : i16, reuseB = true, signA = true} : (vector<16xbf16>, vector<16xbf16>, vector<8xbf16>) -> vector<8xbf16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_bf16f32_16x16x32_bf16(
llvm.func @op_wmma_bf16f32_16x16x32_bf16(%a: vector<16xbf16>, %b: vector<16xbf16>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x bfloat> @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16.v8bf16.v16bf16.v8f32(i1 true, <16 x bfloat> %0, i1 false, <16 x bfloat> %1, i16 2, <8 x float> %2, i1 false, i1 true)
  %res = rocdl.wmma.bf16f32.16x16x32.bf16 %a, %b, %c {modC = 2 : i16, reuseB = true, signA = true} : (vector<16xbf16>, vector<16xbf16>, vector<8xf32>) -> vector<8xbf16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f16_16x16x128_bf8_bf8(
llvm.func @op_wmma_f16_16x16x128_bf8_bf8(%a: vector<16xi32>, %b: vector<16xi32>, %c: vector<8xf16>) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.v8f16.v16i32(<16 x i32> %0, <16 x i32> %1, i16 2, <8 x half> %2, i1 false, i1 true)
  %res = rocdl.wmma.f16.16x16x128.bf8_bf8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<16xi32>, vector<16xi32>, vector<8xf16>) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f16_16x16x128_bf8_fp8(
llvm.func @op_wmma_f16_16x16x128_bf8_fp8(%a: vector<16xi32>, %b: vector<16xi32>, %c: vector<8xf16>) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.v8f16.v16i32(<16 x i32> %0, <16 x i32> %1, i16 2, <8 x half> %2, i1 false, i1 true)
  %res = rocdl.wmma.f16.16x16x128.bf8_fp8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<16xi32>, vector<16xi32>, vector<8xf16>) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f16_16x16x128_fp8_bf8(
llvm.func @op_wmma_f16_16x16x128_fp8_bf8(%a: vector<16xi32>, %b: vector<16xi32>, %c: vector<8xf16>) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.v8f16.v16i32(<16 x i32> %0, <16 x i32> %1, i16 2, <8 x half> %2, i1 false, i1 true)
  %res = rocdl.wmma.f16.16x16x128.fp8_bf8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<16xi32>, vector<16xi32>, vector<8xf16>) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f16_16x16x128_fp8_fp8(
llvm.func @op_wmma_f16_16x16x128_fp8_fp8(%a: vector<16xi32>, %b: vector<16xi32>, %c: vector<8xf16>) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.v8f16.v16i32(<16 x i32> %0, <16 x i32> %1, i16 2, <8 x half> %2, i1 false, i1 true)
  %res = rocdl.wmma.f16.16x16x128.fp8_fp8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<16xi32>, vector<16xi32>, vector<8xf16>) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f16_16x16x16_f16(
llvm.func @op_wmma_f16_16x16x16_f16(%a: vector<16xf16>, %b: vector<16xf16>, %c: vector<16xf16>) {
  // CHECK-NEXT: call <16 x half> @llvm.amdgcn.wmma.f16.16x16x16.f16.v16f16.v16f16(<16 x half> %0, <16 x half> %1, <16 x half> %2, i1 false)
  %res = rocdl.wmma.f16.16x16x16.f16 %a, %b, %c : (vector<16xf16>, vector<16xf16>, vector<16xf16>) -> vector<16xf16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f16_16x16x32_f16(
llvm.func @op_wmma_f16_16x16x32_f16(%a: vector<16xf16>, %b: vector<16xf16>, %c: vector<8xf16>) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.wmma.f16.16x16x32.f16.v8f16.v16f16(i1 true, <16 x half> %0, i1 false, <16 x half> %1, i16 2, <8 x half> %2, i1 false, i1 true)
  %res = rocdl.wmma.f16.16x16x32.f16 %a, %b, %c {modC = 2 : i16, reuseB = true, signA = true} : (vector<16xf16>, vector<16xf16>, vector<8xf16>) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f16_16x16x64_bf8_bf8(
llvm.func @op_wmma_f16_16x16x64_bf8_bf8(%a: vector<8xi32>, %b: vector<8xi32>, %c: vector<8xf16>) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.v8f16.v8i32(<8 x i32> %0, <8 x i32> %1, i16 2, <8 x half> %2, i1 false, i1 true)
  %res = rocdl.wmma.f16.16x16x64.bf8_bf8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<8xf16>) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f16_16x16x64_bf8_fp8(
llvm.func @op_wmma_f16_16x16x64_bf8_fp8(%a: vector<8xi32>, %b: vector<8xi32>, %c: vector<8xf16>) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.v8f16.v8i32(<8 x i32> %0, <8 x i32> %1, i16 2, <8 x half> %2, i1 false, i1 true)
  %res = rocdl.wmma.f16.16x16x64.bf8_fp8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<8xf16>) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f16_16x16x64_fp8_bf8(
llvm.func @op_wmma_f16_16x16x64_fp8_bf8(%a: vector<8xi32>, %b: vector<8xi32>, %c: vector<8xf16>) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.v8f16.v8i32(<8 x i32> %0, <8 x i32> %1, i16 2, <8 x half> %2, i1 false, i1 true)
  %res = rocdl.wmma.f16.16x16x64.fp8_bf8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<8xf16>) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f16_16x16x64_fp8_fp8(
llvm.func @op_wmma_f16_16x16x64_fp8_fp8(%a: vector<8xi32>, %b: vector<8xi32>, %c: vector<8xf16>) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.v8f16.v8i32(<8 x i32> %0, <8 x i32> %1, i16 2, <8 x half> %2, i1 false, i1 true)
  %res = rocdl.wmma.f16.16x16x64.fp8_fp8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<8xf16>) -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x128_bf8_bf8(
llvm.func @op_wmma_f32_16x16x128_bf8_bf8(%a: vector<16xi32>, %b: vector<16xi32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.v8f32.v16i32(<16 x i32> %0, <16 x i32> %1, i16 2, <8 x float> %2, i1 false, i1 true)
  %res = rocdl.wmma.f32.16x16x128.bf8_bf8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<16xi32>, vector<16xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x128_bf8_fp8(
llvm.func @op_wmma_f32_16x16x128_bf8_fp8(%a: vector<16xi32>, %b: vector<16xi32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.v8f32.v16i32(<16 x i32> %0, <16 x i32> %1, i16 2, <8 x float> %2, i1 false, i1 true)
  %res = rocdl.wmma.f32.16x16x128.bf8_fp8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<16xi32>, vector<16xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x128_fp8_bf8(
llvm.func @op_wmma_f32_16x16x128_fp8_bf8(%a: vector<16xi32>, %b: vector<16xi32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.v8f32.v16i32(<16 x i32> %0, <16 x i32> %1, i16 2, <8 x float> %2, i1 false, i1 true)
  %res = rocdl.wmma.f32.16x16x128.fp8_bf8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<16xi32>, vector<16xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x128_fp8_fp8(
llvm.func @op_wmma_f32_16x16x128_fp8_fp8(%a: vector<16xi32>, %b: vector<16xi32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.v8f32.v16i32(<16 x i32> %0, <16 x i32> %1, i16 2, <8 x float> %2, i1 false, i1 true)
  %res = rocdl.wmma.f32.16x16x128.fp8_fp8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<16xi32>, vector<16xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x16_bf16(
llvm.func @op_wmma_f32_16x16x16_bf16(%a: vector<16xi16>, %b: vector<16xi16>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16.v8f32.v16i16(<16 x i16> %0, <16 x i16> %1, <8 x float> %2)
  %res = rocdl.wmma.f32.16x16x16.bf16 %a, %b, %c : (vector<16xi16>, vector<16xi16>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x16_bf8_bf8(
llvm.func @op_wmma_f32_16x16x16_bf8_bf8(%a: vector<2xi32>, %b: vector<2xi32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.v8f32.v2i32(<2 x i32> %0, <2 x i32> %1, <8 x float> %2)
  %res = rocdl.wmma.f32.16x16x16.bf8_bf8 %a, %b, %c : (vector<2xi32>, vector<2xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x16_bf8_fp8(
llvm.func @op_wmma_f32_16x16x16_bf8_fp8(%a: vector<2xi32>, %b: vector<2xi32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.v8f32.v2i32(<2 x i32> %0, <2 x i32> %1, <8 x float> %2)
  %res = rocdl.wmma.f32.16x16x16.bf8_fp8 %a, %b, %c : (vector<2xi32>, vector<2xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x16_f16(
llvm.func @op_wmma_f32_16x16x16_f16(%a: vector<16xf16>, %b: vector<16xf16>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half> %0, <16 x half> %1, <8 x float> %2)
  %res = rocdl.wmma.f32.16x16x16.f16 %a, %b, %c : (vector<16xf16>, vector<16xf16>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x16_fp8_bf8(
llvm.func @op_wmma_f32_16x16x16_fp8_bf8(%a: vector<2xi32>, %b: vector<2xi32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.v8f32.v2i32(<2 x i32> %0, <2 x i32> %1, <8 x float> %2)
  %res = rocdl.wmma.f32.16x16x16.fp8_bf8 %a, %b, %c : (vector<2xi32>, vector<2xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x16_fp8_fp8(
llvm.func @op_wmma_f32_16x16x16_fp8_fp8(%a: vector<2xi32>, %b: vector<2xi32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.v8f32.v2i32(<2 x i32> %0, <2 x i32> %1, <8 x float> %2)
  %res = rocdl.wmma.f32.16x16x16.fp8_fp8 %a, %b, %c : (vector<2xi32>, vector<2xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x32_bf16(
llvm.func @op_wmma_f32_16x16x32_bf16(%a: vector<16xbf16>, %b: vector<16xbf16>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x32.bf16.v8f32.v16bf16(i1 true, <16 x bfloat> %0, i1 false, <16 x bfloat> %1, i16 2, <8 x float> %2, i1 false, i1 true)
  %res = rocdl.wmma.f32.16x16x32.bf16 %a, %b, %c {modC = 2 : i16, reuseB = true, signA = true} : (vector<16xbf16>, vector<16xbf16>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x32_f16(
llvm.func @op_wmma_f32_16x16x32_f16(%a: vector<16xf16>, %b: vector<16xf16>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x32.f16.v8f32.v16f16(i1 true, <16 x half> %0, i1 false, <16 x half> %1, i16 2, <8 x float> %2, i1 false, i1 true)
  %res = rocdl.wmma.f32.16x16x32.f16 %a, %b, %c {modC = 2 : i16, reuseB = true, signA = true} : (vector<16xf16>, vector<16xf16>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x4_f32(
llvm.func @op_wmma_f32_16x16x4_f32(%a: vector<2xf32>, %b: vector<2xf32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x4.f32.v8f32.v2f32(i1 true, <2 x float> %0, i1 false, <2 x float> %1, i16 2, <8 x float> %2, i1 false, i1 true)
  %res = rocdl.wmma.f32.16x16x4.f32 %a, %b, %c {modC = 2 : i16, reuseB = true, signA = true} : (vector<2xf32>, vector<2xf32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x64_bf8_bf8(
llvm.func @op_wmma_f32_16x16x64_bf8_bf8(%a: vector<8xi32>, %b: vector<8xi32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.v8f32.v8i32(<8 x i32> %0, <8 x i32> %1, i16 2, <8 x float> %2, i1 false, i1 true)
  %res = rocdl.wmma.f32.16x16x64.bf8_bf8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x64_bf8_fp8(
llvm.func @op_wmma_f32_16x16x64_bf8_fp8(%a: vector<8xi32>, %b: vector<8xi32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.v8f32.v8i32(<8 x i32> %0, <8 x i32> %1, i16 2, <8 x float> %2, i1 false, i1 true)
  %res = rocdl.wmma.f32.16x16x64.bf8_fp8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x64_fp8_bf8(
llvm.func @op_wmma_f32_16x16x64_fp8_bf8(%a: vector<8xi32>, %b: vector<8xi32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.v8f32.v8i32(<8 x i32> %0, <8 x i32> %1, i16 2, <8 x float> %2, i1 false, i1 true)
  %res = rocdl.wmma.f32.16x16x64.fp8_bf8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_f32_16x16x64_fp8_fp8(
llvm.func @op_wmma_f32_16x16x64_fp8_fp8(%a: vector<8xi32>, %b: vector<8xi32>, %c: vector<8xf32>) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.v8f32.v8i32(<8 x i32> %0, <8 x i32> %1, i16 2, <8 x float> %2, i1 false, i1 true)
  %res = rocdl.wmma.f32.16x16x64.fp8_fp8 %a, %b, %c {modC = 2 : i16, reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_i32_16x16x16_iu4(
llvm.func @op_wmma_i32_16x16x16_iu4(%a: vector<2xi32>, %b: vector<2xi32>, %c: vector<8xi32>) {
  // CHECK-NEXT: call <8 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu4.v8i32.v2i32(i1 true, <2 x i32> %0, i1 false, <2 x i32> %1, <8 x i32> %2, i1 true)
  %res = rocdl.wmma.i32.16x16x16.iu4 %a, %b, %c {clamp = true, signA = true} : (vector<2xi32>, vector<2xi32>, vector<8xi32>) -> vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_i32_16x16x16_iu8(
llvm.func @op_wmma_i32_16x16x16_iu8(%a: vector<4xi32>, %b: vector<4xi32>, %c: vector<8xi32>) {
  // CHECK-NEXT: call <8 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v4i32(i1 true, <4 x i32> %0, i1 false, <4 x i32> %1, <8 x i32> %2, i1 true)
  %res = rocdl.wmma.i32.16x16x16.iu8 %a, %b, %c {clamp = true, signA = true} : (vector<4xi32>, vector<4xi32>, vector<8xi32>) -> vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_i32_16x16x32_iu4(
llvm.func @op_wmma_i32_16x16x32_iu4(%a: vector<2xi32>, %b: vector<2xi32>, %c: vector<8xi32>) {
  // CHECK-NEXT: call <8 x i32> @llvm.amdgcn.wmma.i32.16x16x32.iu4.v8i32.v2i32(i1 true, <2 x i32> %0, i1 false, <2 x i32> %1, <8 x i32> %2, i1 true)
  %res = rocdl.wmma.i32.16x16x32.iu4 %a, %b, %c {clamp = true, signA = true} : (vector<2xi32>, vector<2xi32>, vector<8xi32>) -> vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_i32_16x16x64_iu8(
llvm.func @op_wmma_i32_16x16x64_iu8(%a: vector<8xi32>, %b: vector<8xi32>, %c: vector<8xi32>) {
  // CHECK-NEXT: call <8 x i32> @llvm.amdgcn.wmma.i32.16x16x64.iu8.v8i32.v8i32(i1 true, <8 x i32> %0, i1 false, <8 x i32> %1, <8 x i32> %2, i1 false, i1 true, i1 true)
  %res = rocdl.wmma.i32.16x16x64.iu8 %a, %b, %c {clamp = true, reuseB = true, signA = true} : (vector<8xi32>, vector<8xi32>, vector<8xi32>) -> vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_scale_f32_16x16x128_f8f6f4(
llvm.func @op_wmma_scale_f32_16x16x128_f8f6f4(%a: vector<12xi32>, %b: vector<8xi32>, %c: vector<8xf32>, %scaleA: i32, %scaleB: i32) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v12i32.v8i32(i32 2, <12 x i32> %0, i32 4, <8 x i32> %1, i16 2, <8 x float> %2, i32 1, i32 0, i32 %3, i32 0, i32 0, i32 %4, i1 false, i1 true)
  %res = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a, %b, %c, %scaleA, %scaleB {fmtA = 2 : i32, fmtB = 4 : i32, modC = 2 : i16, reuseB = true, scaleAType = 1 : i32} : (vector<12xi32>, vector<8xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_scale_f32_32x16x128_f4(
llvm.func @op_wmma_scale_f32_32x16x128_f4(%a: vector<16xi32>, %b: vector<8xi32>, %c: vector<16xf32>, %scaleA: i32, %scaleB: i32) {
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.wmma.scale.f32.32x16x128.f4.v16f32.v16i32.v8i32(<16 x i32> %0, <8 x i32> %1, i16 2, <16 x float> %2, i32 1, i32 0, i32 %3, i32 0, i32 0, i32 %4, i1 false, i1 true)
  %res = rocdl.wmma.scale.f32.32x16x128.f4 %a, %b, %c, %scaleA, %scaleB {modC = 2 : i16, reuseB = true, scaleAType = 1 : i32} : (vector<16xi32>, vector<8xi32>, vector<16xf32>, i32, i32) -> vector<16xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_scale16_f32_16x16x128_f8f6f4(
llvm.func @op_wmma_scale16_f32_16x16x128_f8f6f4(%a: vector<12xi32>, %b: vector<8xi32>, %c: vector<8xf32>, %scaleA: i64, %scaleB: i64) {
  // CHECK-NEXT: call <8 x float> @llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v12i32.v8i32(i32 2, <12 x i32> %0, i32 4, <8 x i32> %1, i16 2, <8 x float> %2, i32 1, i32 0, i64 %3, i32 0, i32 0, i64 %4, i1 false, i1 true)
  %res = rocdl.wmma.scale16.f32.16x16x128.f8f6f4 %a, %b, %c, %scaleA, %scaleB {fmtA = 2 : i32, fmtB = 4 : i32, modC = 2 : i16, reuseB = true, scaleAType = 1 : i32} : (vector<12xi32>, vector<8xi32>, vector<8xf32>, i64, i64) -> vector<8xf32>
  llvm.return
}

// CHECK-LABEL: @op_wmma_scale16_f32_32x16x128_f4(
llvm.func @op_wmma_scale16_f32_32x16x128_f4(%a: vector<16xi32>, %b: vector<8xi32>, %c: vector<16xf32>, %scaleA: i64, %scaleB: i64) {
  // CHECK-NEXT: call <16 x float> @llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.v16f32.v16i32.v8i32(<16 x i32> %0, <8 x i32> %1, i16 2, <16 x float> %2, i32 1, i32 0, i64 %3, i32 0, i32 0, i64 %4, i1 false, i1 true)
  %res = rocdl.wmma.scale16.f32.32x16x128.f4 %a, %b, %c, %scaleA, %scaleB {modC = 2 : i16, reuseB = true, scaleAType = 1 : i32} : (vector<16xi32>, vector<8xi32>, vector<16xf32>, i64, i64) -> vector<16xf32>
  llvm.return
}
