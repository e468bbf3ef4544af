// RUN: mlir-translate %s --split-input-file --verify-diagnostics

llvm.func @misspelt_value(%count: i32) -> i32 {
  // expected-error @below {{did you mean '%count'?}}
  llvm.return %cuont : i32
}

// -----

llvm.func @wrong_type(%x: i64) {
  // expected-error @below {{%x has the type i64, but is used here as i32}}
  %y = llvm.add %x, %x : i32
  llvm.return
}

// -----

llvm.func @not_dominated(%c: i1) -> i1 {
  llvm.cond_br %c, ^left, ^join
^left:
  %x = llvm.xor %c, %c : i1
  llvm.br ^join
^join:
  // expected-error @below {{%x is not defined on every path}}
  llvm.return %x : i1
}

// -----

llvm.func @no_terminator(%c: i1) {
  // expected-error @below {{the block has no terminator}}
  %x = llvm.xor %c, %c : i1
}

// -----

llvm.func @blocks(%c: i1) {
  // expected-error @below {{^next takes 1 argument, not 0}}
  llvm.br ^next
^next(%x: i1):
  // expected-error @below {{did you mean '^next'?}}
  llvm.br ^nxet
}

// -----

llvm.func @index_out_of_range(%s: !llvm.struct<(i8, i8)>) {
  %a = llvm.extractvalue %s[1] : !llvm.struct<(i8, i8)>
  // expected-error @below {{has no member at [2]}}
  %b = llvm.extractvalue %s[2] : !llvm.struct<(i8, i8)>
  llvm.return
}

// -----

llvm.func @never_lowered(%x: i32) {
  // expected-error @below {{--convert-complex-to-llvm}}
  %y = complex.create %x, %x : complex<i32>
  // expected-error @below {{--convert-parallel-loops-to-gpu}}
  scf.forall (%i) in (4) {
    llvm.intr.trap
  }
  llvm.return
}

// -----

llvm.func @twice()
// expected-error @below {{@twice is defined twice}}
llvm.func @twice()

// -----

// expected-error @below {{must stand inside a function}}
nvvm.barrier0

// -----

llvm.func @results(%x: i32) {
  // expected-error @below {{it has 1 result, but the text names 2}}
  %a, %b = llvm.add %x, %x : i32
  llvm.return
}
