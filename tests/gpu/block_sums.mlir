// The sum of each block's values: within a warp by shuffles, and across warps through shared memory.
llvm.mlir.global internal @total() {addr_space = 3 : i32} : i32

llvm.func @block_sums(%values: !llvm.ptr, %sums: !llvm.ptr) attributes {nvvm.kernel} {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %half_warp = llvm.mlir.constant(16 : i32) : i32
  %last_lane = llvm.mlir.constant(31 : i32) : i32
  %all_lanes = llvm.mlir.constant(-1 : i32) : i32
  %thread = nvvm.read.ptx.sreg.tid.x : i32
  %block = nvvm.read.ptx.sreg.ctaid.x : i32
  %size = nvvm.read.ptx.sreg.ntid.x : i32
  %start = llvm.mul %block, %size : i32
  %index = llvm.add %start, %thread : i32
  %total = llvm.mlir.addressof @total : !llvm.ptr<3>
  llvm.store %zero, %total : i32, !llvm.ptr<3>
  nvvm.barrier0
  %at = llvm.getelementptr %values[%index] : (!llvm.ptr, i32) -> !llvm.ptr, i32
  %value = llvm.load %at : !llvm.ptr -> i32
  llvm.br ^fold(%value, %half_warp : i32, i32)
^fold(%mine: i32, %distance: i32):
  %theirs = nvvm.shfl.sync bfly %all_lanes, %mine, %distance, %last_lane : i32 -> i32
  %both = llvm.add %mine, %theirs : i32
  %closer = llvm.lshr %distance, %one : i32
  %again = llvm.icmp "ne" %closer, %zero : i32
  llvm.cond_br %again, ^fold(%both, %closer : i32, i32), ^gather
^gather:
  %lane = llvm.and %thread, %last_lane : i32
  %leads = llvm.icmp "eq" %lane, %zero : i32
  %share = llvm.select %leads, %both, %zero : i1, i32
  %before = llvm.atomicrmw add %total, %share monotonic : !llvm.ptr<3>, i32
  nvvm.barrier0
  %sum = llvm.load %total : !llvm.ptr<3> -> i32
  %sum_at = llvm.getelementptr %sums[%block] : (!llvm.ptr, i32) -> !llvm.ptr, i32
  llvm.store %sum, %sum_at : i32, !llvm.ptr
  llvm.return
}
