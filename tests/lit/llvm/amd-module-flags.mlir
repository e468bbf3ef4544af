// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s
// RUN: mlir-translate --emit mlir %s | FileCheck %s --check-prefix=MLIR

// CHECK-DAG: !{i32 7, !"amdgpu.buffer.oob.mode", i32 1}
// CHECK-DAG: !{i32 7, !"amdgpu.tbuffer.oob.mode", i32 2}
// MLIR: #llvm.mlir.module_flag<max, "amdgpu.buffer.oob.mode", 1 : i32>
llvm.module_flags [#rocdl.buffer_oob_mode_flag<relaxed>, #rocdl.tbuffer_oob_mode_flag<strict>]
