// RUN: mlir-translate --mlir-to-llvmir --target sm_90 --split-input-file --verify-diagnostics %s

// expected-error @below {{'rocdl.kernel' makes it a kernel for AMD chips}}
llvm.func @k() attributes {rocdl.kernel} {
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is for AMD chips}}
  rocdl.s.barrier
  llvm.return
}
