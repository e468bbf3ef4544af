// target: sm_100a
//
// Quantise f32 to MXFP4, with no op of any vendor. For sm_100a and gfx950 it compiles to their FP4 conversion
// instructions; for any other chip, and for the host, to integer code that gives the same bytes.
//
// Each block of 32 values becomes 32 E2M1 elements and one E8M0 scale. The scale is
// 2^(floor(log2(largest magnitude)) - 2), since E2M1's largest exponent is 2. A block that holds an infinity or a NaN
// gets the NaN scale, 255.
//
// The host supplies:
//   launch     any number of thread blocks of 256 threads
//   values     a row of 32 f32 for each block, 16-byte aligned
//   elements   a row of 16 bytes for each block, 16-byte aligned: two elements to a byte, the first in the low half
//   scales     one byte for each block
//   threads    the number of threads in the launch; 1 with `--target host --gpu-module quantiser`
//
// The tests run this kernel on the host, and assemble it for both chips. It has not run on a GPU.

!values = memref<?x32xf32, #gpu.address_space<global>>
!elements = memref<?x16xi8, #gpu.address_space<global>>
!scales = memref<?xf8E8M0FNU, #gpu.address_space<global>>

gpu.module @quantiser [#nvvm.target<chip = "sm_100a">] {
  gpu.func @mxfp4_quantise(%values: !values, %elements: !elements, %scales: !scales, %threads: index) kernel {
    %c0 = arith.constant 0 : index
    %thread = gpu.thread_id x
    %group = gpu.block_id x
    %first = affine.apply affine_map<(group, thread) -> (group * 256 + thread)>(%group, %thread)
    %blocks = memref.dim %values, %c0 : !values

    scf.for %block = %first to %blocks step %threads {
      %row = vector.load %values[%block, %c0] {alignment = 16} : !values, vector<32xf32>

      // Without their signs, floats are ordered as their bits are, with infinities and NaNs on top.
      %bits = arith.bitcast %row : vector<32xf32> to vector<32xi32>
      %no_sign = arith.constant dense<0x7FFFFFFF> : vector<32xi32>
      %magnitudes = arith.andi %bits, %no_sign : vector<32xi32>
      %largest = vector.reduction <maxui>, %magnitudes : vector<32xi32> into i32

      %c2 = arith.constant 2 : i32
      %c23 = arith.constant 23 : i32
      %c255 = arith.constant 255 : i32
      %exponent = arith.shrui %largest, %c23 : i32
      %at_least_2 = arith.maxui %exponent, %c2 : i32
      %lowered = arith.subi %at_least_2, %c2 : i32
      %is_finite = arith.cmpi ne, %exponent, %c255 : i32
      %code = arith.select %is_finite, %lowered, %c255 : i32
      %byte = arith.trunci %code : i32 to i8
      %scale = arith.bitcast %byte : i8 to f8E8M0FNU
      memref.store %scale, %scales[%block] : !scales

      %each_scale = vector.broadcast %scale : f8E8M0FNU to vector<32xf8E8M0FNU>
      %narrow = arith.scaling_truncf %row, %each_scale : vector<32xf32>, vector<32xf8E8M0FNU> to vector<32xf4E2M1FN>
      %packed = vector.bitcast %narrow : vector<32xf4E2M1FN> to vector<16xi8>
      vector.store %packed, %elements[%block, %c0] {alignment = 16} : !elements, vector<16xi8>
    }
    gpu.return
  }
}
