// REQUIRES: libdevice
// RUN: mlir-translate %s --target sm_90 --emit asm --strict | FileCheck %s

// CHECK-NOT: __nv_expf
// CHECK: ex2.approx
llvm.func @__nv_expf(f32) -> f32
llvm.func @exponential(%x: f32) -> f32 {
  %y = llvm.call @__nv_expf(%x) : (f32) -> f32
  llvm.return %y : f32
}
