; RUN: gpu-llc -mcpu=sm_100f < %s | FileCheck %s
; RUN: gpu-llc -mcpu=sm_110f -O0 < %s | FileCheck %s --check-prefix=VERSION
; RUN: gpu-llc -mcpu=sm_121a -mattr=+ptx91 < %s | FileCheck %s
; RUN: %if ptxas-isa-9.1 %{ gpu-llc -mcpu=sm_120f < %s | %ptxas-verify -arch=sm_120f %}
; RUN: not gpu-llc -mcpu=sm_90a < %s 2>&1 | FileCheck %s --check-prefix=HOPPER

; VERSION: .version 9.1
; HOPPER:  error: '{{.*}}' does not exist on sm_90a

declare i16 @llvm.nvvm.bf16x2.to.e4m3x2.rn.relu.satfinite(<2 x bfloat>)

; Repeated and unused conversions go away, as real instructions would.
; CHECK-LABEL: .func declared(
; CHECK-NOT:   inline asm
; CHECK:       cvt.rn.satfinite.relu.e4m3x2.bf16x2 [[PAIR:%rs[0-9]+]], %r{{[0-9]+}};
; CHECK-NOT:   cvt.rn
; CHECK:       st.volatile.b16 {{.*}}, [[PAIR]];
; CHECK-NEXT:  st.volatile.b16 {{.*}}, [[PAIR]];
; CHECK-NEXT:  ret;
define void @declared(ptr %out, <2 x bfloat> %in) {
  %first = call i16 @llvm.nvvm.bf16x2.to.e4m3x2.rn.relu.satfinite(<2 x bfloat> %in)
  %again = tail call i16 @llvm.nvvm.bf16x2.to.e4m3x2.rn.relu.satfinite(
      <2 x bfloat> %in)
  %unused = call i16 @llvm.nvvm.bf16x2.to.e5m2x2.rn.satfinite(<2 x bfloat> %in)
  store volatile i16 %first, ptr %out
  store volatile i16 %again, ptr %out
  ret void
}

; The user's asm keeps its markers and its text, whatever that looks like.
; CHECK-LABEL: .func beside_own_asm(
; CHECK:       .reg .b8 %e2m1x2_out;
; CHECK-NEXT:  cvt.rn.satfinite.e2m1x2.f16x2 %e2m1x2_out, %r{{[0-9]+}};
; CHECK-NEXT:  cvt.u16.u8 [[BYTE:%rs[0-9]+]], %e2m1x2_out;
; CHECK-NEXT:  }
; CHECK-NEXT:  // begin inline asm
; CHECK-NEXT:  // rewritten
; CHECK-NEXT:  { .reg .b16 %rs9; mov.b16 %rs9, [[BYTE]]; } // @llvm.nvvm.f16x2.to.e2m1x2.rn.satfinite(x)
; CHECK-NEXT:  // end inline asm
define void @beside_own_asm() {
  %byte = call i16 @llvm.nvvm.f16x2.to.e2m1x2.rn.satfinite(<2 x half> <half 1.0, half 6.0>)
  call void asm sideeffect "// rewritten\0A\09{ .reg .b16 %rs9; mov.b16 %rs9, $0; } // @llvm.nvvm.f16x2.to.e2m1x2.rn.satfinite(x)", "h"(i16 %byte)
  ret void
}
