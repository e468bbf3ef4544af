// RUN: mlir-translate --split-input-file --verify-diagnostics %s

gpu.module @m [#nvvm.target<chip = "sm_90">] {
  // expected-error @below {{asks for 2048 threads}}
  llvm.func @k() attributes {nvvm.kernel, nvvm.reqntid = array<i32: 64, 32>} {
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_90">] {
  // expected-error @below {{128 threads along z}}
  llvm.func @k() attributes {nvvm.kernel, nvvm.reqntid = array<i32: 1, 1, 128>} {
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_90">] {
  // expected-warning @below {{asks for 2048 threads}}
  llvm.func @k() attributes {nvvm.kernel, nvvm.maxntid = array<i32: 2048>} {
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_90">] {
  // expected-error @below {{cannot be combined with 'nvvm.reqntid'}}
  llvm.func @k() attributes {nvvm.kernel, nvvm.maxntid = array<i32: 32>, nvvm.reqntid = array<i32: 32>} {
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_90">] {
  // expected-error @below {{cannot be combined with 'nvvm.cluster_dim'}}
  llvm.func @k() attributes {nvvm.kernel, nvvm.cluster_dim = array<i32: 2>, nvvm.cluster_max_blocks = 4} {
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_90">] {
  // expected-warning @below {{asks for 32 blocks}}
  llvm.func @k() attributes {nvvm.kernel, nvvm.cluster_dim = array<i32: 8, 4>} {
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_80">] {
  // expected-error @below {{'nvvm.cluster_dim' does not exist on sm_80}}
  llvm.func @k() attributes {nvvm.kernel, nvvm.cluster_dim = array<i32: 2>} {
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_90">] {
  // expected-warning @below {{a thread has 255 at most}}
  llvm.func @k() attributes {nvvm.kernel, nvvm.maxnreg = 300} {
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_90">] {
  // expected-warning @below {{has no effect outside a kernel}}
  llvm.func @k() attributes {nvvm.maxnreg = 32} {
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_90">] {
  // expected-error @below {{needs a function that returns nothing}}
  llvm.func @k(%x: i32) -> i32 attributes {nvvm.kernel} {
    llvm.return %x : i32
  }
}

// -----

gpu.module @m [#rocdl.target<chip = "gfx942">] {
  // expected-error @below {{a kernel for NVIDIA chips, and gfx942 is not one}}
  llvm.func @k() attributes {nvvm.kernel} {
    llvm.return
  }
}
