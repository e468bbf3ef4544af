// target: sm_100a
//
// C = A * transpose(B) in MXFP4 on the tcgen05 tensor cores. A is M x K and B is N x K. Each holds E2M1
// elements, two to a byte with the first in the low half, and a UE8M0 scale for every 32 along K.
//
// A block computes a 128 x 128 tile of C, in steps of 128 along K. One thread fills two shared-memory
// stages by TMA while another issues the MMAs. Then all four warps copy the result out of tensor memory.
//
// The host supplies:
//   launch            a grid of (N / 128, M / 128) blocks of 128 threads, with no dynamic shared memory.
//                     M, N and K are positive multiples of 128.
//   a_map, b_map      a CUtensorMap each, by value, from cuTensorMapEncodeTiled: type UINT8, dimensions
//                     {K / 2, M or N}, row stride K / 2, box {64, 128}, element strides {1, 1},
//                     no interleave, 64-byte swizzle
//   a_scales,         the scales in NVIDIA's tiled layout, 16-byte aligned: scale s of row r is at byte
//   b_scales          translator.blockscale.tiled_scale_offset(r, s, K // 32)
//   c                 M x N f32, row-major, 16-byte aligned
//   n, k              N and K
//
// Needs PTX 8.8. This kernel assembles with ptxas, but has not run on hardware.

// Two stages of each. The swizzle is a function of the address, so a tile starts where its pattern does.
llvm.mlir.global internal @a_tiles() {addr_space = 3 : i32, alignment = 1024 : i64} : !llvm.array<16384 x i8>
llvm.mlir.global internal @b_tiles() {addr_space = 3 : i32, alignment = 1024 : i64} : !llvm.array<16384 x i8>
llvm.mlir.global internal @a_scale_tiles() {addr_space = 3 : i32, alignment = 128 : i64} : !llvm.array<1024 x i8>
llvm.mlir.global internal @b_scale_tiles() {addr_space = 3 : i32, alignment = 128 : i64} : !llvm.array<1024 x i8>

// mbarriers: a stage's loads have landed; its MMAs have finished with it; all the MMAs have finished.
llvm.mlir.global internal @full() {addr_space = 3 : i32, alignment = 8 : i64} : !llvm.array<2 x i64>
llvm.mlir.global internal @empty() {addr_space = 3 : i32, alignment = 8 : i64} : !llvm.array<2 x i64>
llvm.mlir.global internal @done() {addr_space = 3 : i32, alignment = 8 : i64} : i64

// Where tcgen05.alloc leaves the address of the columns that it grants.
llvm.mlir.global internal @tmem_slot() {addr_space = 3 : i32, alignment = 4 : i64} : i32

// Block until the barrier's phase of this parity has completed.
llvm.func internal @wait_for_phase(%barrier: !llvm.ptr<3>, %parity: i32) attributes {always_inline} {
  llvm.br ^poll
^poll:
  %completed = nvvm.mbarrier.try_wait %barrier, %parity : !llvm.ptr<3>, i32 -> i1
  llvm.cond_br %completed, ^exit, ^poll
^exit:
  llvm.return
}

// Fill in the start address of a shared-memory descriptor: 14 bits, in units of 16 bytes.
llvm.func internal @describe(%layout: i64, %start: !llvm.ptr<3>) -> i64 attributes {always_inline} {
  %four = llvm.mlir.constant(4 : i64) : i64
  %field_mask = llvm.mlir.constant(0x3FFF : i64) : i64
  %bytes = llvm.ptrtoint %start : !llvm.ptr<3> to i64
  %units = llvm.lshr %bytes, %four : i64
  %field = llvm.and %units, %field_mask : i64
  %descriptor = llvm.or %layout, %field : i64
  llvm.return %descriptor : i64
}

