; RUN: gpu-llc -mcpu=gfx950 -verify-machineinstrs < %s | FileCheck %s
; RUN: gpu-llc -llvm-version 22 -mcpu=gfx950 -global-isel -global-isel-abort 2 < %s 2> %t | FileCheck %s
; RUN: FileCheck %s --check-prefix=FALLBACK < %t
; RUN: not gpu-llc -mcpu=gfx942 < %s 2>&1 | FileCheck %s --check-prefix=GFX942

; FALLBACK:    warning: GlobalISel cannot compile 'from_bf16'
; GFX942:      error: 'llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32' does not exist on gfx942
; GFX942:      hint: it exists on gfx950

; CHECK-LABEL: from_f32:
; CHECK:       v_cvt_scalef32_sr_pk_fp4_f32 {{.*}} op_sel:[0,0,0,1]
define i32 @from_f32(i32 %word, <2 x float> %pair, i32 %seed, float %scale) {
  %r = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32(i32 %word, <2 x float> %pair, i32 %seed, float %scale, i32 2)
  ret i32 %r
}

; CHECK-LABEL: from_bf16:
; CHECK:       v_cvt_scalef32_sr_pk_fp4_bf16 {{.*}} op_sel:[0,0,1,1]
define i32 @from_bf16(i32 %word, <2 x bfloat> %pair, i32 %seed, float %scale) {
  %r = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.bf16(i32 %word, <2 x bfloat> %pair, i32 %seed, float %scale, i32 3)
  ret i32 %r
}
