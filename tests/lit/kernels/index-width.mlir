// RUN: gpu-translate --strict %s --target sm_90 | FileCheck %s

// The data layout of the module around a gpu.module holds inside it.
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  gpu.module @kernels {
    // CHECK: define ptx_kernel void @narrow(ptr %0, ptr %1, i32 %2, i32 %3, i32 %4, ptr %5)
    gpu.func @narrow(%m: memref<?xindex>, %out: !llvm.ptr) kernel {
      // CHECK: %[[ID:.*]] = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      %i = gpu.thread_id x
      // CHECK: add i32 %[[ID]], 5
      %big = arith.constant 0x100000005 : index
      %j = arith.addi %i, %big : index
      // CHECK: store i32 32,
      %bits = index.sizeof
      memref.store %bits, %m[%j] : memref<?xindex>
      // CHECK: store <2 x i32> <i32 1, i32 -1>
      %pair = arith.constant dense<[1, 0x1FFFFFFFF]> : vector<2xindex>
      %words = vector.bitcast %pair : vector<2xindex> to vector<2xi32>
      llvm.store %words, %out : vector<2xi32>, !llvm.ptr
      // CHECK: store i32 %[[ID]]
      %same = builtin.unrealized_conversion_cast %i : index to i32
      llvm.store %same, %out : i32, !llvm.ptr
      gpu.return
    }
  }
}
