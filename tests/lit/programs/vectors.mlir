// RUN: gpu-translate --strict %s --target host --run | FileCheck %s

memref.global "private" @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>

func.func @shapes(%v: vector<2x3xi32>, %one: index) {
  // CHECK: ( ( 2, 4, 6 ), ( 8, 10, 12 ) )
  %sum = arith.addi %v, %v : vector<2x3xi32>
  vector.print %sum : vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) )
  %transposed = vector.transpose %v, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  vector.print %transposed : vector<3x2xi32>
  // CHECK-NEXT: ( 1, 4, 2, 5, 3, 6 )
  %flat = vector.shape_cast %transposed : vector<3x2xi32> to vector<6xi32>
  vector.print %flat : vector<6xi32>
  // CHECK-NEXT: ( ( 1, 2, 2, 4, 3, 6 ), ( 4, 8, 5, 10, 6, 12 ) )
  %mixed = vector.interleave %v, %sum : vector<2x3xi32> -> vector<2x6xi32>
  vector.print %mixed : vector<2x6xi32>
  // CHECK-NEXT: ( 4, 5, 6 )
  %even, %odd = vector.deinterleave %flat : vector<6xi32> -> vector<3xi32>
  vector.print %odd : vector<3xi32>
  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 1, 2, 3 ) )
  %replaced = vector.insert %even, %v[%one] : vector<3xi32> into vector<2x3xi32>
  vector.print %replaced : vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 0, 0 ), ( 0, 0, 0 ) )
  %mask = vector.create_mask %one, %one : vector<2x3xi1>
  vector.print %mask : vector<2x3xi1>
  return
}

func.func @memory(%m: memref<3x4xi32>, %c0: index, %c1: index) {
  %pad = arith.constant -1 : i32
  %others = arith.constant dense<-1> : vector<4xi32>
  %mask = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  %steps = arith.constant dense<[2, 100, 0, -1]> : vector<4xi32>
  // CHECK-NEXT: ( 7, -1, 5, 4 )
  %gathered = vector.gather %m[%c1, %c1] [%steps], %mask, %others : memref<3x4xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.print %gathered : vector<4xi32>
  // CHECK-NEXT: ( 1, -1, 2, 3 )
  %expanded = vector.expandload %m[%c0, %c1], %mask, %others : memref<3x4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.print %expanded : vector<4xi32>
  // CHECK-NEXT: ( 5, 9, -1, -1 )
  %column = vector.transfer_read %m[%c1, %c1], %pad {permutation_map = affine_map<(i, j) -> (i)>} : memref<3x4xi32>, vector<4xi32>
  vector.print %column : vector<4xi32>
  vector.compressstore %m[%c0, %c0], %mask, %gathered : memref<3x4xi32>, vector<4xi1>, vector<4xi32>
  vector.scatter %m[%c1, %c1] [%steps], %mask, %expanded : memref<3x4xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32>
  %c2 = arith.constant 2 : index
  vector.transfer_write %column, %m[%c2, %c2] : vector<4xi32>, memref<3x4xi32>
  // CHECK-NEXT: ( ( 7, 5, 4, 3 ), ( 3, 2, 6, 1 ), ( 8, 9, 5, 9 ) )
  %all = vector.load %m[%c0, %c0] : memref<3x4xi32>, vector<3x4xi32>
  vector.print %all : vector<3x4xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %v = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  call @shapes(%v, %c1) : (vector<2x3xi32>, index) -> ()
  %m = memref.get_global @table : memref<3x4xi32>
  call @memory(%m, %c0, %c1) : (memref<3x4xi32>, index, index) -> ()
  // CHECK-NEXT: half: 0.5, -3
  %half = arith.constant 0.5 : f16
  %small = arith.constant -3 : i4
  vector.print str "half: "
  vector.print %half : f16 punctuation <comma>
  vector.print %small : i4
  return
}
