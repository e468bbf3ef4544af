// What LLVM finds, or dies of, is reported at the op that caused it.
// RUN: mlir-translate %s --target sm_90 --emit asm --split-input-file --verify-diagnostics

llvm.func @no_instruction(%x: f128) -> f128 {
  %minus = llvm.fneg %x : f128
  // expected-error @below {{without a run-time library}}
  %square = llvm.fmul %minus, %x : f128
  llvm.return %square : f128
}

// -----

llvm.func @other_vendor() -> i32 {
  // expected-error @below {{is for AMD chips}}
  %id = llvm.call_intrinsic "llvm.amdgcn.workitem.id.x"() : () -> i32
  llvm.return %id : i32
}

// -----

llvm.func @sinf(f32) -> f32
llvm.func @no_library(%x: f32) -> f32 {
  // expected-warning @below {{sinf}}
  %sine = llvm.call @sinf(%x) : (f32) -> f32
  llvm.return %sine : f32
}
