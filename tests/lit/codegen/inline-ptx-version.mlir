// Inline PTX may need a later version than LLVM knows. ptxas says which, and a cubin gets it.
// REQUIRES: ptxas-isa-9.2, ptxas-sm_100a
// RUN: mlir-translate %s --emit cubin -o %t --verify-diagnostics
// RUN: not mlir-translate %s --emit cubin --features +ptx90 2>&1 | FileCheck %s

gpu.module @device [#nvvm.target<chip = "sm_100a">] {
  llvm.func @widen(%pair: i16) -> i32 {
    // CHECK: requires PTX ISA .version 9.2
    %wide = llvm.inline_asm "cvt.rn.bf16x2.e4m3x2 $0, $1;", "=r,h" %pair : (i16) -> i32
    llvm.return %wide : i32
  }
}
