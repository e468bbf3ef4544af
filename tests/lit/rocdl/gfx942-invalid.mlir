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

// -----

llvm.func @f(%a: vector<4xf16>, %c: vector<4xf32>) {
  // expected-warning @below {{'cbsz' shares A among 2 blocks, but the op has 1}}
  %0 = rocdl.mfma.f32.16x16x16f16 %a, %a, %c, 1, 0, 0 : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32>
  // expected-warning @below {{'abid' picks block 2, but 'cbsz' makes groups of 2}}
  %1 = rocdl.mfma.f32.4x4x4f16 %a, %a, %c, 1, 2, 0 : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32>
  %2 = rocdl.mfma.f32.4x4x4f16 %a, %a, %c, 4, 15, 0 : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%r: !llvm.ptr<8>, %i: i32) {
  // expected-warning @below {{the bits of gfx12<nt> mean gfx942<sc0> on gfx942}}
  %0 = rocdl.raw.ptr.buffer.load %r, %i, %i, gfx12<nt> : f32
  // expected-warning @below {{the bits 0x4 of the cache policy mean nothing on gfx942}}
  %1 = rocdl.raw.ptr.buffer.load %r, %i, %i, 5 : f32
  %2 = rocdl.raw.ptr.buffer.load %r, %i, %i, gfx942<sc1|volatile> : f32
  %3 = rocdl.raw.ptr.buffer.load %r, %i, %i, pre_gfx12<swz> : f32
  llvm.return
}

// -----

llvm.func @f(%r: !llvm.ptr<8>, %i: i32, %byte: i8, %lds: !llvm.ptr<3>, %stride: i16) {
  // expected-error @below {{LLVM cannot compile it for vector<4xi8>}}
  %0 = rocdl.raw.ptr.buffer.load %r, %i, %i, 0 : vector<4xi8>
  // expected-error @below {{LLVM cannot compile it for i8}}
  %1 = rocdl.update.dpp %byte, %byte with 273, 15, 15, true : i8
  // expected-error @below {{!llvm.ptr<3> cannot be a buffer's base}}
  %2 = rocdl.make.buffer.rsrc %lds, %stride, %i, %i : !llvm.ptr<3> to !llvm.ptr<8>
  // expected-error @below {{no instruction has !llvm.ptr<3> as the source of a load to LDS}}
  rocdl.load.to.lds %lds, %lds, 4, 0, 0 : !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @f(%buffer: !llvm.ptr<7>, %lds: !llvm.ptr<3>) {
  // expected-error @below {{'offset' cannot be -4}}
  rocdl.load.to.lds %buffer, %lds, 4, -4, 0 : !llvm.ptr<7>
  llvm.return
}
