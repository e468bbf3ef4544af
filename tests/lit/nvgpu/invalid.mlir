// RUN: gpu-translate %s --target sm_80 --split-input-file --verify-diagnostics

func.func @ampere(%global: memref<64xf16>, %shared: memref<64xf16, 3>, %i: index, %a: vector<4x2xf16>, %f: vector<2x1xf32>, %c: vector<2x2xf32>) {
  // expected-error @below {{it copies 16 bytes with bypassL1, not 8}}
  %0 = nvgpu.device_async_copy %global[%i], %shared[%i], 4 {bypassL1} : memref<64xf16> to memref<64xf16, 3>
  // expected-error @below {{must be in workgroup memory}}
  %1 = nvgpu.ldmatrix %global[%i] {numTiles = 4 : i32, transpose = false} : memref<64xf16> -> vector<4x2xf16>
  // expected-error @below {{each thread holds 2 by 2 of B}}
  %2 = nvgpu.mma.sync(%a, %a, %c) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<4x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  // expected-error @below {{sm_90a}}
  %3 = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x8xf32>>
  return
}

// -----

func.func @barriers() {
  %c2 = arith.constant 2 : index
  %0 = nvgpu.mbarrier.create -> <memorySpace = 3, num_barriers = 2>
  // expected-error @below {{the group has 2 barriers, so it has no barrier 2}}
  nvgpu.mbarrier.init %0[%c2], %c2 : <memorySpace = 3, num_barriers = 2>
  return
}

// -----

// expected-error @below {{an accumulator has 64 to 512 rows}}
func.func private @types(!nvgpu.warpgroup.accumulator<fragmented = vector<32x8xf32>>)

// -----

func.func @boxes(%m: memref<*xf32>, %i: index) {
  // expected-error @below {{a row of the box has 256 bytes, but must have a multiple of 16, and with swizzle_128b at most 128}}
  %0 = nvgpu.tma.create.descriptor %m box[%i, %i] : memref<*xf32> -> <tensor = memref<8x64xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
  return
}
