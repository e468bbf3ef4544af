// RUN: mlir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

// expected-error @below {{with no body, it cannot have internal linkage}}
llvm.func internal @a()
// expected-error @below {{'optimize_none' needs 'no_inline'}}
llvm.func @b() attributes {optimize_none}
// expected-error @below {{'llvm.noalias' needs a pointer, not i32}}
llvm.func @c(i32 {llvm.noalias})
// expected-error @below {{'llvm.sret' belongs on a parameter}}
llvm.func @d() -> (!llvm.ptr {llvm.sret = i32})
// expected-error @below {{12 is no power of two}}
llvm.func @e(!llvm.ptr {llvm.align = 12 : i64})
// expected-error @below {{'noalias' lacks a dialect's prefix}}
llvm.func @f(!llvm.ptr {noalias})
// expected-warning @below {{'llvm.noalais' is unknown}}
llvm.func @g(!llvm.ptr {llvm.noalais})
// expected-error @below {{'cold' takes no value}}
llvm.func @h() attributes {passthrough = [["cold", "yes"]]}
// expected-error @below {{cannot print an attribute named}}
llvm.func @quoted() attributes {passthrough = ["a\22 cold \22b"]}
// expected-error @below {{cannot print a garbage collector named}}
llvm.func @collected() attributes {garbageCollector = "a\22b"}
// expected-error @below {{1024 is no power of two up to 256}}
llvm.func @slot(i32 {llvm.alignstack = 1024 : i64})
// expected-error @below {{512 is no power of two up to 256}}
llvm.func @frame() attributes {passthrough = [["alignstack", "512"]]}
// expected-error @below {{is a range of i8, not of i32}}
llvm.func @i(i32 {llvm.range = #llvm.constant_range<i8, 0, 4>})
// expected-error @below {{the personality @absent is no function}}
llvm.func @j() attributes {personality = @absent}

// -----

// expected-error @below {{'interal' cannot stand here}}
llvm.func interal @misspelt()

// -----

llvm.func @one(i32) -> f32
llvm.func @many(i32, ...)
llvm.func @calls(%n: i32, %f: f32) {
  // expected-error @below {{there is no function @onee}}
  llvm.call @onee(%n) : (i32) -> f32
  // expected-error @below {{argument 1 of @one is i32, not f32}}
  llvm.call @one(%f) : (f32) -> f32
  // expected-error @below {{@one takes 1 argument, not 2}}
  llvm.call @one(%n, %n) : (i32, i32) -> f32
  // expected-error @below {{@one returns f32, not nothing}}
  llvm.call @one(%n) : (i32) -> ()
  // expected-error @below {{@many is variadic}}
  llvm.call @many(%n) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @risky()
llvm.func @unguarded() {
  // expected-error @below {{^done must start with llvm.landingpad}}
  llvm.invoke @risky() to ^caught unwind ^done : () -> ()
^done:
  llvm.return
^caught:
  // expected-error @below {{its function has no personality}}
  %e = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @assembly(%n: i32, %p: !llvm.ptr) {
  // expected-error @below {{its constraints list 2 inputs, but it has 1 operand}}
  llvm.inline_asm "", "r,r" %n : (i32) -> ()
  // expected-error @below {{its constraints list 2 outputs, but it returns i32}}
  %0 = llvm.inline_asm "", "=r,=r" : () -> i32
  // expected-error @below {{outputs, then inputs, then clobbers}}
  %1 = llvm.inline_asm "", "r,=r" %n : (i32) -> i32
  // expected-error @below {{tied to output 1}}
  %2 = llvm.inline_asm "", "=r,1" %n : (i32) -> i32
  // expected-error @below {{'*m' needs a pointer, and its element's type}}
  llvm.inline_asm "", "*m" %p : (!llvm.ptr) -> ()
  // expected-warning @below {{mentions $1, but it has 1 operand}}
  llvm.inline_asm "mov $0, $1;", "r,~{memory}" %n : (i32) -> ()
  // expected-warning @below {{names no operand}}
  llvm.inline_asm "bra $L1;", "" : () -> ()
  llvm.return
}

// -----

llvm.func @intrinsics(%n: i32, %f: f32, %g4: vector<4xi32>, %g8: vector<8xi32>) {
  // expected-error @below {{LLVM has no intrinsic 'llvm.sqirt'}}
  llvm.call_intrinsic "llvm.sqirt"(%f) : (f32) -> f32
  // expected-error @below {{'llvm.sqrt' cannot return i32}}
  llvm.call_intrinsic "llvm.sqrt"(%n) : (i32) -> i32
  // expected-error @below {{argument 2 of 'llvm.nvvm.fmax.f' cannot be i32}}
  llvm.call_intrinsic "llvm.nvvm.fmax.f"(%f, %n) : (f32, i32) -> f32
  // expected-error @below {{'llvm.sqrt' takes 1 argument, not 2}}
  llvm.call_intrinsic "llvm.sqrt"(%f, %f) : (f32, f32) -> f32
  // expected-error @below {{'llvm.fma' takes 3 arguments, not 2}}
  llvm.call_intrinsic "llvm.fma"(%f, %f) : (f32, f32) -> f32
  // expected-error @below {{argument 1 of 'llvm.vector.interleave3' cannot be vector<4xi32>}}
  llvm.call_intrinsic "llvm.vector.interleave3"(%g4, %g4, %g4) : (vector<4xi32>, vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  // expected-error @below {{LLVM 22 lacks a fifth group}}
  llvm.call_intrinsic "llvm.amdgcn.tensor.load.to.lds"(%g4, %g8, %g4, %g4, %g8, %n) : (vector<4xi32>, vector<8xi32>, vector<4xi32>, vector<4xi32>, vector<8xi32>, i32) -> ()
  llvm.return
}

// -----

// expected-error @below {{'llvm.x86.sse41.ptestc' takes 2 arguments, not 0}}
llvm.func @llvm.x86.sse41.ptestc() -> i32

// -----

// LLVM's verifier aborts when it tries to widen these floats, so the question goes to another process.
llvm.func @narrowing(%v: vector<4xf32>) {
  // expected-error @below {{argument 1 of 'llvm.arm.neon.vqmovnu' cannot be vector<4xf32>}}
  llvm.call_intrinsic "llvm.arm.neon.vqmovnu"(%v) : (vector<4xf32>) -> vector<4xf32>
  llvm.return
}

// -----

// expected-error @below {{'llvm.byval' takes a type that has a size}}
llvm.func @f(!llvm.ptr {llvm.byval = !llvm.struct<"unknown", opaque>})

// -----

// expected-error @below {{'llvm.signext' and 'llvm.zeroext' contradict each other}}
llvm.func @f(i8 {llvm.signext, llvm.zeroext})

// -----

// expected-error @below {{only an intrinsic can have a parameter of type !llvm.token}}
llvm.func @f(!llvm.token)
