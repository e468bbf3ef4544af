// RUN: mlir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

llvm.func @scalars() {
  // expected-error @below {{1 : i32 is no value of f32}}
  %a = llvm.mlir.constant(1 : i32) : f32
  // expected-error @below {{1.0 : f32 is no value of f64}}
  %b = llvm.mlir.constant(1.0 : f32) : f64
  // expected-error @below {{1.0 : f8E5M2 is no value of i16}}
  %c = llvm.mlir.constant(1.0 : f8E5M2) : i16
  // expected-error @below {{a type that an LLVM value can have, not f8E5M2}}
  %d = llvm.mlir.constant(1.0 : f8E5M2) : f8E5M2
  // expected-error @below {{@scalars is no value of !llvm.ptr}}
  %e = llvm.mlir.constant(@scalars) : !llvm.ptr
  // expected-error @below {{#llvm.zero is no value of i32}}
  %f = llvm.mlir.constant(#llvm.zero) : i32
  // expected-error @below {{has no zero}}
  %g = llvm.mlir.zero : !llvm.target<"mystery">
  // expected-error @below {{must be !llvm.token, not i32}}
  %h = llvm.mlir.none : i32
  llvm.return
}

// -----

llvm.func @shapes() {
  // expected-error @below {{vector<3xi8> has 3 elements, not 2}}
  %a = llvm.mlir.constant(dense<1> : vector<2xi8>) : vector<3xi8>
  // expected-error @below {{needs 2 values, not 1}}
  %b = llvm.mlir.constant([1 : i8]) : !llvm.struct<(i8, i8)>
  // expected-error @below {{1 : i8 is no value of i16}}
  %c = llvm.mlir.constant([1 : i8]) : !llvm.struct<(i16)>
  // expected-error @below {{a constant struct holds only numbers}}
  %d = llvm.mlir.constant([#llvm.zero]) : !llvm.struct<(ptr)>
  // expected-error @below {{an array is no value of !llvm.array<1 x i8>}}
  %e = llvm.mlir.constant([1 : i8]) : !llvm.array<1 x i8>
  llvm.return
}

// -----

llvm.func @elements() {
  // expected-error @below {{a string of 3 bytes has the type !llvm.array<3 x i8>}}
  %a = llvm.mlir.constant("abc") : !llvm.array<4 x i8>
  // expected-error @below {{all lanes of a scalable vector must be equal}}
  %b = llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<[2]xi8>
  // expected-error @below {{is no value of f16}}
  %c = llvm.mlir.constant(dense<1.0> : vector<2xbf16>) : vector<2xf16>
  llvm.return
}

// -----

llvm.func @contents() {
  // expected-error @below {{the resource 'lost' is not defined}}
  %d = llvm.mlir.constant(dense_resource<lost> : tensor<1xi8>) : !llvm.array<1 x i8>
  // expected-error @below {{past the limit of 4,194,304}}
  %e = llvm.mlir.constant(dense<1> : tensor<65536x65536xi8>) : !llvm.array<65536 x array<65536 x i8>>
  llvm.return
}

// -----

llvm.func @vast_insertion() {
  %zeros = llvm.mlir.zero : !llvm.array<4294967296 x i8>
  %one = llvm.mlir.constant(1 : i8) : i8
  // expected-error @below {{past the limit of 4,194,304}}
  %f = llvm.insertvalue %one, %zeros[0] : !llvm.array<4294967296 x i8>
  llvm.return
}
