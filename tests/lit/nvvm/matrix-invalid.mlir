// RUN: mlir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{a shuffle of f32 gives f32, not i32}}
  %r = nvvm.shfl.sync up %i, %f, %i, %i : f32 -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %q: i1) {
  // expected-error @below {{'ballot' gives i32, not i1}}
  %r = nvvm.vote.sync ballot %i, %q -> i1
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'all' gives !llvm.struct<(i32, i1)>}}
  %r = nvvm.match.sync all %i, %i : i32 -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %f: f32) {
  // expected-error @below {{'add' reduces i32, not f32}}
  %r = nvvm.redux.sync add %f, %i : f32 -> f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'abs' applies only to fmin and fmax}}
  %r = nvvm.redux.sync min %i, %i {abs = true} : i32 -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{picks from one register}}
  %r = nvvm.prmt <ecl> %i, %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%d: f64) {
  // expected-error @below {{'ftz' does not apply to f64}}
  %r = nvvm.addf %d, %d {ftz = true} : f64
  llvm.return
}

// -----

llvm.func @f(%h: vector<2xf16>) {
  // expected-error @below {{cannot be rounded by rz}}
  %r = nvvm.addf %h, %h rnd = <rz> : vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{arithmetic has no satfinite}}
  %r = nvvm.addf %f, %f sat = <satfinite> : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{'relu' does not apply to f32}}
  %r = nvvm.fma %f, %f, %f, rnd = <rn> relu = true : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{it needs a rounding mode}}
  %r = nvvm.divf %f, %f : f32
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{two ways to divide}}
  %r = nvvm.divf %f, %f {approx = true, full = true} : f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr<3>) {
  // expected-error @below {{it cannot move 3 matrices}}
  %r = nvvm.ldmatrix %p {num = 3 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr<3>) {
  // expected-error @below {{must be a struct of 2 x i32}}
  %r = nvvm.ldmatrix %p {num = 2 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr<3>) {
  // expected-error @below {{LLVM 22 lacks matrices of s8.s4}}
  %r = nvvm.ldmatrix %p {num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<s8.s4>} : (!llvm.ptr<3>) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr<3>) {
  // expected-error @below {{m16n8 has no row layout}}
  nvvm.stmatrix %p, %i {layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr<3>) {
  // expected-error @below {{A cannot hold f16}}
  %r = nvvm.wmma.load %p, %i {m = 16 : i32, n = 16 : i32, k = 8 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f16>, frag = #nvvm.mma_frag<a>}
    : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%h: vector<2xf16>, %f: f32) {
  // expected-error @below {{it has no shape m16n8k32 for f16}}
  %r = nvvm.mma.sync A[%h, %h, %h, %h] B[%h, %h] C[%f, %f, %f, %f]
    shape = <m = 16, n = 8, k = 32>, multiplicand_a_ptx_type = f16, multiplicand_b_ptx_type = f16, layout_a = row, layout_b = col
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%h: vector<2xf16>, %f: f32) {
  // expected-error @below {{B must be 2 x vector<2xf16>, not 1 x vector<2xf16>}}
  %r = nvvm.mma.sync A[%h, %h, %h, %h] B[%h] C[%f, %f, %f, %f]
    shape = <m = 16, n = 8, k = 16>, multiplicand_a_ptx_type = f16, multiplicand_b_ptx_type = f16, layout_a = row, layout_b = col
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%h: vector<2xf16>, %f: f32) {
  // expected-error @below {{it has no layout row.row}}
  %r = nvvm.mma.sync A[%h, %h, %h, %h] B[%h, %h] C[%f, %f, %f, %f]
    shape = <m = 16, n = 8, k = 16>, multiplicand_a_ptx_type = f16, multiplicand_b_ptx_type = f16, layout_a = row, layout_b = row
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%h: vector<2xf16>, %f: f32) {
  // expected-error @below {{only 4-bit and 8-bit integers saturate}}
  %r = nvvm.mma.sync A[%h, %h, %h, %h] B[%h, %h] C[%f, %f, %f, %f]
    shape = <m = 16, n = 8, k = 16>, multiplicand_a_ptx_type = f16, multiplicand_b_ptx_type = f16, layout_a = row, layout_b = col, int_overflow = satfinite
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%h: vector<2xf16>, %f: f32) {
  // expected-error @below {{C holds f32, so the result cannot hold f16}}
  %r = nvvm.mma.sync A[%h, %h, %h, %h] B[%h, %h] C[%f, %f, %f, %f]
    shape = <m = 16, n = 8, k = 16>, multiplicand_a_ptx_type = f16, multiplicand_b_ptx_type = f16, layout_a = row, layout_b = col
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'intOverflowBehavior' is missing}}
  %r = nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%i, %i, %i, %i]
    shape = <m = 16, n = 8, k = 32>, multiplicand_a_ptx_type = u8, multiplicand_b_ptx_type = u8, layout_a = row, layout_b = col
    : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{it cannot multiply u8 by s4}}
  %r = nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%i, %i, %i, %i]
    shape = <m = 16, n = 8, k = 32>, multiplicand_a_ptx_type = u8, multiplicand_b_ptx_type = s4, layout_a = row, layout_b = col, int_overflow = wrapped
    : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%h: vector<2xf16>, %i: i32, %f: f32) {
  // expected-error @below {{the selector must be a constant}}
  %r = nvvm.mma.sp.sync A[%h, %h, %h, %h] B[%h, %h, %h, %h] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i]
    shape = <m = 16, n = 8, k = 32>, multiplicand_a_ptx_type = f16, multiplicand_b_ptx_type = f16
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%h: vector<2xf16>, %i: i32, %f: f32) {
  %two = llvm.mlir.constant(2 : i32) : i32
  // expected-error @below {{the selector 2 is out of range}}
  %r = nvvm.mma.sp.sync A[%h, %h, %h, %h] B[%h, %h, %h, %h] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%two]
    shape = <m = 16, n = 8, k = 32>, multiplicand_a_ptx_type = f16, multiplicand_b_ptx_type = f16
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %f: f32) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  // expected-error @below {{e2m1 needs the kind f8f6f4}}
  %r = nvvm.mma.sp.sync A[%i, %i, %i, %i] B[%i, %i, %i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%zero]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %f: f32, %id: i16) {
  // expected-error @below {{mxf4nvf4 has no x2 scales of ue4m3}}
  %r = nvvm.mma.block_scale A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f] scaleA[%i, %id, %id] scaleB[%i, %id, %id]
    shape = <m = 16, n = 8, k = 64>, multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1,
    kind = mxf4nvf4, scale_vec_size = x2, block_scale_format = ue4m3
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%a: i64, %b: i64, %floats: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{D must be a struct of 8 x f32, not 4 x f32}}
  %r = nvvm.wgmma.mma_async %a, %b, %floats, #nvvm.shape<m = 64, n = 16, k = 16>,
    D [<f32>, <one>], A [<f16>, <one>, <row>], B [<f16>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%a: i64, %b: i64, %floats: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{only f16 and bf16 can be transposed}}
  %r = nvvm.wgmma.mma_async %a, %b, %floats, #nvvm.shape<m = 64, n = 8, k = 8>,
    D [<f32>, <one>], A [<tf32>, <one>, <row>], B [<tf32>, <one>, <row>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%a: i64, %b: i64, %floats: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @below {{k must be 32, not 16}}
  %r = nvvm.wgmma.mma_async %a, %b, %floats, #nvvm.shape<m = 64, n = 8, k = 16>,
    D [<f32>, <one>], A [<e4m3>, <one>, <row>], B [<e4m3>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{but it has 1 ro operand}}
  nvvm.inline_ptx "nanosleep.u32 {$r1};" ro(%i : i32)
  llvm.return
}

