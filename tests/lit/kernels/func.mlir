// RUN: gpu-translate --strict %s | FileCheck %s --check-prefixes=CHECK,FIELDS
// RUN: gpu-translate --strict %s --bare-pointers | FileCheck %s --check-prefixes=CHECK,BARE

// CHECK: declare { i64, float } @several(i32 signext, { float, float })
func.func private @several(si32 {llvm.signext}, complex<f32>) -> (index, f32)

// FIELDS-LABEL: define { ptr, ptr, i64, [1 x i64], [1 x i64] } @static(ptr %0, ptr %1, i64 %2, i64 %3, i64 %4)
// BARE-LABEL: define ptr @static(ptr %0)
func.func @static(%m: memref<4xf32>) -> memref<4xf32> {
  return %m : memref<4xf32>
}

// CHECK: define internal void @dynamic(ptr %0, ptr %1, i64 %2, i64 %3, i64 %4) #[[NOINLINE:.*]] {
func.func private @dynamic(%m: memref<?xf32>) attributes {llvm.linkage = #llvm.linkage<internal>, no_inline} {
  %known = memref.cast %m : memref<?xf32> to memref<4xf32>
  // FIELDS: call { ptr, ptr, i64, [1 x i64], [1 x i64] } @static(ptr %{{.*}}, ptr %{{.*}}, i64
  // BARE: call ptr @static(ptr %{{[0-9]+}})
  %0 = call @static(%known) : (memref<4xf32>) -> memref<4xf32>
  return
}

// CHECK-LABEL: define float @indirect(ptr %0, i32 %1, { float, float } %2)
func.func @indirect(%f: (index) -> f32, %n: si32, %z: complex<f32>) -> f32 {
  %g = func.constant @several : (si32, complex<f32>) -> (index, f32)
  // CHECK: %[[BOTH:.*]] = call { i64, float } @several(i32 %1, { float, float } %2)
  // CHECK: %[[FIRST:.*]] = extractvalue { i64, float } %[[BOTH]], 0
  %0:2 = func.call_indirect %g(%n, %z) : (si32, complex<f32>) -> (index, f32)
  // CHECK: call float %0(i64 inreg %[[FIRST]])
  %1 = func.call_indirect %f(%0#0) {arg_attrs = [{llvm.inreg}]} : (index) -> f32
  func.return %1 : f32
}

// CHECK-LABEL: define void @_mlir_ciface_for_c(ptr %0, ptr %1, i64 %2)
// CHECK: load { ptr, ptr, i64, [1 x i64], [1 x i64] }, ptr %1
// CHECK: %[[RESULT:.*]] = call {{.*}} @for_c(ptr
// CHECK: store {{.*}} %[[RESULT]], ptr %0
func.func @for_c(%m: memref<?xi8>, %i: index) -> memref<?xi8> attributes {llvm.emit_c_interface} {
  return %m : memref<?xi8>
}

// CHECK-LABEL: define private i32 @from_c(ptr %0, ptr %1, i64 %2, i64 %3, i64 %4)
// CHECK: %[[SLOT:.*]] = alloca { ptr, ptr, i64, [1 x i64], [1 x i64] }
// CHECK: call i32 @_mlir_ciface_from_c(ptr %[[SLOT]])
func.func private @from_c(memref<?xi8>) -> i32 attributes {llvm.emit_c_interface}

// C passes a byte with its sign, so the interface must say so too.
// CHECK: define signext i8 @_mlir_ciface_extended(ptr %0, i8 signext %1)
func.func @extended(%m: memref<f32> {llvm.align = 64}, %x: i8 {llvm.signext}) -> (i8 {llvm.signext})
    attributes {llvm.emit_c_interface} {
  return %x : i8
}
// CHECK: attributes #[[NOINLINE]] = { noinline }
