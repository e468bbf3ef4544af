// RUN: mlir-translate --split-input-file --verify-diagnostics %s

// expected-error @below {{one to three sizes, but found 4}}
llvm.func @k() attributes {nvvm.kernel, nvvm.maxntid = array<i32: 1, 2, 3, 4>} {
  llvm.return
}

// -----

// expected-error @below {{one to three sizes, but found 0}}
llvm.func @k() attributes {nvvm.kernel, nvvm.reqntid = array<i32>} {
  llvm.return
}

// -----

// expected-error @below {{expected array<i32: ...>}}
llvm.func @k() attributes {nvvm.kernel, nvvm.cluster_dim = [2, 1]} {
  llvm.return
}

// -----

// expected-error @below {{expected an integer}}
llvm.func @k() attributes {nvvm.kernel, nvvm.maxnreg = "many"} {
  llvm.return
}

// -----

// expected-warning @below {{must be at least 1}}
llvm.func @k() attributes {nvvm.kernel, nvvm.minctasm = 0} {
  llvm.return
}

// -----

// expected-warning @below {{makes a kernel whatever its value}}
llvm.func @k() attributes {nvvm.kernel = false} {
  llvm.return
}

// -----

// expected-error @below {{needs the sizes of both block and cluster}}
llvm.func @k() attributes {nvvm.kernel, nvvm.blocksareclusters, nvvm.reqntid = array<i32: 32>} {
  llvm.return
}

// -----

// expected-error @below {{only for a kernel's parameters}}
llvm.func @k(%p: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {} {
  llvm.return
}

// -----

// expected-error @below {{passed by value}}
llvm.func @k(%p: !llvm.ptr {nvvm.grid_constant}) attributes {nvvm.kernel} {
  llvm.return
}

// -----

// expected-error @below {{takes no value}}
llvm.func @k(%p: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant = true}) attributes {nvvm.kernel} {
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{must be i64, not i32}}
  %r = nvvm.read.ptx.sreg.clock64 : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{the range must be of i32}}
  %r = nvvm.read.ptx.sreg.tid.x range <i64, 0, 32> : i32
  llvm.return
}

// -----

// expected-error @below {{array<i32: 128>}}
llvm.func @f() attributes {nvvm.kernel, nvvm.maxntid = 128 : i32} {
  llvm.return
}
