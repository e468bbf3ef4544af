// RUN: gpu-translate --strict %s --target host --run | FileCheck %s

memref.global "private" constant @numbers : memref<6xf32> = dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]>
func.func private @printMemrefF32(memref<*xf32>)

// The descriptor of an unranked memref outlives the function that made it.
func.func @unranked(%m: memref<?x?xf32>) -> memref<*xf32> {
  %0 = memref.cast %m : memref<?x?xf32> to memref<*xf32>
  return %0 : memref<*xf32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %numbers = memref.get_global @numbers : memref<6xf32>
  %matrix = memref.expand_shape %numbers [[0, 1]] output_shape [2, 3] : memref<6xf32> into memref<2x3xf32>
  %turned = memref.transpose %matrix (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  %copy = memref.alloc(%c3) {alignment = 256} : memref<?x2xf32>
  memref.copy %turned, %copy : memref<3x2xf32, strided<[1, 3]>> to memref<?x2xf32>

  // CHECK: 1
  %old = memref.generic_atomic_rmw %copy[%c0, %c0] : memref<?x2xf32> {
  ^bb0(%current: f32):
    %new = arith.negf %current : f32
    memref.atomic_yield %new : f32
  }
  vector.print %old : f32

  // CHECK-NEXT: Unranked Memref base@ = 0x{{[0-9a-f]*}}00 rank = 2 offset = 0 sizes = [3, 2] strides = [2, 1] data =
  // CHECK-NEXT{LITERAL}: [[-1,   4],
  // CHECK-NEXT: [2,   5],
  // CHECK-NEXT: [3,   6]]
  %dynamic = memref.cast %copy : memref<?x2xf32> to memref<?x?xf32>
  %any = call @unranked(%dynamic) : (memref<?x?xf32>) -> memref<*xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  // CHECK-NEXT: 2, 3
  %rank = memref.rank %any : memref<*xf32>
  %rows = memref.dim %any, %c0 : memref<*xf32>
  vector.print %rank : index punctuation <comma>
  vector.print %rows : index

  // CHECK-NEXT: ( -1, 4, 2, 5, 3, 6 )
  %flat = memref.collapse_shape %copy [[0, 1]] : memref<?x2xf32> into memref<?xf32>
  %all = vector.load %flat[%c0] : memref<?xf32>, vector<6xf32>
  vector.print %all : vector<6xf32>

  // CHECK-NEXT: ( 1, 4, 2, 5, 3, 6 )
  %source = memref.cast %turned : memref<3x2xf32, strided<[1, 3]>> to memref<*xf32>
  memref.copy %source, %any : memref<*xf32> to memref<*xf32>
  %again = vector.load %flat[%c0] : memref<?xf32>, vector<6xf32>
  vector.print %again : vector<6xf32>
  memref.dealloc %any : memref<*xf32>
  return
}
