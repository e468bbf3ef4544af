// RUN: gpu-translate --strict %s --target sm_90a --run | FileCheck %s
// RUN: gpu-translate --strict %s --target sm_90a --emit asm | FileCheck %s --check-prefix=PTX

// PTX-COUNT-2: .shared .align 1024
!barrier = !nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>
!a = memref<128x64xf16, 3>
!b = memref<64x64xf16, 3>
!a_map = !nvgpu.tensormap.descriptor<tensor = !a, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
!b_map = !nvgpu.tensormap.descriptor<tensor = !b, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
!a_descriptor = !nvgpu.warpgroup.descriptor<tensor = !a>
!b_descriptor = !nvgpu.warpgroup.descriptor<tensor = !b>
!sums = !nvgpu.warpgroup.accumulator<fragmented = vector<128x64xf32>>

// Each element is (row + 2 * column) % 5.
func.func @fill(%m: memref<?x64xf16>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  %rows = memref.dim %m, %c0 : memref<?x64xf16>
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %c64 step %c1 {
      %0 = affine.apply affine_map<(i, j) -> ((i + 2 * j) mod 5)>(%i, %j)
      %1 = arith.index_cast %0 : index to i32
      %2 = arith.sitofp %1 : i32 to f16
      memref.store %2, %m[%i, %j] : memref<?x64xf16>
    }
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  %c99 = arith.constant 99 : index
  %c128 = arith.constant 128 : index
  %c256 = arith.constant 256 : index
  %a = gpu.alloc host_shared (%c128) : memref<?x64xf16>
  %b = gpu.alloc host_shared (%c64) : memref<?x64xf16>
  %copy = gpu.alloc host_shared (%c64) : memref<?x64xf16>
  %product = gpu.alloc host_shared () : memref<128x64xf32>
  %by_transpose = gpu.alloc host_shared () : memref<128x64xf32>
  call @fill(%a) : (memref<?x64xf16>) -> ()
  call @fill(%b) : (memref<?x64xf16>) -> ()
  %any_a = memref.cast %a : memref<?x64xf16> to memref<*xf16>
  %any_b = memref.cast %b : memref<?x64xf16> to memref<*xf16>
  %any_copy = memref.cast %copy : memref<?x64xf16> to memref<*xf16>
  %a_map = nvgpu.tma.create.descriptor %any_a box[%c128, %c64] : memref<*xf16> -> !a_map
  %b_map = nvgpu.tma.create.descriptor %any_b box[%c64, %c64] : memref<*xf16> -> !b_map
  %copy_map = nvgpu.tma.create.descriptor %any_copy box[%c64, %c64] : memref<*xf16> -> !b_map

  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c256, %sy = %c1, %sz = %c1) {
    %bytes = arith.constant 24576 : index
    %even = arith.constant false
    %leads = arith.cmpi eq, %tx, %c0 : index
    // A swizzled box must be aligned, which the program need not state.
    %shared_a = memref.alloc() : !a
    %shared_b = memref.alloc() : !b
    %barrier = nvgpu.mbarrier.create -> !barrier
    nvgpu.mbarrier.init %barrier[%c0], %c1, predicate = %leads : !barrier
    // PTX: prefetch.tensormap
    nvgpu.tma.prefetch.descriptor %a_map : !a_map
    gpu.barrier
    scf.if %leads {
      // PTX: fence.proxy.tensormap::generic.acquire.sys
      nvgpu.tma.fence.descriptor %a_map : !a_map
      nvgpu.mbarrier.arrive.expect_tx %barrier[%c0], %bytes : !barrier
      nvgpu.tma.async.load %a_map[%c0, %c0], %barrier[%c0] to %shared_a : !a_map, !barrier -> !a
      nvgpu.tma.async.load %b_map[%c0, %c0], %barrier[%c0] to %shared_b : !b_map, !barrier -> !b
    }
    nvgpu.mbarrier.try_wait.parity %barrier[%c0], %even, %c99 : !barrier
    %left = nvgpu.warpgroup.generate.descriptor %shared_a, %a_map : !a, !a_map -> !a_descriptor
    %right = nvgpu.warpgroup.generate.descriptor %shared_b, %b_map : !b, !b_map -> !b_descriptor
    %zeros = nvgpu.warpgroup.mma.init.accumulator -> !sums
    // The first warpgroup multiplies by B, and the second by its transpose.
    %is_first = arith.cmpi ult, %tx, %c128 : index
    scf.if %is_first {
      %0 = nvgpu.warpgroup.mma %left, %right, %zeros {transposeB, waitGroup = 0} : !a_descriptor, !b_descriptor, !sums -> !sums
      nvgpu.warpgroup.mma.store %0, %product : !sums to memref<128x64xf32>
    } else {
      %0 = nvgpu.warpgroup.mma %left, %right, %zeros {waitGroup = 0} : !a_descriptor, !b_descriptor, !sums -> !sums
      nvgpu.warpgroup.mma.store %0, %by_transpose : !sums to memref<128x64xf32>
    }
    scf.if %leads {
      nvgpu.tma.async.store %shared_b to %copy_map[%c0, %c0] : !b -> !b_map
      nvvm.cp.async.bulk.commit.group
      nvvm.cp.async.bulk.wait_group 0
    }
    gpu.terminator
  }

  // CHECK: ( 323, 319, 195, 256, 187, 323, 319, 195, 256, 187 )
  // CHECK-NEXT: ( 187, 195, 258, 386, 254, 187, 195, 258, 386, 254 )
  // CHECK-NEXT: ( 1, 3, 0, 2, 4, 1, 3, 0 )
  %0 = vector.load %product[%c99, %c1] : memref<128x64xf32>, vector<10xf32>
  vector.print %0 : vector<10xf32>
  %1 = vector.load %by_transpose[%c99, %c1] : memref<128x64xf32>, vector<10xf32>
  vector.print %1 : vector<10xf32>
  %2 = vector.load %copy[%c1, %c0] : memref<?x64xf16>, vector<8xf16>
  vector.print %2 : vector<8xf16>
  return
}
