// RUN: mlir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

llvm.func @f(%f: f32, %c: vector<4xf32>) {
  // expected-error @below {{it takes 6 operands, not 3}}
  %0 = rocdl.mfma.f32.4x4x1f32 %f, %f, %c : (f32, f32, vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %f: f32, %c: vector<4xf32>) {
  // expected-error @below {{the operand 'a' must be f32, not i32}}
  %0 = rocdl.mfma.f32.4x4x1f32 %i, %f, %c, 0, 0, 0 : (i32, f32, vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%f: f32, %c: vector<4xf32>) {
  // expected-error @below {{there is no case 'bcast_frist_16'}}
  %0 = rocdl.mfma.f32.4x4x1f32 %f, %f, %c, 0, 0, bcast_frist_16 : (f32, f32, vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%f: f32, %c: vector<4xf32>) {
  // expected-warning @below {{'blgp' cannot be 8}}
  %0 = rocdl.mfma.f32.4x4x1f32 %f, %f, %c, 0, 0, 8 : (f32, f32, vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%f: f32, %c: vector<4xf32>) {
  // expected-warning @below {{the result must be vector<4xf32>, or another type of its size, not i32}}
  %0 = rocdl.mfma.f32.4x4x1f32 %f, %f, %c, 0, 0, 0 : (f32, f32, vector<4xf32>) -> i32
  llvm.return
}

// -----

llvm.func @f(%f: f32, %c: vector<4xf32>) {
  // expected-error @below {{the result must be vector<4xf32>, or another type of its size, not i32}}
  %0 = rocdl.mfma.f32.4x4x1f32 %f, %f, %c, 0, 0, 0 : (f32, f32, vector<4xf32>) -> i32
  %1 = llvm.add %0, %0 : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %c: vector<4xf32>, %w4: vector<4xi32>, %w8: vector<8xi32>) {
  // expected-error @below {{'cbsz' must be an integer constant}}
  %0 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %w4, %w8, %c, %i, 0, 0, %i, 0, %i : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %c: vector<4xf32>, %w4: vector<4xi32>, %w8: vector<8xi32>) {
  // expected-error @below {{no matrix format has the code 5}}
  %0 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %w4, %w8, %c, 4, 5, 0, %i, 0, %i : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %c: vector<4xf32>, %w4: vector<4xi32>, %w8: vector<8xi32>) {
  // expected-error @below {{'cbsz' is fp6_e2m3, which needs vector<6xi32>}}
  %0 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %w4, %w8, %c, 2, 0, 0, %i, 0, %i : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %c: vector<4xf32>, %w4: vector<4xi32>, %w8: vector<8xi32>) {
  // expected-warning @below {{'opselB' cannot be 4}}
  %0 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %w4, %w8, %c, 4, 0, 0, %i, 4, %i : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32, i32) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %c8: vector<8xf32>, %w8: vector<8xi32>) {
  // expected-error @below {{'fmtA' is fp8_e4m3, which needs vector<16xi32>}}
  %0 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %w8, %w8, %c8, %i, %i {fmtB = 4 : i32} : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %c8: vector<8xf32>, %w16: vector<16xi32>) {
  // expected-warning @below {{B is fp8_e5m2, which takes only E8M0 scales}}
  %0 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %w16, %w16, %c8, %i, %i {fmtB = 1 : i32, fmtScaleB = 2 : i32} : (vector<16xi32>, vector<16xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %c8: vector<8xf32>, %w8: vector<8xi32>) {
  // expected-warning @below {{two fp4 matrices need the same scale format}}
  %0 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %w8, %w8, %c8, %i, %i {fmtA = 4 : i32, fmtB = 4 : i32, fmtScaleB = 1 : i32} : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %c8: vector<8xf32>, %w16: vector<16xi32>) {
  // expected-warning @below {{'fmtScaleA' cannot be 3}}
  %0 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %w16, %w16, %c8, %i, %i {fmtScaleA = 3 : i32} : (vector<16xi32>, vector<16xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  llvm.return
}

// -----

llvm.func @f(%c8: vector<8xf32>, %h8: vector<8xf16>) {
  // expected-warning @below {{the vectors do not fit 16x16x32 matrices}}
  %0 = rocdl.wmma.f32.16x16x32.f16 %h8, %h8, %c8 : (vector<8xf16>, vector<8xf16>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// -----

llvm.func @f(%c8: vector<8xf32>, %h16: vector<16xf16>, %h8: vector<8xf16>) {
  // expected-error @below {{'b' must have the type of 'a'}}
  %0 = rocdl.wmma.f32.16x16x16.f16 %h8, %h16, %c8 : (vector<8xf16>, vector<16xf16>, vector<8xf32>) -> vector<8xf32>
  llvm.return
}

// -----

llvm.func @f(%h16: vector<16xf16>, %p: i1) {
  // expected-error @below {{%p must be an integer constant}}
  %0 = rocdl.wmma.f16.16x16x16.f16 %h16, %h16, %h16, %p : (vector<16xf16>, vector<16xf16>, vector<16xf16>, i1) -> vector<16xf16>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{4 is out of range}}
  %0 = rocdl.cvt.scalef32.f32.fp8 %i[4], %f : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-warning @below {{'byteSel' cannot be 4}}
  %0 = rocdl.cvt.f32.fp8 %i[4] : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %r: !llvm.ptr<8>) {
  // expected-error @below {{'aux' must be an integer constant}}
  %0 = rocdl.raw.ptr.buffer.load %r, %i, %i, %i : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %r: !llvm.ptr<8>) {
  // expected-error @below {{there is no family of cache policies 'gfx924'}}
  %0 = rocdl.raw.ptr.buffer.load %r, %i, %i, gfx924<nt> : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %r: !llvm.ptr<8>) {
  // expected-error @below {{there is no case 'glc'}}
  %0 = rocdl.raw.ptr.buffer.load %r, %i, %i, gfx942<glc> : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %r: !llvm.ptr<8>) {
  // expected-warning @below {{no instruction has vector<8xf32> as the data of one access}}
  %0 = rocdl.raw.ptr.buffer.load %r, %i, %i, 0 : vector<8xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %r: !llvm.ptr<8>, %b: bf16) {
  // expected-warning @below {{no instruction has bf16 as the data of this atomic}}
  %0 = rocdl.raw.ptr.buffer.atomic.fadd %b, %r, %i, %i, 0 : bf16
  llvm.return
}

// -----

llvm.func @f(%g: !llvm.ptr<1>, %l: !llvm.ptr<3>) {
  // expected-warning @below {{a lane cannot load 8 bytes}}
  rocdl.global.load.lds %g, %l, 8, 0, 0
  llvm.return
}

// -----

llvm.func @f(%g: !llvm.ptr<1>, %l: !llvm.ptr<3>) {
  // expected-warning @below {{'offset' cannot be 4096}}
  rocdl.global.load.lds %g, %l, 4, 4096, 0
  llvm.return
}

// -----

llvm.func @f(%l: !llvm.ptr<3>) {
  // expected-warning @below {{no instruction has vector<8xf16> as its result}}
  %0 = rocdl.ds.read.tr16.b64 %l : <3> -> vector<8xf16>
  llvm.return
}

// -----

llvm.func @f(%w4: vector<4xi32>, %w8: vector<8xi32>) {
  // expected-error @below {{LLVM 22 lacks a fifth group of a tensor descriptor}}
  rocdl.tensor.load.to.lds %w4, %w8, %w4, %w4, %w8, 0 : vector<4xi32>, vector<8xi32>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{LLVM 22 lacks marks for chosen stages}}
  rocdl.asyncmark stages = tensor
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'pattern' must be an integer constant}}
  %0 = rocdl.ds_swizzle %i, %i : (i32, i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-warning @below {{no lane pattern has the code 256}}
  %0 = rocdl.update.dpp %i, %i with 256, 15, 15, true : i32
  llvm.return
}

// -----

llvm.func @f(%p: i1) {
  // expected-warning @below {{no instruction has i16 as a mask of lanes}}
  %0 = rocdl.ballot %p : i16
  llvm.return
}

// -----

llvm.func @f(%d: f64) {
  // expected-warning @below {{no instruction has f64 as its operand}}
  %0 = rocdl.sin %d f64 -> f64
  llvm.return
}

// -----

llvm.func @f() {
  llvm.return
}

// -----

llvm.func @f() {
  // expected-warning @below {{'mask' cannot be 4096}}
  rocdl.sched.barrier 4096
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{the range must have the result's type}}
  %0 = rocdl.workitem.id.x range <i64, 0, 64> : i32
  llvm.return
}

// -----

// expected-warning @below {{it requires 512 work-items, but is compiled for 1 to 256}}
llvm.func @k() attributes {rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 512, 1, 1>} {
  llvm.return
}

// -----

// expected-warning @below {{a work-group cannot have 2048 work-items}}
llvm.func @k() attributes {rocdl.reqd_work_group_size = array<i32: 512, 4, 1>} {
  llvm.return
}

// -----

// expected-warning @below {{a work-group needs three sizes}}
llvm.func @k() attributes {rocdl.reqd_work_group_size = array<i32: 64>} {
  llvm.return
}

// -----

// expected-warning @below {{no work-group has the sizes "256"}}
llvm.func @k() attributes {rocdl.flat_work_group_size = "256"} {
  llvm.return
}

// -----

// expected-warning @below {{no work-group has the sizes "1,2048"}}
llvm.func @k() attributes {rocdl.max_flat_work_group_size = 2048} {
  llvm.return
}

// -----

// expected-warning @below {{cannot hold -1 waves}}
llvm.func @k() attributes {rocdl.waves_per_eu = -1} {
  llvm.return
}

// -----

llvm.func @f(%h8: vector<8xf16>) {
  // expected-warning @below {{only gfx11 can put the sums in the high halves}}
  %0 = rocdl.wmma.f16.16x16x16.f16 %h8, %h8, %h8 {opsel = true} : (vector<8xf16>, vector<8xf16>, vector<8xf16>) -> vector<8xf16>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr<1>) {
  // expected-error @below {{the result 'res' must be}}
  %0 = rocdl.global.load.tr6.b96 %p : !llvm.ptr<1> -> !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%r: !llvm.ptr<8>, %i: i32) {
  // expected-error @below {{the result 'res' must be a number, a pointer}}
  %0 = rocdl.raw.ptr.buffer.load %r, %i, %i, 0 : !llvm.token
  llvm.return
}