// -----

llvm.func @f(%byte: i8) {
  // expected-error @below {{a type that fits one PTX register}}
  nvvm.inline_ptx "" ro(%byte : i8)
  llvm.return
}

// -----

llvm.func @f(%i: i32, %q: i1) -> i32 {
  llvm.cond_br %q, ^update, ^end
^update:
  // expected-error @below {{it updates %i, which ^end uses on another path}}
  nvvm.inline_ptx "neg.s32 {$rw0}, {$rw0};" rw(%i : i32)
  llvm.br ^end
^end:
  llvm.return %i : i32
}

// -----

!sums = !llvm.struct<(i32, i32, i32, i32)>
llvm.func @f(%a: i64, %b: i64, %d: !sums) {
  // expected-error @below {{s8 cannot be negated}}
  %r = nvvm.wgmma.mma_async %a, %b, %d, #nvvm.shape<m = 64, n = 8, k = 32>,
    D [<s32>, <one>], A [<s8>, <neg>, <row>], B [<s8>, <one>, <col>] : !sums -> !sums
  llvm.return
}

// -----

llvm.func @f(%pair: vector<2xbf16>, %i: i32, %f: f32) {
  // expected-error @+2 {{A must be 2 x i32, not 2 x vector<2xbf16>}}
  // expected-error @below {{convert each register with llvm.bitcast}}
  %a = nvvm.mma.sync A[%pair, %pair] B[%pair] C[%f, %f, %f, %f]
    shape = <m = 16, n = 8, k = 8>, layout_a = row, layout_b = col
    : (vector<2xbf16>, vector<2xbf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  // expected-error @below {{use nvvm.mma.block_scale}}
  %b = nvvm.mma.sync A[%i, %i, %i, %i] B[%i, %i] C[%f, %f, %f, %f]
    shape = <m = 16, n = 8, k = 32>, layout_a = row, layout_b = col,
    multiplicand_a_ptx_type = e2m1, multiplicand_b_ptx_type = e2m1
    : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}
