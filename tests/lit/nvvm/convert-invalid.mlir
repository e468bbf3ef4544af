// RUN: mlir-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%x: f32) {
  // expected-error @below {{rounding to tf32 needs a rounding mode}}
  %r = nvvm.convert.float.to.tf32 %x
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @below {{relu does not go with rna}}
  %r = nvvm.convert.float.to.tf32 %x rnd = <rna> relu = true
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @below {{needs random bits}}
  %r = nvvm.convert.f32x2.to.f16x2 %x, %x rnd = <rs> : vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %x: f32) {
  // expected-error @below {{takes no random bits}}
  %r = nvvm.convert.f32x2.to.bf16x2 %x, %x, %i rnd = <rz> : vector<2xbf16>
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @below {{LLVM 22 lacks the pzo mode}}
  %r = nvvm.convert.f32x2.to.f16x2 %x, %x rnd = <rn> pzo = true : vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-warning @below {{does not saturate}}
  %r = nvvm.convert.f32x2.to.f16x2 %x, %x rnd = <rn> sat = <sat> : vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-warning @below {{'satt' is unknown}}
  %r = nvvm.convert.f32x2.to.f16x2 %x, %x {rnd = #nvvm.fp_rnd_mode<rn>, satt = #nvvm.sat_mode<satfinite>} : vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @below {{LLVM 22 lacks rz rounding to f4E2M1FN}}
  %r = nvvm.convert.f32x2.to.f4x2 %x, %x {rnd = #nvvm.fp_rnd_mode<rz>} : i8 (f4E2M1FN)
  llvm.return
}

// -----

llvm.func @f(%x: f32, %byte: i8) {
  // expected-error @below {{LLVM 22 lacks scaled conversions}}
  %r = nvvm.convert.f32x2.to.f6x2 %x, %x, %byte : i16 (f6E2M3FN)
  llvm.return
}

// -----

llvm.func @f(%h: vector<2xf16>, %byte: i8) {
  // expected-error @below {{LLVM 22 lacks scaled conversions}}
  %r = nvvm.convert.f16x2.to.f8x2 %h, %byte : vector<2xf16> -> i16 (f8E5M2)
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @below {{always saturates}}
  %r = nvvm.convert.f32x2.to.f8x2 %x, %x rnd = <rn> : i16 (f8E5M2)
  llvm.return
}

// -----

llvm.func @f(%bf: vector<2xbf16>) {
  // expected-error @below {{needs a rounding mode}}
  %r = nvvm.convert.bf16x2.to.f8x2 %bf sat = <satfinite> : vector<2xbf16> -> i16 (f8E4M3FN)
  llvm.return
}

// -----

llvm.func @f(%bf: vector<2xbf16>) {
  // expected-error @below {{no relu}}
  %r = nvvm.convert.bf16x2.to.f8x2 %bf rnd = <rz> relu = true : vector<2xbf16> -> i16 (f8E8M0FNU)
  llvm.return
}

// -----

llvm.func @f(%h: vector<2xf16>) {
  // expected-error @below {{no such conversion for f8E4M3}}
  %r = nvvm.convert.f16x2.to.f8x2 %h : vector<2xf16> -> i16 (f8E4M3)
  llvm.return
}

// -----

llvm.func @f(%h: vector<2xf16>) {
  // expected-error @below {{must be i8}}
  %r = nvvm.convert.f16x2.to.f4x2 %h : vector<2xf16> -> i16 (f4E2M1FN)
  llvm.return
}

// -----

llvm.func @f(%n: i16) {
  // expected-error @below {{must be vector<2xi8>}}
  %r = nvvm.convert.s2f6x2.to.bf16x2 %n : i16 -> vector<2xbf16>
  llvm.return
}

// -----

llvm.func @f(%bytes: vector<2xi8>, %n: i16) {
  // expected-error @below {{neither a scale nor relu}}
  %r = nvvm.convert.f8x2.to.bf16x2 %bytes, %n : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  llvm.return
}

// -----

llvm.func @f(%bytes: vector<2xi8>) {
  // expected-warning @below {{'sat' has no effect}}
  %r = nvvm.convert.f8x2.to.bf16x2 %bytes sat = <satfinite> : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  llvm.return
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_100f">] {
  llvm.func @f(%x: f32) {
    // expected-error @below {{does not exist on sm_100f}}
    %r = nvvm.convert.f32x2.to.s2f6x2 %x, %x : i16
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_100a", features = "+ptx91">] {
  llvm.func @f(%byte: i8) {
    // expected-error @below {{needs PTX 9.2}}
    %r = nvvm.convert.f4x2.to.bf16x2 %byte : i8 (f4E2M1FN) -> vector<2xbf16>
    llvm.return
  }
}

// -----

llvm.func @f(%x: f32, %h: vector<2xf16>, %bytes: vector<2xi8>) {
  // expected-error @below {{LLVM 22 lacks conversions of f8E5M3FNU}}
  %a = nvvm.convert.f32x2.to.f8x2 %x, %x rnd = <rp> : i16 (f8E5M3FNU)
  // expected-error @below {{LLVM 22 lacks conversions of f8E5M3FNU}}
  %b = nvvm.convert.f16x2.to.f8x2 %h rnd = <rz> sat = <satfinite> : vector<2xf16> -> i16 (f8E5M3FNU)
  // expected-error @below {{LLVM 22 lacks conversions of f8E5M3FNU}}
  %c = nvvm.convert.f8x2.to.f16x2 %bytes : vector<2xi8> (f8E5M3FNU) -> vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%h: vector<2xf16>) {
  // expected-warning @below {{'sat' has no effect, since this conversion always saturates}}
  %r = nvvm.convert.f16x2.to.f8x2 %h {sat = #nvvm.sat_mode<satfinite>} : vector<2xf16> -> i16 (f8E4M3FN)
  llvm.return
}
