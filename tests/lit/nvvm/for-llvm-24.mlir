// RUN: gpu-translate --target sm_100a %s | FileCheck %s --check-prefix=IR22
// RUN: gpu-translate --target sm_100a --llvm-version 24 %s | FileCheck %s --check-prefix=IR24
// RUN: gpu-translate --target sm_100a --emit asm --strict %s | FileCheck %s
// RUN: gpu-translate %s | gpu-llc -mtriple=nvptx64-nvidia-cuda -mcpu=sm_100a | FileCheck %s

// LLVM 24 has vectors for one register of tensor memory, and does not upgrade the scalars by itself.
// CHECK-LABEL: one_register(
llvm.func @one_register(%from: !llvm.ptr<6>, %to: !llvm.ptr<6>) {
  // IR22: call i32 @llvm.nvvm.tcgen05.ld.32x32b.x1(
  // IR24: call <1 x i32> @llvm.nvvm.tcgen05.ld.32x32b.x1(
  // CHECK: tcgen05.ld.sync.aligned.32x32b.x1.b32 {[[WORD:%r[0-9]+]]},
  %word = nvvm.tcgen05.ld %from {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : i32
  // CHECK: tcgen05.st.sync.aligned.32x32b.x1.b32 [{{.*}}], {[[WORD]]};
  nvvm.tcgen05.st %to, %word {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : i32
  llvm.return
}

// With no chip, this is an intrinsic that came after LLVM 22 and was renamed before LLVM 24.
// CHECK-LABEL: clamped_sum(
llvm.func @clamped_sum(%a: vector<2xf16>) -> vector<2xf16> {
  // IR24: call <2 x half> @llvm.nvvm.fadd.sat.v2f16(
  // CHECK: add.rn.sat.f16x2
  %sum = nvvm.addf %a, %a sat = <sat> : vector<2xf16>
  llvm.return %sum : vector<2xf16>
}
