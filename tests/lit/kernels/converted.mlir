// RUN: gpu-translate --strict %s --target sm_90 --emit converted-mlir > %t
// RUN: FileCheck %s < %t
// RUN: gpu-translate --strict %t --target sm_90 --emit asm | FileCheck %s --check-prefix=PTX
// RUN: gpu-translate --strict %s --target sm_90 --emit asm | FileCheck %s --check-prefix=PTX

// CHECK: gpu.module @higher
// CHECK: llvm.func @first(%out.0: !llvm.ptr, %out.1: !llvm.ptr, %out.2: i64) attributes {{.*}}nvvm.kernel
// CHECK: nvvm.read.ptx.sreg.tid.x : i32 loc("kernel.py":3:1)
// CHECK: llvm.store
// PTX: .entry first(
module attributes {gpu.container_module} {
  gpu.module @higher {
    gpu.func @first(%out: memref<index>) kernel {
      %0 = gpu.thread_id x loc("kernel.py":3:1)
      memref.store %0, %out[] : memref<index>
      gpu.return
    }
  }

  // A module that needs no conversion may follow one that does.
  // CHECK: gpu.module @lower
  // PTX: .entry second(
  gpu.module @lower {
    llvm.func @second() attributes {nvvm.kernel} {
      llvm.return
    }
  }
}