llvm.func @mxfp4_matmul(
    %a_map: !llvm.ptr {llvm.align = 64 : i64, llvm.byval = !llvm.array<128 x i8>, nvvm.grid_constant},
    %b_map: !llvm.ptr {llvm.align = 64 : i64, llvm.byval = !llvm.array<128 x i8>, nvvm.grid_constant},
    %a_scales: !llvm.ptr<1>, %b_scales: !llvm.ptr<1>, %c: !llvm.ptr<1>, %n: i32, %k: i32)
    attributes {nvvm.kernel, nvvm.reqntid = array<i32: 128, 1, 1>} {
  %true = llvm.mlir.constant(true) : i1
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %warp_size = llvm.mlir.constant(32 : i32) : i32
  %tile_size = llvm.mlir.constant(128 : i32) : i32
  %row_bytes = llvm.mlir.constant(64 : i32) : i32
  %scale_tile_bytes = llvm.mlir.constant(512 : i32) : i32
  %stage_bytes = llvm.mlir.constant(17408 : i32) : i32  // 2 * (128 * 64 + 512)
  // 128 columns of accumulator and 8 of scales for each stage, rounded up to a power of two.
  %tmem_columns = llvm.mlir.constant(256 : i32) : i32

  // The descriptors come from translator.blockscale; docs/block-scaling.md shows the calls.
  // Operands: 64-byte swizzle, 512 bytes from one group of 8 rows to the next.
  %operand_layout = llvm.mlir.constant(0x8000402000010000 : i64) : i64
  // Scales: no swizzle, 128 bytes from one group of 8 lines to the next.
  %scale_layout = llvm.mlir.constant(0x0000400800000000 : i64) : i64
  // M = N = 128, E2M1 with UE8M0 scales. An MMA covers K = 64, so it uses two of a word's four scales:
  // those from byte 0 for the first half of a step, and from byte 2 for the second.
  %first_half = llvm.mlir.constant(0x08A00480 : i32) : i32
  %second_half = llvm.mlir.constant(0x48A004A0 : i32) : i32

  %a_tiles = llvm.mlir.addressof @a_tiles : !llvm.ptr<3>
  %b_tiles = llvm.mlir.addressof @b_tiles : !llvm.ptr<3>
  %a_scale_tiles = llvm.mlir.addressof @a_scale_tiles : !llvm.ptr<3>
  %b_scale_tiles = llvm.mlir.addressof @b_scale_tiles : !llvm.ptr<3>
  %full = llvm.mlir.addressof @full : !llvm.ptr<3>
  %empty = llvm.mlir.addressof @empty : !llvm.ptr<3>
  %done = llvm.mlir.addressof @done : !llvm.ptr<3>
  %tmem_slot = llvm.mlir.addressof @tmem_slot : !llvm.ptr<3>

  %thread = nvvm.read.ptx.sreg.tid.x : i32
  %tile_n = nvvm.read.ptx.sreg.ctaid.x : i32
  %tile_m = nvvm.read.ptx.sreg.ctaid.y : i32
  %first_row = llvm.mul %tile_m, %tile_size : i32
  %first_column = llvm.mul %tile_n, %tile_size : i32
  %steps = llvm.udiv %k, %tile_size : i32
  %warp = llvm.udiv %thread, %warp_size : i32
  %owns_tmem = llvm.icmp "eq" %warp, %zero : i32
  llvm.cond_br %owns_tmem, ^allocate, ^set_up

// ---- Set-up. A whole warp allocates tensor memory, and one of its threads prepares the barriers.
^allocate:
  nvvm.tcgen05.alloc %tmem_slot, %tmem_columns : !llvm.ptr<3>, i32
  nvvm.tcgen05.relinquish_alloc_permit
  %is_first = llvm.icmp "eq" %thread, %zero : i32
  llvm.cond_br %is_first, ^init_barriers, ^set_up

^init_barriers:
  %second_full = llvm.getelementptr %full[1] : (!llvm.ptr<3>) -> !llvm.ptr<3>, i64
  %second_empty = llvm.getelementptr %empty[1] : (!llvm.ptr<3>) -> !llvm.ptr<3>, i64
  nvvm.mbarrier.init %full, %one : !llvm.ptr<3>, i32
  nvvm.mbarrier.init %second_full, %one : !llvm.ptr<3>, i32
  nvvm.mbarrier.init %empty, %one : !llvm.ptr<3>, i32
  nvvm.mbarrier.init %second_empty, %one : !llvm.ptr<3>, i32
  nvvm.mbarrier.init %done, %one : !llvm.ptr<3>, i32
  // The TMA unit reaches the barriers through the async proxy.
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}
  llvm.br ^set_up

^set_up:
  nvvm.tcgen05.fence <before>
  nvvm.barrier0
  nvvm.tcgen05.fence <after>
  // A tensor-memory address has the lane in its upper 16 bits and the column in its lower 16.
  %tmem_address = llvm.load %tmem_slot : !llvm.ptr<3> -> i32
  %accumulator = llvm.inttoptr %tmem_address : i32 to !llvm.ptr<6>
  // The two roles go to different warps, so that neither waits in the other's way.
  llvm.switch %thread : i32, ^epilogue [
    0: ^load(%zero : i32),
    32: ^multiply(%zero : i32)
  ]

