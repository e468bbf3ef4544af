// RUN: mlir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

llvm.func @f(%c: i1, %x: i8) {
  // expected-error @below {{it has 1 weight for 2 successors}}
  llvm.cond_br %c weights([1]), ^next, ^next
^next:
  llvm.return
}

// -----

llvm.func @f(%c: i1, %x: i8) {
  // expected-error @below {{its weights cannot all be zero}}
  llvm.switch %x : i8, ^next [1: ^next] weights([0, 0])
^next:
  llvm.return
}

// -----

llvm.func @f(%c: i1, %x: i8) {
  // expected-error @below {{the case -1 is there twice}}
  llvm.switch %x : i8, ^next [-1: ^next, 255: ^next]
^next:
  llvm.return
}

// -----

llvm.func @f(%c: i1, %x: i8) {
  // expected-error @below {{256 does not fit in i8}}
  llvm.switch %x : i8, ^next [256: ^next]
^next:
  llvm.return
}

// -----

llvm.func @f(%c: i1, %x: i8) {
  // expected-error @below {{do not share 0 values among 1 block}}
  "llvm.switch"(%x)[^next, ^next] <{case_operand_segments = array<i32: 2>, case_values = dense<1> : vector<1xi8>}> : (i8) -> ()
^next:
  llvm.return
}

// -----

llvm.func @f(%c: i1, %x: i8) {
  // expected-error @below {{has no parameter 'cuont'}}
  llvm.br ^next {loop_annotation = #llvm.loop_annotation<unroll = <cuont = 2>>}
^next:
  llvm.return
}

// -----

llvm.func @f(%c: i1, %x: i8) {
  // expected-error @below {{the function returns !llvm.void, not i8}}
  llvm.return %x : i8
^next:
  llvm.return
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 3>
  // expected-error @below {{@f has the tag 3 twice}}
  llvm.blocktag <id = 3>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{no block of @f has the tag 4}}
  %a = llvm.blockaddress <function = @f, tag = <id = 4>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{there is no function @g}}
  %a = llvm.blockaddress <function = @g, tag = <id = 4>> : !llvm.ptr
  llvm.return
}

// -----

// expected-error @below {{it must stand inside a function}}
llvm.unreachable
