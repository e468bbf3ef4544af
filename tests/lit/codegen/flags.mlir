// RUN: mlir-translate %s --target sm_90 --emit asm | FileCheck %s --check-prefix=PLAIN
// RUN: mlir-translate %s --target sm_90 --emit asm --kernel copy -g | FileCheck %s --check-prefix=KERNEL
// RUN: mlir-translate %s --target sm_90 | FileCheck %s --check-prefix=O0
// RUN: mlir-translate %s --target sm_90 -O2 | FileCheck %s --check-prefix=O2
// RUN: mlir-translate %s --target gfx942 --kernel copy --emit bc | llc -mcpu=gfx942 | FileCheck %s --check-prefix=AMD

// An i64 moves in one piece only if LLVM knows the layout when it parses.
// PLAIN: .func copy(
// PLAIN: ld.global.b64
// KERNEL: .entry copy(
// KERNEL: .loc 1 12 3
// KERNEL: .file 1 "copy.py"
// O0: add i64 %{{[0-9]+}}, 0
// O2-NOT: add i64
// O2: store i64
// AMD: .amdhsa_kernel copy
llvm.func @copy(%from: !llvm.ptr<1>, %to: !llvm.ptr<1>) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %value = llvm.load %from : !llvm.ptr<1> -> i64 loc("copy.py":12:3)
  %same = llvm.add %value, %zero : i64
  llvm.store %same, %to : i64, !llvm.ptr<1> loc("copy.py":13:3)
  llvm.return
} loc("copy.py":10:1)
