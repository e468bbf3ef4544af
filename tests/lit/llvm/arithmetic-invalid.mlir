// RUN: mlir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

llvm.func @casts(%i: i32, %x: f32, %p: !llvm.ptr, %v: vector<2xi32>, %s: !llvm.struct<(i32)>) {
  // expected-error @below {{i16 is no wider than i32}}
  %a = llvm.zext %i : i32 to i16
  // expected-error @below {{f64 is no narrower than f32}}
  %b = llvm.fptrunc %x : f32 to f64
  // expected-error @below {{differ in their number of lanes}}
  %c = llvm.sitofp %v : vector<2xi32> to f32
  // expected-error @below {{i32 and f64 differ in size}}
  %d = llvm.bitcast %i : i32 to f64
  // expected-error @below {{!llvm.ptr cannot be bitcast to !llvm.ptr<1>}}
  %e = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  // expected-error @below {{a struct or an array cannot be bitcast}}
  %f = llvm.bitcast %s : !llvm.struct<(i32)> to i32
  // expected-error @below {{only a pointer can be dereferenceable}}
  %g = llvm.inttoptr %v dereferenceable<bytes = 4> : vector<2xi32> to vector<2x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @operands(%x: f32, %v: vector<2xi32>, %m: vector<4xi1>, %w: vector<[2]xi8>) {
  // expected-error @below {{must be a signless integer or a vector of them, not f32}}
  %a = llvm.add %x, %x : f32
  // expected-error @below {{vector<4xi1> cannot choose the lanes of vector<2xi32>}}
  %b = llvm.select %m, %v, %v : vector<4xi1>, vector<2xi32>
  // expected-error @below {{the result must be vector<2xi1>, not i1}}
  %c = "llvm.icmp"(%v, %v) <{predicate = 0}> : (vector<2xi32>, vector<2xi32>) -> i1
  // expected-error @below {{there is no lane 4}}
  %d = llvm.shufflevector %v, %v [0, 4] : vector<2xi32>
  // expected-error @below {{a scalable vector can only be splatted}}
  %e = llvm.shufflevector %w, %w [0, 1] : vector<[2]xi8>
  llvm.return
}

// -----

llvm.func @member(%s: !llvm.struct<(i32)>) {
  // expected-error @below {{has no member at [1]}}
  %a = llvm.extractvalue %s[1] : !llvm.struct<(i32)>
  llvm.return
}
