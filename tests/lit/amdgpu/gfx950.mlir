// RUN: gpu-translate --strict %s --target gfx950 | FileCheck %s

// CHECK-LABEL: @scaled_products(
func.func @scaled_products(%fp4: vector<32xf4E2M1FN>, %fp6: vector<32xf6E3M2FN>, %fp8: vector<32xf8E4M3FN>,
                           %scale: f8E8M0FNU, %scales: vector<4xf8E8M0FNU>, %c: vector<4xf32>) -> vector<4xf32> {
  // CHECK: mfma.scale.f32.16x16x128.f8f6f4.v4i32.v6i32({{.*}}, i32 4, i32 3, i32 2, i32 %{{.*}}, i32 0, i32 %
  %0 = amdgpu.scaled_mfma 16x16x128 (%scales[2] * %fp4) * (%scale[0] * %fp6) + %c : vector<4xf8E8M0FNU>, vector<32xf4E2M1FN>, f8E8M0FNU, vector<32xf6E3M2FN>, vector<4xf32>
  // LLVM picks the instruction that has no scales where both are the constant 0.
  // CHECK: mfma.scale.f32.16x16x128.f8f6f4.v8i32.v4i32({{.*}}, i32 0, i32 4, i32 0, i32 0, i32 0, i32 0)
  %1 = amdgpu.mfma 16x16x128 %fp8 * %fp4 + %0 blgp = none : vector<32xf8E4M3FN>, vector<32xf4E2M1FN>, vector<4xf32>
  return %1 : vector<4xf32>
}

// CHECK-LABEL: @products(
func.func @products(%half: vector<4xf16>, %wide: vector<8xf16>, %bytes: vector<4xi8>, %c: vector<4xf32>, %d: f64) -> (vector<4xf32>, f64) {
  // CHECK: mfma.f32.4x4x4f16({{.*}}, i32 2, i32 1, i32 3)
  %0 = amdgpu.mfma 4x4x4 %half * %half + %c {abid = 1 : i32, blocks = 16 : i32, cbsz = 2 : i32} blgp = rotate_16_right : vector<4xf16>, vector<4xf16>, vector<4xf32>
  // CHECK: mfma.f64.4x4x4f64({{.*}}, i32 0, i32 0, i32 5)
  %1 = amdgpu.mfma 4x4x4 %d * %d + %d {blocks = 4 : i32, negateA, negateC} blgp = none : f64, f64, f64
  // CHECK: smfmac.f32.16x16x32.f16({{.*}}, i32 0, i32 1)
  %2 = amdgpu.sparse_mfma 16x16x32 %half * %wide + %0 sparse(%bytes : vector<4xi8>) {abid = 1 : i32} : vector<4xf16>, vector<8xf16>, vector<4xf32>
  return %2, %1 : vector<4xf32>, f64
}

// CHECK-LABEL: @narrow_floats(
func.func @narrow_floats(%x: f32, %seed: i32, %old: vector<8xf4E2M1FN>) -> (vector<2xbf16>, vector<2xf32>) {
  // CHECK: cvt.pk.bf8.f32(float %0, float undef, i32 undef, i1 true)
  %0 = amdgpu.packed_trunc_2xfp8 %x, undef into undef[word 1] : f32 to vector<4xf8E5M2>
  // CHECK: cvt.sr.bf8.f32(float %0, i32 %1, i32 %{{.*}}, i32 1)
  %1 = amdgpu.packed_stoch_round_fp8 %x + %seed into %0[1] : f32 to vector<4xf8E5M2> into vector<4xf8E5M2>
  // CHECK: cvt.pk.f32.bf8(i32 %{{.*}}, i1 true)
  %2 = amdgpu.ext_packed_fp8 %1[1] : vector<4xf8E5M2> to vector<2xf32>
  // CHECK: cvt.scalef32.pk.fp4.f32(i32 %{{.*}}, float %0, i32 3)
  %3 = amdgpu.packed_scaled_trunc %2 into %old[3], %x : vector<2xf32> to vector<8xf4E2M1FN> into vector<8xf4E2M1FN>
  // CHECK: cvt.scalef32.pk.bf16.fp4(i32 %{{.*}}, float %0, i32 3)
  %4 = amdgpu.scaled_ext_packed %3[3], %x : vector<8xf4E2M1FN> to vector<2xbf16>
  return %4, %2 : vector<2xbf16>, vector<2xf32>
}

