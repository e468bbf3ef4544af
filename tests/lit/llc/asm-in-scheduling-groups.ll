; The asm counts as the vector instruction that it is, so the groups decide on which side of it the
; scalar multiplication falls.
; RUN: gpu-llc -mcpu=gfx942 < %s | FileCheck %s

; CHECK-LABEL: vector_first:
; CHECK:       v_max_f32
; CHECK:       s_mul_i32
define { float, i32 } @vector_first(float %x, i32 inreg %a, i32 inreg %b) {
  %product = mul i32 %a, %b
  %larger = call float asm "v_max_f32 $0, $1, $1", "=v,v"(float %x) memory(none)
  call void @llvm.amdgcn.sched.group.barrier(i32 2, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 4, i32 1, i32 0)
  %half = insertvalue { float, i32 } poison, float %larger, 0
  %both = insertvalue { float, i32 } %half, i32 %product, 1
  ret { float, i32 } %both
}

; CHECK-LABEL: scalar_first:
; CHECK:       s_mul_i32
; CHECK:       v_max_f32
define { float, i32 } @scalar_first(float %x, i32 inreg %a, i32 inreg %b) {
  %larger = call float asm "v_max_f32 $0, $1, $1", "=v,v"(float %x) memory(none)
  %product = mul i32 %a, %b
  call void @llvm.amdgcn.sched.group.barrier(i32 4, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 2, i32 1, i32 0)
  %half = insertvalue { float, i32 } poison, float %larger, 0
  %both = insertvalue { float, i32 } %half, i32 %product, 1
  ret { float, i32 } %both
}
