// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: @op_cos(
llvm.func @op_cos(%arg: f16) {
  // CHECK-NEXT: call half @llvm.amdgcn.cos.f16(half %0)
  %res = rocdl.cos %arg f16 -> f16
  llvm.return
}

// CHECK-LABEL: @op_dot4_f32_bf8_bf8(
llvm.func @op_dot4_f32_bf8_bf8(%a: i32, %b: i32, %c: f32) {
  // CHECK-NEXT: call float @llvm.amdgcn.dot4.f32.bf8.bf8(i32 %0, i32 %1, float %2)
  %res = rocdl.dot4.f32.bf8.bf8 %a, %b, %c : (i32, i32, f32) -> f32
  llvm.return
}

// CHECK-LABEL: @op_dot4_f32_bf8_fp8(
llvm.func @op_dot4_f32_bf8_fp8(%a: i32, %b: i32, %c: f32) {
  // CHECK-NEXT: call float @llvm.amdgcn.dot4.f32.bf8.fp8(i32 %0, i32 %1, float %2)
  %res = rocdl.dot4.f32.bf8.fp8 %a, %b, %c : (i32, i32, f32) -> f32
  llvm.return
}

// CHECK-LABEL: @op_dot4_f32_fp8_bf8(
llvm.func @op_dot4_f32_fp8_bf8(%a: i32, %b: i32, %c: f32) {
  // CHECK-NEXT: call float @llvm.amdgcn.dot4.f32.fp8.bf8(i32 %0, i32 %1, float %2)
  %res = rocdl.dot4.f32.fp8.bf8 %a, %b, %c : (i32, i32, f32) -> f32
  llvm.return
}

// CHECK-LABEL: @op_dot4_f32_fp8_fp8(
llvm.func @op_dot4_f32_fp8_fp8(%a: i32, %b: i32, %c: f32) {
  // CHECK-NEXT: call float @llvm.amdgcn.dot4.f32.fp8.fp8(i32 %0, i32 %1, float %2)
  %res = rocdl.dot4.f32.fp8.fp8 %a, %b, %c : (i32, i32, f32) -> f32
  llvm.return
}

// CHECK-LABEL: @op_exp(
llvm.func @op_exp(%arg: f32) {
  // CHECK-NEXT: call float @llvm.exp.f32(float %0)
  %res = rocdl.exp %arg f32 -> f32
  llvm.return
}

// CHECK-LABEL: @op_exp2(
llvm.func @op_exp2(%arg: f16) {
  // CHECK-NEXT: call half @llvm.amdgcn.exp2.f16(half %0)
  %res = rocdl.exp2 %arg f16 -> f16
  llvm.return
}

// CHECK-LABEL: @op_fdot2(
llvm.func @op_fdot2(%a: vector<2xf16>, %b: vector<2xf16>, %c: f32) {
  // CHECK-NEXT: call float @llvm.amdgcn.fdot2(<2 x half> %0, <2 x half> %1, float %2, i1 true)
  %res = rocdl.fdot2 %a, %b, %c {clamp = true} : (vector<2xf16>, vector<2xf16>, f32) -> f32
  llvm.return
}

// CHECK-LABEL: @op_fdot2_bf16_bf16(
llvm.func @op_fdot2_bf16_bf16(%a: vector<2xbf16>, %b: vector<2xbf16>, %c: bf16) {
  // CHECK-NEXT: call bfloat @llvm.amdgcn.fdot2.bf16.bf16(<2 x bfloat> %0, <2 x bfloat> %1, bfloat %2)
  %res = rocdl.fdot2.bf16.bf16 %a, %b, %c : (vector<2xbf16>, vector<2xbf16>, bf16) -> bf16
  llvm.return
}

// CHECK-LABEL: @op_fdot2_f16_f16(
llvm.func @op_fdot2_f16_f16(%a: vector<2xf16>, %b: vector<2xf16>, %c: f16) {
  // CHECK-NEXT: call half @llvm.amdgcn.fdot2.f16.f16(<2 x half> %0, <2 x half> %1, half %2)
  %res = rocdl.fdot2.f16.f16 %a, %b, %c : (vector<2xf16>, vector<2xf16>, f16) -> f16
  llvm.return
}

// CHECK-LABEL: @op_fdot2_f32_bf16(
llvm.func @op_fdot2_f32_bf16(%a: vector<2xbf16>, %b: vector<2xbf16>, %c: f32) {
  // CHECK-NEXT: call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %0, <2 x bfloat> %1, float %2, i1 true)
  %res = rocdl.fdot2.f32.bf16 %a, %b, %c {clamp = true} : (vector<2xbf16>, vector<2xbf16>, f32) -> f32
  llvm.return
}

