// target: sm_90
//
// y = a * x + y, one element to a thread.
//
// The host supplies:
//   launch   a one-dimensional grid with at least n threads in all
//   n        the number of elements
//   a        the factor
//   x, y     n f32 each, in global memory
//
// This kernel assembles with ptxas, but has not run on hardware.

llvm.func @saxpy(%n: i32, %a: f32, %x: !llvm.ptr<1>, %y: !llvm.ptr<1>) attributes {nvvm.kernel} {
  %thread = nvvm.read.ptx.sreg.tid.x : i32
  %block = nvvm.read.ptx.sreg.ctaid.x : i32
  %block_size = nvvm.read.ptx.sreg.ntid.x : i32
  %block_start = llvm.mul %block, %block_size : i32
  %index = llvm.add %block_start, %thread : i32
  // The last block may reach past the end.
  %in_range = llvm.icmp "ult" %index, %n : i32
  llvm.cond_br %in_range, ^update, ^exit

^update:
  %offset = llvm.zext %index : i32 to i64
  %x_address = llvm.getelementptr %x[%offset] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
  %y_address = llvm.getelementptr %y[%offset] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
  %x_value = llvm.load %x_address : !llvm.ptr<1> -> f32
  %y_value = llvm.load %y_address : !llvm.ptr<1> -> f32
  %result = llvm.intr.fma(%a, %x_value, %y_value) : (f32, f32, f32) -> f32
  llvm.store %result, %y_address : f32, !llvm.ptr<1>
  llvm.br ^exit

^exit:
  llvm.return
}
