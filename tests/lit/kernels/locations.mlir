// RUN: gpu-translate --strict %s -g | FileCheck %s

// CHECK-LABEL: define i32 @lines(
func.func @lines(%m: memref<?xi32>, %i: index, %c: i1) -> i32 {
  // CHECK: load i32, {{.*}} !dbg ![[LOAD:[0-9]+]]
  %0 = memref.load %m[%i] : memref<?xi32>
  %1 = scf.if %c -> i32 {
    // CHECK: sdiv i32 {{.*}} !dbg ![[DIVISION:[0-9]+]]
    // CHECK: select {{.*}} !dbg ![[DIVISION]]
    %2 = arith.floordivsi %0, %0 : i32
    scf.yield %2 : i32
  } else {
    scf.yield %0 : i32
  }
  return %1 : i32
}
// CHECK-DAG: ![[LOAD]] = !DILocation(line: 6, column: 8,
// CHECK-DAG: ![[DIVISION]] = !DILocation(line: 10, column: 10,
