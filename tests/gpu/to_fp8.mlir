// Each thread narrows two f32 to both FP8 formats. The op's first operand goes to the upper byte.
llvm.func @to_fp8(%values: !llvm.ptr, %e4m3: !llvm.ptr, %e5m2: !llvm.ptr) attributes {nvvm.kernel} {
  %thread = nvvm.read.ptx.sreg.tid.x : i32
  %block = nvvm.read.ptx.sreg.ctaid.x : i32
  %size = nvvm.read.ptx.sreg.ntid.x : i32
  %start = llvm.mul %block, %size : i32
  %index = llvm.add %start, %thread : i32
  %low_at = llvm.getelementptr %values[%index, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x f32>
  %high_at = llvm.getelementptr %values[%index, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x f32>
  %low = llvm.load %low_at : !llvm.ptr -> f32
  %high = llvm.load %high_at : !llvm.ptr -> f32
  %a = nvvm.convert.f32x2.to.f8x2 %high, %low
    {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16 (f8E4M3FN)
  %b = nvvm.convert.f32x2.to.f8x2 %high, %low
    {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16 (f8E5M2)
  %a_at = llvm.getelementptr %e4m3[%index] : (!llvm.ptr, i32) -> !llvm.ptr, i16
  %b_at = llvm.getelementptr %e5m2[%index] : (!llvm.ptr, i32) -> !llvm.ptr, i16
  llvm.store %a, %a_at : i16, !llvm.ptr
  llvm.store %b, %b_at : i16, !llvm.ptr
  llvm.return
}
