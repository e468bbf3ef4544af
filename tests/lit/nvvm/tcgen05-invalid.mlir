// RUN: mlir-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  // expected-error @below {{mxf4nvf4 has no default scaling}}
  nvvm.tcgen05.mma.block_scale %t, %desc, %desc, %i, %e, %t, %t, kind = mxf4nvf4, cta_group = <cta_1> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  // expected-error @below {{mxf4 has no block16 scaling}}
  nvvm.tcgen05.mma.sp.block_scale %t, %desc, %desc, %i, %e, %t, %t, %t, kind = mxf4, cta_group = <cta_1> block_scale = block16 : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  // expected-error @below {{mxf8f6f4 has no block16 scaling}}
  nvvm.tcgen05.mma.block_scale %t, %desc, %desc, %i, %e, %t, %t, kind = mxf8f6f4, cta_group = <cta_1> block_scale = block16 : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  // expected-error @below {{LLVM 22 lacks a collector for matrix B}}
  nvvm.tcgen05.mma.block_scale %t, %desc, %desc, %i, %e, %t, %t, kind = mxf4, cta_group = <cta_1> collector_b = fill : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  // expected-error @below {{the kind mxf4 needs scales}}
  nvvm.tcgen05.mma %t, %t, %desc, %i, %e, kind = mxf4, cta_group = <cta_1> : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1)
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  // expected-error @below {{LLVM 22 lacks the kind ti16}}
  nvvm.tcgen05.mma %t, %t, %desc, %i, %e, kind = ti16, cta_group = <cta_1> : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1)
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1, %m8: vector<8xi32>) {
  // expected-error @below {{with cta_1 the mask must be vector<4xi32>}}
  nvvm.tcgen05.mma %t, %t, %desc, %i, %e mask = %m8, kind = f16, cta_group = <cta_1> : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, vector<8xi32>)
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  // expected-error @below {{the kind i8 cannot scale D}}
  nvvm.tcgen05.mma %t, %t, %desc, %i, %e scale = %desc, kind = i8, cta_group = <cta_1> : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64)
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  // expected-error @below {{the scale must be a constant}}
  nvvm.tcgen05.mma %t, %t, %desc, %i, %e scale = %desc, kind = f16, cta_group = <cta_1> : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64)
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  %c = llvm.mlir.constant(16 : i64) : i64
  // expected-error @below {{the scale is out of range}}
  nvvm.tcgen05.mma %t, %t, %desc, %i, %e scale = %c, kind = f16, cta_group = <cta_1> : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64)
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  // expected-error @below {{only an A in tensor memory can be shifted}}
  nvvm.tcgen05.mma %t, %desc, %desc, %i, %e, kind = f16, cta_group = <cta_1> a_shift : (!llvm.ptr<6>, i64, i64, i32, i1)
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32, %e: i1) {
  // expected-error @below {{cannot stay in the collector}}
  nvvm.tcgen05.mma %t, %t, %desc, %i, %e, kind = f16, cta_group = <cta_1> a_shift collector_a = fill : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1)
  llvm.return
}

// -----

llvm.func @f(%g: !llvm.ptr<1>, %i: i32) {
  // expected-error @below {{must be !llvm.ptr or !llvm.ptr<3>}}
  nvvm.tcgen05.alloc %g, %i : !llvm.ptr<1>, i32
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.ptr<3>, %i: i32) {
  // expected-error @below {{LLVM 22 lacks exclusive allocation}}
  nvvm.tcgen05.alloc %s, %i exclusive = true : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.ptr<3>, %i: i32) {
  // expected-error @below {{multicast masks of 32 bits}}
  nvvm.tcgen05.commit %s, multicast_mask = %i : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.ptr<3>) {
  // expected-error @below {{LLVM 22 lacks a commit on having read A}}
  nvvm.tcgen05.commit %s smem_a_read = true : !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64) {
  // expected-error @below {{does not go with the multicast none}}
  nvvm.tcgen05.cp %t, %desc, shape = shape_32x128b
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{cannot move 2 registers}}
  %r = nvvm.tcgen05.ld %t shape = shape_16x256b : vector<2xi32>
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{cannot move 3 registers}}
  %r = nvvm.tcgen05.ld %t shape = shape_32x32b : vector<3xi32>
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64) {
  // expected-error @below {{the offset must be a constant}}
  %r = nvvm.tcgen05.ld %t, %desc shape = shape_16x32bx2 : i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %i: i32) {
  // expected-error @below {{needs the offset of its second half}}
  nvvm.tcgen05.st %t, %i shape = shape_16x32bx2 : i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %desc: i64, %i: i32) {
  // expected-error @below {{takes no offset}}
  nvvm.tcgen05.st %t, %i, %desc shape = shape_16x64b : i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{cannot be reduced}}
  %r:2 = nvvm.tcgen05.ld.red min %t shape = shape_16x64b : vector<2xf32>, f32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{must be f32, like the data}}
  %r:2 = nvvm.tcgen05.ld.red min %t shape = shape_32x32b : vector<2xf32>, i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{only for f32 data}}
  %r:2 = nvvm.tcgen05.ld.red max %t shape = shape_32x32b nan : vector<2xi32>, i32
  llvm.return
}
