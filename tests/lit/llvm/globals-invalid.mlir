// RUN: mlir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

// expected-error @below {{12 is no alignment}}
llvm.mlir.global @a(0) {alignment = 12} : i64
// expected-error @below {{a global cannot hold f8E5M2}}
llvm.mlir.global @b() : f8E5M2
// expected-error @below {{only an array can have appending linkage}}
llvm.mlir.global appending @c(0) : i64
// expected-error @below {{@groups::@lost is no comdat selector}}
llvm.mlir.global @d(0) comdat(@groups::@lost) : i64
// expected-error @below {{it holds i32, but its initializer returns i64}}
llvm.mlir.global @e() : i32 {
  %0 = llvm.mlir.zero : i64
  llvm.return %0 : i64
}
// expected-error @below {{both a value and an initializer region}}
llvm.mlir.global @f(0) : i64 {
  %0 = llvm.mlir.zero : i64
  llvm.return %0 : i64
}
// expected-error @below {{must list pairs of a lower and an upper bound}}
llvm.mlir.global @g() {absolute_symbol = [1]} : i8
llvm.comdat @groups {
  llvm.comdat_selector @found any
}
// expected-error @below {{it must stand inside an llvm.comdat}}
llvm.comdat_selector @loose any

// -----

// expected-error @below {{its type is missing}}
llvm.mlir.global @untyped(1)

// -----

// expected-error @below {{expected a @name, but found 'intenral'}}
llvm.mlir.global intenral @misspelt(1) : i64

// -----

llvm.mlir.global @tile() {addr_space = 3 : i32} : i32
llvm.func @declared() -> !llvm.ptr
llvm.func extern_weak @optional()
llvm.func @addresses() {
  // expected-error @below {{the address of @tile is !llvm.ptr<3>, not !llvm.ptr}}
  %a = llvm.mlir.addressof @tile : !llvm.ptr
  // expected-error @below {{@tiel is not defined}}
  %b = llvm.mlir.addressof @tiel : !llvm.ptr<3>
  // expected-error @below {{@tile is neither a function nor an alias of one}}
  %c = llvm.dso_local_equivalent @tile : !llvm.ptr
  // expected-error @below {{@optional has extern_weak linkage}}
  %d = llvm.dso_local_equivalent @optional : !llvm.ptr
  // expected-error @below {{it must stand at the top of a module}}
  llvm.mlir.global @inner() : i32
  llvm.return
}
// expected-error @below {{its region must return a pointer, not i64}}
llvm.mlir.alias @number : i8 {
  %0 = llvm.mlir.zero : i64
  llvm.return %0 : i64
}
// expected-error @below {{it cannot have common linkage}}
llvm.mlir.ifunc common @a : !llvm.func<void ()>, !llvm.ptr @declared
// expected-error @below {{the resolver @declared must be defined in this module}}
llvm.mlir.ifunc @b : !llvm.func<void ()>, !llvm.ptr @declared
// expected-error @below {{the resolver @addresses must return a pointer}}
llvm.mlir.ifunc @c : !llvm.func<void ()>, !llvm.ptr @addresses
// expected-error @below {{@declared has no body}}
llvm.mlir.global_ctors ctors = [@declared], priorities = [1 : i32], data = [#llvm.zero]
// expected-error @below {{it lists 1 function, but 'priorities' has 0}}
llvm.mlir.global_dtors dtors = [@addresses], priorities = [], data = [#llvm.zero]

// -----

// expected-error @below {{common linkage must start as zero}}
llvm.mlir.global common @a(1) : i64
// expected-error @below {{an entry of 'target_specific_attrs' is 1}}
llvm.mlir.global @b() {target_specific_attrs = [1]} : i64
llvm.mlir.global @c() : i64 {
  %0 = llvm.mlir.addressof @a : !llvm.ptr
  // expected-error @below {{it is no constant}}
  %1 = llvm.load %0 : !llvm.ptr -> i64
  llvm.return %1 : i64
}
// expected-error @below {{a managed variable must be in global memory}}
llvm.mlir.global @d(0) {nvvm.managed} : i64
llvm.comdat @first {
  llvm.comdat_selector @twice any
}
llvm.comdat @second {
  // expected-error @below {{another llvm.comdat has a selector @twice too}}
  llvm.comdat_selector @twice samesize
}

// -----

llvm.mlir.alias @a : i32 {
  %0 = llvm.mlir.addressof @f : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @f() {
  // expected-error @below {{must have an !llvm.func type, not i32}}
  %0 = llvm.dso_local_equivalent @a : !llvm.ptr
  llvm.return
}

// -----

// expected-error @below {{whose size is not fixed}}
llvm.mlir.global @g() : vector<[4]xi32>

// -----

// expected-error @below {{it leads back to itself}}
llvm.mlir.alias @a : i32 {
  %0 = llvm.mlir.addressof @a : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