// CHECK-LABEL: @op_fmed3(
llvm.func @op_fmed3(%src0: f16, %src1: f16, %src2: f16) {
  // CHECK-NEXT: call half @llvm.amdgcn.fmed3.f16(half %0, half %1, half %2)
  %res = rocdl.fmed3 %src0, %src1, %src2 : f16
  llvm.return
}

// CHECK-LABEL: @op_log(
llvm.func @op_log(%arg: f16) {
  // CHECK-NEXT: call half @llvm.amdgcn.log.f16(half %0)
  %res = rocdl.log %arg f16 -> f16
  llvm.return
}

// CHECK-LABEL: @op_rcp(
llvm.func @op_rcp(%arg: f16) {
  // CHECK-NEXT: call half @llvm.amdgcn.rcp.f16(half %0)
  %res = rocdl.rcp %arg f16 -> f16
  llvm.return
}

// CHECK-LABEL: @op_rsq(
llvm.func @op_rsq(%arg: f16) {
  // CHECK-NEXT: call half @llvm.amdgcn.rsq.f16(half %0)
  %res = rocdl.rsq %arg f16 -> f16
  llvm.return
}

// CHECK-LABEL: @op_sdot2(
llvm.func @op_sdot2(%a: vector<2xi16>, %b: vector<2xi16>, %c: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.sdot2(<2 x i16> %0, <2 x i16> %1, i32 %2, i1 true)
  %res = rocdl.sdot2 %a, %b, %c {clamp = true} : (vector<2xi16>, vector<2xi16>, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_sdot4(
llvm.func @op_sdot4(%a: i32, %b: i32, %c: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.sdot4(i32 %0, i32 %1, i32 %2, i1 true)
  %res = rocdl.sdot4 %a, %b, %c {clamp = true} : (i32, i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_sdot8(
llvm.func @op_sdot8(%a: i32, %b: i32, %c: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.sdot8(i32 %0, i32 %1, i32 %2, i1 true)
  %res = rocdl.sdot8 %a, %b, %c {clamp = true} : (i32, i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_sin(
llvm.func @op_sin(%arg: f16) {
  // CHECK-NEXT: call half @llvm.amdgcn.sin.f16(half %0)
  %res = rocdl.sin %arg f16 -> f16
  llvm.return
}

// CHECK-LABEL: @op_sqrt(
llvm.func @op_sqrt(%arg: f16) {
  // CHECK-NEXT: call half @llvm.amdgcn.sqrt.f16(half %0)
  %res = rocdl.sqrt %arg f16 -> f16
  llvm.return
}

// CHECK-LABEL: @op_sudot4(
llvm.func @op_sudot4(%a: i32, %b: i32, %c: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.sudot4(i1 true, i32 %0, i1 false, i32 %1, i32 %2, i1 true)
  %res = rocdl.sudot4 %a, %b, %c {clamp = true, signA = true} : (i32, i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_sudot8(
llvm.func @op_sudot8(%a: i32, %b: i32, %c: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.sudot8(i1 true, i32 %0, i1 false, i32 %1, i32 %2, i1 true)
  %res = rocdl.sudot8 %a, %b, %c {clamp = true, signA = true} : (i32, i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_tanh(
llvm.func @op_tanh(%arg: f16) {
  // CHECK-NEXT: call half @llvm.amdgcn.tanh.f16(half %0)
  %res = rocdl.tanh %arg f16 -> f16
  llvm.return
}

// CHECK-LABEL: @op_udot2(
llvm.func @op_udot2(%a: vector<2xi16>, %b: vector<2xi16>, %c: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.udot2(<2 x i16> %0, <2 x i16> %1, i32 %2, i1 true)
  %res = rocdl.udot2 %a, %b, %c {clamp = true} : (vector<2xi16>, vector<2xi16>, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_udot4(
llvm.func @op_udot4(%a: i32, %b: i32, %c: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.udot4(i32 %0, i32 %1, i32 %2, i1 true)
  %res = rocdl.udot4 %a, %b, %c {clamp = true} : (i32, i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_udot8(
llvm.func @op_udot8(%a: i32, %b: i32, %c: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.udot8(i32 %0, i32 %1, i32 %2, i1 true)
  %res = rocdl.udot8 %a, %b, %c {clamp = true} : (i32, i32, i32) -> i32
  llvm.return
}
