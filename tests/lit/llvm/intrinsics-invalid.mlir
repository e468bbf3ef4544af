// RUN: mlir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

llvm.func @f(%a: f32, %b: f64) {
  // expected-error @below {{must have the type of 'res'}}
  llvm.intr.pow(%a, %b) : (f32, f64) -> f32
  llvm.return
}

// -----

llvm.func @f(%a: f32) {
  // expected-error @below {{the result must be !llvm.struct<(f32, f32)>}}
  llvm.intr.sincos(%a) : (f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @below {{i8 is not an even number of bytes}}
  llvm.intr.bswap(%a) : (i8) -> i8
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @below {{i1 cannot hold -1, 0 and 1}}
  llvm.intr.scmp(%a, %a) : (i8, i8) -> i1
  llvm.return
}

// -----

llvm.func @f(%a: vector<2xf32>) {
  // expected-error @below {{i32 must have as many lanes as vector<2xf32>}}
  llvm.intr.lrint(%a) : (vector<2xf32>) -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{4 is out of range}}
  "llvm.intr.prefetch"(%p) <{rw = 0 : i32, hint = 4 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error @below {{1.5 is out of range}}
  llvm.intr.expect.with.probability %a, %a, 1.5 : i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %m: vector<3xi1>) {
  // expected-error @below {{the alignment 12 is not a power of 2}}
  llvm.intr.masked.load %p, %m {alignment = 12 : i32} : (!llvm.ptr, vector<3xi1>) -> vector<3xf32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %m: vector<3xi1>) {
  // expected-error @below {{vector<4xf32> must have as many lanes as vector<3xi1>}}
  llvm.intr.masked.load %p, %m {alignment = 4 : i32} : (!llvm.ptr, vector<3xi1>) -> vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi8>) {
  // expected-error @below {{the position 1 must be a multiple of 2}}
  llvm.intr.vector.extract %v[1] : vector<2xi8> from vector<4xi8>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi8>) {
  // expected-error @below {{runs past the end of vector<4xi8>}}
  llvm.intr.vector.extract %v[4] : vector<2xi8> from vector<4xi8>
  llvm.return
}

// -----

llvm.func @f(%v: vector<3xi8>) {
  // expected-error @below {{has an odd number of lanes}}
  "llvm.intr.vector.deinterleave2"(%v) : (vector<3xi8>) -> !llvm.struct<(vector<1xi8>, vector<1xi8>)>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xf32>) {
  // expected-error @below {{a matrix of 2 by 3 has 6 elements}}
  llvm.intr.matrix.transpose %v {rows = 2 : i32, columns = 3 : i32} : vector<4xf32> into vector<4xf32>
  llvm.return
}

// -----

llvm.func @f(%a: f32) {
  // expected-error @below {{f16 is not wider than f32}}
  llvm.intr.experimental.constrained.fpext %a strict : f32 to f16
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{%p must be the result of llvm.alloca itself}}
  llvm.intr.lifetime.start %p : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%a: f32, %v: vector<4xf32>) {
  // expected-error @below {{it has no predicate _true}}
  llvm.intr.experimental.constrained.fcmp _true %a, %a strict : f32
  // expected-error @below {{the result must be vector<[4]xf32>}}
  llvm.intr.vector.repeat(%v) : (vector<4xf32>) -> vector<8xf32>
  llvm.return
}

// -----

llvm.func @f(%c: i1, %n: i64) {
  // expected-error @below {{takes a pointer, an alignment and perhaps an offset}}
  llvm.intr.assume %c ["align"(%n, %n : i64, i64)] : i1
  llvm.return
}

// -----

llvm.func @f(%n: i32, %p: !llvm.ptr) {
  // expected-error @below {{'functions' must be null}}
  %0 = llvm.intr.coro.id %n, %p, %p, %p : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{its function is not variadic}}
  llvm.intr.vastart %p : !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.global @g() : i32
llvm.func @f() {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  // expected-error @below {{the address of a thread_local global}}
  %1 = "llvm.intr.threadlocal.address"(%0) : (!llvm.ptr) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%m: f32) {
  // expected-error @+2 {{a matrix must be a vector, not f32}}
  %0 = llvm.intr.matrix.transpose %m {rows = 1 : i32, columns = 1 : i32}
    : f32 into vector<1xf32>
  llvm.return
}
