; RUN: not gpu-llc -mcpu=sm_90 -global-isle %s 2>&1 | FileCheck %s --check-prefix=FLAG
; RUN: not gpu-llc -mcpu=sm_90 -run-pass=isel %s 2>&1 | FileCheck %s --check-prefix=LLC-ONLY
; RUN: not gpu-llc -mcpu=sm_90 -O7 %s 2>&1 | FileCheck %s --check-prefix=LEVEL
; RUN: not gpu-llc -march=nvptx64 -mcpu=sm90a %s 2>&1 | FileCheck %s --check-prefix=CHIP
; RUN: not gpu-llc -mtriple=amdgcn -mcpu=sm_90 %s 2>&1 | FileCheck %s --check-prefix=VENDOR
; RUN: not gpu-llc -mcpu=gfx942 -mattr=xnak %s 2>&1 | FileCheck %s --check-prefix=FEATURE
; RUN: not gpu-llc -mcpu=sm_90 %t.absent 2>&1 | FileCheck %s --check-prefix=FILE

; FLAG:          error: unknown flag '-global-isle'
; FLAG-NEXT:     hint: did you mean '-global-isel'?
; LLC-ONLY:      error: llc's flag '-run-pass' is not supported
; LLC-ONLY-NEXT: hint: machine IR cannot be read
; LEVEL:         error: Invalid value for '-O': '7' is not one of
; CHIP:          error: unknown chip 'sm90a'
; CHIP-NEXT:     hint: did you mean 'sm_90a'?
; VENDOR:        error: sm_90 is not a chip of the triple 'amdgcn'
; FEATURE:       error: unknown feature 'xnak' for gfx942
; FILE:          error: cannot read '{{.*}}.absent'
