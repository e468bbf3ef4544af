// RUN: gpu-translate --strict %s --target gfx942 --emit asm | FileCheck %s
// RUN: not gpu-translate %s --target host 2>&1 | FileCheck %s --check-prefix=HOST

// For a GPU, host code is not translated, so it may hold what cannot be.
module attributes {gpu.container_module} {
  gpu.module @kernels {
    // CHECK: .amdhsa_kernel empty
    gpu.func @empty() kernel {
      gpu.return
    }
  }

  func.func @launch(%before: !gpu.async.token, %tile: vector<2x2xf32>, %buffer: memref<4xf32>) {
    %c1 = arith.constant 1 : index
    // HOST: linalg.fill was never lowered
    linalg.fill ins(%c1 : index) outs(%buffer : memref<4xf32>)
    %0 = vector.extract %tile[0, 1] : f32 from vector<2x2xf32>
    memref.store %0, %buffer[%c1] : memref<4xf32>
    %after = gpu.launch_func async [%before] @kernels::@empty blocks in (%c1, %c1, %c1) threads in (%c1, %c1, %c1)
    return
  }
}
