// Each thread reads two bytes as each FP8 format, and widens them to f16.
llvm.func @from_fp8(%codes: !llvm.ptr, %e4m3: !llvm.ptr, %e5m2: !llvm.ptr) attributes {nvvm.kernel} {
  %index = nvvm.read.ptx.sreg.tid.x : i32
  %at = llvm.getelementptr %codes[%index] : (!llvm.ptr, i32) -> !llvm.ptr, vector<2xi8>
  %pair = llvm.load %at : !llvm.ptr -> vector<2xi8>
  %a = nvvm.convert.f8x2.to.f16x2 %pair : vector<2xi8> (f8E4M3FN) -> vector<2xf16>
  %b = nvvm.convert.f8x2.to.f16x2 %pair : vector<2xi8> (f8E5M2) -> vector<2xf16>
  %a_at = llvm.getelementptr %e4m3[%index] : (!llvm.ptr, i32) -> !llvm.ptr, vector<2xf16>
  %b_at = llvm.getelementptr %e5m2[%index] : (!llvm.ptr, i32) -> !llvm.ptr, vector<2xf16>
  llvm.store %a, %a_at : vector<2xf16>, !llvm.ptr
  llvm.store %b, %b_at : vector<2xf16>, !llvm.ptr
  llvm.return
}
