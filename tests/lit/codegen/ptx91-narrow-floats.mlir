// PTX 9.1's conversions to FP4, FP6 and FP8, on each family that has them.
// RUN: mlir-translate %s --target sm_100f --emit asm | FileCheck %s
// RUN: mlir-translate %s --target sm_103f --emit asm | FileCheck %s
// RUN: mlir-translate %s --target sm_110f --emit asm | FileCheck %s
// RUN: mlir-translate %s --target sm_120f --emit asm | FileCheck %s
// RUN: mlir-translate %s --target sm_121a --emit asm | FileCheck %s
// RUN: %if ptxas-sm_100f && ptxas-isa-9.1 %{ mlir-translate %s --target sm_100f --emit cubin -o %t %}
// RUN: %if ptxas-sm_103f && ptxas-isa-9.1 %{ mlir-translate %s --target sm_103f --emit cubin -o %t %}
// RUN: %if ptxas-sm_110f && ptxas-isa-9.1 %{ mlir-translate %s --target sm_110f --emit cubin -o %t %}
// RUN: %if ptxas-sm_120f && ptxas-isa-9.1 %{ mlir-translate %s --target sm_120f --emit cubin -o %t %}
// RUN: %if ptxas-sm_121a && ptxas-isa-9.1 %{ mlir-translate %s --target sm_121a --emit cubin -o %t %}
// RUN: not mlir-translate %s --target sm_100 2>&1 | FileCheck %s --check-prefix=REFUSED

// CHECK: .version 9.1
// REFUSED: does not exist on sm_100

// CHECK-LABEL: f16_to_e2m1(
// CHECK: cvt.rn.satfinite.e2m1x2.f16x2
llvm.func @f16_to_e2m1(%x: vector<2xf16>) -> i8 {
  %r = nvvm.convert.f16x2.to.f4x2 %x : vector<2xf16> -> i8 (f4E2M1FN)
  llvm.return %r : i8
}

// CHECK-LABEL: f16_to_e2m1_relu(
// CHECK: cvt.rn.satfinite.relu.e2m1x2.f16x2
llvm.func @f16_to_e2m1_relu(%x: vector<2xf16>) -> i8 {
  %r = nvvm.convert.f16x2.to.f4x2 %x {relu = true} : vector<2xf16> -> i8 (f4E2M1FN)
  llvm.return %r : i8
}

// CHECK-LABEL: f16_to_e2m3(
// CHECK: cvt.rn.satfinite.e2m3x2.f16x2
llvm.func @f16_to_e2m3(%x: vector<2xf16>) -> i16 {
  %r = nvvm.convert.f16x2.to.f6x2 %x : vector<2xf16> -> i16 (f6E2M3FN)
  llvm.return %r : i16
}

// CHECK-LABEL: f16_to_e2m3_relu(
// CHECK: cvt.rn.satfinite.relu.e2m3x2.f16x2
llvm.func @f16_to_e2m3_relu(%x: vector<2xf16>) -> i16 {
  %r = nvvm.convert.f16x2.to.f6x2 %x {relu = true} : vector<2xf16> -> i16 (f6E2M3FN)
  llvm.return %r : i16
}

// CHECK-LABEL: f16_to_e3m2(
// CHECK: cvt.rn.satfinite.e3m2x2.f16x2
llvm.func @f16_to_e3m2(%x: vector<2xf16>) -> i16 {
  %r = nvvm.convert.f16x2.to.f6x2 %x : vector<2xf16> -> i16 (f6E3M2FN)
  llvm.return %r : i16
}

// CHECK-LABEL: f16_to_e3m2_relu(
// CHECK: cvt.rn.satfinite.relu.e3m2x2.f16x2
llvm.func @f16_to_e3m2_relu(%x: vector<2xf16>) -> i16 {
  %r = nvvm.convert.f16x2.to.f6x2 %x {relu = true} : vector<2xf16> -> i16 (f6E3M2FN)
  llvm.return %r : i16
}

