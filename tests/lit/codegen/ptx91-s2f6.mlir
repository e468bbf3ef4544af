// PTX 9.1's scaled fixed-point conversions, on each chip that has them.
// RUN: mlir-translate %s --target sm_100a --emit asm | FileCheck %s
// RUN: mlir-translate %s --target sm_103a --emit asm | FileCheck %s
// RUN: mlir-translate %s --target sm_110a --emit asm | FileCheck %s
// RUN: mlir-translate %s --target sm_120a --emit asm | FileCheck %s
// RUN: mlir-translate %s --target sm_121a --emit asm | FileCheck %s
// RUN: %if ptxas-sm_100a && ptxas-isa-9.1 %{ mlir-translate %s --target sm_100a --emit cubin -o %t %}
// RUN: %if ptxas-sm_103a && ptxas-isa-9.1 %{ mlir-translate %s --target sm_103a --emit cubin -o %t %}
// RUN: %if ptxas-sm_110a && ptxas-isa-9.1 %{ mlir-translate %s --target sm_110a --emit cubin -o %t %}
// RUN: %if ptxas-sm_120a && ptxas-isa-9.1 %{ mlir-translate %s --target sm_120a --emit cubin -o %t %}
// RUN: %if ptxas-sm_121a && ptxas-isa-9.1 %{ mlir-translate %s --target sm_121a --emit cubin -o %t %}
// RUN: not mlir-translate %s --target sm_100f 2>&1 | FileCheck %s --check-prefix=REFUSED

// CHECK: .version 9.1
// REFUSED: does not exist on sm_100f

// CHECK-LABEL: from_f32(
// CHECK: cvt.rn.satfinite.scaled::n2::ue8m0.s2f6x2.f32
llvm.func @from_f32(%a: f32, %b: f32, %scales: i16) -> i16 {
  %r = nvvm.convert.f32x2.to.s2f6x2 %a, %b, %scales : i16
  llvm.return %r : i16
}

// CHECK-LABEL: from_bf16(
// CHECK: cvt.rn.satfinite.scaled::n2::ue8m0.s2f6x2.bf16x2
llvm.func @from_bf16(%x: vector<2xbf16>, %scales: i16) -> i16 {
  %r = nvvm.convert.bf16x2.to.s2f6x2 %x, %scales : vector<2xbf16> -> i16
  llvm.return %r : i16
}

// CHECK-LABEL: to_bf16(
// CHECK: cvt.rn.scaled::n2::ue8m0.bf16x2.s2f6x2
llvm.func @to_bf16(%x: vector<2xi8>, %scales: i16) -> vector<2xbf16> {
  %r = nvvm.convert.s2f6x2.to.bf16x2 %x, %scales : vector<2xi8> -> vector<2xbf16>
  llvm.return %r : vector<2xbf16>
}

// CHECK-LABEL: to_bf16_saturated(
// CHECK: cvt.rn.satfinite.scaled::n2::ue8m0.bf16x2.s2f6x2
llvm.func @to_bf16_saturated(%x: vector<2xi8>, %scales: i16) -> vector<2xbf16> {
  %r = nvvm.convert.s2f6x2.to.bf16x2 %x, %scales {sat = #nvvm.sat_mode<satfinite>} : vector<2xi8> -> vector<2xbf16>
  llvm.return %r : vector<2xbf16>
}

// CHECK-LABEL: from_f32_relu(
// CHECK: cvt.rn.satfinite.relu.scaled::n2::ue8m0.s2f6x2.f32
llvm.func @from_f32_relu(%a: f32, %b: f32, %scales: i16) -> i16 {
  %r = nvvm.convert.f32x2.to.s2f6x2 %a, %b, %scales {relu = true} : i16
  llvm.return %r : i16
}

// CHECK-LABEL: from_bf16_relu(
// CHECK: cvt.rn.satfinite.relu.scaled::n2::ue8m0.s2f6x2.bf16x2
llvm.func @from_bf16_relu(%x: vector<2xbf16>, %scales: i16) -> i16 {
  %r = nvvm.convert.bf16x2.to.s2f6x2 %x, %scales {relu = true} : vector<2xbf16> -> i16
  llvm.return %r : i16
}

// CHECK-LABEL: to_bf16_relu(
// CHECK: cvt.rn.relu.scaled::n2::ue8m0.bf16x2.s2f6x2
llvm.func @to_bf16_relu(%x: vector<2xi8>, %scales: i16) -> vector<2xbf16> {
  %r = nvvm.convert.s2f6x2.to.bf16x2 %x, %scales {relu = true} : vector<2xi8> -> vector<2xbf16>
  llvm.return %r : vector<2xbf16>
}

// CHECK-LABEL: to_bf16_saturated_relu(
// CHECK: cvt.rn.satfinite.relu.scaled::n2::ue8m0.bf16x2.s2f6x2
llvm.func @to_bf16_saturated_relu(%x: vector<2xi8>, %scales: i16) -> vector<2xbf16> {
  %r = nvvm.convert.s2f6x2.to.bf16x2 %x, %scales {relu = true, sat = #nvvm.sat_mode<satfinite>} : vector<2xi8> -> vector<2xbf16>
  llvm.return %r : vector<2xbf16>
}
