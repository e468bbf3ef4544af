// A whole program: the host fills two arrays, a kernel computes y = 2 * x + y, and the host prints y.
//
//   gpu-translate examples/programs/saxpy.mlir --target sm_90 --run

func.func private @printMemrefF32(memref<*xf32>)

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %x = gpu.alloc host_shared () : memref<8xf32>
  %y = gpu.alloc host_shared () : memref<8xf32>
  %numbers = arith.constant dense<[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]> : vector<8xf32>
  %halves = arith.constant dense<0.5> : vector<8xf32>
  vector.store %numbers, %x[%c0] : memref<8xf32>, vector<8xf32>
  vector.store %halves, %y[%c0] : memref<8xf32>, vector<8xf32>

  %a = arith.constant 2.0 : f32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    %xi = memref.load %x[%tx] : memref<8xf32>
    %yi = memref.load %y[%tx] : memref<8xf32>
    %sum = math.fma %a, %xi, %yi : f32
    memref.store %sum, %y[%tx] : memref<8xf32>
    gpu.terminator
  }

  %result = memref.cast %y : memref<8xf32> to memref<*xf32>
  call @printMemrefF32(%result) : (memref<*xf32>) -> ()
  gpu.dealloc %x : memref<8xf32>
  gpu.dealloc %y : memref<8xf32>
  return
}
