// Inline asm counts as the vector instruction that it is, so the groups decide which side of it the scalar
// multiplication falls on.
// RUN: mlir-translate %s --target gfx942 --emit asm --strict | FileCheck %s

// CHECK-LABEL: vector_first:
// CHECK: v_max_f32
// CHECK: s_mul_i32
llvm.func @vector_first(%x: f32, %a: i32 {llvm.inreg}, %b: i32 {llvm.inreg}) -> !llvm.struct<(f32, i32)> {
  %product = llvm.mul %a, %b : i32
  %larger = llvm.inline_asm "v_max_f32 $0, $1, $1", "=v,v" %x : (f32) -> f32
  rocdl.sched.group.barrier 2, 1, 0
  rocdl.sched.group.barrier 4, 1, 0
  %none = llvm.mlir.poison : !llvm.struct<(f32, i32)>
  %half = llvm.insertvalue %larger, %none[0] : !llvm.struct<(f32, i32)>
  %both = llvm.insertvalue %product, %half[1] : !llvm.struct<(f32, i32)>
  llvm.return %both : !llvm.struct<(f32, i32)>
}

// CHECK-LABEL: scalar_first:
// CHECK: s_mul_i32
// CHECK: v_max_f32
llvm.func @scalar_first(%x: f32, %a: i32 {llvm.inreg}, %b: i32 {llvm.inreg}) -> !llvm.struct<(f32, i32)> {
  %larger = llvm.inline_asm "v_max_f32 $0, $1, $1", "=v,v" %x : (f32) -> f32
  %product = llvm.mul %a, %b : i32
  rocdl.sched.group.barrier 4, 1, 0
  rocdl.sched.group.barrier 2, 1, 0
  %none = llvm.mlir.poison : !llvm.struct<(f32, i32)>
  %half = llvm.insertvalue %larger, %none[0] : !llvm.struct<(f32, i32)>
  %both = llvm.insertvalue %product, %half[1] : !llvm.struct<(f32, i32)>
  llvm.return %both : !llvm.struct<(f32, i32)>
}
