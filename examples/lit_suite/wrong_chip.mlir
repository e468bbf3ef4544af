// RUN: mlir-translate %s --target sm_90 --verify-diagnostics

llvm.func @to_fp4(%high: f32, %low: f32) -> i8 {
  // expected-error @below {{does not exist on sm_90}}
  %pair = nvvm.convert.f32x2.to.f4x2 %high, %low : i8 (f4E2M1FN)
  llvm.return %pair : i8
}
