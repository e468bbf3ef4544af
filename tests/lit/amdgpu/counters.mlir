// RUN: gpu-translate --strict %s --target gfx942 --emit asm | FileCheck %s --check-prefix=CDNA
// RUN: gpu-translate --strict %s --target gfx1030 --emit asm | FileCheck %s --check-prefix=RDNA
// RUN: gpu-translate --strict %s --target gfx1100 --emit asm | FileCheck %s --check-prefix=RDNA
// RUN: gpu-translate --strict %s --target gfx942 | FileCheck %s --check-prefix=BOUND

// gfx10 and gfx11 count stores by themselves, and not with the loads.
// CDNA: s_waitcnt vmcnt(0)
// RDNA: s_waitcnt_vscnt null, 0
func.func @stores(%m: memref<4xf32, 1>, %x: f32, %i: index) attributes {gpu.kernel} {
  memref.store %x, %m[%i] : memref<4xf32, 1>
  amdgpu.memory_counter_wait store(0)
  memref.store %x, %m[%i] : memref<4xf32, 1>
  return
}

// The pointer stays where it is, so the bound covers the offset too: (100 + 8) * 4 bytes.
// BOUND: make.buffer.rsrc.p7.p1(ptr addrspace(1) %{{.*}}, i16 0, i64 432,
func.func @kept_offset(%m: memref<8xf32, strided<[1], offset: 100>, 1>, %x: f32, %i: index) attributes {gpu.kernel} {
  %0 = amdgpu.fat_raw_buffer_cast %m : memref<8xf32, strided<[1], offset: 100>, 1> to memref<8xf32, strided<[1], offset: 100>, #amdgpu.address_space<fat_raw_buffer>>
  memref.store %x, %0[%i] : memref<8xf32, strided<[1], offset: 100>, #amdgpu.address_space<fat_raw_buffer>>
  return
}
