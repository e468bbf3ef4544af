// A 64x64 tile of FP4 products keeps its sixteen accumulators in registers through the K loop.
// RUN: mlir-translate %s --target gfx1250 --emit asm --strict | FileCheck %s

// CHECK-LABEL: tile:
// CHECK-NOT: scratch_
// CHECK-COUNT-16: v_wmma_scale_f32_16x16x128_f8f6f4 {{.*}} matrix_a_fmt:MATRIX_FMT_FP4 matrix_b_fmt:MATRIX_FMT_FP4
// CHECK-NOT: scratch_
// CHECK: ; ScratchSize: 0
// CHECK: .vgpr_spill_count: 0

!acc = vector<8xf32>
!fp4 = vector<8xi32>
!ptr = !llvm.ptr<1>

llvm.func @tile(%in: !ptr, %out: !ptr, %steps: i32, %scale_a: i32, %scale_b: i32)
    attributes {rocdl.kernel, rocdl.flat_work_group_size = "32,32"} {
  %zero = llvm.mlir.zero : !acc
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %lane = rocdl.workitem.id.x : i32
  %first = llvm.getelementptr %in[%lane] : (!ptr, i32) -> !ptr, !fp4
  llvm.br ^step(%c0, %first,
                %zero, %zero, %zero, %zero,
                %zero, %zero, %zero, %zero,
                %zero, %zero, %zero, %zero,
                %zero, %zero, %zero, %zero
              : i32, !ptr,
                !acc, !acc, !acc, !acc,
                !acc, !acc, !acc, !acc,
                !acc, !acc, !acc, !acc,
                !acc, !acc, !acc, !acc)
^step(%k: i32, %at: !ptr,
      %c00: !acc, %c01: !acc, %c02: !acc, %c03: !acc,
      %c10: !acc, %c11: !acc, %c12: !acc, %c13: !acc,
      %c20: !acc, %c21: !acc, %c22: !acc, %c23: !acc,
      %c30: !acc, %c31: !acc, %c32: !acc, %c33: !acc):
  %at_a0 = llvm.getelementptr %at[0] : (!ptr) -> !ptr, !fp4
  %a0 = llvm.load %at_a0 : !ptr -> !fp4
  %at_a1 = llvm.getelementptr %at[32] : (!ptr) -> !ptr, !fp4
  %a1 = llvm.load %at_a1 : !ptr -> !fp4
  %at_a2 = llvm.getelementptr %at[64] : (!ptr) -> !ptr, !fp4
  %a2 = llvm.load %at_a2 : !ptr -> !fp4
  %at_a3 = llvm.getelementptr %at[96] : (!ptr) -> !ptr, !fp4
  %a3 = llvm.load %at_a3 : !ptr -> !fp4
  %at_b0 = llvm.getelementptr %at[128] : (!ptr) -> !ptr, !fp4
  %b0 = llvm.load %at_b0 : !ptr -> !fp4
  %at_b1 = llvm.getelementptr %at[160] : (!ptr) -> !ptr, !fp4
  %b1 = llvm.load %at_b1 : !ptr -> !fp4
  %at_b2 = llvm.getelementptr %at[192] : (!ptr) -> !ptr, !fp4
  %b2 = llvm.load %at_b2 : !ptr -> !fp4
  %at_b3 = llvm.getelementptr %at[224] : (!ptr) -> !ptr, !fp4
  %b3 = llvm.load %at_b3 : !ptr -> !fp4
  %d00 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a0, %b0, %c00, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d01 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a0, %b1, %c01, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d02 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a0, %b2, %c02, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d03 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a0, %b3, %c03, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d10 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a1, %b0, %c10, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d11 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a1, %b1, %c11, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d12 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a1, %b2, %c12, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d13 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a1, %b3, %c13, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d20 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a2, %b0, %c20, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d21 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a2, %b1, %c21, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d22 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a2, %b2, %c22, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d23 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a2, %b3, %c23, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d30 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a3, %b0, %c30, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d31 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a3, %b1, %c31, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d32 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a3, %b2, %c32, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %d33 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %a3, %b3, %c33, %scale_a, %scale_b
      {fmtA = 4 : i32, fmtB = 4 : i32} : (!fp4, !fp4, !acc, i32, i32) -> !acc
  %next = llvm.getelementptr %at[256] : (!ptr) -> !ptr, !fp4
  %k1 = llvm.add %k, %c1 : i32
  %more = llvm.icmp "slt" %k1, %steps : i32
  llvm.cond_br %more, ^step(%k1, %next,
                            %d00, %d01, %d02, %d03,
                            %d10, %d11, %d12, %d13,
                            %d20, %d21, %d22, %d23,
                            %d30, %d31, %d32, %d33
                          : i32, !ptr,
                            !acc, !acc, !acc, !acc,
                            !acc, !acc, !acc, !acc,
                            !acc, !acc, !acc, !acc,
                            !acc, !acc, !acc, !acc), ^done
^done:
  %mine = llvm.getelementptr %out[%lane] : (!ptr, i32) -> !ptr, !acc
  %to00 = llvm.getelementptr %mine[0] : (!ptr) -> !ptr, !acc
  llvm.store %d00, %to00 : !acc, !ptr
  %to01 = llvm.getelementptr %mine[32] : (!ptr) -> !ptr, !acc
  llvm.store %d01, %to01 : !acc, !ptr
  %to02 = llvm.getelementptr %mine[64] : (!ptr) -> !ptr, !acc
  llvm.store %d02, %to02 : !acc, !ptr
  %to03 = llvm.getelementptr %mine[96] : (!ptr) -> !ptr, !acc
  llvm.store %d03, %to03 : !acc, !ptr
  %to10 = llvm.getelementptr %mine[128] : (!ptr) -> !ptr, !acc
  llvm.store %d10, %to10 : !acc, !ptr
  %to11 = llvm.getelementptr %mine[160] : (!ptr) -> !ptr, !acc
  llvm.store %d11, %to11 : !acc, !ptr
  %to12 = llvm.getelementptr %mine[192] : (!ptr) -> !ptr, !acc
  llvm.store %d12, %to12 : !acc, !ptr
  %to13 = llvm.getelementptr %mine[224] : (!ptr) -> !ptr, !acc
  llvm.store %d13, %to13 : !acc, !ptr
  %to20 = llvm.getelementptr %mine[256] : (!ptr) -> !ptr, !acc
  llvm.store %d20, %to20 : !acc, !ptr
  %to21 = llvm.getelementptr %mine[288] : (!ptr) -> !ptr, !acc
  llvm.store %d21, %to21 : !acc, !ptr
  %to22 = llvm.getelementptr %mine[320] : (!ptr) -> !ptr, !acc
  llvm.store %d22, %to22 : !acc, !ptr
  %to23 = llvm.getelementptr %mine[352] : (!ptr) -> !ptr, !acc
  llvm.store %d23, %to23 : !acc, !ptr
  %to30 = llvm.getelementptr %mine[384] : (!ptr) -> !ptr, !acc
  llvm.store %d30, %to30 : !acc, !ptr
  %to31 = llvm.getelementptr %mine[416] : (!ptr) -> !ptr, !acc
  llvm.store %d31, %to31 : !acc, !ptr
  %to32 = llvm.getelementptr %mine[448] : (!ptr) -> !ptr, !acc
  llvm.store %d32, %to32 : !acc, !ptr
  %to33 = llvm.getelementptr %mine[480] : (!ptr) -> !ptr, !acc
  llvm.store %d33, %to33 : !acc, !ptr
  llvm.return
}
