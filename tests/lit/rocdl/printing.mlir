// RUN: mlir-translate --emit mlir %s | FileCheck %s

// Forms of later generations are printed as ops that MLIR 22 reads.
// CHECK-LABEL: @later
llvm.func @later(%base: !llvm.ptr<1>, %stride: i16, %i: i32, %x: f32, %four: vector<4xi32>, %eight: vector<8xi32>) -> f32 {
  // CHECK-NEXT: [[COUNT:%[0-9]+]] = llvm.zext %i : i32 to i64
  // CHECK-NEXT: %buffer = rocdl.make.buffer.rsrc %base, %stride, [[COUNT]], %i : !llvm.ptr<1> to !llvm.ptr<8>
  %buffer = rocdl.make.buffer.rsrc %base, %stride, %i, %i : !llvm.ptr<1>, i32 to !llvm.ptr<8>
  // CHECK-NEXT: [[POLICY:%[0-9]+]] = llvm.mlir.constant(2 : i32)
  // CHECK-NEXT: %old = llvm.call_intrinsic "llvm.amdgcn.raw.ptr.buffer.atomic.fadd"(%x, %buffer, %i, %i, [[POLICY]])
  %old = rocdl.raw.ptr.buffer.atomic.fadd %x, %buffer, %i, %i, gfx942<nt> : f32
  %zeros = llvm.mlir.constant(dense<0> : vector<8xi32>) : vector<8xi32>
  // CHECK: rocdl.tensor.load.to.lds %four, %eight, %four, %four cachepolicy 2
  rocdl.tensor.load.to.lds %four, %eight, %four, %four, %zeros, gfx12<ht> : vector<4xi32>, vector<8xi32>
  llvm.return %old : f32
}
