// What LLVM finds, or dies of, is reported at the op that caused it.
// RUN: mlir-translate %s --target sm_90 --emit asm --split-input-file --verify-diagnostics

llvm.func @no_instruction(%x: f64) -> f64 {
  %square = llvm.fmul %x, %x : f64
  // expected-error @below {{no instruction for 'llvm.sin' on f64}}
  %sine = llvm.intr.sin(%square) : (f64) -> f64
  llvm.return %sine : f64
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
