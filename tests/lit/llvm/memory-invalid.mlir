// RUN: mlir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

llvm.func @addresses(%p: !llvm.ptr, %i: i32, %two: vector<2xi32>, %three: vector<3xi32>) {
  // expected-error @below {{the element must be a type that has a size}}
  %a = llvm.alloca %i x !llvm.struct<"hidden", opaque> : (i32) -> !llvm.ptr
  // expected-error @below {{24 is no alignment}}
  %b = llvm.alloca %i x i8 {alignment = 24} : (i32) -> !llvm.ptr
  // expected-error @below {{index 1 picks a field of a struct}}
  %c = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  // expected-error @below {{index 1 is 2, but}}
  %d = llvm.getelementptr %p[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, i8)>
  // expected-error @below {{index 2 leads into f32}}
  %e = llvm.getelementptr %p[0, 1, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x f32>
  // expected-error @below {{inbounds_flag cannot stand alone}}
  %f = llvm.getelementptr inbounds_flag %p[1] : (!llvm.ptr) -> !llvm.ptr, i8
  // expected-error @below {{differ in length}}
  %g = llvm.getelementptr %p[%two, %three] : (!llvm.ptr, vector<2xi32>, vector<3xi32>) -> vector<2x!llvm.ptr>, !llvm.array<2 x i8>
  llvm.return
}

// -----

llvm.func @transfers(%p: !llvm.ptr, %x: i32) {
  // expected-error @below {{its ordering cannot be release}}
  %a = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  // expected-error @below {{its ordering cannot be acq_rel}}
  llvm.store %x, %p atomic acq_rel {alignment = 4} : i32, !llvm.ptr
  // expected-error @below {{must state its alignment}}
  llvm.store %x, %p atomic monotonic : i32, !llvm.ptr
  // expected-error @below {{at least 8, not i24}}
  %b = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i24
  // expected-error @below {{only an atomic access has a syncscope}}
  %c = llvm.load %p {syncscope = "agent"} : !llvm.ptr -> i32
  // expected-error @below {{only a pointer can be dereferenceable}}
  %d = llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> f32
  // expected-error @below {{its range is of i8, but it loads i32}}
  %e = llvm.load %p range<i8, 0, 4> : !llvm.ptr -> i32
  // expected-error @below {{'alias_scopes': expected}}
  %f = llvm.load %p {alias_scopes = [@scope]} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @atomics(%p: !llvm.ptr, %x: i32, %y: f32) {
  // expected-error @below {{fadd takes a float}}
  %a = llvm.atomicrmw fadd %p, %x monotonic : !llvm.ptr, i32
  // expected-error @below {{umax takes i8, i16, i32 or i64, not f32}}
  %b = llvm.atomicrmw umax %p, %y monotonic : !llvm.ptr, f32
  // expected-error @below {{its ordering cannot be unordered}}
  %c = llvm.atomicrmw add %p, %x unordered : !llvm.ptr, i32
  // expected-error @below {{the ordering on failure cannot be release}}
  %f = llvm.cmpxchg %p, %x, %x seq_cst release : !llvm.ptr, i32
  // expected-error @below {{must be a pointer, or an integer}}
  %g = llvm.cmpxchg %p, %y, %y seq_cst seq_cst : !llvm.ptr, f32
  // expected-error @below {{its ordering cannot be monotonic}}
  llvm.fence monotonic
  llvm.return
}
