// RUN: mlir-translate --mlir-to-llvmir --target gfx1250 --split-input-file --verify-diagnostics %s

llvm.func @f(%c8: vector<8xf32>) {
  %scale = llvm.mlir.constant(0.75 : f32) : f32
  // expected-warning @below {{the scale 0.75 is no power of two}}
  %0 = rocdl.cvt.scalef32.pk8.fp4.f32 %c8, %scale : i32
  llvm.return
}

// -----

llvm.func @f(%c8: vector<8xf32>) {
  %scale = llvm.mlir.constant(-2.0 : f32) : f32
  // expected-warning @below {{the scale -2 is no power of two}}
  %0 = rocdl.cvt.scalef32.pk8.fp4.f32 %c8, %scale : i32
  llvm.return
}

// -----

llvm.func @power_of_two(%c: vector<8xf32>) {
  %scale = llvm.mlir.constant(0.125 : f32) : f32
  %0 = rocdl.cvt.scalef32.pk8.fp4.f32 %c, %scale : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %c8: vector<8xf32>, %w16: vector<16xi32>) {
  // expected-error @below {{A is fp8_e4m3, which takes only E8M0 scales}}
  %0 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %w16, %w16, %c8, %i, %i {fmtScaleA = 1 : i32} : (vector<16xi32>, vector<16xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  llvm.return
}

// -----

llvm.func @f(%c: vector<4xf32>, %h16: vector<16xf16>) {
  // expected-error @below {{the vectors do not fit 16x16x32 matrices on gfx1250}}
  %0 = rocdl.wmma.f32.16x16x32.f16 %h16, %h16, %c : (vector<16xf16>, vector<16xf16>, vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{does not exist on gfx1250}}
  rocdl.s.waitcnt 0
  llvm.return
}

// -----

llvm.func @f(%n: !llvm.ptr<15>) {
  // expected-error @below {{LLVM 22 lacks named barriers in address space 15}}
  rocdl.s.barrier.join %n : !llvm.ptr<15>
  llvm.return
}

// -----

llvm.func @f(%r: !llvm.ptr<8>, %i: i32, %x: f32) {
  // expected-warning @below {{the bits of gfx12<nt> mean gfx12_atomic<return> on gfx1250}}
  %0 = rocdl.raw.ptr.buffer.atomic.fadd %x, %r, %i, %i, gfx12<nt> : f32
  llvm.return
}

// -----

llvm.func @f(%x: vector<8xf32>) {
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  // expected-warning @below {{the scale 0 is no power of two}}
  %0 = rocdl.cvt.scalef32.pk8.fp4.f32 %x, %zero : i32
  llvm.return
}
