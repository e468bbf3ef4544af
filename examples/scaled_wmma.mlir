// target: gfx1250
//
// C = A * transpose(B), with A in MXFP8 and B in MXFP4. One wave computes a 16 x 16 tile of C, in steps of 128
// along K. Lanes r and r + 16 share row r of each operand, and take its 16-byte pieces in turn.
//
// Both operands have E8M0 scales. FP8 and FP6 operands accept no others, and two FP4 operands must agree.
//
// The host supplies:
//   launch               a grid of (N / 16, M / 16) work-groups of 32 work-items. M and N are multiples
//                        of 16, and K is a positive multiple of 128. No matrix has 2^31 elements or more.
//   a                    M x K E4M3, row-major, 16-byte aligned
//   b                    N x K E2M1, row-major, 16-byte aligned: two elements to a byte, the first in the
//                        low half
//   a_scales, b_scales   M x K / 32 and N x K / 32 E8M0, row-major, 4-byte aligned
//   c                    M x N f32, row-major, 16-byte aligned
//   n, k                 N and K
//
// This kernel assembles with llvm-mc, but has not run on hardware.

// This lane's half of 64 bytes: the 16 at `first`, and the 16 that follow its partner's.
llvm.func internal @load_two_pieces(%first: !llvm.ptr<1>) -> vector<8xi32> attributes {always_inline} {
  %second = llvm.getelementptr %first[32] : (!llvm.ptr<1>) -> !llvm.ptr<1>, i8
  %low = llvm.load %first : !llvm.ptr<1> -> vector<4xi32>
  %high = llvm.load %second : !llvm.ptr<1> -> vector<4xi32>
  %both = llvm.shufflevector %low, %high [0, 1, 2, 3, 4, 5, 6, 7] : vector<4xi32>
  llvm.return %both : vector<8xi32>
}

llvm.func @scaled_wmma(%a: !llvm.ptr<1>, %b: !llvm.ptr<1>, %a_scales: !llvm.ptr<1>, %b_scales: !llvm.ptr<1>,
                       %c: !llvm.ptr<1>, %n: i32, %k: i32)
    attributes {rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 32, 1, 1>,
                rocdl.flat_work_group_size = "32,32"} {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %tile_size = llvm.mlir.constant(16 : i32) : i32
  %step_size = llvm.mlir.constant(128 : i32) : i32
  %no_sums = llvm.mlir.constant(dense<0.0> : vector<8xf32>) : vector<8xf32>

  %lane = rocdl.workitem.id.x : i32
  %tile_n = rocdl.workgroup.id.x : i32
  %tile_m = rocdl.workgroup.id.y : i32
  %tile_row = llvm.urem %lane, %tile_size : i32
  %half = llvm.udiv %lane, %tile_size : i32
  %first_row = llvm.mul %tile_m, %tile_size : i32
  %first_column = llvm.mul %tile_n, %tile_size : i32
  %a_row = llvm.add %first_row, %tile_row : i32
  %b_row = llvm.add %first_column, %tile_row : i32

  // Everything is indexed by step: 128 bytes of A, 64 bytes of B, and a word of four scales for each.
  %steps = llvm.udiv %k, %step_size : i32
  %a_start = llvm.mul %a_row, %steps : i32
  %b_start = llvm.mul %b_row, %steps : i32
  %a_pieces = llvm.getelementptr %a[%half] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, vector<4xi32>
  %b_pieces = llvm.getelementptr %b[%half] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, vector<4xi32>
  llvm.br ^step(%zero, %no_sums : i32, vector<8xf32>)

^step(%step: i32, %sums: vector<8xf32>):
  %a_index = llvm.add %a_start, %step : i32
  %a_front = llvm.getelementptr %a_pieces[%a_index] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, !llvm.array<128 x i8>
  %a_back = llvm.getelementptr %a_front[64] : (!llvm.ptr<1>) -> !llvm.ptr<1>, i8
  %a_low = llvm.call @load_two_pieces(%a_front) : (!llvm.ptr<1>) -> vector<8xi32>
  %a_high = llvm.call @load_two_pieces(%a_back) : (!llvm.ptr<1>) -> vector<8xi32>
  %a_elements = llvm.shufflevector %a_low, %a_high [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
      : vector<8xi32>
  %a_scale_address = llvm.getelementptr %a_scales[%a_index] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i32
  %a_scale = llvm.load %a_scale_address : !llvm.ptr<1> -> i32

  %b_index = llvm.add %b_start, %step : i32
  %b_front = llvm.getelementptr %b_pieces[%b_index] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, !llvm.array<64 x i8>
  %b_elements = llvm.call @load_two_pieces(%b_front) : (!llvm.ptr<1>) -> vector<8xi32>
  %b_scale_address = llvm.getelementptr %b_scales[%b_index] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i32
  %b_scale = llvm.load %b_scale_address : !llvm.ptr<1> -> i32

  // A lane receives eight neighbours in a column of the product. Passing B first transposes the product,
  // which makes them neighbours in a row of C. So the op's fmtA describes our B.
  // Element formats: 0 E4M3, 1 E5M2, 2 E2M3, 3 E3M2, 4 E2M1. Scale formats: 0 E8M0, 1 E5M3, 2 E4M3.
  %new_sums = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %b_elements, %a_elements, %sums, %b_scale, %a_scale
      {fmtA = 4 : i32, fmtScaleA = 0 : i32, fmtB = 0 : i32, fmtScaleB = 0 : i32}
      : (vector<8xi32>, vector<16xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>

  %next_step = llvm.add %step, %one : i32
  %more_steps = llvm.icmp "ult" %next_step, %steps : i32
  llvm.cond_br %more_steps, ^step(%next_step, %new_sums : i32, vector<8xf32>), ^store

// Lane l has row l % 16 of the tile, from column 8 * (l / 16).
^store:
  %c_row_start = llvm.mul %a_row, %n : i32
  %c_start = llvm.add %c_row_start, %first_column : i32
  %c_tile_row = llvm.getelementptr %c[%c_start] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32
  %c_address = llvm.getelementptr %c_tile_row[%half] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, vector<8xf32>
  llvm.store %new_sums, %c_address {alignment = 16 : i64} : vector<8xf32>, !llvm.ptr<1>
  llvm.return
}
