// RUN: mlir-translate --mlir-to-llvmir --strict %s | FileCheck %s

// CHECK: @weights = constant [2 x [2 x i16]] {{\[}}[2 x i16] [i16 1, i16 2], [2 x i16] [i16 3, i16 -1]]
llvm.mlir.global constant @weights(dense_resource<weights> : tensor<2x2xi16>) : !llvm.array<2 x array<2 x i16>>
// CHECK: @vast = global [1099511627776 x float] zeroinitializer
llvm.mlir.global @vast(dense<0.0> : tensor<1099511627776xf32>) : !llvm.array<1099511627776 x f32>

// CHECK-LABEL: @integers
llvm.func @integers(%p: !llvm.ptr) {
  // CHECK: store i32 -56
  %signless = llvm.mlir.constant(200 : i8) : i32
  llvm.store %signless, %p : i32, !llvm.ptr
  // CHECK: store i32 200
  %unsigned = llvm.mlir.constant(200 : ui8) : i32
  llvm.store %unsigned, %p : i32, !llvm.ptr
  // CHECK: store i32 1,
  %true = llvm.mlir.constant(true) : i32
  llvm.store %true, %p : i32, !llvm.ptr
  // CHECK: store i16 4464
  %index = llvm.mlir.constant(70000 : index) : i16
  llvm.store %index, %p : i16, !llvm.ptr
  // CHECK: store i128 -18446744073709551617
  %wide = llvm.mlir.constant(-18446744073709551617 : i128) : i128
  llvm.store %wide, %p : i128, !llvm.ptr
  // CHECK: store i60000 -3
  %vast = llvm.mlir.constant(-3 : i8) : i60000
  llvm.store %vast, %p : i60000, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @floats
llvm.func @floats(%p: !llvm.ptr) {
  // CHECK: store float 0x3FB99999A0000000
  %tenth = llvm.mlir.constant(0.1 : f32) : f32
  llvm.store %tenth, %p : f32, !llvm.ptr
  // CHECK: store float 0xFFF0000020000000
  %signalling = llvm.mlir.constant(0xFF800001 : f32) : f32
  llvm.store %signalling, %p : f32, !llvm.ptr
  // CHECK: store half 0xH7C00
  %overflow = llvm.mlir.constant(65520.0 : f16) : f16
  llvm.store %overflow, %p : f16, !llvm.ptr
  // CHECK: store bfloat 0xRC020
  %brain = llvm.mlir.constant(-2.5 : bf16) : bf16
  llvm.store %brain, %p : bf16, !llvm.ptr
  // CHECK: store x86_fp80 0xK4000C000000000000000
  %extended = llvm.mlir.constant(3.0 : f80) : f80
  llvm.store %extended, %p : f80, !llvm.ptr
  // CHECK: store fp128 0xL00000000000000004000800000000000
  %quad = llvm.mlir.constant(3.0 : f128) : f128
  llvm.store %quad, %p : f128, !llvm.ptr
  // CHECK: store i8 126
  %fp8 = llvm.mlir.constant(448.0 : f8E4M3FN) : i8
  llvm.store %fp8, %p : i8, !llvm.ptr
  // CHECK: store <2 x i4> <i4 7, i4 -7>
  %fp4 = llvm.mlir.constant(dense<[6.0, -0.5]> : vector<2xf4E2M1FN>) : vector<2xi4>
  llvm.store %fp4, %p : vector<2xi4>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @elements
llvm.func @elements(%p: !llvm.ptr) {
  // CHECK: store <4 x i32> splat (i32 9)
  %splat = llvm.mlir.constant(dense<9> : vector<4xi32>) : vector<4xi32>
  llvm.store %splat, %p : vector<4xi32>, !llvm.ptr
  // CHECK: store <vscale x 2 x double> splat (double 1.500000e+00)
  %scalable = llvm.mlir.constant(dense<1.5> : vector<[2]xf64>) : vector<[2]xf64>
  llvm.store %scalable, %p : vector<[2]xf64>, !llvm.ptr
  // CHECK: store [2 x <2 x i8>] [<2 x i8> <i8 1, i8 2>, <2 x i8> zeroinitializer]
  %rows = llvm.mlir.constant(dense<[[1, 2], [0, 0]]> : vector<2x2xi8>) : !llvm.array<2 x vector<2xi8>>
  llvm.store %rows, %p : !llvm.array<2 x vector<2xi8>>, !llvm.ptr
  // CHECK: store <2 x i16> <i16 513, i16 -2>
  %hex = llvm.mlir.constant(dense<"0x0102FEFF"> : vector<2xi16>) : vector<2xi16>
  llvm.store %hex, %p : vector<2xi16>, !llvm.ptr
  // CHECK: store <4 x i32> <i32 0, i32 5, i32 0, i32 7>
  %sparse = llvm.mlir.constant(sparse<[[3], [1], [1]], [7, 5, 6]> : vector<4xi32>) : vector<4xi32>
  llvm.store %sparse, %p : vector<4xi32>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @aggregates
llvm.func @aggregates(%p: !llvm.ptr) {
  // CHECK: store [4 x i8] c"a\22\FF\00"
  %string = llvm.mlir.constant("a\"\FF\00") : !llvm.array<4 x i8>
  llvm.store %string, %p : !llvm.array<4 x i8>, !llvm.ptr
  // CHECK: store <{ i1, float }> <{ i1 true, float 2.000000e+00 }>
  %packed = llvm.mlir.constant([true, 2.0 : f32]) : !llvm.struct<packed (i1, f32)>
  llvm.store %packed, %p : !llvm.struct<packed (i1, f32)>, !llvm.ptr
  // CHECK: store [3 x { ptr }] [{ ptr } undef, { ptr } { ptr @floats }, { ptr } zeroinitializer]
  %table = llvm.mlir.constant([#llvm.undef, [@floats], #llvm.zero]) : !llvm.array<3 x struct<(ptr)>>
  llvm.store %table, %p : !llvm.array<3 x struct<(ptr)>>, !llvm.ptr
  llvm.return
}

llvm.func @take(!llvm.ptr<1>, i8, vector<2xf16>, !llvm.struct<(i8, f64)>)

// CHECK-LABEL: @fills
llvm.func @fills() {
  %null = llvm.mlir.zero : !llvm.ptr<1>
  %undef = llvm.mlir.undef : i8
  %poison = llvm.mlir.poison : vector<2xf16>
  %zeros = llvm.mlir.zero : !llvm.struct<(i8, f64)>
  // CHECK: @take(ptr addrspace(1) null, i8 undef, <2 x half> poison, { i8, double } zeroinitializer)
  llvm.call @take(%null, %undef, %poison, %zeros) : (!llvm.ptr<1>, i8, vector<2xf16>, !llvm.struct<(i8, f64)>) -> ()
  %none = llvm.mlir.none : !llvm.token
  // CHECK: @llvm.coro.alloc(token none)
  %needed = llvm.call_intrinsic "llvm.coro.alloc"(%none) : (!llvm.token) -> i1
  llvm.return
}

{-#
  dialect_resources: { builtin: { weights: "0x02000000010002000300FFFF" } }
#-}
