// RUN: mlir-translate --mlir-to-llvmir --target gfx942 --split-input-file --verify-diagnostics %s

llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{does not exist on gfx942}}
  %0 = rocdl.cvt.scalef32.pk.f32.fp4 %i[0], %f : vector<2xf32>
  llvm.return
}

// -----

llvm.func @f(%g: !llvm.ptr<1>, %l: !llvm.ptr<3>) {
  // expected-error @below {{a load of 16 bytes does not exist on gfx942}}
  rocdl.global.load.lds %g, %l, 16, 0, 0
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{does not exist on gfx942}}
  %0 = rocdl.update.dpp %i, %i with 353, 15, 15, true : i32
  llvm.return
}

// -----

llvm.func @f(%b: bf16) {
  // expected-error @below {{does not exist on gfx942}}
  %0 = rocdl.rcp %b bf16 -> bf16
  llvm.return
}

// -----

llvm.func @f(%f: f32, %c: vector<4xf32>) {
  // expected-error @below {{'abid' cannot be 16}}
  %0 = rocdl.mfma.f32.4x4x1f32 %f, %f, %c, 0, 16, 0 : (f32, f32, vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%p: i1) {
  // expected-warning @below {{i32 cannot hold the votes of the 64 lanes}}
  %0 = rocdl.ballot %p : i32
  llvm.return
}
