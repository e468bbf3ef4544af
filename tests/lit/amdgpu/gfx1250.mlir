// RUN: gpu-translate --strict %s --target gfx1250 | FileCheck %s

// CHECK-LABEL: @products(
func.func @products(%fp4: vector<64xf4E2M1FN>, %fp8: vector<64xf8E5M2>, %scales: vector<4xf8E8M0FNU>, %c: vector<8xf32>,
                    %bytes: vector<32xi8>, %sums: vector<8xi32>) -> (vector<8xf32>, vector<8xi32>) {
  // CHECK: wmma.scale.f32.16x16x128.f8f6f4.v8f32.v8i32.v16i32(i32 4, {{.*}}, i32 1, {{.*}}, i32 0, i32 0, i32 %{{.*}}, i32 1, i32 0, i32 %
  %0 = amdgpu.scaled_wmma 16x16x128 (%scales * %fp4) * (%scales * %fp8) + %c {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<64xf8E5M2>, vector<8xf32>
  // CHECK: wmma.i32.16x16x64.iu8.v8i32.v8i32(i1 false, {{.*}}, i1 true, {{.*}}, i1 true)
  %1 = amdgpu.wmma 16x16x64 %bytes * %bytes + %sums {clamp, unsignedA} : vector<32xi8>, vector<32xi8>, vector<8xi32>
  return %0, %1 : vector<8xf32>, vector<8xi32>
}

// The type says that the bytes are unsigned, though no flag does.
// CHECK-LABEL: @unsigned(
// CHECK: wmma.i32.16x16x64.iu8.v8i32.v8i32(i1 false, {{.*}}, i1 false,
func.func @unsigned(%bytes: vector<32xui8>, %sums: vector<8xi32>) -> vector<8xi32> {
  %0 = amdgpu.wmma 16x16x64 %bytes * %bytes + %sums : vector<32xui8>, vector<32xui8>, vector<8xi32>
  return %0 : vector<8xi32>
}

// CHECK-LABEL: @extend(
func.func @extend(%fp8: vector<8xf8E5M2>, %fp6: vector<16xf6E2M3FN>, %scales: vector<4xf8E8M0FNU>) -> vector<16xf16> {
  // Triton's AMD backend has these three selectors for the same lanes and bytes.
  // CHECK: cvt.scale.pk8.f32.bf8({{.*}}, i32 3)
  %a = amdgpu.scaled_ext_packed_matrix %fp8 scale(%scales) blockSize(32) firstScaleLane(16) firstScaleByte(2) : vector<8xf8E5M2>, vector<4xf8E8M0FNU> -> vector<8xf32>
  // CHECK: cvt.scale.pk8.f32.bf8({{.*}}, i32 2)
  %b = amdgpu.scaled_ext_packed_matrix %fp8 scale(%scales) blockSize(32) firstScaleLane(0) firstScaleByte(2) : vector<8xf8E5M2>, vector<4xf8E8M0FNU> -> vector<8xf32>
  // CHECK: cvt.scale.pk8.f32.bf8({{.*}}, i32 8)
  %c = amdgpu.scaled_ext_packed_matrix %fp8 scale(%scales) blockSize(16) firstScaleLane(0) firstScaleByte(0) : vector<8xf8E5M2>, vector<4xf8E8M0FNU> -> vector<8xf32>
  // CHECK: cvt.scale.pk16.f16.fp6(<3 x i32> %{{.*}}, i32 %{{.*}}, i32 6)
  %0 = amdgpu.scaled_ext_packed_matrix %fp6 scale(%scales) blockSize(16) firstScaleLane(0) firstScaleByte(1) : vector<16xf6E2M3FN>, vector<4xf8E8M0FNU> -> vector<16xf16>
  return %0 : vector<16xf16>
}

// CHECK-LABEL: @tensors(
func.func @tensors(%m: memref<128x64xf16, 1>, %lds: memref<32x16xf16, 3>, %i: index, %rows: vector<3xi16>) {
  %base = amdgpu.make_dma_base %m[%i, %i], %lds[%i, %i] : memref<128x64xf16, 1>, memref<32x16xf16, 3> -> !amdgpu.tdm_base<f16>
  %tile = amdgpu.make_dma_descriptor %base globalSize [128, 64] globalStride [64, 1] sharedSize [32, 16] : !amdgpu.tdm_base<f16> -> !amdgpu.tdm_descriptor
  // The second group holds the element's size, 64 by 128, 16 by 32, and 64 elements from row to row.
  // CHECK: <8 x i32> <i32 65536, i32 4194304, i32 8388608, i32 1048576, i32 32, i32 64, i32 0, i32 0>, 1
  // CHECK: tensor.load.to.lds(
  amdgpu.tensor_load_to_lds %tile : !amdgpu.tdm_descriptor
  %start = amdgpu.make_gather_dma_base %m[%i, %i], %lds[%i, %i] : memref<128x64xf16, 1>, memref<32x16xf16, 3> -> !amdgpu.tdm_gather_base<f16, i16>
  %picked = amdgpu.make_gather_dma_descriptor %start[%rows] globalSize [128, 64] globalStride [64, 1] sharedSize [32, 16] : !amdgpu.tdm_gather_base<f16, i16>, vector<3xi16> -> !amdgpu.tdm_descriptor
  // CHECK: <8 x i32> <i32 65536, i32 4194304, i32 8388608, i32 1048576, i32 3, i32 64, i32 0, i32 0>, 1
  // CHECK: tensor.store.from.lds(
  amdgpu.tensor_store_from_lds %picked : !amdgpu.tdm_descriptor
  %deep = amdgpu.make_dma_descriptor %base globalSize [105, 104, 103, 102, 101] globalStride [55, 54, 53, 52, 1] sharedSize [15, 14, 13, 12, 11] : !amdgpu.tdm_base<f16> -> !amdgpu.tdm_descriptor
  // The tile's fourth size, 14, is in the upper half of the third group's last word.
  // CHECK: <4 x i32> <i32 103, i32 104, i32 54, i32 917504>, 2
  // CHECK: <4 x i32> <i32 55, i32 6881280, i32 983040, i32 0>, 3
  amdgpu.tensor_load_to_lds %deep : !amdgpu.tdm_descriptor
  // CHECK: s.wait.tensorcnt(i16 0)
  amdgpu.memory_counter_wait tensor(0)
  return
}
