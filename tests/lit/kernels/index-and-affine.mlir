// RUN: gpu-translate --strict %s | FileCheck %s

// CHECK-LABEL: define i32 @arithmetic(i64 %0, i64 %1)
func.func @arithmetic(%a: index, %b: index) -> i32 {
  // CHECK-NEXT: add i64 %0, %1
  %0 = index.add %a, %b
  // CHECK-NEXT: mul i64
  %1 = index.mul %0, %b
  // CHECK-NEXT: sub i64
  %2 = index.sub %1, %a
  // CHECK-NEXT: sdiv i64
  %3 = index.divs %2, %b
  // CHECK-NEXT: udiv i64
  %4 = index.divu %3, %b
  // CHECK-NEXT: srem i64
  %5 = index.rems %4, %a
  // CHECK-NEXT: urem i64
  %6 = index.remu %5, %b
  // CHECK-NEXT: @llvm.smax.i64
  %7 = index.maxs %6, %a
  // CHECK-NEXT: @llvm.umax.i64
  %8 = index.maxu %7, %b
  // CHECK-NEXT: @llvm.smin.i64
  %9 = index.mins %8, %a
  // CHECK-NEXT: @llvm.umin.i64
  %10 = index.minu %9, %b
  // CHECK-NEXT: shl i64
  %11 = index.shl %10, %a
  // CHECK-NEXT: ashr i64
  %12 = index.shrs %11, %b
  // CHECK-NEXT: lshr i64
  %13 = index.shru %12, %a
  // CHECK-NEXT: and i64
  %14 = index.and %13, %b
  // CHECK-NEXT: or i64
  %15 = index.or %14, %a
  // CHECK-NEXT: xor i64
  %16 = index.xor %15, %b
  // CHECK-NEXT: trunc i64 %{{.*}} to i32
  %17 = index.casts %16 : index to i32
  return %17 : i32
}

// CHECK-LABEL: @known(
// CHECK-NEXT: { i64 -4611686018427387904, i64 -4, i64 32, i64 255, i1 true, i1 false }
func.func @known() -> (index, index, index, index, i1, i1) {
  %least = index.constant -9223372036854775808
  %two = index.constant 2
  %0 = index.ceildivs %least, %two
  %minus7 = index.constant -7
  %1 = index.floordivs %minus7, %two
  %bits = index.sizeof
  %2 = index.ceildivu %bits, %two
  %byte = arith.constant -1 : i8
  %3 = index.castu %byte : i8 to index
  %4 = index.cmp ugt(%minus7, %two)
  %5 = index.bool.constant false
  return %0, %1, %2, %3, %4, %5 : index, index, index, index, i1, i1
}

#tile = affine_map<(i)[n] -> (16, -i + n)>

// CHECK-LABEL: @maps(
func.func @maps(%i: index, %n: index) -> (index, index, index) {
  // CHECK: mul nsw i64 %0, 4
  // CHECK: add i64 %{{.*}}, %1
  // CHECK: add i64 %{{.*}}, -1
  %0 = affine.apply affine_map<(d0)[s0] -> (4 * d0 + s0-1)>(%i)[%n]
  // CHECK: @llvm.smin.i64(i64 16,
  %1 = affine.min #tile(%i)[%n]
  // CHECK: @llvm.smax.i64(i64 16,
  %2 = affine.max #tile(%i)[%n]
  return %0, %1, %2 : index, index, index
}

// CHECK-LABEL: @divisions_of_a_negative_number(
// CHECK-NEXT: { i64 -3, i64 -2, i64 2 }
func.func @divisions_of_a_negative_number() -> (index, index, index) {
  %x = arith.constant -7 : index
  %0 = affine.apply affine_map<(d0) -> (d0 floordiv 3)>(%x)
  %1 = affine.apply affine_map<(d0) -> (d0 ceildiv 3)>(%x)
  %2 = affine.apply affine_map<(d0) -> (d0 mod 3)>(%x)
  return %0, %1, %2 : index, index, index
}
