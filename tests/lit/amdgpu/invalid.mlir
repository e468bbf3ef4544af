// RUN: gpu-translate %s --target gfx942 --split-input-file --verify-diagnostics

func.func @products(%half: vector<4xf16>, %fp8: vector<8xf8E4M3FN>, %fp4: vector<32xf4E2M1FN>, %s: f8E8M0FNU, %c: vector<4xf32>) {
  // expected-error @below {{no mfma of 16x16x32 multiplies vector<4xf16> and vector<4xf16> into vector<4xf32>}}
  %0 = amdgpu.mfma 16x16x32 %half * %half + %c blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  // expected-error @below {{it has 16 blocks, not 1}}
  %1 = amdgpu.mfma 4x4x4 %half * %half + %c blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  // This chip's instruction would read the bits as f8E4M3FNUZ.
  // expected-error @below {{f8E4M3FN}}
  %2 = amdgpu.mfma 16x16x32 %fp8 * %fp8 + %c blgp = none : vector<8xf8E4M3FN>, vector<8xf8E4M3FN>, vector<4xf32>
  // expected-error @below {{gfx950}}
  %3 = amdgpu.scaled_mfma 16x16x128 (%s[0] * %fp4) * (%s[0] * %fp4) + %c : f8E8M0FNU, vector<32xf4E2M1FN>, f8E8M0FNU, vector<32xf4E2M1FN>, vector<4xf32>
  // expected-error @below {{only a product of f64 can negate}}
  %4 = amdgpu.mfma 16x16x16 %half * %half + %c {negateA} blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  return
}

// -----

func.func @memory(%m: memref<64xf32>, %lds: memref<64xf32, 3>, %nibbles: memref<64xi4>, %i: i32, %j: index, %v: vector<4xf8E5M2FNUZ>) {
  // expected-error @below {{must be in global memory}}
  %0 = amdgpu.raw_buffer_load %lds[%i] : memref<64xf32, 3>, i32 -> f32
  // expected-error @below {{vector<8xf32> has 256}}
  %1 = amdgpu.raw_buffer_load %m[%i] : memref<64xf32>, i32 -> vector<8xf32>
  // expected-error @below {{holds one to a byte}}
  %2 = amdgpu.raw_buffer_load %nibbles[%i] : memref<64xi4>, i32 -> vector<8xi4>
  // expected-error @below {{gfx950}}
  amdgpu.gather_to_lds %m[%j], %lds[%j] : vector<4xf32>, memref<64xf32>, memref<64xf32, 3>
  // expected-error @below {{it has no pair 2}}
  %3 = amdgpu.ext_packed_fp8 %v[2] : vector<4xf8E5M2FNUZ> to vector<2xf32>
  // expected-error @below {{row_shl takes a distance}}
  %4 = amdgpu.dpp %i %i row_shl : i32
  // expected-error @below {{did you mean 'amdgpu.lds_barrier'}}
  amdgpu.lds_barier
  return
}

// -----

func.func @sizes(%huge: memref<1073741824xf32>, %i: i32, %n: index) {
  // expected-error @below {{a buffer of gfx942 is under 4 GiB}}
  %0 = amdgpu.raw_buffer_load %huge[%i] : memref<1073741824xf32>, i32 -> f32
  // expected-error @below {{workgroup memory needs a static shape}}
  %1 = memref.alloc(%n) : memref<?xf32, 3>
  // expected-error @below {{gfx942 has no heap}}
  %2 = memref.alloc() : memref<4xf32>
  // expected-error @below {{only host code can do this}}
  %3 = gpu.alloc () : memref<4xf32>
  return
}
