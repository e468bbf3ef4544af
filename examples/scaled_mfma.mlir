// target: gfx950
//
// C = A * transpose(B) in MXFP4 on the CDNA4 matrix cores. One wave computes a 16 x 16 tile of C, in steps
// of 128 along K. In a step, lane l holds block l / 16 of row l % 16: 32 elements and their scale.
//
// The host supplies:
//   launch               a grid of (N / 16, M / 16) work-groups of 64 work-items. M and N are multiples
//                        of 16, and K is a positive multiple of 128. No matrix has 2^31 elements or more.
//   a, b                 M x K and N x K E2M1, row-major, 16-byte aligned: two elements to a byte, the first
//                        in the low half
//   a_scales, b_scales   M x K / 32 and N x K / 32 E8M0, row-major
//   c                    M x N f32, row-major, 16-byte aligned
//   n, k                 N and K
//
// This kernel assembles with llvm-mc, but has not run on hardware.

llvm.func @scaled_mfma(%a: !llvm.ptr<1>, %b: !llvm.ptr<1>, %a_scales: !llvm.ptr<1>, %b_scales: !llvm.ptr<1>,
                       %c: !llvm.ptr<1>, %n: i32, %k: i32)
    attributes {rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 64, 1, 1>,
                rocdl.flat_work_group_size = "64,64"} {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %tile_size = llvm.mlir.constant(16 : i32) : i32
  %block_size = llvm.mlir.constant(32 : i32) : i32
  %blocks_per_step = llvm.mlir.constant(4 : i32) : i32
  %no_sums = llvm.mlir.constant(dense<0.0> : vector<4xf32>) : vector<4xf32>
  // Formats: 0 E4M3, 1 E5M2, 2 E2M3, 3 E3M2, 4 E2M1.
  %e2m1 = llvm.mlir.constant(4 : i32) : i32
  // Which byte of its register holds the scale.
  %low_byte = llvm.mlir.constant(0 : i32) : i32

  %lane = rocdl.workitem.id.x : i32
  %tile_n = rocdl.workgroup.id.x : i32
  %tile_m = rocdl.workgroup.id.y : i32
  %tile_row = llvm.urem %lane, %tile_size : i32
  %quarter = llvm.udiv %lane, %tile_size : i32
  %first_row = llvm.mul %tile_m, %tile_size : i32
  %first_column = llvm.mul %tile_n, %tile_size : i32
  %a_row = llvm.add %first_row, %tile_row : i32
  %b_row = llvm.add %first_column, %tile_row : i32

  // Elements and scales are both indexed by block: 16 bytes of the one, and 1 byte of the other.
  %blocks_per_row = llvm.udiv %k, %block_size : i32
  %a_row_start = llvm.mul %a_row, %blocks_per_row : i32
  %b_row_start = llvm.mul %b_row, %blocks_per_row : i32
  %a_start = llvm.add %a_row_start, %quarter : i32
  %b_start = llvm.add %b_row_start, %quarter : i32
  llvm.br ^step(%zero, %no_sums : i32, vector<4xf32>)

^step(%block: i32, %sums: vector<4xf32>):
  %a_block = llvm.add %a_start, %block : i32
  %a_address = llvm.getelementptr %a[%a_block] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, vector<4xi32>
  %a_elements = llvm.load %a_address : !llvm.ptr<1> -> vector<4xi32>
  %a_scale_address = llvm.getelementptr %a_scales[%a_block] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
  %a_scale_byte = llvm.load %a_scale_address : !llvm.ptr<1> -> i8
  %a_scale = llvm.zext %a_scale_byte : i8 to i32

  %b_block = llvm.add %b_start, %block : i32
  %b_address = llvm.getelementptr %b[%b_block] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, vector<4xi32>
  %b_elements = llvm.load %b_address : !llvm.ptr<1> -> vector<4xi32>
  %b_scale_address = llvm.getelementptr %b_scales[%b_block] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
  %b_scale_byte = llvm.load %b_scale_address : !llvm.ptr<1> -> i8
  %b_scale = llvm.zext %b_scale_byte : i8 to i32

  // A lane receives four neighbours in a column of the product. Passing B first transposes the product,
  // which makes them neighbours in a row of C, for one store.
  %new_sums = rocdl.mfma.scale.f32.16x16x128.f8f6f4
      %b_elements, %a_elements, %sums, %e2m1, %e2m1, %low_byte, %b_scale, %low_byte, %a_scale
      : (vector<4xi32>, vector<4xi32>, vector<4xf32>, i32, i32, i32, i32, i32, i32) -> vector<4xf32>

  %next_block = llvm.add %block, %blocks_per_step : i32
  %more_blocks = llvm.icmp "ult" %next_block, %blocks_per_row : i32
  llvm.cond_br %more_blocks, ^step(%next_block, %new_sums : i32, vector<4xf32>), ^store

// Lane l has row l % 16 of the tile, from column 4 * (l / 16).
^store:
  %c_row_start = llvm.mul %a_row, %n : i32
  %c_start = llvm.add %c_row_start, %first_column : i32
  %c_tile_row = llvm.getelementptr %c[%c_start] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32
  %c_address = llvm.getelementptr %c_tile_row[%quarter] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, vector<4xf32>
  llvm.store %new_sums, %c_address : vector<4xf32>, !llvm.ptr<1>
  llvm.return
}
