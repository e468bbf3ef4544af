// RUN: gpu-translate --strict %s | FileCheck %s

// CHECK: @table = private constant [2 x [2 x i64]] {{.*}}[i64 3, i64 4]], align 16
memref.global "private" constant @table : memref<2x2xindex> = dense<[[1, 2], [3, 4]]> {alignment = 16 : i64}
// CHECK: @one = global float 1.500000e+00
memref.global @one : memref<f32> = dense<1.5>
// CHECK: @scratch = private addrspace(3) global [8 x half] undef
memref.global "private" @scratch : memref<8xf16, 3> = uninitialized
// CHECK: @elsewhere = external global [4 x i8]
memref.global @elsewhere : memref<4xf8E5M2>

// CHECK-LABEL: @from_a_global(
// CHECK: getelementptr inbounds nuw i64, ptr @table
func.func @from_a_global(%i: index) -> index {
  %m = memref.get_global @table : memref<2x2xindex>
  %0 = memref.load %m[%i, %i] : memref<2x2xindex>
  return %0 : index
}

// A stride that the type does not state may be negative, so nothing is `nuw`.
// CHECK-LABEL: @strided(
// CHECK: getelementptr float, ptr addrspace(1)
// CHECK: mul nsw i64 %7, %{{.*}}
// CHECK: mul nsw i64 %7, 2
// CHECK: getelementptr inbounds float, ptr addrspace(1)
// CHECK: store float %8, ptr addrspace(1) %{{.*}}, align 8, !nontemporal
func.func @strided(%m: memref<?x4xf32, strided<[?, 2], offset: ?>, 1>, %i: index, %x: f32) {
  memref.store %x, %m[%i, %i] {nontemporal = true, alignment = 8} : memref<?x4xf32, strided<[?, 2], offset: ?>, 1>
  return
}

// CHECK-LABEL: @layout_as_a_map(
// CHECK: getelementptr i8, ptr %{{.*}}, i64 5
// CHECK: mul nuw nsw i64 %7, 8
func.func @layout_as_a_map(%m: memref<2x3xi8, affine_map<(i, j) -> (i * 8 + j + 5)>>, %i: index) -> i8 {
  %0 = memref.load %m[%i, %i] : memref<2x3xi8, affine_map<(i, j) -> (i * 8 + j + 5)>>
  return %0 : i8
}

// CHECK-LABEL: @on_the_stack(
func.func @on_the_stack(%n: index, %d: index) -> (index, index) {
  // CHECK: %[[COUNT:.*]] = mul i64 3, %0
  // CHECK: alloca double, i64 %[[COUNT]], align 32
  %m = memref.alloca(%n) {alignment = 32} : memref<?x3xf64>
  %c1 = arith.constant 1 : index
  %0 = memref.dim %m, %c1 : memref<?x3xf64>
  // CHECK: getelementptr i64, ptr %{{.*}}, i64 %1
  %1 = memref.dim %m, %d : memref<?x3xf64>
  // CHECK: insertvalue { i64, i64 } { i64 3, i64 poison }
  return %0, %1 : index, index
}

// Room that ends with a step of scf.for is taken once. In scf.while it lasts, so each step needs its own.
// CHECK-LABEL: @in_loops(
// CHECK-NEXT: alloca i16, i64 7
// CHECK: br i1 %1
// CHECK: alloca i8, i64 9
func.func @in_loops(%n: index, %c: i1) {
  scf.for %i = %n to %n step %n {
    %0 = memref.alloca() : memref<7xi16>
  }
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    %0 = memref.alloca() : memref<9xi8>
    scf.yield
  }
  return
}

// CHECK-LABEL: @slices(
// CHECK: ret { i64, i64, i64 } { i64 19, i64 3, i64 16 }
func.func @slices(%m: memref<8x8xf32>) -> (index, index, index) {
  %column = memref.subview %m[2, 3] [3, 1] [2, 1] : memref<8x8xf32> to memref<3xf32, strided<[16], offset: 19>>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %column
    : memref<3xf32, strided<[16], offset: 19>> -> memref<f32>, index, index, index
  return %offset, %size, %stride : index, index, index
}

// CHECK-LABEL: @views(
func.func @views(%bytes: memref<?xi8, 3>, %shift: index, %n: index) -> index {
  // CHECK: getelementptr i8, ptr addrspace(3) %{{.*}}, i64 %5
  %0 = memref.view %bytes[%shift][%n] : memref<?xi8, 3> to memref<4x?xf32, 3>
  // CHECK-COUNT-2: addrspacecast ptr addrspace(3) %{{.*}} to ptr
  %1 = memref.memory_space_cast %0 : memref<4x?xf32, 3> to memref<4x?xf32>
  %2 = memref.reinterpret_cast %1 to offset: [%n], sizes: [2], strides: [1]
    : memref<4x?xf32> to memref<2xf32, strided<[1], offset: ?>>
  // CHECK: %[[FIRST:.*]] = getelementptr float, ptr
  // CHECK: call void @llvm.assume(i1 true) [ "align"(ptr %[[FIRST]], i64 16) ]
  %3 = memref.assume_alignment %2, 16 : memref<2xf32, strided<[1], offset: ?>>
  // CHECK: ptrtoint ptr
  %4 = memref.extract_aligned_pointer_as_index %3 : memref<2xf32, strided<[1], offset: ?>> -> index
  return %4 : index
}

// CHECK-LABEL: @atomics(
func.func @atomics(%floats: memref<f32>, %integers: memref<i32>, %x: f32, %k: i32) {
  // CHECK: atomicrmw fadd ptr %{{.*}}, float %6 acq_rel
  %0 = memref.atomic_rmw addf %x, %floats[] : (f32, memref<f32>) -> f32
  // CHECK: atomicrmw umax ptr %{{.*}}, i32 %7 acq_rel
  %1 = memref.atomic_rmw maxu %k, %integers[] : (i32, memref<i32>) -> i32
  // CHECK: fmul float
  // CHECK: cmpxchg ptr %{{.*}}, i32 %{{.*}}, i32 %{{.*}} acq_rel monotonic
  %2 = memref.atomic_rmw mulf %x, %floats[] : (f32, memref<f32>) -> f32
  return
}

memref.global constant @unit : memref<complex<f32>> = dense<(1.0, 2.0)>

// CHECK-LABEL: @as_integers(
// CHECK: load i64
func.func @as_integers(%m: memref<index>) -> i64 {
  %same = arith.index_cast %m : memref<index> to memref<i64>
  %0 = memref.load %same[] : memref<i64>
  return %0 : i64
}