// CHECK-LABEL: bf16_to_e2m1(
// CHECK: cvt.rn.satfinite.e2m1x2.bf16x2
llvm.func @bf16_to_e2m1(%x: vector<2xbf16>) -> i8 {
  %r = nvvm.convert.bf16x2.to.f4x2 %x : vector<2xbf16> -> i8 (f4E2M1FN)
  llvm.return %r : i8
}

// CHECK-LABEL: bf16_to_e2m1_relu(
// CHECK: cvt.rn.satfinite.relu.e2m1x2.bf16x2
llvm.func @bf16_to_e2m1_relu(%x: vector<2xbf16>) -> i8 {
  %r = nvvm.convert.bf16x2.to.f4x2 %x {relu = true} : vector<2xbf16> -> i8 (f4E2M1FN)
  llvm.return %r : i8
}

// CHECK-LABEL: bf16_to_e2m3(
// CHECK: cvt.rn.satfinite.e2m3x2.bf16x2
llvm.func @bf16_to_e2m3(%x: vector<2xbf16>) -> i16 {
  %r = nvvm.convert.bf16x2.to.f6x2 %x : vector<2xbf16> -> i16 (f6E2M3FN)
  llvm.return %r : i16
}

// CHECK-LABEL: bf16_to_e2m3_relu(
// CHECK: cvt.rn.satfinite.relu.e2m3x2.bf16x2
llvm.func @bf16_to_e2m3_relu(%x: vector<2xbf16>) -> i16 {
  %r = nvvm.convert.bf16x2.to.f6x2 %x {relu = true} : vector<2xbf16> -> i16 (f6E2M3FN)
  llvm.return %r : i16
}

// CHECK-LABEL: bf16_to_e3m2(
// CHECK: cvt.rn.satfinite.e3m2x2.bf16x2
llvm.func @bf16_to_e3m2(%x: vector<2xbf16>) -> i16 {
  %r = nvvm.convert.bf16x2.to.f6x2 %x : vector<2xbf16> -> i16 (f6E3M2FN)
  llvm.return %r : i16
}

// CHECK-LABEL: bf16_to_e3m2_relu(
// CHECK: cvt.rn.satfinite.relu.e3m2x2.bf16x2
llvm.func @bf16_to_e3m2_relu(%x: vector<2xbf16>) -> i16 {
  %r = nvvm.convert.bf16x2.to.f6x2 %x {relu = true} : vector<2xbf16> -> i16 (f6E3M2FN)
  llvm.return %r : i16
}

// CHECK-LABEL: bf16_to_e4m3(
// CHECK: cvt.rn.satfinite.e4m3x2.bf16x2
llvm.func @bf16_to_e4m3(%x: vector<2xbf16>) -> i16 {
  %r = nvvm.convert.bf16x2.to.f8x2 %x {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : vector<2xbf16> -> i16 (f8E4M3FN)
  llvm.return %r : i16
}

// CHECK-LABEL: bf16_to_e4m3_relu(
// CHECK: cvt.rn.satfinite.relu.e4m3x2.bf16x2
llvm.func @bf16_to_e4m3_relu(%x: vector<2xbf16>) -> i16 {
  %r = nvvm.convert.bf16x2.to.f8x2 %x {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>, relu = true} : vector<2xbf16> -> i16 (f8E4M3FN)
  llvm.return %r : i16
}

// CHECK-LABEL: bf16_to_e5m2(
// CHECK: cvt.rn.satfinite.e5m2x2.bf16x2
llvm.func @bf16_to_e5m2(%x: vector<2xbf16>) -> i16 {
  %r = nvvm.convert.bf16x2.to.f8x2 %x {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : vector<2xbf16> -> i16 (f8E5M2)
  llvm.return %r : i16
}

// CHECK-LABEL: bf16_to_e5m2_relu(
// CHECK: cvt.rn.satfinite.relu.e5m2x2.bf16x2
llvm.func @bf16_to_e5m2_relu(%x: vector<2xbf16>) -> i16 {
  %r = nvvm.convert.bf16x2.to.f8x2 %x {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>, relu = true} : vector<2xbf16> -> i16 (f8E5M2)
  llvm.return %r : i16
}