// CHECK-LABEL: @lanes(
func.func @lanes(%x: f32, %v: vector<3xf16>) -> (f32, vector<3xf16>) {
  // CHECK: update.dpp.f32(float %0, float %0, i32 27, i32 15, i32 15, i1 false)
  %0 = amdgpu.dpp %x %x quad_perm([3 : i32, 2 : i32, 1 : i32, 0 : i32]) : f32
  // CHECK: update.dpp.f32(float %0, float %{{.*}}, i32 275, i32 10, i32 15, i1 true)
  %1 = amdgpu.dpp %x %0 row_shr(3 : i32) {bound_ctrl = true, row_mask = 10 : i32} : f32
  // CHECK: update.dpp.f32(float %0, float %{{.*}}, i32 320,
  %2 = amdgpu.dpp %x %1 row_mirror : f32
  // CHECK: permlane32.swap(i32 %[[WORD:.*]], i32 %[[WORD]], i1 true, i1 false)
  %3 = amdgpu.permlane_swap %2 32 {fetch_inactive = true} : f32
  // CHECK-COUNT-2: ds.swizzle(i32 %{{.*}}, i32 4161)
  %4 = amdgpu.swizzle_bitmode %v 1 2 4 : vector<3xf16>
  return %3, %4 : f32, vector<3xf16>
}

// CHECK-LABEL: @buffers(
func.func @buffers(%m: memref<8x16xf32>, %n: memref<?xi32>, %d: memref<4xf64>, %i: i32, %x: f32, %y: f64) -> f32 {
  // CHECK: make.buffer.rsrc.p8.p0(ptr %{{.*}}, i16 0, i64 512, i32 159744)
  // CHECK: raw.ptr.buffer.load.v2f32(
  %0 = amdgpu.raw_buffer_load {indexOffset = 1 : i32} %m[%i, %i] sgprOffset %i : memref<8x16xf32>, i32, i32 -> vector<2xf32>
  // CHECK: raw.ptr.buffer.store.v2f32(
  amdgpu.raw_buffer_store {boundsCheck = false} %0 -> %m[%i, %i] : vector<2xf32> -> memref<8x16xf32>, i32, i32
  // CHECK: raw.ptr.buffer.atomic.fadd.f32(
  amdgpu.raw_buffer_atomic_fadd %x -> %m[%i, %i] : f32 -> memref<8x16xf32>, i32, i32
  // CHECK: raw.ptr.buffer.atomic.fmax.f64(
  amdgpu.raw_buffer_atomic_fmax %y -> %d[%i] : f64 -> memref<4xf64>, i32
  // CHECK: raw.ptr.buffer.atomic.smax.i32(
  amdgpu.raw_buffer_atomic_smax %i -> %n[%i] : i32 -> memref<?xi32>, i32
  // CHECK: raw.ptr.buffer.atomic.umin.i32(
  amdgpu.raw_buffer_atomic_umin %i -> %n[%i] : i32 -> memref<?xi32>, i32
  // CHECK: raw.ptr.buffer.atomic.cmpswap.i32(
  %1 = amdgpu.raw_buffer_atomic_cmpswap %x, %x -> %m[%i, %i] : f32 -> memref<8x16xf32>, i32, i32
  return %1 : f32
}

// CHECK-LABEL: @shared_memory(
func.func @shared_memory(%m: memref<64xf16, strided<[1], offset: ?>, 1>, %lds: memref<64xf16, #gpu.address_space<workgroup>>,
                         %i: index, %bytes: i64, %stride: i14) -> vector<4xf16> {
  // CHECK: make.buffer.rsrc.p7.p1(ptr addrspace(1) %{{.*}}, i16 %{{.*}}, i64 %{{.*}}, i32 159744)
  %0 = amdgpu.fat_raw_buffer_cast %m validBytes(%bytes) cacheSwizzleStride(%stride) resetOffset : memref<64xf16, strided<[1], offset: ?>, 1> to memref<64xf16, #amdgpu.address_space<fat_raw_buffer>>
  // CHECK: load.to.lds.p7(ptr addrspace(7) %{{.*}}, ptr addrspace(3) %{{.*}}, i32 16, i32 0, i32 0)
  amdgpu.gather_to_lds %0[%i], %lds[%i] : vector<8xf16>, memref<64xf16, #amdgpu.address_space<fat_raw_buffer>>, memref<64xf16, #gpu.address_space<workgroup>>
  // CHECK: s.waitcnt(i32 1912)
  amdgpu.memory_counter_wait load(5) store(3) ds(7)
  // CHECK: fence syncscope("workgroup") release, !mmra
  // CHECK-NEXT: s.barrier()
  // CHECK-NEXT: fence syncscope("workgroup") acquire, !mmra
  amdgpu.lds_barrier
  // CHECK: sched.barrier(i32 18)
  amdgpu.sched_barrier allow = <valu|all_vmem>
  // CHECK: ds.read.tr16.b64.v4f16(
  %1 = amdgpu.transpose_load %lds[%i] : memref<64xf16, #gpu.address_space<workgroup>> -> vector<4xf16>
  return %1 : vector<4xf16>
}
