; llc's own flags, with either generator.
; DEFINE: %{version} = 0
; DEFINE: %{ptx} = gpu-llc -llvm-version %{version} -mcpu=sm_90 < %s
; DEFINE: %{gcn} = gpu-llc -llvm-version %{version} -mcpu=gfx942 < %s
; DEFINE: %{all} = \
; DEFINE:   %{ptx} | FileCheck %s --check-prefix=ON && \
; DEFINE:   %{ptx} -fp-contract=fast | FileCheck %s --check-prefix=FAST && \
; DEFINE:   %{ptx} -fp-contract=off | FileCheck %s --check-prefix=OFF && \
; DEFINE:   %{ptx} -denormal-fp-math-f32=preserve-sign | FileCheck %s --check-prefix=FLUSH && \
; DEFINE:   %{ptx} -denormal-fp-math=preserve-sign | FileCheck %s --check-prefix=FLUSH && \
; DEFINE:   %{gcn} -frame-pointer=all | FileCheck %s --check-prefix=FRAME && \
; DEFINE:   %{gcn} -show-mc-encoding | FileCheck %s --check-prefix=BYTES && \
; DEFINE:   %{gcn} -asm-verbose=false | FileCheck %s --check-prefix=TERSE
; REDEFINE: %{version} = 22
; RUN: %{all}
; REDEFINE: %{version} = 24
; RUN: %{all}

; ON:    mul.rn.f32
; FAST:  fma.rn.f32
; OFF:   mul.rn.f32
; FLUSH: mul.rn.ftz.f32
; FRAME: s_mov_b32 s33, s32
; BYTES: v_mul_f32_e32 v1, v0, v0 ; encoding: [0x00,0x01,0x02,0x0a]
; TERSE-NOT: %bb.0
; TERSE: v_mul_f32
define float @separate(float %x) {
  %square = fmul float %x, %x
  %sum = fadd float %square, %x
  ret float %sum
}

; ON:    fma.rn.f32
; FAST:  fma.rn.f32
; OFF:   mul.rn.f32
; FLUSH: fma.rn.f32
define float @either(float %x) "denormal-fp-math-f32"="ieee,ieee" {
  %sum = call float @llvm.fmuladd.f32(float %x, float %x, float %x)
  ret float %sum
}
