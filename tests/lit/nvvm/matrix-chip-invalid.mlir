// RUN: mlir-translate --target sm_120f --split-input-file --verify-diagnostics %s

llvm.func @f(%i: i32, %f: f32, %id: i16) {
  %three = llvm.mlir.constant(3 : i16) : i16
  // expected-warning @below {{for B, scale byte ID 3 does not suit 2 scales per row}}
  %r = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f] scaleA[%i, %id, %id] scaleB[%i, %three, %id]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1,
    kind = mxf4nvf4, scale_vec_size = x2, block_scale_format = ue8m0
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %f: f32, %id: i16) {
  %three = llvm.mlir.constant(3 : i16) : i16
  // expected-warning @below {{for A, scale thread ID 3 is out of range}}
  %r = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f] scaleA[%i, %id, %three] scaleB[%i, %id, %id]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1,
    kind = mxf4nvf4, scale_vec_size = x2, block_scale_format = ue8m0
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %f: f32, %id: i16) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  // expected-error @below {{does not exist on sm_120f}}
  %r = nvvm.mma.sp.block_scale A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero] scaleA[%i, %id, %id] scaleB[%i, %id, %id]
    shape = <m = 16, n = 8, k = 128>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1,
    kind = mxf4, scale_vec_size = x2, block_scale_format = ue8m0
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{does not exist on sm_120f}}
  nvvm.wgmma.fence.aligned
  llvm.return
}

// -----

llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{does not exist on sm_120f}}
  %r = nvvm.redux.sync fmax %f, %i : f32 -> f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr<3>, %h: vector<2xf16>) {
  %padded = llvm.mlir.constant(17 : i32) : i32
  %aligned = llvm.mlir.constant(24 : i32) : i32
  // expected-warning @below {{the stride between rows of f16 cannot be 17}}
  nvvm.wmma.store %p, %padded, %h, %h, %h, %h m = 16, n = 16, k = 16, layout = <row>, element_type = <f16>
    : !llvm.ptr<3>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>
  nvvm.wmma.store %p, %aligned, %h, %h, %h, %h m = 16, n = 16, k = 16, layout = <row>, element_type = <f16>
    : !llvm.ptr<3>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>
  llvm.return
}
