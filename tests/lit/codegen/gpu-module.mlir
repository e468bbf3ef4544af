// RUN: mlir-translate %s --emit asm --target sm_90a --strict | FileCheck %s --check-prefix=NVIDIA
// RUN: not mlir-translate %s --emit asm 2>&1 | FileCheck %s --check-prefix=TWO-CHIPS
// RUN: mlir-translate %s --emit asm --gpu-module for_amd | FileCheck %s --check-prefix=AMD
// RUN: mlir-translate %s --emit asm --target gfx950 | FileCheck %s --check-prefix=OTHER-CHIP
// RUN: mlir-translate %s --gpu-module for_nvidia | FileCheck %s --check-prefix=IR
// RUN: mlir-translate %s --target host 2>&1 | FileCheck %s --check-prefix=HOST

module attributes {gpu.container_module} {
  // HOST: define void @main()
  func.func @main() {
    return
  }

  // NVIDIA: .version 8.2
  // NVIDIA: .target sm_90a
  // NVIDIA: .entry first(
  // IR-NOT: target triple
  // IR: define ptx_kernel void @first()
  gpu.module @for_nvidia [#nvvm.target<O = 3, chip = "sm_90a", features = "+ptx82">] {
    llvm.func @first() attributes {gpu.kernel, nvvm.kernel} {
      llvm.return
    }
  }

  // TWO-CHIPS: error: gpu.module: it is for gfx942 and an earlier one for sm_90a
  // AMD: amdgcn-amd-amdhsa--gfx942
  // AMD: .amdhsa_kernel second
  // OTHER-CHIP: amdgcn-amd-amdhsa--gfx950
  // OTHER-CHIP: .amdhsa_kernel second
  gpu.module @for_amd [#rocdl.target<chip = "gfx942">] {
    llvm.func @second() attributes {gpu.kernel, rocdl.kernel} {
      llvm.return
    }
  }
}
