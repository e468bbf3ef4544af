// RUN: not gpu-translate %s --target sm_80 --run --entry unregistered 2>&1 | FileCheck %s --check-prefix=KERNEL
// RUN: not gpu-translate %s --target sm_80 --run --entry crashes 2>&1 | FileCheck %s --check-prefix=CRASH
// RUN: not gpu-translate %s --target sm_80 --run --entry frees_twice 2>&1 | FileCheck %s --check-prefix=FREE
// RUN: not gpu-translate %s --target sm_80 --run --entry endless --time-limit 2 2>&1 | FileCheck %s --check-prefix=ENDLESS
// RUN: not gpu-translate %s --target sm_80 --run 2>&1 | FileCheck %s --check-prefix=MAIN
// RUN: gpu-translate %s --target sm_80 --run --entry answer | FileCheck %s --check-prefix=ANSWER

// MAIN: error: the host code has no function @main to run

// What was printed before a fault is kept, and nothing runs after it.
// KERNEL: before
// KERNEL-NOT: {{^}}after
func.func @unregistered() {
  %c1 = arith.constant 1 : index
  %m = memref.alloc() : memref<4xindex>
  vector.print str "before\n"
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    // KERNEL: faults.mlir:[[@LINE+1]]:5: error: memref.store:
    memref.store %tx, %m[%tx] : memref<4xindex>
    gpu.terminator
  }
  vector.print str "after\n"
  return
}

// CRASH: before
// CRASH: faults.mlir:[[@LINE+1]]:1: error: func.func: the host code crashed with SIGSEGV
func.func @crashes() {
  %c8 = arith.constant 8 : i64
  %wild = llvm.inttoptr %c8 : i64 to !llvm.ptr
  vector.print str "before\n"
  llvm.store volatile %c8, %wild : i64, !llvm.ptr
  return
}

// FREE: error: func.func: the program frees GPU memory that it has not allocated, or has freed already
func.func @frees_twice() {
  %m = gpu.alloc () : memref<4xf32>
  gpu.dealloc %m : memref<4xf32>
  gpu.dealloc %m : memref<4xf32>
  return
}

// ENDLESS: error: func.func: the program did not end within 2 seconds
func.func @endless() {
  cf.br ^again
^again:
  cf.br ^again
}

// The C library is there, and a result is printed.
// ANSWER: 42
llvm.func @labs(i64) -> i64
func.func @answer() -> i64 {
  %0 = arith.constant -42 : i64
  %1 = llvm.call @labs(%0) : (i64) -> i64
  return %1 : i64
}
