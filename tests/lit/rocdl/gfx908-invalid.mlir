// RUN: mlir-translate --mlir-to-llvmir --target gfx908 --split-input-file --verify-diagnostics %s

llvm.func @f(%x: f32, %r: !llvm.ptr<8>, %i: i32) -> f32 {
  %unread = rocdl.raw.ptr.buffer.atomic.fadd %x, %r, %i, %i, 0 : f32
  // expected-error @below {{the form whose result is read does not exist on gfx908}}
  %old = rocdl.raw.ptr.buffer.atomic.fadd %x, %r, %i, %i, 0 : f32
  llvm.return %old : f32
}

// -----

// expected-warning @below {{holds at most 10 waves}}
llvm.func @f() attributes {rocdl.kernel, rocdl.waves_per_eu = 16} {
  llvm.return
}
