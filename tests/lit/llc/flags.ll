; The ways to name the target, the input and the output.
; RUN: gpu-llc -march=nvptx64 -mcpu=sm_90 < %s | FileCheck %s --check-prefix=PTX
; RUN: gpu-llc --mtriple nvptx64-nvidia-cuda --mcpu sm_90 -O=3 %s -o - | FileCheck %s --check-prefix=PTX
; RUN: gpu-llc -mcpu=gfx1100 -mattr=+wavefrontsize64 -mattr=+cumode - < %s | FileCheck %s --check-prefix=GCN
; RUN: cp %s %t.ll && gpu-llc -mcpu=sm_90 %t.ll && FileCheck %s --check-prefix=PTX < %t.s
; RUN: gpu-llc -mcpu=gfx942 -filetype=obj %t.ll && grep -a -c amdhsa.target %t.o
; RUN: gpu-llc -mcpu=help | FileCheck %s --check-prefix=HELP

; PTX:      .version 7.8
; PTX-NEXT: .target sm_90
; PTX:      ld.b64
; GCN:      .amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
; GCN:      flat_load_b64
; HELP:     NVIDIA chips: {{.*}} sm_120a
; HELP:     AMD features: {{.*}} xnack
define i64 @read(ptr %p) {
  %value = load i64, ptr %p
  ret i64 %value
}
