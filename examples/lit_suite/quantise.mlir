// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s --check-prefix=IR
// RUN: mlir-translate %s --target sm_100a --emit asm | FileCheck %s --check-prefix=PTX

llvm.func @to_fp4(%high: f32, %low: f32) -> i8 {
  // IR: call i16 @llvm.nvvm.ff.to.e2m1x2.rn.satfinite(float %0, float %1)
  // PTX: cvt.rn.satfinite.e2m1x2.f32
  %pair = nvvm.convert.f32x2.to.f4x2 %high, %low : i8 (f4E2M1FN)
  llvm.return %pair : i8
}
