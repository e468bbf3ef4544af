define float @wave(float %x) {
  %y = call float @llvm.sin.f32(float %x)
  ret float %y
}

; LLVM aborts on this. The error is located, and the output file is left as it was.
; RUN: echo previous > %t
; RUN: not gpu-llc -mcpu=sm_90 %s -o %t 2>&1 | FileCheck %s
; RUN: grep previous %t

; CHECK:      fatal-error.ll:2:19: error: sm_90 has no instruction for 'llvm.sin' on f32
; CHECK-NEXT: %y = call float
; CHECK-NEXT: ^
; CHECK-NEXT: hint: call libdevice instead: __nv_sinf
