// RUN: mlir-translate --target sm_90 --split-input-file --verify-diagnostics %s

// expected-error @below {{PTX cannot spell the name 'a.b'}}
llvm.func @a.b() attributes {nvvm.kernel} {
  llvm.return
}
llvm.func internal @local.names.are.renamed() {
  llvm.return
}
// expected-warning @below {{without 'nvvm.kernel' it is a device function}}
llvm.func @unmarked() attributes {gpu.kernel} {
  llvm.return
}
// expected-error @below {{'rocdl.kernel' makes it a kernel for AMD chips}}
llvm.func @marker() attributes {rocdl.kernel} {
  llvm.return
}
// expected-error @below {{amdgpu_kernelcc is for AMD chips}}
llvm.func amdgpu_kernelcc @convention() {
  llvm.return
}

// -----

// Inlining may yet make this parameter a constant.
llvm.func internal @helper(%n: i32) {
  llvm.inline_asm has_side_effects "pmevent $0;", "n" %n : (i32) -> ()
  llvm.return
}
llvm.func @kernel(%n: i32) attributes {nvvm.kernel} {
  // expected-error @below {{the constraint 'n' takes a constant, which %n is not}}
  llvm.inline_asm has_side_effects "pmevent $0;", "n" %n : (i32) -> ()
  llvm.return
}
