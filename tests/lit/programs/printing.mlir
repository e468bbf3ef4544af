// RUN: gpu-translate --strict %s --run | FileCheck %s --strict-whitespace

func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefI8(memref<*xi8>) attributes {llvm.emit_c_interface}
func.func private @printMemrefBF16(memref<*xbf16>) attributes {llvm.emit_c_interface}
func.func private @printMemrefShapeF32(memref<*xf32>) attributes {llvm.emit_c_interface}
func.func private @printMemref0dF32(memref<f32>) attributes {llvm.emit_c_interface}
memref.global @cube : memref<2x2x2xf32> = dense<[[[1.0, 2.5], [3.0, 4.0]], [[1.0e-7, 1.0e10], [0xFFC00000, 0x7F800000]]]>
memref.global @scalar : memref<f32> = dense<1.5>
memref.global @letters : memref<3xi8> = dense<[65, 66, 67]>
memref.global @brain : memref<2xbf16> = dense<[0.5, -3.0]>

func.func @main() {
  // CHECK: rank = 3 offset = 0 sizes = [2, 2, 2] strides = [4, 2, 1] data =
  // CHECK-NEXT{LITERAL}: [[[1,    2.5],
  // CHECK-NEXT: {{^}}  [3,    4]],
  // CHECK-NEXT{LITERAL}: [[1e-07,    1e+10],
  // CHECK-NEXT: {{^}}  [-nan,    inf]]]
  %0 = memref.get_global @cube : memref<2x2x2xf32>
  %1 = memref.cast %0 : memref<2x2x2xf32> to memref<*xf32>
  call @printMemrefF32(%1) : (memref<*xf32>) -> ()
  // CHECK-NEXT: strides = [4, 2, 1]{{$}}
  call @printMemrefShapeF32(%1) : (memref<*xf32>) -> ()
  // CHECK-NEXT: {{^}}Memref base@ = {{.*}} rank = 0
  // CHECK-NEXT: [1.5]
  %2 = memref.get_global @scalar : memref<f32>
  call @printMemref0dF32(%2) : (memref<f32>) -> ()
  // CHECK: [A,  B,  C]
  %3 = memref.get_global @letters : memref<3xi8>
  %4 = memref.cast %3 : memref<3xi8> to memref<*xi8>
  call @printMemrefI8(%4) : (memref<*xi8>) -> ()
  // CHECK: [0.5,  -3]
  %5 = memref.get_global @brain : memref<2xbf16>
  %6 = memref.cast %5 : memref<2xbf16> to memref<*xbf16>
  call @printMemrefBF16(%6) : (memref<*xbf16>) -> ()
  // CHECK-NEXT: ( ( 0.333252, -0 ), ( inf, 65504 ) )
  %7 = arith.constant dense<[[0.3333, -0.0], [0x7C00, 65504.0]]> : vector<2x2xf16>
  vector.print %7 : vector<2x2xf16>
  // CHECK-NEXT: ( 18446744073709551615 )
  %8 = arith.constant dense<-1> : vector<index>
  vector.print %8 : vector<index>
  return
}
