// RUN: mlir-translate --mlir-version 23 %s | FileCheck %s

llvm.func @f(%n: i32) {
  // CHECK: call void @llvm.nvvm.barrier.cta.arrive.aligned.count(i32 0, i32 %0)
  nvvm.barrier.arrive number_of_threads = %n
  llvm.return
}