// ---- The loading thread. Step i uses stage i % 2, and is that stage's round i / 2.
^load(%load_step: i32):
  %load_stage = llvm.and %load_step, %one : i32
  %load_round = llvm.lshr %load_step, %one : i32
  %load_parity = llvm.and %load_round, %one : i32
  // Wait for the round before. A new barrier reports parity 1 as complete, so round 0 goes straight on.
  %previous_parity = llvm.xor %load_parity, %one : i32
  %vacated = llvm.getelementptr %empty[%load_stage] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i64
  llvm.call @wait_for_phase(%vacated, %previous_parity) : (!llvm.ptr<3>, i32) -> ()

  %landing = llvm.getelementptr %full[%load_stage] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i64
  nvvm.mbarrier.arrive.expect_tx %landing, %stage_bytes : !llvm.ptr<3>, i32

  %k_byte = llvm.mul %load_step, %row_bytes : i32
  %a_to = llvm.getelementptr %a_tiles[%load_stage] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<8192 x i8>
  %b_to = llvm.getelementptr %b_tiles[%load_stage] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<8192 x i8>
  nvvm.cp.async.bulk.tensor.shared.cluster.global %a_to, %a_map, %landing, box[%k_byte, %first_row]
      {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %b_to, %b_map, %landing, box[%k_byte, %first_column]
      {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr

  // A step's scales are exactly one tile of the tiled layout, so a flat copy fetches them.
  %a_tiles_above = llvm.mul %tile_m, %steps : i32
  %b_tiles_above = llvm.mul %tile_n, %steps : i32
  %a_scale_index = llvm.add %a_tiles_above, %load_step : i32
  %b_scale_index = llvm.add %b_tiles_above, %load_step : i32
  %a_scales_from = llvm.getelementptr %a_scales[%a_scale_index]
      : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, !llvm.array<512 x i8>
  %b_scales_from = llvm.getelementptr %b_scales[%b_scale_index]
      : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, !llvm.array<512 x i8>
  %a_scales_to = llvm.getelementptr %a_scale_tiles[%load_stage]
      : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<512 x i8>
  %b_scales_to = llvm.getelementptr %b_scale_tiles[%load_stage]
      : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<512 x i8>
  nvvm.cp.async.bulk.shared.cluster.global %a_scales_to, %a_scales_from, %landing, %scale_tile_bytes
      : !llvm.ptr<3>, !llvm.ptr<1>
  nvvm.cp.async.bulk.shared.cluster.global %b_scales_to, %b_scales_from, %landing, %scale_tile_bytes
      : !llvm.ptr<3>, !llvm.ptr<1>

  %next_load = llvm.add %load_step, %one : i32
  %more_loads = llvm.icmp "ult" %next_load, %steps : i32
  llvm.cond_br %more_loads, ^load(%next_load : i32), ^epilogue

// ---- The multiplying thread.
^multiply(%step: i32):
  %stage = llvm.and %step, %one : i32
  %round = llvm.lshr %step, %one : i32
  %parity = llvm.and %round, %one : i32
  %landed = llvm.getelementptr %full[%stage] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i64
  llvm.call @wait_for_phase(%landed, %parity) : (!llvm.ptr<3>, i32) -> ()
  nvvm.tcgen05.fence <after>

  // The MMA reads its scales from tensor memory: four columns for each operand, repeated in each quarter of
  // the lanes. A thread's tcgen05.cp and its later MMAs run in order, so no wait lies between them.
  %a_scale_tile = llvm.getelementptr %a_scale_tiles[%stage]
      : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<512 x i8>
  %b_scale_tile = llvm.getelementptr %b_scale_tiles[%stage]
      : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<512 x i8>
  %a_scale_source = llvm.call @describe(%scale_layout, %a_scale_tile) : (i64, !llvm.ptr<3>) -> i64
  %b_scale_source = llvm.call @describe(%scale_layout, %b_scale_tile) : (i64, !llvm.ptr<3>) -> i64
  // On a tensor-memory pointer, a step of one i8 is a step of one column.
  %scale_columns = llvm.getelementptr %accumulator[128] : (!llvm.ptr<6>) -> !llvm.ptr<6>, i8
  %a_scale = llvm.getelementptr %scale_columns[%stage] : (!llvm.ptr<6>, i32) -> !llvm.ptr<6>, !llvm.array<8 x i8>
  %b_scale = llvm.getelementptr %a_scale[4] : (!llvm.ptr<6>) -> !llvm.ptr<6>, i8
  nvvm.tcgen05.cp %a_scale, %a_scale_source
      {shape = #nvvm.tcgen05_cp_shape<shape_32x128b>, multicast = #nvvm.tcgen05_cp_multicast<warpx4>}
  nvvm.tcgen05.cp %b_scale, %b_scale_source
      {shape = #nvvm.tcgen05_cp_shape<shape_32x128b>, multicast = #nvvm.tcgen05_cp_multicast<warpx4>}

  // The very first MMA overwrites the accumulator, which saves clearing it.
  %accumulate = llvm.icmp "ne" %step, %zero : i32
  %a_tile = llvm.getelementptr %a_tiles[%stage] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<8192 x i8>
  %b_tile = llvm.getelementptr %b_tiles[%stage] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<8192 x i8>
  %a_first = llvm.call @describe(%operand_layout, %a_tile) : (i64, !llvm.ptr<3>) -> i64
  %b_first = llvm.call @describe(%operand_layout, %b_tile) : (i64, !llvm.ptr<3>) -> i64
  nvvm.tcgen05.mma.block_scale %accumulator, %a_first, %b_first, %first_half, %accumulate, %a_scale, %b_scale
      {kind = #nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_1>,
       blockScale = #nvvm.tcgen05_mma_block_scale<block32>}
      : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)

  // The second half lies 32 bytes along each row: 2 in the descriptor's units.
  %half_row = llvm.mlir.constant(2 : i64) : i64
  %a_second = llvm.add %a_first, %half_row : i64
  %b_second = llvm.add %b_first, %half_row : i64
  nvvm.tcgen05.mma.block_scale %accumulator, %a_second, %b_second, %second_half, %true, %a_scale, %b_scale
      {kind = #nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_1>,
       blockScale = #nvvm.tcgen05_mma_block_scale<block32>}
      : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)

  // The barrier gets its arrival once everything that this thread has issued is complete.
  %vacating = llvm.getelementptr %empty[%stage] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i64
  nvvm.tcgen05.commit %vacating : !llvm.ptr<3>
  %next_step = llvm.add %step, %one : i32
  %more_steps = llvm.icmp "ult" %next_step, %steps : i32
  llvm.cond_br %more_steps, ^multiply(%next_step : i32), ^drain

^drain:
  nvvm.tcgen05.commit %done : !llvm.ptr<3>
  llvm.call @wait_for_phase(%done, %zero) : (!llvm.ptr<3>, i32) -> ()
  llvm.br ^epilogue

// ---- The epilogue. Row r of the tile is lane r, and warp w may read only lanes 32w to 32w + 31.
^epilogue:
  nvvm.tcgen05.fence <before>
  nvvm.barrier0
  nvvm.tcgen05.fence <after>
  %lanes_of_a_warp = llvm.mlir.constant(0x200000 : i32) : i32  // 32 << 16
  %lane_offset = llvm.mul %warp, %lanes_of_a_warp : i32
  %warp_rows = llvm.getelementptr %accumulator[%lane_offset] : (!llvm.ptr<6>, i32) -> !llvm.ptr<6>, i8
  %row = llvm.add %first_row, %thread : i32
  %wide_row = llvm.zext %row : i32 to i64
  %wide_n = llvm.zext %n : i32 to i64
  %row_start = llvm.mul %wide_row, %wide_n : i64
  %c_row = llvm.getelementptr %c[%row_start] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
  %c_tile_row = llvm.getelementptr %c_row[%first_column] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32
  llvm.br ^store(%zero : i32)

^store(%column: i32):
  %source = llvm.getelementptr %warp_rows[%column] : (!llvm.ptr<6>, i32) -> !llvm.ptr<6>, i8
  %sums = nvvm.tcgen05.ld %source {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<32xi32>
  nvvm.tcgen05.wait <load>
  %destination = llvm.getelementptr %c_tile_row[%column] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32
  llvm.store %sums, %destination {alignment = 16 : i64} : vector<32xi32>, !llvm.ptr<1>
  %columns_per_load = llvm.mlir.constant(32 : i32) : i32
  %next_column = llvm.add %column, %columns_per_load : i32
  %more_columns = llvm.icmp "ult" %next_column, %tile_size : i32
  llvm.cond_br %more_columns, ^store(%next_column : i32), ^stored

// Tensor memory must be freed before the kernel ends, but only after every warp has read its rows.
^stored:
  nvvm.tcgen05.fence <before>
  nvvm.barrier0
  llvm.cond_br %owns_tmem, ^free, ^exit

^free:
  nvvm.tcgen05.fence <after>
  nvvm.tcgen05.dealloc %accumulator, %tmem_columns : !llvm.ptr<6>, i32
  llvm.br ^exit

^exit:
  llvm.return
}
